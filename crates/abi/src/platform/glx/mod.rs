//! GLX 1.4, wholly on the client's side: the X server needs no GLX extension.

mod config;
mod consts;
mod context;
mod drawable;
mod font;
mod server;
mod system_libgl;
mod unsupported;
mod vendor;

use std::ffi::{CStr, c_char, c_int, c_void};
use std::sync::Arc;

use crate::platform::x11::OpenDisplay;
use crate::platform::x11::ffi::{VisualInfo, Xid, XlibDisplay};
use crate::thread::guarded;
use crate::winsys::handles::{self, Handle};
use crate::winsys::{self, AttributeList, Failure, Input, Place, Text, lock};
use consts::*;
use {config::*, context::*, drawable::*, font::*, server::*};

/// Xlib's `Bool`.
type Bool = c_int;
type Result<T = ()> = std::result::Result<T, Error>;

const EXTENSION_NAMES: &CStr = c"GLX_ARB_create_context GLX_ARB_create_context_profile GLX_ARB_get_proc_address \
    GLX_ARB_multisample GLX_EXT_create_context_es_profile GLX_EXT_create_context_es2_profile GLX_EXT_swap_control \
    GLX_ARB_framebuffer_sRGB GLX_EXT_framebuffer_sRGB \
    GLX_EXT_visual_info GLX_EXT_visual_rating GLX_MESA_swap_control GLX_SGI_swap_control";

address_table! {
    pub fn proc_address:
    glXChooseFBConfig glXChooseVisual glXCopyContext glXCreateContext glXCreateContextAttribsARB glXCreateGLXPixmap
    glXCreateNewContext glXCreatePbuffer glXCreatePixmap glXCreateWindow glXDestroyContext glXDestroyGLXPixmap
    glXDestroyPbuffer glXDestroyPixmap glXDestroyWindow glXGetClientString glXGetConfig glXGetCurrentContext
    glXGetCurrentDisplay glXGetCurrentDisplayEXT glXGetCurrentDrawable glXGetCurrentReadDrawable glXGetFBConfigAttrib
    glXGetFBConfigs glXGetProcAddress glXGetProcAddressARB glXGetSelectedEvent glXGetSwapIntervalMESA
    glXGetVisualFromFBConfig glXIsDirect glXMakeContextCurrent glXMakeCurrent glXQueryContext glXQueryDrawable
    glXQueryExtension glXQueryExtensionsString glXQueryServerString glXQueryVersion glXSelectEvent glXSwapBuffers
    glXSwapIntervalEXT glXSwapIntervalMESA glXSwapIntervalSGI glXUseXFont glXWaitGL glXWaitX
}

/// An X error, with the resource that it is about where it has one.
#[derive(Clone, Copy)]
enum Error {
    Value(c_int),
    Window(Xid),
    Pixmap(Xid),
    Font(Xid),
    Match,
    Access,
    Alloc,
    GlxContext,
    GlxContextState,
    GlxDrawable(Xid),
    GlxPixmap(Xid),
    GlxFbConfig,
    GlxPbuffer(Xid),
    GlxWindow(Xid),
    GlxProfile,
}

impl Error {
    fn code_and_resource(self, glx_base: c_int) -> (c_int, Xid) {
        match self {
            Self::Value(value) => (2, value as u32 as Xid),
            Self::Window(id) => (3, id),
            Self::Pixmap(id) => (4, id),
            Self::Font(id) => (7, id),
            Self::Match => (8, 0),
            Self::Access => (10, 0),
            Self::Alloc => (11, 0),
            Self::GlxContext => (glx_base, 0),
            Self::GlxContextState => (glx_base + 1, 0),
            Self::GlxDrawable(id) => (glx_base + 2, id),
            Self::GlxPixmap(id) => (glx_base + 3, id),
            Self::GlxFbConfig => (glx_base + 9, 0),
            Self::GlxPbuffer(id) => (glx_base + 10, id),
            Self::GlxWindow(id) => (glx_base + 12, id),
            Self::GlxProfile => (glx_base + 13, 0),
        }
    }

