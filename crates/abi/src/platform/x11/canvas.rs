//! A window or a pixmap that we put pictures on.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use ferrogl::{ColorFormat, Config, Drawable, Side};
use x11rb_protocol::protocol::xproto::{self, CreateGCAux, EventMask, ExposeEvent, GetGeometryReply};

use super::Display;
use super::ffi::{MSB_FIRST, TRUE_COLOR, VisualInfo, Xid};
use super::format::{ImageFormat, RGB_888};
use super::shared_memory::{Destination, SharedImages};
use crate::winsys::configs::MAX_SIDE;
use crate::winsys::{Failure, Gl, Native, Occasion, Surface};

const PUT_IMAGE_HEADER_BYTES: usize = 28;
const Z_PIXMAP: xproto::ImageFormat = xproto::ImageFormat::Z_PIXMAP;

pub struct Canvas {
    display: Arc<Display>,
    id: u32,
    pub is_window: bool,
    format: ImageFormat,
    graphics: u32,
    first_size: [u32; 2],
    shared: Option<SharedImages>,
    /// Whether images have gone out since the last `wait`.
    has_sent: AtomicBool,
}

impl Canvas {
    /// Fails with `Lost` if there is no such drawable, and with `Mismatch` if its pixels are of no kind that we know.
    pub fn new(display: &Arc<Display>, id: Xid) -> Result<Self, Failure> {
        let id = u32::try_from(id).map_err(|_| Failure::Lost)?;
        let geometry = geometry(display, id)?;
        let (depth, window) = (geometry.depth, display.ask(xproto::GetWindowAttributesRequest { window: id }));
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
        let value_list = std::borrow::Cow::Owned(CreateGCAux::new());
        display.tell(xproto::CreateGCRequest { cid: graphics, drawable: id, value_list });
        let destination = Destination { drawable: id, graphics, depth };
        Ok(Self {
            display: display.clone(),
            id,
            is_window: window.is_some(),
            format,
            graphics,
            first_size: size_in(&geometry),
            shared: window.and_then(|_| SharedImages::new(display, destination)),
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
        let connection =
            Some(&self.display.connection).filter(|connection| connection.is_open()).ok_or(Failure::Lost)?;
        let stride = self.format.stride(size[0]);
        let rows = (connection.most_request_bytes().saturating_sub(PUT_IMAGE_HEADER_BYTES) / stride).max(1);
        self.display.courier.settle();
        for (top, band) in (0..).step_by(rows).zip(image.chunks(rows * stride)) {
            let request = xproto::PutImageRequest {
                format: Z_PIXMAP,
                drawable: self.id,
                gc: self.graphics,
                width: size[0] as u16,
                height: (band.len() / stride) as u16,
                dst_x: 0,
                dst_y: top as i16,
                left_pad: 0,
                depth: self.format.depth,
                data: band.into(),
            };
            connection.tell_in_parts(&request.serialize().0);
        }
        connection.flush();
        self.has_sent.store(true, Ordering::Relaxed);
        Ok(())
    }

    /// Whether it went through shared memory.
    fn share_image(&self, drawable: &Drawable, gl: Option<&mut Gl>, occasion: Occasion) -> Result<bool, Failure> {
        let layout = self.format.direct_layout(drawable, drawable.size()[0]).filter(|_| self.display.is_open());
        let Some((shared, layout)) = self.shared.as_ref().zip(layout) else { return Ok(false) };
        self.has_sent.store(true, Ordering::Relaxed);
        shared.present(drawable, gl, layout, occasion)
    }
}

impl Native for Canvas {
    fn size(&self) -> Result<Option<[u32; 2]>, Failure> {
        // A pixmap keeps its size, and may stay in use after its id is freed.
        self.is_window.then(|| geometry(&self.display, self.id).map(|reply| size_in(&reply))).transpose()
    }

    fn fetch(&self, drawable: &Drawable, gl: &mut Gl) -> Result<(), Failure> {
        if self.is_window {
            return Ok(());
        }
        let [width, height] = drawable.size().map(|side| side as u16);
        let request = xproto::GetImageRequest {
            format: Z_PIXMAP,
            drawable: self.id,
            x: 0,
            y: 0,
            width,
            height,
            plane_mask: u32::MAX,
        };
        self.format.decode(drawable, Some(gl), &self.display.ask(request).ok_or(Failure::Lost)?.data)
    }

    fn show(&self, drawable: &Drawable, mut gl: Option<&mut Gl>, occasion: Occasion) -> Result<(), Failure> {
        if !self.share_image(drawable, gl.as_deref_mut(), occasion)? {
            self.put_image(drawable, gl, Side::Front)?;
        }
        // The program's next requests go on a connection that we do not know, and must not overtake the frame.
        if self.display.opened_by.is_some() {
            self.wait();
        }
        Ok(())
    }

    fn wait(&self) {
        if self.has_sent.swap(false, Ordering::Relaxed) {
            self.display.sync();
        }
    }

    fn holds_size(&self) -> bool {
        self.is_window
    }

    /// Not `ClearArea`, which would flash the window's background.
    fn ask_for_repaint(&self, size: [u32; 2]) {
        let [width, height] = size.map(|side| side as u16);
        let expose =
            ExposeEvent { response_type: xproto::EXPOSE_EVENT, window: self.id, width, height, ..Default::default() };
        self.display.tell(xproto::SendEventRequest {
            propagate: false,
            destination: self.id,
            event_mask: EventMask::EXPOSURE,
            event: std::borrow::Cow::Owned(expose.into()),
        });
        self.display.connection.flush();
    }
}

impl Drop for Canvas {
    fn drop(&mut self) {
        self.shared = None;
        self.display.tell(xproto::FreeGCRequest { gc: self.graphics });
        self.display.connection.flush();
    }
}

fn geometry(display: &Display, drawable: u32) -> Result<GetGeometryReply, Failure> {
    display.ask(xproto::GetGeometryRequest { drawable }).ok_or(Failure::Lost)
}

fn size_in(geometry: &GetGeometryReply) -> [u32; 2] {
    [geometry.width, geometry.height].map(|side| u32::from(side).clamp(1, MAX_SIDE as u32))
}

impl Display {
    pub fn has_drawable(&self, id: Xid) -> bool {
        u32::try_from(id).is_ok_and(|id| geometry(self, id).is_ok())
    }

    /// The visual of a window.
    pub fn visual_of(&self, window: Xid) -> Option<&VisualInfo> {
        let attributes = self.ask(xproto::GetWindowAttributesRequest { window: window.try_into().ok()? })?;
        self.visual(attributes.visual.into())
    }
}
