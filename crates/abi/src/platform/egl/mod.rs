//! EGL 1.5, with no display or on X11.

mod config;
mod consts;
mod context;
mod display;
mod surface;
mod sync;
mod texture;
mod vendor;

use std::cell::Cell;
use std::ffi::{c_char, c_void};

use crate::thread::guarded;
use crate::winsys::handles::{self, Handle};
use crate::winsys::{self, AttributeList, Failure, Input, Place, Refusal, Text};
use consts::*;
use {config::*, context::*, display::*, surface::*, sync::*, texture::*};

type Boolean = u32;
/// `EGLAttrib`
type Attribute = isize;
/// The error is an EGL error code.
type Result<T = ()> = std::result::Result<T, i32>;

address_table! {
    pub fn proc_address:
    eglBindAPI eglBindTexImage eglChooseConfig eglClientWaitSync eglCopyBuffers eglCreateContext eglCreateImage
    eglCreatePbufferFromClientBuffer eglCreatePbufferSurface eglCreatePixmapSurface eglCreatePlatformPixmapSurface
    eglCreatePlatformPixmapSurfaceEXT eglCreatePlatformWindowSurface eglCreatePlatformWindowSurfaceEXT eglCreateSync
    eglCreateWindowSurface eglDestroyContext eglDestroyImage eglDestroySurface eglDestroySync eglGetConfigAttrib
    eglGetConfigs eglGetCurrentContext eglGetCurrentDisplay eglGetCurrentSurface eglGetDisplay eglGetError
    eglGetPlatformDisplay eglGetPlatformDisplayEXT eglGetProcAddress eglGetSyncAttrib eglInitialize eglMakeCurrent
    eglQueryAPI eglQueryContext eglQueryDeviceAttribEXT eglQueryDeviceStringEXT eglQueryDevicesEXT
    eglQueryDisplayAttribEXT eglQueryString eglQuerySurface eglReleaseTexImage eglReleaseThread eglSurfaceAttrib
    eglSwapBuffers eglSwapInterval eglTerminate eglWaitClient eglWaitGL eglWaitNative eglWaitSync
}

thread_local! {
    static ERROR: Cell<i32> = const { Cell::new(SUCCESS) };
}

/// Runs the body of an entry point and stores its error. A failed call returns zero.
fn entry<T: Default>(body: impl FnOnce() -> Result<T>) -> T {
    let outcome = guarded(body).unwrap_or(Err(BAD_ALLOC));
    ERROR.set(outcome.as_ref().err().copied().unwrap_or(SUCCESS));
    outcome.unwrap_or_default()
}

/// [`entry`] for the calls that only tell whether they succeeded.
fn attempt(body: impl FnOnce() -> Result) -> Boolean {
    entry(|| body().map(|()| 1))
}

fn ensure(holds: bool, error: i32) -> Result {
    if holds { Ok(()) } else { Err(error) }
}

fn code(failure: Failure) -> i32 {
    match failure {
        Failure::Busy => BAD_ACCESS,
        Failure::Mismatch => BAD_MATCH,
        Failure::Lost => BAD_NATIVE_WINDOW,
        Failure::NoRoom => BAD_ALLOC,
    }
}

/// An attribute list of `EGLint` or of `EGLAttrib`. None that we know needs more than 32 bits.
fn read_list<T>(list: AttributeList<T>) -> Result<Vec<(i32, i32)>>
where
    T: Copy + PartialEq + From<i8> + From<i16> + TryInto<i32>,
{
    // Other libraries stop at the first bad name, so programs that expect a refusal may leave the list without an end.
    let is_egl_name = |name: T| name.try_into().is_ok_and(|name| (0x3000..0x4000).contains(&name));
    let end = T::from(NONE as i16);
    let (pairs, last) =
        list.read_until(|name| name == end || !is_egl_name(name), |_| false).map_err(|_| BAD_ATTRIBUTE)?;
    ensure(last.is_none_or(|name| name == end), BAD_ATTRIBUTE)?;
    let narrow = |number: T| number.try_into().map_err(|_| BAD_ATTRIBUTE);
    pairs.into_iter().map(|(name, value)| Ok((narrow(name)?, narrow(value)?))).collect()
}

/// The body of a query, whose result must have somewhere to go.
fn answer<T: Copy>(place: Place<T>, body: impl FnOnce() -> Result<T>) -> Boolean {
    attempt(|| {
        let value = body()?;
        ensure(!place.is_null(), BAD_PARAMETER)?;
        place.put(value);
        Ok(())
    })
}

/// Stores as many items as there is room for, and their number. With no array, it only counts.
fn put_list(items: &[Handle], array: Place<Handle>, room: i32, count: Place<i32>) -> Result {
    ensure(!count.is_null(), BAD_PARAMETER)?;
    let items = if array.is_null() { items } else { &items[..items.len().min(room.max(0) as usize)] };
    // SAFETY: there are no more items than the room that the caller gave.
    unsafe { array.put_all(items) };
    count.put(items.len() as i32);
    Ok(())
}

#[unsafe(no_mangle)]
pub extern "C" fn eglGetError() -> i32 {
    ERROR.replace(SUCCESS)
}

#[unsafe(no_mangle)]
pub extern "C" fn eglGetProcAddress(name: Text) -> *const c_void {
    entry(|| Ok(crate::platform::proc_address(name)))
}
