//! The description of one draw: where its vertices are and how they join.

use crate::state::{DRAW_BUFFERS, Rect, UNITS, Vec4};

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

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ColorClear {
    /// An index i is the red i / 255.
    pub value: ColorValue,
    /// The bits of each channel to write.
    pub mask: [u8; 4],
    /// A surface of 8 bits a channel lies on the sRGB curve.
    pub srgb: bool,
}

/// It must be of the kind that the surface holds, or nothing is cleared.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ColorValue {
    Float(Vec4),
    /// Signed or not, as the surface is.
    Integer([u32; 4]),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Clear {
    pub scissor: Option<Rect>,
    /// For each draw buffer.
    pub colors: [Option<ColorClear>; DRAW_BUFFERS],
    pub depth: Option<f32>,
    /// The value and the bits to write.
    pub stencil: Option<(u8, u8)>,
}
