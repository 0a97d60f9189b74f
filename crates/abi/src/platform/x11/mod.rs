//! The X11 side of GLX and EGL: a program's display, and the windows and pixmaps on it.
//!
//! Our own requests go through XCB, checked, since an error that reached Xlib's default handler would end the program.

mod canvas;
pub mod ffi;
mod font;
mod format;
mod shared_memory;

use std::any::Any;
use std::ffi::{CStr, c_int, c_void};
use std::ptr::{self, NonNull};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use ferrogl::ColorFormat;
use rustix::fd::BorrowedFd;
use rustix::net::SocketAddrAny;

use crate::thread::guarded;
use crate::winsys::handles::{self, Handle};
pub use canvas::Canvas;
use ffi::*;
pub use font::Font;
use shared_memory::SideConnection;

/// Error numbers for GLX on a server that lacks it. Servers count up from 128, and stay far below this.
const SPARE_ERROR_BASE: c_int = 240;

/// What we know of one of the program's `Display` connections.
pub struct Display {
    xlib: &'static Xlib,
    xcb: &'static Xcb,
    handle: Handle,
    connection: usize,
    /// The far end of the socket, which does not depend on how the server's name was spelled.
    server_address: Option<SocketAddrAny>,
    is_closed: AtomicBool,
    pub glx_codes: ExtensionCodes,
    pixmap_formats: Vec<PixmapFormat>,
    /// For each screen, the visuals that we can draw on, the default one first.
    screens: Vec<Vec<VisualInfo>>,
    side_connection: OnceLock<Option<Arc<SideConnection>>>,
    on_close: OnceLock<fn(Handle)>,
}

impl Display {
    pub fn of(display: OpenDisplay) -> Option<Arc<Self>> {
        let handle = display.0 as XlibDisplay;
        if let Some(known) = handles::get(handle as Handle) {
            return Some(known);
        }
        let (xlib, xcb, bridge) = (Xlib::get().filter(|_| !handle.is_null())?, Xcb::get()?, XlibXcb::get()?);
        // SAFETY: the display is open. Each list is read with the count that came with it.
        let display = unsafe {
            let codes = NonNull::new((xlib.XInitExtension)(handle, c"GLX".as_ptr()));
            let mut glx_codes = codes.or_else(|| NonNull::new((xlib.XAddExtension)(handle)))?.read();
            if codes.is_none() {
                glx_codes =
                    ExtensionCodes { major_opcode: 0, first_event: 0, first_error: SPARE_ERROR_BASE, ..glx_codes };
            }
            (xlib.XESetCloseDisplay)(handle, glx_codes.extension, closing);
            let usable_visuals = |screen| {
                let template = VisualInfo { screen, ..std::mem::zeroed() };
                let mut visuals =
                    take_list(xlib, |count| (xlib.XGetVisualInfo)(handle, VISUAL_SCREEN_MASK, &template, count));
                visuals.retain(|visual| color_format(visual).is_some());
                visuals.sort_by_key(|visual| visual.visual != (xlib.XDefaultVisual)(handle, screen));
                visuals
            };
            let connection = (bridge.XGetXCBConnection)(handle);
            let socket = Some((xcb.xcb_get_file_descriptor)(connection)).filter(|&socket| socket >= 0)?;
            Self {
                xlib,
                xcb,
                handle: handle as Handle,
                connection: connection as usize,
                server_address: rustix::net::getpeername(BorrowedFd::borrow_raw(socket)).ok().flatten(),
                is_closed: AtomicBool::new(false),
                glx_codes,
                pixmap_formats: take_list(xlib, |count| (xlib.XListPixmapFormats)(handle, count)),
                screens: (0..(xlib.XScreenCount)(handle)).map(usable_visuals).collect(),
                side_connection: OnceLock::new(),
                on_close: OnceLock::new(),
            }
        };
        Some(handles::get_or_insert(handle as Handle, Arc::new(display)))
    }

    /// A connection of our own to the server that `DISPLAY` names. It stays open.
    pub fn own() -> Option<Arc<Self>> {
        static DEFAULT: OnceLock<Option<Arc<Display>>> = OnceLock::new();
        // SAFETY: `XOpenDisplay` gives null or an open display.
        DEFAULT
            .get_or_init(|| unsafe { Self::of(OpenDisplay((Xlib::get()?.XOpenDisplay)(ptr::null()) as usize)) })
            .clone()
    }

