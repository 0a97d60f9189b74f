//! The few Xlib and XCB functions that we call, loaded on first use: the library must load where X is not installed.

#![allow(non_snake_case)]

use std::ffi::{c_char, c_int, c_long, c_short, c_uint, c_ulong, c_void};
use std::sync::OnceLock;

use libloading::Library;

pub type Xid = c_ulong;
pub type XlibDisplay = *mut c_void;
pub type Connection = *mut c_void;
/// A request's sequence number. In C it is a struct of this one field, which is passed the same way.
pub type Cookie = c_uint;
pub type ErrorHandler = unsafe extern "C" fn(XlibDisplay, *mut ErrorEvent) -> c_int;
pub type CloseHook = unsafe extern "C" fn(XlibDisplay, *mut ExtensionCodes) -> c_int;

pub const PSEUDO_COLOR: c_int = 3;
pub const TRUE_COLOR: c_int = 4;
pub const VISUAL_SCREEN_MASK: c_long = 2;
pub const MSB_FIRST: c_int = 1;
pub const XY_PIXMAP: c_int = 1;
pub const Z_PIXMAP: u8 = 2;
pub const EXPOSE: u8 = 12;
pub const EXPOSURE_MASK: u32 = 1 << 15;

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

/// As it is sent to the server: 32 bytes.
#[repr(C)]
#[derive(Default)]
pub struct ExposeEvent {
    pub kind: u8,
    pub unused: [u8; 3],
    pub window: u32,
    pub origin: [u16; 2],
    pub size: [u16; 2],
    /// How many more follow.
    pub count: u16,
    pub padding: [u8; 14],
}

/// How every reply starts. `detail` is the depth in the replies that have one.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ReplyHeader {
    pub kind: u8,
    pub detail: u8,
    pub sequence: u16,
    /// The 4-byte words that follow the first 32 bytes.
    pub length: u32,
}

#[repr(C)]
pub struct GeometryReply {
    pub header: ReplyHeader,
    pub root: u32,
    pub position: [i16; 2],
    pub size: [u16; 2],
}

#[repr(C)]
pub struct WindowAttributesReply {
    pub header: ReplyHeader,
    pub visual: u32,
}

#[repr(C)]
pub struct ExtensionReply {
    pub header: ReplyHeader,
    pub present: u8,
}

#[repr(C)]
pub struct ShmVersionReply {
    pub header: ReplyHeader,
    pub version: [u16; 2],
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
    fn XGetXCBConnection(XlibDisplay) -> Connection;
});

library!(Xcb in "libxcb.so.1" {
    fn xcb_connect(*const c_char, *mut c_int) -> Connection;
    fn xcb_disconnect(Connection);
    fn xcb_connection_has_error(Connection) -> c_int;
    fn xcb_get_file_descriptor(Connection) -> c_int;
    fn xcb_get_maximum_request_length(Connection) -> u32;
    fn xcb_get_extension_data(Connection, *mut c_void) -> *const ExtensionReply;
    fn xcb_generate_id(Connection) -> u32;
    fn xcb_flush(Connection) -> c_int;
    fn xcb_discard_reply(Connection, Cookie);
    fn xcb_wait_for_reply(Connection, Cookie, *mut *mut c_void) -> *mut c_void;
    fn xcb_poll_for_reply(Connection, Cookie, *mut *mut c_void, *mut *mut c_void) -> c_int;
    fn xcb_poll_for_event(Connection) -> *mut c_void;
    fn xcb_get_input_focus(Connection) -> Cookie;
    fn xcb_get_geometry(Connection, u32) -> Cookie;
    fn xcb_get_window_attributes(Connection, u32) -> Cookie;
    fn xcb_get_image(Connection, u8, u32, i16, i16, u16, u16, u32) -> Cookie;
    fn xcb_send_event_checked(Connection, u8, u32, u32, *const ExposeEvent) -> Cookie;
    fn xcb_create_gc_checked(Connection, u32, u32, u32, *const u32) -> Cookie;
    fn xcb_free_gc_checked(Connection, u32) -> Cookie;
    fn xcb_put_image_checked(Connection, u8, u32, u32, u16, u16, i16, i16, u8, u8, u32, *const u8) -> Cookie;
});

library!(XcbShm in "libxcb-shm.so.0" {
    static xcb_shm_id: c_void;
    fn xcb_shm_query_version(Connection) -> Cookie;
    fn xcb_shm_attach_fd(Connection, u32, c_int, u8) -> Cookie;
    fn xcb_shm_detach(Connection, u32) -> Cookie;
    fn xcb_shm_put_image(Connection, u32, u32, u16, u16, u16, u16, u16, u16, i16, i16, u8, u8, u8, u32, u32) -> Cookie;
});