    /// `lost` is the error for a native drawable that is gone.
    fn of(failure: Failure, lost: Self) -> Self {
        match failure {
            Failure::Busy => Self::Access,
            Failure::Mismatch => Self::Match,
            Failure::Lost => lost,
            Failure::NoRoom => Self::Alloc,
        }
    }
}

/// The protocol's numbers for the requests that errors are blamed on.
#[derive(Clone, Copy)]
enum Opcode {
    CreateContext = 3,
    DestroyContext = 4,
    MakeCurrent = 5,
    IsDirect = 6,
    CopyContext = 10,
    SwapBuffers = 11,
    UseXFont = 12,
    CreateGlxPixmap = 13,
    DestroyGlxPixmap = 15,
    VendorPrivate = 16,
    CreatePixmap = 22,
    DestroyPixmap = 23,
    CreateNewContext = 24,
    QueryContext = 25,
    MakeContextCurrent = 26,
    CreatePbuffer = 27,
    DestroyPbuffer = 28,
    GetDrawableAttributes = 29,
    ChangeDrawableAttributes = 30,
    CreateWindow = 31,
    DestroyWindow = 32,
    CreateContextAttribs = 34,
}

/// Runs the body of an entry point that raises no X error.
fn query<T>(display: OpenDisplay, body: impl FnOnce(&Server) -> Option<T>) -> Option<T> {
    guarded(|| body(&*Server::of(display)?)).flatten()
}

/// Runs the body of an entry point, and hands its error to the program's X error handler. A failed call returns zero.
fn request<T: Default>(display: OpenDisplay, opcode: Opcode, body: impl FnOnce(&Server) -> Result<T>) -> T {
    let Some(server) = guarded(|| Server::of(display)).flatten() else { return T::default() };
    request_on(&server, opcode, body)
}

fn request_on<T: Default>(server: &Server, opcode: Opcode, body: impl FnOnce(&Server) -> Result<T>) -> T {
    guarded(|| body(server)).unwrap_or(Err(Error::Alloc)).unwrap_or_else(|error| {
        let (code, resource) = error.code_and_resource(server.display.glx_codes.first_error);
        server.display.raise_error(code as u8, opcode as u8, resource);
        T::default()
    })
}

fn ensure(holds: bool, error: Error) -> Result {
    if holds { Ok(()) } else { Err(error) }
}

fn read_list(list: AttributeList) -> Result<Vec<(c_int, c_int)>> {
    list.read(0).map_err(|_| Error::Value(0))
}

#[unsafe(no_mangle)]
pub extern "C" fn glXQueryExtension(
    display: OpenDisplay,
    first_error: Place<c_int>,
    first_event: Place<c_int>,
) -> Bool {
    let Some(codes) = query(display, |server| Some(server.display.glx_codes)) else { return 0 };
    first_error.put(codes.first_error);
    first_event.put(codes.first_event);
    1
}

#[unsafe(no_mangle)]
pub extern "C" fn glXQueryVersion(_display: OpenDisplay, major: Place<c_int>, minor: Place<c_int>) -> Bool {
    major.put(1);
    minor.put(4);
    1
}

#[unsafe(no_mangle)]
pub extern "C" fn glXGetClientString(_display: OpenDisplay, name: c_int) -> *const c_char {
    match name {
        VENDOR => c"ferrogl".as_ptr(),
        VERSION => c"1.4".as_ptr(),
        EXTENSIONS => EXTENSION_NAMES.as_ptr(),
        _ => std::ptr::null(),
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn glXQueryServerString(display: OpenDisplay, _screen: c_int, name: c_int) -> *const c_char {
    glXGetClientString(display, name)
}

#[unsafe(no_mangle)]
pub extern "C" fn glXQueryExtensionsString(_display: OpenDisplay, _screen: c_int) -> *const c_char {
    EXTENSION_NAMES.as_ptr()
}

#[unsafe(no_mangle)]
pub extern "C" fn glXGetProcAddress(name: Text) -> *const c_void {
    crate::platform::proc_address(name)
}

#[unsafe(no_mangle)]
pub extern "C" fn glXGetProcAddressARB(name: Text) -> *const c_void {
    crate::platform::proc_address(name)
}
