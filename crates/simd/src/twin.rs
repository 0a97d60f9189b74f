//! Two colour channels side by side, which fill an AVX-512 register, and texel lookups within registers.

use std::ops::{Add, Sub};

use bytemuck::cast;

use super::{HalfLanes, I32, Simd, U16, each};

/// Two `U16`. Operations that they share with it do the same.
#[derive(Clone, Copy)]
pub struct Twin<S: Simd>(S::Wide);

macro_rules! operations {
    ($($(#[$doc:meta])* $visibility:vis $name:ident = $operation:ident;)+) => {$(
        $(#[$doc])*
        #[inline(always)]
        $visibility fn $name(self, other: Self) -> Self {
            Self(S::$operation(self.0, other.0))
        }
    )+};
}

impl<S: Simd> Add for Twin<S> {
    type Output = Self;
    operations!(add = add_t;);
}

impl<S: Simd> Sub for Twin<S> {
    type Output = Self;
    operations!(sub = sub_t;);
}

impl<S: Simd> Twin<S> {
    operations! {
        pub saturating_add = add_saturating_t;
        pub mul_high = mul_high_t;
        pub xor = xor;
        /// These signed values times shares in 32768ths, rounded.
        pub mul_round = mul_round_t;
        /// Weighs the two signed bytes of each of the other's lanes. These weights add up to `BYTE_WEIGHTS`.
        pub dot_bytes = dot_bytes_t;
        min = min_t;
        mean = mean_t;
    }

    #[inline(always)]
    pub fn splat(value: u16) -> Self {
        Self(S::splat((u32::from(value) * 0x1_0001) as i32))
    }

    #[inline(always)]
    pub fn load(lanes: &[HalfLanes; 2]) -> Self {
        Self(cast(*lanes))
    }

    #[inline(always)]
    pub fn lanes(self) -> [HalfLanes; 2] {
        cast(self.0)
    }

    #[inline(always)]
    pub fn both(channel: U16<S>) -> Self {
        Self(S::twin(channel.0, channel.0))
    }

    /// Red with green, and blue with alpha.
    #[inline(always)]
    pub fn of_color(color: [U16<S>; 4]) -> [Self; 2] {
        each!(2, |i| Self(S::twin(color[2 * i].0, color[2 * i + 1].0)))
    }

    #[inline(always)]
    pub fn channels(color: [Self; 2]) -> [U16<S>; 4] {
        let halves = each!(2, |i| S::untwin(color[i].0));
        each!(4, |c| U16(halves[c / 2][c % 2]))
    }

    #[inline(always)]
    pub fn select(self, yes: Self, no: Self) -> Self {
        no.xor(Self(S::and(self.0, yes.xor(no).0)))
    }

    #[inline(always)]
    pub fn modulate(self, other: Self) -> Self {
        self.mul_high(other) + self.min(other).min(Self::splat(1))
    }

    #[inline(always)]
    pub fn mix(self, to: Self, share: Self) -> Self {
        self - self.mul_high(share) + to.mul_high(share)
    }

    #[inline(always)]
    pub fn pack_rgba8(color: [Self; 2]) -> I32<S> {
        let bytes = Self::channels(each!(2, |i| color[i].mul_high(Self::splat(510)).mean(Self::splat(0))));
        I32(S::pack_bytes(each!(4, |c| bytes[c].0)))
    }
}

pub const WINDOW_ROWS: usize = 4;

/// A rectangle of RGBA8 texels, `S::WINDOW_COLUMNS` wide. Shuffling it is much faster than a load for each lane.
#[derive(Clone, Copy)]
pub struct Window<S: Simd>([I32<S>; 2]);

impl<S: Simd> Window<S> {
    /// Of each row, the first columns are taken.
    #[inline(always)]
    pub fn new(rows: [&[u32; 8]; WINDOW_ROWS]) -> Self {
        if S::WINDOW_COLUMNS == 8 {
            Self(each!(2, |half| I32(S::from_halves([*rows[2 * half], *rows[2 * half + 1]]))))
        } else {
            Self([I32::from_quarters(each!(4, |row| cast::<_, [[u32; 4]; 2]>(*rows[row])[0])); 2])
        }
    }

    /// Takes the columns from `column` on from the other.
    #[inline(always)]
    pub fn spliced(self, column: i32, other: Self) -> Self {
        let is_own = I32::splat(column).greater(I32::lane_numbers() & (S::WINDOW_COLUMNS as i32 - 1));
        Self(each!(2, |half| is_own.select(self.0[half], other.0[half])))
    }

    /// The texels at these places, counted in rows, paired with their right neighbours, as signed bytes.
    #[inline(always)]
    pub fn signed_pairs(self, index: U16<S>) -> [Twin<S>; 2] {
        let pairs = S::pick_texel_pairs(each!(2, |half| (self.0[half] ^ 0x8080_8080u32 as i32).0), index.0);
        Twin::of_color(each!(4, |c| U16(pairs[c])))
    }
}
