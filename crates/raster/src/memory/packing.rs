//! Colours as fields of bits. One description serves texels, the pixels of surfaces, and a caller's rows.

use ferrogl_simd::{F32, I32, Simd, each};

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
    pub const RED8: Self = Self { number: Number::Unorm, bits: [8, 0, 0, 0] };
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

    pub(crate) const fn fields(self) -> [Option<Field>; 4] {
        let (mut fields, mut start, mut channel) = ([None; 4], 0, 0);
        while channel < 4 {
            let bits = if self.bits[channel] < 32 { self.bits[channel] as i32 } else { 32 };
            let number = if channel == 3 && matches!(self.number, Number::Srgb) { Number::Unorm } else { self.number };
            if bits > 0 {
                fields[channel] = Some(Field::FLOAT.of_kind(number, bits).moved_up(start));
            }
            (start, channel) = (start + bits as usize, channel + 1);
        }
        fields
    }

    pub(crate) fn codec(self) -> Codec {
        Codec { fields: self.fields(), absent: [0, 0, 0, self.number.one()] }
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
        each!(4, |c| if let Some(field) = &self.fields[c] {
            words[field.word % 4] = words[field.word % 4] | field.encode(values[c]);
        });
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

const QUIET_NAN: i32 = 0x7fc0_0000;

/// Runs `$body` as a kernel. For the common kinds of field, the compiler then knows which one `$field` is.
macro_rules! with_known_field {
    ($level:ty, $field:ident, $body:expr) => {
        with_known_field!(@ $level, $field, $body, [Unorm 8, Unorm 16, Srgb 8, Float 16, Float 32])
    };
    (@ $level:ty, $field:ident, $body:expr, [$($number:ident $bits:literal),+]) => {
        match ($field.number, $field.bits) {
            $(($crate::memory::Number::$number, $bits) => ferrogl_simd::kernel!($level, {
                let $field = $field.of_kind($crate::memory::Number::$number, $bits);
                $body
            }),)+
            _ => ferrogl_simd::kernel!($level, $body),
        }
    };
}
pub(crate) use with_known_field;

impl Field {
    /// A whole first word.
    pub const FLOAT: Self = Self { word: 0, shift: 0, bits: 32, mask: -1, number: Number::Float };

    pub const SHORT: Self = Self::FLOAT.of_kind(Number::Unorm, 16);

    /// A field of this kind at the same place.
    #[inline(always)]
    pub const fn of_kind(self, number: Number, bits: i32) -> Self {
        Self { number, bits, mask: (u32::MAX >> (32 - bits)) as i32, ..self }
    }

    /// The same field, so many bits further on.
    #[inline(always)]
    pub const fn moved_up(self, bits: usize) -> Self {
        let start = 32 * self.word + self.shift as usize + bits;
        Self { word: start / 32, shift: (start % 32) as i32, ..self }
    }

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
            // The shorter ones are half floats with fewer bits at the end.
            Number::Float => F32::from_half(self.unsigned(word) << (10 - self.mantissa_bits())).bits(),
            Number::Uint => self.unsigned(word),
            Number::Sint => self.signed(word),
        }
    }

    /// The value of so many steps of a `Unorm`.
    #[inline(always)]
    pub fn normalize<S: Simd>(&self, steps: F32<S>) -> F32<S> {
        // These products round as the quotients would, which a plain reciprocal does not.
        match self.bits {
            8 => steps * 3.0 * (1.0 / 765.0),
            16 => steps * (1.0 / 65536.0) + steps * (1.0 / 65535.0 / 65536.0),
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
            Number::Float if self.bits == 16 => float.to_half(),
            Number::Float => float.to_unsigned_float(self.mantissa_bits()),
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
}

/// From a whole number up to 255. Within 4e-5, relative, and exact at both ends.
#[inline(always)]
fn linear_of_srgb<S: Simd>(byte: F32<S>) -> F32<S> {
    /// A least-squares fit of (y - 1) / (x - 1), from the highest power down.
    const FIT: [f32; 7] =
        [0.134_772_33, -0.384_866_83, 0.475_079_18, -0.392_413_8, 0.481_011_6, 0.963_609, 0.999_151_8];
    let x = byte * (1.0 / 255.0);
    x.less_equal(F32::splat(0.04045)).select_float(x * (1.0 / 12.92), (x - 1.0) * polynomial(&FIT, x) + 1.0)
}

/// From 0 to 1. Within a fortieth of a step of 8 bits.
#[inline(always)]
fn srgb_of_linear<S: Simd>(linear: F32<S>) -> F32<S> {
    /// A least-squares fit to the fourth root, from the highest power down.
    const FIT: [f32; 5] = [0.077_556_88, -0.324_827_88, 1.112_047_7, 0.200_506_66, -0.065_228_72];
    linear.less(F32::splat(0.003_130_8)).select_float(linear * 12.92, polynomial(&FIT, linear.sqrt().sqrt()))
}

#[inline(always)]
fn polynomial<S: Simd>(coefficients: &[f32], x: F32<S>) -> F32<S> {
    let mut sum = F32::splat(coefficients[0]);
    for coefficient in &coefficients[1..] {
        sum = sum * x + *coefficient;
    }
    sum
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every code of a red channel of these bits, and its value.
    fn codes(number: Number, bits: u8) -> Vec<(u16, f32)> {
        let (packing, codes) =
            (Packing { number, bits: [bits, 16 - bits, 0, 0] }, Vec::from_iter(0..=u16::MAX >> (16 - bits)));
        let mut colors = vec![[0; 4]; codes.len()];
        packing.unpack(bytemuck::cast_slice(&codes), &mut colors);
        codes.into_iter().zip(colors.iter().map(|color| f32::from_bits(color[0]))).collect()
    }

    fn encode(number: Number, bits: u8, value: f64) -> u16 {
        let mut code = [0; 2];
        Packing { number, bits: [bits, 0, 0, 0] }.pack(&[[(value as f32).to_bits(); 4]], &mut code);
        u16::from_le_bytes(code)
    }

    #[test]
    fn normalised_values_are_the_nearest_floats_to_their_fractions() {
        for bits in [2, 8, 10, 16] {
            let steps = f64::from(u16::MAX >> (16 - bits));
            for (code, value) in codes(Number::Unorm, bits) {
                assert_eq!(value, (f64::from(code) / steps) as f32, "{code} of {bits} bits");
                assert_eq!(encode(Number::Unorm, bits, value.into()), code);
            }
        }
        for (code, value) in codes(Number::Snorm, 8) {
            assert_eq!(value, (f32::from(code as i8) / 127.0).max(-1.0));
        }
    }

    #[test]
    fn small_floats_follow_their_formula_and_round_to_even() {
        for (bits, mantissa) in [(16, 10), (11, 6), (10, 5)] {
            let formula = |code: u16| {
                let (exponent, fraction) =
                    (code >> mantissa & 31, f64::from(code % (1 << mantissa)) / f64::from(1 << mantissa));
                libm::exp2(f64::from(exponent.max(1)) - 15.0) * (fraction + f64::from(exponent.min(1)))
            };
            let infinity = 31 << mantissa;
            for (code, value) in codes(Number::Float, bits).into_iter().take(usize::from(infinity) - 1) {
                assert_eq!(f64::from(value), formula(code));
                assert_eq!(encode(Number::Float, bits, formula(code)), code);
                assert_eq!(encode(Number::Float, bits, (formula(code) + formula(code + 1)) / 2.0), code + code % 2);
            }
            assert_eq!(encode(Number::Float, bits, f64::INFINITY), infinity);
            assert_eq!(encode(Number::Float, bits, 1e9), if bits == 16 { infinity } else { infinity - 1 });
            assert_eq!(encode(Number::Float, bits, -2.0), if bits == 16 { 0xc000 } else { 0 });
        }
    }

    #[test]
    fn the_srgb_curve_is_followed_both_ways() {
        let linear = |x: f64| if x <= 0.04045 { x / 12.92 } else { libm::pow((x + 0.055) / 1.055, 2.4) };
        for (code, value) in codes(Number::Srgb, 8) {
            let expected = linear(f64::from(code) / 255.0);
            assert!((f64::from(value) - expected).abs() <= 2e-4 * expected, "{code} gives {value}");
            for off in [-0.47, 0.0, 0.47] {
                assert_eq!(encode(Number::Srgb, 8, linear((f64::from(code) + off) / 255.0)), code);
            }
        }
    }
}
