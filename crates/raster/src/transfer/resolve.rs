//! Gives one value for each pixel of a multisampled tile.

use std::cell::Cell;

use ferrogl_simd::{F32, I32, Simd, each, kernel};

use crate::memory::{Block, Codec, Number, PLANE, Packing, Tile, TileGuard, blocks_in, with_scratch};
use crate::state::{Bounds, SAMPLES};

#[derive(Default)]
struct Resolved(Vec<Block>);

thread_local!(static RESOLVED: Cell<Option<Box<Resolved>>> = const { Cell::new(None) });

/// Calls `then` with a plane for each word of a tile that is not uniform. Only `pixels` are sure to be in them.
/// Unless a sample is named, colours resolve to their mean, and all else to the first sample.
#[inline(always)]
pub fn with_resolved<S: Simd>(
    guard: &TileGuard<'_>,
    pixels: Bounds,
    sample: Option<usize>,
    then: impl FnOnce(&[Block]),
) {
    let (tile, format) = (&*guard.tile, guard.surface.format());
    let words = format.words();
    if !format.shares_samples() {
        return then(&tile.blocks[sample.unwrap_or(0) * PLANE..]);
    }
    if tile.split.is_empty() || sample.is_none() && format.packing().number.is_integer() {
        return then(&tile.blocks);
    }
    with_scratch(&RESOLVED, |Resolved(resolved)| {
        resolved.resize(resolved.len().max(words * PLANE), Block::default());
        let area = pixels.relative_to(guard.extent.min);
        if let Some(sample) = sample {
            for (block, _) in blocks_in(area) {
                let planes = &tile.blocks[if tile.split.contains(block) { sample * words * PLANE } else { 0 }..];
                for place in (0..words).map(|word| word * PLANE + usize::from(block)) {
                    resolved[place] = planes[place];
                }
            }
        } else {
            resolve::<S>(tile, format.packing(), area, resolved);
        }
        then(resolved);
    });
}

fn resolve<S: Simd>(tile: &Tile, packing: Packing, area: Bounds, resolved: &mut [Block]) {
    let (words, codec) = (packing.words(), packing.codec());
    let has_only =
        |size: u8| packing.number == Number::Unorm && packing.bits.iter().all(|bits| [0, size].contains(bits));
    let (has_bytes, has_shorts) = (has_only(8), has_only(16));
    kernel!(S, {
        for (block, _) in blocks_in(area) {
            let is_split = tile.split.contains(block);
            let place = |sample: usize, word: usize| (sample * words + word) * PLANE + usize::from(block);
            if is_split && !has_bytes && !has_shorts {
                let mean = mean_of_values::<S>(tile, block, words, &codec);
                for (word, mean) in mean.into_iter().enumerate().take(words) {
                    resolved[place(0, word)] = mean.lanes();
                }
                continue;
            }
            for word in 0..words {
                resolved[place(0, word)] = if is_split {
                    let samples = each!(4, |sample| I32::<S>::load(&tile.blocks[place(sample, word)]));
                    if has_bytes { mean_of_steps::<S, 8>(samples) } else { mean_of_steps::<S, 16>(samples) }.lanes()
                } else {
                    tile.blocks[place(0, word)]
                };
            }
        }
    });
}

/// Of each field of `BITS` bits, rounded.
#[inline(always)]
fn mean_of_steps<S: Simd, const BITS: i32>(samples: [I32<S>; SAMPLES]) -> I32<S> {
    let (fields, two) = if BITS == 8 { (0x00ff_00ff, 0x0002_0002) } else { (0xffff, 2) };
    let [even, odd] = each!(2, |odd| {
        let [a, b, c, d] = each!(4, |sample| samples[sample] >> (BITS * odd as i32) & fields);
        (a + b + c + d + two) >> 2 & fields
    });
    even | odd << BITS
}

#[inline(always)]
fn mean_of_values<S: Simd>(tile: &Tile, block: u8, words: usize, codec: &Codec) -> [I32<S>; 4] {
    let samples = each!(4, |sample| tile.load::<S>(block, sample, words));
    let mut means = [I32::splat(0); 4];
    for (channel, mean) in means.iter_mut().enumerate() {
        let mut quarters = [F32::splat(0.0); SAMPLES];
        for (quarter, sample) in quarters.iter_mut().zip(&samples) {
            *quarter = codec.decode(sample, channel).as_float() * 0.25;
        }
        // In pairs, so that equal samples give their own value.
        *mean = ((quarters[0] + quarters[1]) + (quarters[2] + quarters[3])).bits();
    }
    codec.encode(&means)
}
