//! Vectors and column-major matrices in double precision.

use std::array::from_fn;

use ferrogl_raster::Matrix;

pub type Vec3 = [f64; 3];
pub type Vec4 = [f64; 4];

pub fn wide<const N: usize>(values: [f32; N]) -> [f64; N] {
    values.map(f64::from)
}

pub fn xyz([x, y, z, _]: Vec4) -> Vec3 {
    [x, y, z]
}

pub fn dot<const N: usize>(a: [f64; N], b: [f64; N]) -> f64 {
    (0..N).map(|i| a[i] * b[i]).sum()
}

pub fn length<const N: usize>(vector: [f64; N]) -> f64 {
    dot(vector, vector).sqrt()
}

pub fn unit(vector: Vec3) -> Vec3 {
    vector.map(|component| component / length(vector))
}

pub fn minus<const N: usize>(a: [f64; N], b: [f64; N]) -> [f64; N] {
    from_fn(|i| a[i] - b[i])
}

pub fn mix<const N: usize>(a: [f64; N], b: [f64; N], share: f64) -> [f64; N] {
    from_fn(|i| a[i] + (b[i] - a[i]) * share)
}

pub fn cross(a: Vec3, b: Vec3) -> Vec3 {
    from_fn(|i| a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3])
}

pub fn transform(matrix: &Matrix, vector: Vec4) -> Vec4 {
    from_fn(|row| dot(from_fn(|column| matrix[4 * column + row].into()), vector))
}

/// The rows of the inverse of the matrix with these columns, and that matrix's determinant.
pub fn invert(columns: [Vec3; 3]) -> ([Vec3; 3], f64) {
    let rows: [Vec3; 3] = from_fn(|i| cross(columns[(i + 1) % 3], columns[(i + 2) % 3]));
    let determinant = dot(rows[0], columns[0]);
    (rows.map(|row| row.map(|element| element / determinant)), determinant)
}

/// The rows of the inverse of the upper left part.
pub fn inverse_rows(matrix: &Matrix) -> [Vec3; 3] {
    invert(from_fn(|column| from_fn(|row| matrix[4 * column + row].into()))).0
}
