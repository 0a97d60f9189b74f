//! The types that are neither arrays nor structures.

use std::fmt;

use ferrogl_shader::TextureShape;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scalar {
    Float,
    Int,
    Uint,
    Bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SamplerType {
    pub shape: TextureShape,
    /// Never `Bool`.
    pub result: Scalar,
    pub shadow: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ValueType {
    /// A scalar has one column of one row, and a vector has one column.
    Numeric {
        scalar: Scalar,
        columns: u8,
        rows: u8,
    },
    Sampler(SamplerType),
}

impl ValueType {
    /// How many words a value takes. A sampler takes one, for its unit.
    pub const fn components(self) -> u32 {
        match self {
            ValueType::Numeric { columns, rows, .. } => columns as u32 * rows as u32,
            ValueType::Sampler(_) => 1,
        }
    }
}

impl Scalar {
    /// The letter that starts the names of its vectors and samplers.
    fn prefix(self) -> &'static str {
        match self {
            Scalar::Float => "",
            Scalar::Int => "i",
            Scalar::Uint => "u",
            Scalar::Bool => "b",
        }
    }
}

/// The name in GLSL.
impl fmt::Display for ValueType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            ValueType::Numeric { scalar, columns: 1, rows: 1 } => f.write_str(match scalar {
                Scalar::Float => "float",
                Scalar::Int => "int",
                Scalar::Uint => "uint",
                Scalar::Bool => "bool",
            }),
            ValueType::Numeric { scalar, columns: 1, rows } => write!(f, "{}vec{rows}", scalar.prefix()),
            ValueType::Numeric { columns, rows, .. } if columns == rows => write!(f, "mat{rows}"),
            ValueType::Numeric { columns, rows, .. } => write!(f, "mat{columns}x{rows}"),
            ValueType::Sampler(SamplerType { shape, result, shadow }) => {
                let shape = match shape {
                    TextureShape::Line => "1D",
                    TextureShape::Plane => "2D",
                    TextureShape::Rectangle => "2DRect",
                    TextureShape::Volume => "3D",
                    TextureShape::Cube => "Cube",
                    TextureShape::LineArray => "1DArray",
                    TextureShape::PlaneArray => "2DArray",
                    TextureShape::Buffer => "Buffer",
                    TextureShape::Multisample => "2DMS",
                    TextureShape::MultisampleArray => "2DMSArray",
                };
                write!(f, "{}sampler{shape}{}", result.prefix(), if shadow { "Shadow" } else { "" })
            }
        }
    }
}
