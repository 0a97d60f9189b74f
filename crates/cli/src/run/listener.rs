//! Hears from the library inside the program, over an abstract Unix socket.
//!
//! Each connection is one report. The other end is `winsys/report.rs`.
//!
//! - `U`: the process has made its first context.
//! - `R` and a sentence: the program was refused something. It says what, and what to try.
//! - `G`: the process has gone on after a refusal.
//! - `F`, width and height as native `u32`, then RGB rows from the top: a frame. The library waits for us to close it.

use std::io::{self, Read};
use std::os::fd::AsRawFd;
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixListener, UnixStream};
use std::thread::{self, JoinHandle};
use std::time::{Duration, SystemTime};
use std::{process, ptr};

use rustix::net::{Shutdown, shutdown};

use super::frames::Frames;
use super::program::Stopper;
use crate::failure::Failure;
use crate::picture::Picture;
use crate::prefix::user;

/// A sender that stalls for this long in mid-frame loses the frame.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Heard {
    pub used: bool,
    /// The last refusal of each process, unless it went on after that. The latest comes last.
    pub refusals: Vec<Refusal>,
    pub frames: Option<Frames>,
}

pub struct Refusal {
    process: libc::pid_t,
    pub cause: String,
}

pub struct Listener {
    socket: UnixListener,
    name: String,
    heard: Heard,
}

impl Listener {
    pub fn open(frames: Option<Frames>) -> io::Result<Self> {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        let name = format!("ferrogl-{}-{:x}", process::id(), now.as_nanos());
        let socket = UnixListener::bind_addr(&SocketAddr::from_abstract_name(&name)?)?;
        Ok(Self { socket, name, heard: Heard { used: false, refusals: Vec::new(), frames } })
    }

    /// Tells the library where to report, and what.
    pub fn variables(&self) -> Vec<(&'static str, &str)> {
        let frames = self.heard.frames.as_ref().map(|_| ("FERROGL_REPORT_FRAMES", self.name.as_str()));
        frames.into_iter().chain([("FERROGL_REPORT_USE", self.name.as_str())]).collect()
    }

    pub fn serve(self, stopper: Stopper) -> io::Result<Listening> {
        let socket = self.socket.try_clone()?;
        Ok(Listening { socket, thread: thread::Builder::new().spawn(move || self.listen(stopper))? })
    }

    fn listen(mut self, stopper: Stopper) -> Result<Heard, Failure> {
        let mut outcome = Ok(());
        while let Ok((mut stream, _)) = self.socket.accept() {
            // Anyone on the machine can reach an abstract socket, so we read only from our own user.
            let Some(sender) = peer(&stream) else { continue };
            if sender.uid != user() {
                // The library of another user hangs up before it says anything, but it has come.
                self.heard.used = true;
                continue;
            }
            let Heard { used, refusals, frames } = &mut self.heard;
            let Ok(report) = read_report(&mut stream) else { continue };
            refusals.retain(|refusal| refusal.process != sender.pid);
            match report {
                // A launcher may have tried another process after one was refused.
                Report::Use => (*used, *refusals) = (true, Vec::new()),
                Report::Refusal(cause) => refusals.push(Refusal { process: sender.pid, cause }),
                Report::GoneOn => {}
                Report::Frame(frame) => {
                    let Some(frames) = frames.as_mut().filter(|frames| outcome.is_ok() && !frames.is_full()) else {
                        continue;
                    };
                    outcome = frames.take(&frame);
                    if outcome.is_err() || frames.is_full() {
                        stopper.stop(sender.pid);
                    }
                }
            }
        }
        outcome.map(|()| self.heard)
    }
}

pub struct Listening {
    socket: UnixListener,
    thread: JoinHandle<Result<Heard, Failure>>,
}

impl Listening {
    pub fn finish(self) -> Result<Heard, Failure> {
        // `accept` then hands over what is queued, and fails after that.
        _ = shutdown(&self.socket, Shutdown::Read);
        self.thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

enum Report {
    Use,
    Refusal(String),
    GoneOn,
    Frame(Picture),
}

fn read_report(stream: &mut UnixStream) -> io::Result<Report> {
    stream.set_read_timeout(Some(PATIENCE))?;
    let mut kind = [0];
    stream.read_exact(&mut kind)?;
    match &kind {
        b"U" => Ok(Report::Use),
        b"G" => Ok(Report::GoneOn),
        b"R" => io::read_to_string(stream).map(Report::Refusal),
        b"F" => read_frame(stream),
        _ => Err(io::ErrorKind::InvalidData.into()),
    }
}

fn read_frame(stream: &mut UnixStream) -> io::Result<Report> {
    let mut size = [[0; 4]; 2];
    stream.read_exact(size.as_flattened_mut())?;
    let [width, height] = size.map(u32::from_ne_bytes);
    let length = (u64::from(width) * u64::from(height)).saturating_mul(3);
    let mut pixels = Vec::new();
    if stream.take(length).read_to_end(&mut pixels)? as u64 != length || length == 0 {
        return Err(io::ErrorKind::UnexpectedEof.into());
    }
    Ok(Report::Frame(Picture { width, height, pixels }))
}

/// The id is 0 for a process in another PID namespace.
fn peer(stream: &UnixStream) -> Option<libc::ucred> {
    let mut peer = libc::ucred { pid: 0, uid: 0, gid: 0 };
    let mut size = size_of_val(&peer) as libc::socklen_t;
    let place = ptr::from_mut(&mut peer).cast();
    // SAFETY: `place` has room for `size` bytes.
    let status = unsafe { libc::getsockopt(stream.as_raw_fd(), libc::SOL_SOCKET, libc::SO_PEERCRED, place, &mut size) };
    (status == 0).then_some(peer)
}
