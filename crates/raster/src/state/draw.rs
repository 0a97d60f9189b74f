//! The description of one draw: where its vertices are and how they join.

use crate::state::{Rect, UNITS, Vec4};

/// What one `glBegin` and `glEnd` enclose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub mode: Mode,
    pub first: u32,
    pub count: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Points,
    Lines,
    LineLoop,
    LineStrip,
    Triangles,
    TriangleStrip,
    TriangleFan,
    Quads,
    QuadStrip,
    Polygon,
    /// The neighbours in these four are seen only by a geometry shader.
    LinesAdjacency,
    LineStripAdjacency,
    TrianglesAdjacency,
    TriangleStripAdjacency,
}

/// A vertex after lighting, clipping and the viewport.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct WindowVertex {
    /// Window x, y and z, then clip w.
    pub position: Vec4,
    pub color: Vec4,
    pub secondary_color: Vec4,
    pub fog_coord: f32,
    pub eye_distance: f32,
    pub tex_coords: [Vec4; UNITS],
}

/// A primitive that is left after clipping and culling.
#[derive(Clone, Copy, Debug)]
pub enum Feedback<'a> {
    Point(&'a WindowVertex),
    Line { ends: [&'a WindowVertex; 2], resets_stipple: bool },
    Polygon(&'a [WindowVertex]),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Clear {
    pub scissor: Option<Rect>,
    /// The colour and the bits of each channel to write. An index i is the red i / 255.
    pub color: Option<(Vec4, [u8; 4])>,
    pub depth: Option<f32>,
    /// The value and the bits to write.
    pub stencil: Option<(u8, u8)>,
}
