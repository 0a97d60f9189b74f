//! AVX-512. Masks are widened to vectors as on the other levels, and the compiler folds them back into mask registers.

#[cfg(target_arch = "x86")]
use std::arch::x86::*;
#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::*;

use bytemuck::cast;

use super::avx2::Avx2;
use super::{LANES, Lanes, Simd, define_mul_high, each, lanewise};
use crate::Vec4;

#[derive(Clone, Copy)]
pub struct Avx512;

macro_rules! avx512 {
    ($body:expr) => {
        // SAFETY: the CPU has AVX-512 (see `dispatch`), and these instructions touch only registers.
        unsafe { $body }
    };
}

/// The indices of a byte permutation.
macro_rules! byte_order {
    (|$byte:ident| $source:expr) => {
        cast(
            const {
                let (mut order, mut $byte) = ([0u8; 64], 0);
                while $byte < 64 {
                    order[$byte] = ($source) as u8;
                    $byte += 1;
                }
                order
            },
        )
    };
}

define_mul_high!("avx512bw", __m512i, zmm_reg, "vpmulhuw {}, {}, {}");

/// Within each quarter of the registers.
#[inline(always)]
fn transpose(rows: [__m512; 4]) -> [__m512; 4] {
    avx512!({
        let low = each!(2, |i| _mm512_unpacklo_ps(rows[2 * i], rows[2 * i + 1]));
        let high = each!(2, |i| _mm512_unpackhi_ps(rows[2 * i], rows[2 * i + 1]));
        [
            _mm512_shuffle_ps::<0x44>(low[0], low[1]),
            _mm512_shuffle_ps::<0xee>(low[0], low[1]),
            _mm512_shuffle_ps::<0x44>(high[0], high[1]),
            _mm512_shuffle_ps::<0xee>(high[0], high[1]),
        ]
    })
}

#[inline(always)]
fn halves(a: __m512i) -> [[__m256i; 1]; 2] {
    avx512!([[_mm512_castsi512_si256(a)], [_mm512_extracti64x4_epi64::<1>(a)]])
}

#[inline(always)]
fn whole([low]: [__m256i; 1], [high]: [__m256i; 1]) -> __m512i {
    avx512!(_mm512_inserti64x4::<1>(_mm512_castsi256_si512(low), high))
}

#[inline(always)]
fn compare_floats<const HOW: i32>(a: __m512, b: __m512) -> __m512i {
    avx512!(_mm512_movm_epi32(_mm512_cmp_ps_mask::<HOW>(a, b)))
}

#[inline(always)]
fn compare<const HOW: i32>(a: __m512i, b: __m512i) -> __m512i {
    avx512!(_mm512_movm_epi32(_mm512_cmp_epi32_mask::<HOW>(a, b)))
}

/// From the intrinsic, the compiler makes masked stores. A load of the same block then waits until they reach the cache.
#[inline]
#[target_feature(enable = "avx512dq")]
fn blend(no: __m512i, yes: __m512i, mask: __m512i) -> __m512i {
    let chosen;
    // SAFETY: the instruction touches only registers.
    unsafe {
        std::arch::asm!(
            "vpblendmd {} {{{}}}, {}, {}",
            lateout(zmm_reg) chosen, in(kreg) _mm512_movepi32_mask(mask), in(zmm_reg) no, in(zmm_reg) yes,
            options(pure, nomem, nostack, preserves_flags),
        );
    }
    chosen
}

/// The compiler cannot see through this, and so cannot store both halves at once.
#[inline]
#[target_feature(enable = "avx512f")]
fn upper_half(a: __m512i) -> __m256i {
    let upper;
    // SAFETY: the instruction touches only registers.
    unsafe {
        std::arch::asm!(
            "vextracti64x4 {}, {}, 1",
            lateout(ymm_reg) upper, in(zmm_reg) a,
            options(pure, nomem, nostack, preserves_flags),
        );
    }
    upper
}

impl Simd for Avx512 {
    type Wide = [__m512i; 1];
    type Half = [__m256i; 1];

    const WINDOW_COLUMNS: usize = 8;

    #[inline(always)]
    fn outline<T>(body: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx512bw,avx512dq,avx512vl,avx512vbmi,avx512vbmi2,bmi1,bmi2,lzcnt,popcnt")]
        #[inline(never)]
        fn with_avx512<T>(body: impl FnOnce() -> T) -> T {
            body()
        }
        // SAFETY: `SimdLevel::available` found these features before `dispatch` named this type.
        unsafe { with_avx512(body) }
    }

