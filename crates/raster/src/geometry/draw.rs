//! What a caller asks to have drawn.

use std::sync::Arc;

use crate::memory::Image;
use crate::stage::DrawState;
use crate::state::{Array, Attribute, Current, Indices, Run, WindowVertex};

/// Borrowed bytes are consumed or copied before `Renderer::draw` returns. Shared ones are kept by reference.
#[derive(Clone, Copy)]
pub struct Draw<'a> {
    pub state: &'a DrawState,
    /// Without a position, nothing is drawn.
    pub arrays: &'a [(Attribute, Array<'a>)],
    /// The values of the attributes that have no array.
    pub current: &'a Current,
    /// With indices, the runs count indices; without, vertices.
    pub indices: Option<Indices<'a>>,
    pub runs: &'a [Run],
    /// The least and greatest corner of a box around all positions, whose w must then be 1.
    pub bounds: Option<[[f32; 3]; 2]>,
    /// How often the runs are drawn.
    pub instances: u32,
    /// What a shader sees as the number of the arrays' first element.
    pub first_vertex_id: i32,
    /// Keeps only the primitives that a geometry shader sends to this layer.
    pub layer: Option<u32>,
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
    /// Colours (an index in red), or depths if that is the image's format.
    Image(Arc<Image>),
}
