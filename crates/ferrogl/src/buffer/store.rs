//! A buffer object's bytes.
//!
//! Queued draws share the bytes by reference, so a write has to copy them if a draw still holds them. Once that has
//! happened the buffer counts as streamed: each draw copies the little that it uses, and writes go straight in. It goes
//! back to sharing when the draws since the last write have cost more than a copy of it would.

use super::contents::Contents;
use super::map::Mapping;
use super::{BufferAccess, BufferUsage};
use crate::prelude::*;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// What a draw from a streamed buffer costs besides its vertices, as bytes copied.
const DRAW_COST: usize = 256;
const VERTEX_COST: usize = 16;
/// Waiting for the draws is cheaper than copying more than this.
const MOST_COPIED: usize = 1 << 20;

pub(crate) struct Buffer {
    pub name: u32,
    store: Lock<Store>,
    /// Counts the changes. It is outside the lock, so that each draw can afford to look.
    version: AtomicU64,
}

#[derive(Default)]
pub(super) struct Store {
    pub bytes: Contents,
    pub usage: BufferUsage,
    pub access: BufferAccess,
    pub mapping: Option<Mapping>,
    /// The size of the old bytes, if draws still held them when they were replaced.
    pub left_to_draws: usize,
    /// All bytes outside this are zero.
    written: Range<usize>,
    /// While it is above zero the buffer is streamed. Draws use it up, and writes renew it.
    copy_budget: usize,
}

impl Buffer {
    pub(super) fn new(name: u32) -> Self {
        Self { name, store: Lock::default(), version: AtomicU64::new(0) }
    }

    /// A number that changes whenever the bytes may have.
    #[inline]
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

    /// Gives it `size` bytes, which are `data` or else zeros.
    pub(super) fn replace(&self, size: usize, data: Option<&[u8]>, usage: BufferUsage) -> Result {
        let mut store = self.store();
        match data {
            // Programs orphan a large buffer to write a few bytes, so its memory is used again.
            None if size == store.bytes.len() => store.discard()?,
            None => store.start_anew(Contents::zeros(size)?, 0..0),
            Some(data) => store.start_anew(Contents::copied(data)?, 0..size),
        }
        (store.usage, store.access, store.mapping) = (usage, BufferAccess::default(), None);
        self.note_change();
        Ok(())
    }

    /// Unmaps a buffer whose name is deleted, and returns how many of its bytes draws still hold.
    pub(super) fn retire(&self) -> usize {
        let mut store = self.store();
        store.mapping = None;
        store.held_by_draws()
    }

    pub fn contents(&self) -> Result<Contents> {
        Ok(self.unmapped()?.bytes.clone())
    }

    /// Its contents for a draw of so many vertices, and whether the draw should copy what it uses.
    #[inline]
    pub fn for_draw(&self, vertices: usize) -> Result<(Contents, bool)> {
        let mut store = self.unmapped()?;
        let is_streamed = store.spend(vertices.saturating_mul(VERTEX_COST));
        Ok((store.bytes.clone(), is_streamed))
    }

    /// Bytes that a draw may keep, and the offset at which they hold `range`.
    pub fn share(&self, range: Range<usize>) -> Result<(Arc<Vec<u8>>, usize)> {
        let mut store = self.unmapped()?;
        let is_streamed = store.spend(range.len());
        match store.bytes.get(range.clone()) {
            Some(part) if is_streamed => Ok((Arc::new(try_copied(part)?), 0)),
            _ => {
                let (allocation, start) = store.bytes.allocation();
                Ok((allocation.clone(), start + range.start))
            }
        }
    }

    /// Whether a write should wait for the draws that hold the bytes. If so, the buffer becomes streamed.
    pub(super) fn is_dear_to_copy(&self) -> bool {
        let mut store = self.store();
        let is_dear = store.written.len() > MOST_COPIED && store.copy_budget == 0 && store.held_by_draws() > 0;
        if is_dear {
            store.start_streaming();
        }
        is_dear
    }

    pub fn modify<T>(&self, change: impl FnOnce(&mut [u8]) -> T) -> Result<T> {
        self.modify_range(0..self.size(), change)
    }

    pub fn modify_range<T>(&self, range: Range<usize>, change: impl FnOnce(&mut [u8]) -> T) -> Result<T> {
        let mut store = self.unmapped()?;
        let range = store.range(range.start, range.len())?;
        self.note_change();
        Ok(change(store.writable(range)?))
    }

    pub(super) fn overwrite(&self, offset: usize, data: &[u8]) -> Result {
        let mut store = self.unmapped()?;
        let range = store.range(offset, data.len())?;
        if range.len() == store.bytes.len() && store.held_by_draws() > 0 {
            store.start_anew(Contents::copied(data)?, range);
        } else if !data.is_empty() {
            store.writable(range)?.copy_from_slice(data);
        }
        self.note_change();
        Ok(())
    }
}

impl Store {
    fn held_by_draws(&self) -> usize {
        if self.bytes.is_shared() { self.bytes.len() } else { 0 }
    }

    pub fn range(&self, offset: usize, length: usize) -> Result<Range<usize>> {
        let size = self.bytes.len();
        let fits = offset <= size && length <= size - offset;
        ensure!(fits, InvalidValue, "{length} bytes at offset {offset} do not fit a buffer of {size}");
        Ok(offset..offset + length)
    }

    fn start_anew(&mut self, bytes: Contents, written: Range<usize>) {
        self.left_to_draws += self.held_by_draws();
        if bytes.len() != self.bytes.len() {
            self.copy_budget = 0;
        }
        (self.bytes, self.written) = (bytes, written);
    }

    fn start_streaming(&mut self) {
        self.copy_budget = self.bytes.len().saturating_add(DRAW_COST).saturating_mul(2);
    }

    /// Charges a draw that uses so many bytes, and says whether the buffer is still streamed.
    #[inline]
    fn spend(&mut self, bytes: usize) -> bool {
        self.copy_budget = self.copy_budget.saturating_sub(bytes.saturating_add(DRAW_COST));
        self.copy_budget > 0
    }

    /// Makes all bytes zero. The specification leaves them undefined, but they must not depend on how far draws are.
    pub fn discard(&mut self) -> Result {
        if self.bytes.is_shared() {
            self.start_anew(Contents::zeros(self.bytes.len())?, 0..0);
            self.start_streaming();
        }
        self.bytes.make_mut()[std::mem::take(&mut self.written)].fill(0);
        Ok(())
    }

    /// A part of the bytes, for a write.
    pub fn writable(&mut self, range: Range<usize>) -> Result<&mut [u8]> {
        if self.bytes.is_shared() {
            self.relocate()?;
            self.start_streaming();
        } else if self.copy_budget > 0 {
            self.start_streaming();
        }
        let written = if self.written.is_empty() { &range } else { &self.written };
        self.written = written.start.min(range.start)..written.end.max(range.end);
        Ok(&mut self.bytes.make_mut()[range])
    }

    /// Moves the bytes to new memory, which no draw holds.
    fn relocate(&mut self) -> Result {
        let (mut copy, written) = (Contents::zeros(self.bytes.len())?, self.written.clone());
        copy.make_mut()[written.clone()].copy_from_slice(&self.bytes[written.clone()]);
        self.start_anew(copy, written);
        Ok(())
    }
}
