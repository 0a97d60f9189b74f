//! 4×4 matrix arithmetic.

use std::array::from_fn;
use std::ops::Mul;

/// Four columns.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Matrix(pub [[f32; 4]; 4]);

impl Matrix {
    pub const IDENTITY: Self =
        Self([[1.0, 0.0, 0.0, 0.0], [0.0, 1.0, 0.0, 0.0], [0.0, 0.0, 1.0, 0.0], [0.0, 0.0, 0.0, 1.0]]);

    pub fn from_elements(column_major: [f32; 16]) -> Self {
        Self(bytemuck::cast(column_major))
    }

    pub fn elements(&self) -> [f32; 16] {
        bytemuck::cast(self.0)
    }

    fn rounded(columns: [[f64; 4]; 4]) -> Self {
        Self(columns.map(|column| column.map(|element| element as f32)))
    }

    pub fn frustum([left, right, bottom, top, near, far]: [f64; 6]) -> Self {
        let (width, height, depth) = (right - left, top - bottom, far - near);
        Self::rounded([
            [2.0 * near / width, 0.0, 0.0, 0.0],
            [0.0, 2.0 * near / height, 0.0, 0.0],
            [(right + left) / width, (top + bottom) / height, -(far + near) / depth, -1.0],
            [0.0, 0.0, -2.0 * far * near / depth, 0.0],
        ])
    }

    pub fn ortho([left, right, bottom, top, near, far]: [f64; 6]) -> Self {
        let (width, height, depth) = (right - left, top - bottom, far - near);
        Self::rounded([
            [2.0 / width, 0.0, 0.0, 0.0],
            [0.0, 2.0 / height, 0.0, 0.0],
            [0.0, 0.0, -2.0 / depth, 0.0],
            [-(right + left) / width, -(top + bottom) / height, -(far + near) / depth, 1.0],
        ])
    }

    /// An axis of no length gives the identity.
    pub fn rotation(degrees: f32, axis: [f32; 3]) -> Self {
        let [x, y, z] = axis.map(f64::from);
        let length = (x * x + y * y + z * z).sqrt();
        if length == 0.0 {
            return Self::IDENTITY;
        }
        let [x, y, z] = [x / length, y / length, z / length];
        let (sin, cos) = sin_cos(degrees.into());
        let rest = 1.0 - cos;
        Self::rounded([
            [x * x * rest + cos, y * x * rest + z * sin, x * z * rest - y * sin, 0.0],
            [x * y * rest - z * sin, y * y * rest + cos, y * z * rest + x * sin, 0.0],
            [x * z * rest + y * sin, y * z * rest - x * sin, z * z * rest + cos, 0.0],
            [0.0, 0.0, 0.0, 1.0],
        ])
    }

    pub fn translate(&mut self, [x, y, z]: [f32; 3]) {
        self.0[3] = self.transform([x, y, z, 1.0]);
    }

    pub fn scale(&mut self, factors: [f32; 3]) {
        for (column, factor) in self.0.iter_mut().zip(factors) {
            *column = column.map(|element| element * factor);
        }
    }

    pub fn transposed(&self) -> Self {
        Self(from_fn(|column| from_fn(|row| self.0[row][column])))
    }

    #[inline]
    pub fn transform(&self, [x, y, z, w]: [f32; 4]) -> [f32; 4] {
        let [a, b, c, d] = &self.0;
        from_fn(|row| a[row] * x + b[row] * y + c[row] * z + d[row] * w)
    }

    /// The plane times the inverse. A singular matrix leaves it as it is.
    pub fn transform_plane(&self, plane: [f32; 4]) -> [f32; 4] {
        let Some(inverse) = self.inverse() else { return plane };
        inverse.map(|column| (0..4).map(|row| f64::from(plane[row]) * column[row]).sum::<f64>() as f32 + 0.0)
    }

    /// A singular matrix gives the identity.
    pub fn inverted(&self) -> Self {
        self.inverse().map_or(Self::IDENTITY, Self::rounded)
    }

    /// In double precision, where the determinant of no finite `f32` matrix overflows.
    fn inverse(&self) -> Option<[[f64; 4]; 4]> {
        const OTHERS: [[usize; 3]; 4] = [[1, 2, 3], [0, 2, 3], [0, 1, 3], [0, 1, 2]];
        let cofactors: [[f64; 4]; 4] = from_fn(|column| {
            from_fn(|row| {
                let [a, b, c] = OTHERS[column].map(|column| OTHERS[row].map(|row| f64::from(self.0[column][row])));
                let minor = dot(a, cross(b, c));
                if (column + row) % 2 == 0 { minor } else { -minor }
            })
        });
        let determinant: f64 = (0..4).map(|row| f64::from(self.0[0][row]) * cofactors[0][row]).sum();
        (determinant != 0.0).then(|| from_fn(|column| from_fn(|row| cofactors[row][column] / determinant)))
    }
}

impl Mul<&Matrix> for &Matrix {
    type Output = Matrix;

    #[inline]
    fn mul(self, right: &Matrix) -> Matrix {
        Matrix(from_fn(|column| self.transform(right.0[column])))
    }
}

/// Quarter turns are exact, so that 2D programs stay aligned with the pixels.
fn sin_cos(degrees: f64) -> (f64, f64) {
    let quarters = (degrees / 90.0) as i64;
    let (sin, cos) = libm::sincos((degrees - quarters as f64 * 90.0).to_radians());
    match quarters & 3 {
        0 => (sin, cos),
        1 => (cos, -sin),
        2 => (-sin, -cos),
        _ => (-cos, sin),
    }
}

pub(crate) fn dot(a: [f64; 3], b: [f64; 3]) -> f64 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

pub(crate) fn cross(a: [f64; 3], b: [f64; 3]) -> [f64; 3] {
    [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]
}
