//! The description of one draw: where its vertices are and how they join.

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use ferrogl_simd::math::clamp;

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

/// What a feedback buffer gets. A primitive starts with its token, and a polygon then has its number of vertices.
#[derive(Clone, Copy, Debug)]
pub struct FeedbackFormat {
    /// How many floats of each value a vertex has, up to 4.
    pub position: u8,
    pub color: u8,
    pub tex_coord: u8,
    pub point_token: f32,
    pub line_token: f32,
    /// For a line at which the stipple pattern starts anew.
    pub line_reset_token: f32,
    pub polygon_token: f32,
}

/// The depths of what selection has hit. They are up to date after `Renderer::finish`.
#[derive(Debug, Default)]
pub struct Hits {
    /// The bits of floats that are not negative order as the floats do. The least is inverted, so that 0 means none.
    inverted_least: AtomicU32,
    greatest: AtomicU32,
}

impl Hits {
    pub fn add(&self, depth: f32) {
        let bits = clamp(depth, 0.0, 1.0).abs().to_bits();
        self.inverted_least.fetch_max(!bits, Relaxed);
        self.greatest.fetch_max(bits, Relaxed);
    }

    /// The least and the greatest.
    pub fn depths(&self) -> Option<[f32; 2]> {
        let inverted = self.inverted_least.load(Relaxed);
        (inverted != 0).then(|| [!inverted, self.greatest.load(Relaxed)].map(f32::from_bits))
    }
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
