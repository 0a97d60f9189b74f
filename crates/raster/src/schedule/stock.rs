//! What a renderer shares with its jobs: memory to use again, and the news that some ran out.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use super::queue::Task;
use super::reports::Report;
use crate::geometry::bin::Chunk;
use crate::memory::{attempt, lock};

#[derive(Default)]
pub struct Stock {
    pub chunks: Spares<Chunk>,
    pub tasks: Spares<Task>,
    pub reports: Spares<Report>,
    has_failed: AtomicBool,
}

impl Stock {
    /// Frees the spares that have not been needed since the last call.
    pub fn free_unused(&self) {
        self.chunks.free_unused();
        self.tasks.free_unused();
        self.reports.free_unused();
    }

    pub fn free_all(&self) {
        self.chunks.free_all();
        self.tasks.free_all();
        self.reports.free_all();
    }

    /// Runs work that may run out of memory. False if it did.
    pub fn attempt(&self, work: impl FnOnce()) -> bool {
        attempt(work).inspect_err(|_| self.report_failure()).is_ok()
    }

    pub fn report_failure(&self) {
        self.has_failed.store(true, Ordering::Relaxed);
    }

    pub fn take_failure(&self) -> bool {
        self.has_failed.load(Ordering::Relaxed) && self.has_failed.swap(false, Ordering::Relaxed)
    }
}

#[derive(Default)]
pub struct Spares<T>(Mutex<Stack<T>>);

#[derive(Default)]
struct Stack<T> {
    items: Vec<T>,
    /// This many at the bottom have not been needed since the last review.
    unused: usize,
}

impl<T: Default> Spares<T> {
    pub fn take(&self) -> T {
        let mut stack = lock(&self.0);
        let item = stack.items.pop();
        stack.unused = stack.unused.min(stack.items.len());
        item.unwrap_or_default()
    }

    pub fn put(&self, item: T) {
        lock(&self.0).items.push(item);
    }

    fn free_unused(&self) {
        let Stack { items, unused } = &mut *lock(&self.0);
        items.drain(..*unused);
        *unused = items.len();
    }

    fn free_all(&self) {
        *lock(&self.0) = Stack::default();
    }
}
