//! A context as the window systems see it: current on at most one thread at a time.

use std::cell::UnsafeCell;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use ferrogl::{Api, ColorFormat, Config, ErrorCode, Profile, ShareGroup, Version};

use super::{Failure, Gl, lock, report};

/// Colour-index rendering ended with this version.
const LAST_WITH_INDICES: Version = Version::new(2, 1);

/// The kind of context that a program asks for, in the numbers that it gave.
#[derive(Clone, Copy)]
pub struct Request {
    pub profile: Profile,
    pub major: i32,
    pub minor: i32,
    pub forward_compatible: bool,
    pub debug: bool,
}

impl Default for Request {
    /// The core profile is every window system's default, but it counts only from version 3.2 on.
    fn default() -> Self {
        Self { profile: Profile::Core, major: 1, minor: 0, forward_compatible: false, debug: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VersionError {
    /// No OpenGL has this version with these flags and this kind of colour.
    Undefined,
    TooNew,
}

impl Request {
    /// Whether the version is one that has profiles.
    pub fn has_profiles(self) -> bool {
        (self.major, self.minor) >= (3, 2)
    }

    fn granted(self, is_index: bool) -> Result<Api, VersionError> {
        let number = |number| u8::try_from(number).map_err(|_| VersionError::Undefined);
        let mut wanted = Api::new(self.profile, number(self.major)?, number(self.minor)?);
        wanted.forward_compatible = self.forward_compatible;
        wanted.debug = self.debug;
        if is_index && (wanted.is_es() || wanted.version > LAST_WITH_INDICES) {
            return Err(VersionError::Undefined);
        }
        let newest = Version::newest();
        wanted.granted_up_to(if is_index { newest.min(LAST_WITH_INDICES) } else { newest }).map_err(|error| {
            if error.code() == ErrorCode::InvalidValue {
                return VersionError::Undefined;
            }
            report::note_refusal(report::Refusal::Context, &refusal_of(wanted, newest));
            VersionError::TooNew
        })
    }
}

fn refusal_of(wanted: Api, newest: Version) -> String {
    let version = wanted.version;
    if wanted.is_es() {
        return format!(
            "it asked for OpenGL ES {version}, which is not on offer. `ferrogl info` lists what is, and `--gl` \
             (FERROGL_GL) below 3.3 lowers that"
        );
    }
    format!(
        "it asked for OpenGL {version}, and {newest} is on offer. If it can do with that, `ferrogl run --gl {version}` \
         or FERROGL_GL={version} lets it start"
    )
}

pub struct Context {
    gl: Box<UnsafeCell<Gl>>,
    claimed: AtomicBool,
    group: Mutex<ShareGroup>,
    /// `None` goes with every RGBA surface.
    pub config: Option<Config>,
    pub api: Api,
}

// SAFETY: `gl` is reached only through a `Claim`, and there is at most one of those.
unsafe impl Sync for Context {}

impl Context {
    pub fn new(config: Option<Config>, sharer: Option<&Context>, request: Request) -> Result<Arc<Self>, VersionError> {
        let api = request.granted(config.is_some_and(is_index))?;
        report::note_use();
        if sharer.is_some() {
            ferrogl::internal::ClosedGates::prepare();
        }
        let group = sharer.map(|sharer| lock(&sharer.group).clone()).unwrap_or_default();
        let gl = Box::new(UnsafeCell::new(Gl::with_api(api, group.clone())));
        Ok(Arc::new(Self { gl, claimed: AtomicBool::new(false), group: Mutex::new(group), config, api }))
    }

    /// Makes this context, whose `gl` the caller has, share the objects of `owner`. It fails if it has some of its own.
    #[cfg(windows)]
    pub fn join(&self, gl: &mut Gl, owner: &Context) -> bool {
        use ferrogl::internal::ContextInternals;
        let has_joined = gl.join_share_group(lock(&owner.group).clone());
        *lock(&self.group) = gl.share_group().clone();
        has_joined
    }

    /// Programs count on more than the specifications promise, so only the colour mode has to agree.
    pub fn suits(&self, surface: Config) -> bool {
        self.config.is_some_and(is_index) == is_index(surface)
    }

    pub fn claim(self: &Arc<Self>) -> Result<Claim, Failure> {
        if self.claimed.swap(true, Ordering::Acquire) { Err(Failure::Busy) } else { Ok(Claim(self.clone())) }
    }
}

fn is_index(config: Config) -> bool {
    config.color == ColorFormat::Index8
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
