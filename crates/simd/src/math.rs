//! Functions built from exactly rounded operations, so that every machine gets the same bits.

use std::f32::consts::{FRAC_1_SQRT_2, LN_2, LOG2_E};
use std::ops::{Add, Div, Mul, Sub};

use super::{F32, Simd, each};
use crate::{Matrix, Vec4};

/// A float or a vector of them, for formulas that scalar and vector code must share to the bit.
pub trait Real:
    Copy + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> + Div<Output = Self> + Mul<f32, Output = Self>
{
    fn constant(value: f32) -> Self;
    /// `other` if either is NaN.
    fn at_least(self, other: Self) -> Self;
    fn magnitude(self) -> Self;
    /// The greatest power of two that is no larger.
    fn binade(self) -> Self;
}

const EXPONENT: u32 = 0x7f80_0000;

impl Real for f32 {
    #[inline]
    fn constant(value: f32) -> Self {
        value
    }
    #[inline]
    fn at_least(self, other: Self) -> Self {
        if self > other { self } else { other }
    }
    #[inline]
    fn magnitude(self) -> Self {
        self.abs()
    }
    #[inline]
    fn binade(self) -> Self {
        Self::from_bits(self.to_bits() & EXPONENT)
    }
}

impl<S: Simd> Real for F32<S> {
    #[inline(always)]
    fn constant(value: f32) -> Self {
        Self::splat(value)
    }
    #[inline(always)]
    fn at_least(self, other: Self) -> Self {
        self.max(other)
    }
    #[inline(always)]
    fn magnitude(self) -> Self {
        self.abs()
    }
    #[inline(always)]
    fn binade(self) -> Self {
        (self.bits() & EXPONENT as i32).as_float()
    }
}

/// Clamps like `F32::clamp`: NaN becomes `low`.
#[inline]
pub fn clamp(value: f32, low: f32, high: f32) -> f32 {
    let raised = value.at_least(low);
    if raised < high { raised } else { high }
}

/// Rounds like `F32::round`, for values in range.
#[inline]
pub fn round(value: f32) -> i32 {
    const SHIFTS_OUT_THE_FRACTION: f64 = (3u64 << 51) as f64;
    (f64::from(value) + SHIFTS_OUT_THE_FRACTION).to_bits() as i32
}

#[inline]
pub fn to_color(value: f32) -> u16 {
    round(clamp(value, 0.0, 1.0) * 65535.0) as u16
}

/// The nearest 8-bit colour.
#[inline]
pub fn to_byte(color: u16) -> u8 {
    ((u32::from(color) * 255 + 0x8000) >> 16) as u8
}

#[inline(always)]
pub fn dot3<T: Real>(a: [T; 3], b: [T; 3]) -> T {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

#[inline(always)]
pub fn plane_distance<T: Real>(plane: Vec4, point: [T; 4]) -> T {
    point[0] * plane[0] + point[1] * plane[1] + point[2] * plane[2] + point[3] * plane[3]
}

#[inline(always)]
pub fn transform<T: Real>(m: &Matrix, point: [T; 4]) -> [T; 4] {
    each!(4, |row| plane_distance([m[row], m[4 + row], m[8 + row], m[12 + row]], point))
}

/// One over the length. A vector of no length stays one when it is scaled by this.
#[inline(always)]
pub fn inverse_length<S: Simd>(squared_length: F32<S>) -> F32<S> {
    F32::splat(1.0) / squared_length.max(F32::splat(f32::MIN_POSITIVE)).sqrt()
}

#[inline(always)]
pub fn normalize<S: Simd>(v: [F32<S>; 3]) -> [F32<S>; 3] {
    let scale = inverse_length(dot3(v, v));
    each!(3, |c| v[c] * scale)
}

/// Within 3e-6, relative. Results below 2^-126 and NaN become 2^-126.
#[inline(always)]
pub fn exp2<S: Simd>(x: F32<S>) -> F32<S> {
    let x = x.clamp(-125.0, 127.0);
    let whole = x.round();
    let y = (x - whole.to_float()) * LN_2;
    let series = ((((y * (1.0 / 120.0) + 1.0 / 24.0) * y + 1.0 / 6.0) * y + 0.5) * y + 1.0) * y + 1.0;
    (series.bits() + (whole << 23)).as_float()
}

/// Within 2e-6, for a positive, normal `x`.
#[inline(always)]
pub fn log2<S: Simd>(x: F32<S>) -> F32<S> {
    let exponent = (x.bits() - FRAC_1_SQRT_2.to_bits() as i32) >> 23;
    let mantissa = (x.bits() - (exponent << 23)).as_float();
    let t = (mantissa - 1.0) / (mantissa + 1.0);
    let t2 = t * t;
    exponent.to_float() + t * ((t2 * (0.4 * LOG2_E) + 2.0 / 3.0 * LOG2_E) * t2 + 2.0 * LOG2_E)
}

/// `max(base, 0)` to the power `exponent`, where 0 to the power 0 is 1.
#[inline(always)]
pub fn power<S: Simd>(base: F32<S>, exponent: F32<S>) -> F32<S> {
    let zero = F32::splat(0.0);
    let logarithm = exponent * log2(base.max(F32::splat(f32::MIN_POSITIVE)));
    // Vanishing results would become denormal further on, which is slow.
    let significant = F32::splat(-60.0).less(logarithm);
    exp2(logarithm).keep(significant & (zero.less(base) | exponent.less_equal(zero)))
}
