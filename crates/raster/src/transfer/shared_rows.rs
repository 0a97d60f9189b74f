//! Lets threads write the tiles of one picture side by side.

use std::marker::PhantomData;
use std::sync::atomic::{AtomicBool, Ordering};

use ferrogl_simd::prefetch_to_write;

use super::{Placement, Rows};
use crate::memory::{TILE_SHIFT, tile_pixels};
use crate::state::Bounds;

/// The bytes of a placement. Each tile's share can be claimed once.
pub struct SharedRows<'a> {
    start: *mut u8,
    length: usize,
    pub(crate) placement: Placement,
    claimed: Vec<AtomicBool>,
    bytes: PhantomData<&'a mut [u8]>,
}

// SAFETY: it stands for a `&mut [u8]`.
unsafe impl Send for SharedRows<'_> {}
// SAFETY: a shared reference gives out only parts that do not overlap.
unsafe impl Sync for SharedRows<'_> {}

impl<'a> SharedRows<'a> {
    pub(crate) fn new(bytes: &'a mut [u8], placement: Placement) -> Self {
        let claimed = (0..placement.pixels.cells(TILE_SHIFT).area()).map(|_| AtomicBool::new(false)).collect();
        Self { start: bytes.as_mut_ptr(), length: bytes.len(), placement, claimed, bytes: PhantomData }
    }

    /// `None` for a tile outside the placement, and from the second time on.
    #[inline]
    pub(crate) fn claim(&self, tile: [i32; 2]) -> Option<TileRows<'_>> {
        let tiles = self.placement.pixels.cells(TILE_SHIFT);
        let is_free = tiles.contains(tile) && !self.claimed[tiles.number(tile)].swap(true, Ordering::Relaxed);
        if !is_free {
            return None;
        }
        let pixels = self.placement.pixels.intersect(tile_pixels(tile));
        let [lowest, highest] = [pixels.min[1], pixels.max[1]].map(|y| self.placement.bytes_of(pixels, y));
        assert!(lowest.end.max(highest.end) <= self.length);
        let Rows { stride, top_down, .. } = self.placement.rows;
        Some(TileRows {
            lowest: self.start.wrapping_add(lowest.start),
            step: if top_down { stride.wrapping_neg() } else { stride },
            length: lowest.len(),
            pixels,
            bytes: PhantomData,
        })
    }
}

pub struct TileRows<'a> {
    lowest: *mut u8,
    /// From a row to the one above. It wraps below zero.
    step: usize,
    length: usize,
    pub(super) pixels: Bounds,
    bytes: PhantomData<&'a mut [u8]>,
}

impl TileRows<'_> {
    /// For a row that is a tile of words wide. A store that misses the cache holds up later ones, but prefetches overlap.
    #[inline(always)]
    pub fn prefetch(&mut self, y: i32) {
        if y <= self.pixels.max[1] {
            let row = self.row(y);
            for byte in [0, 64, 128, 192, 255] {
                prefetch_to_write(row, byte);
            }
        }
    }

    #[inline(always)]
    pub fn row(&mut self, y: i32) -> &mut [u8] {
        assert!(self.pixels.range(1).contains(&y));
        let start = self.lowest.wrapping_add(((y - self.pixels.min[1]) as usize).wrapping_mul(self.step));
        // SAFETY: the row lies between two that `claim` found in bounds. A placement's rows do not overlap, so it
        // belongs to this tile alone.
        unsafe { std::slice::from_raw_parts_mut(start, self.length) }
    }
}
