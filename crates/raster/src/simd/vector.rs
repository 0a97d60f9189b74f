//! The three vector types.

use std::ops::{Add, BitAnd, BitOr, BitXor, Div, Mul, Neg, Not, Shl, Shr, Sub};

use bytemuck::cast;

use super::{HalfLanes, LANES, Lanes, Simd, Word, each};
use crate::Vec4;

#[derive(Clone, Copy)]
pub struct F32<S: Simd>(S::Wide);

/// Also a mask, whose lanes are all ones or all zeros. Arithmetic wraps.
#[derive(Clone, Copy)]
pub struct I32<S: Simd>(S::Wide);

/// Usually a colour channel, where 65535 stands for 1. Arithmetic wraps.
#[derive(Clone, Copy)]
pub struct U16<S: Simd>(S::Half);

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

    /// An index past the end reads the last row.
    #[inline(always)]
    pub fn gather_rows(rows: &[Vec4], index: I32<S>) -> [Self; 4] {
        let index = index.within(rows.len(), 1);
        // SAFETY: `within` leaves every index below the length.
        Self::from_rows(|lane| unsafe { *rows.get_unchecked(index.0[lane] as usize) })
    }
}

impl<S: Simd> I32<S> {
    methods! {
        min(other) -> I32 = min;
        max(other) -> I32 = max;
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
        let weights = Self::load(&Lanes([1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768]));
        (weights & i32::from(bits)).equal(weights)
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

    /// Indices at which `width` elements fit into `length`.
    #[inline(always)]
    fn within(self, length: usize, width: usize) -> Lanes<u32> {
        assert!(length >= width);
        let last = (length - width).min(i32::MAX as usize) as i32;
        let lanes = Self(S::min_unsigned(self.0, Self::splat(last).0)).lanes();
        // Reloading the lanes from memory is cheaper than the extractions that the compiler would choose.
        *std::hint::black_box(&lanes)
    }

    /// An index past the end reads the last word.
    #[inline(always)]
    pub fn gather(words: &[u32], index: Self) -> Self {
        let index = index.within(words.len(), 1);
        // SAFETY: `within` leaves every index below the length.
        Self::from_words(|lane| unsafe { *words.get_unchecked(index.0[lane] as usize) })
    }
}

impl<S: Simd> U16<S> {
    methods! {
        saturating_add(other) -> U16 = add_saturating;
        saturating_sub(other) -> U16 = sub_saturating;
        /// The upper half of the product.
        mul_high(other) -> U16 = mul_high;
        min(other) -> U16 = min_h;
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
    pub fn max(self, other: Self) -> Self {
        other + self.saturating_sub(other)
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
        I32::mask(bits).split()[0]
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

    /// A colour rounded to 8 bits, in the high byte. The low byte is left over.
    #[inline(always)]
    pub fn round_to_high_byte(self) -> Self {
        let biased = self.saturating_add(Self::splat(128));
        biased - (biased >> 8)
    }

    #[inline(always)]
    pub fn unpack_rgba8(pixels: I32<S>) -> [Self; 4] {
        let [red_green, blue_alpha] = pixels.split();
        let bytes = [red_green & 0xff, red_green >> 8, blue_alpha & 0xff, blue_alpha >> 8];
        each!(4, |c| bytes[c] | bytes[c] << 8)
    }

    #[inline(always)]
    pub fn pack_rgba8(color: [Self; 4]) -> I32<S> {
        let [red, green, blue, alpha] = each!(4, |c| color[c].round_to_high_byte());
        (red >> 8 | green & 0xff00).join(blue >> 8 | alpha & 0xff00)
    }

    #[inline(always)]
    pub fn unpack_rgba16(words: [I32<S>; 2]) -> [Self; 4] {
        let ([red, green], [blue, alpha]) = (words[0].split(), words[1].split());
        [red, green, blue, alpha]
    }

    /// Each channel of the RGBA8 texels at `index` (in the low byte) and after it (in the high byte).
    #[inline(always)]
    pub fn gather_texel_pairs(texels: &[u32], index: I32<S>) -> [Self; 4] {
        let index = index.within(texels.len(), 2);
        // SAFETY: `within` leaves room for two texels at every index.
        let channels = S::from_texel_pairs(|lane| unsafe {
            texels.as_ptr().add(index.0[lane] as usize).cast::<u64>().read_unaligned()
        });
        each!(4, |c| Self(channels[c]))
    }

    /// The same, from texels that are loaded already.
    #[inline(always)]
    pub fn texel_pairs(first: I32<S>, second: I32<S>) -> [Self; 4] {
        let (a, b) = (first.split(), second.split());
        [a[0] & 0xff | b[0] << 8, a[0] >> 8 | b[0] & 0xff00, a[1] & 0xff | b[1] << 8, a[1] >> 8 | b[1] & 0xff00]
    }
}
