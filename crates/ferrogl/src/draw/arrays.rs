//! Draws from vertex arrays.

use crate::prelude::*;
use crate::vertex::{
    ArrayList, ClientMemory, Held, HeldBuffer, Slot, Slots, Sources, fetch, find_indices, greatest_index, index_at,
};
use crate::{BufferTarget, DrawCall, IndexType, Primitive};
use ferrogl_raster::{Array, IndexWidth, Indices};

/// To the safe API, an address is never memory.
struct NoMemory;

impl ClientMemory for NoMemory {
    fn bytes(&self, _address: usize, _length: usize) -> Option<&[u8]> {
        None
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

    #[inline]
    pub(crate) fn draw_arrays_in(
        &mut self,
        memory: &dyn ClientMemory,
        mode: Primitive,
        first: usize,
        count: usize,
    ) -> Result {
        self.draw_call_in(memory, &DrawCall::arrays(mode, first, count))
    }

    pub(crate) fn draw_call_in(&mut self, memory: &dyn ClientMemory, call: &DrawCall) -> Result {
        if call.instances.is_some() && self.is_compiling() {
            return Err(gl_error!(InvalidOperation, "a display list cannot hold an instanced draw").immediate());
        }
        self.check_vertex_array_bound()?;
        let slots = self.start_array_draw(call.mode)?.and(self.arrays.drawn());
        let mut held = Held::new();
        self.arrays.hold_buffers(slots, call.count, &mut held)?;
        let mut sources = Sources::new();
        let Some(width) = call.index_type.map(IndexType::width) else {
            self.arrays.find_sources(slots, &held, memory, call, || call.count, &mut sources);
            return self.draw_sources(call, &sources, None);
        };

        let elements = self.buffer.bound(BufferTarget::ElementArray).map(|buffer| HeldBuffer::new(buffer, call.count));
        let elements = elements.transpose()?;
        let length = call.count.saturating_mul(width as usize);
        let bytes = find_indices(elements.as_ref(), memory, call.start, length);
        let indices = Indices { bytes, width, base_vertex: call.base_vertex, restart: self.restart_index(width) };
        let count = call.count.min(bytes.as_slice().len() / width as usize);
        // The range that glDrawRangeElements promises is not used: programs get it wrong.
        let end = || greatest_index(indices, count).saturating_add(1).saturating_add_signed(call.base_vertex as isize);
        self.arrays.find_sources(slots, &held, memory, call, || if count == 0 { 0 } else { end() }, &mut sources);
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

    pub(crate) fn array_element_in(&mut self, memory: &dyn ClientMemory, element: usize) -> Result {
        if self.enabled(Capability::PrimitiveRestart) && element == self.arrays.restart_index as usize {
            return self.primitive_restart();
        }
        let slots = self.arrays.drawn();
        let mut held = Held::new();
        self.arrays.hold_buffers(slots, 1, &mut held)?;
        let mut sources = Sources::new();
        self.arrays.find_sources(
            slots,
            &held,
            memory,
            &DrawCall::arrays(Primitive::Points, element, 1),
            || 1,
            &mut sources,
        );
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
            let mut geometry = self.draw.geometry(&self.immediate.batch.values, &runs, &mut arrays);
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

#[inline]
fn elements_in(array: &Array) -> usize {
    array.bytes.as_slice().len().checked_sub(array.format.size()).map_or(0, |rest| rest / array.stride + 1)
}
