//! Worker threads, shared by all renderers of the process.
//!
//! A job is a number of items that anyone may claim, and whoever waits for it claims them too. So a job always ends,
//! even where no thread can be started, or in a forked child, which has none. Workers never exit and are never joined.

use std::any::Any;
use std::cell::Cell;
use std::collections::VecDeque;
use std::panic::{
    AssertUnwindSafe, {self},
};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{
    Thread, {self},
};
use std::time::{Duration, Instant};

use ferrogl_simd::with_default_float_mode;

use crate::memory::lock;

/// About the cost of putting a thread to sleep and waking it.
const SPIN: Duration = Duration::from_micros(60);
const WORKER_STACK: usize = 512 << 10;

type Work<'a> = dyn Fn(usize) + Send + Sync + 'a;

struct Job {
    progress: Mutex<Progress>,
    items: usize,
    /// Only workers with a lower number take part.
    helpers: usize,
    claimed: AtomicUsize,
    done: AtomicBool,
    done_changed: Condvar,
}

struct Progress {
    /// The last thread to leave drops it, before any waiter returns.
    work: Option<Arc<Work<'static>>>,
    inside: usize,
    waited_for: bool,
    panic: Option<Box<dyn Any + Send>>,
}

struct State {
    jobs: VecDeque<Arc<Job>>,
    started: usize,
    idle: Vec<(usize, Thread)>,
    busy: usize,
}

impl State {
    const EMPTY: Self = Self { jobs: VecDeque::new(), started: 0, idle: Vec::new(), busy: 0 };
}

static STATE: Mutex<State> = Mutex::new(State::EMPTY);
static POSTED: AtomicUsize = AtomicUsize::new(0);
/// The threads that are about to fork. Workers stay out of jobs meanwhile, so that the child inherits no half-done item.
static FORKING: AtomicUsize = AtomicUsize::new(0);

fn spin_until(condition: impl Fn() -> bool) {
    let start = Instant::now();
    while !condition() && start.elapsed() < SPIN {
        (0..16).for_each(|_| std::hint::spin_loop());
    }
}

impl Job {
    fn is_claimed(&self) -> bool {
        self.claimed.load(Ordering::Relaxed) >= self.items
    }

    fn take_part(&self, keep_going: impl Fn() -> bool) {
        let work = {
            let mut progress = lock(&self.progress);
            let Some(work) = progress.work.clone() else { return };
            progress.inside += 1;
            work
        };
        while keep_going() {
            let item = self.claimed.fetch_add(1, Ordering::Relaxed);
            if item >= self.items {
                break;
            }
            if let Err(panic) = panic::catch_unwind(AssertUnwindSafe(|| work(item))) {
                lock(&self.progress).panic = Some(panic);
            }
        }
        drop(work);
        let mut progress = lock(&self.progress);
        progress.inside -= 1;
        if progress.inside == 0 && self.is_claimed() {
            let work = progress.work.take();
            if let Err(panic) = panic::catch_unwind(AssertUnwindSafe(|| drop(work))) {
                progress.panic = Some(panic);
            }
            self.done.store(true, Ordering::Release);
            if progress.waited_for {
                self.done_changed.notify_all();
            }
        }
    }
}

/// A started job. Dropping it waits for the job's end.
pub struct Handle(Arc<Job>);

impl Handle {
    /// Works on the job until all its items are claimed.
    pub fn help(&self) {
        if !self.0.done.load(Ordering::Acquire) && (!self.0.is_claimed() || self.0.items == 0) {
            self.0.take_part(|| true);
        }
    }
}

impl Drop for Handle {
    fn drop(&mut self) {
        self.help();
        let is_done = || self.0.done.load(Ordering::Acquire);
        spin_until(is_done);
        let mut progress = lock(&self.0.progress);
        while !is_done() {
            progress.waited_for = true;
            progress = self.0.done_changed.wait(progress).unwrap_or_else(PoisonError::into_inner);
        }
        if let Some(panic) = progress.panic.take().filter(|_| !thread::panicking()) {
            drop(progress);
            panic::resume_unwind(panic);
        }
    }
}

