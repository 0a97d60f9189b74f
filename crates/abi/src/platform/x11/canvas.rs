//! A window or a pixmap that we put pictures on.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use ferrogl::{ColorFormat, Config, Drawable, Side};

use super::ffi::*;
use super::format::{ImageFormat, RGB_888};
use super::shared_memory::SharedImages;
use super::{Display, Reply};
use crate::winsys::configs::MAX_SIDE;
use crate::winsys::{Failure, Gl, Native, Surface};

const PUT_IMAGE_HEADER_BYTES: usize = 28;

pub struct Canvas {
    display: Arc<Display>,
    id: u32,
    pub is_window: bool,
    format: ImageFormat,
    graphics: u32,
    first_size: [u32; 2],
    shared: Option<Arc<SharedImages>>,
    /// Whether images have gone out on the program's connection since the last `wait`.
    has_sent: AtomicBool,
}

impl Canvas {
    /// Fails with `Lost` if there is no such drawable, and with `Mismatch` if its pixels are of no kind that we know.
    pub fn new(display: &Arc<Display>, id: Xid) -> Result<Self, Failure> {
        let id = u32::try_from(id).map_err(|_| Failure::Lost)?;
        let geometry = geometry(display, id)?;
        let depth = geometry.header.detail;
        // SAFETY: `ask` gives an open connection.
        let window = display.ask::<WindowAttributesReply>(|xcb, to| unsafe { (xcb.xcb_get_window_attributes)(to, id) });
        // A pixmap has no visual. Nor do we list DirectColor ones, which get the masks of their TrueColor twin.
        let of_depth = || {
            display.screens.iter().flatten().find(|visual| visual.depth == depth.into() && visual.class == TRUE_COLOR)
        };
        let visual = window.as_ref().and_then(|window| display.visual(window.visual.into())).or_else(of_depth);
        let layout = display.pixmap_formats.iter().find(|format| format.depth == depth.into());
        let layout =
            layout.filter(|layout| matches!(layout.bits_per_pixel, 8 | 16 | 24 | 32)).ok_or(Failure::Mismatch)?;
        let format = ImageFormat {
            depth,
            pixel_bytes: layout.bits_per_pixel as usize / 8,
            row_alignment: (layout.scanline_pad as usize / 8).max(1),
            // SAFETY: the display has just answered, so it is open.
            is_big_endian: unsafe { (display.xlib.XImageByteOrder)(display.handle()) } == MSB_FIRST,
            masks: visual.map_or(RGB_888, |visual| visual.masks),
        };
        let graphics = display.new_id().ok_or(Failure::NoRoom)?;
        // SAFETY: `tell` gives an open connection, and a mask of zero takes no values.
        display.tell(|xcb, to| unsafe { (xcb.xcb_create_gc_checked)(to, graphics, id, 0, std::ptr::null()) });
        let shared = window.as_ref().and_then(|_| SharedImages::new(display.side_connection()?, id, depth));
        Ok(Self {
            display: display.clone(),
            id,
            is_window: window.is_some(),
            format,
            graphics,
            first_size: size_of_reply(&geometry),
            shared,
            has_sent: AtomicBool::new(false),
        })
    }

    /// A surface that shows here.
    pub fn into_surface(self, mut config: Config) -> Result<Arc<Surface>, Failure> {
        if config.color == ColorFormat::Index8 && self.format.pixel_bytes != 1 {
            return Err(Failure::Mismatch);
        }
        config.double_buffered &= self.is_window;
        Surface::new(config, self.first_size, Some(Arc::new(self)))
    }

