//! A buffer object's bytes. Draws share them by reference, and a write copies them if one still does.

use super::map::Mapping;
use super::{BufferAccess, BufferUsage};
use crate::prelude::*;
use ferrogl_raster::Bytes;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

pub(crate) struct Buffer {
    pub name: u32,
    store: Lock<Store>,
    /// Counts the changes. It is outside the lock, so that each draw can afford to look.
    version: AtomicU64,
}

#[derive(Default)]
pub(super) struct Store {
    pub bytes: Arc<Vec<u8>>,
    pub usage: BufferUsage,
    pub access: BufferAccess,
    pub mapping: Option<Mapping>,
    /// The size of the old bytes, if draws still held them when they were replaced.
    pub left_to_draws: usize,
    /// The program writes parts between draws. Each draw had better copy what it uses, than each write copy all.
    is_streamed: bool,
}

/// A buffer's bytes as they were at one moment.
#[derive(Clone)]
pub(crate) struct Contents {
    pub bytes: Arc<Vec<u8>>,
    is_streamed: bool,
}

impl Contents {
    /// For the renderer, from `offset` on.
    #[inline]
    pub fn from(&self, offset: usize) -> Bytes<'_> {
        let shared = Bytes::Shared(&self.bytes, offset);
        if self.is_streamed { Bytes::Borrowed(shared.as_slice()) } else { shared }
    }
}

impl Buffer {
    pub(super) fn new(name: u32) -> Self {
        Self { name, store: Lock::default(), version: AtomicU64::new(0) }
    }

    /// A number that changes whenever the bytes may have.
    #[inline]
    #[allow(dead_code)]
    pub fn version(&self) -> u64 {
        self.version.load(Relaxed)
    }

    pub(super) fn note_change(&self) {
        self.version.fetch_add(1, Relaxed);
    }

    pub fn size(&self) -> usize {
        self.store().bytes.len()
    }

    pub(super) fn store(&self) -> Guard<'_, Store> {
        self.store.lock()
    }

    pub(super) fn unmapped(&self) -> Result<Guard<'_, Store>> {
        let store = self.store();
        ensure!(store.mapping.is_none(), InvalidOperation, "buffer {} is mapped", self.name);
        Ok(store)
    }

    pub(super) fn replace(&self, bytes: Vec<u8>, usage: BufferUsage) {
        let mut store = self.store();
        self.note_change();
        let is_streamed = store.is_streamed && bytes.len() == store.bytes.len();
        let left_to_draws = store.held_by_draws();
        *store = Store { bytes: Arc::new(bytes), usage, is_streamed, left_to_draws, ..Store::default() };
    }

    /// Unmaps a buffer whose name is deleted, and returns how many of its bytes draws still hold.
    pub(super) fn retire(&self) -> usize {
        let mut store = self.store();
        store.mapping = None;
        store.held_by_draws()
    }

    pub fn contents(&self) -> Result<Arc<Vec<u8>>> {
        Ok(self.snapshot()?.bytes)
    }

    #[inline]
    pub fn snapshot(&self) -> Result<Contents> {
        let store = self.unmapped()?;
        Ok(Contents { bytes: store.bytes.clone(), is_streamed: store.is_streamed })
    }

    /// Bytes that a draw may keep, and the offset at which they hold `range`.
    #[allow(dead_code)]
    pub fn share(&self, range: Range<usize>) -> Result<(Arc<Vec<u8>>, usize)> {
        let store = self.unmapped()?;
        match store.bytes.get(range.clone()) {
            Some(part) if store.is_streamed => Ok((Arc::new(try_copied(part)?), 0)),
            _ => Ok((store.bytes.clone(), range.start)),
        }
    }

    pub fn modify<T>(&self, change: impl FnOnce(&mut [u8]) -> T) -> Result<T> {
        self.modify_range(0..self.size(), change)
    }

    pub fn modify_range<T>(&self, range: Range<usize>, change: impl FnOnce(&mut [u8]) -> T) -> Result<T> {
        let mut store = self.unmapped()?;
        let range = store.range(range.start, range.len())?;
        self.note_change();
        Ok(change(&mut store.writable(true)?[range]))
    }

    pub(super) fn overwrite(&self, range: Range<usize>, data: &[u8]) -> Result {
        let mut store = self.unmapped()?;
        // Another thread may have given either buffer a new size since the caller looked.
        let range = store.range(range.start, data.len())?;
        if !data.is_empty() {
            let keeps_contents = data.len() < store.bytes.len();
            self.note_change();
            store.writable(keeps_contents)?[range].copy_from_slice(data);
        }
        Ok(())
    }
}

impl Store {
    fn held_by_draws(&self) -> usize {
        if Arc::strong_count(&self.bytes) > 1 { self.bytes.len() } else { 0 }
    }

    pub fn range(&self, offset: usize, length: usize) -> Result<Range<usize>> {
        let size = self.bytes.len();
        let fits = offset <= size && length <= size - offset;
        ensure!(fits, InvalidValue, "{length} bytes at offset {offset} do not fit a buffer of {size}");
        Ok(offset..offset + length)
    }

    /// All the bytes, for a write.
    pub fn writable(&mut self, keeps_contents: bool) -> Result<&mut [u8]> {
        if Arc::get_mut(&mut self.bytes).is_none() {
            let size = self.bytes.len();
            self.bytes = Arc::new(if keeps_contents { try_copied(&self.bytes)? } else { try_zeroed(size)? });
            self.left_to_draws = size;
            self.is_streamed |= keeps_contents;
        }
        Ok(Arc::make_mut(&mut self.bytes).as_mut_slice())
    }
}
