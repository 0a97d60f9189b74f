//! Vectors of 16 lanes, one 4×4 block of pixels, on every instruction set.
//!
//! Each operation gives the same bits on every level, for NaN and overflow too: x86 sets the rule and NEON follows.
//! Code that is generic over `Simd` must be `#[inline(always)]` up to a `kernel!`, and must keep vectors out of
//! closures, or it loses the level's instructions.

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod avx2;
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod avx512;
mod float_mode;
mod gather;
mod half;
mod level;
pub mod math;
#[cfg(target_arch = "aarch64")]
mod neon;
mod quad;
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
mod sse2;
#[cfg(test)]
mod tests;
mod twin;
mod vector;

use bytemuck::{Pod, Zeroable, cast};
pub use float_mode::with_default_float_mode;
pub use gather::Indices;
pub use level::SimdLevel;
pub use quad::{Quad, prefetch, prefetch_to_write};
pub use twin::{Twin, WINDOW_ROWS, Window};
pub use vector::{F32, I32, U16};

pub type Vec4 = [f32; 4];
/// In columns.
pub type Matrix = [f32; 16];

pub const LANES: usize = 16;
/// The sum of two weights that are bytes. It is even, so that a half is exact.
pub const BYTE_WEIGHTS: u16 = 254;

/// A vector of 32-bit lanes in memory.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(64))]
pub struct Lanes<T>(pub [T; LANES]);

// SAFETY: sixteen 4-byte values fill the 64 bytes, with no padding.
unsafe impl<T: Word> Zeroable for Lanes<T> {}
// SAFETY: as above.
unsafe impl<T: Word> Pod for Lanes<T> {}

/// Plain data of four bytes.
pub trait Word: Pod {}
impl Word for f32 {}
impl Word for i32 {}
impl Word for u32 {}

/// A `U16` in memory. The order of its lanes is the level's own.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C, align(32))]
pub struct HalfLanes([u16; LANES]);

impl HalfLanes {
    pub const ZERO: Self = Self([0; LANES]);

    #[inline(always)]
    pub fn get<S: Simd>(&self, lane: usize) -> u16 {
        self.0[usize::from(S::HALF_ORDER[lane]) % LANES]
    }
}

/// The numbers of the lanes in a set.
#[inline(always)]
pub fn set_bits(mut lanes: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (lanes != 0).then_some(lanes.trailing_zeros() as usize % LANES);
        lanes &= lanes.wrapping_sub(1);
        lane
    })
}

/// Work that is written once for all levels.
pub trait Kernel {
    type Output;
    fn run<S: Simd>(self) -> Self::Output;
}

/// The only place that names a level's type, so a `Simd` parameter proves that the CPU has its instructions.
pub fn dispatch<K: Kernel>(level: SimdLevel, kernel: K) -> K::Output {
    match level.available() {
        // A developer's build can leave the other levels out, and compiles three times as fast.
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        _ if cfg!(avx2_only) => kernel.run::<avx2::Avx2>(),
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        _ if cfg!(avx512_only) => kernel.run::<avx512::Avx512>(),
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        SimdLevel::Avx512 => kernel.run::<avx512::Avx512>(),
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        SimdLevel::Avx2 => kernel.run::<avx2::Avx2>(),
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        _ => kernel.run::<sse2::Sse2>(),
        #[cfg(target_arch = "aarch64")]
        _ => kernel.run::<neon::Neon>(),
    }
}

/// Runs plain loops that the compiler may vectorise with the level's instructions. `body` must be `#[inline(always)]`.
pub fn vectorized(level: SimdLevel, body: impl FnOnce()) {
    struct Body<F>(F);

    impl<F: FnOnce()> Kernel for Body<F> {
        type Output = ();
        fn run<S: Simd>(self) {
            S::outline(self.0);
        }
    }
    dispatch(level, Body(body));
}

/// Compiles an expression as a function of its own, with the level's instructions.
#[macro_export]
macro_rules! kernel {
    ($level:ty, $body:expr) => {
        <$level as $crate::Simd>::outline(
            #[inline(always)]
            || $body,
        )
    };
}

/// `array::from_fn` without the closure.
#[macro_export]
macro_rules! each {
    (1, |$i:ident| $body:expr) => { $crate::each!(@ $i, $body, 0) };
    (2, |$i:ident| $body:expr) => { $crate::each!(@ $i, $body, 0 1) };
    (3, |$i:ident| $body:expr) => { $crate::each!(@ $i, $body, 0 1 2) };
    (4, |$i:ident| $body:expr) => { $crate::each!(@ $i, $body, 0 1 2 3) };
    (@ $i:ident, $body:expr, $($n:literal)*) => { [$({ let $i: usize = $n; $body }),*] };
}

