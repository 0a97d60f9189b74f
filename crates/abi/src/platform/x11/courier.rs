//! Lets a swap return before its frame is drawn, and still keeps the program's X requests behind that frame.
//!
//! The thread that finishes the frame sends it, on a second connection: the program's Xlib may not be safe for threads.
//! Before Xlib sends anything, it calls [`Courier::before_xlib_sends`], which waits until the frame has arrived.
//!
//! That gains nothing for a program that talks to the server in every frame, and is not enough for one that talks
//! through XCB. Nor does the second connection move while the program has grabbed the server. In all these cases the
//! courier declines, and the swap itself finishes the frame and sends it on the program's connection.

use std::ffi::CString;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use ferrogl_raster::Underway;

use super::connection::Connection;
use super::ffi::Xcb;
use super::imports::is_imported;
use crate::winsys::{Failure, lock};

/// A server that is silent for this long is taken to be grabbed. A mistake costs only the head start of one frame.
const SHORT_PATIENCE: Duration = Duration::from_millis(20);
/// The longest wait for a frame that was sent.
pub const PATIENCE: Duration = Duration::from_secs(2);

enum Link {
    Closed {
        server: CString,
    },
    /// Connecting cannot be given up, so a thread does it.
    Opening(Receiver<Connection>),
    Open(Arc<Connection>),
    Declined,
}

struct State {
    link: Link,
    /// The last frame, until it is known to have arrived.
    frame: Option<Underway>,
    xlib_sent: bool,
    /// Whether the link has answered since the program last sent anything, which may have been a grab.
    has_answered: bool,
}

pub struct Courier(Mutex<State>);

impl Courier {
    /// Without the name of a server, it declines every frame.
    pub fn new(server: Option<CString>) -> Self {
        let link = server.map_or(Link::Declined, |server| Link::Closed { server });
        // Xlib was in use before we could hear of it.
        Self(Mutex::new(State { link, frame: None, xlib_sent: true, has_answered: false }))
    }

    /// Has `start` begin a frame that will go out on the connection that it is given. Returns `None` if it declines.
    pub fn deliver(
        &self,
        programs: &Connection,
        start: impl FnOnce(Arc<Connection>) -> Result<Underway, Failure>,
    ) -> Option<Result<(), Failure>> {
        let mut state = lock(&self.0);
        let xlib_sent = std::mem::take(&mut state.xlib_sent);
        if programs.take_others_sent() {
            state.settle();
            state.has_answered = false;
            if !xlib_sent {
                state.link = Link::Declined;
            }
            return None;
        }
        let link = state.link.connection()?;
        state.has_answered = state.has_answered || link.reaches(link.fence()?, SHORT_PATIENCE);
        state.has_answered.then(|| {
            // Frames of different contexts must not overtake each other either.
            state.frame = None;
            start(link).map(|frame| state.frame = Some(frame))
        })
    }

    /// Waits until the server has drawn the last frame.
    pub fn settle(&self) {
        lock(&self.0).settle();
    }

    pub fn before_xlib_sends(&self) {
        let mut state = lock(&self.0);
        state.xlib_sent = true;
        state.settle();
    }
}

impl State {
    fn settle(&mut self) {
        if let (Some(frame), Link::Open(link)) = (self.frame.take(), &self.link) {
            drop(frame);
            self.has_answered &= link.fence().is_some_and(|fence| link.reaches(fence, PATIENCE));
        }
    }
}

impl Link {
    fn connection(&mut self) -> Option<Arc<Connection>> {
        let mut patience = Duration::ZERO;
        // A program that looks the function up by name is found out later, by its first request.
        if matches!(self, Self::Closed { .. }) && is_imported(c"XGetXCBConnection", "libX11-xcb.") {
            *self = Self::Declined;
        }
        if let Self::Closed { server } = self {
            let (server, (sender, receiver)) = (server.clone(), mpsc::channel());
            let open = move || sender.send(Connection::open(Xcb::get()?, &server)?).ok();
            // If no thread starts, the sender is dropped.
            _ = ferrogl_raster::with_signals_blocked(|| thread::Builder::new().stack_size(256 << 10).spawn(open));
            (*self, patience) = (Self::Opening(receiver), SHORT_PATIENCE);
        }
        if let Self::Opening(receiver) = self {
            match receiver.recv_timeout(patience) {
                Ok(connection) => *self = Self::Open(Arc::new(connection)),
                Err(RecvTimeoutError::Disconnected) => *self = Self::Declined,
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        match self {
            Self::Open(connection) if !connection.is_broken() => Some(connection.clone()),
            _ => None,
        }
    }
}
