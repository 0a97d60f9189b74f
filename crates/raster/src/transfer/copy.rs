//! Copies a tile from one surface to another.

use ferrogl_simd::{I32, Lanes, Simd, each, kernel};

use super::resolve::with_resolved;
use crate::memory::{Block, PLANE, Pixels, Surface, SurfaceFormat, SurfaceRecoder, TileGuard, blocks_in, tile_pixels};
use crate::state::{Bounds, SAMPLES};

/// The surfaces differ, and the one's format converts to the other's.
pub(crate) fn copy_tile<S: Simd>(from: &Surface, to: &Surface, at: [i32; 2], area: Bounds) {
    let pixels = area.intersect(tile_pixels(at));
    // Colour, depth and stencil never meet here, so the order of addresses is the order of locking.
    let (source, mut target);
    if std::ptr::from_ref(from) < std::ptr::from_ref(to) {
        (source, target) = (from.tile(at), to.tile(at));
    } else {
        (target, source) = (to.tile(at), from.tile(at));
    }
    let copier = Copier {
        recoder: (from.format() != to.format()).then(|| SurfaceRecoder::new(from.format().packing(), to.format())),
        from: from.format(),
        area: pixels.relative_to(target.extent.min),
    };
    if let Some(value) = source.tile.uniform {
        let mut color = [value.map(|word| Lanes([word; 16]))];
        copier.recode::<S>(&mut color);
        target.fill::<S>(pixels, color[0].map(|word| word.0[0]), [0xff; 4]);
        return;
    }
    if pixels == target.extent {
        target.forget_contents();
    }
    if from.is_multisampled() && to.is_multisampled() {
        let tile = &*source.tile;
        return copier.copy::<S>(&tile.blocks, |block| tile.stored_samples(block, from.format(), true), &mut target);
    }
    with_resolved::<S>(&source, pixels, None, |blocks| {
        if pixels == target.extent && copier.recoder.is_none() && !to.is_multisampled() {
            target.tile.blocks.copy_from_slice(&blocks[..from.format().words() * PLANE]);
        } else {
            copier.copy::<S>(blocks, |_| 1, &mut target);
        }
    });
}

struct Copier {
    recoder: Option<SurfaceRecoder>,
    from: SurfaceFormat,
    /// From the tile's origin.
    area: Bounds,
}

impl Copier {
    fn recode<S: Simd>(&self, colors: &mut [Pixels]) {
        if let Some(recoder) = &self.recoder {
            recoder.run::<S>(colors);
        }
    }

    /// `samples` tells how many a block of the source has.
    fn copy<S: Simd>(&self, source: &[Block], samples: impl Fn(u8) -> usize, target: &mut TileGuard<'_>) {
        let (format, multisampled, words) =
            (target.surface.format(), target.surface.is_multisampled(), self.from.words());
        let tile = target.materialize();
        let mut colors = [Pixels::default(); SAMPLES];
        kernel!(S, {
            for (block, lanes) in blocks_in(self.area) {
                let colors = &mut colors[..samples(block)];
                for (sample, color) in colors.iter_mut().enumerate() {
                    for (word, lanes) in color.iter_mut().enumerate().take(words) {
                        *lanes = source[(sample * words + word) * PLANE + usize::from(block)];
                    }
                }
                self.recode::<S>(colors);
                if colors.len() > 1 && format.shares_samples() {
                    tile.split_block(block, format.words());
                }
                for sample in 0..tile.stored_samples(block, format, multisampled) {
                    let new = each!(4, |word| I32::<S>::load(&colors[sample % colors.len()][word]));
                    tile.store(block, sample, &new[..format.words()], lanes, &[u32::MAX; 4]);
                }
            }
        });
    }
}
