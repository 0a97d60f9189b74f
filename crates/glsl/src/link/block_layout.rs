//! Lays out the members of a uniform block by the rules of `std140`.
//!
//! In `shared` and `packed` blocks, arrays of scalars and of two components have no padding. That is so on llvmpipe,
//! and programs that never ask for the strides rely on it.

use crate::parse::syntax::Packing;
use crate::types::{Base, Structs, Type};
use crate::{BlockMember, ValueType};

const WORD: u32 = size_of::<u32>() as u32;
const VECTOR: u32 = 4 * WORD;

/// A block whose members are being added. No type has so many words that its bytes overflow.
pub struct Layout {
    pads_arrays: bool,
    /// In bytes.
    end: u32,
}

/// Where one member is.
#[derive(Default)]
pub struct Placed {
    /// For each of its leaves, in order.
    pub leaves: Vec<BlockMember>,
    /// For each of its words, the word of the block.
    pub places: Vec<u32>,
}

impl Layout {
    pub fn new(packing: Packing) -> Self {
        Self { pads_arrays: packing == Packing::Std140, end: 0 }
    }

    pub fn bytes(&self) -> u32 {
        self.end.next_multiple_of(VECTOR)
    }

    pub fn add(&mut self, structs: &Structs, ty: Type, row_major: bool, block: u32) -> Placed {
        let mut placed = Placed::default();
        // `None` is the padding at the end of a structure.
        let mut pending = vec![Some(ty)];
        while let Some(part) = pending.pop() {
            match part.map(|ty| (ty, ty.base, ty.array_size())) {
                None => self.end = self.bytes(),
                Some((_, Base::Value(value), size)) => self.add_leaf(value, size, row_major, block, &mut placed),
                Some((ty, _, Some(size))) => pending.resize(pending.len() + size as usize, Some(ty.element())),
                Some((ty, _, None)) => {
                    self.end = self.bytes();
                    pending.push(None);
                    pending.extend(structs.fields(ty).iter().rev().map(|field| Some(field.ty)));
                }
            }
        }
        placed
    }

    fn add_leaf(&mut self, value: ValueType, size: Option<u32>, row_major: bool, block: u32, placed: &mut Placed) {
        let ValueType::Numeric { columns, rows, .. } = value else { unreachable!("no block has a sampler") };
        let (columns, rows, is_matrix) = (u32::from(columns), u32::from(rows), columns > 1);
        let row_major = row_major && is_matrix;
        let own_alignment = WORD * rows.next_power_of_two();
        let (alignment, stride) = match size {
            _ if is_matrix => (VECTOR, VECTOR * if row_major { rows } else { columns }),
            Some(_) if self.pads_arrays => (VECTOR, VECTOR),
            Some(_) => (own_alignment, own_alignment),
            None => (own_alignment, WORD * rows),
        };
        let offset = self.end.next_multiple_of(alignment);
        self.end = offset + stride * size.unwrap_or(1);
        let (column_step, row_step) = if row_major { (WORD, VECTOR) } else { (VECTOR, WORD) };
        for first in (offset..self.end).step_by(stride as usize) {
            let place = |word: u32| (first + word / rows * column_step + word % rows * row_step) / WORD;
            placed.places.extend((0..columns * rows).map(place));
        }
        let (array_stride, matrix_stride) = (size.map_or(0, |_| stride), if is_matrix { VECTOR } else { 0 });
        placed.leaves.push(BlockMember { block, offset, array_stride, matrix_stride, row_major });
    }
}
