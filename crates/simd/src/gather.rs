//! Loads from sixteen places of a slice.

use bytemuck::Zeroable;

use super::{F32, I32, Lanes, Simd, U16, each};
use crate::Vec4;

/// Sixteen indices, with a limit that none of them passes. So one check covers all the loads.
#[derive(Clone, Copy, Default, Zeroable)]
pub struct Indices {
    lanes: Lanes<u32>,
    limit: usize,
}

impl Indices {
    /// An index that is negative or past the limit becomes the limit.
    #[inline(always)]
    pub fn new<S: Simd>(indices: I32<S>, limit: usize) -> Self {
        let limit = limit.min(i32::MAX as usize);
        Self { lanes: S::spill(indices.min_unsigned(I32::splat(limit as i32)).0), limit }
    }

    /// Reads a `T` at each index.
    #[inline(always)]
    fn reader<E: bytemuck::Pod, T: bytemuck::Pod>(&self, slice: &[E]) -> impl Fn(usize) -> T {
        assert!(self.limit + size_of::<T>().div_ceil(size_of::<E>()) <= slice.len());
        // SAFETY: no index passes the limit, where a `T` still fits, and any bits are a valid `T`.
        move |lane| unsafe { slice.as_ptr().add(self.lanes.0[lane] as usize).cast::<T>().read_unaligned() }
    }

    #[inline(always)]
    pub fn words<S: Simd>(&self, words: &[u32]) -> I32<S> {
        I32::from_words(self.reader(words))
    }

    /// The four floats from each index on.
    #[inline(always)]
    pub fn rows<S: Simd>(&self, slice: &[impl bytemuck::Pod]) -> [F32<S>; 4] {
        F32::from_rows(self.reader::<_, Vec4>(slice))
    }

    /// Each channel of the RGBA8 texels at the index (in the low byte) and after it (in the high byte).
    #[inline(always)]
    pub fn texel_pairs<S: Simd>(&self, texels: &[u32]) -> [U16<S>; 4] {
        U16::from_texel_pairs(self.reader(texels))
    }

    /// The eight 16-bit values from each index on.
    #[inline(always)]
    pub fn short_rows<S: Simd>(&self, fours: &[[u16; 4]]) -> [[U16<S>; 4]; 2] {
        let columns = S::from_short_rows(self.reader(fours));
        each!(2, |half| each!(4, |c| U16(columns[half][c])))
    }

    #[inline(always)]
    pub fn get(&self, lane: usize) -> usize {
        self.lanes.0[lane] as usize
    }

    #[inline(always)]
    pub fn vector<S: Simd>(&self) -> I32<S> {
        I32::load(&self.lanes)
    }

    /// For indices that were computed just now: reloading them is cheaper than the extractions that the compiler
    /// would choose.
    #[inline(always)]
    pub fn in_memory(&self) -> &Self {
        std::hint::black_box(self)
    }
}

impl<S: Simd> I32<S> {
    /// An index past the end reads the last word.
    #[inline(always)]
    pub fn gather(words: &[u32], index: Self) -> Self {
        Indices::new(index, words.len().saturating_sub(1)).in_memory().words(words)
    }
}

impl<S: Simd> F32<S> {
    /// An index past the end reads the last row.
    #[inline(always)]
    pub fn gather_rows(rows: &[Vec4], index: I32<S>) -> [Self; 4] {
        Indices::new(index << 2, 4 * rows.len().saturating_sub(1)).in_memory().rows(rows.as_flattened())
    }
}
