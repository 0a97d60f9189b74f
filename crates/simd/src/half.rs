//! Floats with five bits of exponent: half floats, and the shorter ones that have no sign.

use super::{F32, I32, Simd};

const INFINITY: i32 = 0x7f80_0000;
const QUIET: i32 = 0x0040_0000;
/// Their exponent's bias is this much less than an `f32`'s.
const EXPONENT_GAP: i32 = (127 - 15) << 23;
/// Their least normal value.
const LEAST_NORMAL: f32 = 1.0 / 16384.0;
const HALF_MANTISSA: i32 = 10;

impl<S: Simd> F32<S> {
    /// Each lane must be below 65536. A NaN becomes quiet.
    #[inline(always)]
    pub fn from_half(half: I32<S>) -> Self {
        match S::widen_half(half.0) {
            Some(floats) => I32(floats).as_float(),
            None => widen(half),
        }
    }

    /// Ties go to even. Every NaN gives the same bits.
    #[inline(always)]
    pub fn to_half(self) -> I32<S> {
        let value = self.less_equal(self).select(self.bits(), I32::splat(INFINITY | QUIET));
        match S::narrow_to_half(value.0) {
            Some(halves) => I32(halves),
            None => narrow(value.as_float()),
        }
    }

    /// Like `to_half`, but what is negative gives 0, and what is finite stays so.
    #[inline(always)]
    pub fn to_unsigned_float(self, mantissa_bits: i32) -> I32<S> {
        let infinity = 31 << mantissa_bits;
        let greatest = I32::splat(infinity - 1) - self.bits().equal(I32::splat(INFINITY));
        let small = round_magnitude(self, mantissa_bits).min(greatest) & !(self.bits() >> 31);
        self.less_equal(self).select(small, I32::splat(infinity | infinity >> 1))
    }
}

#[inline(always)]
pub(super) fn widen<S: Simd>(half: I32<S>) -> F32<S> {
    let magnitude = (half & 0x7fff) << (23 - HALF_MANTISSA);
    let (is_finite, is_nan) = (I32::splat(31 << 23).greater(magnitude), magnitude.greater(I32::splat(31 << 23)));
    let normal = (magnitude + EXPONENT_GAP + (!is_finite & EXPONENT_GAP)) | is_nan & QUIET;
    // This gives a denormal the leading one that it lacks, and subtracts it again.
    let denormal = (normal + (1 << 23)).as_float() - LEAST_NORMAL;
    (I32::splat(1 << 23).greater(magnitude).select(denormal.bits(), normal) | (half & 0x8000) << 16).as_float()
}

#[inline(always)]
pub(super) fn narrow<S: Simd>(value: F32<S>) -> I32<S> {
    let infinity = 31 << HALF_MANTISSA;
    let half = round_magnitude(value, HALF_MANTISSA).min(I32::splat(infinity)) | value.bits() >> 16 & 0x8000;
    value.less_equal(value).select(half, I32::splat(infinity | infinity >> 1))
}

/// The bits of the nearest small float, or more than infinity's.
#[inline(always)]
fn round_magnitude<S: Simd>(value: F32<S>, mantissa_bits: i32) -> I32<S> {
    let (dropped, magnitude) = (23 - mantissa_bits, value.abs().bits());
    let normal = (magnitude - EXPONENT_GAP + ((1 << (dropped - 1)) - 1) + (magnitude >> dropped & 1)) >> dropped;
    // The last place of this float is that of a denormal, so adding it does the rounding.
    let rounder = F32::<S>::splat(LEAST_NORMAL * (1 << dropped) as f32);
    let denormal = (value.abs() + rounder).bits() - rounder.bits();
    value.abs().less(F32::splat(LEAST_NORMAL)).select(denormal, normal)
}
