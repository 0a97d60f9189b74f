//! The memory of a surface's tiles. It is one allocation, so the system maps it as it is touched and takes it all back.

use std::mem::MaybeUninit;
use std::ops::{Deref, DerefMut};
use std::ptr::NonNull;
use std::slice;
use std::sync::Arc;

use super::{Block, OutOfMemory};

/// One tile's share of a slab. It is an empty slice until it is first used.
pub struct Blocks {
    start: NonNull<Block>,
    /// The blocks that hold values: none or all.
    len: usize,
    capacity: usize,
    /// Keeps the memory alive. The vector is empty, and nothing goes through it.
    _slab: Option<Arc<Vec<Block>>>,
}

// SAFETY: no two shares overlap, so each is like a `Box<[Block]>`.
unsafe impl Send for Blocks {}
// SAFETY: a shared reference only reads.
unsafe impl Sync for Blocks {}

impl Default for Blocks {
    fn default() -> Self {
        Self { start: NonNull::dangling(), len: 0, capacity: 0, _slab: None }
    }
}

impl Blocks {
    /// A new slab, as `count` shares of `capacity` blocks.
    pub fn shares(count: usize, capacity: usize) -> Result<impl Iterator<Item = Self>, OutOfMemory> {
        let mut slab = Vec::new();
        slab.try_reserve_exact(count.checked_mul(capacity).ok_or(OutOfMemory)?).map_err(|_| OutOfMemory)?;
        let first = NonNull::new(slab.as_mut_ptr()).ok_or(OutOfMemory)?;
        let slab = Arc::new(slab);
        Ok((0..count).map(move |number| Self {
            // SAFETY: the slab has room for `count` shares.
            start: unsafe { first.add(number * capacity) },
            len: 0,
            capacity,
            _slab: Some(Arc::clone(&slab)),
        }))
    }

    /// Gives the slice its full length. The first time, it holds zeros.
    #[inline]
    pub fn make_usable(&mut self) {
        if self.len != self.capacity {
            // SAFETY: the share is `capacity` blocks long, and ours alone.
            let blocks = unsafe { slice::from_raw_parts_mut(self.start.as_ptr().cast(), self.capacity) };
            blocks.fill(MaybeUninit::new(Block::default()));
            self.len = self.capacity;
        }
    }
}

impl Deref for Blocks {
    type Target = [Block];

    #[inline(always)]
    fn deref(&self) -> &[Block] {
        // SAFETY: the first `len` blocks of the share hold values, and the slab lives.
        unsafe { slice::from_raw_parts(self.start.as_ptr(), self.len) }
    }
}

impl DerefMut for Blocks {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [Block] {
        // SAFETY: as in `deref`, and no other share overlaps this one.
        unsafe { slice::from_raw_parts_mut(self.start.as_ptr(), self.len) }
    }
}
