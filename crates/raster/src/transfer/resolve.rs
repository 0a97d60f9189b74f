//! Gives one value for each pixel of a multisampled tile.

use std::cell::Cell;

use ferrogl_simd::{F32, I32, Simd, each, kernel};

use crate::memory::{Block, Codec, Number, PLANE, Packing, SurfaceFormat, TileView, blocks_in, with_scratch};
use crate::sampler::Words;
use crate::state::{Bounds, SAMPLES};

#[derive(Default)]
struct Resolved(Vec<Block>);

thread_local!(static RESOLVED: Cell<Option<Box<Resolved>>> = const { Cell::new(None) });

/// Calls `then` with a plane for each word of a tile that is not uniform. Only `pixels` are sure to be in them.
/// Unless a sample is named, colours resolve to their mean, and all else to the first sample.
#[inline(always)]
pub fn with_resolved<S: Simd>(tile: &TileView<'_>, pixels: Bounds, sample: Option<usize>, then: impl FnOnce(&[Block])) {
    let format = tile.surface.format();
    let words = format.words();
    if !format.shares_samples() {
        return then(&tile.blocks()[sample.unwrap_or(0) * PLANE..]);
    }
    if tile.split().is_empty() || sample.is_none() && format.packing().number.is_integer() {
        return then(tile.blocks());
    }
    with_scratch(&RESOLVED, |Resolved(resolved)| {
        resolved.resize(resolved.len().max(words * PLANE), Block::default());
        let area = pixels.relative_to(tile.extent.min);
        if let Some(sample) = sample {
            for (block, _) in blocks_in(area) {
                let planes = &tile.blocks()[if tile.split().contains(block) { sample * words * PLANE } else { 0 }..];
                for place in (0..words).map(|word| word * PLANE + usize::from(block)) {
                    resolved[place] = planes[place];
                }
            }
        } else {
            Resolver::new(format, format.packing()).resolve_area::<S>(tile, area, resolved);
        }
        then(resolved);
    });
}

/// How the samples of a pixel become one value.
#[derive(Clone, Copy, PartialEq)]
enum Rule {
    First,
    MeanOfBytes,
    MeanOfShorts,
    MeanOfValues,
}

pub struct Resolver {
    rule: Rule,
    words: usize,
    codec: Codec,
}

impl Resolver {
    /// `packing` is what the format's colours are taken to be.
    pub fn new(format: SurfaceFormat, packing: Packing) -> Self {
        let has_only = |size: u8| packing.bits.iter().all(|bits| [0, size].contains(bits));
        let rule = match packing.number {
            _ if !format.is_color() || packing.number.is_integer() => Rule::First,
            Number::Unorm if has_only(8) => Rule::MeanOfBytes,
            Number::Unorm if has_only(16) => Rule::MeanOfShorts,
            _ => Rule::MeanOfValues,
        };
        Self { rule, words: packing.words(), codec: packing.codec() }
    }

    #[inline(always)]
    pub fn resolve<S: Simd>(&self, samples: &[Words<S>; SAMPLES]) -> Words<S> {
        let mut resolved = samples[0];
        for (word, mean) in resolved.iter_mut().enumerate().take(self.words) {
            *mean = match self.rule {
                Rule::First => *mean,
                Rule::MeanOfBytes => mean_of_steps::<S, 8>(each!(4, |sample| samples[sample][word])),
                Rule::MeanOfShorts => mean_of_steps::<S, 16>(each!(4, |sample| samples[sample][word])),
                Rule::MeanOfValues => return mean_of_values(samples, &self.codec),
            };
        }
        resolved
    }

    fn resolve_area<S: Simd>(&self, tile: &TileView<'_>, area: Bounds, resolved: &mut [Block]) {
        let words = self.words;
        kernel!(S, {
            for (block, _) in blocks_in(area) {
                let place = |plane: usize| plane * PLANE + usize::from(block);
                if !tile.split().contains(block) {
                    (0..words).for_each(|word| resolved[place(word)] = tile.blocks()[place(word)]);
                } else if self.rule == Rule::MeanOfBytes {
                    let samples = each!(4, |sample| I32::<S>::load(&tile.blocks()[place(sample)]));
                    resolved[place(0)] = mean_of_steps::<S, 8>(samples).lanes();
                } else {
                    let mean = self.resolve(&each!(4, |sample| tile.load::<S>(block, sample)));
                    for (word, mean) in mean.into_iter().enumerate().take(words) {
                        resolved[place(word)] = mean.lanes();
                    }
                }
            }
        });
    }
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
fn mean_of_values<S: Simd>(samples: &[Words<S>; SAMPLES], codec: &Codec) -> Words<S> {
    let mut means = [I32::splat(0); 4];
    for (channel, mean) in means.iter_mut().enumerate() {
        let mut quarters = [F32::splat(0.0); SAMPLES];
        for (quarter, sample) in quarters.iter_mut().zip(samples) {
            *quarter = codec.decode(sample, channel).as_float() * 0.25;
        }
        // In pairs, so that equal samples give their own value.
        *mean = ((quarters[0] + quarters[1]) + (quarters[2] + quarters[3])).bits();
    }
    codec.encode(&means)
}
