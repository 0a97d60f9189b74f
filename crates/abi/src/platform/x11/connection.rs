//! Requests and replies on an XCB connection, in the types of `x11rb-protocol`. Any thread may use one.
//!
//! All requests are checked, since an error that reached Xlib's default handler would end the program.

use std::borrow::Cow;
use std::ffi::{CStr, c_int, c_void};
use std::os::fd::{BorrowedFd, IntoRawFd};
use std::ptr::null_mut;
use std::sync::atomic::{AtomicBool, AtomicPtr, AtomicU64, Ordering::SeqCst};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::net::SocketAddrAny;
use x11rb_protocol::protocol::xproto::GetInputFocusRequest;
use x11rb_protocol::x11_utils::{ReplyRequest, TryParse, VoidRequest};
use x11rb_protocol::{BufWithFds, SequenceNumber};

use super::ffi::{REQUEST_CHECKED, RequestInfo, Xcb, XcbConnection};

/// What the requests of the core protocol take in place of an extension's opcode.
pub const CORE: u8 = 0;
/// Another thread may read our reply off the socket, so a wait looks again this often.
const POLL_PERIOD: Timespec = Timespec { tv_sec: 0, tv_nsec: 2_000_000 };

pub struct Connection {
    xcb: &'static Xcb,
    /// Null once it is closed.
    raw: AtomicPtr<c_void>,
    is_ours: bool,
    last_sent: AtomicU64,
    others_sent: AtomicBool,
}

/// A place in a connection's requests, which [`Connection::reaches`] waits for.
#[derive(Clone, Copy)]
pub struct Fence(SequenceNumber);

impl Connection {
    /// # Safety
    /// `raw` must stay open until [`Self::forget`] is called.
    pub unsafe fn borrow(xcb: &'static Xcb, raw: XcbConnection) -> Self {
        Self { xcb, raw: raw.into(), is_ours: false, last_sent: 0.into(), others_sent: false.into() }
    }

    /// Blocks while a client has grabbed the server.
    pub fn open(xcb: &'static Xcb, name: &CStr) -> Option<Self> {
        // SAFETY: `xcb_connect` always returns a connection, on which calls fail cleanly if it is broken. Only our drop
        // closes it.
        let mut connection = unsafe { Self::borrow(xcb, (xcb.xcb_connect)(name.as_ptr(), null_mut())) };
        connection.is_ours = true;
        (!connection.is_broken()).then_some(connection)
    }

    /// Its owner is about to close it.
    pub fn forget(&self) {
        self.raw.store(null_mut(), SeqCst);
    }

    fn raw(&self) -> Option<XcbConnection> {
        Some(self.raw.load(SeqCst)).filter(|raw| !raw.is_null())
    }

    pub fn is_open(&self) -> bool {
        self.raw().is_some()
    }

    pub fn is_broken(&self) -> bool {
        // SAFETY: the connection is open.
        self.raw().is_some_and(|raw| unsafe { (self.xcb.xcb_connection_has_error)(raw) } != 0)
    }

