//! The Rust types that uniforms are given in.

use crate::sealed::Sealed;
use ferrogl_glsl::Scalar;

/// The type of the values of one `glUniform*` command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UniformForm {
    pub(super) scalar: Scalar,
    pub(super) columns: u8,
    pub(super) rows: u8,
}

/// A value for [`Context::uniform`](crate::Context::uniform). Other crates cannot implement it.
///
/// | GLSL | Rust |
/// | --- | --- |
/// | `float`, `int`, `uint` | `f32`, `i32`, `u32` |
/// | `vec3`, `ivec3`, `uvec3` | `[f32; 3]`, `[i32; 3]`, `[u32; 3]` |
/// | `bool`, `bvec3` | any of those; all but zero is true |
/// | `mat4`, `mat2x3` | `[[f32; 4]; 4]`, `[[f32; 3]; 2]`: an array of columns |
/// | a sampler | `i32`: the number of its texture unit |
pub trait UniformValue: Sealed + bytemuck::Pod {
    /// Its type and shape in GLSL.
    #[doc(hidden)]
    const FORM: UniformForm;
}

macro_rules! vectors {
    ($($type:ty: $scalar:ident),+) => {$(
        impl UniformValue for $type {
            const FORM: UniformForm = UniformForm { scalar: Scalar::$scalar, columns: 1, rows: 1 };
        }

        impl<const N: usize> Sealed for [$type; N] {}

        impl<const N: usize> UniformValue for [$type; N] {
            const FORM: UniformForm = {
                assert!(matches!(N, 1..=4), "a vector has up to four components");
                UniformForm { scalar: Scalar::$scalar, columns: 1, rows: N as u8 }
            };
        }
    )+};
}

vectors!(f32: Float, i32: Int, u32: Uint);

impl<const COLUMNS: usize, const ROWS: usize> Sealed for [[f32; ROWS]; COLUMNS] {}

impl<const COLUMNS: usize, const ROWS: usize> UniformValue for [[f32; ROWS]; COLUMNS] {
    const FORM: UniformForm = {
        assert!(matches!((COLUMNS, ROWS), (2..=4, 2..=4)), "a matrix has two to four columns and rows");
        UniformForm { scalar: Scalar::Float, columns: COLUMNS as u8, rows: ROWS as u8 }
    };
}

impl UniformForm {
    /// A vector or matrix of the same scalars.
    pub fn shaped(self, columns: u8, rows: u8) -> Self {
        Self { columns, rows, ..self }
    }

    /// Its scalars.
    pub fn components(self) -> usize {
        usize::from(self.columns * self.rows)
    }
}
