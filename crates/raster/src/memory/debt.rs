//! A surface's side of [`Deferred`] drawing: a tile catches up when anything but a sampler wants it.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::{Arc, Mutex};

use super::lending::Group;
use super::{Deferred, Postponed, Surface, TileGuard, lock};

#[derive(Default)]
pub struct Debt {
    /// Counts the debts. A tile whose own count is lower has not caught up.
    pub number: AtomicU64,
    owed: Mutex<Option<Owed>>,
}

struct Owed {
    deferred: Arc<Deferred>,
    /// The tiles that have caught up, and may have changed since.
    paid: usize,
}

impl Surface {
    /// Whether drawing may be put off. Mirrors must hear of each change at once.
    pub(crate) fn may_defer(&self) -> bool {
        !self.is_multisampled() && !self.changes.is_watched.load(Relaxed)
    }

    /// Replaces all pixels by those that `work` would draw.
    pub(crate) fn defer(&self, work: Box<dyn Postponed>) {
        let deferred = Arc::new(Deferred::new(self, work));
        let mut owed = lock(&self.debt.owed);
        *owed = Some(Owed { deferred, paid: 0 });
        self.debt.number.fetch_add(1, Release);
        drop(owed);
        self.groups.iter().for_each(Group::forget);
    }

    /// For a caller that is about to replace all pixels.
    pub(crate) fn cancel_debt(&self) {
        *lock(&self.debt.owed) = None;
    }

    /// Whether some tiles have caught up and others have not. A picture then needs them all drawn.
    pub(crate) fn is_partly_deferred(&self) -> bool {
        lock(&self.debt.owed).as_ref().is_some_and(|owed| owed.paid > 0)
    }

    pub(super) fn wholly_deferred(&self) -> Option<Arc<Deferred>> {
        lock(&self.debt.owed).as_ref().filter(|owed| owed.paid == 0).map(|owed| Arc::clone(&owed.deferred))
    }

    #[cold]
    pub(super) fn catch_up<'a>(&'a self, at: [i32; 2], mut guard: TileGuard<'a>) -> TileGuard<'a> {
        if guard.tile.loan.is_pictured {
            self.reclaim(at, &mut guard.tile);
        }
        let mut place = lock(&self.debt.owed);
        guard.tile.debts_seen = self.debt.number.load(Acquire);
        let Some(owed) = place.as_mut() else { return guard };
        let deferred = Arc::clone(&owed.deferred);
        owed.paid += 1;
        place.take_if(|owed| owed.paid == self.tile_bounds().area());
        drop(place);
        deferred.work.draw(at, guard);
        self.up_to_date(at)
    }
}
