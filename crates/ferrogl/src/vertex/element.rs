//! Reads single elements of arrays, for `glArrayElement` and for display lists.

use ferrogl_raster::{Array, IndexWidth, Indices, Vec4};

/// What a vertex of the first instance gets. An element past the end reads as padding, as it does in the renderer.
#[inline]
pub(crate) fn fetch(array: &Array, element: usize) -> Vec4 {
    let element = if array.divisor == 0 { element } else { 0 };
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

/// The greatest of the first `count` indices, other than the one that restarts.
pub(crate) fn greatest_index(indices: Indices, count: usize) -> usize {
    fn greatest<T: Copy + Ord + Default + TryFrom<u32>>(all: impl Iterator<Item = T>, restart: Option<u32>) -> T {
        match restart.and_then(|restart| T::try_from(restart).ok()) {
            Some(restart) => {
                all.map(|index| if index == restart { T::default() } else { index }).fold(T::default(), T::max)
            }
            None => all.fold(T::default(), T::max),
        }
    }
    let (bytes, restart) = (&indices.bytes.as_slice()[..count * indices.width as usize], indices.restart);
    match indices.width {
        IndexWidth::U8 => greatest(bytes.iter().copied(), restart).into(),
        IndexWidth::U16 => greatest(bytes.as_chunks().0.iter().map(|&index| u16::from_ne_bytes(index)), restart).into(),
        IndexWidth::U32 => {
            greatest(bytes.as_chunks().0.iter().map(|&index| u32::from_ne_bytes(index)), restart) as usize
        }
    }
}
