//! The bytes of a buffer object at one moment.

use crate::prelude::*;
use ferrogl_raster::Bytes;
use std::ops::Deref;
use std::sync::Arc;

/// Of the address of a buffer's first byte, as `GL_MIN_MAP_BUFFER_ALIGNMENT` promises.
pub(super) const ALIGNMENT: usize = 64;

fn padding(allocation: &[u8]) -> usize {
    allocation.as_ptr().addr().wrapping_neg() % ALIGNMENT
}

/// A clone is cheap, and no later write to the buffer changes it.
#[derive(Clone, Default)]
pub(crate) struct Contents {
    allocation: Arc<Vec<u8>>,
    /// The bytes before this only serve to align the rest.
    start: usize,
}

impl Contents {
    pub(super) fn zeros(size: usize) -> Result<Self> {
        let mut bytes = try_zeroed::<u8>(size.saturating_add(ALIGNMENT))?;
        let start = padding(&bytes);
        bytes.truncate(start + size);
        Ok(Self { allocation: Arc::new(bytes), start })
    }

    pub(super) fn copied(data: &[u8]) -> Result<Self> {
        let mut bytes = try_reserved(data.len().saturating_add(ALIGNMENT))?;
        let start = padding(&bytes);
        bytes.resize(start, 0);
        bytes.extend_from_slice(data);
        Ok(Self { allocation: Arc::new(bytes), start })
    }

    /// The memory, and the offset in it of the buffer's first byte.
    pub fn allocation(&self) -> (&Arc<Vec<u8>>, usize) {
        (&self.allocation, self.start)
    }

    /// For the renderer, from `offset` on. It copies what it uses of borrowed bytes, and keeps a reference to others.
    #[inline]
    pub fn lend(&self, offset: usize, is_borrowed: bool) -> Bytes<'_> {
        let shared = Bytes::Shared(&self.allocation, self.start.saturating_add(offset));
        if is_borrowed { Bytes::Borrowed(shared.as_slice()) } else { shared }
    }

    pub(super) fn is_shared(&self) -> bool {
        Arc::strong_count(&self.allocation) > 1
    }

    /// Callers replace shared contents first, since a copy made here could not fail gracefully.
    pub(super) fn make_mut(&mut self) -> &mut [u8] {
        &mut Arc::make_mut(&mut self.allocation)[self.start..]
    }
}

impl Deref for Contents {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        &self.allocation[self.start..]
    }
}

impl AsRef<[u8]> for Contents {
    fn as_ref(&self) -> &[u8] {
        self
    }
}
