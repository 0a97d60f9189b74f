//! The list of what is covered and has passed the tests, but is not shaded yet.

use bytemuck::{Zeroable, zeroed_box};
use ferrogl_simd::LANES;

use crate::memory::BLOCKS;

/// Sixteen primitives may add this many entries.
pub const HEADROOM: usize = LANES * BLOCKS;
pub const ENTRIES: usize = 2 * HEADROOM;

/// The samples of one block that one primitive covers.
#[derive(Clone, Copy, Default, Zeroable)]
pub struct Entry {
    /// 16 bits for each sample.
    pub samples: u64,
    /// The block in the lowest byte, `SHARED`, and the primitive in the upper half. One word is one store.
    pub tag: u32,
}

impl Entry {
    /// In shading, several primitives share the block's vector.
    pub const SHARED: u32 = 1 << 8;

    #[inline(always)]
    pub fn new(samples: u64, primitive: u16, block: u8) -> Self {
        Self { samples, tag: u32::from(block) | u32::from(primitive) << 16 }
    }

    #[inline(always)]
    pub fn block(&self) -> u8 {
        self.tag as u8
    }

    #[inline(always)]
    pub fn primitive(&self) -> usize {
        (self.tag >> 16) as usize
    }
}

pub struct Entries {
    pub list: Box<[Entry; ENTRIES]>,
    pub len: usize,
}

impl Default for Entries {
    fn default() -> Self {
        Self { list: zeroed_box(), len: 0 }
    }
}

impl Entries {
    /// Empty entries are dropped without a branch, which could not be predicted.
    #[inline(always)]
    pub fn put(list: &mut [Entry; ENTRIES], len: &mut usize, entry: Entry) {
        list[*len % ENTRIES] = entry;
        *len += usize::from(entry.samples != 0);
    }

    /// Gives each entry from `start` on new samples.
    #[inline(always)]
    pub fn restrict(&mut self, start: usize, mut samples: impl FnMut(&Entry) -> u64) {
        let end = std::mem::replace(&mut self.len, start);
        for number in start..end {
            let entry = self.list[number % ENTRIES];
            Self::put(&mut self.list, &mut self.len, Entry { samples: samples(&entry), ..entry });
        }
    }
}

/// The pixels with any of these samples.
#[inline(always)]
pub fn pixels_of(samples: u64) -> u16 {
    let pairs = samples | samples >> 32;
    (pairs | pairs >> 16) as u16
}
