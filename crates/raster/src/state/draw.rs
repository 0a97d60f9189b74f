//! The description of one draw: where its vertices are and how they join.

use std::sync::Arc;

use crate::state::{Rect, UNITS, Vec4};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attribute {
    Position,
    Normal,
    /// In colour-index mode, the index.
    Color,
    SecondaryColor,
    FogCoord,
    /// Not zero where a boundary edge starts.
    EdgeFlag,
    TexCoord(u8),
    /// A part of a material that changes from vertex to vertex. Colour material takes precedence.
    Material {
        back: bool,
        part: MaterialPart,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MaterialPart {
    Emission,
    Ambient,
    Diffuse,
    Specular,
    /// The shininess, then the three colour indices.
    ShininessAndIndices,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Current {
    pub normal: [f32; 3],
    pub color: Vec4,
    pub secondary_color: Vec4,
    pub fog_coord: f32,
    pub edge_flag: bool,
    pub tex_coords: [Vec4; UNITS],
}

impl Default for Current {
    fn default() -> Self {
        Self {
            normal: [0.0, 0.0, 1.0],
            color: [1.0; 4],
            secondary_color: [0.0, 0.0, 0.0, 1.0],
            fog_coord: 0.0,
            edge_flag: true,
            tex_coords: [[0.0, 0.0, 0.0, 1.0]; UNITS],
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Bytes<'a> {
    Borrowed(&'a [u8]),
    /// A buffer, from this offset on.
    Shared(&'a Arc<Vec<u8>>, usize),
}

impl<'a> Bytes<'a> {
    pub fn as_slice(self) -> &'a [u8] {
        match self {
            Self::Borrowed(bytes) => bytes,
            Self::Shared(buffer, offset) => buffer.get(offset..).unwrap_or_default(),
        }
    }
}

/// An element that lies past the end of the bytes reads as (0, 0, 0, 1).
#[derive(Clone, Copy, Debug)]
pub struct Array<'a> {
    pub bytes: Bytes<'a>,
    /// The real distance between elements, in bytes.
    pub stride: usize,
    pub format: ArrayFormat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ArrayFormat {
    pub scalar: Scalar,
    /// 1 to 4. The others are those of (0, 0, 0, 1).
    pub components: u8,
    /// Integers map to [0, 1] or, as (2c + 1) / (2^bits - 1), to [-1, 1].
    pub normalized: bool,
    /// The first and third components are swapped.
    pub bgra: bool,
}

impl ArrayFormat {
    pub const fn floats(components: u8) -> Self {
        Self { scalar: Scalar::F32, components, normalized: false, bgra: false }
    }

    /// The bytes of one element.
    pub const fn size(self) -> usize {
        self.scalar.size() * self.components as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scalar {
    I8,
    U8,
    I16,
    U16,
    I32,
    U32,
    F32,
    F64,
}

impl Scalar {
    pub const fn size(self) -> usize {
        match self {
            Self::I8 | Self::U8 => 1,
            Self::I16 | Self::U16 => 2,
            Self::I32 | Self::U32 | Self::F32 => 4,
            Self::F64 => 8,
        }
    }
}

/// A run is cut short where it passes the end of the bytes.
#[derive(Clone, Copy, Debug)]
pub struct Indices<'a> {
    pub bytes: Bytes<'a>,
    pub width: IndexWidth,
}

/// The value is the size in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IndexWidth {
    U8 = 1,
    U16 = 2,
    U32 = 4,
}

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
