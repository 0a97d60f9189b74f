//! Four floats in the architecture's base instructions, for work on one vertex's row. And prefetching.

#[cfg(target_arch = "aarch64")]
use std::arch::aarch64::{vaddq_f32 as add, vmulq_f32 as mul, vsubq_f32 as sub};
#[cfg(target_arch = "x86")]
use std::arch::x86::{_MM_HINT_T0, _mm_add_ps as add, _mm_mul_ps as mul, _mm_prefetch, _mm_sub_ps as sub};
#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::{_MM_HINT_T0, _mm_add_ps as add, _mm_mul_ps as mul, _mm_prefetch, _mm_sub_ps as sub};
use std::ops::{Add, BitOr, Mul, Sub};

use bytemuck::cast;

use crate::Vec4;

#[derive(Clone, Copy, Default)]
pub struct Quad(pub Vec4);

macro_rules! operators {
    ($($operator:ident $name:ident),+) => {$(
        impl $operator for Quad {
            type Output = Self;
            #[inline(always)]
            fn $name(self, other: Self) -> Self {
                // SAFETY: the instruction is part of the target, and touches only registers.
                Self(cast(unsafe { $name(cast(self.0), cast(other.0)) }))
            }
        }
    )+};
}
operators!(Add add, Sub sub, Mul mul);

/// Gathers bits: a component of the result is zero only if it is in both.
impl BitOr for Quad {
    type Output = Self;
    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(super::each!(4, |c| f32::from_bits(self.0[c].to_bits() | other.0[c].to_bits())))
    }
}

impl Quad {
    #[inline(always)]
    pub fn splat(value: f32) -> Self {
        Self([value; 4])
    }
}

/// Starts loading an element into the cache. The index may be out of range.
#[inline(always)]
pub fn prefetch<T>(slice: &[T], index: usize) {
    let address = slice.as_ptr().wrapping_add(index);
    // SAFETY: a prefetch has no effect that a program can see, whatever the address.
    unsafe {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        _mm_prefetch::<_MM_HINT_T0>(address.cast());
        #[cfg(target_arch = "aarch64")]
        std::arch::asm!("prfm pldl1keep, [{}]", in(reg) address, options(nostack, readonly, preserves_flags));
    }
}

/// Like `prefetch`, for an element that is about to be overwritten.
#[inline(always)]
pub fn prefetch_to_write<T>(slice: &[T], index: usize) {
    let address = slice.as_ptr().wrapping_add(index);
    // SAFETY: as in `prefetch`. An x86-64 CPU that lacks the instruction ignores it.
    unsafe {
        #[cfg(target_arch = "x86_64")]
        std::arch::asm!("prefetchw [{}]", in(reg) address, options(nostack, readonly, preserves_flags));
        #[cfg(target_arch = "x86")]
        _mm_prefetch::<_MM_HINT_T0>(address.cast());
        #[cfg(target_arch = "aarch64")]
        std::arch::asm!("prfm pstl1keep, [{}]", in(reg) address, options(nostack, readonly, preserves_flags));
    }
}
