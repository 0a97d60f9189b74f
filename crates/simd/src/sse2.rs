//! SSE2, which every x86-64 CPU has.

#[cfg(target_arch = "x86")]
use std::arch::x86::*;
#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::*;

use bytemuck::cast;

use super::{LANES, Simd, each, lanewise};
use crate::Vec4;

#[derive(Clone, Copy)]
pub struct Sse2;

macro_rules! sse2 {
    ($body:expr) => {
        // SAFETY: SSE2 is part of the target, and these instructions touch only registers.
        unsafe { $body }
    };
}

#[inline(always)]
fn transpose(rows: [__m128i; 4]) -> [__m128i; 4] {
    sse2!({
        let low = each!(2, |i| _mm_unpacklo_epi32(rows[2 * i], rows[2 * i + 1]));
        let high = each!(2, |i| _mm_unpackhi_epi32(rows[2 * i], rows[2 * i + 1]));
        [
            _mm_unpacklo_epi64(low[0], low[1]),
            _mm_unpackhi_epi64(low[0], low[1]),
            _mm_unpacklo_epi64(high[0], high[1]),
            _mm_unpackhi_epi64(high[0], high[1]),
        ]
    })
}

#[inline(always)]
fn select(no: __m128i, yes: __m128i, mask: __m128i) -> __m128i {
    sse2!(_mm_or_si128(_mm_and_si128(mask, yes), _mm_andnot_si128(mask, no)))
}

#[inline(always)]
fn multiply(a: __m128i, b: __m128i) -> __m128i {
    sse2!({
        let even = _mm_mul_epu32(a, b);
        let odd = _mm_mul_epu32(_mm_srli_epi64::<32>(a), _mm_srli_epi64::<32>(b));
        _mm_unpacklo_epi32(_mm_shuffle_epi32::<8>(even), _mm_shuffle_epi32::<8>(odd))
    })
}

impl Simd for Sse2 {
    type Wide = [__m128i; 4];
    type Half = [__m128i; 2];

    #[inline(never)]
    fn outline<T>(body: impl FnOnce() -> T) -> T {
        body()
    }

    lanewise! { Wide in 4:
        add_f(a, b) = _mm_add_ps;
        sub_f(a, b) = _mm_sub_ps;
        mul_f(a, b) = _mm_mul_ps;
        div_f(a, b) = _mm_div_ps;
        min_f(a, b) = _mm_min_ps;
        max_f(a, b) = _mm_max_ps;
        sqrt(a) = _mm_sqrt_ps;
        less_f(a, b) = _mm_cmplt_ps;
        less_equal_f(a, b) = _mm_cmple_ps;
        round(a) = _mm_cvtps_epi32;
        to_float(a) = _mm_cvtepi32_ps;
        add(a, b) = _mm_add_epi32;
        sub(a, b) = _mm_sub_epi32;
        mul(a, b) = multiply;
        add_bytes_saturating(a, b) = _mm_adds_epu8;
        dot_halves(a, b) = _mm_madd_epi16;
        and(a, b) = _mm_and_si128;
        or(a, b) = _mm_or_si128;
        xor(a, b) = _mm_xor_si128;
        equal(a, b) = _mm_cmpeq_epi32;
        greater(a, b) = _mm_cmpgt_epi32;
        select(no, yes, mask) = select;
    }

    lanewise! { Half in 2:
        add_h(a, b) = _mm_add_epi16;
        sub_h(a, b) = _mm_sub_epi16;
        add_saturating(a, b) = _mm_adds_epu16;
        sub_saturating(a, b) = _mm_subs_epu16;
        mul_low(a, b) = _mm_mullo_epi16;
        mul_high(a, b) = _mm_mulhi_epu16;
        and_h(a, b) = _mm_and_si128;
        or_h(a, b) = _mm_or_si128;
        xor_h(a, b) = _mm_xor_si128;
        equal_h(a, b) = _mm_cmpeq_epi16;
        mean_h(a, b) = _mm_avg_epu16;
    }

    #[inline(always)]
    fn floor(a: Self::Wide) -> Self::Wide {
        let nearest = Self::to_float(Self::round(a));
        let one = Self::splat(1f32.to_bits() as i32);
        let below = Self::sub_f(nearest, Self::and(Self::less_f(a, nearest), one));
        let keeping_minus_zero = Self::or(below, Self::and(a, Self::splat(i32::MIN)));
        // From 2^23 on, every float is whole already.
        let magnitude = Self::and(a, Self::splat(i32::MAX));
        Self::select(a, keeping_minus_zero, Self::less_f(magnitude, Self::splat(8_388_608f32.to_bits() as i32)))
    }

    #[inline(always)]
    fn min(a: Self::Wide, b: Self::Wide) -> Self::Wide {
        Self::select(a, b, Self::greater(a, b))
    }

    #[inline(always)]
    fn max(a: Self::Wide, b: Self::Wide) -> Self::Wide {
        Self::select(b, a, Self::greater(a, b))
    }

