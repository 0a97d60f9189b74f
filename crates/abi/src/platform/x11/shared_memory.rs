//! Presents through MIT-SHM, from whichever thread finishes the picture.
//!
//! That needs a connection of our own: the program's Xlib may not be safe for threads, or may be locked. Segments
//! are passed as file descriptors, since a System V id can name someone else's memory when the server is outside our
//! container.

use std::ffi::{CStr, c_int};
use std::fs::File;
use std::os::fd::{AsRawFd, FromRawFd, IntoRawFd};
use std::ptr::{self, null_mut};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use ferrogl::{Drawable, MemoryLayout, Side};
use ferrogl_raster::Presenter;

use super::Reply;
use super::ffi::*;
use crate::winsys::{Failure, Gl, lock};

/// A program that grabs the server stalls our connection, and would wait for us for ever if we waited for it.
const PATIENCE: Duration = Duration::from_secs(2);
/// Another thread may read our reply off the socket, so a wait looks again this often.
const POLL_MILLISECONDS: c_int = 2;

pub struct SideConnection {
    xcb: &'static Xcb,
    shm: &'static XcbShm,
    connection: usize,
}

impl SideConnection {
    /// `None` if the server is remote, or cannot share memory.
    pub fn open(xcb: &'static Xcb, programs: Connection, name: &CStr) -> Option<Arc<Self>> {
        let shm = XcbShm::get()?;
        // SAFETY: `programs` is open. `xcb_connect` always returns a connection, on which calls fail cleanly if it is
        // broken. Extension data lives as long as the connection.
        unsafe {
            let is_local = |connection| is_unix_socket((xcb.xcb_get_file_descriptor)(connection));
            if !is_local(programs) {
                return None;
            }
            let side = Self { xcb, shm, connection: (xcb.xcb_connect)(name.as_ptr(), null_mut()) as usize };
            let to = side.connection();
            if (xcb.xcb_connection_has_error)(to) != 0 || !is_local(to) {
                return None;
            }
            (xcb.xcb_get_extension_data)(to, shm.xcb_shm_id.0).as_ref().filter(|extension| extension.present != 0)?;
            let reply = Reply::<ShmVersionReply>::wait(xcb, to, (shm.xcb_shm_query_version)(to))?;
            (reply.version >= [1, 2]).then(|| Arc::new(side))
        }
    }

    fn connection(&self) -> Connection {
        self.connection as Connection
    }

    /// Sends all requests so far, and returns the means to wait for them.
    fn fence(&self) -> Fence {
        // SAFETY: the connection is open.
        unsafe {
            let cookie = (self.xcb.xcb_get_input_focus)(self.connection());
            (self.xcb.xcb_flush)(self.connection());
            Fence { cookie, deadline: Instant::now() + PATIENCE }
        }
    }

    /// Whether the server reached the fence in time.
    fn wait(&self, fence: Fence) -> bool {
        let (mut reply, mut error) = (null_mut(), null_mut());
        // SAFETY: the connection is open, and the cookie is its own. What XCB hands over is ours to free.
        unsafe {
            while (self.xcb.xcb_poll_for_reply)(self.connection(), fence.cookie, &mut reply, &mut error) == 0 {
                if Instant::now() > fence.deadline {
                    return false;
                }
                let fd = (self.xcb.xcb_get_file_descriptor)(self.connection());
                libc::poll(&mut libc::pollfd { fd, events: libc::POLLIN, revents: 0 }, 1, POLL_MILLISECONDS);
            }
            libc::free(reply);
            libc::free(error);
        }
        true
    }

    /// Throws away what the server sent unasked, and tells whether an error was among it.
    fn take_errors(&self) -> bool {
        let mut has_error = false;
        // SAFETY: the connection is open. An event starts with its type, which is 0 for an error, and is ours to free.
        unsafe {
            while let Some(event) = (self.xcb.xcb_poll_for_event)(self.connection()).cast::<u8>().as_mut() {
                has_error |= *event == 0;
                libc::free(ptr::from_mut(event).cast());
            }
            has_error || (self.xcb.xcb_connection_has_error)(self.connection()) != 0
        }
    }
}

impl Drop for SideConnection {
    fn drop(&mut self) {
        // SAFETY: nothing else holds the connection.
        unsafe { (self.xcb.xcb_disconnect)(self.connection()) }
    }
}

fn is_unix_socket(socket: c_int) -> bool {
    let mut domain: c_int = 0;
    let mut size = size_of_val(&domain) as libc::socklen_t;
    // SAFETY: `domain` has room for `size` bytes.
    let status =
        unsafe { libc::getsockopt(socket, libc::SOL_SOCKET, libc::SO_DOMAIN, (&raw mut domain).cast(), &mut size) };
    status == 0 && domain == libc::AF_UNIX
}

#[derive(Clone, Copy)]
struct Fence {
    cookie: Cookie,
    deadline: Instant,
}

/// Memory that we and the server both map.
struct Segment {
    side: Arc<SideConnection>,
    id: u32,
    address: usize,
    length: usize,
    /// Set while the server may still be reading.
    fence: Option<Fence>,
}

