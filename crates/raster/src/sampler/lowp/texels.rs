//! What differs between texel formats: loading, and mixing two neighbours.

use bytemuck::Pod;
use ferrogl_simd::{BYTE_WEIGHTS, F32, I32, Indices, Simd, Twin, U16, each};

use super::filter::{HALF_STEP, HALF_TEXEL};
use crate::memory::Image;
use crate::sampler::BoundTexture;

/// The bits of a share that count between rows and slices of RGBA8. The rest is noise at a texel's centre.
pub const ROW_SHARE: u16 = 0xffc0;
const HALF_ROW_STEP: f32 = 32.0;

pub type Color<S> = [U16<S>; 4];
/// Only deep colour uses the second word.
pub type Words<S> = [I32<S>; 2];

/// What turns a texel into a colour.
#[derive(Clone, Copy)]
pub struct Decoding<'a, S: Simd> {
    pub bound: &'a BoundTexture,
    /// What depths are compared with.
    pub reference: F32<S>,
}

/// The four words from each of these elements on. The image's padding leaves room for them.
#[inline(always)]
fn four_words<S: Simd, T: Pod>(elements: &[T], index: I32<S>) -> [F32<S>; 4] {
    Indices::new(index, elements.len() - size_of::<[u32; 4]>() / size_of::<T>()).in_memory().rows(elements)
}

#[inline(always)]
fn first_words<S: Simd, T: Pod>(elements: &[T], index: I32<S>) -> I32<S> {
    four_words(elements, index)[0].bits()
}

pub trait Format {
    const WORDS: usize = 1;
    const CHANNELS: usize = 4;
    /// Filtering is in steps of a 256th, so that deep texels come out exact at their centres despite rounding.
    const SNAPS: bool = true;
    /// What turns a place along each axis into one from the first texel's centre.
    const CENTERS: [f32; 3] = [HALF_TEXEL; 3];

    #[inline(always)]
    fn snap<S: Simd>(place: I32<S>) -> I32<S> {
        if Self::SNAPS { (place + HALF_STEP) & -(2 * HALF_STEP) } else { place }
    }

    fn decode<S: Simd>(words: Words<S>, how: Decoding<'_, S>) -> Color<S>;

    /// The texels with these numbers, of an image in rows.
    #[inline(always)]
    fn load<S: Simd>(image: &Image, index: I32<S>) -> Words<S> {
        [first_words(image.texels(), index); 2]
    }

    /// Those texels, and their right neighbours.
    #[inline(always)]
    fn load_pair<S: Simd>(image: &Image, index: I32<S>) -> [Words<S>; 2] {
        let words: [F32<S>; 4] = four_words(image.texels(), if Self::WORDS == 2 { index + index } else { index });
        each!(2, |next| each!(2, |word| words[next * Self::WORDS + word].bits()))
    }

    /// Mixes texels with their right neighbours, by `share` 65536ths. `finish` makes colours of the results.
    #[inline(always)]
    fn mix_texels<S: Simd>(left: Words<S>, right: Words<S>, share: U16<S>, how: Decoding<'_, S>) -> Color<S> {
        Self::mix_rows(Self::decode(left, how), Self::decode(right, how), share)
    }

    #[inline(always)]
    fn mix_rows<S: Simd>(from: Color<S>, to: Color<S>, share: U16<S>) -> Color<S> {
        each!(4, |c| if c < Self::CHANNELS { from[c].mix(to[c], share) } else { from[c] })
    }

    #[inline(always)]
    fn finish<S: Simd>(mixed: Color<S>) -> Color<S> {
        mixed
    }
}

/// So many channels of 8 bits.
pub struct Bytes<const CHANNELS: usize>;

pub type Red8 = Bytes<1>;
pub type Rgba8 = Bytes<4>;

/// RGBA8 texels while they are filtered: less 128, and times `BYTE_WEIGHTS`.
#[derive(Clone, Copy)]
pub struct Filtered<S: Simd>(pub [Twin<S>; 2]);

impl<S: Simd> Filtered<S> {
    #[inline(always)]
    pub fn signed(pairs: Color<S>) -> [Twin<S>; 2] {
        let pairs = Twin::of_color(pairs);
        each!(2, |i| pairs[i].xor(Twin::splat(0x8080)))
    }

    #[inline(always)]
    pub fn of_pairs(signed: [Twin<S>; 2], share: U16<S>) -> Self {
        let weights = Twin::both(share.to_steps(BYTE_WEIGHTS) * 255 + BYTE_WEIGHTS);
        Self(each!(2, |i| weights.dot_bytes(signed[i])))
    }

    #[inline(always)]
    pub fn mix(self, to: Self, share: U16<S>) -> Self {
        let share = Twin::both((share & ROW_SHARE) >> 1);
        Self(each!(2, |i| self.0[i] - self.0[i].mul_round(share) + to.0[i].mul_round(share)))
    }

    #[inline(always)]
    pub fn color(self) -> Color<S> {
        let raised = each!(2, |i| self.0[i] + Twin::splat(128 * BYTE_WEIGHTS));
        // 257 / 254 is just under 1 + 775 / 65536.
        Twin::channels(each!(2, |i| raised[i] + raised[i].mul_high(Twin::splat(775))))
    }
}

impl<const CHANNELS: usize> Format for Bytes<CHANNELS> {
    const CHANNELS: usize = CHANNELS;
    const SNAPS: bool = false;
    const CENTERS: [f32; 3] = [HALF_TEXEL, HALF_TEXEL - HALF_ROW_STEP, HALF_TEXEL - HALF_ROW_STEP];

    #[inline(always)]
    fn decode<S: Simd>(words: Words<S>, _: Decoding<'_, S>) -> Color<S> {
        U16::unpack_rgba8(words[0])
    }

    #[inline(always)]
    fn load<S: Simd>(image: &Image, index: I32<S>) -> Words<S> {
        [first_words(bytemuck::cast_slice::<_, [u8; CHANNELS]>(image.texels()), index); 2]
    }

    #[inline(always)]
    fn load_pair<S: Simd>(image: &Image, index: I32<S>) -> [Words<S>; 2] {
        let left = Self::load(image, index);
        [left, if CHANNELS <= 2 { [left[0] >> (8 * CHANNELS as i32); 2] } else { Self::load(image, index + 1) }]
    }

    #[inline(always)]
    fn mix_texels<S: Simd>(left: Words<S>, right: Words<S>, share: U16<S>, _: Decoding<'_, S>) -> Color<S> {
        Twin::channels(Filtered::of_pairs(Filtered::signed(U16::texel_pairs(left[0], right[0])), share).0)
    }

    #[inline(always)]
    fn mix_rows<S: Simd>(from: Color<S>, to: Color<S>, share: U16<S>) -> Color<S> {
        Twin::channels(Filtered(Twin::of_color(from)).mix(Filtered(Twin::of_color(to)), share).0)
    }

    #[inline(always)]
    fn finish<S: Simd>(mixed: Color<S>) -> Color<S> {
        Filtered(Twin::of_color(mixed)).color()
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
    fn load<S: Simd>(image: &Image, index: I32<S>) -> Words<S> {
        Self::load_pair(image, index)[0]
    }
}

pub struct Depth;

impl Format for Depth {
    const CHANNELS: usize = 1;

    #[inline(always)]
    fn decode<S: Simd>([depth, _]: Words<S>, how: Decoding<'_, S>) -> Color<S> {
        let value = match how.bound.compare {
            Some(comparison) => comparison.passes(how.reference.bits(), depth & i32::MAX).split()[0],
            None => depth.as_float().to_color(),
        };
        [value; 4]
    }
}
