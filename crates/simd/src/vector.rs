//! The three vector types.

use std::ops::{Add, BitAnd, BitOr, BitXor, Div, Mul, Neg, Not, Shl, Shr, Sub};

use bytemuck::cast;

use super::{HalfLanes, LANES, Lanes, Simd, Word, each};
use crate::Vec4;

#[derive(Clone, Copy)]
pub struct F32<S: Simd>(S::Wide);

/// Also a mask, whose lanes are all ones or all zeros. Arithmetic wraps.
#[derive(Clone, Copy)]
pub struct I32<S: Simd>(pub(super) S::Wide);

/// Usually a colour channel, where 65535 stands for 1. Arithmetic wraps.
#[derive(Clone, Copy)]
pub struct U16<S: Simd>(pub(super) S::Half);

/// Operators between two vectors, and between a vector and a scalar.
macro_rules! operators {
    ($vector:ident, $scalar:ty: $($operator:ident $method:ident $operation:ident),+) => {$(
        impl<S: Simd> $operator for $vector<S> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(S::$operation(self.0, other.0))
            }
        }
        impl<S: Simd> $operator<$scalar> for $vector<S> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: $scalar) -> Self {
                Self(S::$operation(self.0, Self::splat(other).0))
            }
        }
    )+};
}
operators!(F32, f32: Add add add_f, Sub sub sub_f, Mul mul mul_f, Div div div_f);
operators!(I32, i32: Add add add, Sub sub sub, Mul mul mul, BitAnd bitand and, BitOr bitor or, BitXor bitxor xor);
operators!(U16, u16: Add add add_h, Sub sub sub_h, Mul mul mul_low, BitAnd bitand and_h, BitOr bitor or_h);
operators!(U16, u16: BitXor bitxor xor_h);

macro_rules! shifts {
    ($($vector:ident: $operator:ident $method:ident $operation:ident),+) => {$(
        impl<S: Simd> $operator<i32> for $vector<S> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, count: i32) -> Self {
                Self(S::$operation(self.0, count))
            }
        }
    )+};
}
shifts!(I32: Shl shl shift_left, I32: Shr shr shift_right, U16: Shl shl shift_left_h, U16: Shr shr shift_right_h);

macro_rules! methods {
    ($($(#[$doc:meta])* $name:ident($($argument:ident),*) -> $result:ident = $operation:ident;)+) => {$(
        $(#[$doc])*
        #[inline(always)]
        pub fn $name(self $(, $argument: Self)*) -> $result<S> {
            $result(S::$operation(self.0 $(, $argument.0)*))
        }
    )+};
}

impl<S: Simd> Neg for F32<S> {
    type Output = Self;
    #[inline(always)]
    fn neg(self) -> Self {
        (self.bits() ^ i32::MIN).as_float()
    }
}

impl<S: Simd> Not for I32<S> {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        self ^ -1
    }
}

impl<S: Simd> Not for U16<S> {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        self ^ 0xffff
    }
}

impl<S: Simd> F32<S> {
    methods! {
        /// `other` if either is NaN.
        min(other) -> F32 = min_f;
        /// `other` if either is NaN.
        max(other) -> F32 = max_f;
        sqrt() -> F32 = sqrt;
        floor() -> F32 = floor;
        less(other) -> I32 = less_f;
        less_equal(other) -> I32 = less_equal_f;
        /// To the nearest, ties to even. `i32::MIN` for NaN and out of range.
        round() -> I32 = round;
    }

    #[inline(always)]
    pub fn splat(value: f32) -> Self {
        Self(S::splat(value.to_bits() as i32))
    }

    #[inline(always)]
    pub fn splat4(values: Vec4) -> [Self; 4] {
        each!(4, |c| Self::splat(values[c]))
    }

    #[inline(always)]
    pub fn load(lanes: &Lanes<f32>) -> Self {
        Self(cast(*lanes))
    }

    #[inline(always)]
    pub fn lanes(self) -> Lanes<f32> {
        cast(self.0)
    }

    #[inline(always)]
    pub fn bits(self) -> I32<S> {
        I32(self.0)
    }

    #[inline(always)]
    pub fn abs(self) -> Self {
        self.keep(I32::splat(i32::MAX))
    }

    /// Zero where the mask is not set.
    #[inline(always)]
    pub fn keep(self, mask: I32<S>) -> Self {
        (self.bits() & mask).as_float()
    }

    /// NaN becomes `low`.
    #[inline(always)]
    pub fn clamp(self, low: f32, high: f32) -> Self {
        self.max(Self::splat(low)).min(Self::splat(high))
    }

    /// Clamps to [0, 1]. NaN and huge values become 0.
    #[inline(always)]
    pub fn to_color(self) -> U16<S> {
        (self * 65535.0).round().narrow()
    }

    /// Turns a row for each lane into a vector for each component.
    #[inline(always)]
    pub fn from_rows(row: impl Fn(usize) -> Vec4) -> [Self; 4] {
        let columns = S::from_rows(row);
        each!(4, |c| Self(columns[c]))
    }

    #[inline(always)]
    pub fn to_rows(columns: [Self; 4]) -> [Vec4; LANES] {
        S::to_rows(each!(4, |c| columns[c].0))
    }
}

impl<S: Simd> I32<S> {
    methods! {
        min(other) -> I32 = min;
        max(other) -> I32 = max;
        add_bytes_saturating(other) -> I32 = add_bytes_saturating;
        min_unsigned(other) -> I32 = min_unsigned;
        equal(other) -> I32 = equal;
        greater(other) -> I32 = greater;
        to_float() -> F32 = to_float;
        /// Multiplies the signed 16-bit halves pairwise, and adds the two products.
        dot_halves(other) -> I32 = dot_halves;
        /// Saturates to 0..=65535.
        narrow() -> U16 = narrow;
    }

