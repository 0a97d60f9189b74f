//! Vertex arrays: where each attribute's values lie, and how they make up the vertices of a draw. It may use buffers.

mod call;
mod element;
mod format;
mod generic;
mod geometry;
mod interleaved;
mod object;
mod primitive;
mod query;
mod slot;
mod sources;

pub use call::{DrawCall, IndexType};
pub(crate) use element::{fetch, greatest_index, index_at};
pub use format::{ArrayType, AttribFormat, AttribKind, unpack_attribute};
pub(crate) use geometry::{ArrayList, Geometry};
pub use primitive::Primitive;
pub(crate) use slot::{PADDING, Slot, Slots, Values, initial_values, padded, unit_index};
pub use sources::ClientMemory;
pub(crate) use sources::{Held, HeldBuffer, Sources, find_indices};

use crate::BufferTarget;
use crate::buffer::{Binding, Buffer};
use crate::prelude::*;
use ferrogl_raster::{ArrayFormat, Scalar};
use object::Objects;
use std::sync::Arc;

gl_enum! {
    /// The array of one attribute.
    pub enum VertexArray: "a vertex array" {
        Vertex = GL_VERTEX_ARRAY,
        Normal = GL_NORMAL_ARRAY,
        Color = GL_COLOR_ARRAY,
        SecondaryColor = GL_SECONDARY_COLOR_ARRAY,
        FogCoord = GL_FOG_COORD_ARRAY,
        EdgeFlag = GL_EDGE_FLAG_ARRAY,
        Index = GL_INDEX_ARRAY,
        PointSize = GL_POINT_SIZE_ARRAY_OES,
        /// That of the unit which [`Context::client_active_texture`] chose.
        TextureCoord = GL_TEXTURE_COORD_ARRAY,
    }
}

#[derive(Clone)]
struct Pointer {
    format: ArrayFormat,
    kind: ArrayType,
    /// As the program gave it: 0 for no gaps.
    stride: usize,
    /// An offset, if there is or was a buffer.
    address: usize,
    buffer: Binding,
    /// Its buffer was deleted, which does not make the offset an address.
    is_detached: bool,
    /// The elements that `GL_EXT_vertex_array` lets an implementation cache. This one does not.
    count: usize,
    /// The instances that share an element, or 0 if each vertex has its own.
    divisor: u32,
}

impl Pointer {
    #[inline]
    fn step(&self) -> usize {
        if self.stride == 0 { self.format.size() } else { self.stride }
    }

    fn size(&self) -> u32 {
        if self.format.bgra { GL_BGRA } else { self.format.components.into() }
    }
}

/// The state of a vertex array object, but for its element buffer.
#[derive(Clone)]
struct Pointers {
    slots: [Pointer; Slot::ARRAYS],
    enabled: Slots,
}

impl Default for Pointers {
    fn default() -> Self {
        let floats = |components| Pointer {
            format: ArrayFormat::floats(components),
            kind: ArrayType::Float,
            stride: 0,
            address: 0,
            buffer: None,
            is_detached: false,
            count: 0,
            divisor: 0,
        };
        let mut slots = std::array::from_fn(|_| floats(4));
        for (slot, components) in [
            (Slot::NORMAL, 3),
            (Slot::SECONDARY_COLOR, 3),
            (Slot::FOG_COORD, 1),
            (Slot::INDEX, 1),
            (Slot::POINT_SIZE, 1),
        ] {
            slots[slot.index()] = floats(components);
        }
        let flags = ArrayFormat { scalar: Scalar::U8, ..ArrayFormat::floats(1) };
        slots[Slot::EDGE_FLAG.index()] = Pointer { format: flags, kind: ArrayType::UnsignedByte, ..floats(1) };
        Self { slots, enabled: Slots::NONE }
    }
}

impl Pointers {
    /// The attributes that have an array. That of attribute 0 counts as the positions.
    #[inline]
    fn drawn(&self) -> Slots {
        let mut slots = self.enabled;
        if slots.has(Slot::generic(0)) {
            slots.set(Slot::generic(0), false);
            slots.set(Slot::POSITION, true);
        }
        slots
    }

    /// The array of one of [`Self::drawn`].
    #[inline]
    fn source(&self, slot: Slot) -> &Pointer {
        let is_replaced = slot == Slot::POSITION && self.enabled.has(Slot::generic(0));
        &self.slots[if is_replaced { Slot::generic(0) } else { slot }.index()]
    }
}

#[derive(Default)]
pub(crate) struct Arrays {
    pointers: Box<Pointers>,
    pub restart_index: u32,
    client_unit: usize,
    /// The first element and the count of `glLockArraysEXT`.
    locked: Option<[usize; 2]>,
    objects: Objects,
}

