//! Draws from vertex arrays.

use super::element::{fetch, greatest_index, index_at};
use crate::buffer::{Buffer, Contents};
use crate::draw::{ArrayList, Geometry};
use crate::fixed::current::{Slot, Slots};
use crate::prelude::*;
use crate::{BufferTarget, Primitive};
use arrayvec::ArrayVec;
use ferrogl_raster::{Array, Bytes, IndexWidth, Indices};
use std::sync::Arc;

/// Any number draws as quickly. This one is reported because some programs allocate by it.
pub(super) const RECOMMENDED_ELEMENTS: usize = 1 << 20;

/// No system maps these addresses. One of them is an offset into a buffer that the program did not bind.
const FIRST_PAGE: usize = 4096;

gl_enum! {
    /// The type of the indices of a draw.
    pub enum IndexType: "GL_UNSIGNED_BYTE, GL_UNSIGNED_SHORT or GL_UNSIGNED_INT" {
        UnsignedByte = GL_UNSIGNED_BYTE,
        UnsignedShort = GL_UNSIGNED_SHORT,
        UnsignedInt = GL_UNSIGNED_INT,
    }
}

/// Lends the memory of a C program, for the arrays that are not in buffer objects.
#[doc(hidden)]
pub trait ClientMemory {
    /// `None` if no array can be there.
    fn bytes(&self, address: usize, length: usize) -> Option<&[u8]>;
}

/// To the safe API, an address is never memory.
struct NoMemory;

impl ClientMemory for NoMemory {
    fn bytes(&self, _address: usize, _length: usize) -> Option<&[u8]> {
        None
    }
}

/// The arrays of one draw, from its first element on. The position is last.
pub(super) type Sources<'a> = ArrayVec<(Slot, Array<'a>), { Slot::ARRAYS }>;

/// The contents of the buffers that some arrays are in, each once.
type Held = ArrayVec<(*const Buffer, Contents), { Slot::ARRAYS }>;

impl Context {
    /// `glDrawArrays`. Arrays that are in no buffer object count as disabled.
    pub fn draw_arrays(&mut self, mode: Primitive, first: usize, count: usize) -> Result {
        self.draw_arrays_in(&NoMemory, mode, first, count)
    }

    /// `glDrawElements`, with the indices at an offset in the bound [`BufferTarget::ElementArray`].
    pub fn draw_elements(&mut self, mode: Primitive, count: usize, kind: IndexType, offset: usize) -> Result {
        self.draw_elements_in(&NoMemory, mode, count, kind, offset)
    }

    /// `glArrayElement`
    pub fn array_element(&mut self, element: usize) -> Result {
        self.array_element_in(&NoMemory, element)
    }

    #[doc(hidden)]
    pub fn draw_arrays_in(&mut self, memory: &dyn ClientMemory, mode: Primitive, first: usize, count: usize) -> Result {
        let slots = self.start_array_draw()?.and(self.arrays.pointers.enabled);
        let mut held = Held::new();
        self.hold_buffers(slots, &mut held)?;
        let mut sources = Sources::new();
        self.find_sources(slots, &held, memory, first, || count, &mut sources);
        self.draw_sources(mode, &sources, None, count)
    }

    #[doc(hidden)]
    pub fn draw_elements_in(
        &mut self,
        memory: &dyn ClientMemory,
        mode: Primitive,
        count: usize,
        kind: IndexType,
        address: usize,
    ) -> Result {
        let slots = self.start_array_draw()?.and(self.arrays.pointers.enabled);
        let mut held = Held::new();
        self.hold_buffers(slots, &mut held)?;
        let width = match kind {
            IndexType::UnsignedByte => IndexWidth::U8,
            IndexType::UnsignedShort => IndexWidth::U16,
            IndexType::UnsignedInt => IndexWidth::U32,
        };
        let elements = self.buffer.bound(BufferTarget::ElementArray).map(|buffer| buffer.snapshot());
        let elements = elements.transpose().map_err(Error::immediate)?;
        let length = count.saturating_mul(width as usize);
        let bytes = match &elements {
            Some(contents) => shortened(contents.from(address), length),
            None if address < FIRST_PAGE => Bytes::Borrowed(&[]),
            None => Bytes::Borrowed(memory.bytes(address, length).unwrap_or_default()),
        };
        let (indices, count) = (Indices::new(bytes, width), count.min(bytes.as_slice().len() / width as usize));
        // The range that glDrawRangeElements promises is not used: programs get it wrong.
        let used = || if count == 0 { 0 } else { greatest_index(indices, count).saturating_add(1) };
        let mut sources = Sources::new();
        self.find_sources(slots, &held, memory, 0, used, &mut sources);
        self.draw_sources(mode, &sources, Some(indices), count)
    }

