//! Colours as fields of bits. One description serves texels, the pixels of surfaces, and a caller's rows.

use ferrogl_simd::math::{exp2, log2};
use ferrogl_simd::{F32, I32, Simd};

/// What the bits of a channel mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Number {
    /// From 0 to 1, in even steps.
    Unorm,
    /// From -1 to 1, in even steps.
    Snorm,
    /// From 0 to 1, in 8 bits on the sRGB curve. Alpha has even steps.
    Srgb,
    /// Of 32 or 16 bits, or of 11 or 10 with no sign.
    Float,
    Uint,
    Sint,
}

impl Number {
    /// Whether the values are integers. All others are `f32`.
    pub fn is_integer(self) -> bool {
        matches!(self, Self::Uint | Self::Sint)
    }

    /// The bits of the value 1.
    pub(crate) fn one(self) -> u32 {
        if self.is_integer() { 1 } else { 1f32.to_bits() }
    }

    /// The least and greatest value, if it is normalised.
    pub(crate) fn range(self) -> Option<[f32; 2]> {
        match self {
            Self::Unorm | Self::Srgb => Some([0.0, 1.0]),
            Self::Snorm => Some([-1.0, 1.0]),
            Self::Float | Self::Uint | Self::Sint => None,
        }
    }
}

/// Red, green, blue and alpha, one after another from the lowest bit. No channel may straddle two words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Packing {
    pub number: Number,
    /// A channel of no bits reads as 0, or as 1 if it is alpha.
    pub bits: [u8; 4],
}

impl Packing {
    pub const RGBA8: Self = Self { number: Number::Unorm, bits: [8; 4] };
    pub const RGBA16: Self = Self { number: Number::Unorm, bits: [16; 4] };
    pub const RGBA_FLOAT: Self = Self { number: Number::Float, bits: [32; 4] };
    pub const RED_FLOAT: Self = Self { number: Number::Float, bits: [32, 0, 0, 0] };

    /// Of one colour: 1, 2 or whole words.
    pub const fn bytes(self) -> usize {
        let [red, green, blue, alpha] = self.bits;
        match red as usize + green as usize + blue as usize + alpha as usize {
            0..=8 => 1,
            9..=16 => 2,
            bits @ 17..=128 => 4 * bits.div_ceil(32),
            _ => 16,
        }
    }

    pub(crate) const fn words(self) -> usize {
        self.bytes().div_ceil(4)
    }

    pub(crate) fn codec(self) -> Codec {
        let mut start = 0;
        let fields = std::array::from_fn(|channel| {
            let bits = i32::from(self.bits[channel].min(32));
            let number = if channel == 3 && self.number == Number::Srgb { Number::Unorm } else { self.number };
            let field = (bits > 0).then(|| Field {
                word: start as usize / 32,
                shift: start % 32,
                bits,
                mask: (u32::MAX >> (32 - bits)) as i32,
                number,
            });
            start += bits;
            field
        });
        Codec { fields, absent: [0, 0, 0, self.number.one()] }
    }
}

/// A packing, worked out for converting many colours. A value is the bits of an `f32` or of an integer.
#[derive(Clone, Copy)]
pub(crate) struct Codec {
    pub fields: [Option<Field>; 4],
    /// The value of each channel, should it have no field.
    pub absent: [u32; 4],
}

impl Codec {
    #[inline(always)]
    pub fn decode<S: Simd>(&self, words: &[I32<S>; 4], channel: usize) -> I32<S> {
        match &self.fields[channel] {
            Some(field) => field.decode(words[field.word % 4]),
            None => I32::splat(self.absent[channel] as i32),
        }
    }

    #[inline(always)]
    pub fn encode<S: Simd>(&self, values: &[I32<S>; 4]) -> [I32<S>; 4] {
        let mut words = [I32::splat(0); 4];
        for (field, &value) in self.fields.iter().zip(values) {
            if let Some(field) = field {
                words[field.word % 4] = words[field.word % 4] | field.encode(value);
            }
        }
        words
    }
}

/// Where one channel lies in a colour's words.
#[derive(Clone, Copy)]
pub(crate) struct Field {
    pub word: usize,
    pub shift: i32,
    pub bits: i32,
    /// As many ones as it has bits.
    pub mask: i32,
    pub number: Number,
}

const INFINITY: i32 = 0x7f80_0000;
const QUIET_NAN: i32 = 0x7fc0_0000;
/// Small floats have five bits of exponent, whose bias is this much less than an `f32`'s.
const EXPONENT_GAP: i32 = (127 - 15) << 23;
/// The least normal value of a small float.
const LEAST_NORMAL: f32 = 1.0 / 16384.0;

impl Field {
    #[inline(always)]
    pub fn unsigned<S: Simd>(&self, word: I32<S>) -> I32<S> {
        word >> self.shift & self.mask
    }

    #[inline(always)]
    fn signed<S: Simd>(&self, word: I32<S>) -> I32<S> {
        word << (32 - self.shift - self.bits).max(0) >> (32 - self.bits)
    }