    lanewise! { Wide in 1:
        add_f(a, b) = _mm512_add_ps;
        sub_f(a, b) = _mm512_sub_ps;
        mul_f(a, b) = _mm512_mul_ps;
        div_f(a, b) = _mm512_div_ps;
        min_f(a, b) = _mm512_min_ps;
        max_f(a, b) = _mm512_max_ps;
        sqrt(a) = _mm512_sqrt_ps;
        floor(a) = _mm512_roundscale_ps::<{ _MM_FROUND_TO_NEG_INF | _MM_FROUND_NO_EXC }>;
        less_f(a, b) = compare_floats::<_CMP_LT_OQ>;
        less_equal_f(a, b) = compare_floats::<_CMP_LE_OQ>;
        round(a) = _mm512_cvtps_epi32;
        to_float(a) = _mm512_cvtepi32_ps;
        add(a, b) = _mm512_add_epi32;
        sub(a, b) = _mm512_sub_epi32;
        mul(a, b) = _mm512_mullo_epi32;
        add_bytes_saturating(a, b) = _mm512_adds_epu8;
        dot_halves(a, b) = _mm512_madd_epi16;
        min(a, b) = _mm512_min_epi32;
        max(a, b) = _mm512_max_epi32;
        min_unsigned(a, b) = _mm512_min_epu32;
        and(a, b) = _mm512_and_si512;
        or(a, b) = _mm512_or_si512;
        xor(a, b) = _mm512_xor_si512;
        equal(a, b) = compare::<_MM_CMPINT_EQ>;
        greater(a, b) = compare::<_MM_CMPINT_NLE>;
        select(no, yes, mask) = blend;
        add_t(a, b) = _mm512_add_epi16;
        sub_t(a, b) = _mm512_sub_epi16;
        add_saturating_t(a, b) = _mm512_adds_epu16;
        min_t(a, b) = _mm512_min_epu16;
        mean_t(a, b) = _mm512_avg_epu16;
        mul_high_t(a, b) = mul_high;
        mul_round_t(a, b) = _mm512_mulhrs_epi16;
        dot_bytes_t(a, b) = _mm512_maddubs_epi16;
    }

    lanewise! { Half in 1:
        add_h(a, b) = _mm256_add_epi16;
        sub_h(a, b) = _mm256_sub_epi16;
        add_saturating(a, b) = _mm256_adds_epu16;
        sub_saturating(a, b) = _mm256_subs_epu16;
        mul_low(a, b) = _mm256_mullo_epi16;

        and_h(a, b) = _mm256_and_si256;
        or_h(a, b) = _mm256_or_si256;
        xor_h(a, b) = _mm256_xor_si256;
        min_h(a, b) = _mm256_min_epu16;
        max_h(a, b) = _mm256_max_epu16;
        equal_h(a, b) = _mm256_cmpeq_epi16;
        mean_h(a, b) = _mm256_avg_epu16;
    }

    /// On Intel's CPUs, a load from the upper half of one store waits until that store reaches the cache.
    #[inline(always)]
    fn spill([a]: Self::Wide) -> Lanes<u32> {
        cast(avx512!([_mm512_castsi512_si256(a), upper_half(a)]))
    }

    #[inline(always)]
    fn widen_half([halves]: Self::Wide) -> Option<Self::Wide> {
        Some([avx512!(_mm512_castps_si512(_mm512_cvtph_ps(_mm512_cvtepi32_epi16(halves))))])
    }

    #[inline(always)]
    fn narrow_to_half([floats]: Self::Wide) -> Option<Self::Wide> {
        Some([avx512!(_mm512_cvtepu16_epi32(_mm512_cvtps_ph::<_MM_FROUND_TO_NEAREST_INT>(_mm512_castsi512_ps(
            floats
        ))))])
    }

    #[inline(always)]
    fn splat(value: i32) -> Self::Wide {
        [avx512!(_mm512_set1_epi32(value))]
    }

    #[inline(always)]
    fn splat_h(value: u16) -> Self::Half {
        [avx512!(_mm256_set1_epi16(value as i16))]
    }

    #[inline(always)]
    fn shift_left([a]: Self::Wide, count: i32) -> Self::Wide {
        [avx512!(_mm512_sll_epi32(a, _mm_cvtsi32_si128(count)))]
    }

    #[inline(always)]
    fn shift_right([a]: Self::Wide, count: i32) -> Self::Wide {
        [avx512!(_mm512_sra_epi32(a, _mm_cvtsi32_si128(count)))]
    }

    #[inline(always)]
    fn shift_left_h([a]: Self::Half, count: i32) -> Self::Half {
        [avx512!(_mm256_sll_epi16(a, _mm_cvtsi32_si128(count)))]
    }

    #[inline(always)]
    fn shift_right_h([a]: Self::Half, count: i32) -> Self::Half {
        [avx512!(_mm256_srl_epi16(a, _mm_cvtsi32_si128(count)))]
    }

    #[inline(always)]
    fn sign_bits([a]: Self::Wide) -> u16 {
        avx512!(_mm512_movepi32_mask(a))
    }

    #[inline(always)]
    fn mask_bits_h([mask]: Self::Half) -> u16 {
        avx512!(_mm256_movepi16_mask(mask))
    }

    #[inline(always)]
    fn mask(bits: u16) -> Self::Wide {
        [avx512!(_mm512_movm_epi32(bits))]
    }

    #[inline(always)]
    fn mask_h(bits: u16) -> Self::Half {
        [avx512!(_mm256_movm_epi16(bits))]
    }

