//! Draws from vertex arrays.

use super::element::{fetch, greatest_index, index_at};
use crate::buffer::{Buffer, Contents};
use crate::draw::{ArrayList, Geometry};
use crate::prelude::*;
use crate::vertex::{Slot, Slots};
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

/// A buffer's contents for the length of one draw call.
struct HeldBuffer {
    buffer: *const Buffer,
    contents: Contents,
    is_streamed: bool,
}

impl HeldBuffer {
    #[inline]
    fn new(buffer: &Arc<Buffer>, vertices: usize) -> Result<Self> {
        let (contents, is_streamed) = buffer.for_draw(vertices).map_err(Error::immediate)?;
        Ok(Self { buffer: Arc::as_ptr(buffer), contents, is_streamed })
    }

    #[inline]
    fn from(&self, offset: usize) -> Bytes<'_> {
        self.contents.lend(offset, self.is_streamed)
    }
}

/// The buffers that some arrays are in, each once.
type Held = ArrayVec<HeldBuffer, { Slot::ARRAYS }>;

impl IndexType {
    #[inline]
    fn width(self) -> IndexWidth {
        match self {
            Self::UnsignedByte => IndexWidth::U8,
            Self::UnsignedShort => IndexWidth::U16,
            Self::UnsignedInt => IndexWidth::U32,
        }
    }
}

/// The arguments of [`Context::draw_call`], which stands for every `glDraw*` command on arrays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DrawCall {
    mode: Primitive,
    /// The first element of the arrays, or the address of the indices.
    start: usize,
    count: usize,
    index_type: Option<IndexType>,
    base_vertex: i32,
    instances: Option<u32>,
}

impl DrawCall {
    /// `count` vertices in order, from element `first` on.
    #[inline]
    pub fn arrays(mode: Primitive, first: usize, count: usize) -> Self {
        Self { mode, start: first, count, index_type: None, base_vertex: 0, instances: None }
    }

    /// The vertices of `count` indices, at an offset in the bound [`BufferTarget::ElementArray`].
    #[inline]
    pub fn elements(mode: Primitive, count: usize, kind: IndexType, offset: usize) -> Self {
        Self { index_type: Some(kind), ..Self::arrays(mode, offset, count) }
    }

    /// Adds this to each index.
    #[inline]
    pub fn base_vertex(self, base_vertex: i32) -> Self {
        Self { base_vertex, ..self }
    }

    /// Draws the vertices this many times. A display list cannot hold such a draw.
    #[inline]
    pub fn instances(self, instances: u32) -> Self {
        Self { instances: Some(instances), ..self }
    }

    /// The element of the arrays that the renderer counts from.
    #[inline]
    fn first(&self) -> usize {
        if self.index_type.is_some() { 0 } else { self.start }
    }
}

impl Context {
    /// `glDrawArrays`. Arrays that are in no buffer object count as disabled.
    pub fn draw_arrays(&mut self, mode: Primitive, first: usize, count: usize) -> Result {
        self.draw_call(DrawCall::arrays(mode, first, count))
    }

    /// `glDrawElements`, with the indices at an offset in the bound [`BufferTarget::ElementArray`].
    pub fn draw_elements(&mut self, mode: Primitive, count: usize, kind: IndexType, offset: usize) -> Result {
        self.draw_call(DrawCall::elements(mode, count, kind, offset))
    }

    /// `glDrawArraysInstanced`, `glDrawElementsInstancedBaseVertex` and the forms between them.
    pub fn draw_call(&mut self, call: DrawCall) -> Result {
        self.draw_call_in(&NoMemory, &call)
    }

    /// `glArrayElement`
    pub fn array_element(&mut self, element: usize) -> Result {
        self.array_element_in(&NoMemory, element)
    }

    #[doc(hidden)]
    #[inline]
    pub fn draw_arrays_in(&mut self, memory: &dyn ClientMemory, mode: Primitive, first: usize, count: usize) -> Result {
        self.draw_call_in(memory, &DrawCall::arrays(mode, first, count))
    }

    #[doc(hidden)]
    pub fn draw_call_in(&mut self, memory: &dyn ClientMemory, call: &DrawCall) -> Result {
        if call.instances.is_some() && self.is_compiling() {
            return Err(gl_error!(InvalidOperation, "a display list cannot hold an instanced draw").immediate());
        }
        self.check_vertex_array_bound()?;
        let slots = self.start_array_draw(call.mode)?.and(self.arrays.pointers.drawn());
        let mut held = Held::new();
        self.hold_buffers(slots, call.count, &mut held)?;
        let mut sources = Sources::new();
        let Some(width) = call.index_type.map(IndexType::width) else {
            self.find_sources(slots, &held, memory, call, || call.count, &mut sources);
            return self.draw_sources(call, &sources, None);
        };

        let elements = self.buffer.bound(BufferTarget::ElementArray).map(|buffer| HeldBuffer::new(buffer, call.count));
        let elements = elements.transpose()?;
        let length = call.count.saturating_mul(width as usize);
        let bytes = match &elements {
            Some(contents) => shortened(contents.from(call.start), length),
            None if call.start < FIRST_PAGE => Bytes::Borrowed(&[]),
            None => Bytes::Borrowed(memory.bytes(call.start, length).unwrap_or_default()),
        };
        let indices = Indices { bytes, width, base_vertex: call.base_vertex, restart: self.restart_index(width) };
        let count = call.count.min(bytes.as_slice().len() / width as usize);
        // The range that glDrawRangeElements promises is not used: programs get it wrong.
        let end = || greatest_index(indices, count).saturating_add(1).saturating_add_signed(call.base_vertex as isize);
        self.find_sources(slots, &held, memory, call, || if count == 0 { 0 } else { end() }, &mut sources);
        self.draw_sources(&DrawCall { count, ..*call }, &sources, Some(indices))
    }

