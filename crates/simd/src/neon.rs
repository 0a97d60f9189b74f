//! NEON, which every AArch64 CPU has. Where its instructions treat NaN or overflow unlike x86's, they are corrected.

use std::arch::aarch64::*;

use bytemuck::cast;

use super::{BYTE_WEIGHTS, LANES, Simd, each, lanewise};
use crate::Vec4;

#[derive(Clone, Copy)]
pub struct Neon;

macro_rules! neon {
    ($body:expr) => {
        // SAFETY: NEON is part of the target, and these instructions touch only registers.
        unsafe { $body }
    };
}

#[inline(always)]
fn transpose(rows: [int32x4_t; 4]) -> [int32x4_t; 4] {
    neon!({
        let low = each!(2, |i| vzip1q_s32(rows[i], rows[i + 2]));
        let high = each!(2, |i| vzip2q_s32(rows[i], rows[i + 2]));
        [
            vzip1q_s32(low[0], low[1]),
            vzip2q_s32(low[0], low[1]),
            vzip1q_s32(high[0], high[1]),
            vzip2q_s32(high[0], high[1]),
        ]
    })
}

#[inline(always)]
fn select(no: uint32x4_t, yes: uint32x4_t, mask: uint32x4_t) -> uint32x4_t {
    neon!(vbslq_u32(mask, yes, no))
}

#[inline(always)]
fn round(a: float32x4_t) -> int32x4_t {
    neon!(vbslq_s32(vcltq_f32(a, vdupq_n_f32(2_147_483_648.0)), vcvtnq_s32_f32(a), vdupq_n_s32(i32::MIN)))
}

#[inline(always)]
fn dot_halves(a: int16x8_t, b: int16x8_t) -> int32x4_t {
    neon!(vpaddq_s32(vmull_s16(vget_low_s16(a), vget_low_s16(b)), vmull_high_s16(a, b)))
}

#[inline(always)]
fn multiply_high(a: uint16x8_t, b: uint16x8_t) -> uint16x8_t {
    neon!(vuzp2q_u16(cast(vmull_u16(vget_low_u16(a), vget_low_u16(b))), cast(vmull_high_u16(a, b))))
}

/// No instruction multiplies unsigned by signed bytes, so the values are raised by 128 first.
#[inline(always)]
fn dot_bytes(weights: uint8x16_t, values: uint8x16_t) -> uint16x8_t {
    neon!({
        let raised = veorq_u8(values, vdupq_n_u8(0x80));
        let sums = vpaddq_u16(vmull_u8(vget_low_u8(weights), vget_low_u8(raised)), vmull_high_u8(weights, raised));
        vsubq_u16(sums, vdupq_n_u16(128 * BYTE_WEIGHTS))
    })
}

/// The even bytes of the four registers, then the odd.
#[inline(always)]
fn unzip_bytes(a: [uint8x16_t; 4]) -> [uint8x16_t; 4] {
    neon!([vuzp1q_u8(a[0], a[1]), vuzp1q_u8(a[2], a[3]), vuzp2q_u8(a[0], a[1]), vuzp2q_u8(a[2], a[3])])
}

impl Simd for Neon {
    type Wide = [int32x4_t; 4];
    type Half = [uint16x8_t; 2];

    const WINDOW_COLUMNS: usize = 4;

    #[inline(never)]
    fn outline<T>(body: impl FnOnce() -> T) -> T {
        body()
    }

    lanewise! { Wide in 4:
        add_f(a, b) = vaddq_f32;
        sub_f(a, b) = vsubq_f32;
        mul_f(a, b) = vmulq_f32;
        div_f(a, b) = vdivq_f32;
        sqrt(a) = vsqrtq_f32;
        floor(a) = vrndmq_f32;
        less_f(a, b) = vcltq_f32;
        less_equal_f(a, b) = vcleq_f32;
        round(a) = round;
        to_float(a) = vcvtq_f32_s32;
        add(a, b) = vaddq_s32;
        sub(a, b) = vsubq_s32;
        mul(a, b) = vmulq_s32;
        add_bytes_saturating(a, b) = vqaddq_u8;
        dot_halves(a, b) = dot_halves;
        min(a, b) = vminq_s32;
        max(a, b) = vmaxq_s32;
        min_unsigned(a, b) = vminq_u32;
        and(a, b) = vandq_s32;
        or(a, b) = vorrq_s32;
        xor(a, b) = veorq_s32;
        equal(a, b) = vceqq_s32;
        greater(a, b) = vcgtq_s32;
        select(no, yes, mask) = select;
    }

    lanewise! { Half in 2:
        add_h(a, b) = vaddq_u16;
        sub_h(a, b) = vsubq_u16;
        add_saturating(a, b) = vqaddq_u16;
        sub_saturating(a, b) = vqsubq_u16;
        mul_low(a, b) = vmulq_u16;
        mul_high(a, b) = multiply_high;
        and_h(a, b) = vandq_u16;
        or_h(a, b) = vorrq_u16;
        xor_h(a, b) = veorq_u16;
        min_h(a, b) = vminq_u16;
        max_h(a, b) = vmaxq_u16;
        equal_h(a, b) = vceqq_u16;
        mean_h(a, b) = vrhaddq_u16;
        mul_round(value, share) = vqrdmulhq_s16;
        dot_bytes(weights, values) = dot_bytes;
    }

