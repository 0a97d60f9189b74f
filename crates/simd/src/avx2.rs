//! AVX2. Sixteen-bit lanes stay in the order that packing leaves: 0-3, 8-11, 4-7, 12-15.

#[cfg(target_arch = "x86")]
use std::arch::x86::*;
#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::*;

use bytemuck::cast;

use super::{LANES, Simd, define_mul_high, each, lanewise};
use crate::Vec4;

#[derive(Clone, Copy)]
pub struct Avx2;

macro_rules! avx2 {
    ($body:expr) => {
        // SAFETY: the CPU has AVX2 (see `dispatch`), and these instructions touch only registers.
        unsafe { $body }
    };
}

define_mul_high!("avx2", __m256i, ymm_reg, "vpmulhuw {}, {}, {}");

#[inline(always)]
fn transpose(rows: [__m256; 4]) -> [__m256; 4] {
    avx2!({
        let low = each!(2, |i| _mm256_unpacklo_ps(rows[2 * i], rows[2 * i + 1]));
        let high = each!(2, |i| _mm256_unpackhi_ps(rows[2 * i], rows[2 * i + 1]));
        [
            _mm256_shuffle_ps::<0x44>(low[0], low[1]),
            _mm256_shuffle_ps::<0xee>(low[0], low[1]),
            _mm256_shuffle_ps::<0x44>(high[0], high[1]),
            _mm256_shuffle_ps::<0xee>(high[0], high[1]),
        ]
    })
}

/// Hides where a value came from. The compiler would trade short chains of shuffles for longer ones.
#[inline]
#[target_feature(enable = "avx2")]
fn opaque(mut a: __m256i) -> __m256i {
    // SAFETY: there is no instruction.
    unsafe { std::arch::asm!("/* {} */", inout(ymm_reg) a, options(pure, nomem, nostack, preserves_flags)) };
    a
}

/// From the intrinsic, the compiler makes masked stores, which take AMD forty cycles.
#[inline]
#[target_feature(enable = "avx2")]
fn select(no: __m256i, yes: __m256i, mask: __m256i) -> __m256i {
    let chosen;
    // SAFETY: the instruction touches only registers.
    unsafe {
        std::arch::asm!(
            "vblendvps {}, {}, {}, {}",
            lateout(ymm_reg) chosen, in(ymm_reg) no, in(ymm_reg) yes, in(ymm_reg) mask,
            options(pure, nomem, nostack, preserves_flags),
        );
    }
    chosen
}

/// From two of the intrinsic, the compiler makes seven instructions.
#[inline]
#[target_feature(enable = "avx2")]
fn sign_bits(a: __m256i) -> u32 {
    let bits;
    // SAFETY: the instruction touches only registers.
    unsafe {
        std::arch::asm!("vmovmskps {:e}, {}", lateout(reg) bits, in(ymm_reg) a, options(pure, nomem, nostack, preserves_flags));
    }
    bits
}

#[inline(always)]
fn shuffle_bytes(a: __m256i, order: [u8; 16]) -> __m256i {
    avx2!(opaque(_mm256_shuffle_epi8(a, cast([order; 2]))))
}

/// `from_short_rows`, for levels whose 16-bit lanes fill one of these registers.
#[inline(always)]
pub(super) fn from_short_rows<S: Simd>(row: impl Fn(usize) -> [u16; 8]) -> [[[__m256i; 1]; 4]; 2] {
    avx2!({
        let pairs = each!(4, |pair| {
            let [a, b] = each!(2, |k| {
                let [low, high] = each!(2, |half| row(S::HALF_ORDER[8 * half + 2 * pair + k].into()));
                _mm256_set_m128i(cast(high), cast(low))
            });
            [opaque(_mm256_unpacklo_epi16(a, b)), opaque(_mm256_unpackhi_epi16(a, b))]
        });
        each!(2, |half| {
            let columns = transpose(each!(4, |pair| _mm256_castsi256_ps(pairs[pair][half])));
            each!(4, |c| [_mm256_castps_si256(columns[c])])
        })
    })
}

impl Simd for Avx2 {
    type Wide = [__m256i; 2];
    type Half = [__m256i; 1];

    const HALF_ORDER: [u8; LANES] = [0, 1, 2, 3, 8, 9, 10, 11, 4, 5, 6, 7, 12, 13, 14, 15];

    const WINDOW_COLUMNS: usize = 4;

    #[inline(always)]
    fn outline<T>(body: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,f16c,bmi1,bmi2,lzcnt,popcnt")]
        #[inline(never)]
        fn with_avx2<T>(body: impl FnOnce() -> T) -> T {
            body()
        }
        // SAFETY: `SimdLevel::available` found these features before `dispatch` named this type.
        unsafe { with_avx2(body) }
    }

