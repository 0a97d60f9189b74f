//! The list of what is covered and has passed the tests, but is not shaded yet.

use bytemuck::zeroed_box;
use ferrogl_simd::LANES;

use crate::memory::BLOCKS;
pub use crate::stage::batch::Entry;

/// Sixteen primitives may add this many entries.
pub const HEADROOM: usize = LANES * BLOCKS;
pub const ENTRIES: usize = 2 * HEADROOM;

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

    pub fn extend(&mut self, entries: &[Entry]) {
        self.list[self.len..][..entries.len()].copy_from_slice(entries);
        self.len += entries.len();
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
