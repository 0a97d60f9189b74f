//! Configs, surfaces and contexts, which the window systems share. It knows none of them: `platform` translates each
//! to this. It may use `thread`.

mod binding;
pub mod configs;
mod context;
mod font;
pub mod handles;
mod pointers;
mod report;
mod statistics;
mod surface;

use std::sync::{Mutex, MutexGuard, PoisonError};

#[cfg(windows)]
pub use binding::with_context;
pub use binding::{
    Names, Surfaces, abandon, after_finish, after_flush, after_viewport, copy_context, current, current_names,
    current_surfaces, fetch_again, find_context, is_bound_on_another_thread, make_current, release, swap_buffers,
    wait_for_gl, wait_for_native, with_gl, with_gl_on,
};
pub use context::{Context, Request, VersionError};
pub use font::{Glyph, define_glyph};
#[cfg(windows)]
pub use pointers::Unterminated;
pub use pointers::{AttributeList, Input, Place, Text};
pub use report::{Refusal, note_bad_shader, note_granted, note_read, note_refusal, note_unsupported};
pub use surface::{MAX_SWAP_INTERVAL, Native, Occasion, Surface};

/// The OpenGL context proper, as opposed to the window system's [`Context`] that owns it.
pub type Gl = ferrogl::Context;

/// Why a call failed, in terms that each window system has a code for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// The context is current on another thread.
    Busy,
    /// The context and the surface do not go together.
    Mismatch,
    /// The native window or pixmap is gone.
    Lost,
    NoRoom,
}

impl From<ferrogl::Error> for Failure {
    fn from(_: ferrogl::Error) -> Self {
        Self::NoRoom
    }
}

/// Locks a mutex even after a panic, which the C boundary catches.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Zeros, for a size that the program chose.
pub fn zeroed_bytes(length: usize) -> Result<Vec<u8>, Failure> {
    bytemuck::allocation::try_zeroed_vec(length).map_err(|()| Failure::NoRoom)
}
