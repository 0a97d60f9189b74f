//! Copies a tile from one surface to another.

use ferrogl_simd::{I32, Lanes, Simd, kernel};

use super::resolve::with_resolved;
use crate::memory::{
    Block, PLANE, Packing, Pixels, Surface, SurfaceFormat, SurfaceRecoder, Tile, TileGuard, blocks_in, tile_pixels,
};
use crate::state::{Bounds, SAMPLES};

/// The surfaces differ, and the one's format converts to the other's.
pub(crate) fn copy_tile<S: Simd>(from: &Surface, to: &Surface, at: [i32; 2], area: Bounds) {
    let pixels = area.intersect(tile_pixels(at));
    // Colour, depth and stencil never meet here, so the order of addresses is the order of locking.
    let (source, mut target);
    if std::ptr::from_ref(from) < std::ptr::from_ref(to) {
        (source, target) = (from.view(at), to.tile(at));
    } else {
        (target, source) = (to.tile(at), from.view(at));
    }
    let format = from.format();
    if let Some(value) = source.uniform() {
        let mut color = [value.map(|word| Lanes([word; 16]))];
        if format != to.format() {
            SurfaceRecoder::new(format.packing(), to.format(), false).run::<S>(&mut color);
        }
        return target.fill::<S>(pixels, color[0].map(|word| word.0[0]), [0xff; 4]);
    }
    if from.is_multisampled() && to.is_multisampled() {
        let samples = |block| source.stored_samples(block);
        return copy_blocks::<S>(source.blocks(), format, samples, pixels, &mut target);
    }
    with_resolved::<S>(&source, pixels, None, |blocks| {
        if pixels == target.extent && format == to.format() && !to.is_multisampled() {
            target.forget_contents();
            target.tile.blocks.copy_from_slice(&blocks[..format.words() * PLANE]);
        } else {
            copy_blocks::<S>(blocks, format, |_| 1, pixels, &mut target);
        }
    });
}

/// `samples` tells how many a block of the source has.
fn copy_blocks<S: Simd>(
    source: &[Block],
    format: SurfaceFormat,
    samples: impl Fn(u8) -> usize,
    pixels: Bounds,
    target: &mut TileGuard<'_>,
) {
    let (area, words) = (pixels.relative_to(target.extent.min), format.words());
    let mut sink = Sink::new(target, pixels, format, format.packing(), false);
    let mut colors = [Pixels::default(); SAMPLES];
    kernel!(S, {
        for (block, lanes) in blocks_in(area) {
            let colors = &mut colors[..samples(block)];
            for (sample, color) in colors.iter_mut().enumerate() {
                for (word, lanes) in color.iter_mut().enumerate().take(words) {
                    *lanes = source[(sample * words + word) * PLANE + usize::from(block)];
                }
            }
            sink.put::<S>(block, lanes, colors);
        }
    });
}

/// Takes pixels into a tile, a block at a time.
pub(super) struct Sink<'a> {
    tile: &'a mut Tile,
    format: SurfaceFormat,
    words: usize,
    is_multisampled: bool,
    /// `None` where the pixels are already as the tile holds them.
    recoder: Option<SurfaceRecoder>,
}

impl<'a> Sink<'a> {
    /// All of `pixels` must be put. They come from a surface of the format `from`, and now have the packing `given`.
    /// With `srgb`, the target's colours of 8 bits lie on that curve.
    pub fn new(target: &'a mut TileGuard<'_>, pixels: Bounds, from: SurfaceFormat, given: Packing, srgb: bool) -> Self {
        let (format, is_multisampled) = (target.surface.format(), target.surface.is_multisampled());
        if pixels == target.extent {
            target.forget_contents();
        }
        let is_as_stored = from == format && given == format.drawn_packing(srgb);
        let recoder = (!is_as_stored).then(|| SurfaceRecoder::new(given, format, srgb));
        Self { tile: target.materialize(), format, words: format.words(), is_multisampled, recoder }
    }

    /// `colors` has one for each sample, or one for all. It is used up.
    #[inline(always)]
    pub fn put<S: Simd>(&mut self, block: u8, lanes: u16, colors: &mut [Pixels]) {
        if let Some(recoder) = &self.recoder {
            recoder.run::<S>(colors);
        }
        if colors.len() > 1 && self.format.shares_samples() {
            self.tile.split_block(block, self.words);
        }
        let lanes = I32::<S>::mask(lanes);
        for sample in 0..self.tile.stored_samples(block, self.format, self.is_multisampled) {
            for (word, new) in colors[sample.min(colors.len() - 1)].iter().enumerate().take(self.words) {
                let place = &mut self.tile.blocks[(sample * self.words + word) * PLANE + usize::from(block)];
                *place = lanes.select(I32::load(new), I32::load(place)).lanes();
            }
        }
    }
}
