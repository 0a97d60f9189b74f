//! Keeps the pool out of the host's way: across a fork, from its signals, and within its limit on address space.

use std::cell::Cell;
use std::mem::{self, ManuallyDrop, MaybeUninit};
use std::sync::MutexGuard;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{env, fs, ptr, thread};

use super::workers::{self, FORKING, STATE, State};
use crate::memory::lock;

/// A worker's stack and scratch space.
const WORKER_BYTES: u64 = 4 << 20;
/// The addresses that glibc sets aside for each thread that allocates.
const ARENA_BYTES: u64 = if cfg!(all(target_env = "gnu", target_pointer_width = "64")) { 64 << 20 } else { 0 };
/// Workers take at most one part in this many of the free address space. The rest is the job's.
const SHARE_OF_ROOM: u64 = 4;

thread_local! {
    /// The pool's lock, which the forking thread holds across the fork.
    static HELD: Cell<Option<ManuallyDrop<MutexGuard<'static, State>>>> = const { Cell::new(None) };
}

pub fn watch_for_forks() {
    // Not a `Once`: a child forked while another thread was inside it would wait for ever.
    static WATCHING: AtomicBool = AtomicBool::new(false);
    if !WATCHING.load(Ordering::Relaxed) && !WATCHING.swap(true, Ordering::Relaxed) {
        // SAFETY: the handlers are plain functions, and the C library forgets them when ours is unloaded.
        unsafe { libc::pthread_atfork(Some(before_fork), Some(in_parent), Some(in_child)) };
    }
}

extern "C" fn before_fork() {
    FORKING.fetch_add(1, Ordering::Relaxed);
    loop {
        let state = lock(&STATE);
        if state.busy == 0 {
            return HELD.set(Some(ManuallyDrop::new(state)));
        }
        drop(state);
        thread::sleep(Duration::from_micros(50));
    }
}

extern "C" fn in_parent() {
    FORKING.fetch_sub(1, Ordering::Relaxed);
    if let Some(state) = HELD.take().map(ManuallyDrop::into_inner) {
        workers::wake(state);
    }
}

extern "C" fn in_child() {
    FORKING.store(0, Ordering::Relaxed);
    if let Some(mut state) = HELD.take().map(ManuallyDrop::into_inner) {
        // The workers are gone. Whoever holds a job's handle still finishes it.
        mem::forget(mem::replace(&mut *state, State::EMPTY));
    }
}

/// A new thread inherits the mask, so the host's handlers never run on a worker. Faults stay deliverable.
pub fn with_signals_blocked<T>(spawn: impl FnOnce() -> T) -> T {
    let (mut blocked, mut before) = (MaybeUninit::uninit(), MaybeUninit::uninit());
    // SAFETY: `sigfillset` initialises the first set, and `pthread_sigmask` the second.
    unsafe {
        libc::sigfillset(blocked.as_mut_ptr());
        for fault in [libc::SIGSEGV, libc::SIGBUS, libc::SIGILL, libc::SIGFPE] {
            libc::sigdelset(blocked.as_mut_ptr(), fault);
        }
        libc::pthread_sigmask(libc::SIG_BLOCK, blocked.as_ptr(), before.as_mut_ptr());
    }
    let spawned = spawn();
    // SAFETY: `before` was filled above.
    unsafe { libc::pthread_sigmask(libc::SIG_SETMASK, before.as_ptr(), ptr::null_mut()) };
    spawned
}

/// Whether one more worker fits under the limit on address space, beside those that have started.
pub fn has_room_for_worker(started: usize) -> bool {
    let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    // SAFETY: the pointer is to a whole `rlimit`.
    if unsafe { libc::getrlimit(libc::RLIMIT_AS, &raw mut limit) } != 0 || limit.rlim_cur == libc::RLIM_INFINITY {
        return true;
    }
    // One of the arenas is the main thread's.
    let arenas = env::var("MALLOC_ARENA_MAX").ok().and_then(|most| most.parse::<u64>().ok()?.checked_sub(1));
    let bytes = |workers: u64| workers * WORKER_BYTES + workers.min(arenas.unwrap_or(u64::MAX)) * ARENA_BYTES;
    #[allow(clippy::useless_conversion, reason = "the type is narrower on some systems")]
    let free = u64::from(limit.rlim_cur).saturating_sub(mapped_bytes().unwrap_or(0));
    let (taken, wanted) = (bytes(started as u64), bytes(started as u64 + 1));
    wanted * SHARE_OF_ROOM <= free + taken
}

fn mapped_bytes() -> Option<u64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes = status.lines().find_map(|line| line.strip_prefix("VmSize:"))?.split_whitespace().next()?;
    Some(kibibytes.parse::<u64>().ok()? << 10)
}