    #[inline(always)]
    fn min_unsigned(a: Self::Wide, b: Self::Wide) -> Self::Wide {
        let sign = Self::splat(i32::MIN);
        Self::select(a, b, Self::greater(Self::xor(a, sign), Self::xor(b, sign)))
    }

    #[inline(always)]
    fn min_h(a: Self::Half, b: Self::Half) -> Self::Half {
        Self::sub_h(a, Self::sub_saturating(a, b))
    }

    #[inline(always)]
    fn max_h(a: Self::Half, b: Self::Half) -> Self::Half {
        Self::add_h(b, Self::sub_saturating(a, b))
    }

    #[inline(always)]
    fn splat(value: i32) -> Self::Wide {
        [sse2!(_mm_set1_epi32(value)); 4]
    }

    #[inline(always)]
    fn splat_h(value: u16) -> Self::Half {
        [sse2!(_mm_set1_epi16(value as i16)); 2]
    }

    #[inline(always)]
    fn shift_left(a: Self::Wide, count: i32) -> Self::Wide {
        sse2!(each!(4, |i| _mm_sll_epi32(a[i], _mm_cvtsi32_si128(count))))
    }

    #[inline(always)]
    fn shift_right(a: Self::Wide, count: i32) -> Self::Wide {
        sse2!(each!(4, |i| _mm_sra_epi32(a[i], _mm_cvtsi32_si128(count))))
    }

    #[inline(always)]
    fn shift_left_h(a: Self::Half, count: i32) -> Self::Half {
        sse2!(each!(2, |i| _mm_sll_epi16(a[i], _mm_cvtsi32_si128(count))))
    }

    #[inline(always)]
    fn shift_right_h(a: Self::Half, count: i32) -> Self::Half {
        sse2!(each!(2, |i| _mm_srl_epi16(a[i], _mm_cvtsi32_si128(count))))
    }

    #[inline(always)]
    fn sign_bits(a: Self::Wide) -> u16 {
        sse2!(_mm_movemask_epi8(_mm_packs_epi16(_mm_packs_epi32(a[0], a[1]), _mm_packs_epi32(a[2], a[3])))) as u16
    }

    #[inline(always)]
    fn mask_bits_h(mask: Self::Half) -> u16 {
        sse2!(_mm_movemask_epi8(_mm_packs_epi16(mask[0], mask[1]))) as u16
    }

    #[inline(always)]
    fn narrow(a: Self::Wide) -> Self::Half {
        let positive = Self::and(a, Self::greater(a, Self::splat(0)));
        let signed = Self::sub(positive, Self::splat(0x8000));
        Self::xor_h(sse2!(each!(2, |i| _mm_packs_epi32(signed[2 * i], signed[2 * i + 1]))), Self::splat_h(0x8000))
    }

    #[inline(always)]
    fn split(a: Self::Wide) -> [Self::Half; 2] {
        let halves = [Self::shift_right(Self::shift_left(a, 16), 16), Self::shift_right(a, 16)];
        sse2!(each!(2, |half| each!(2, |i| _mm_packs_epi32(halves[half][2 * i], halves[half][2 * i + 1]))))
    }

    #[inline(always)]
    fn join(low: Self::Half, high: Self::Half) -> Self::Wide {
        cast(sse2!(each!(2, |i| [_mm_unpacklo_epi16(low[i], high[i]), _mm_unpackhi_epi16(low[i], high[i])])))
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
        each!(4, |quarter| {
            let [a, b, c, d] = each!(4, |i| word(4 * quarter + i) as i32);
            sse2!(_mm_setr_epi32(a, b, c, d))
        })
    }

    #[inline(always)]
    fn from_short_rows(row: impl Fn(usize) -> [u16; 8]) -> [[Self::Half; 4]; 2] {
        let columns = sse2!(each!(2, |lanes| {
            let pairs = each!(4, |pair| {
                let [a, b] = each!(2, |k| cast(row(8 * lanes + 2 * pair + k)));
                [_mm_unpacklo_epi16(a, b), _mm_unpackhi_epi16(a, b)]
            });
            each!(2, |half| transpose(each!(4, |pair| pairs[pair][half])))
        }));
        each!(2, |half| each!(4, |c| [columns[0][half][c], columns[1][half][c]]))
    }

    #[inline(always)]
    fn from_texel_pairs(pair: impl Fn(usize) -> u64) -> [Self::Half; 4] {
        let halves = sse2!(each!(2, |half| transpose(each!(4, |i| {
            let [a, b] = each!(2, |k| {
                let texels = _mm_set_epi64x(0, pair(8 * half + 2 * i + k) as i64);
                _mm_unpacklo_epi8(texels, _mm_srli_epi64::<32>(texels))
            });
            _mm_unpacklo_epi16(a, b)
        }))));
        each!(4, |c| [halves[0][c], halves[1][c]])
    }
}
