//! The work for one target that no pass has taken yet.

use std::mem;
use std::sync::{Arc, Mutex};

use super::pool::Handle;
use super::queue::Task;
use crate::geometry::bin::Chunk;
use crate::memory::{Target, TargetInfo, lock};

/// A chunk that a worker may still be filling.
pub struct Pending {
    pub job: Option<Handle>,
    pub chunk: Arc<Mutex<Chunk>>,
}

#[derive(Default)]
pub struct Recording {
    /// Kept to see whether the next one is the same. Passes use `target`, its normal form.
    given_target: Target,
    pub target: Arc<Target>,
    pub info: TargetInfo,
    pub task: Task,
    pub pending: Vec<Pending>,
    pub pending_cost: usize,
    /// Chunks of full passes that wait for the rest, so that all can be put off together.
    pub held: Vec<Chunk>,
}

impl Recording {
    pub fn is_for(&self, target: &Target) -> bool {
        self.given_target.is_same(target)
    }

    /// It must be empty.
    pub fn aim_at(&mut self, target: &Target) {
        self.given_target = target.clone();
        self.target = Arc::new(target.normalized());
        self.info = self.target.info();
    }

    pub fn is_empty(&self) -> bool {
        self.task.cost == 0 && self.pending.is_empty() && self.held.is_empty()
    }

    pub fn jobs(&self) -> impl Iterator<Item = &Handle> {
        self.pending.iter().filter_map(|pending| pending.job.as_ref())
    }

    /// All but the open task's, in order. It waits for each.
    pub fn take_chunks(&mut self) -> impl Iterator<Item = Chunk> {
        let finish = |Pending { job, chunk }| {
            drop(job);
            mem::take(&mut *lock(&chunk))
        };
        self.pending_cost = 0;
        self.held.drain(..).chain(self.pending.drain(..).map(finish))
    }
}
