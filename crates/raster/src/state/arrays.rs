//! Where the values of vertices come from.

use std::sync::Arc;

use super::{UNITS, Vec4};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attribute {
    /// Also a shader's attribute 0.
    Position,
    Normal,
    /// In colour-index mode, the index.
    Color,
    SecondaryColor,
    FogCoord,
    /// Not zero where a boundary edge starts.
    EdgeFlag,
    TexCoord(u8),
    /// Takes the place of the state's size.
    PointSize,
    /// A shader's attribute, from 1 on.
    Generic(u8),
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
    /// The real distance between elements, in bytes. With 0, all vertices have the first.
    pub stride: usize,
    /// The instances that share an element, or 0 if each vertex has its own.
    pub divisor: u32,
    pub format: ArrayFormat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ArrayFormat {
    pub scalar: Scalar,
    /// 1 to 4. The others are those of (0, 0, 0, 1).
    pub components: u8,
    pub conversion: Conversion,
    /// The first and third components are swapped.
    pub bgra: bool,
}

/// What becomes of an array's integers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conversion {
    /// The nearest float.
    Plain,
    /// A float in [0, 1] or, as (2c + 1) / (2^bits - 1), in [-1, 1].
    Normalized,
    /// The same, but a signed one is c / (2^(bits - 1) - 1), so that 0 stays 0.
    Symmetric,
    /// An integer of 32 bits.
    Integer,
}

impl ArrayFormat {
    pub const fn floats(components: u8) -> Self {
        Self { scalar: Scalar::F32, components, conversion: Conversion::Plain, bgra: false }
    }

    /// The bytes of one element.
    pub const fn size(self) -> usize {
        match self.scalar {
            Scalar::I2_10 | Scalar::U2_10 => 4,
            scalar => scalar.size() * self.components as usize,
        }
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
    F16,
    F32,
    F64,
    /// With 16 bits below the point.
    Fixed,
    /// A word with three components of 10 bits from its low end, then one of 2.
    I2_10,
    U2_10,
}

impl Scalar {
    pub const fn size(self) -> usize {
        match self {
            Self::I8 | Self::U8 => 1,
            Self::I16 | Self::U16 | Self::F16 => 2,
            Self::I32 | Self::U32 | Self::F32 | Self::Fixed | Self::I2_10 | Self::U2_10 => 4,
            Self::F64 => 8,
        }
    }
}

/// A run is cut short where it passes the end of the bytes.
#[derive(Clone, Copy, Debug)]
pub struct Indices<'a> {
    pub bytes: Bytes<'a>,
    pub width: IndexWidth,
    /// Is added to each index.
    pub base_vertex: i32,
    /// An index that ends a run and starts another.
    pub restart: Option<u32>,
}

impl<'a> Indices<'a> {
    pub const fn new(bytes: Bytes<'a>, width: IndexWidth) -> Self {
        Self { bytes, width, base_vertex: 0, restart: None }
    }
}

/// The value is the size in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IndexWidth {
    U8 = 1,
    U16 = 2,
    U32 = 4,
}
