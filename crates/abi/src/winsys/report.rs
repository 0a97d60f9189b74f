//! What the library tells the outside: that it is in use, that it falls short, and its frames.
//! `run/listener.rs` of the command is the other end of the socket, and describes the protocol.

use std::env;
use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU8, Ordering::Relaxed};

use ferrogl::Drawable;

use super::{Gl, handles, statistics};

static SENDS_FRAMES: AtomicBool = AtomicBool::new(false);
/// The last [`Refusal`], or 0 if the program has gone on since.
static STUCK_ON: AtomicU8 = AtomicU8::new(0);

/// What a program can ask for and not get.
#[derive(Clone, Copy)]
pub enum Refusal {
    Display = 1,
    Config,
    Context,
    Shader,
}

pub(super) fn say(text: impl std::fmt::Display) {
    drop(writeln!(io::stderr(), "ferrogl: {text}"));
}

/// Called when a context is made. Merely being loaded does not count: many programs link OpenGL and never draw.
pub fn note_use() {
    static NOTED: AtomicBool = AtomicBool::new(false);
    note_progress();
    if NOTED.swap(true, Relaxed) {
        return;
    }
    tell_command(b"U");
    SENDS_FRAMES.store(env::var_os(FRAMES).is_some(), Relaxed);
    crate::thread::lifetime::stay_loaded();
    match ferrogl::internal::switch_from_env("FERROGL_STATS") {
        Ok(false) => {}
        Ok(true) => statistics::start(),
        Err(error) => say(error),
    }
}

/// The program made a context or a picture, so it has got over any refusal.
fn note_progress() {
    if STUCK_ON.load(Relaxed) != 0 {
        STUCK_ON.store(0, Relaxed);
        tell_command(b"G");
    }
}

/// The program got something of this kind, so it has got over a refusal of another one.
pub fn note_granted(kind: Refusal) {
    if STUCK_ON.load(Relaxed) == kind as u8 {
        note_progress();
    }
}

/// Called when a program asks for what we lack, with a sentence that says what and how to go on. Most programs then
/// fall back, so it is told only at the end: by the command, or without that by us, if the program ends by `exit`.
pub fn note_refusal(kind: Refusal, cause: &str) {
    struct Untold(String);

    extern "C" fn tell_at_exit() {
        if let Some(cause) = handles::remove::<Untold>(0).filter(|_| STUCK_ON.load(Relaxed) != 0) {
            say(format_args!("the program may have failed because {}", cause.0));
        }
    }

    STUCK_ON.store(kind as u8, Relaxed);
    if !tell_command(format!("R{cause}").as_bytes()) {
        if handles::remove::<Untold>(0).is_none() {
            // SAFETY: the C library runs the function before it unloads us, if it ever does.
            unsafe { libc::atexit(tell_at_exit) };
        }
        handles::get_or_insert(0, Arc::new(Untold(cause.into())));
    }
}

/// A shader does not compile, or a program does not link. The first failure is told, since it causes the next ones.
pub fn note_bad_shader(step: &str, log: &str) {
    const MOST_CHARACTERS: usize = 200;
    if STUCK_ON.load(Relaxed) != Refusal::Shader as u8 {
        let error = log.lines().find(|line| line.contains("error")).unwrap_or_default();
        let error: String = error.chars().filter(|character| !character.is_control()).take(MOST_CHARACTERS).collect();
        let advice = "`--debug` (FERROGL_DEBUG=1) shows the whole log, and `--gl 1.5` hides shaders from it";
        note_refusal(Refusal::Shader, &format!("one of its shaders does not {step} ({error}). {advice}"));
    }
}

/// In the child of a `fork`, which must not repeat what its parent tells.
#[cfg(unix)]
pub fn forget_parent() {
    STUCK_ON.store(0, Relaxed);
    statistics::restart();
}

/// The variables that name the command's socket.
#[cfg(target_os = "linux")]
const USE: &str = "FERROGL_REPORT_USE";
const FRAMES: &str = "FERROGL_REPORT_FRAMES";

/// Whether there is a command to hear it.
fn tell_command(message: &[u8]) -> bool {
    #[cfg(target_os = "linux")]
    return socket::connect(USE).and_then(|stream| socket::send(&stream, message)).is_some();
    #[cfg(not(target_os = "linux"))]
    return message.is_empty();
}

/// Said once, even without `FERROGL_DEBUG`: a program that ignores the version ignores the error too, and stays black.
pub fn note_unsupported(command: &str) {
    static NOTED: AtomicBool = AtomicBool::new(false);
    if !NOTED.swap(true, Relaxed) {
        say(format_args!(
            "the program calls {command}, which ferrogl lacks, so its picture may be wrong or black. FERROGL_DEBUG=1 \
             names each such call"
        ));
    }
}

/// Programs that draw in a framebuffer object present nothing, and read their frames instead.
pub fn note_read() {
    note_progress();
    statistics::count_read();
}

pub fn note_frame(drawable: &Drawable, gl: Option<&mut Gl>) {
    note_progress();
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
    use std::os::linux::net::SocketAddrExt;
    use std::os::unix::net::{SocketAddr, UnixStream};

    use ferrogl::{ColorFormat, MemoryLayout, PixelFormat, PixelType, Side};
    use rustix::net::sockopt::socket_peercred;

    use super::*;
    use crate::winsys::zeroed_bytes;

    /// Once the command has ended, anyone on the machine can take its socket's name, so the user is checked.
    pub fn connect(variable: &str) -> Option<UnixStream> {
        let stream = UnixStream::connect_addr(&SocketAddr::from_abstract_name(env::var(variable).ok()?).ok()?).ok()?;
        (socket_peercred(&stream).ok()?.uid == rustix::process::geteuid()).then_some(stream)
    }

    /// The standard library's write to a socket raises no SIGPIPE.
    pub fn send(mut stream: &UnixStream, bytes: &[u8]) -> Option<()> {
        stream.write_all(bytes).ok()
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
        let mut stream = connect(FRAMES)?;
        [b"F", bytemuck::bytes_of(&size), &pixels].into_iter().try_for_each(|part| send(&stream, part))?;
        stream.read_to_end(&mut Vec::new()).ok().map(drop)
    }
}