    lanewise! { Wide in 2:
        add_f(a, b) = _mm256_add_ps;
        sub_f(a, b) = _mm256_sub_ps;
        mul_f(a, b) = _mm256_mul_ps;
        div_f(a, b) = _mm256_div_ps;
        min_f(a, b) = _mm256_min_ps;
        max_f(a, b) = _mm256_max_ps;
        sqrt(a) = _mm256_sqrt_ps;
        floor(a) = _mm256_floor_ps;
        less_f(a, b) = _mm256_cmp_ps::<_CMP_LT_OQ>;
        less_equal_f(a, b) = _mm256_cmp_ps::<_CMP_LE_OQ>;
        round(a) = _mm256_cvtps_epi32;
        to_float(a) = _mm256_cvtepi32_ps;
        add(a, b) = _mm256_add_epi32;
        sub(a, b) = _mm256_sub_epi32;
        mul(a, b) = _mm256_mullo_epi32;
        add_bytes_saturating(a, b) = _mm256_adds_epu8;
        dot_halves(a, b) = _mm256_madd_epi16;
        min(a, b) = _mm256_min_epi32;
        max(a, b) = _mm256_max_epi32;
        min_unsigned(a, b) = _mm256_min_epu32;
        and(a, b) = _mm256_and_si256;
        or(a, b) = _mm256_or_si256;
        xor(a, b) = _mm256_xor_si256;
        equal(a, b) = _mm256_cmpeq_epi32;
        greater(a, b) = _mm256_cmpgt_epi32;
        select(no, yes, mask) = select;
    }

    lanewise! { Half in 1:
        add_h(a, b) = _mm256_add_epi16;
        sub_h(a, b) = _mm256_sub_epi16;
        add_saturating(a, b) = _mm256_adds_epu16;
        sub_saturating(a, b) = _mm256_subs_epu16;
        mul_low(a, b) = _mm256_mullo_epi16;
        mul_high(a, b) = mul_high;
        mul_round(a, b) = _mm256_mulhrs_epi16;
        dot_bytes(a, b) = _mm256_maddubs_epi16;
        and_h(a, b) = _mm256_and_si256;
        or_h(a, b) = _mm256_or_si256;
        xor_h(a, b) = _mm256_xor_si256;
        min_h(a, b) = _mm256_min_epu16;
        max_h(a, b) = _mm256_max_epu16;
        equal_h(a, b) = _mm256_cmpeq_epi16;
        mean_h(a, b) = _mm256_avg_epu16;
    }

    #[inline(always)]
    fn widen_half([a, b]: Self::Wide) -> Option<Self::Wide> {
        avx2!({
            let halves: [__m128i; 2] = cast(_mm256_permute4x64_epi64::<0xd8>(_mm256_packus_epi32(a, b)));
            Some(each!(2, |i| _mm256_castps_si256(_mm256_cvtph_ps(halves[i]))))
        })
    }

    #[inline(always)]
    fn narrow_to_half(floats: Self::Wide) -> Option<Self::Wide> {
        avx2!(Some(each!(2, |i| _mm256_cvtepu16_epi32(_mm256_cvtps_ph::<_MM_FROUND_TO_NEAREST_INT>(cast(floats[i]))))))
    }

    #[inline(always)]
    fn splat(value: i32) -> Self::Wide {
        [avx2!(_mm256_set1_epi32(value)); 2]
    }

    #[inline(always)]
    fn splat_h(value: u16) -> Self::Half {
        [avx2!(_mm256_set1_epi16(value as i16))]
    }

    #[inline(always)]
    fn shift_left(a: Self::Wide, count: i32) -> Self::Wide {
        avx2!(each!(2, |i| _mm256_sll_epi32(a[i], _mm_cvtsi32_si128(count))))
    }

    #[inline(always)]
    fn shift_right(a: Self::Wide, count: i32) -> Self::Wide {
        avx2!(each!(2, |i| _mm256_sra_epi32(a[i], _mm_cvtsi32_si128(count))))
    }

    #[inline(always)]
    fn shift_left_h([a]: Self::Half, count: i32) -> Self::Half {
        [avx2!(_mm256_sll_epi16(a, _mm_cvtsi32_si128(count)))]
    }

    #[inline(always)]
    fn shift_right_h([a]: Self::Half, count: i32) -> Self::Half {
        [avx2!(_mm256_srl_epi16(a, _mm_cvtsi32_si128(count)))]
    }

    #[inline(always)]
    fn sign_bits([a, b]: Self::Wide) -> u16 {
        avx2!(sign_bits(a) | sign_bits(b) << 8) as u16
    }

    #[inline(always)]
    fn mask_bits_h([mask]: Self::Half) -> u16 {
        avx2!({
            let bytes = _mm_packs_epi16(_mm256_castsi256_si128(mask), _mm256_extracti128_si256::<1>(mask));
            _mm_movemask_epi8(_mm_shuffle_epi32::<0xd8>(bytes)) as u16
        })
    }

    #[inline(always)]
    fn unpack_bytes(a: Self::Wide) -> [Self::Half; 4] {
        let red_green = each!(2, |i| shuffle_bytes(a[i], [0, 0, 4, 4, 8, 8, 12, 12, 1, 1, 5, 5, 9, 9, 13, 13]));
        let blue_alpha = each!(2, |i| shuffle_bytes(a[i], [2, 2, 6, 6, 10, 10, 14, 14, 3, 3, 7, 7, 11, 11, 15, 15]));
        cast(avx2!(each!(2, |half| {
            let [a, b] = [red_green, blue_alpha][half];
            [_mm256_unpacklo_epi64(a, b), _mm256_unpackhi_epi64(a, b)]
        })))
    }

