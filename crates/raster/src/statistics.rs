//! Optional counts and times of the renderer's stages.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::{Duration, Instant};

/// Totals over all renderers of the process. Times add up all threads.
#[derive(Clone, Copy, Debug, Default)]
pub struct Statistics {
    pub triangles: u64,
    pub lines: u64,
    pub points: u64,
    pub geometry: Duration,
    pub tiles: Duration,
    pub transfers: Duration,
}

static ENABLED: AtomicBool = AtomicBool::new(false);
static TOTALS: [AtomicU64; 6] = [const { AtomicU64::new(0) }; 6];

impl Statistics {
    /// Starts counting, which is off until then.
    pub fn enable() {
        ENABLED.store(true, Relaxed);
    }

    /// Starts again from zero.
    pub fn reset() {
        TOTALS.iter().for_each(|total| total.store(0, Relaxed));
    }

    pub fn read() -> Self {
        let total = |counter: Counter| TOTALS[counter as usize].load(Relaxed);
        Self {
            triangles: total(Counter::Triangles),
            lines: total(Counter::Lines),
            points: total(Counter::Points),
            geometry: Duration::from_nanos(total(Counter::Geometry)),
            tiles: Duration::from_nanos(total(Counter::Tiles)),
            transfers: Duration::from_nanos(total(Counter::Transfers)),
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Counter {
    Triangles,
    Lines,
    Points,
    Geometry,
    Tiles,
    Transfers,
}

impl Counter {
    pub fn add(self, amount: u64) {
        if ENABLED.load(Relaxed) {
            TOTALS[self as usize].fetch_add(amount, Relaxed);
        }
    }

    pub fn time<T>(self, work: impl FnOnce() -> T) -> T {
        let start = ENABLED.load(Relaxed).then(Instant::now);
        let result = work();
        if let Some(start) = start {
            self.add(start.elapsed().as_nanos() as u64);
        }
        result
    }
}