    fn socket(&self) -> Option<BorrowedFd<'_>> {
        // SAFETY: the connection is open, and keeps its socket until it is closed.
        unsafe {
            let socket = (self.xcb.xcb_get_file_descriptor)(self.raw()?);
            (socket >= 0).then(|| BorrowedFd::borrow_raw(socket))
        }
    }

    /// The far end of the socket, which does not depend on how the server's name was spelled.
    pub fn server_address(&self) -> Option<SocketAddrAny> {
        rustix::net::getpeername(self.socket()?).ok()?
    }

    /// An id that no other resource has.
    pub fn new_id(&self) -> Option<u32> {
        // SAFETY: the connection is open.
        Some(unsafe { (self.xcb.xcb_generate_id)(self.raw()?) }).filter(|&id| id != u32::MAX)
    }

    pub fn most_request_bytes(&self) -> usize {
        // SAFETY: the connection is open.
        self.raw().map_or(0, |raw| unsafe { (self.xcb.xcb_get_maximum_request_length)(raw) } as usize * 4)
    }

    /// Whether anyone else has sent a request between two of ours, since this was last asked.
    pub fn take_others_sent(&self) -> bool {
        self.others_sent.swap(false, SeqCst)
    }

    fn send(&self, (parts, files): BufWithFds<&[Cow<[u8]>]>, has_reply: bool) -> Option<SequenceNumber> {
        /// XCB uses this many entries before the ones that it is given.
        const SPARE: usize = 2;
        let raw = self.raw()?;
        // XCB writes the length into the first part.
        let mut head = parts.first()?.to_vec();
        let info = RequestInfo { parts: parts.len(), extension: 0, opcode: head[0], is_void: !has_reply };
        let mut vector = vec![libc::iovec { iov_base: head.as_mut_ptr().cast(), iov_len: head.len() }; SPARE + 1];
        let rest = parts[1..].iter().map(|part| libc::iovec { iov_base: part.as_ptr() as _, iov_len: part.len() });
        vector.extend(rest);
        let mut files: Vec<c_int> = files.into_iter().map(IntoRawFd::into_raw_fd).collect();
        // SAFETY: the connection is open. XCB is done with the parts when it returns, and takes over the files.
        let sequence = unsafe {
            let (parts, count) = (vector.as_mut_ptr().add(SPARE), files.len() as u32);
            (self.xcb.xcb_send_request_with_fds64)(raw, REQUEST_CHECKED, parts, &info, count, files.as_mut_ptr())
        };
        self.others_sent.fetch_or(self.last_sent.swap(sequence, SeqCst) + 1 != sequence, SeqCst);
        (sequence != 0).then_some(sequence)
    }

    fn send_whole(&self, (bytes, files): BufWithFds<Vec<u8>>, has_reply: bool) -> Option<SequenceNumber> {
        self.send((&[bytes.into()], files), has_reply)
    }

    /// Sends a request, and waits for its reply. `None` is an error.
    pub fn ask<R: ReplyRequest>(&self, opcode: u8, request: R) -> Option<R::Reply> {
        const FIXED_BYTES: usize = 32;
        let (sequence, mut error) = (self.send_whole(request.serialize(opcode), true)?, null_mut());
        // SAFETY: the connection is open. A reply has its fixed bytes, and as many more words as its second word says.
        // It and the error are ours to free.
        unsafe {
            let reply = (self.xcb.xcb_wait_for_reply64)(self.raw()?, sequence, &mut error);
            libc::free(error);
            if reply.is_null() {
                return None;
            }
            let length = FIXED_BYTES + reply.cast::<u32>().add(1).read() as usize * 4;
            let parsed = R::Reply::try_parse(std::slice::from_raw_parts(reply.cast(), length)).map(|(reply, _)| reply);
            libc::free(reply);
            parsed.ok()
        }
    }

    /// Sends a request that has no reply, and waits to hear whether it succeeded.
    pub fn confirm(&self, opcode: u8, request: impl VoidRequest) -> bool {
        let Some((sequence, raw)) = self.send_whole(request.serialize(opcode), false).zip(self.raw()) else {
            return false;
        };
        // Left to itself XCB would send this too, and it would count as someone else's.
        self.ask(CORE, GetInputFocusRequest);
        // SAFETY: the connection is open, and the request is its own. The error is ours to free.
        unsafe {
            let error = (self.xcb.xcb_request_check)(raw, sequence as u32);
            libc::free(error);
            error.is_null() && !self.is_broken()
        }
    }

    /// Queues a request that has no reply, and ignores any error.
    pub fn tell(&self, opcode: u8, request: impl VoidRequest) {
        self.ignore(self.send_whole(request.serialize(opcode), false));
    }

    /// The same for a request that is too large to copy.
    pub fn tell_in_parts(&self, parts: &[Cow<[u8]>]) {
        self.ignore(self.send((parts, Vec::new()), false));
    }

    fn ignore(&self, sequence: Option<SequenceNumber>) {
        if let Some((sequence, raw)) = sequence.zip(self.raw()) {
            // SAFETY: the connection is open, and the request is its own.
            unsafe { (self.xcb.xcb_discard_reply64)(raw, sequence) }
        }
    }

    pub fn flush(&self) {
        if let Some(raw) = self.raw() {
            // SAFETY: the connection is open.
            unsafe { (self.xcb.xcb_flush)(raw) };
        }
    }

    /// Sends all requests so far, and returns the means to wait for them.
    pub fn fence(&self) -> Option<Fence> {
        let (parts, files) = GetInputFocusRequest.serialize();
        let sequence = self.send((&parts, files), true)?;
        self.flush();
        Some(Fence(sequence))
    }

    /// Whether the server gets to the fence in time, or is gone. A fence serves one wait.
    pub fn reaches(&self, Fence(sequence): Fence, patience: Duration) -> bool {
        let Some((raw, socket)) = self.raw().zip(self.socket()) else { return true };
        let (mut reply, mut error, start) = (null_mut(), null_mut(), Instant::now());
        // SAFETY: the connection is open, and the request is its own.
        while unsafe { (self.xcb.xcb_poll_for_reply64)(raw, sequence, &mut reply, &mut error) } == 0 {
            if start.elapsed() > patience {
                self.ignore(Some(sequence));
                return false;
            }
            _ = poll(&mut [PollFd::new(&socket, PollFlags::IN)], Some(&POLL_PERIOD));
        }
        // SAFETY: each is null, or was handed over for us to free.
        unsafe {
            libc::free(reply);
            libc::free(error);
        }
        true
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        if let Some(raw) = self.raw().filter(|_| self.is_ours) {
            // SAFETY: we opened it, and nothing else holds it.
            unsafe { (self.xcb.xcb_disconnect)(raw) }
        }
    }
}