impl Arrays {
    #[inline]
    fn slot(&self, array: VertexArray) -> Slot {
        match array {
            VertexArray::Vertex => Slot::POSITION,
            VertexArray::Normal => Slot::NORMAL,
            VertexArray::Color => Slot::COLOR,
            VertexArray::SecondaryColor => Slot::SECONDARY_COLOR,
            VertexArray::FogCoord => Slot::FOG_COORD,
            VertexArray::EdgeFlag => Slot::EDGE_FLAG,
            VertexArray::Index => Slot::INDEX,
            VertexArray::PointSize => Slot::POINT_SIZE,
            VertexArray::TextureCoord => Slot::tex_coord(self.client_unit),
        }
    }

    fn pointer(&self, array: VertexArray) -> &Pointer {
        &self.pointers.slots[self.slot(array).index()]
    }

    pub fn is_enabled(&self, array: VertexArray) -> bool {
        self.pointers.enabled.has(self.slot(array))
    }

    pub fn detach(&mut self, deleted: &Arc<Buffer>) {
        for pointer in &mut self.pointers.slots {
            pointer.is_detached |= pointer.buffer.take_if(|buffer| Arc::ptr_eq(buffer, deleted)).is_some();
        }
    }
}

impl Context {
    /// `glVertexPointer`, `glColorPointer` and the others, at an offset in the bound [`BufferTarget::Array`].
    /// A colour's size may be `GL_BGRA`. A stride of 0 means no gaps.
    #[inline]
    pub fn array_pointer(
        &mut self,
        array: VertexArray,
        size: usize,
        kind: ArrayType,
        stride: usize,
        offset: usize,
    ) -> Result {
        self.outside_begin()?;
        let format = array.format(self.api(), size, kind)?;
        self.set_pointer(self.arrays.slot(array), format, kind, stride, offset)
    }

    #[inline]
    fn set_pointer(
        &mut self,
        slot: Slot,
        format: ArrayFormat,
        kind: ArrayType,
        stride: usize,
        offset: usize,
    ) -> Result {
        self.check_vertex_array_bound()?;
        let buffer = self.buffer.bound(BufferTarget::Array);
        let is_allowed = buffer.is_some() || offset == 0 || self.arrays.objects.bound == 0;
        ensure!(is_allowed, InvalidOperation, "the arrays of a vertex array object must be in buffer objects");
        let pointer = &mut self.arrays.pointers.slots[slot.index()];
        // Counting references is slow, and the buffer is usually the same.
        if pointer.buffer.as_ref().map(Arc::as_ptr) != buffer.map(Arc::as_ptr) {
            pointer.buffer = buffer.cloned();
        }
        *pointer = Pointer {
            format,
            kind,
            stride,
            address: offset,
            buffer: pointer.buffer.take(),
            is_detached: false,
            count: 0,
            divisor: pointer.divisor,
        };
        Ok(())
    }

    /// The extra argument of `glVertexPointerEXT` and the like.
    pub(crate) fn set_array_count(&mut self, array: VertexArray, count: usize) {
        self.arrays.pointers.slots[self.arrays.slot(array).index()].count = count;
    }

    /// `glEnableClientState`
    pub fn enable_client_state(&mut self, array: VertexArray) -> Result {
        self.switch_array(array, true)
    }

    /// `glDisableClientState`
    pub fn disable_client_state(&mut self, array: VertexArray) -> Result {
        self.switch_array(array, false)
    }

    fn switch_array(&mut self, array: VertexArray, on: bool) -> Result {
        self.outside_begin()?;
        self.arrays.pointers.enabled.set(self.arrays.slot(array), on);
        Ok(())
    }

    /// `glClientActiveTexture` for `GL_TEXTURE0 + unit`.
    pub fn client_active_texture(&mut self, unit: usize) -> Result {
        self.outside_begin()?;
        self.arrays.client_unit = unit_index(unit)?;
        Ok(())
    }

    /// `glPrimitiveRestartIndex`. It counts while [`Capability::PrimitiveRestart`] is on.
    pub fn primitive_restart_index(&mut self, index: u32) -> Result {
        self.outside_begin()?;
        self.arrays.restart_index = index;
        Ok(())
    }

    /// `glLockArraysEXT`. It is a promise that no draw here needs.
    pub(crate) fn lock_arrays(&mut self, first: usize, count: usize) -> Result {
        self.outside_begin()?;
        ensure!(count > 0, InvalidValue, "the count is 0");
        ensure!(self.arrays.locked.is_none(), InvalidOperation, "the arrays are locked already");
        self.arrays.locked = Some([first, count]);
        Ok(())
    }

    /// `glUnlockArraysEXT`
    pub(crate) fn unlock_arrays(&mut self) -> Result {
        self.outside_begin()?;
        ensure!(self.arrays.locked.take().is_some(), InvalidOperation, "the arrays are not locked");
        Ok(())
    }
}
