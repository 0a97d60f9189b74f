//! A buffer object's bytes. Draws share them by reference, and a write copies them if one still does.

use super::map::Mapping;
use super::{BufferAccess, BufferUsage};
use crate::prelude::*;
use ferrogl_raster::Bytes;
use std::ops::Range;
use std::sync::Arc;

pub(crate) struct Buffer {
    pub name: u32,
    store: Lock<Store>,
}

#[derive(Default)]
pub(super) struct Store {
    pub bytes: Arc<Vec<u8>>,
    pub usage: BufferUsage,
    pub access: BufferAccess,
    pub mapping: Option<Mapping>,
    /// The size of the old bytes, if draws still held them when they were replaced.
    pub left_to_draws: usize,
    /// The program writes small parts between draws. Each draw had better copy what it uses, than each write copy all.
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
        Self { name, store: Lock::default() }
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

    pub fn modify<T>(&self, change: impl FnOnce(&mut [u8]) -> T) -> Result<T> {
        let mut store = self.unmapped()?;
        let size = store.bytes.len();
        Ok(change(store.writable(size, true)?))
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

    /// All the bytes, for a write of `length` of them.
    pub fn writable(&mut self, length: usize, keeps_contents: bool) -> Result<&mut [u8]> {
        if Arc::get_mut(&mut self.bytes).is_none() {
            let size = self.bytes.len();
            self.bytes = Arc::new(if keeps_contents { try_copied(&self.bytes)? } else { try_zeroed(size)? });
            self.left_to_draws = size;
            self.is_streamed |= keeps_contents && length < size / 4;
        }
        Ok(Arc::make_mut(&mut self.bytes).as_mut_slice())
    }
}