/// Defines operations as one instruction on each register.
macro_rules! lanewise {
    ($kind:ident in $registers:tt: $($name:ident($($argument:ident),+) = $instruction:expr;)+) => {$(
        #[inline(always)]
        #[allow(clippy::missing_transmute_annotations, clippy::useless_transmute)]
        fn $name($($argument: Self::$kind),+) -> Self::$kind {
            use std::mem::transmute;
            // SAFETY: the CPU has this level (see `dispatch`), and any bits are valid in any register type.
            unsafe { $crate::each!($registers, |i| transmute($instruction($(transmute($argument[i])),+))) }
        }
    )+};
}
use lanewise;

macro_rules! declare {
    ($kind:ident: $($name:ident($($argument:ident),+))+) => { $(fn $name($($argument: Self::$kind),+) -> Self::$kind;)+ };
}

/// Defines an operation on 32 short lanes by the one on 16.
macro_rules! doubled {
    ($($name:ident = $half:ident)+) => {$(
        #[inline(always)]
        fn $name(a: Self::Wide, b: Self::Wide) -> Self::Wide {
            let (a, b): ([Self::Half; 2], [Self::Half; 2]) = (cast(a), cast(b));
            cast(each!(2, |i| Self::$half(a[i], b[i])))
        }
    )+};
}

/// `pmulhuw` and its wider forms. The intrinsics widen their operands, and the compiler often fails to undo that.
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
macro_rules! define_mul_high {
    ($feature:literal, $register:ty, $class:ident, $instruction:literal) => {
        #[inline]
        #[target_feature(enable = $feature)]
        fn mul_high(a: $register, b: $register) -> $register {
            let product;
            // SAFETY: the instruction touches only registers.
            unsafe {
                std::arch::asm!($instruction, lateout($class) product, in($class) a, in($class) b, options(pure, nomem, nostack, preserves_flags));
            }
            product
        }
    };
}
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
use define_mul_high;

macro_rules! powers_of_two {
    ($lane:ty, $exponents:expr) => {{
        let (mut powers, mut lane) = ([0 as $lane; LANES], 0);
        while lane < LANES {
            powers[lane] = 1 << $exponents[lane];
            lane += 1;
        }
        powers
    }};
}

const IN_ORDER: [u8; LANES] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

