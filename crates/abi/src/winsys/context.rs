//! A context as the window systems see it: current on at most one thread at a time.

use std::cell::UnsafeCell;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use ferrogl::{ColorFormat, Config, ShareGroup};

use super::{Failure, Gl, lock, report};

/// The kind of context that a program asks for.
#[derive(Clone, Copy)]
pub struct Request {
    pub version: [i32; 2],
    pub forward_compatible: bool,
    pub debug: bool,
}

impl Default for Request {
    fn default() -> Self {
        Self { version: [1, 0], forward_compatible: false, debug: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VersionError {
    /// No OpenGL has this version with these flags.
    Undefined,
    TooNew,
}

impl Request {
    pub fn check(self) -> Result<Self, VersionError> {
        match self.version {
            [1 | 2, _] if self.forward_compatible => Err(VersionError::Undefined),
            [1, 0..=5] => Ok(self),
            [major @ 2, minor @ 0..=1] | [major @ 3, minor @ 0..=3] | [major @ 4, minor @ 0..=6] => {
                report::note_refusal(&format!("OpenGL {major}.{minor}"));
                Err(VersionError::TooNew)
            }
            _ => Err(VersionError::Undefined),
        }
    }
}

pub struct Context {
    gl: Box<UnsafeCell<Gl>>,
    claimed: AtomicBool,
    group: Mutex<ShareGroup>,
    /// `None` goes with every RGBA surface.
    pub config: Option<Config>,
}

// SAFETY: `gl` is reached only through a `Claim`, and there is at most one of those.
unsafe impl Sync for Context {}

impl Context {
    pub fn new(config: Option<Config>, sharer: Option<&Context>, request: Request) -> Arc<Self> {
        report::note_use();
        if sharer.is_some() {
            ferrogl::ClosedGates::prepare();
        }
        let group = sharer.map(|sharer| lock(&sharer.group).clone()).unwrap_or_default();
        let mut gl = Box::new(UnsafeCell::new(Gl::sharing(group.clone())));
        if request.debug {
            gl.get_mut().set_debug_context();
        }
        Arc::new(Self { gl, claimed: AtomicBool::new(false), group: Mutex::new(group), config })
    }

    /// Makes this context, whose `gl` the caller has, share the objects of `owner`. It fails if it has some of its own.
    #[cfg(windows)]
    pub fn join(&self, gl: &mut Gl, owner: &Context) -> bool {
        let has_joined = gl.join_share_group(lock(&owner.group).clone());
        *lock(&self.group) = gl.share_group().clone();
        has_joined
    }

    /// Programs count on more than the specifications promise, so only the colour mode has to agree.
    pub fn suits(&self, surface: Config) -> bool {
        let is_index = |config: Config| config.color == ColorFormat::Index8;
        self.config.is_some_and(is_index) == is_index(surface)
    }

    pub fn claim(self: &Arc<Self>) -> Result<Claim, Failure> {
        if self.claimed.swap(true, Ordering::Acquire) { Err(Failure::Busy) } else { Ok(Claim(self.clone())) }
    }
}

/// The sole right to use a context.
pub struct Claim(Arc<Context>);

impl Claim {
    pub fn is_for(&self, context: &Arc<Context>) -> bool {
        Arc::ptr_eq(&self.0, context)
    }

    pub(super) fn pointer(&self) -> *mut Gl {
        self.0.gl.get()
    }

    pub fn gl(&mut self) -> &mut Gl {
        // SAFETY: this is the only claim. GL entry points use the same pointer, but never during a window-system call.
        unsafe { &mut *self.pointer() }
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        self.0.claimed.store(false, Ordering::Release);
    }
}