    #[inline(always)]
    pub fn splat(value: i32) -> Self {
        Self(S::splat(value))
    }

    #[inline(always)]
    pub fn load<T: Word>(lanes: &Lanes<T>) -> Self {
        Self(cast(*lanes))
    }

    #[inline(always)]
    pub fn lanes<T: Word>(self) -> Lanes<T> {
        cast(self.0)
    }

    #[inline(always)]
    pub fn from_words(word: impl Fn(usize) -> u32) -> Self {
        Self(S::from_words(word))
    }

    /// From four rows of a block, or four quarters of a row.
    #[inline(always)]
    pub fn from_quarters(quarters: [[u32; 4]; 4]) -> Self {
        Self(S::from_quarters(quarters))
    }

    /// 0 to 15.
    #[inline(always)]
    pub fn lane_numbers() -> Self {
        Self::load(&Lanes([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]))
    }

    #[inline(always)]
    pub fn as_float(self) -> F32<S> {
        F32(self.0)
    }

    /// A bit for each lane, set where it is negative.
    #[inline(always)]
    pub fn signs(self) -> u16 {
        S::sign_bits(self.0)
    }

    /// The mask whose `signs` are `bits`.
    #[inline(always)]
    pub fn mask(bits: u16) -> Self {
        Self(S::mask(bits))
    }

    #[inline(always)]
    pub fn select(self, yes: Self, no: Self) -> Self {
        Self(S::select(no.0, yes.0, self.0))
    }

    #[inline(always)]
    pub fn select_float(self, yes: F32<S>, no: F32<S>) -> F32<S> {
        self.select(yes.bits(), no.bits()).as_float()
    }

    #[inline(always)]
    pub fn clamp(self, low: i32, high: i32) -> Self {
        self.max(Self::splat(low)).min(Self::splat(high))
    }

    /// The low and the high 16 bits.
    #[inline(always)]
    pub fn split(self) -> [U16<S>; 2] {
        let [low, high] = S::split(self.0);
        [U16(low), U16(high)]
    }
}

impl<S: Simd> U16<S> {
    methods! {
        saturating_add(other) -> U16 = add_saturating;
        saturating_sub(other) -> U16 = sub_saturating;
        /// The upper half of the product.
        mul_high(other) -> U16 = mul_high;
        min(other) -> U16 = min_h;
        max(other) -> U16 = max_h;
    }

    #[inline(always)]
    pub fn splat(value: u16) -> Self {
        Self(S::splat_h(value))
    }

    #[inline(always)]
    pub fn load(lanes: &HalfLanes) -> Self {
        Self(cast(*lanes))
    }

    #[inline(always)]
    pub fn lanes(self) -> HalfLanes {
        cast(self.0)
    }

    #[inline(always)]
    pub fn least(self) -> u16 {
        S::least_h(self.0)
    }

    /// A bit for each lane, set where it is zero.
    #[inline(always)]
    pub fn zeros(self) -> u16 {
        S::mask_bits_h(S::equal_h(self.0, S::splat_h(0)))
    }

    /// The product of two colours, exact where one is 0 or 1.
    #[inline(always)]
    pub fn modulate(self, other: Self) -> Self {
        self.mul_high(other) + self.min(other).min(Self::splat(1))
    }

    /// Moves towards `to` by `share` 65536ths. Exact where the two are equal.
    #[inline(always)]
    pub fn mix(self, to: Self, share: Self) -> Self {
        self - self.mul_high(share) + to.mul_high(share)
    }

    /// The mask of the lanes in `bits`.
    #[inline(always)]
    pub fn mask(bits: u16) -> Self {
        Self(S::mask_h(bits))
    }

    #[inline(always)]
    pub fn select(self, yes: Self, no: Self) -> Self {
        no ^ (self & (yes ^ no))
    }

    #[inline(always)]
    pub fn join(self, high: Self) -> I32<S> {
        I32(S::join(self.0, high.0))
    }

    #[inline(always)]
    pub fn widen(self) -> I32<S> {
        self.join(Self::splat(0))
    }

    /// A colour rounded to 8 bits, as `math::to_byte` does it.
    #[inline(always)]
    pub fn to_byte(self) -> Self {
        self.to_steps(255)
    }

    /// A share in 65536ths, rounded to the nearest of fewer steps.
    #[inline(always)]
    pub fn to_steps(self, steps: u16) -> Self {
        Self(S::mean_h(self.mul_high(Self::splat(2 * steps)).0, S::splat_h(0)))
    }

    #[inline(always)]
    pub fn unpack_rgba8(pixels: I32<S>) -> [Self; 4] {
        let channels = S::unpack_bytes(pixels.0);
        each!(4, |c| Self(channels[c]))
    }

    #[inline(always)]
    pub fn unpack_rgba16(words: [I32<S>; 2]) -> [Self; 4] {
        let ([red, green], [blue, alpha]) = (words[0].split(), words[1].split());
        [red, green, blue, alpha]
    }

    /// From two RGBA8 texels a lane, each channel: the first texel's in the low byte, the second's in the high.
    #[inline(always)]
    pub fn from_texel_pairs(pair: impl Fn(usize) -> u64) -> [Self; 4] {
        let channels = S::from_texel_pairs(pair);
        each!(4, |c| Self(channels[c]))
    }

    /// The same, from texels that are loaded already.
    #[inline(always)]
    pub fn texel_pairs(first: I32<S>, second: I32<S>) -> [Self; 4] {
        let (a, b) = (first.split(), second.split());
        [a[0] & 0xff | b[0] << 8, a[0] >> 8 | b[0] & 0xff00, a[1] & 0xff | b[1] << 8, a[1] >> 8 | b[1] & 0xff00]
    }
}
