//! What the library tells the outside: that it is in use, that it falls short, and its frames.
//! `run/listener.rs` of the command is the other end of the socket, and describes the protocol.

use std::env;
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use ferrogl::Drawable;

use super::{Gl, statistics};

static SENDS_FRAMES: AtomicBool = AtomicBool::new(false);

/// Called when a context is made. Merely being loaded does not count: many programs link OpenGL and never draw.
pub fn note_use() {
    static NOTED: AtomicBool = AtomicBool::new(false);
    if NOTED.swap(true, Relaxed) {
        return;
    }
    #[cfg(target_os = "linux")]
    {
        drop(socket::connect(socket::USE));
        SENDS_FRAMES.store(env::var_os(socket::FRAMES).is_some(), Relaxed);
    }
    #[cfg(windows)]
    crate::platform::wgl::process::stay_loaded();
    match ferrogl::switch_from_env("FERROGL_STATS") {
        Ok(false) => {}
        Ok(true) => statistics::start(),
        Err(error) => drop(writeln!(io::stderr(), "ferrogl: {error}")),
    }
}

/// Called when a program asks for an API that we lack. Most then fall back, so only the command tells of it, at the end.
pub fn note_refusal(api: &str) {
    #[cfg(target_os = "linux")]
    drop(socket::connect(socket::USE).map(|mut stream| stream.write_all(format!("R{api}").as_bytes())));
    #[cfg(not(target_os = "linux"))]
    let _ = api;
}

/// Said once, even without `FERROGL_DEBUG`: a program that ignores the version ignores the error too, and stays black.
pub fn note_unsupported(command: &str) {
    static NOTED: AtomicBool = AtomicBool::new(false);
    if !NOTED.swap(true, Relaxed) {
        drop(writeln!(
            io::stderr(),
            "ferrogl: the program calls {command}, which ferrogl's OpenGL 1.5 lacks, so its picture may be wrong or \
             black. FERROGL_DEBUG=1 names each such call"
        ));
    }
}

pub fn note_frame(drawable: &Drawable, gl: Option<&mut Gl>) {
    statistics::count_frame();
    #[cfg(target_os = "linux")]
    if SENDS_FRAMES.load(Relaxed) {
        socket::send_frame(drawable, gl);
    }
    #[cfg(not(target_os = "linux"))]
    let _ = (drawable, gl);
}

#[cfg(target_os = "linux")]
mod socket {
    use std::io::Read;
    use std::os::fd::AsRawFd;
    use std::os::linux::net::SocketAddrExt;
    use std::os::unix::net::{SocketAddr, UnixStream};

    use ferrogl::{ColorFormat, MemoryLayout, PixelFormat, PixelType, Side};

    use super::*;
    use crate::winsys::zeroed_bytes;

    pub const USE: &str = "FERROGL_REPORT_USE";
    pub const FRAMES: &str = "FERROGL_REPORT_FRAMES";

    pub fn connect(variable: &str) -> Option<UnixStream> {
        UnixStream::connect_addr(&SocketAddr::from_abstract_name(env::var(variable).ok()?).ok()?).ok()
    }

    /// Once the command has ended, anyone on the machine can take its socket's name.
    fn is_own_user(stream: &UnixStream) -> bool {
        let mut peer = libc::ucred { pid: 0, uid: 0, gid: 0 };
        let mut size = size_of_val(&peer) as libc::socklen_t;
        // SAFETY: `peer` has room for `size` bytes.
        unsafe {
            libc::getsockopt(stream.as_raw_fd(), libc::SOL_SOCKET, libc::SO_PEERCRED, (&raw mut peer).cast(), &mut size)
                == 0
                && peer.uid == libc::geteuid()
        }
    }

    pub fn send_frame(drawable: &Drawable, gl: Option<&mut Gl>) -> Option<()> {
        let size = drawable.size();
        let stride = size[0] as usize * 3;
        let mut pixels = zeroed_bytes(stride * size[1] as usize).ok()?;
        let rgb = MemoryLayout { format: PixelFormat::Rgb, kind: PixelType::UnsignedByte, stride, top_down: true };
        if drawable.config().color == ColorFormat::Index8 {
            // The colour map is not ours to see, so indices are saved as grey levels.
            let indices = MemoryLayout { format: PixelFormat::ColorIndex, stride: stride / 3, ..rgb };
            drawable.store(gl, Side::Front, indices, &mut pixels).ok()?;
            (0..pixels.len()).rev().for_each(|byte| pixels[byte] = pixels[byte / 3]);
        } else {
            drawable.store(gl, Side::Front, rgb, &mut pixels).ok()?;
        }
        let mut stream = connect(FRAMES).filter(is_own_user)?;
        [b"F", bytemuck::bytes_of(&size), &pixels].into_iter().try_for_each(|part| stream.write_all(part)).ok()?;
        stream.read_to_end(&mut Vec::new()).ok().map(drop)
    }
}
