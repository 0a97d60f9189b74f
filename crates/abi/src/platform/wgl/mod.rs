//! WGL: what makes the library an `opengl32.dll`. GDI's `SetPixelFormat`, `SwapBuffers` and the like call us too.

#![allow(non_snake_case, reason = "the names are Windows'")]

mod canvas;
mod context;
mod dib;
mod font;
mod format;
mod layers;
mod outline;
mod random;
mod tessellator;

use std::ffi::{CStr, c_char, c_void};

use windows_sys::Win32::Foundation::*;
use windows_sys::Win32::Graphics::Gdi::HDC;
use windows_sys::core::BOOL;

use crate::winsys::handles::{self, Handle};
use crate::winsys::{self, AttributeList, Failure, Input, Place, Text, Unterminated};
use canvas::{wglGetSwapIntervalEXT, wglSwapIntervalEXT};
use context::{wglCreateContextAttribsARB, wglGetCurrentReadDCARB, wglMakeContextCurrentARB};
use format::{wglChoosePixelFormatARB, wglGetPixelFormatAttribfvARB, wglGetPixelFormatAttribivARB};

const EXTENSIONS: &CStr = c"WGL_ARB_extensions_string WGL_EXT_extensions_string WGL_EXT_swap_control \
    WGL_ARB_make_current_read WGL_ARB_pixel_format WGL_ARB_multisample WGL_ARB_create_context \
    WGL_ARB_create_context_profile WGL_EXT_create_context_es_profile WGL_EXT_create_context_es2_profile \
    WGL_ARB_framebuffer_sRGB WGL_EXT_framebuffer_sRGB";

address_table! {
    pub fn proc_address:
    wglChoosePixelFormatARB wglCreateContextAttribsARB wglGetCurrentReadDCARB wglGetExtensionsStringARB
    wglGetExtensionsStringEXT wglGetPixelFormatAttribfvARB wglGetPixelFormatAttribivARB wglGetSwapIntervalEXT
    wglMakeContextCurrentARB wglSwapIntervalEXT
}

/// A code for `GetLastError`.
struct Error(u32);

type Result<T = ()> = std::result::Result<T, Error>;

impl From<Failure> for Error {
    fn from(failure: Failure) -> Self {
        Self(match failure {
            Failure::Busy => ERROR_BUSY,
            Failure::Mismatch => ERROR_INVALID_PIXEL_FORMAT,
            Failure::Lost => ERROR_INVALID_HANDLE,
            Failure::NoRoom => ERROR_NOT_ENOUGH_MEMORY,
        })
    }
}

impl From<Unterminated> for Error {
    fn from(_: Unterminated) -> Self {
        Self(ERROR_INVALID_PARAMETER)
    }
}

fn ensure(holds: bool, code: u32) -> Result {
    if holds { Ok(()) } else { Err(Error(code)) }
}

/// Runs the body of an entry point. A failure sets the thread's last error, and returns zero.
fn answer<T: Default>(body: impl FnOnce() -> Result<T>) -> T {
    crate::thread::guarded(body).unwrap_or(Err(Error(ERROR_INTERNAL_ERROR))).unwrap_or_else(|Error(code)| {
        // SAFETY: the call only stores a number.
        unsafe { SetLastError(code) };
        T::default()
    })
}

fn succeeds(body: impl FnOnce() -> Result) -> BOOL {
    answer(|| body().map(|()| TRUE))
}

/// Unlike Microsoft's, it needs no current context, and finds OpenGL 1.1 too.
#[unsafe(no_mangle)]
pub extern "system" fn wglGetProcAddress(name: Text) -> *const c_void {
    let address = crate::platform::proc_address(name);
    answer(|| ensure(!address.is_null(), ERROR_PROC_NOT_FOUND).map(|()| address))
}

#[unsafe(no_mangle)]
pub extern "system" fn wglGetDefaultProcAddress(name: Text) -> *const c_void {
    wglGetProcAddress(name)
}

extern "system" fn wglGetExtensionsStringARB(dc: HDC) -> *const c_char {
    answer(|| canvas::check_dc(dc).map(|()| EXTENSIONS.as_ptr()))
}

extern "system" fn wglGetExtensionsStringEXT() -> *const c_char {
    EXTENSIONS.as_ptr()
}
