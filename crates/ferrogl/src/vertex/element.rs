//! Reads single elements of arrays, for `glArrayElement` and for display lists.

use crate::fixed::current::Slot;
use crate::prelude::*;
use ferrogl_raster::{Array, IndexWidth, Indices, Vec4};

/// An element past the end reads as padding, as it does in the renderer.
#[inline]
pub(crate) fn fetch(array: &Array, element: usize) -> Vec4 {
    ferrogl_raster::element(array, element.try_into().unwrap_or(u32::MAX))
}

/// An index past the end reads as 0.
#[inline]
pub(crate) fn index_at(indices: Indices, position: usize) -> usize {
    let bytes = indices.bytes.as_slice();
    match indices.width {
        IndexWidth::U8 => bytes.get(position).map(|&index| index.into()),
        IndexWidth::U16 => bytes.as_chunks().0.get(position).map(|&index| u16::from_ne_bytes(index).into()),
        IndexWidth::U32 => bytes.as_chunks().0.get(position).map(|&index| u32::from_ne_bytes(index) as usize),
    }
    .unwrap_or(0)
}

/// The greatest of the first `count` indices.
pub(super) fn greatest_index(indices: Indices, count: usize) -> usize {
    let bytes = &indices.bytes.as_slice()[..count * indices.width as usize];
    match indices.width {
        IndexWidth::U8 => bytes.iter().copied().fold(0, u8::max).into(),
        IndexWidth::U16 => bytes.as_chunks().0.iter().map(|&index| u16::from_ne_bytes(index)).fold(0, u16::max).into(),
        IndexWidth::U32 => {
            bytes.as_chunks().0.iter().map(|&index| u32::from_ne_bytes(index)).fold(0, u32::max) as usize
        }
    }
}

impl Context {
    #[inline]
    pub(crate) fn attribute_or_vertex(&mut self, slot: Slot, value: Vec4) -> Result {
        if slot == Slot::POSITION { self.emit(value) } else { self.attribute(slot, value) }
    }
}
