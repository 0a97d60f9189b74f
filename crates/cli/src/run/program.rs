//! The child process: passes signals down to it, and its exit status up.

use std::io::{self, ErrorKind};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitCode, ExitStatus};
use std::time::Duration;
use std::{process, thread};

use libc::pid_t;

use super::signals::{self, Arrival, send};
use super::witness::Witness;
use crate::failure::Failure;

/// How long a program has to end after SIGTERM.
const GRACE: Duration = Duration::from_secs(2);

pub struct Program {
    id: pid_t,
    witness: Option<Witness>,
}

impl Program {
    /// Must be called before any thread starts, so that all of them inherit the blocked signals.
    pub fn start(mut command: Command) -> Result<Self, Failure> {
        let original_mask = signals::set_mask(&signals::all());
        // SAFETY: no handler is installed. If SIGCHLD stayed ignored, the child's status would be thrown away.
        let original_child_action = unsafe { libc::signal(libc::SIGCHLD, libc::SIG_DFL) };
        let restore = move || {
            // SAFETY: plain system calls. SIGKILL cannot be forwarded, so the kernel is asked to pass it on.
            unsafe {
                libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL);
                libc::signal(libc::SIGCHLD, original_child_action);
            }
            signals::set_mask(&original_mask);
            Ok(())
        };
        // SAFETY: `restore` makes only calls that are safe between fork and exec.
        match unsafe { command.pre_exec(restore) }.spawn() {
            Ok(child) => Ok(Self { id: child.id() as pid_t, witness: Witness::start().ok() }),
            Err(error) => {
                let name = command.get_program().display();
                // The statuses are the shell's.
                Err(match error.kind() {
                    ErrorKind::NotFound => Failure::new(format_args!("cannot run {name}: not found")).with_status(127),
                    _ => Failure::new(format_args!("cannot run {name}: {error}")).with_status(126),
                })
            }
        }
    }

    pub fn stopper(&self) -> Stopper {
        Stopper { program: self.id }
    }

    pub fn wait(mut self) -> io::Result<ExitStatus> {
        loop {
            let arrival = signals::next();
            if arrival.signal == libc::SIGCHLD {
                if let Some(status) = self.poll()? {
                    return Ok(status);
                }
            } else if self.needs_passing(&arrival) {
                send(self.id, arrival.signal);
            }
        }
    }

    fn needs_passing(&mut self, &Arrival { signal, sender }: &Arrival) -> bool {
        let answer = self.witness.as_mut().and_then(|witness| witness.has_had(signal).ok());
        self.witness.take_if(|_| answer.is_none());
        if answer == Some(true) {
            // `timeout` signals us and then the group, which is meant as one signal.
            signals::take(signal, Duration::ZERO);
        }
        // A terminal signals its whole process group, except for a hang-up.
        let went_to_group = answer.unwrap_or(sender.is_none() && signal != libc::SIGHUP);
        // SAFETY: the calls take no pointer.
        let is_in_group = unsafe { libc::getpgid(self.id) == libc::getpgrp() };
        !(went_to_group && is_in_group)
            && sender.is_none_or(|sender| ![self.id, process::id() as pid_t].contains(&sender))
    }

    fn poll(&self) -> io::Result<Option<ExitStatus>> {
        let mut raw = 0;
        // SAFETY: `raw` outlives the call.
        match unsafe { libc::waitpid(self.id, &mut raw, libc::WNOHANG | libc::WUNTRACED) } {
            -1 => return Err(io::Error::last_os_error()),
            0 => return Ok(None),
            _ => {}
        }
        let status = ExitStatus::from_raw(raw);
        match status.stopped_signal() {
            None => return Ok(Some(status)),
            Some(libc::SIGSTOP) => {}
            // The shell watches us, so job control needs us to stop too.
            Some(_) => send(process::id() as pid_t, libc::SIGSTOP),
        }
        Ok(None)
    }
}

#[derive(Clone, Copy)]
pub struct Stopper {
    program: pid_t,
}

impl Stopper {
    /// Ends `drawing`, the process that renders, and the program. Where that is a script such as `xvfb-run`, it first
    /// gets the time to clean up and end by itself.
    pub fn stop(self, drawing: pid_t) {
        send(drawing, libc::SIGTERM);
        let escalate = move || {
            for (process, signal) in
                [(drawing, libc::SIGKILL), (self.program, libc::SIGTERM), (self.program, libc::SIGKILL)]
            {
                thread::sleep(GRACE);
                send(process, signal);
            }
        };
        if thread::Builder::new().spawn(escalate).is_err() {
            send(self.program, libc::SIGKILL);
        }
    }
}

/// Ends the way that the program did: with its code, or by its signal.
pub fn exit_like(status: ExitStatus) -> ExitCode {
    let Some(signal) = status.signal() else { return ExitCode::from(status.code().unwrap_or(1) as u8) };
    signals::die_of(signal);
    ExitCode::from(128 + signal as u8)
}
