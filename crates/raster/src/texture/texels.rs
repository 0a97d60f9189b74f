//! What differs between texel formats: loading, and mixing two neighbours.

use super::UnitSampler;
use crate::Image;
use crate::image::TileTable;
use crate::simd::{F32, I32, LANES, Simd, U16, each};
use crate::surface::{TILE_SHIFT, TILE_SIDE};

pub type Color<S> = [U16<S>; 4];
/// Only deep colour uses the second word.
pub type Words<S> = [I32<S>; 2];

/// What turns a texel into a colour.
#[derive(Clone, Copy)]
pub struct Decoding<'a, S: Simd> {
    pub unit: &'a UnitSampler,
    /// r, for depth comparison.
    pub reference: F32<S>,
}

pub trait Format {
    const WORDS: usize = 1;
    const CHANNELS: usize = 4;

    fn decode<S: Simd>(words: Words<S>, how: Decoding<'_, S>) -> Color<S>;

    /// `position` is the texel's column and row, and `index` its place in an image in rows.
    #[inline(always)]
    fn load<S: Simd>(image: &Image, index: I32<S>, _position: [I32<S>; 2], _lanes: u16) -> Words<S> {
        [I32::gather(&image.words, index); 2]
    }

    /// Mixes texels with their right neighbours, by `share` 256ths. `finish` makes colours of the results.
    #[inline(always)]
    fn mix<S: Simd>(left: Words<S>, right: Words<S>, share: U16<S>, how: Decoding<'_, S>) -> Color<S> {
        let (mut left, right) = (Self::decode(left, how), Self::decode(right, how));
        for c in 0..Self::CHANNELS {
            left[c] = left[c].mix(right[c], share << 8);
        }
        left
    }

    #[inline(always)]
    fn finish<S: Simd>(mixed: Color<S>) -> Color<S> {
        mixed
    }
}

pub struct Rgba8;

impl Rgba8 {
    /// The high byte that the first product drags in cancels in the second, modulo 2^16.
    #[inline(always)]
    pub fn pair_weights<S: Simd>(share: U16<S>) -> [U16<S>; 2] {
        [U16::splat(256) - share, share + (share << 8)]
    }

    /// Gives 8.8 fixed point.
    #[inline(always)]
    pub fn mix_pairs<S: Simd>(pairs: Color<S>, weights: [U16<S>; 2]) -> Color<S> {
        each!(4, |c| pairs[c] * weights[0] + (pairs[c] >> 8) * weights[1])
    }
}

impl Format for Rgba8 {
    #[inline(always)]
    fn decode<S: Simd>(words: Words<S>, _: Decoding<'_, S>) -> Color<S> {
        U16::unpack_rgba8(words[0])
    }

    #[inline(always)]
    fn mix<S: Simd>(left: Words<S>, right: Words<S>, share: U16<S>, _: Decoding<'_, S>) -> Color<S> {
        Self::mix_pairs(U16::texel_pairs(left[0], right[0]), Self::pair_weights(share))
    }

    #[inline(always)]
    fn finish<S: Simd>(mixed: Color<S>) -> Color<S> {
        each!(4, |c| mixed[c] + (mixed[c] >> 8))
    }
}

pub struct Rgba16;

impl Format for Rgba16 {
    const WORDS: usize = 2;

    #[inline(always)]
    fn decode<S: Simd>(words: Words<S>, _: Decoding<'_, S>) -> Color<S> {
        U16::unpack_rgba16(words)
    }

    #[inline(always)]
    fn load<S: Simd>(image: &Image, index: I32<S>, _: [I32<S>; 2], _: u16) -> Words<S> {
        each!(2, |word| I32::gather(&image.words, index + index + word as i32))
    }
}

pub struct Depth;

impl Format for Depth {
    const CHANNELS: usize = 1;

    #[inline(always)]
    fn decode<S: Simd>([depth, _]: Words<S>, how: Decoding<'_, S>) -> Color<S> {
        let value = match how.unit.compare {
            Some(comparison) => comparison.passes(how.reference.bits(), depth & i32::MAX).split()[0],
            None => depth.as_float().to_color(),
        };
        [value; 4]
    }

    #[inline(always)]
    fn load<S: Simd>(image: &Image, index: I32<S>, [x, y]: [I32<S>; 2], lanes: u16) -> Words<S> {
        let Some(table) = &image.tiles else { return [I32::gather(&image.words, index); 2] };
        let tile = (y >> TILE_SHIFT).dot_halves(I32::splat(table.columns as i32)) + (x >> TILE_SHIFT);
        let first = tile.lanes::<i32>().0[lanes.trailing_zeros() as usize % LANES];
        let start = match table.starts.get(first as usize) {
            Some(&start) if tile.equal(I32::splat(first)).signs() & lanes == lanes => {
                if start & TileTable::UNIFORM != 0 {
                    return [I32::splat(image.words[(start ^ TileTable::UNIFORM) as usize] as i32); 2];
                }
                I32::splat(start as i32)
            }
            _ => I32::gather(&table.starts, tile),
        };
        let (x, y) = (x & (TILE_SIDE - 1), y & (TILE_SIDE - 1));
        let within = (y & !3) << TILE_SHIFT | (x & !3) << 2 | (y & 3) << 2 | x & 3;
        [I32::gather(&image.words, (start & i32::MAX) + (within & !(start >> 31))); 2]
    }
}
