//! Tells a signal that was sent to us from one that was sent to our whole process group or job.
//!
//! The program gets the second kind directly, and a second SIGINT would cut its clean-up short. Nothing in a signal says
//! whom it was meant for. So an idle process joins the group, blocks every signal, and is asked whether it has one too.

use std::io::{self, Read, Write};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitCode, Stdio};
use std::time::Duration;

use libc::c_int;

use super::signals;

/// What it is called in a list of processes. With our own name, `pkill ferrogl` would look like a signal to all.
pub const NAME: &str = "signal-witness";
/// Slurm and systemd signal the processes of a job one after another.
const SPREAD: Duration = Duration::from_millis(50);
const PATIENCE: Duration = Duration::from_secs(2);

pub struct Witness {
    process: Child,
    line: UnixStream,
}

impl Witness {
    /// It inherits our blocked signals.
    pub fn start() -> io::Result<Self> {
        let (line, theirs) = UnixStream::pair()?;
        line.set_read_timeout(Some(PATIENCE))?;
        let mut command = Command::new("/proc/self/exe");
        command.arg0(NAME).stdin(OwnedFd::from(theirs.try_clone()?)).stdout(OwnedFd::from(theirs));
        Ok(Self { process: command.stderr(Stdio::null()).spawn()?, line })
    }

    /// Whether it has had this signal since it was last asked.
    pub fn has_had(&mut self, signal: c_int) -> io::Result<bool> {
        let mut answer = [0];
        self.line.write_all(&[signal as u8])?;
        self.line.read_exact(&mut answer).map(|()| answer != [0])
    }
}

impl Drop for Witness {
    fn drop(&mut self) {
        drop(self.process.kill().and_then(|()| self.process.wait()));
    }
}

/// The life of the witness.
pub fn serve() -> ExitCode {
    let (mut signal, mut answers) = ([0], io::stdout());
    while io::stdin().read_exact(&mut signal).is_ok() {
        let has_had = signals::take(signal[0].into(), SPREAD);
        drop(answers.write_all(&[has_had.into()]).and_then(|()| answers.flush()));
    }
    ExitCode::SUCCESS
}
