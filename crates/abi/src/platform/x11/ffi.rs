//! The few Xlib and XCB functions that we call, loaded on first use: the library must load where X is not installed.

#![allow(non_snake_case)]

use std::ffi::{c_char, c_int, c_long, c_short, c_uint, c_ulong, c_void};
use std::sync::OnceLock;

use libloading::Library;

pub type Xid = c_ulong;
pub type XlibDisplay = *mut c_void;
pub type XcbConnection = *mut c_void;
pub type ErrorHandler = unsafe extern "C" fn(XlibDisplay, *mut ErrorEvent) -> c_int;
pub type CloseHook = extern "C" fn(XlibDisplay, *mut ExtensionCodes) -> c_int;
pub type FlushHook = extern "C" fn(XlibDisplay, *mut ExtensionCodes, *const c_char, c_long);

pub const PSEUDO_COLOR: c_int = 3;
pub const TRUE_COLOR: c_int = 4;
pub const VISUAL_SCREEN_MASK: c_long = 2;
pub const MSB_FIRST: c_int = 1;
pub const XY_PIXMAP: c_int = 1;
pub const REQUEST_CHECKED: c_int = 1;

#[repr(C)]
#[derive(Clone, Copy)]
pub struct VisualInfo {
    /// A pointer into Xlib's data, which we never follow.
    pub visual: usize,
    pub id: Xid,
    pub screen: c_int,
    pub depth: c_int,
    pub class: c_int,
    /// Padding to Xlib, which a copy of the struct takes along. GLX keeps the config here.
    pub tag: c_int,
    pub masks: [c_ulong; 3],
    pub colormap_size: c_int,
    pub bits_per_rgb: c_int,
}

const _: () = assert!(size_of::<c_ulong>() == 8, "only 64-bit systems have that padding");

#[repr(C)]
#[derive(Clone, Copy)]
pub struct PixmapFormat {
    pub depth: c_int,
    pub bits_per_pixel: c_int,
    pub scanline_pad: c_int,
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct ExtensionCodes {
    pub extension: c_int,
    pub major_opcode: c_int,
    pub first_event: c_int,
    pub first_error: c_int,
}

#[repr(C)]
pub struct ErrorEvent {
    pub kind: c_int,
    pub display: XlibDisplay,
    pub resource: Xid,
    pub serial: c_ulong,
    pub error_code: u8,
    pub request_code: u8,
    pub minor_code: u8,
}

#[repr(C)]
#[derive(Clone, Copy, Default, PartialEq)]
pub struct CharMetrics {
    pub left_bearing: c_short,
    pub right_bearing: c_short,
    pub width: c_short,
    pub ascent: c_short,
    pub descent: c_short,
    pub attributes: u16,
}

#[repr(C)]
pub struct FontInfo {
    pub extension_data: *mut c_void,
    pub id: Xid,
    pub direction: c_uint,
    pub min_column: c_uint,
    pub max_column: c_uint,
    pub min_row: c_uint,
    pub max_row: c_uint,
    pub all_chars_exist: c_int,
    pub default_char: c_uint,
    pub property_count: c_int,
    pub properties: *mut c_void,
    pub min_bounds: CharMetrics,
    pub max_bounds: CharMetrics,
    pub per_char: *const CharMetrics,
    pub ascent: c_int,
    pub descent: c_int,
}

/// `xcb_protocol_request_t`
#[repr(C)]
pub struct RequestInfo {
    pub parts: usize,
    /// Null has XCB take `opcode` as it is.
    pub extension: usize,
    pub opcode: u8,
    pub is_void: bool,
}

/// The address of a variable inside a library.
pub struct Variable<T>(pub *mut T);

// SAFETY: only the address is shared, and the library is never unloaded.
unsafe impl<T> Send for Variable<T> {}
// SAFETY: as above.
unsafe impl<T> Sync for Variable<T> {}

macro_rules! library {
    ($table:ident in $file:literal {
        $(static $variable:ident: $kind:ty;)*
        $(fn $name:ident($($argument:ty),*) $(-> $result:ty)?;)*
    }) => {
        pub struct $table {
            $(pub $variable: Variable<$kind>,)*
            $(pub $name: unsafe extern "C" fn($($argument),*) $(-> $result)?,)*
            _library: Library,
        }

        impl $table {
            pub fn get() -> Option<&'static Self> {
                static TABLE: OnceLock<Option<$table>> = OnceLock::new();
                // SAFETY: these libraries do nothing harmful on loading, and the types are those of their headers.
                let load = || unsafe {
                    let library = Library::new($file).ok()?;
                    Some(Self {
                        $($variable: Variable(*library.get(concat!(stringify!($variable), "\0").as_bytes()).ok()?),)*
                        $($name: *library.get(concat!(stringify!($name), "\0").as_bytes()).ok()?,)*
                        _library: library,
                    })
                };
                TABLE.get_or_init(load).as_ref()
            }
        }
    };
}