    #[inline(always)]
    fn narrow([a]: Self::Wide) -> Self::Half {
        [avx512!(_mm512_cvtusepi32_epi16(_mm512_max_epi32(a, _mm512_setzero_si512())))]
    }

    #[inline(always)]
    fn split([a]: Self::Wide) -> [Self::Half; 2] {
        halves(avx512!(_mm512_permutexvar_epi8(byte_order!(|i| i % 32 / 2 * 4 + i / 32 * 2 + i % 2), a)))
    }

    #[inline(always)]
    fn join(low: Self::Half, high: Self::Half) -> Self::Wide {
        [avx512!(_mm512_permutexvar_epi8(byte_order!(|i| i / 4 * 2 + i % 4 / 2 * 32 + i % 2), whole(low, high)))]
    }

    #[inline(always)]
    fn unpack_bytes([a]: Self::Wide) -> [Self::Half; 4] {
        let orders: [__m512i; 2] =
            [byte_order!(|i| i % 32 / 2 * 4 + i / 32), byte_order!(|i| i % 32 / 2 * 4 + i / 32 + 2)];
        cast(avx512!(each!(2, |half| halves(_mm512_permutexvar_epi8(orders[half], a)))))
    }

    #[inline(always)]
    fn pack_bytes(bytes: [Self::Half; 4]) -> Self::Wide {
        let [low, high] = each!(2, |half| whole(bytes[2 * half], bytes[2 * half + 1]));
        [avx512!(_mm512_permutex2var_epi8(low, byte_order!(|i| i % 4 * 32 + i / 4 * 2), high))]
    }

    #[inline(always)]
    fn mul_high(a: Self::Half, b: Self::Half) -> Self::Half {
        Avx2::mul_high(a, b)
    }

    #[inline(always)]
    fn least_h(a: Self::Half) -> u16 {
        Avx2::least_h(a)
    }

    #[inline(always)]
    fn pick_texel_pairs([[low], [high]]: [Self::Wide; 2], index: Self::Half) -> [Self::Half; 4] {
        let red = Self::mul_low(index, Self::splat_h(0x404));
        let offsets: [__m512i; 2] = [byte_order!(|i| i % 2 * 4 + i / 32), byte_order!(|i| i % 2 * 4 + i / 32 + 2)];
        cast(avx512!(each!(2, |half| {
            halves(_mm512_permutex2var_epi8(low, _mm512_add_epi16(whole(red, red), offsets[half]), high))
        })))
    }

    #[inline(always)]
    fn twin(first: Self::Half, second: Self::Half) -> Self::Wide {
        [whole(first, second)]
    }

    #[inline(always)]
    fn untwin([a]: Self::Wide) -> [Self::Half; 2] {
        halves(a)
    }

    #[inline(always)]
    fn from_quarters(quarters: [[u32; 4]; 4]) -> Self::Wide {
        let [low, high] = Avx2::from_quarters(quarters);
        [whole([low], [high])]
    }

    #[inline(always)]
    fn from_halves([low, high]: [[u32; 8]; 2]) -> Self::Wide {
        [whole([cast(low)], [cast(high)])]
    }

    #[inline(always)]
    fn from_rows(row: impl Fn(usize) -> Vec4) -> [Self::Wide; 4] {
        cast(transpose(avx512!(each!(4, |i| {
            let [low, high] = each!(2, |half| _mm256_set_m128(cast(row(8 * half + 4 + i)), cast(row(8 * half + i))));
            _mm512_insertf32x8::<1>(_mm512_castps256_ps512(low), high)
        }))))
    }

    #[inline(always)]
    fn to_rows(columns: [Self::Wide; 4]) -> [Vec4; LANES] {
        let rows: [[Vec4; 4]; 4] = cast(transpose(cast(columns)));
        cast(each!(4, |quarter| each!(4, |i| rows[i][quarter])))
    }

    /// Plain loads, as with AVX2.
    #[inline(always)]
    fn from_words(word: impl Fn(usize) -> u32) -> Self::Wide {
        let [low, high] = Avx2::from_words(word);
        [whole([low], [high])]
    }

    #[inline(always)]
    fn from_short_rows(row: impl Fn(usize) -> [u16; 8]) -> [[Self::Half; 4]; 2] {
        super::avx2::from_short_rows::<Self>(row)
    }

    #[inline(always)]
    fn from_texel_pairs(pair: impl Fn(usize) -> u64) -> [Self::Half; 4] {
        avx512!({
            let [low, high] = each!(2, |half| {
                let [a, b] = each!(2, |quarter| each!(4, |i| pair(8 * half + 4 * quarter + i) as i64));
                _mm512_setr_epi64(a[0], a[1], a[2], a[3], b[0], b[1], b[2], b[3])
            });
            let orders: [__m512i; 2] = [byte_order!(|i| i % 32 * 4 + i / 32), byte_order!(|i| i % 32 * 4 + i / 32 + 2)];
            cast(each!(2, |half| halves(_mm512_permutex2var_epi8(low, orders[half], high))))
        })
    }
}