    /// Has `forget` called with the handle when the program closes the display.
    pub fn on_close(&self, forget: fn(Handle)) {
        self.on_close.get_or_init(|| forget);
    }

    pub fn handle(&self) -> XlibDisplay {
        self.handle as XlibDisplay
    }

    pub fn has_same_server(&self, other: &Self) -> bool {
        self.server_address == other.server_address
    }

    pub fn is_open(&self) -> bool {
        !self.is_closed.load(Ordering::Acquire)
    }

    fn connection(&self) -> Option<Connection> {
        self.is_open().then_some(self.connection as Connection)
    }

    pub fn default_screen(&self) -> c_int {
        // SAFETY: the display is open.
        if self.is_open() { unsafe { (self.xlib.XDefaultScreen)(self.handle()) } } else { 0 }
    }

    pub fn screen_count(&self) -> c_int {
        self.screens.len() as c_int
    }

    pub fn visuals(&self, screen: c_int) -> &[VisualInfo] {
        self.screens.get(screen as usize).map_or(&[], Vec::as_slice)
    }

    pub fn visual(&self, id: Xid) -> Option<&VisualInfo> {
        self.screens.iter().flatten().find(|visual| visual.id == id)
    }

    /// An id that no other resource has.
    pub fn new_id(&self) -> Option<u32> {
        // SAFETY: the connection is open.
        self.connection()
            .map(|connection| unsafe { (self.xcb.xcb_generate_id)(connection) })
            .filter(|&id| id != u32::MAX)
    }

    /// Sends the request that `send` makes, and waits for its reply. `None` is an error.
    fn ask<T: Any>(&self, send: impl FnOnce(&Xcb, Connection) -> Cookie) -> Option<Reply<T>> {
        let connection = self.connection()?;
        Reply::wait(self.xcb, connection, send(self.xcb, connection))
    }

    /// Sends a checked request that has no reply, and ignores any error.
    fn tell(&self, send: impl FnOnce(&Xcb, Connection) -> Cookie) {
        if let Some(connection) = self.connection() {
            // SAFETY: the connection is open, and the cookie is its own.
            unsafe { (self.xcb.xcb_discard_reply)(connection, send(self.xcb, connection)) }
        }
    }

    fn flush(&self) {
        if let Some(connection) = self.connection() {
            // SAFETY: the connection is open.
            unsafe { (self.xcb.xcb_flush)(connection) };
        }
    }

    /// Waits until the server has carried out every request so far.
    pub fn sync(&self) {
        // SAFETY: `ask` gives an open connection.
        self.ask::<ReplyHeader>(|xcb, connection| unsafe { (xcb.xcb_get_input_focus)(connection) });
    }

    /// Calls the program's error handler, as if the server had refused a GLX request.
    pub fn raise_error(&self, code: u8, glx_request: u8, resource: Xid) {
        if !self.is_open() {
            return;
        }
        // SAFETY: the display is open. The variable is Xlib's current handler, which is called with no lock held.
        unsafe {
            // Errors of earlier requests come first, and ours gets a serial number that toolkits' error traps cover.
            (self.xlib.XSync)(self.handle(), 0);
            let mut event = ErrorEvent {
                kind: 0,
                display: self.handle(),
                resource,
                serial: (self.xlib.XNextRequest)(self.handle()).wrapping_sub(1),
                error_code: code,
                request_code: self.glx_codes.major_opcode as u8,
                minor_code: glx_request,
            };
            self.xlib._XErrorFunction.0.read().unwrap_or(self.xlib._XDefaultError)(self.handle(), &mut event);
        }
    }

    fn side_connection(&self) -> Option<Arc<SideConnection>> {
        let open = || {
            let connection = self.connection()?;
            // SAFETY: the display is open, and owns its name.
            let name = unsafe { CStr::from_ptr((self.xlib.XDisplayString)(self.handle())) };
            SideConnection::open(self.xcb, connection, name)
        };
        self.side_connection.get_or_init(open).clone()
    }
}

/// A `Display *` from C: null, or open for as long as the program uses it with us. Like the types of
/// `winsys::pointers`, only C can make one.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct OpenDisplay(usize);