/// Calls `work` with each number below `items`, on up to `helpers` workers. With none, it does so at once.
pub fn start(items: usize, helpers: usize, work: impl Fn(usize) + Send + Sync + 'static) -> Handle {
    post(items, helpers, items, Arc::new(work))
}

/// Like `start`, but takes part and returns at the end, so `work` may borrow.
pub fn run(items: usize, helpers: usize, work: impl Fn(usize) + Send + Sync) {
    let work: Arc<Work<'_>> = Arc::new(work);
    // SAFETY: only the lifetime changes. The handle's drop waits until the job has dropped every reference to `work`,
    // and `post` makes the handle before any other thread can see the job.
    let work = unsafe { std::mem::transmute::<Arc<Work<'_>>, Arc<Work<'static>>>(work) };
    drop(post(items, helpers, items.saturating_sub(1), work));
}

fn post(items: usize, helpers: usize, wanted: usize, work: Arc<Work<'static>>) -> Handle {
    let handle = Handle(Arc::new(Job {
        progress: Mutex::new(Progress { work: Some(work), inside: 0, waited_for: false, panic: None }),
        items,
        helpers,
        claimed: AtomicUsize::new(0),
        done: AtomicBool::new(false),
        done_changed: Condvar::new(),
    }));
    if wanted.min(helpers) == 0 || !offer(&handle.0, wanted.min(helpers)) {
        handle.help();
    }
    handle
}

/// Queues the job and gets `wanted` workers to look at it. False if there is no worker at all.
fn offer(job: &Arc<Job>, wanted: usize) -> bool {
    host::watch_for_forks();
    let mut state = lock(&STATE);
    let woken: Vec<_> = state.idle.extract_if(.., |(number, _)| *number < job.helpers).take(wanted).collect();
    for _ in woken.len()..wanted {
        let number = state.started;
        let builder = thread::Builder::new().name("ferrogl".into()).stack_size(WORKER_STACK);
        if number >= job.helpers || host::with_signals_blocked(|| builder.spawn(move || serve(number))).is_err() {
            break;
        }
        state.started += 1;
    }
    if state.started == 0 {
        return false;
    }
    state.jobs.push_back(Arc::clone(job));
    POSTED.fetch_add(1, Ordering::Relaxed);
    drop(state);
    woken.iter().for_each(|(_, worker)| worker.unpark());
    true
}

fn serve(number: usize) {
    let is_calm = || FORKING.load(Ordering::Relaxed) == 0;
    let mut has_spun = false;
    let mut state = lock(&STATE);
    loop {
        state.jobs.retain(|job| !job.is_claimed());
        if let Some(job) = state.jobs.iter().find(|job| number < job.helpers && is_calm()).cloned() {
            state.busy += 1;
            drop(state);
            with_default_float_mode(|| job.take_part(is_calm));
            drop(job);
            has_spun = false;
            state = lock(&STATE);
            state.busy -= 1;
        } else if has_spun {
            state.idle.push((number, thread::current()));
            drop(state);
            thread::park();
            state = lock(&STATE);
            state.idle.retain(|(idle, _)| *idle != number);
        } else {
            let seen = POSTED.load(Ordering::Relaxed);
            drop(state);
            spin_until(|| POSTED.load(Ordering::Relaxed) != seen);
            has_spun = true;
            state = lock(&STATE);
        }
    }
}

#[cfg(unix)]
pub mod host {
    use std::mem::{
        ManuallyDrop, MaybeUninit, {self},
    };
    use std::ptr;

    use super::*;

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
            thread::sleep(SPIN);
        }
    }

    extern "C" fn in_parent() {
        FORKING.fetch_sub(1, Ordering::Relaxed);
        if let Some(state) = HELD.take().map(ManuallyDrop::into_inner).filter(|state| !state.jobs.is_empty()) {
            state.idle.iter().for_each(|(_, worker)| worker.unpark());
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
}

#[cfg(not(unix))]
mod host {
    pub fn watch_for_forks() {}

    pub fn with_signals_blocked<T>(spawn: impl FnOnce() -> T) -> T {
        spawn()
    }
}
