//! Reads single elements of arrays, for `glArrayElement` and for display lists.

use crate::fixed::current::{PADDING, Slot};
use crate::prelude::*;
use ferrogl_raster::{Array, IndexWidth, Indices, Scalar, Vec4};

/// An element past the end reads as padding, as it does in the renderer.
#[inline]
pub(crate) fn fetch(array: &Array, element: usize) -> Vec4 {
    fn convert<T: Number>(bytes: &[u8], is_normalized: bool) -> Vec4 {
        let mut value = PADDING;
        for (to, from) in value.iter_mut().zip(bytes.chunks_exact(size_of::<T>())) {
            let number: T = bytemuck::pod_read_unaligned(from);
            *to = if is_normalized { number.normalized() } else { number.to_f32() };
        }
        value
    }

    let format = array.format;
    let rest = array.bytes.as_slice().get(element.saturating_mul(array.stride)..);
    let bytes = rest.and_then(|rest| rest.get(..format.size())).unwrap_or_default();
    let mut value = match format.scalar {
        Scalar::I8 => convert::<i8>(bytes, format.normalized),
        Scalar::U8 => convert::<u8>(bytes, format.normalized),
        Scalar::I16 => convert::<i16>(bytes, format.normalized),
        Scalar::U16 => convert::<u16>(bytes, format.normalized),
        Scalar::I32 => convert::<i32>(bytes, format.normalized),
        Scalar::U32 => convert::<u32>(bytes, format.normalized),
        Scalar::F32 => convert::<f32>(bytes, false),
        Scalar::F64 => convert::<f64>(bytes, false),
    };
    if format.bgra {
        value.swap(0, 2);
    }
    value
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
