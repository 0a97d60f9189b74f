//! Worker threads, shared by all renderers of the process.
//!
//! A job is a number of items that anyone may claim, and whoever waits for it claims them too. So a job always ends,
//! even where no thread can be started, or in a forked child, which has none.
//!
//! A job invites only the workers that it can keep busy. The first number comes from a guess at its length. After
//! that, each thread times its own items and invites more if much is left, since no guess knows what a shader costs.

#[cfg(unix)]
#[path = "unix.rs"]
pub mod host;
mod workers;

use std::any::Any;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use crate::memory::lock;

/// With less left to do than this, a thread is done before a worker would have woken.
const WORTH_ONE_HELPER: Duration = Duration::from_micros(40);
/// Each further worker must have this much to do, so that waking it is a small part of its time.
const WORTH_ANOTHER: Duration = Duration::from_micros(150);

type Work<'a> = dyn Fn(usize) + Send + Sync + 'a;

/// How far a job may be shared out.
#[derive(Clone, Copy)]
pub struct Sharing {
    /// The most workers that may take part.
    pub helpers: usize,
    /// A guess at the time that one thread would take.
    pub effort: Duration,
}

fn helpers_worth(effort: Duration) -> usize {
    effort.checked_sub(WORTH_ONE_HELPER).map_or(0, |more| 1 + more.div_duration_f32(WORTH_ANOTHER) as usize)
}

struct Job {
    progress: Mutex<Progress>,
    items: usize,
    most_helpers: usize,
    /// The workers that may join, and those that have. Both change only under the pool's lock.
    invited: AtomicUsize,
    joined: AtomicUsize,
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

impl Job {
    fn unclaimed(&self) -> usize {
        self.items.saturating_sub(self.claimed.load(Ordering::Relaxed))
    }

    fn free_places(&self) -> usize {
        (self.invited.load(Ordering::Relaxed) - self.joined.load(Ordering::Relaxed)).min(self.unclaimed())
    }

    fn take_part(self: &Arc<Self>, keep_going: impl Fn() -> bool) {
        let work = {
            let mut progress = lock(&self.progress);
            let Some(work) = progress.work.clone() else { return };
            progress.inside += 1;
            work
        };
        let (start, mut finished, mut next_review) = (Instant::now(), 0, WORTH_ONE_HELPER / 4);
        while keep_going() {
            let item = self.claimed.fetch_add(1, Ordering::Relaxed);
            if item >= self.items {
                break;
            }
            if let Err(panic) = panic::catch_unwind(AssertUnwindSafe(|| work(item))) {
                lock(&self.progress).panic = Some(panic);
            }
            finished += 1;
            if self.invited.load(Ordering::Relaxed) < self.most_helpers
                && let (spent, left @ 2..) = (start.elapsed(), self.unclaimed())
                && spent >= next_review
            {
                next_review = 2 * spent;
                workers::invite(self, helpers_worth(spent / finished * left as u32).min(left - 1));
            }
        }
        drop(work);
        self.leave();
    }

    fn leave(&self) {
        let mut progress = lock(&self.progress);
        progress.inside -= 1;
        if progress.inside == 0 && self.unclaimed() == 0 {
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
    fn new(items: usize, most_helpers: usize, work: Arc<Work<'static>>) -> Self {
        Self(Arc::new(Job {
            progress: Mutex::new(Progress { work: Some(work), inside: 0, waited_for: false, panic: None }),
            items,
            most_helpers,
            invited: AtomicUsize::new(0),
            joined: AtomicUsize::new(0),
            claimed: AtomicUsize::new(0),
            done: AtomicBool::new(false),
            done_changed: Condvar::new(),
        }))
    }

    /// Another handle to the same job.
    pub fn share(&self) -> Self {
        Self(Arc::clone(&self.0))
    }

    /// Works on the job until all its items are claimed.
    pub fn help(&self) {
        if self.0.unclaimed() != 0 {
            self.0.take_part(|| true);
        }
    }

    /// Works on the job until it has ended.
    pub fn wait(&self) {
        self.help();
        let is_done = || self.0.done.load(Ordering::Acquire);
        workers::spin_until(is_done);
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

impl Drop for Handle {
    fn drop(&mut self) {
        self.wait();
    }
}

/// Calls `work` with each number below `items`. It returns as soon as a worker is on its way, or else at the end.
pub fn start(items: usize, sharing: Sharing, work: impl Fn(usize) + Send + Sync + 'static) -> Option<Handle> {
    let wanted = helpers_worth(sharing.effort).min(items);
    if sharing.helpers == 0 || wanted == 0 && items <= 2 {
        (0..items).for_each(work);
        return None;
    }
    let handle = Handle::new(items, sharing.helpers, Arc::new(work));
    if !workers::invite(&handle.0, wanted) {
        handle.0.take_part(|| handle.0.invited.load(Ordering::Relaxed) == 0);
    }
    Some(handle)
}

/// Like `start`, but takes part and returns at the end, so `work` may borrow.
pub fn run(items: usize, sharing: Sharing, work: impl Fn(usize) + Send + Sync) {
    if sharing.helpers == 0 || items <= 1 {
        return (0..items).for_each(work);
    }
    let work: Arc<Work<'_>> = Arc::new(work);
    // SAFETY: only the lifetime changes. The handle's drop waits until the job has dropped every reference to `work`,
    // and the handle is made before any other thread can see the job.
    let work = unsafe { std::mem::transmute::<Arc<Work<'_>>, Arc<Work<'static>>>(work) };
    let handle = Handle::new(items, sharing.helpers, work);
    workers::invite(&handle.0, helpers_worth(sharing.effort).min(items - 1));
}

#[cfg(not(unix))]
mod host {
    pub fn watch_for_forks() {}

    pub fn with_signals_blocked<T>(spawn: impl FnOnce() -> T) -> T {
        spawn()
    }

    pub fn has_room_for_worker(_started: usize) -> bool {
        true
    }
}