impl OpenDisplay {
    pub fn address(self) -> usize {
        self.0
    }

    pub fn is_null(self) -> bool {
        self.0 == 0
    }
}

/// The same for the display of any window system, or a small number that stands for one.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct NativeDisplay(usize);

impl NativeDisplay {
    pub fn address(self) -> usize {
        self.0
    }

    /// Tells Xlib's display from that of another window system, by the protocol version at its start.
    pub fn as_xlib(self) -> Option<OpenDisplay> {
        #[repr(C)]
        struct Start {
            pointers: [usize; 2],
            numbers: [c_int; 2],
            protocol_version: c_int,
        }
        const FIRST_PAGE: usize = 0x1000;
        // SAFETY: every window system's display is a struct larger than this.
        let version =
            (self.0 >= FIRST_PAGE).then(|| unsafe { (self.0 as *const Start).read_unaligned() }.protocol_version);
        (self.0 == 0 || version == Some(11)).then_some(OpenDisplay(self.0))
    }
}

/// Null if there are no items, or no room.
pub fn copy_for_xfree<T: Copy>(items: &[T]) -> *mut T {
    if items.is_empty() {
        return ptr::null_mut();
    }
    // SAFETY: `XFree` is `free`. The block has room for the items, and suits any alignment.
    unsafe {
        let copy = libc::malloc(size_of_val(items)).cast::<T>();
        if !copy.is_null() {
            copy.copy_from_nonoverlapping(items.as_ptr(), items.len());
        }
        copy
    }
}

/// What we draw in for a visual, if we can draw on it.
pub fn color_format(visual: &VisualInfo) -> Option<ColorFormat> {
    match (visual.class, visual.depth) {
        (TRUE_COLOR, ..=16) => Some(ColorFormat::Rgb565),
        (TRUE_COLOR, _) => Some(ColorFormat::Rgba8),
        (PSEUDO_COLOR, 8) => Some(ColorFormat::Index8),
        _ => None,
    }
}

unsafe extern "C" fn closing(handle: XlibDisplay, _: *mut ExtensionCodes) -> c_int {
    guarded(|| {
        let display = handles::remove::<Display>(handle as Handle)?;
        if let Some(forget) = display.on_close.get() {
            forget(handle as Handle);
        }
        display.is_closed.store(true, Ordering::Release);
        Some(())
    });
    0
}

/// # Safety
/// `get` must return null, or an array from Xlib whose length it has stored.
unsafe fn take_list<T: Copy>(xlib: &Xlib, get: impl FnOnce(*mut c_int) -> *mut T) -> Vec<T> {
    let mut count = 0;
    let list = get(&mut count);
    if list.is_null() {
        return Vec::new();
    }
    // SAFETY: the caller's promise.
    unsafe {
        let items = std::slice::from_raw_parts(list, count as usize).to_vec();
        (xlib.XFree)(list.cast());
        items
    }
}

/// A reply from XCB that starts with a `T`. Every reply has at least 32 bytes, and no `T` has more.
struct Reply<T>(NonNull<T>);

impl<T> Reply<T> {
    fn wait(xcb: &Xcb, connection: Connection, cookie: Cookie) -> Option<Self> {
        let mut error: *mut c_void = ptr::null_mut();
        // SAFETY: the cookie is the open connection's. The reply and the error are ours to free.
        unsafe {
            let reply = (xcb.xcb_wait_for_reply)(connection, cookie, &mut error);
            libc::free(error);
            NonNull::new(reply.cast()).map(Self)
        }
    }

    /// The bytes after the first 32.
    fn data(&self) -> &[u8] {
        // SAFETY: the header gives their number.
        unsafe {
            let words = self.0.cast::<ReplyHeader>().as_ref().length as usize;
            std::slice::from_raw_parts(self.0.as_ptr().cast::<u8>().add(32), words * 4)
        }
    }
}

impl<T> std::ops::Deref for Reply<T> {
    type Target = T;

    fn deref(&self) -> &T {
        const { assert!(size_of::<T>() <= 32) };
        // SAFETY: see the type's comment.
        unsafe { self.0.as_ref() }
    }
}

impl<T> Drop for Reply<T> {
    fn drop(&mut self) {
        // SAFETY: XCB allocated it with `malloc`.
        unsafe { libc::free(self.0.as_ptr().cast()) }
    }
}