library!(Xlib in "libX11.so.6" {
    static _XErrorFunction: Option<ErrorHandler>;
    fn _XDefaultError(XlibDisplay, *mut ErrorEvent) -> c_int;
    fn XOpenDisplay(*const c_char) -> XlibDisplay;
    fn XCloseDisplay(XlibDisplay) -> c_int;
    fn XDisplayString(XlibDisplay) -> *const c_char;
    fn XDefaultScreen(XlibDisplay) -> c_int;
    fn XScreenCount(XlibDisplay) -> c_int;
    fn XDefaultRootWindow(XlibDisplay) -> Xid;
    fn XDefaultVisual(XlibDisplay, c_int) -> usize;
    fn XImageByteOrder(XlibDisplay) -> c_int;
    fn XListPixmapFormats(XlibDisplay, *mut c_int) -> *mut PixmapFormat;
    fn XGetVisualInfo(XlibDisplay, c_long, *const VisualInfo, *mut c_int) -> *mut VisualInfo;
    fn XFree(*mut c_void) -> c_int;
    fn XSync(XlibDisplay, c_int) -> c_int;
    fn XNextRequest(XlibDisplay) -> c_ulong;
    fn XInitExtension(XlibDisplay, *const c_char) -> *mut ExtensionCodes;
    fn XAddExtension(XlibDisplay) -> *mut ExtensionCodes;
    fn XESetCloseDisplay(XlibDisplay, c_int, CloseHook) -> Option<CloseHook>;
    fn XESetBeforeFlush(XlibDisplay, c_int, FlushHook) -> Option<FlushHook>;
    fn XQueryFont(XlibDisplay, Xid) -> *mut FontInfo;
    fn XFreeFontInfo(*mut *mut c_char, *mut FontInfo, c_int) -> c_int;
    fn XCreatePixmap(XlibDisplay, Xid, c_uint, c_uint, c_uint) -> Xid;
    fn XFreePixmap(XlibDisplay, Xid) -> c_int;
    fn XCreateGC(XlibDisplay, Xid, c_ulong, *mut c_void) -> *mut c_void;
    fn XFreeGC(XlibDisplay, *mut c_void) -> c_int;
    fn XSetFont(XlibDisplay, *mut c_void, Xid) -> c_int;
    fn XSetForeground(XlibDisplay, *mut c_void, c_ulong) -> c_int;
    fn XFillRectangle(XlibDisplay, Xid, *mut c_void, c_int, c_int, c_uint, c_uint) -> c_int;
    fn XDrawString16(XlibDisplay, Xid, *mut c_void, c_int, c_int, *const [u8; 2], c_int) -> c_int;
    fn XGetImage(XlibDisplay, Xid, c_int, c_int, c_uint, c_uint, c_ulong, c_int) -> *mut c_void;
    fn XGetPixel(*mut c_void, c_int, c_int) -> c_ulong;
    fn XDestroyImage(*mut c_void) -> c_int;
});

library!(XlibXcb in "libX11-xcb.so.1" {
    fn XGetXCBConnection(XlibDisplay) -> XcbConnection;
});

library!(Xcb in "libxcb.so.1" {
    fn xcb_connect(*const c_char, *mut c_int) -> XcbConnection;
    fn xcb_disconnect(XcbConnection);
    fn xcb_connection_has_error(XcbConnection) -> c_int;
    fn xcb_get_file_descriptor(XcbConnection) -> c_int;
    fn xcb_get_maximum_request_length(XcbConnection) -> u32;
    fn xcb_generate_id(XcbConnection) -> u32;
    fn xcb_flush(XcbConnection) -> c_int;
    fn xcb_send_request_with_fds64(XcbConnection, c_int, *mut libc::iovec, *const RequestInfo, c_uint, *mut c_int) -> u64;
    fn xcb_request_check(XcbConnection, c_uint) -> *mut c_void;
    fn xcb_discard_reply64(XcbConnection, u64);
    fn xcb_wait_for_reply64(XcbConnection, u64, *mut *mut c_void) -> *mut c_void;
    fn xcb_poll_for_reply64(XcbConnection, u64, *mut *mut c_void, *mut *mut c_void) -> c_int;
});