    #[inline(always)]
    fn least_h(a: Self::Half) -> u16 {
        neon!(vminvq_u16(vminq_u16(a[0], a[1])))
    }

    #[inline(always)]
    fn pick_texel_pairs([window, _]: [Self::Wide; 2], index: Self::Half) -> [Self::Half; 4] {
        let channels = unzip_bytes(unzip_bytes(cast(window)));
        neon!({
            let pairs = each!(2, |i| cast(vmlaq_n_u16(vdupq_n_u16(0x100), index[i], 0x101)));
            each!(4, |c| cast(each!(2, |i| vqtbl1q_u8(channels[c], pairs[i]))))
        })
    }

    #[inline(always)]
    fn min_f(a: Self::Wide, b: Self::Wide) -> Self::Wide {
        Self::select(b, a, Self::less_f(a, b))
    }

    #[inline(always)]
    fn max_f(a: Self::Wide, b: Self::Wide) -> Self::Wide {
        Self::select(b, a, Self::less_f(b, a))
    }

    #[inline(always)]
    fn splat(value: i32) -> Self::Wide {
        [neon!(vdupq_n_s32(value)); 4]
    }

    #[inline(always)]
    fn splat_h(value: u16) -> Self::Half {
        [neon!(vdupq_n_u16(value)); 2]
    }

    #[inline(always)]
    fn shift_left(a: Self::Wide, count: i32) -> Self::Wide {
        neon!(each!(4, |i| vshlq_s32(a[i], vdupq_n_s32(count))))
    }

    #[inline(always)]
    fn shift_right(a: Self::Wide, count: i32) -> Self::Wide {
        Self::shift_left(a, -count)
    }

    #[inline(always)]
    fn shift_left_h(a: Self::Half, count: i32) -> Self::Half {
        neon!(each!(2, |i| vshlq_u16(a[i], vdupq_n_s16(count as i16))))
    }

    #[inline(always)]
    fn shift_right_h(a: Self::Half, count: i32) -> Self::Half {
        Self::shift_left_h(a, -count)
    }

    #[inline(always)]
    fn sign_bits(a: Self::Wide) -> u16 {
        Self::mask_bits_h(Self::split(Self::shift_right(a, 31))[1])
    }

    #[inline(always)]
    fn mask_bits_h(mask: Self::Half) -> u16 {
        let weights: Self::Half = cast(std::array::from_fn::<u16, LANES, _>(|lane| 1 << lane));
        let bits = Self::and_h(mask, weights);
        neon!(vaddvq_u16(vorrq_u16(bits[0], bits[1])))
    }

    #[inline(always)]
    fn narrow(a: Self::Wide) -> Self::Half {
        neon!(each!(2, |i| vqmovun_high_s32(vqmovun_s32(a[2 * i]), a[2 * i + 1])))
    }

    #[inline(always)]
    fn split(a: Self::Wide) -> [Self::Half; 2] {
        let a: [uint16x8_t; 4] = cast(a);
        neon!([each!(2, |i| vuzp1q_u16(a[2 * i], a[2 * i + 1])), each!(2, |i| vuzp2q_u16(a[2 * i], a[2 * i + 1]))])
    }

    #[inline(always)]
    fn join(low: Self::Half, high: Self::Half) -> Self::Wide {
        cast(neon!(each!(2, |i| [vzip1q_u16(low[i], high[i]), vzip2q_u16(low[i], high[i])])))
    }

    #[inline(always)]
    fn from_rows(row: impl Fn(usize) -> Vec4) -> [Self::Wide; 4] {
        let quarters = each!(4, |quarter| transpose(each!(4, |i| cast(row(4 * quarter + i)))));
        each!(4, |c| each!(4, |quarter| quarters[quarter][c]))
    }

    #[inline(always)]
    fn to_rows(columns: [Self::Wide; 4]) -> [Vec4; LANES] {
        cast(each!(4, |quarter| transpose(each!(4, |c| columns[c][quarter]))))
    }

    #[inline(always)]
    fn from_words(word: impl Fn(usize) -> u32) -> Self::Wide {
        cast(each!(4, |quarter| each!(4, |i| word(4 * quarter + i))))
    }

    #[inline(always)]
    fn from_short_rows(row: impl Fn(usize) -> [u16; 8]) -> [[Self::Half; 4]; 2] {
        let columns = neon!(each!(2, |lanes| {
            let pairs = each!(4, |pair| {
                let [a, b] = each!(2, |k| cast(row(8 * lanes + 2 * pair + k)));
                [vzip1q_u16(a, b), vzip2q_u16(a, b)]
            });
            each!(2, |half| transpose(each!(4, |pair| cast(pairs[pair][half]))))
        }));
        each!(2, |half| each!(4, |c| cast([columns[0][half][c], columns[1][half][c]])))
    }

    #[inline(always)]
    fn from_texel_pairs(pair: impl Fn(usize) -> u64) -> [Self::Half; 4] {
        let order: [u8; 16] = [0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15];
        let halves = neon!(each!(2, |half| transpose(each!(4, |i| {
            cast(vqtbl1q_u8(cast(each!(2, |k| pair(8 * half + 2 * i + k))), cast(order)))
        }))));
        each!(4, |c| cast([halves[0][c], halves[1][c]]))
    }
}
