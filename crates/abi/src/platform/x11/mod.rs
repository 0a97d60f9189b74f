//! The X11 side of GLX and EGL: a program's display, and the windows and pixmaps on it.

mod canvas;
mod connection;
mod courier;
pub mod ffi;
mod font;
mod format;
mod imports;
mod shared_memory;

use std::ffi::{CStr, c_char, c_int, c_long};
use std::process;
use std::ptr::{self, NonNull};
use std::sync::{Arc, OnceLock};

use ferrogl::ColorFormat;
use rustix::net::SocketAddrAny;
use x11rb_protocol::protocol::xproto::GetInputFocusRequest;
use x11rb_protocol::x11_utils::{ReplyRequest, VoidRequest};

use crate::thread::guarded;
use crate::winsys::handles::{self, Handle};
pub use canvas::Canvas;
use connection::{CORE, Connection};
use courier::Courier;
use ffi::*;
pub use font::Font;

/// Error numbers for GLX on a server that lacks it. Servers count up from 128, and stay far below this.
const SPARE_ERROR_BASE: c_int = 240;

/// What we know of an Xlib `Display`.
pub struct Display {
    xlib: &'static Xlib,
    handle: Handle,
    connection: Arc<Connection>,
    courier: Courier,
    server_address: Option<SocketAddrAny>,
    /// Our process, unless the display is the program's.
    opened_by: Option<u32>,
    pub glx_codes: ExtensionCodes,
    pixmap_formats: Vec<PixmapFormat>,
    /// For each screen, the visuals that we can draw on, the default one first.
    screens: Vec<Vec<VisualInfo>>,
    shm_opcode: OnceLock<Option<u8>>,
    on_close: OnceLock<fn(Handle)>,
}

impl Display {
    /// One of the program's.
    pub fn of(display: OpenDisplay) -> Option<Arc<Self>> {
        if let Some(known) = handles::get(display.0) {
            return Some(known);
        }
        let new = Self::new(display, None)?;
        // SAFETY: the display is open, and the extension's number is its own.
        unsafe {
            (new.xlib.XESetCloseDisplay)(new.handle(), new.glx_codes.extension, closing);
            (new.xlib.XESetBeforeFlush)(new.handle(), new.glx_codes.extension, flushing);
        }
        Some(handles::get_or_insert(display.0, Arc::new(new)))
    }

    /// A new one of our own, to the server that `DISPLAY` names now.
    pub fn open() -> Option<Arc<Self>> {
        // A program without a display must load no X library.
        std::env::var_os("DISPLAY").filter(|name| !name.is_empty())?;
        // SAFETY: null names the default server.
        let display = OpenDisplay(unsafe { (Xlib::get()?.XOpenDisplay)(ptr::null()) } as usize);
        Self::new(display, Some(process::id())).map(Arc::new)
    }

    fn new(display: OpenDisplay, opened_by: Option<u32>) -> Option<Self> {
        let handle = Some(display.0 as XlibDisplay).filter(|handle| !handle.is_null())?;
        let (xlib, xcb, bridge) = (Xlib::get()?, Xcb::get()?, XlibXcb::get()?);
        // SAFETY: the display is open, and `closing` or our drop forgets its connection in time. Each list is read with
        // the count that came with it.
        unsafe {
            let codes = NonNull::new((xlib.XInitExtension)(handle, c"GLX".as_ptr()));
            let mut glx_codes = codes.or_else(|| NonNull::new((xlib.XAddExtension)(handle)))?.read();
            if codes.is_none() {
                glx_codes =
                    ExtensionCodes { major_opcode: 0, first_event: 0, first_error: SPARE_ERROR_BASE, ..glx_codes };
            }
            let usable_visuals = |screen| {
                let template = VisualInfo { screen, ..std::mem::zeroed() };
                let mut visuals =
                    take_list(xlib, |count| (xlib.XGetVisualInfo)(handle, VISUAL_SCREEN_MASK, &template, count));
                visuals.retain(|visual| color_format(visual).is_some());
                visuals.sort_by_key(|visual| visual.visual != (xlib.XDefaultVisual)(handle, screen));
                visuals
            };
            let connection = Arc::new(Connection::borrow(xcb, (bridge.XGetXCBConnection)(handle)));
            let name = CStr::from_ptr((xlib.XDisplayString)(handle));
            Some(Self {
                xlib,
                handle: display.0,
                server_address: connection.server_address(),
                connection,
                courier: Courier::new(opened_by.is_none().then(|| name.into())),
                opened_by,
                glx_codes,
                pixmap_formats: take_list(xlib, |count| (xlib.XListPixmapFormats)(handle, count)),
                screens: (0..(xlib.XScreenCount)(handle)).map(usable_visuals).collect(),
                shm_opcode: OnceLock::new(),
                on_close: OnceLock::new(),
            })
        }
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
        self.connection.is_open()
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
        self.connection.new_id()
    }

    /// Sends a request, and waits for its reply. `None` is an error.
    fn ask<R: ReplyRequest>(&self, request: R) -> Option<R::Reply> {
        let reply = self.connection.ask(CORE, request);
        if reply.is_none() && self.opened_by.is_none() && self.connection.is_broken() {
            // A program that only draws makes no call of its own in which Xlib could find that the server is gone.
            // SAFETY: the display is open.
            unsafe { (self.xlib.XSync)(self.handle(), 0) };
        }
        reply
    }

    /// Queues a request behind the last frame, and ignores any error.
    fn tell(&self, request: impl VoidRequest) {
        self.courier.settle();
        self.connection.tell(CORE, request);
    }

    /// Waits until the server has carried out every request so far, and drawn every frame.
    pub fn sync(&self) {
        self.courier.settle();
        self.ask(GetInputFocusRequest);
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
}

impl Drop for Display {
    fn drop(&mut self) {
        // A forked child shares the socket with its parent, and Xlib would end the process over a broken one.
        if self.opened_by == Some(process::id()) && !self.connection.is_broken() {
            self.connection.forget();
            // SAFETY: we opened it, and nothing uses it any more.
            unsafe { (self.xlib.XCloseDisplay)(self.handle()) };
        }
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

extern "C" fn closing(handle: XlibDisplay, _: *mut ExtensionCodes) -> c_int {
    guarded(|| {
        let display = handles::remove::<Display>(handle as Handle)?;
        display.courier.settle();
        if let Some(forget) = display.on_close.get() {
            forget(handle as Handle);
        }
        display.connection.forget();
        Some(())
    });
    0
}

extern "C" fn flushing(handle: XlibDisplay, _: *mut ExtensionCodes, _bytes: *const c_char, _length: c_long) {
    guarded(|| handles::get::<Display>(handle as Handle).map(|display| display.courier.before_xlib_sends()));
}

/// # Safety
/// `get` must return null, or an array from Xlib whose length it has stored.
unsafe fn take_list<T: Copy>(xlib: &Xlib, get: impl FnOnce(*mut c_int) -> *mut T) -> Vec<T> {
    let mut count = 0;
    let list = get(&mut count);
    if list.is_null() {
        return Vec::new();
    }
    // SAFETY: the list has `count` items, and is ours to free.
    unsafe {
        let items = std::slice::from_raw_parts(list, count as usize).to_vec();
        (xlib.XFree)(list.cast());
        items
    }
}
