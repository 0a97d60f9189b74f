//! Signals, as safe calls. `ferrogl run` blocks them all and takes each when it is ready for it.

use std::time::Duration;
use std::{mem, ptr};

use libc::{c_int, pid_t, sigset_t};

pub struct Arrival {
    pub signal: c_int,
    /// `None` for the kernel, which speaks for the terminal.
    pub sender: Option<pid_t>,
}

pub fn all() -> sigset_t {
    // SAFETY: all zeros is a valid set, which the call fills.
    unsafe {
        let mut set = mem::zeroed();
        libc::sigfillset(&mut set);
        set
    }
}

fn only(signal: c_int) -> sigset_t {
    // SAFETY: all zeros is the empty set, and the call checks the number.
    unsafe {
        let mut set = mem::zeroed();
        libc::sigaddset(&mut set, signal);
        set
    }
}

/// Returns the mask before.
pub fn set_mask(mask: &sigset_t) -> sigset_t {
    let mut previous = *mask;
    // SAFETY: both sets outlive the call.
    unsafe { libc::pthread_sigmask(libc::SIG_SETMASK, mask, &mut previous) };
    previous
}

/// Waits for any blocked signal.
pub fn next() -> Arrival {
    loop {
        // SAFETY: all zeros is a valid `siginfo_t`. Its sender's field is a plain integer whatever the signal.
        unsafe {
            let mut info: libc::siginfo_t = mem::zeroed();
            if let signal @ 1.. = libc::sigwaitinfo(&all(), &mut info) {
                return Arrival { signal, sender: (info.si_code <= libc::SI_USER).then(|| info.si_pid()) };
            }
        }
    }
}

/// Takes a blocked signal, if it is waiting or comes in time.
pub fn take(signal: c_int, patience: Duration) -> bool {
    let timeout = libc::timespec { tv_sec: patience.as_secs() as _, tv_nsec: patience.subsec_nanos().into() };
    // SAFETY: the set and the timeout outlive the call, and no details are asked for.
    unsafe { libc::sigtimedwait(&only(signal), ptr::null_mut(), &timeout) == signal }
}

pub fn send(process: pid_t, signal: c_int) {
    // Zero, the id of a peer in another PID namespace, would mean our whole process group.
    if process > 0 {
        // SAFETY: the call takes no pointer.
        unsafe { libc::kill(process, signal) };
    }
}

/// Ends this process by a signal, with no core dump: that would replace the program's.
pub fn die_of(signal: c_int) {
    // SAFETY: plain system calls on our own process, with a set that outlives them.
    unsafe {
        libc::prctl(libc::PR_SET_DUMPABLE, 0);
        libc::signal(signal, libc::SIG_DFL);
        libc::pthread_sigmask(libc::SIG_UNBLOCK, &only(signal), ptr::null_mut());
        libc::raise(signal);
    }
}
