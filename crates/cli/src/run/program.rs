//! The child process: passes signals down to it, and its exit status up.

use std::io::{self, ErrorKind};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitCode, ExitStatus};
use std::time::Duration;
use std::{mem, process, ptr, thread};

use libc::{c_int, pid_t, sigset_t};

use crate::failure::Failure;

/// How long a program has to end after SIGTERM.
const GRACE: Duration = Duration::from_secs(2);

pub struct Program {
    id: pid_t,
}

impl Program {
    /// Must be called before any thread starts, so that all of them inherit the blocked signals.
    pub fn start(mut command: Command) -> Result<Self, Failure> {
        let original_mask = set_signal_mask(&all_signals());
        // SAFETY: no handler is installed. If SIGCHLD stayed ignored, the child's status would be thrown away.
        let original_child_action = unsafe { libc::signal(libc::SIGCHLD, libc::SIG_DFL) };
        let restore = move || {
            // SAFETY: plain system calls. SIGKILL cannot be forwarded, so the kernel is asked to pass it on.
            unsafe {
                libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL);
                libc::signal(libc::SIGCHLD, original_child_action);
            }
            set_signal_mask(&original_mask);
            Ok(())
        };
        // SAFETY: `restore` makes only calls that are safe between fork and exec.
        match unsafe { command.pre_exec(restore) }.spawn() {
            Ok(child) => Ok(Self { id: child.id() as pid_t }),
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

    pub fn wait(self) -> io::Result<ExitStatus> {
        loop {
            // SAFETY: all zeros is a valid `siginfo_t`, and both pointers outlive the call.
            let (signal, info) = unsafe {
                let mut info: libc::siginfo_t = mem::zeroed();
                (libc::sigwaitinfo(&all_signals(), &mut info), info)
            };
            // SAFETY: the field is there for signals that a process sent, and is a plain integer for the others.
            let sender = unsafe { info.si_pid() };
            // A terminal signals its whole process group, except for a hang-up.
            let needs_passing = info.si_code <= libc::SI_USER || signal == libc::SIGHUP;
            if signal == libc::SIGCHLD {
                if let Some(status) = self.poll()? {
                    return Ok(status);
                }
            } else if signal > 0 && needs_passing && sender != self.id && sender != process::id() as pid_t {
                send(self.id, signal);
            }
        }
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
    let mut others = all_signals();
    // SAFETY: plain system calls on our own process. A core dump of ours would replace the program's.
    unsafe {
        libc::prctl(libc::PR_SET_DUMPABLE, 0);
        libc::signal(signal, libc::SIG_DFL);
        libc::sigdelset(&mut others, signal);
        set_signal_mask(&others);
        libc::raise(signal);
    }
    ExitCode::from(128 + signal as u8)
}

fn send(process: pid_t, signal: c_int) {
    // Zero, the id of a peer in another PID namespace, would mean our whole process group.
    if process > 0 {
        // SAFETY: the call takes no pointer.
        unsafe { libc::kill(process, signal) };
    }
}

fn all_signals() -> sigset_t {
    // SAFETY: all zeros is a valid set, which the call fills.
    unsafe {
        let mut set = mem::zeroed();
        libc::sigfillset(&mut set);
        set
    }
}

fn set_signal_mask(mask: &sigset_t) -> sigset_t {
    let mut previous = *mask;
    // SAFETY: both sets outlive the call.
    unsafe { libc::pthread_sigmask(libc::SIG_SETMASK, ptr::from_ref(mask), &mut previous) };
    previous
}