    /// Plain `PutImage`, in as many requests as the server's limit on their length needs.
    pub fn put_image(&self, drawable: &Drawable, gl: Option<&mut Gl>, side: Side) -> Result<(), Failure> {
        let size = drawable.size();
        let image = self.format.encode(drawable, gl, side, size)?;
        let connection = self.display.connection().ok_or(Failure::Lost)?;
        // SAFETY: the connection is open.
        let limit = unsafe { (self.display.xcb.xcb_get_maximum_request_length)(connection) } as usize * 4;
        let stride = self.format.stride(size[0]);
        let rows = (limit.saturating_sub(PUT_IMAGE_HEADER_BYTES) / stride).max(1);
        for (top, band) in (0..).step_by(rows).zip(image.chunks(rows * stride)) {
            let (width, height, depth) = (size[0] as u16, (band.len() / stride) as u16, self.format.depth);
            let (length, data) = (band.len() as u32, band.as_ptr());
            // SAFETY: `data` has `length` bytes, and XCB is done with them when it returns.
            self.display.tell(|xcb, to| unsafe {
                (xcb.xcb_put_image_checked)(
                    to,
                    Z_PIXMAP,
                    self.id,
                    self.graphics,
                    width,
                    height,
                    0,
                    top as i16,
                    0,
                    depth,
                    length,
                    data,
                )
            });
        }
        self.has_sent.store(true, Ordering::Relaxed);
        self.display.flush();
        Ok(())
    }
}

impl Native for Canvas {
    fn size(&self) -> Result<Option<[u32; 2]>, Failure> {
        // A pixmap keeps its size, and may stay in use after its id is freed.
        self.is_window.then(|| geometry(&self.display, self.id).map(|reply| size_of_reply(&reply))).transpose()
    }

    fn fetch(&self, drawable: &Drawable, gl: &mut Gl) -> Result<(), Failure> {
        if self.is_window {
            return Ok(());
        }
        let [width, height] = drawable.size().map(|side| side as u16);
        // SAFETY: `ask` gives an open connection.
        let get = |xcb: &Xcb, to| unsafe { (xcb.xcb_get_image)(to, Z_PIXMAP, self.id, 0, 0, width, height, u32::MAX) };
        self.format.decode(drawable, Some(gl), self.display.ask::<ReplyHeader>(get).ok_or(Failure::Lost)?.data())
    }

    fn show(&self, drawable: &Drawable, mut gl: Option<&mut Gl>) -> Result<(), Failure> {
        let size = drawable.size();
        if let Some(shared) = &self.shared
            && let Some(layout) = self.format.direct_layout(drawable, size[0])
            && shared.present(drawable, gl.as_deref_mut(), layout, size)?
        {
            return Ok(());
        }
        self.put_image(drawable, gl, Side::Front)
    }

    fn wait(&self) {
        if let Some(shared) = &self.shared {
            shared.wait();
        }
        if self.has_sent.swap(false, Ordering::Relaxed) {
            self.display.sync();
        }
    }

    fn holds_size(&self) -> bool {
        self.is_window
    }

    /// Not `ClearArea`, which would flash the window's background.
    fn ask_for_repaint(&self, size: [u32; 2]) {
        let size = size.map(|side| side as u16);
        let event = ExposeEvent { kind: EXPOSE, window: self.id, size, ..Default::default() };
        // SAFETY: `tell` gives an open connection, and XCB copies the event.
        self.display.tell(|xcb, to| unsafe { (xcb.xcb_send_event_checked)(to, 0, self.id, EXPOSURE_MASK, &event) });
        self.display.flush();
    }
}

impl Drop for Canvas {
    fn drop(&mut self) {
        // SAFETY: `tell` gives an open connection.
        self.display.tell(|xcb, to| unsafe { (xcb.xcb_free_gc_checked)(to, self.graphics) });
    }
}

fn geometry(display: &Display, id: u32) -> Result<Reply<GeometryReply>, Failure> {
    // SAFETY: `ask` gives an open connection.
    display.ask(|xcb, to| unsafe { (xcb.xcb_get_geometry)(to, id) }).ok_or(Failure::Lost)
}

fn size_of_reply(geometry: &GeometryReply) -> [u32; 2] {
    geometry.size.map(|side| u32::from(side).clamp(1, MAX_SIDE as u32))
}

impl Display {
    pub fn has_drawable(&self, id: Xid) -> bool {
        u32::try_from(id).is_ok_and(|id| geometry(self, id).is_ok())
    }

    /// The visual of a window.
    pub fn visual_of(&self, window: Xid) -> Option<&VisualInfo> {
        let id = u32::try_from(window).ok()?;
        // SAFETY: `ask` gives an open connection.
        let reply = self.ask::<WindowAttributesReply>(|xcb, to| unsafe { (xcb.xcb_get_window_attributes)(to, id) })?;
        self.visual(reply.visual.into())
    }
}
