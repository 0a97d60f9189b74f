//! Writes to parts of a tile, a block at a time.

use ferrogl_simd::{I32, Simd, each, kernel};

use super::{Block, PLANE, SurfaceFormat, TILE_BLOCKS, Tile, TileGuard, TileView, Value};
use crate::state::{Bounds, SAMPLES};

/// The words of a block's pixels, of which a format uses the first.
pub(crate) type Pixels = [Block; 4];

/// The blocks that an area touches, each with its pixels in the area. The area is counted from the tile's origin.
#[inline(always)]
pub(crate) fn blocks_in(area: Bounds) -> impl Iterator<Item = (u8, u16)> {
    let blocks = area.cells(2);
    let mut next = blocks.min;
    let lines =
        move |axis: usize, block: i32| [area.min[axis], area.max[axis] + 1].map(|edge| (edge - 4 * block).clamp(0, 4));
    std::iter::from_fn(move || {
        let [x, y] = Some(next).filter(|&at| blocks.contains(at))?;
        next = if x < blocks.max[0] { [x + 1, y] } else { [blocks.min[0], y + 1] };
        let ([left, right], [bottom, top]) = (lines(0, x), lines(1, y));
        let columns_in_each_row = ((1 << right) - (1 << left)) * 0x1111;
        let rows = (1 << (4 * top)) - (1 << (4 * bottom));
        Some(((y * TILE_BLOCKS as i32 + x) as u8, (columns_in_each_row & rows) as u16))
    })
}

impl Tile {
    /// How many of a block's samples have storage of their own.
    #[inline(always)]
    pub fn stored_samples(&self, block: u8, format: SurfaceFormat, multisampled: bool) -> usize {
        if multisampled && (!format.shares_samples() || self.split.contains(block)) { SAMPLES } else { 1 }
    }

    /// Replaces the `writable` bits of some lanes in one sample of a block.
    #[inline(always)]
    pub fn store<S: Simd>(&mut self, block: u8, sample: usize, new: &[I32<S>], lanes: u16, writable: &Value) {
        for (word, (&new_word, &writable)) in new.iter().zip(writable).enumerate() {
            let place = &mut self.blocks[(sample * new.len() + word) * PLANE + usize::from(block)];
            let old = I32::<S>::load(place);
            *place = (old ^ (old ^ new_word) & I32::mask(lanes) & writable as i32).lanes();
        }
    }
}

impl TileView<'_> {
    /// The words of one sample of a block. Those that the format lacks repeat its last.
    #[inline(always)]
    pub fn load<S: Simd>(&self, block: u8, sample: usize) -> [I32<S>; 4] {
        let words = self.surface.format().words();
        each!(4, |word| I32::load(&self.blocks()[(sample * words + word.min(words - 1)) * PLANE + usize::from(block)]))
    }
}

impl TileGuard<'_> {
    /// Sets all samples of some pixels. `mask` has the bits to write of each channel.
    pub fn fill<S: Simd>(&mut self, pixels: Bounds, value: Value, mask: [u8; 4]) {
        let (format, multisampled) = (self.surface.format(), self.surface.is_multisampled());
        let (writable, pixels) = (format.writable(mask), pixels.intersect(self.extent));
        let known = self.tile.uniform.or((writable == format.writable([0xff; 4])).then(|| format.initial()));
        if let Some(old) = known.filter(|_| pixels == self.extent) {
            self.tile.uniform = Some(each!(4, |word| old[word] & !writable[word] | value[word] & writable[word]));
        } else if !pixels.is_empty() {
            let area = pixels.relative_to(self.extent.min);
            let tile = self.materialize();
            kernel!(S, {
                let new = each!(4, |word| I32::<S>::splat(value[word] as i32));
                for (block, lanes) in blocks_in(area) {
                    for sample in 0..tile.stored_samples(block, format, multisampled) {
                        tile.store(block, sample, &new[..format.words()], lanes, &writable);
                    }
                }
            });
        }
    }
}
