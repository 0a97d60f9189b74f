//! Which tiles of a surface have changed since a copy of it was made.

use std::sync::atomic::Ordering::{Relaxed, SeqCst};
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, Weak};

use super::{OutOfMemory, Surface, TILE_SHIFT};
use crate::state::Bounds;

/// A count of the changes to each tile of a surface, and to each row of tiles.
#[derive(Default)]
pub struct Versions {
    columns: usize,
    tiles: Vec<AtomicU64>,
    rows: Vec<AtomicU64>,
}

impl Versions {
    pub fn new(tiles: Bounds) -> Result<Self, OutOfMemory> {
        let counts = |len: usize| {
            let mut counts = Vec::new();
            counts.try_reserve_exact(len).map_err(|_| OutOfMemory)?;
            counts.resize_with(len, AtomicU64::default);
            Ok(counts)
        };
        Ok(Self { columns: tiles.side(0), tiles: counts(tiles.area())?, rows: counts(tiles.side(1))? })
    }

    fn tile(&self, [column, row]: [i32; 2]) -> &AtomicU64 {
        &self.tiles[row as usize * self.columns + column as usize]
    }
}

/// A surface's versions, which are only counted once a mirror has asked for them.
#[derive(Default)]
pub struct Changes {
    pub versions: Versions,
    pub is_watched: AtomicBool,
}

impl Surface {
    /// Comes after each change to a tile.
    pub(crate) fn note_change(&self, at: [i32; 2]) {
        if self.changes.is_watched.load(SeqCst) {
            self.changes.versions.tile(at).fetch_add(1, SeqCst);
            self.changes.versions.rows[at[1] as usize].fetch_add(1, SeqCst);
        }
    }
}

/// Remembers how much of a surface some copy of it has. The default knows of nothing, so everything is new to it.
#[derive(Default)]
pub struct Mirror {
    surface: Weak<Surface>,
    pixels: Bounds,
    /// Each is one more than the version that was copied, so that 0 means none.
    seen: Versions,
}

impl Mirror {
    /// Starts afresh unless these are the pixels that it knows.
    pub(crate) fn follow(&mut self, surface: &Arc<Surface>, pixels: Bounds) -> Result<(), OutOfMemory> {
        if self.surface.as_ptr() != Arc::as_ptr(surface) || self.pixels != pixels {
            *self = Self { surface: Arc::downgrade(surface), pixels, seen: Versions::new(surface.tile_bounds())? };
            surface.changes.is_watched.store(true, SeqCst);
        }
        Ok(())
    }

    /// Reports the tiles that the copy lacks, in rows from the bottom. Each must then be [taken](Self::take).
    pub(crate) fn find_changes(&self, surface: &Surface, mut report: impl FnMut([i32; 2])) {
        let (tiles, versions) = (self.pixels.cells(TILE_SHIFT), &surface.changes.versions);
        for row in tiles.range(1) {
            let version = versions.rows[row as usize].load(SeqCst) + 1;
            if self.seen.rows[row as usize].load(Relaxed) != version {
                self.seen.rows[row as usize].store(version, Relaxed);
                let is_new = |&at: &[i32; 2]| self.seen.tile(at).load(Relaxed) != versions.tile(at).load(SeqCst) + 1;
                tiles.range(0).map(|column| [column, row]).filter(is_new).for_each(&mut report);
            }
        }
    }

    /// Comes before a tile is copied, so that a change from another thread is never missed.
    pub(crate) fn take(&self, surface: &Surface, at: [i32; 2]) {
        self.seen.tile(at).store(surface.changes.versions.tile(at).load(SeqCst) + 1, Relaxed);
    }
}