impl Segment {
    fn new(side: &Arc<SideConnection>, length: usize) -> Option<Self> {
        // SAFETY: the descriptor is new, the mapping is of its whole length, and XCB takes the descriptor over.
        let mut segment = unsafe {
            // By number, because glibc has had a wrapper only since 2.27.
            let fd = libc::syscall(libc::SYS_memfd_create, c"ferrogl".as_ptr(), libc::MFD_CLOEXEC) as c_int;
            let file = (fd >= 0).then(|| File::from_raw_fd(fd))?;
            file.set_len(length as u64).ok()?;
            let address = libc::mmap(
                null_mut(),
                length,
                libc::PROT_READ | libc::PROT_WRITE,
                libc::MAP_SHARED,
                file.as_raw_fd(),
                0,
            );
            if address == libc::MAP_FAILED {
                return None;
            }
            let id = (side.xcb.xcb_generate_id)(side.connection());
            (side.shm.xcb_shm_attach_fd)(side.connection(), id, file.into_raw_fd(), 1);
            Segment { side: side.clone(), id, address: address as usize, length, fence: Some(side.fence()) }
        };
        (segment.wait() && !side.take_errors()).then_some(segment)
    }

    /// Whether the server is done with it.
    fn wait(&mut self) -> bool {
        self.fence.take_if(|fence| self.side.wait(*fence));
        self.fence.is_none()
    }
}

impl Drop for Segment {
    fn drop(&mut self) {
        let (side, to) = (&self.side, self.side.connection());
        // SAFETY: the connection is open, and the mapping is ours. The server keeps its own until it detaches.
        unsafe {
            if let Some(fence) = self.fence {
                (side.xcb.xcb_discard_reply)(to, fence.cookie);
            }
            (side.shm.xcb_shm_detach)(to, self.id);
            (side.xcb.xcb_flush)(to);
            libc::munmap(self.address as *mut _, self.length);
        }
    }
}

/// The segments of one window. A second one comes into being when a swap finds the first still being filled.
pub struct SharedImages {
    side: Arc<SideConnection>,
    window: u32,
    graphics: u32,
    depth: u8,
    /// `None` once the server has refused a segment.
    sent: Mutex<Option<Vec<Segment>>>,
}

impl SharedImages {
    pub fn new(side: Arc<SideConnection>, window: u32, depth: u8) -> Option<Arc<Self>> {
        let (xcb, to) = (side.xcb, side.connection());
        // SAFETY: the connection is open, and a mask of zero takes no values.
        let graphics = unsafe {
            let graphics = Some((xcb.xcb_generate_id)(to)).filter(|&id| id != u32::MAX)?;
            (xcb.xcb_discard_reply)(to, (xcb.xcb_create_gc_checked)(to, graphics, window, 0, ptr::null()));
            graphics
        };
        Some(Arc::new(Self { side, window, graphics, depth, sent: Mutex::new(Some(Vec::new())) }))
    }

    /// Starts the front buffer on its way. `false` means that it has to go another way.
    pub fn present(
        self: &Arc<Self>,
        drawable: &Drawable,
        gl: Option<&mut Gl>,
        layout: MemoryLayout,
        size: [u32; 2],
    ) -> Result<bool, Failure> {
        let Some(segment) = self.idle_segment(layout.stride * size[1] as usize) else { return Ok(false) };
        drawable.present(gl, Side::Front, layout, Box::new(Frame { images: self.clone(), segment, size }))?;
        Ok(true)
    }

    fn idle_segment(&self, length: usize) -> Option<Segment> {
        let oldest = {
            let mut sent = lock(&self.sent);
            let sent = sent.as_mut()?;
            sent.retain(|segment| segment.length == length);
            (!sent.is_empty()).then(|| sent.remove(0))
        };
        // These come of a window that was destroyed, which the next query of its size reports.
        self.side.take_errors();
        let Some(mut segment) = oldest else {
            return Segment::new(&self.side, length).or_else(|| lock(&self.sent).take().and(None));
        };
        if segment.wait() {
            return Some(segment);
        }
        lock(&self.sent).as_mut()?.insert(0, segment);
        None
    }

    /// Waits until the server has drawn every picture that was handed to it.
    pub fn wait(&self) {
        lock(&self.sent).iter_mut().flatten().for_each(|segment| _ = segment.wait());
    }
}

impl Drop for SharedImages {
    fn drop(&mut self) {
        let (xcb, to) = (self.side.xcb, self.side.connection());
        // SAFETY: the connection is open.
        unsafe { (xcb.xcb_discard_reply)(to, (xcb.xcb_free_gc_checked)(to, self.graphics)) }
    }
}

struct Frame {
    images: Arc<SharedImages>,
    segment: Segment,
    size: [u32; 2],
}

impl Presenter for Frame {
    fn pixels(&mut self) -> &mut [u8] {
        // SAFETY: the mapping lives as long as the segment, and the server only reads it.
        unsafe { std::slice::from_raw_parts_mut(self.segment.address as *mut u8, self.segment.length) }
    }

    fn present(self: Box<Self>) {
        let Self { images, mut segment, size } = *self;
        let [w, h] = size.map(|side| side as u16);
        let SharedImages { side, window, graphics, depth, .. } = &*images;
        // SAFETY: the connection is open, and the call takes no pointer.
        unsafe {
            (side.shm.xcb_shm_put_image)(
                side.connection(),
                *window,
                *graphics,
                w,
                h,
                0,
                0,
                w,
                h,
                0,
                0,
                *depth,
                Z_PIXMAP,
                0,
                segment.id,
                0,
            )
        };
        segment.fence = Some(side.fence());
        if let Some(sent) = lock(&images.sent).as_mut() {
            sent.push(segment);
        }
    }
}