    #[inline(always)]
    fn narrow([a, b]: Self::Wide) -> Self::Half {
        [avx2!(_mm256_packus_epi32(a, b))]
    }

    #[inline(always)]
    fn split(a: Self::Wide) -> [Self::Half; 2] {
        let [a, b] = each!(2, |i| shuffle_bytes(a[i], [0, 1, 4, 5, 8, 9, 12, 13, 2, 3, 6, 7, 10, 11, 14, 15]));
        avx2!([[_mm256_unpacklo_epi64(a, b)], [_mm256_unpackhi_epi64(a, b)]])
    }

    #[inline(always)]
    fn join([low]: Self::Half, [high]: Self::Half) -> Self::Wide {
        avx2!([_mm256_unpacklo_epi16(low, high), _mm256_unpackhi_epi16(low, high)])
    }

    #[inline(always)]
    fn least_h([a]: Self::Half) -> u16 {
        avx2!({
            let eight = _mm_min_epu16(_mm256_castsi256_si128(a), _mm256_extracti128_si256::<1>(a));
            _mm_cvtsi128_si32(_mm_minpos_epu16(eight)) as u16
        })
    }

    #[inline(always)]
    fn pick_texel_pairs([window, _]: [Self::Wide; 2], [index]: Self::Half) -> [Self::Half; 4] {
        avx2!({
            // Each channel's sixteen bytes go into both halves of a register.
            let [low, high] = each!(2, |half| {
                let by_channel = shuffle_bytes(window[half], [0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15]);
                _mm256_permutevar8x32_epi32(by_channel, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7))
            });
            let planes = [_mm256_unpacklo_epi64(low, high), _mm256_unpackhi_epi64(low, high)];
            let pairs = _mm256_add_epi16(_mm256_mullo_epi16(index, _mm256_set1_epi16(0x101)), _mm256_set1_epi16(0x100));
            let [red, green] = each!(2, |c| _mm256_permute4x64_epi64::<0x44>(planes[c]));
            let [blue, alpha] = each!(2, |c| _mm256_permute4x64_epi64::<0xee>(planes[c]));
            each!(4, |c| [_mm256_shuffle_epi8([red, green, blue, alpha][c], pairs)])
        })
    }

    #[inline(always)]
    fn from_quarters(quarters: [[u32; 4]; 4]) -> Self::Wide {
        avx2!(each!(2, |half| _mm256_set_m128i(cast(quarters[2 * half + 1]), cast(quarters[2 * half]))))
    }

    #[inline(always)]
    fn from_rows(row: impl Fn(usize) -> Vec4) -> [Self::Wide; 4] {
        avx2!({
            let halves = each!(2, |half| transpose(each!(4, |i| {
                _mm256_set_m128(cast(row(8 * half + 4 + i)), cast(row(8 * half + i)))
            })));
            each!(4, |c| each!(2, |half| _mm256_castps_si256(halves[half][c])))
        })
    }

    #[inline(always)]
    fn to_rows(columns: [Self::Wide; 4]) -> [Vec4; LANES] {
        avx2!({
            let halves = each!(2, |half| transpose(each!(4, |c| _mm256_castsi256_ps(columns[c][half]))));
            cast(each!(2, |half| [
                each!(4, |i| _mm256_castps256_ps128(halves[half][i])),
                each!(4, |i| _mm256_extractf128_ps::<1>(halves[half][i]))
            ]))
        })
    }

    /// Plain loads: the gather instruction is slower on AMD, and on Intel with current microcode.
    #[inline(always)]
    fn from_words(word: impl Fn(usize) -> u32) -> Self::Wide {
        avx2!(each!(2, |half| {
            let [a, b] = each!(2, |quarter| each!(4, |i| word(8 * half + 4 * quarter + i) as i32));
            _mm256_setr_epi32(a[0], a[1], a[2], a[3], b[0], b[1], b[2], b[3])
        }))
    }

    #[inline(always)]
    fn from_short_rows(row: impl Fn(usize) -> [u16; 8]) -> [[Self::Half; 4]; 2] {
        from_short_rows::<Self>(row)
    }

    #[inline(always)]
    fn from_texel_pairs(pair: impl Fn(usize) -> u64) -> [Self::Half; 4] {
        avx2!({
            let by_channel = each!(4, |i| {
                let lane = [0, 2, 8, 10][i];
                let [a, b, c, d] = each!(4, |k| pair(lane + [0, 1, 4, 5][k]) as i64);
                let order = [0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15];
                _mm256_castsi256_ps(shuffle_bytes(_mm256_setr_epi64x(a, b, c, d), order))
            });
            let channels = transpose(by_channel);
            each!(4, |c| [_mm256_castps_si256(channels[c])])
        })
    }
}
