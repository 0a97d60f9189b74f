//! Runs the command, C programs and X servers.

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};
use std::sync::Mutex;

pub const FERROGL: &str = env!("CARGO_BIN_EXE_ferrogl");
pub const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");

/// A command that sees none of the user's settings, and leaves the user's cache alone.
pub fn isolated(program: &str) -> Command {
    let mut command = Command::new(program);
    for name in ["THREADS", "SIMD", "GL", "JIT", "DEBUG", "STATS"] {
        command.env_remove(format!("FERROGL_{name}"));
    }
    for name in ["DISPLAY", "WAYLAND_DISPLAY", "EGL_PLATFORM", "LD_LIBRARY_PATH"] {
        command.env_remove(name);
    }
    command.env("XDG_CACHE_HOME", SCRATCH).stdin(Stdio::null());
    command
}

pub fn ferrogl(arguments: &[&str]) -> Command {
    let mut command = isolated(FERROGL);
    command.args(arguments);
    command
}

/// `ferrogl run OPTIONS --`, under a cap on time and memory.
pub fn capped_run(options: &[&str]) -> Command {
    let mut command = isolated("timeout");
    command.args(["--kill-after=5", "300", "prlimit", "--data=4000000000", FERROGL, "run"]).args(options).arg("--");
    command
}

pub fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

#[track_caller]
pub fn succeed(command: &mut Command) -> Output {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(
        output.status.success(),
        "{command:?}: {}\n{}{}",
        output.status,
        text(&output.stdout),
        text(&output.stderr)
    );
    output
}

pub fn source(file: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs").join(file)
}

/// Compiles `programs/NAME.c` against the system's libraries, as a program that knows nothing of ferrogl is.
pub fn compiled(name: &str, flags: &str) -> PathBuf {
    static BUILT: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    let program = Path::new(SCRATCH).join(format!("{name}{}", flags.replace([' ', '/'], "")));
    let mut built = BUILT.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
    if !built.contains(&program) {
        let mut cc = Command::new("cc");
        cc.args(["-O1", "-Wall", "-Werror", "-pthread", "-o"]).arg(&program).arg(source(&format!("{name}.c")));
        succeed(cc.args(flags.split(' ')));
        built.insert(program.clone());
    }
    program
}

pub struct Xvfb {
    process: Child,
    pub display: String,
}

impl Xvfb {
    pub fn start(depth: u32, options: &[&str]) -> Self {
        let mut command = Command::new("Xvfb");
        command
            .args(["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", &format!("2400x1800x{depth}"), "-noreset"])
            .args(options);
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb is installed");
        let number = BufReader::new(process.stdout.take().unwrap()).lines().next().expect("Xvfb starts").unwrap();
        Self { process, display: format!(":{number}") }
    }
}

impl Drop for Xvfb {
    fn drop(&mut self) {
        signal(&self.process, libc::SIGTERM);
        drop(self.process.wait());
    }
}

pub fn signal(process: &Child, signal: i32) {
    // SAFETY: the call takes no pointer, and the process is our child.
    unsafe { libc::kill(process.id() as i32, signal) };
}