    #[inline]
    fn restart_index(&self, width: IndexWidth) -> Option<u32> {
        let greatest = u32::MAX >> (u32::BITS - u8::BITS * width as u32);
        if self.enabled(Capability::PrimitiveRestartFixedIndex) {
            return Some(greatest);
        }
        Some(self.arrays.restart_index).filter(|index| self.enabled(Capability::PrimitiveRestart) && *index <= greatest)
    }

    #[doc(hidden)]
    pub fn array_element_in(&mut self, memory: &dyn ClientMemory, element: usize) -> Result {
        if self.enabled(Capability::PrimitiveRestart) && element == self.arrays.restart_index as usize {
            return self.primitive_restart();
        }
        let slots = self.arrays.pointers.drawn();
        let mut held = Held::new();
        self.hold_buffers(slots, 1, &mut held)?;
        let mut sources = Sources::new();
        self.find_sources(slots, &held, memory, &DrawCall::arrays(Primitive::Points, element, 1), || 1, &mut sources);
        sources.iter().try_for_each(|(slot, array)| self.attribute_or_vertex(*slot, fetch(array, 0)))
    }

    /// Returns the attributes to read.
    #[inline]
    pub(super) fn start_array_draw(&mut self, mode: Primitive) -> Result<Slots> {
        if self.is_compiling() {
            return Ok(Slots::ALL);
        }
        self.outside_begin()?;
        self.prepare_draw()?;
        self.check_mode(mode)?;
        Ok(self.draw.needed)
    }

    #[inline]
    fn hold_buffers(&self, slots: Slots, vertices: usize, held: &mut Held) -> Result {
        for buffer in slots.filter_map(|slot| self.arrays.pointers.source(slot).buffer.as_ref()) {
            if !held.iter().any(|held| held.buffer == Arc::as_ptr(buffer)) {
                held.push(HeldBuffer::new(buffer, vertices)?);
            }
        }
        Ok(())
    }

    /// `vertices` gives the number of elements in use. It is called only for an array in the program's memory.
    #[inline(always)]
    fn find_sources<'a>(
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
            let pointer = self.arrays.pointers.source(slot);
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

    /// Follows `start_array_draw`.
    #[inline]
    pub(super) fn draw_sources(&mut self, call: &DrawCall, sources: &Sources, indices: Option<Indices>) -> Result {
        let available = match sources.last() {
            Some((Slot::POSITION, positions)) if indices.is_none() && positions.divisor == 0 => elements_in(positions),
            Some((Slot::POSITION, _)) => usize::MAX,
            _ if self.draw.is_shaded && !self.is_compiling() => usize::MAX,
            _ if call.count == 0 => 0,
            _ => {
                self.warn(|_| "nothing is drawn, since GL_VERTEX_ARRAY is disabled or has no data".into());
                0
            }
        };
        let count = call.count.min(available).min(u32::MAX as usize);
        if self.is_compiling() {
            return self.compile_sources(&DrawCall { count, ..*call }, sources, indices);
        }
        let instances = call.instances.unwrap_or(1);
        if count > 0 && instances > 0 {
            let runs = [call.mode.run(0, count)];
            let mut arrays = ArrayList::new();
            let mut geometry = Geometry::new(&self.draw, &self.immediate.batch.values, &runs, &mut arrays);
            for &(slot, array) in sources.iter().filter(|(slot, _)| self.draw.needed.has(*slot)) {
                geometry.array(slot, array);
            }
            (geometry.indices, geometry.instances, geometry.first_vertex_id) =
                (indices, instances, call.first() as i32);
            self.draw.submit(&geometry, &mut self.raw_renderer, &mut self.feedback, &mut self.select)?;
        }
        Ok(())
    }

    #[inline(never)]
    fn compile_sources(&mut self, call: &DrawCall, sources: &Sources, indices: Option<Indices>) -> Result {
        let index = |position| indices.map_or(position, |indices| index_at(indices, position));
        let restart = indices.and_then(|indices| indices.restart).map(|restart| restart as usize);
        let ends = (0..call.count).filter(|&position| Some(index(position)) == restart).chain([call.count]);
        let mut start = 0;
        for end in ends {
            let elements = (start..end).map(|position| index(position).wrapping_add_signed(call.base_vertex as isize));
            let attributes = |element| sources.iter().map(move |(slot, array)| (*slot, fetch(array, element)));
            self.bake_arrays(call.mode, elements.flat_map(attributes))?;
            start = end + 1;
        }
        self.execute_too(|gl| {
            gl.start_array_draw(call.mode)?;
            gl.draw_sources(call, sources, indices)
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
