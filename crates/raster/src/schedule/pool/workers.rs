//! Starts, wakes and parks the workers. They never exit and are never joined.

use std::collections::VecDeque;
use std::num::NonZeroUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread::{self, Thread};
use std::time::{Duration, Instant};

use ferrogl_simd::with_default_float_mode;

use super::{Job, host};
use crate::memory::{has_run_short, lock};

/// About the cost of putting a thread to sleep and waking it.
const SPIN: Duration = Duration::from_micros(60);
const WORKER_STACK: usize = 512 << 10;
/// A thread wakes at most this many workers, and each of those the next. Where no core is free for them, the job has
/// ended before the wave gets far.
const WAKES_A_THREAD: usize = 3;
/// How long a worker that could not be started is not tried again.
const RETRY: Duration = Duration::from_secs(1);

pub(super) struct State {
    pub jobs: VecDeque<Arc<Job>>,
    started: usize,
    refused_at: Option<Instant>,
    /// The last to have worked comes last, and is woken first, while its cache is warm.
    idle: Vec<Thread>,
    /// The workers that are inside a job. Those that are neither idle nor busy are looking for one.
    pub busy: usize,
    cores: Option<NonZeroUsize>,
}

impl State {
    pub const EMPTY: Self =
        Self { jobs: VecDeque::new(), started: 0, refused_at: None, idle: Vec::new(), busy: 0, cores: None };

    fn start_worker(&mut self) -> bool {
        if has_run_short() || self.refused_at.is_some_and(|time| time.elapsed() < RETRY) {
            return false;
        }
        let builder = thread::Builder::new().name("ferrogl".into()).stack_size(WORKER_STACK);
        let has_started =
            host::has_room_for_worker(self.started) && host::with_signals_blocked(|| builder.spawn(serve)).is_ok();
        self.started += usize::from(has_started);
        self.refused_at = (!has_started).then(Instant::now);
        has_started
    }

    /// Spinning only helps while each thread that is awake has a core, the caller included.
    fn review_crowding(&mut self) {
        let cores = *self.cores.get_or_insert_with(|| thread::available_parallelism().unwrap_or(NonZeroUsize::MIN));
        IS_CROWDED.store(self.started - self.idle.len() >= cores.get(), Relaxed);
    }
}

pub(super) static STATE: Mutex<State> = Mutex::new(State::EMPTY);
/// The threads that are about to fork. Workers stay out of jobs meanwhile, so that the child inherits no half-done item.
pub(super) static FORKING: AtomicUsize = AtomicUsize::new(0);
static INVITATIONS: AtomicUsize = AtomicUsize::new(0);
static IS_CROWDED: AtomicBool = AtomicBool::new(false);

pub(super) fn spin_until(condition: impl Fn() -> bool) {
    if condition() {
        return;
    }
    let start = Instant::now();
    while !condition() && !IS_CROWDED.load(Relaxed) && start.elapsed() < SPIN {
        (0..16).for_each(|_| std::hint::spin_loop());
    }
}

/// Lets up to `helpers` workers in all join a job. False if that adds none, or if there is no worker at all.
pub(super) fn invite(job: &Arc<Job>, helpers: usize) -> bool {
    let helpers = helpers.min(job.most_helpers);
    if helpers <= job.invited.load(Relaxed) {
        return false;
    }
    host::watch_for_forks();
    let mut state = lock(&STATE);
    if state.started == 0 && !state.start_worker() {
        return false;
    }
    if job.invited.fetch_max(helpers, Relaxed) == 0 {
        state.jobs.push_back(Arc::clone(job));
    }
    INVITATIONS.fetch_add(1, Relaxed);
    wake(state);
    true
}

/// Sends workers to the free places in the jobs, as far as none is on its way.
pub(super) fn wake(mut state: MutexGuard<'_, State>) {
    let places: usize = state.jobs.iter().map(|job| job.free_places()).sum();
    let most_workers = state.jobs.iter().map(|job| job.most_helpers).max().unwrap_or(0);
    let looking = state.started - state.idle.len() - state.busy;
    let mut woken = [const { None }; WAKES_A_THREAD];
    for worker in woken.iter_mut().take(places.saturating_sub(looking)) {
        *worker = state.idle.pop();
        if worker.is_none() && (state.started >= most_workers || !state.start_worker()) {
            break;
        }
    }
    state.review_crowding();
    drop(state);
    woken.iter().flatten().for_each(Thread::unpark);
}

fn serve() {
    let is_calm = || FORKING.load(Relaxed) == 0;
    let this = thread::current();
    let mut has_spun = false;
    let mut state = lock(&STATE);
    loop {
        state.jobs.retain(|job| job.unclaimed() != 0);
        if let Some(job) = state.jobs.iter().find(|job| job.free_places() != 0 && is_calm()).cloned() {
            state.busy += 1;
            job.joined.fetch_add(1, Relaxed);
            wake(state);
            with_default_float_mode(|| job.take_part(is_calm));
            has_spun = false;
            state = lock(&STATE);
            job.joined.fetch_sub(1, Relaxed);
            state.busy -= 1;
        } else if has_spun {
            state.idle.push(this.clone());
            state.review_crowding();
            drop(state);
            thread::park();
            state = lock(&STATE);
            // A thread may wake for no reason.
            state.idle.retain(|idle| idle.id() != this.id());
        } else {
            let seen = INVITATIONS.load(Relaxed);
            drop(state);
            spin_until(|| INVITATIONS.load(Relaxed) != seen);
            has_spun = true;
            state = lock(&STATE);
        }
    }
}
