//! Presents through MIT-SHM. Segments are passed as files, since a System V id can name someone else's memory when the
//! server is outside our container.

use ferrogl::internal::DrawableInternals;
use std::ptr::null_mut;
use std::sync::{Arc, Mutex};

use ferrogl::{Drawable, MemoryLayout, Side};
use ferrogl_raster::{PlainTiles, Presenter};
use rustix::fs::{MemfdFlags, ftruncate, memfd_create};
use rustix::mm::{MapFlags, ProtFlags, mmap, munmap};
use rustix::net::AddressFamily;
use x11rb_protocol::protocol::shm::{self, AttachFdRequest, DetachRequest, PutImageRequest, QueryVersionRequest};
use x11rb_protocol::protocol::xproto::{ImageFormat, QueryExtensionRequest};

use super::Display;
use super::connection::{CORE, Connection, Fence};
use super::courier::PATIENCE;
use crate::winsys::{Failure, Gl, Occasion, lock};

/// The extension's opcode, if the server is on this machine and takes files.
pub fn find_opcode(connection: &Connection) -> Option<u8> {
    connection.server_address().filter(|address| address.address_family() == AddressFamily::UNIX)?;
    let name = shm::X11_EXTENSION_NAME.as_bytes().into();
    let opcode = connection.ask(CORE, QueryExtensionRequest { name }).filter(|found| found.present)?.major_opcode;
    let version = connection.ask(opcode, QueryVersionRequest)?;
    ((version.major_version, version.minor_version) >= (1, 2)).then_some(opcode)
}

/// Memory that we and the server both map.
struct Segment {
    id: u32,
    address: usize,
    length: usize,
    /// Set while the server may still be reading.
    sent: Mutex<Option<(Arc<Connection>, Fence)>>,
    plain_tiles: Mutex<PlainTiles>,
}

impl Segment {
    fn new(connection: &Connection, opcode: u8, length: usize) -> Option<Self> {
        let (id, file) = (connection.new_id()?, memfd_create(c"ferrogl", MemfdFlags::CLOEXEC).ok()?);
        ftruncate(&file, length as u64).ok()?;
        // SAFETY: the mapping is a new one, at an address of the system's choice.
        let address =
            unsafe { mmap(null_mut(), length, ProtFlags::READ | ProtFlags::WRITE, MapFlags::SHARED, &file, 0) };
        let (sent, plain_tiles) = Default::default();
        let segment = Self { id, address: address.ok()? as usize, length, sent, plain_tiles };
        connection.confirm(opcode, AttachFdRequest { shmseg: id, shm_fd: file, read_only: true }).then_some(segment)
    }

    /// A server that is stuck for longer shows a part of the next frame early.
    fn wait_for_server(&self) {
        let sent = lock(&self.sent).take();
        sent.map(|(connection, fence)| connection.reaches(fence, PATIENCE));
    }
}

impl Drop for Segment {
    fn drop(&mut self) {
        // SAFETY: the mapping is ours, and no frame holds it any more. The server keeps its own until it detaches.
        _ = unsafe { munmap(self.address as *mut _, self.length) };
    }
}

/// Where on the server frames go.
#[derive(Clone, Copy)]
pub struct Destination {
    pub drawable: u32,
    pub graphics: u32,
    pub depth: u8,
}

/// The segments of one window. A second one comes into being when a swap finds the first still being filled.
pub struct SharedImages {
    display: Arc<Display>,
    opcode: u8,
    destination: Destination,
    /// The one that was used last comes last. `None` once the server has refused a segment.
    segments: Mutex<Option<Vec<Arc<Segment>>>>,
}

impl SharedImages {
    pub fn new(display: &Arc<Display>, destination: Destination) -> Option<Self> {
        let opcode = (*display.shm_opcode.get_or_init(|| find_opcode(&display.connection)))?;
        Some(Self { display: display.clone(), opcode, destination, segments: Mutex::new(Some(Vec::new())) })
    }

