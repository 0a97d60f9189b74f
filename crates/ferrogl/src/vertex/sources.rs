//! Finds the bytes of the arrays and indices that a draw reads.

use super::{Arrays, DrawCall, Slot, Slots};
use crate::buffer::{Buffer, Contents};
use crate::prelude::*;
use arrayvec::ArrayVec;
use ferrogl_raster::{Array, Bytes};
use std::sync::Arc;

/// No system maps these addresses. One of them is an offset into a buffer that the program did not bind.
const FIRST_PAGE: usize = 4096;

/// Lends the memory of a C program, for the arrays that are not in buffer objects.
pub trait ClientMemory {
    /// `None` if no array can be there.
    fn bytes(&self, address: usize, length: usize) -> Option<&[u8]>;
}

/// The arrays of one draw, from its first element on. The position is last.
pub(crate) type Sources<'a> = ArrayVec<(Slot, Array<'a>), { Slot::ARRAYS }>;

/// A buffer's contents for the length of one draw call.
pub(crate) struct HeldBuffer {
    buffer: *const Buffer,
    contents: Contents,
    is_streamed: bool,
}

impl HeldBuffer {
    #[inline]
    pub fn new(buffer: &Arc<Buffer>, vertices: usize) -> Result<Self> {
        let (contents, is_streamed) = buffer.for_draw(vertices).map_err(Error::immediate)?;
        Ok(Self { buffer: Arc::as_ptr(buffer), contents, is_streamed })
    }

    #[inline]
    fn from(&self, offset: usize) -> Bytes<'_> {
        self.contents.lend(offset, self.is_streamed)
    }
}

/// The buffers that some arrays are in, each once.
pub(crate) type Held = ArrayVec<HeldBuffer, { Slot::ARRAYS }>;

/// The renderer copies borrowed bytes, so they should be no more than the draw uses.
#[inline]
fn shortened(bytes: Bytes, length: usize) -> Bytes {
    match bytes {
        Bytes::Borrowed(bytes) => Bytes::Borrowed(&bytes[..length.min(bytes.len())]),
        shared => shared,
    }
}

/// The `length` bytes of a draw's indices, or as many as there are.
#[inline]
pub(crate) fn find_indices<'a>(
    elements: Option<&'a HeldBuffer>,
    memory: &'a dyn ClientMemory,
    start: usize,
    length: usize,
) -> Bytes<'a> {
    match elements {
        Some(buffer) => shortened(buffer.from(start), length),
        None if start < FIRST_PAGE => Bytes::Borrowed(&[]),
        None => Bytes::Borrowed(memory.bytes(start, length).unwrap_or_default()),
    }
}

impl Arrays {
    /// The attributes that have an array.
    #[inline]
    pub fn drawn(&self) -> Slots {
        self.pointers.drawn()
    }

    #[inline]
    pub fn hold_buffers(&self, slots: Slots, vertices: usize, held: &mut Held) -> Result {
        for buffer in slots.filter_map(|slot| self.pointers.source(slot).buffer.as_ref()) {
            if !held.iter().any(|held| held.buffer == Arc::as_ptr(buffer)) {
                held.push(HeldBuffer::new(buffer, vertices)?);
            }
        }
        Ok(())
    }

    /// `vertices` gives the number of elements in use. It is called only for an array in the program's memory.
    #[inline(always)]
    pub fn find_sources<'a>(
        &self,
        slots: Slots,
        held: &'a Held,
        memory: &'a dyn ClientMemory,
        call: &DrawCall,
        vertices: impl FnOnce() -> usize,
        sources: &mut Sources<'a>,
    ) {
        let vertices = std::cell::LazyCell::new(vertices);
        for slot in slots {
            let pointer = self.pointers.source(slot);
            let (stride, format, divisor) = (pointer.step(), pointer.format, pointer.divisor);
            let first = if divisor == 0 { call.first() } else { 0 };
            let start = pointer.address.saturating_add(first.saturating_mul(stride));
            let length = || {
                let count =
                    if divisor == 0 { *vertices } else { call.instances.unwrap_or(1).div_ceil(divisor) as usize };
                count.checked_sub(1).map_or(0, |last| last.saturating_mul(stride).saturating_add(format.size()))
            };
            let buffer = pointer.buffer.as_ref().map(Arc::as_ptr);
            let bytes = match held.iter().find(|held| Some(held.buffer) == buffer) {
                Some(held) if divisor == 0 => Some(held.from(start)),
                Some(held) => Some(shortened(held.from(start), length())),
                None if pointer.is_detached || pointer.address < FIRST_PAGE => None,
                None => memory.bytes(start, length()).map(Bytes::Borrowed),
            };
            sources.extend(bytes.map(|bytes| (slot, Array { bytes, stride, divisor, format })));
        }
    }
}
