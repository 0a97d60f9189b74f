//! The sizes and types that each array may have.

use super::VertexArray;
use crate::Api;
use crate::prelude::*;
use ferrogl_raster::{Array, ArrayFormat, Bytes, Conversion, Scalar};
use std::ops::RangeInclusive;

gl_enum! {
    /// The type of an array's components.
    pub enum ArrayType: "a type of vertex data" {
        Byte = GL_BYTE,
        UnsignedByte = GL_UNSIGNED_BYTE,
        Short = GL_SHORT,
        UnsignedShort = GL_UNSIGNED_SHORT,
        Int = GL_INT,
        UnsignedInt = GL_UNSIGNED_INT,
        HalfFloat = GL_HALF_FLOAT,
        Float = GL_FLOAT,
        Double = GL_DOUBLE,
        Fixed = GL_FIXED,
        /// Four components in one word.
        Packed = GL_INT_2_10_10_10_REV,
        /// Four components in one word.
        UnsignedPacked = GL_UNSIGNED_INT_2_10_10_10_REV,
    }
}

/// What a shader gets from an array of integers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AttribKind {
    /// Floats of the same values.
    Float,
    /// Floats from 0 to 1, or from -1 to 1 if the type is signed.
    Normalized,
    /// The integers, as with `glVertexAttribIPointer`.
    Integer,
}

/// The elements of the array of a shader's attribute.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AttribFormat {
    /// One to four components, or `GL_BGRA`.
    pub size: usize,
    /// Their type in the array.
    pub component: ArrayType,
    /// Their type in the shader.
    pub kind: AttribKind,
}

impl ArrayType {
    #[inline]
    fn scalar(self) -> Scalar {
        match self {
            Self::Byte => Scalar::I8,
            Self::UnsignedByte => Scalar::U8,
            Self::Short => Scalar::I16,
            Self::UnsignedShort => Scalar::U16,
            Self::Int => Scalar::I32,
            Self::UnsignedInt => Scalar::U32,
            Self::HalfFloat => Scalar::F16,
            Self::Float => Scalar::F32,
            Self::Double => Scalar::F64,
            Self::Fixed => Scalar::Fixed,
            Self::Packed => Scalar::I2_10,
            Self::UnsignedPacked => Scalar::U2_10,
        }
    }

    #[inline]
    fn is_packed(self) -> bool {
        matches!(self, Self::Packed | Self::UnsignedPacked)
    }

    /// Whether each component is an integer of its own.
    #[inline]
    fn is_integer(self) -> bool {
        self <= Self::UnsignedInt
    }
}

/// ES 3.0 and OpenGL 4.2 changed the rule for signed integers, so that zero stays zero.
#[inline]
fn normalization(api: Api) -> Conversion {
    let is_symmetric = if api.is_es() { api.is_at_least(3, 0) } else { api.is_at_least(4, 2) };
    if is_symmetric { Conversion::Symmetric } else { Conversion::Normalized }
}

fn check_bgra(api: Api, component: ArrayType, is_normalized: bool) -> Result {
    // The extension has one error, and the versions that took it in have another.
    let code = if api.is_at_least(3, 2) { ErrorCode::InvalidOperation } else { ErrorCode::InvalidValue };
    let is_allowed = is_normalized && (component == ArrayType::UnsignedByte || component.is_packed());
    let message = format_args!("the size GL_BGRA needs normalized unsigned bytes or a packed type, not {component}");
    if is_allowed { Ok(()) } else { Err(Error::new(code, message)) }
}