    /// Sends the front buffer. `false` means that it has to go another way.
    pub fn present(
        &self,
        drawable: &Drawable,
        mut gl: Option<&mut Gl>,
        layout: MemoryLayout,
        occasion: Occasion,
    ) -> Result<bool, Failure> {
        let (size, mut segments) = (drawable.size(), lock(&self.segments));
        let length = layout.stride * size[1] as usize;
        let Some(segment) = segments.as_mut().and_then(|segments| self.idle_segment(segments, length)) else {
            segments.take().into_iter().flatten().for_each(|segment| self.detach(&segment));
            return Ok(false);
        };
        let Self { opcode, destination, .. } = *self;
        let frame = |connection| Box::new(Frame { connection, opcode, destination, segment: segment.clone(), size });
        let start = |connection| Ok(drawable.present(gl.as_deref_mut(), Side::Front, layout, frame(connection))?);
        let Display { courier, connection: programs, .. } = &*self.display;
        if occasion == Occasion::Swap
            && let Some(outcome) = courier.deliver(programs, start)
        {
            return outcome.map(|()| true);
        }
        // No worker may use the program's connection, so the frame is sent from here.
        let mut frame = frame(programs.clone());
        // They would be untrue after a store, even one that fails halfway.
        drop(frame.take_plain_tiles());
        drawable.store(gl, Side::Front, layout, frame.pixels())?;
        courier.settle();
        frame.present(PlainTiles::default());
        Ok(true)
    }

    fn idle_segment(&self, segments: &mut Vec<Arc<Segment>>, length: usize) -> Option<Arc<Segment>> {
        segments.extract_if(.., |segment| segment.length != length).for_each(|segment| self.detach(&segment));
        let is_being_filled = |segment: &Arc<Segment>| Arc::strong_count(segment) > 1;
        let segment = match segments.iter().position(|segment| !is_being_filled(segment)) {
            Some(oldest) => segments.remove(oldest),
            None => Arc::new(Segment::new(&self.display.connection, self.opcode, length)?),
        };
        segment.wait_for_server();
        segments.push(segment.clone());
        Some(segment)
    }

    fn detach(&self, segment: &Segment) {
        self.display.courier.settle();
        segment.wait_for_server();
        self.display.connection.tell(self.opcode, DetachRequest { shmseg: segment.id });
    }
}

impl Drop for SharedImages {
    fn drop(&mut self) {
        lock(&self.segments).iter().flatten().for_each(|segment| self.detach(segment));
    }
}

struct Frame {
    connection: Arc<Connection>,
    opcode: u8,
    destination: Destination,
    segment: Arc<Segment>,
    size: [u32; 2],
}

impl Presenter for Frame {
    fn take_plain_tiles(&mut self) -> PlainTiles {
        std::mem::take(&mut lock(&self.segment.plain_tiles))
    }

    fn pixels(&mut self) -> &mut [u8] {
        // SAFETY: the mapping lives as long as the segment, which only one frame at a time holds. The server only reads.
        unsafe { std::slice::from_raw_parts_mut(self.segment.address as *mut u8, self.segment.length) }
    }

    fn present(self: Box<Self>, plain_tiles: PlainTiles) {
        *lock(&self.segment.plain_tiles) = plain_tiles;
        let ([width, height], Destination { drawable, graphics, depth }) =
            (self.size.map(|side| side as u16), self.destination);
        let request = PutImageRequest {
            drawable,
            gc: graphics,
            total_width: width,
            total_height: height,
            src_width: width,
            src_height: height,
            depth,
            format: ImageFormat::Z_PIXMAP.into(),
            shmseg: self.segment.id,
            ..Default::default()
        };
        self.connection.tell(self.opcode, request);
        *lock(&self.segment.sent) = self.connection.fence().map(|fence| (self.connection.clone(), fence));
    }
}
