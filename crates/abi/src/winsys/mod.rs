//! Configs, surfaces and contexts, which the window systems share. OSMesa, EGL, GLX and WGL only translate.

pub mod attributes;
mod binding;
pub mod configs;
mod context;
mod font;
#[cfg(target_os = "linux")]
pub mod glvnd;
pub mod handles;
mod report;
pub mod statistics;
mod surface;

use std::ffi::{CStr, c_char, c_void};
use std::sync::{Mutex, MutexGuard, PoisonError};

pub use binding::*;
pub use context::{Context, Request, VersionError};
pub use font::{Glyph, define_glyph};
pub use report::{note_refusal, note_unsupported};
pub use surface::{MAX_SWAP_INTERVAL, Native, Surface};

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

/// Stores a result where the caller asked for it, if it did.
///
/// # Safety
/// `place` must be null or writable.
pub unsafe fn put<T>(place: *mut T, value: T) {
    if !place.is_null() {
        // SAFETY: the caller's promise.
        unsafe { place.write_unaligned(value) }
    }
}

/// Writes a function `$lookup` that finds the listed functions by name.
macro_rules! address_table {
    ($visibility:vis fn $lookup:ident: $($function:ident)+) => {
        $visibility fn $lookup(name: &[u8]) -> Option<*const std::ffi::c_void> {
            $(if name == stringify!($function).as_bytes() {
                return Some($function as *const std::ffi::c_void);
            })+
            None
        }
    };
}
pub(crate) use address_table;

/// What every `GetProcAddress` does: finds any exported function, or returns null.
///
/// # Safety
/// `name` must be null or a C string.
pub unsafe extern "C" fn proc_address(name: *const c_char) -> *const c_void {
    if name.is_null() {
        return std::ptr::null();
    }
    // SAFETY: the caller's promise.
    let name = unsafe { CStr::from_ptr(name) }.to_bytes();
    let lookups = [
        crate::gl::proc_address,
        #[cfg(unix)]
        crate::platform::osmesa::proc_address,
        #[cfg(target_os = "linux")]
        crate::platform::egl::proc_address,
        #[cfg(target_os = "linux")]
        crate::platform::glx::proc_address,
        #[cfg(windows)]
        crate::platform::wgl::proc_address,
    ];
    lookups.iter().find_map(|lookup| lookup(name)).unwrap_or_default()
}
