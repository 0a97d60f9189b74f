//! What a caller asks to have drawn.

use std::sync::Arc;

use crate::memory::Image;
use crate::stage::DrawState;
use crate::stage::input::Input;
use crate::state::{Array, Attribute, Current, Indices, Piece, Run, WindowVertex};

/// Borrowed bytes are consumed or copied before `Renderer::draw` returns. Shared ones are kept by reference.
#[derive(Clone, Copy)]
pub struct Draw<'a> {
    pub state: &'a DrawState,
    /// Without a position, only a shader draws anything.
    pub arrays: &'a [(Attribute, Array<'a>)],
    /// The values of the attributes that have no array.
    pub current: &'a Current,
    /// With indices, the runs count indices; without, vertices.
    pub indices: Option<Indices<'a>>,
    pub runs: &'a [Run],
    /// The least and greatest corner of a box around all positions, whose w must then be 1.
    pub bounds: Option<[[f32; 3]; 2]>,
    /// How often the runs are drawn. If that is more than once, or a geometry shader takes them, they have one mode.
    pub instances: u32,
    /// What a shader sees as the number of the arrays' first element.
    pub first_vertex_id: i32,
    /// Keeps only the primitives that a geometry shader sends to this layer.
    pub layer: Option<u32>,
}

impl<'a> Draw<'a> {
    /// A piece of it, read where it is.
    pub(crate) fn input(&self, piece: &'a Piece) -> Input<'a> {
        let Self { state, current, arrays, indices, bounds, first_vertex_id, layer, .. } = *self;
        Input {
            state,
            modelview: &state.modelview,
            materials: &state.materials,
            current,
            arrays,
            indices,
            first_vertex: self.base_vertex().wrapping_neg() as u32,
            first_vertex_id,
            parts: &piece.parts,
            instances: piece.instances.clone(),
            layer,
            bounds,
        }
    }

    pub(crate) fn base_vertex(&self) -> i32 {
        self.indices.map_or(0, |indices| indices.base_vertex)
    }
}

/// A rectangle of fragments that take all but their source's values from one vertex.
pub struct PixelDraw<'a> {
    /// Only the scissor box, the multisample switch and the fragment state matter.
    pub state: &'a DrawState,
    /// Its x and y are the rectangle's first corner.
    pub vertex: &'a WindowVertex,
    pub zoom: [f32; 2],
    pub source: PixelSource<'a>,
}

pub enum PixelSource<'a> {
    /// Rows from the bottom, each of `width.div_ceil(8)` bytes with the leftmost pixel in the highest bit.
    /// It starts at the pixel that holds the corner, and is not zoomed.
    Bitmap { width: u32, height: u32, bits: &'a [u8] },
    /// Colours (an index in red), or depths if that is the image's format. A packed format must be four floats.
    Image(Arc<Image>),
}
