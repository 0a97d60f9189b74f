//! Draws straight from slices, which is the safe form of client arrays.

use crate::prelude::*;
use crate::vertex::{Slot, Slots, Sources, greatest_index, unit_index};
use crate::{DrawCall, Primitive};
use ferrogl_raster::{Array, ArrayFormat, Bytes, IndexWidth, Indices};

/// The arrays of [`Context::draw`]. An attribute that has none takes its current value.
#[derive(Clone, Debug)]
pub struct Vertices<'a> {
    /// The numbers of each attribute, and how many of them make one element.
    arrays: [Option<(&'a [f32], u8)>; Slot::ARRAYS],
    indices: Option<&'a [u32]>,
    highest_unit: usize,
    highest_attribute: usize,
}

impl<'a> Vertices<'a> {
    /// Positions of two to four coordinates.
    pub fn new<const N: usize>(positions: &'a [[f32; N]]) -> Self {
        const { assert!(N >= 2, "a position has two to four coordinates") };
        Self { arrays: [None; Slot::ARRAYS], indices: None, highest_unit: 0, highest_attribute: 0 }
            .with(Slot::POSITION, positions)
    }

    /// A normal for each vertex.
    pub fn normals(self, normals: &'a [[f32; 3]]) -> Self {
        self.with(Slot::NORMAL, normals)
    }

    /// A colour of three or four components for each vertex.
    pub fn colors<const N: usize>(self, colors: &'a [[f32; N]]) -> Self {
        const { assert!(N >= 3, "a colour has three or four components") };
        self.with(Slot::COLOR, colors)
    }

    /// One to four texture coordinates for each vertex, on one unit.
    pub fn tex_coords<const N: usize>(mut self, unit: usize, coords: &'a [[f32; N]]) -> Self {
        self.highest_unit = self.highest_unit.max(unit);
        self.with(Slot::tex_coord(unit.min(MAX_TEXTURE_UNITS - 1)), coords)
    }

    /// One to four components for each vertex, as a shader's attribute. Number 0 replaces the positions.
    pub fn attribute<const N: usize>(mut self, index: u32, values: &'a [[f32; N]]) -> Self {
        let index = index as usize;
        self.highest_attribute = self.highest_attribute.max(index);
        self.with(if index == 0 { Slot::POSITION } else { Slot::generic(index.min(MAX_VERTEX_ATTRIBS - 1)) }, values)
    }

    /// The vertices to draw, in place of all in order.
    pub fn indices(mut self, indices: &'a [u32]) -> Self {
        self.indices = Some(indices);
        self
    }

    fn with<const N: usize>(mut self, slot: Slot, elements: &'a [[f32; N]]) -> Self {
        const { assert!(N >= 1 && N <= 4, "an attribute has one to four components") };
        self.arrays[slot.index()] = Some((elements.as_flattened(), N as u8));
        self
    }

    fn len(&self, slot: Slot) -> Option<usize> {
        self.arrays[slot.index()].map(|(numbers, components)| numbers.len() / usize::from(components))
    }
}

impl Context {
    /// `glDrawArrays` or `glDrawElements` from slices. It neither uses nor changes the vertex array state.
    pub fn draw(&mut self, mode: Primitive, vertices: &Vertices) -> Result {
        unit_index(vertices.highest_unit)?;
        let index = vertices.highest_attribute;
        ensure!(index < MAX_VERTEX_ATTRIBS, InvalidValue, "attribute {index} is not one of the {MAX_VERTEX_ATTRIBS}");
        let total = vertices.len(Slot::POSITION).unwrap_or(0);
        let mut sources = Sources::new();
        for slot in Slots::ALL.filter(|slot| !slot.is_material()) {
            let Some((numbers, components)) = vertices.arrays[slot.index()] else { continue };
            let (length, attribute) = (vertices.len(slot).unwrap_or(0), slot.attribute());
            ensure!(length == total, InvalidValue, "there are {total} positions, but {length} values of {attribute:?}");
            let (bytes, format) = (Bytes::Borrowed(bytemuck::cast_slice(numbers)), ArrayFormat::floats(components));
            sources.push((slot, Array { bytes, stride: format.size(), divisor: 0, format }));
        }
        let count = vertices.indices.map_or(total, <[u32]>::len);
        let bytes = vertices.indices.map(|indices| Bytes::Borrowed(bytemuck::cast_slice(indices)));
        let indices = bytes.map(|bytes| Indices::new(bytes, IndexWidth::U32));
        if let Some(greatest) = indices.filter(|_| count > 0).map(|indices| greatest_index(indices, count)) {
            ensure!(greatest < total, InvalidValue, "an index is {greatest}, but there are only {total} vertices");
        }
        self.start_array_draw(mode)?;
        self.draw_sources(&DrawCall::arrays(mode, 0, count), &sources, indices)
    }
}
