//! The GL constants that stand for GLSL's types.

use crate::consts::*;
use ferrogl_glsl::{SamplerType, Scalar, ValueType};
use ferrogl_shader::TextureShape;

pub(super) fn type_constant(value_type: ValueType) -> u32 {
    match value_type {
        ValueType::Numeric { scalar, columns: 1, rows } => vector_constants(scalar)[usize::from(rows) - 1],
        ValueType::Numeric { columns, rows, .. } => MATRICES[usize::from(columns) - 2][usize::from(rows) - 2],
        ValueType::Sampler(SamplerType { shape, shadow: true, .. }) => shadow_constant(shape),
        ValueType::Sampler(SamplerType { shape, result, .. }) => {
            let [float, int, uint] = sampler_constants(shape);
            match result {
                Scalar::Float | Scalar::Bool => float,
                Scalar::Int => int,
                Scalar::Uint => uint,
            }
        }
    }
}

const MATRICES: [[u32; 3]; 3] = [
    [GL_FLOAT_MAT2, GL_FLOAT_MAT2x3, GL_FLOAT_MAT2x4],
    [GL_FLOAT_MAT3x2, GL_FLOAT_MAT3, GL_FLOAT_MAT3x4],
    [GL_FLOAT_MAT4x2, GL_FLOAT_MAT4x3, GL_FLOAT_MAT4],
];

fn vector_constants(scalar: Scalar) -> [u32; 4] {
    match scalar {
        Scalar::Float => [GL_FLOAT, GL_FLOAT_VEC2, GL_FLOAT_VEC3, GL_FLOAT_VEC4],
        Scalar::Int => [GL_INT, GL_INT_VEC2, GL_INT_VEC3, GL_INT_VEC4],
        Scalar::Uint => [GL_UNSIGNED_INT, GL_UNSIGNED_INT_VEC2, GL_UNSIGNED_INT_VEC3, GL_UNSIGNED_INT_VEC4],
        Scalar::Bool => [GL_BOOL, GL_BOOL_VEC2, GL_BOOL_VEC3, GL_BOOL_VEC4],
    }
}

/// For floats, integers and unsigned integers.
fn sampler_constants(shape: TextureShape) -> [u32; 3] {
    match shape {
        TextureShape::Line => [GL_SAMPLER_1D, GL_INT_SAMPLER_1D, GL_UNSIGNED_INT_SAMPLER_1D],
        TextureShape::Plane => [GL_SAMPLER_2D, GL_INT_SAMPLER_2D, GL_UNSIGNED_INT_SAMPLER_2D],
        TextureShape::Rectangle => [GL_SAMPLER_2D_RECT, GL_INT_SAMPLER_2D_RECT, GL_UNSIGNED_INT_SAMPLER_2D_RECT],
        TextureShape::Volume => [GL_SAMPLER_3D, GL_INT_SAMPLER_3D, GL_UNSIGNED_INT_SAMPLER_3D],
        TextureShape::Cube => [GL_SAMPLER_CUBE, GL_INT_SAMPLER_CUBE, GL_UNSIGNED_INT_SAMPLER_CUBE],
        TextureShape::LineArray => [GL_SAMPLER_1D_ARRAY, GL_INT_SAMPLER_1D_ARRAY, GL_UNSIGNED_INT_SAMPLER_1D_ARRAY],
        TextureShape::PlaneArray => [GL_SAMPLER_2D_ARRAY, GL_INT_SAMPLER_2D_ARRAY, GL_UNSIGNED_INT_SAMPLER_2D_ARRAY],
        TextureShape::Buffer => [GL_SAMPLER_BUFFER, GL_INT_SAMPLER_BUFFER, GL_UNSIGNED_INT_SAMPLER_BUFFER],
        TextureShape::Multisample => {
            [GL_SAMPLER_2D_MULTISAMPLE, GL_INT_SAMPLER_2D_MULTISAMPLE, GL_UNSIGNED_INT_SAMPLER_2D_MULTISAMPLE]
        }
        TextureShape::MultisampleArray => [
            GL_SAMPLER_2D_MULTISAMPLE_ARRAY,
            GL_INT_SAMPLER_2D_MULTISAMPLE_ARRAY,
            GL_UNSIGNED_INT_SAMPLER_2D_MULTISAMPLE_ARRAY,
        ],
    }
}

fn shadow_constant(shape: TextureShape) -> u32 {
    match shape {
        TextureShape::Line => GL_SAMPLER_1D_SHADOW,
        TextureShape::Rectangle => GL_SAMPLER_2D_RECT_SHADOW,
        TextureShape::Cube => GL_SAMPLER_CUBE_SHADOW,
        TextureShape::LineArray => GL_SAMPLER_1D_ARRAY_SHADOW,
        TextureShape::PlaneArray => GL_SAMPLER_2D_ARRAY_SHADOW,
        _ => GL_SAMPLER_2D_SHADOW,
    }
}
