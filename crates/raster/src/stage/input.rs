//! What a vertex stage reads.

use std::ops::Range;

use ferrogl_simd::{F32, LANES, Simd};

use super::DrawState;
use super::fetch::fetch;
use crate::state::{Array, Attribute, Bytes, Current, Indices, Material, Matrix, Part, Vec4};

/// Some primitives of one draw.
#[derive(Clone)]
pub struct Input<'a> {
    /// Its modelview matrix and materials are not used, so that draws can share it.
    pub state: &'a DrawState,
    pub modelview: &'a Matrix,
    pub materials: &'a [Material; 2],
    pub current: &'a Current,
    pub arrays: &'a [(Attribute, Array<'a>)],
    /// Their base vertex and restarts have been taken into `first_vertex` and `parts`.
    pub indices: Option<Indices<'a>>,
    /// The index that names the arrays' first element.
    pub first_vertex: u32,
    /// What a shader sees as the number of that element.
    pub first_vertex_id: i32,
    pub parts: &'a [Part],
    pub instances: Range<u32>,
    pub layer: Option<u32>,
    pub bounds: Option<[[f32; 3]; 2]>,
}

impl<'a> Input<'a> {
    pub fn array(&self, attribute: Attribute) -> Option<&'a Array<'a>> {
        self.arrays.iter().find(|(name, _)| *name == attribute).map(|(_, array)| array)
    }

    /// An attribute's array, or else its `current` value.
    pub fn values(&self, attribute: Attribute, current: Vec4) -> Values<'a> {
        self.array(attribute).map_or(Values::Constant(current), Values::Array)
    }

    /// Whether points have sizes of their own.
    pub fn has_sizes(&self) -> bool {
        match &self.state.vertex_shader {
            Some(bound) => self.state.raster.point.program_size && bound.shader.writes_size(),
            None => self.array(Attribute::PointSize).is_some(),
        }
    }

    /// The arrays as one instance sees them. `None` if all instances see the same.
    pub fn arrays_of_instance(&self, instance: u32) -> Option<Vec<(Attribute, Array<'a>)>> {
        let of_instance = |&(attribute, array): &(Attribute, Array<'a>)| {
            let Some(element) = instance.checked_div(array.divisor) else { return (attribute, array) };
            let bytes = array.bytes.as_slice().get((element as usize).saturating_mul(array.stride)..);
            (attribute, Array { bytes: Bytes::Borrowed(bytes.unwrap_or_default()), stride: 0, divisor: 0, ..array })
        };
        self.arrays.iter().any(|(_, array)| array.divisor != 0).then(|| self.arrays.iter().map(of_instance).collect())
    }
}

/// An attribute's array, or its one value.
#[derive(Clone, Copy)]
pub enum Values<'a> {
    Array(&'a Array<'a>),
    Constant(Vec4),
}

impl Values<'_> {
    #[inline(always)]
    pub fn read<S: Simd>(&self, numbers: &[u32; LANES]) -> [F32<S>; 4] {
        match self {
            Self::Array(array) => fetch(array, numbers),
            Self::Constant(value) => F32::splat4(*value),
        }
    }
}

/// The vertices that some primitives use.
#[derive(Default)]
pub struct Vertices {
    /// For each, its element of the arrays.
    pub numbers: Vec<u32>,
    /// For each, its instance. It is empty if they all belong to the input's first.
    pub instances: Vec<u32>,
}