    #[doc(hidden)]
    pub fn array_element_in(&mut self, memory: &dyn ClientMemory, element: usize) -> Result {
        let slots = self.arrays.pointers.enabled;
        let mut held = Held::new();
        self.hold_buffers(slots, &mut held)?;
        let mut sources = Sources::new();
        self.find_sources(slots, &held, memory, element, || 1, &mut sources);
        sources.iter().try_for_each(|(slot, array)| self.attribute_or_vertex(*slot, fetch(array, 0)))
    }

    /// Returns the attributes to read.
    #[inline]
    pub(super) fn start_array_draw(&mut self) -> Result<Slots> {
        if self.is_compiling() {
            return Ok(Slots::ALL);
        }
        self.outside_begin()?;
        self.prepare_draw()?;
        Ok(self.draw.needed)
    }

    #[inline]
    fn hold_buffers(&self, slots: Slots, held: &mut Held) -> Result {
        for buffer in slots.filter_map(|slot| self.arrays.pointers.slots[slot.index()].buffer.as_ref()) {
            if !held.iter().any(|(known, _)| *known == Arc::as_ptr(buffer)) {
                held.push((Arc::as_ptr(buffer), buffer.snapshot().map_err(Error::immediate)?));
            }
        }
        Ok(())
    }

    /// `count` gives the number of elements in use. It is called only if some array has to be copied.
    #[inline(always)]
    fn find_sources<'a>(
        &self,
        slots: Slots,
        held: &'a Held,
        memory: &'a dyn ClientMemory,
        first: usize,
        count: impl FnOnce() -> usize,
        sources: &mut Sources<'a>,
    ) {
        let count = std::cell::LazyCell::new(count);
        for slot in slots {
            let pointer = &self.arrays.pointers.slots[slot.index()];
            let (stride, format) = (pointer.step(), pointer.format);
            let start = pointer.address.saturating_add(first.saturating_mul(stride));
            let length =
                || count.checked_sub(1).map_or(0, |last| last.saturating_mul(stride).saturating_add(format.size()));
            let buffer = pointer.buffer.as_ref().map(Arc::as_ptr);
            let bytes =
                match held.iter().find(|(known, _)| Some(*known) == buffer).map(|(_, contents)| contents.from(start)) {
                    Some(shared @ Bytes::Shared(..)) => Some(shared),
                    Some(borrowed) => Some(shortened(borrowed, length())),
                    None if pointer.is_detached || pointer.address < FIRST_PAGE => None,
                    None => memory.bytes(start, length()).map(Bytes::Borrowed),
                };
            sources.extend(bytes.map(|bytes| (slot, Array { bytes, stride, divisor: 0, format })));
        }
    }

    /// Follows `start_array_draw`.
    #[inline]
    pub(super) fn draw_sources(
        &mut self,
        mode: Primitive,
        sources: &Sources,
        indices: Option<Indices>,
        count: usize,
    ) -> Result {
        let available = match sources.last() {
            Some((Slot::POSITION, _)) if indices.is_some() => u32::MAX as usize,
            Some((Slot::POSITION, positions)) => elements_in(positions).min(u32::MAX as usize),
            _ if count == 0 => 0,
            _ => {
                self.warn(|_| "nothing is drawn, since GL_VERTEX_ARRAY is disabled or has no data".into());
                0
            }
        };
        let count = count.min(available);
        if self.is_compiling() {
            return self.compile_sources(mode, sources, indices, count);
        }
        if count > 0 {
            let runs = [mode.run(0, count)];
            let mut arrays = ArrayList::new();
            let mut geometry = Geometry::new(&self.draw, &self.immediate.batch.values, &runs, &mut arrays);
            for &(slot, array) in sources.iter().filter(|(slot, _)| self.draw.needed.has(*slot)) {
                geometry.array(slot, array);
            }
            geometry.indices = indices;
            self.draw.submit(&geometry, &mut self.raw_renderer, &mut self.feedback, &mut self.select);
        }
        Ok(())
    }

    #[inline(never)]
    fn compile_sources(
        &mut self,
        mode: Primitive,
        sources: &Sources,
        indices: Option<Indices>,
        count: usize,
    ) -> Result {
        let elements = (0..count).map(|position| indices.map_or(position, |indices| index_at(indices, position)));
        let attributes = |element| sources.iter().map(move |(slot, array)| (*slot, fetch(array, element)));
        self.bake_arrays(mode, elements.flat_map(attributes))?;
        self.execute_too(|gl| {
            gl.start_array_draw()?;
            gl.draw_sources(mode, sources, indices, count)
        })
    }
}

/// The renderer copies borrowed bytes, so they should be no more than the draw uses.
#[inline]
fn shortened(bytes: Bytes, length: usize) -> Bytes {
    match bytes {
        Bytes::Borrowed(bytes) => Bytes::Borrowed(&bytes[..length.min(bytes.len())]),
        shared => shared,
    }
}

#[inline]
fn elements_in(array: &Array) -> usize {
    array.bytes.as_slice().len().checked_sub(array.format.size()).map_or(0, |rest| rest / array.stride + 1)
}