/// An instruction set. `F32`, `I32` and `U16` are the way to use it, and describe the operations.
pub trait Simd: Copy + 'static {
    /// Sixteen 32-bit lanes.
    type Wide: Pod;
    /// Sixteen 16-bit lanes.
    type Half: Pod;

    /// Where each lane of a `Half` is. The order is its own inverse.
    const HALF_ORDER: [u8; LANES] = IN_ORDER;

    /// The columns of a `Window`; 0 if the level cannot shuffle bytes.
    const WINDOW_COLUMNS: usize = 0;

    fn outline<T>(body: impl FnOnce() -> T) -> T;

    declare!(Wide: add_f(a, b) sub_f(a, b) mul_f(a, b) div_f(a, b) min_f(a, b) max_f(a, b) sqrt(a) floor(a));
    declare!(Wide: less_f(a, b) less_equal_f(a, b) round(a) to_float(a));
    declare!(Wide: add(a, b) sub(a, b) mul(a, b) dot_halves(a, b) min(a, b) max(a, b) min_unsigned(a, b));
    declare!(Wide: and(a, b) or(a, b) xor(a, b) equal(a, b) greater(a, b) select(no, yes, mask));
    declare!(Wide: add_bytes_saturating(a, b));
    declare!(Half: add_h(a, b) sub_h(a, b) add_saturating(a, b) sub_saturating(a, b) mul_low(a, b) mul_high(a, b));
    declare!(Half: and_h(a, b) or_h(a, b) xor_h(a, b) min_h(a, b) max_h(a, b) equal_h(a, b) mean_h(a, b));

    doubled!(add_t = add_h sub_t = sub_h add_saturating_t = add_saturating min_t = min_h mean_t = mean_h);
    doubled!(mul_high_t = mul_high mul_round_t = mul_round dot_bytes_t = dot_bytes);

    /// A signed value times a share in 32768ths, rounded.
    #[inline(always)]
    fn mul_round(value: Self::Half, share: Self::Half) -> Self::Half {
        let (raised, twice) = (Self::xor_h(value, Self::splat_h(0x8000)), Self::add_h(share, share));
        let carry = Self::shift_right_h(Self::mul_low(raised, twice), 15);
        Self::sub_h(Self::add_h(Self::mul_high(raised, twice), carry), share)
    }

    /// The weighted sum of each lane's two signed bytes. The two weights add up to `BYTE_WEIGHTS`.
    #[inline(always)]
    fn dot_bytes(weights: Self::Half, values: Self::Half) -> Self::Half {
        let (raised, first) = (Self::xor_h(values, Self::splat_h(0x8080)), Self::and_h(weights, Self::splat_h(0xff)));
        // The high byte that the first product drags in cancels in the second, modulo 2^16.
        let second = Self::sub_h(Self::shift_right_h(weights, 8), Self::shift_left_h(weights, 8));
        let sum = Self::add_h(Self::mul_low(raised, first), Self::mul_low(Self::shift_right_h(raised, 8), second));
        Self::sub_h(sum, Self::splat_h(128 * BYTE_WEIGHTS))
    }

    #[inline(always)]
    fn least_h(a: Self::Half) -> u16 {
        cast::<_, [u16; LANES]>(a).into_iter().fold(u16::MAX, u16::min)
    }

    /// As `from_texel_pairs`, for the texels at `index` and after it. Other indices give any value.
    #[inline(always)]
    fn pick_texel_pairs(window: [Self::Wide; 2], index: Self::Half) -> [Self::Half; 4] {
        let (texels, index): ([u32; 2 * LANES], HalfLanes) = (cast(window), cast(index));
        let texel =
            |lane: usize, next: usize| u64::from(texels[(usize::from(index.get::<Self>(lane)) + next) % (2 * LANES)]);
        Self::from_texel_pairs(|lane| texel(lane, 0) | texel(lane, 1) << 32)
    }

    /// For lanes that are about to be loaded one by one.
    #[inline(always)]
    fn spill(a: Self::Wide) -> Lanes<u32> {
        bytemuck::cast(a)
    }

    /// `None` where the level has no instruction for it. The half floats are in the lower bits of the lanes.
    #[inline(always)]
    fn widen_half(_halves: Self::Wide) -> Option<Self::Wide> {
        None
    }

    #[inline(always)]
    fn narrow_to_half(_floats: Self::Wide) -> Option<Self::Wide> {
        None
    }

    fn splat(value: i32) -> Self::Wide;
    fn splat_h(value: u16) -> Self::Half;
    fn shift_left(a: Self::Wide, count: i32) -> Self::Wide;
    fn shift_right(a: Self::Wide, count: i32) -> Self::Wide;
    fn shift_left_h(a: Self::Half, count: i32) -> Self::Half;
    fn shift_right_h(a: Self::Half, count: i32) -> Self::Half;
    fn sign_bits(a: Self::Wide) -> u16;
    fn mask_bits_h(mask: Self::Half) -> u16;

    #[inline(always)]
    fn mask(bits: u16) -> Self::Wide {
        let weights = cast(const { powers_of_two!(u32, IN_ORDER) });
        Self::equal(Self::and(weights, Self::splat(bits.into())), weights)
    }

    #[inline(always)]
    fn mask_h(bits: u16) -> Self::Half {
        let weights = cast(const { powers_of_two!(u16, Self::HALF_ORDER) });
        Self::equal_h(Self::and_h(weights, Self::splat_h(bits)), weights)
    }

    fn narrow(a: Self::Wide) -> Self::Half;
    fn split(a: Self::Wide) -> [Self::Half; 2];
    fn join(low: Self::Half, high: Self::Half) -> Self::Wide;

    /// Each byte of each word, twice over.
    #[inline(always)]
    fn unpack_bytes(a: Self::Wide) -> [Self::Half; 4] {
        let halves = Self::split(a);
        each!(4, |c| {
            let byte = if c.is_multiple_of(2) {
                Self::and_h(halves[c / 2], Self::splat_h(0xff))
            } else {
                Self::shift_right_h(halves[c / 2], 8)
            };
            Self::or_h(byte, Self::shift_left_h(byte, 8))
        })
    }

    /// Words from four values below 256.
    #[inline(always)]
    fn pack_bytes(bytes: [Self::Half; 4]) -> Self::Wide {
        let [low, high] = each!(2, |half| Self::or_h(bytes[2 * half], Self::shift_left_h(bytes[2 * half + 1], 8)));
        Self::join(low, high)
    }

    #[inline(always)]
    fn twin(first: Self::Half, second: Self::Half) -> Self::Wide {
        cast([first, second])
    }

    #[inline(always)]
    fn untwin(a: Self::Wide) -> [Self::Half; 2] {
        cast(a)
    }

    #[inline(always)]
    fn from_quarters(quarters: [[u32; 4]; 4]) -> Self::Wide {
        cast(quarters)
    }

    #[inline(always)]
    fn from_halves(halves: [[u32; 8]; 2]) -> Self::Wide {
        cast(halves)
    }

    fn from_rows(row: impl Fn(usize) -> Vec4) -> [Self::Wide; 4];
    fn to_rows(columns: [Self::Wide; 4]) -> [Vec4; LANES];
    fn from_words(word: impl Fn(usize) -> u32) -> Self::Wide;
    /// Turns eight values a lane into eight vectors.
    fn from_short_rows(row: impl Fn(usize) -> [u16; 8]) -> [[Self::Half; 4]; 2];
    /// From two RGBA8 texels a lane, each channel: the first texel's in the low byte, the second's in the high.
    fn from_texel_pairs(pair: impl Fn(usize) -> u64) -> [Self::Half; 4];
}