    #[inline(always)]
    pub fn decode<S: Simd>(&self, word: I32<S>) -> I32<S> {
        match self.number {
            Number::Unorm => self.normalize(self.unsigned(word).to_float()).bits(),
            Number::Snorm => (self.signed(word).to_float() / (self.mask >> 1) as f32).max(F32::splat(-1.0)).bits(),
            Number::Srgb => linear_of_srgb(self.unsigned(word).to_float()).bits(),
            Number::Float if self.bits == 32 => word,
            Number::Float => self.widen_float(self.unsigned(word)),
            Number::Uint => self.unsigned(word),
            Number::Sint => self.signed(word),
        }
    }

    /// The value of so many steps of a `Unorm`.
    #[inline(always)]
    pub fn normalize<S: Simd>(&self, steps: F32<S>) -> F32<S> {
        match self.bits {
            // Each of the 256 products rounds as the division would, which a product with 1/255 does not.
            8 => steps * 3.0 * (1.0 / 765.0),
            _ => steps / self.mask as f32,
        }
    }

    /// The nearest value that it can hold, at its place in the word. Every NaN gives the same bits.
    #[inline(always)]
    pub fn encode<S: Simd>(&self, value: I32<S>) -> I32<S> {
        let float = value.as_float();
        let (is_number, greatest_signed) = (float.less_equal(float), (self.mask as u32 >> 1) as i32);
        let field = match self.number {
            Number::Unorm => (float.clamp(0.0, 1.0) * self.mask as f32).round(),
            Number::Snorm => (float.keep(is_number).clamp(-1.0, 1.0) * greatest_signed as f32).round(),
            Number::Srgb => (srgb_of_linear(float.clamp(0.0, 1.0)) * 255.0).round(),
            Number::Float if self.bits == 32 => return is_number.select(value, I32::splat(QUIET_NAN)),
            Number::Float => self.narrow_float(value, is_number),
            Number::Uint => value.min_unsigned(I32::splat(self.mask)),
            Number::Sint => value.clamp(!greatest_signed, greatest_signed),
        };
        (field & self.mask) << self.shift
    }

    /// Of a small float.
    #[inline(always)]
    fn mantissa_bits(&self) -> i32 {
        if self.bits == 16 { 10 } else { (self.bits - 5).clamp(1, 10) }
    }

    #[inline(always)]
    fn widen_float<S: Simd>(&self, small: I32<S>) -> I32<S> {
        let magnitude = (small & 0x7fff) << (23 - self.mantissa_bits());
        let is_finite = I32::splat(31 << 23).greater(magnitude);
        let normal = magnitude + EXPONENT_GAP + (!is_finite & EXPONENT_GAP);
        // This gives a denormal the leading one that it lacks, and subtracts it again.
        let denormal = (normal + (1 << 23)).as_float() - LEAST_NORMAL;
        I32::splat(1 << 23).greater(magnitude).select(denormal.bits(), normal) | (small & 0x8000) << 16
    }

    /// Ties go to even. A float with no sign takes 0 for what is negative, and stays finite if it was.
    #[inline(always)]
    fn narrow_float<S: Simd>(&self, value: I32<S>, is_number: I32<S>) -> I32<S> {
        let (dropped, infinity) = (23 - self.mantissa_bits(), 31 << self.mantissa_bits());
        let magnitude = value & i32::MAX;
        let normal = (magnitude - EXPONENT_GAP + ((1 << (dropped - 1)) - 1) + (magnitude >> dropped & 1)) >> dropped;
        // The last place of this float is that of a denormal, so adding it does the rounding.
        let rounder = F32::<S>::splat(LEAST_NORMAL * (1 << dropped) as f32);
        let denormal = (magnitude.as_float() + rounder).bits() - rounder.bits();
        let rounded = magnitude.as_float().less(F32::splat(LEAST_NORMAL)).select(denormal, normal);
        let small = if self.bits == 16 {
            rounded.min(I32::splat(infinity)) | value >> 16 & 0x8000
        } else {
            let greatest = magnitude.equal(I32::splat(INFINITY)).select(I32::splat(infinity), I32::splat(infinity - 1));
            rounded.min(greatest) & !(value >> 31)
        };
        is_number.select(small, I32::splat(infinity | infinity >> 1))
    }
}

/// From a whole number up to 255. Within 4e-5, relative, and exact at both ends.
#[inline(always)]
fn linear_of_srgb<S: Simd>(byte: F32<S>) -> F32<S> {
    /// A least-squares fit of (y - 1) / (x - 1), from the highest power down.
    const FIT: [f32; 7] =
        [0.134_772_33, -0.384_866_83, 0.475_079_18, -0.392_413_8, 0.481_011_6, 0.963_609, 0.999_151_8];
    let x = byte * (1.0 / 255.0);
    let mut slope = F32::splat(FIT[0]);
    for coefficient in &FIT[1..] {
        slope = slope * x + *coefficient;
    }
    x.less_equal(F32::splat(0.04045)).select_float(x * (1.0 / 12.92), (x - 1.0) * slope + 1.0)
}

#[inline(always)]
fn srgb_of_linear<S: Simd>(linear: F32<S>) -> F32<S> {
    let knee = F32::splat(0.003_130_8);
    linear.less(knee).select_float(linear * 12.92, exp2(log2(linear.max(knee)) * (1.0 / 2.4)) * 1.055 - 0.055)
}