impl VertexArray {
    /// The sizes and types of table 2.5 of the compatibility profile, or of ES 1.1's table 2.4.
    #[inline]
    fn choices(self, api: Api) -> (RangeInclusive<usize>, &'static [ArrayType]) {
        use ArrayType::*;
        const COORDINATES: &[ArrayType] = &[Float, Short, Int, Double, HalfFloat, Packed, UnsignedPacked];
        const ES_COORDINATES: &[ArrayType] = &[Float, Fixed, Short, Byte];
        const COLORS: &[ArrayType] = &[
            UnsignedByte,
            Float,
            Byte,
            Short,
            UnsignedShort,
            Int,
            UnsignedInt,
            Double,
            HalfFloat,
            Packed,
            UnsignedPacked,
        ];
        match (self, api.is_es()) {
            (Self::Vertex | Self::TextureCoord, true) => (2..=4, ES_COORDINATES),
            (Self::Normal, true) => (3..=3, ES_COORDINATES),
            (Self::Color, true) => (4..=4, &[UnsignedByte, Float, Fixed]),
            (Self::Vertex, _) => (2..=4, COORDINATES),
            (Self::TextureCoord, _) => (1..=4, COORDINATES),
            (Self::Normal, _) => (3..=3, &[Float, Byte, Short, Int, Double, HalfFloat, Packed, UnsignedPacked]),
            (Self::Color, _) => (3..=4, COLORS),
            (Self::SecondaryColor, _) => (3..=3, COLORS),
            (Self::FogCoord, _) => (1..=1, &[Float, Double, HalfFloat]),
            (Self::EdgeFlag, _) => (1..=1, &[UnsignedByte]),
            (Self::Index, _) => (1..=1, &[Float, UnsignedByte, Short, Int, Double]),
            (Self::PointSize, _) => (1..=1, &[Float, Fixed]),
        }
    }

    #[inline]
    pub(super) fn format(self, api: Api, size: usize, kind: ArrayType) -> Result<ArrayFormat> {
        let (sizes, kinds) = self.choices(api);
        let is_color = matches!(self, Self::Color | Self::SecondaryColor);
        let bgra = is_color && size == GL_BGRA as usize && !api.is_es();
        ensure!(kinds.contains(&kind), InvalidEnum, "{self} cannot be of {kind}");
        if bgra {
            check_bgra(api, kind, true)?;
        } else if !kind.is_packed() || size != 4 {
            ensure!(sizes.contains(&size), InvalidValue, "{self} cannot have {size} components");
            ensure!(!kind.is_packed() || self == Self::Normal, InvalidOperation, "{kind} has 4 components, not {size}");
        }
        let is_normalized = (is_color || self == Self::Normal) && (kind.is_integer() || kind.is_packed());
        let conversion = if is_normalized { normalization(api) } else { Conversion::Plain };
        Ok(ArrayFormat { scalar: kind.scalar(), components: if bgra { 4 } else { size as u8 }, conversion, bgra })
    }
}

impl AttribFormat {
    /// Elements of `size` floats.
    pub const fn floats(size: usize) -> Self {
        Self { size, component: ArrayType::Float, kind: AttribKind::Float }
    }

    pub(super) fn checked(self, api: Api) -> Result<ArrayFormat> {
        let Self { size, component, kind } = self;
        let bgra = size == GL_BGRA as usize && kind != AttribKind::Integer && !api.is_es();
        ensure!(bgra || (1..=4).contains(&size), InvalidValue, "an attribute cannot have {size} components");
        let is_wide = matches!(component, ArrayType::Int | ArrayType::UnsignedInt);
        ensure!(!is_wide || !api.is_es() || api.is_at_least(3, 0), InvalidEnum, "{api} has no arrays of {component}");
        ensure!(kind != AttribKind::Integer || component.is_integer(), InvalidEnum, "{component} is no integer type");
        if bgra {
            check_bgra(api, component, kind == AttribKind::Normalized)?;
        }
        ensure!(
            bgra || size == 4 || !component.is_packed(),
            InvalidOperation,
            "{component} has 4 components, not {size}"
        );
        let conversion = match kind {
            AttribKind::Float => Conversion::Plain,
            AttribKind::Normalized => normalization(api),
            AttribKind::Integer => Conversion::Integer,
        };
        Ok(ArrayFormat { scalar: component.scalar(), components: if bgra { 4 } else { size as u8 }, conversion, bgra })
    }
}

/// The first `size` components of the word of `glVertexAttribP`, `glColorP` and the like, padded to four.
pub fn unpack_attribute(api: Api, word: u32, kind: ArrayType, size: u8, is_normalized: bool) -> Result<[f32; 4]> {
    ensure!(kind.is_packed(), InvalidEnum, "{kind} is not a packed type");
    let conversion = if is_normalized { normalization(api) } else { Conversion::Plain };
    let format = ArrayFormat { scalar: kind.scalar(), components: size, conversion, bgra: false };
    Ok(super::fetch(&Array { bytes: Bytes::Borrowed(&word.to_ne_bytes()), stride: 0, divisor: 0, format }, 0))
}
