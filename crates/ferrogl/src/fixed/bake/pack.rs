//! Packs vertices tightly, each distinct one once, so that the renderer lights a shared vertex only once.

use crate::fixed::immediate::batch::Batch;
use crate::prelude::*;
use crate::vertex::Slot;
use ferrogl_raster::{Array, ArrayFormat, Bytes, IndexWidth, Indices, Vec4};
use std::sync::Arc;

pub(super) struct Packed {
    bytes: Arc<Vec<u8>>,
    stride: usize,
    /// Each attribute, with its components and its offset in a vertex.
    layout: Vec<(Slot, u8, usize)>,
    indices: Option<(Arc<Vec<u8>>, IndexWidth)>,
    pub bounds: Option<[[f32; 3]; 2]>,
}

impl Packed {
    /// `columns` are the attributes to take from a complete batch, each with its number of components.
    pub fn new(batch: &Batch, columns: &[(Slot, u8)]) -> Result<Self> {
        let mut stride = 0;
        let mut layout = Vec::with_capacity(columns.len());
        for &(slot, components) in columns {
            layout.push((slot, components, stride));
            stride += ArrayFormat::floats(components).size();
        }
        let mut bytes = try_zeroed(batch.len() * stride)?;
        for &(slot, components, offset) in &layout {
            for (vertex, value) in bytes.chunks_exact_mut(stride).zip(batch.column(slot)) {
                for (to, component) in vertex[offset..].as_chunks_mut().0.iter_mut().zip(&value[..components.into()]) {
                    *to = component.to_ne_bytes();
                }
            }
        }

        let (indices, distinct) = number_distinct(&bytes, stride)?;
        // Indexing has its own cost.
        let indices = if distinct.len() * 4 <= batch.len() * 3 {
            for (to, &from) in distinct.iter().enumerate() {
                bytes.copy_within(from as usize * stride..(from as usize + 1) * stride, to * stride);
            }
            bytes.truncate(distinct.len() * stride);
            bytes.shrink_to_fit();
            Some(narrowed(&indices, distinct.len())?)
        } else {
            None
        };
        Ok(Self { bytes: Arc::new(bytes), stride, layout, indices, bounds: bounds(batch.column(Slot::POSITION)) })
    }

    #[inline]
    pub fn arrays(&self) -> impl Iterator<Item = (Slot, Array<'_>)> {
        self.layout.iter().map(|&(slot, components, offset)| {
            let bytes = Bytes::Shared(&self.bytes, offset);
            (slot, Array { bytes, stride: self.stride, divisor: 0, format: ArrayFormat::floats(components) })
        })
    }

    #[inline]
    pub fn indices(&self) -> Option<Indices<'_>> {
        self.indices.as_ref().map(|(bytes, width)| Indices::new(Bytes::Shared(bytes, 0), *width))
    }
}

/// Numbers the distinct vertices in order of appearance. Returns each vertex's number, and where each number first appears.
fn number_distinct(bytes: &[u8], stride: usize) -> Result<(Vec<u32>, Vec<u32>)> {
    /// After so many collisions a vertex counts as new, which keeps the time linear whatever the data.
    const MAX_PROBES: usize = 16;
    let count = bytes.len() / stride;
    let mut numbers = try_zeroed::<u32>(count)?;
    let mut distinct = Vec::new();
    distinct.try_reserve_exact(count)?;
    // Open addressing. An entry is a number plus one, or zero if it is free.
    let mut table = try_zeroed::<u32>((2 * count).next_power_of_two())?;
    let mask = table.len() - 1;
    for (index, vertex) in bytes.chunks_exact(stride).enumerate() {
        let mix = |hash: u64, word: &[u8; 4]| {
            (hash.rotate_left(29) ^ u64::from(u32::from_ne_bytes(*word))).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        let hash = (vertex.as_chunks().0.iter().fold(0, mix) >> 33) as usize;
        let is_same = |entry: u32| bytes[distinct[entry as usize - 1] as usize * stride..][..stride] == *vertex;
        let place = (0..MAX_PROBES).map(|probe| (hash + probe) & mask).find(|&at| table[at] == 0 || is_same(table[at]));
        numbers[index] = match place {
            Some(at) if table[at] != 0 => table[at] - 1,
            _ => {
                distinct.push(index as u32);
                if let Some(at) = place {
                    table[at] = distinct.len() as u32;
                }
                distinct.len() as u32 - 1
            }
        };
    }
    Ok((numbers, distinct))
}

fn narrowed(indices: &[u32], vertices: usize) -> Result<(Arc<Vec<u8>>, IndexWidth)> {
    let width = if vertices <= 1 << 16 { IndexWidth::U16 } else { IndexWidth::U32 };
    let mut bytes = try_zeroed(indices.len() * width as usize)?;
    if width == IndexWidth::U16 {
        for (to, &index) in bytes.as_chunks_mut().0.iter_mut().zip(indices) {
            *to = (index as u16).to_ne_bytes();
        }
    } else {
        bytes.copy_from_slice(bytemuck::cast_slice(indices));
    }
    Ok((Arc::new(bytes), width))
}

fn bounds(positions: &[Vec4]) -> Option<[[f32; 3]; 2]> {
    let (mut least, mut greatest) = ([f32::INFINITY; 3], [f32::NEG_INFINITY; 3]);
    for position in positions {
        if position[3] != 1.0 || !position.iter().all(|coordinate| coordinate.is_finite()) {
            return None;
        }
        least = std::array::from_fn(|axis| least[axis].min(position[axis]));
        greatest = std::array::from_fn(|axis| greatest[axis].max(position[axis]));
    }
    Some([least, greatest])
}
