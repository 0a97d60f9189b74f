//! Bézier curves and patches, evaluated in double precision.

use std::array::from_fn;

use crate::fixed::matrix::math::{cross, dot};

pub(crate) const MAX_EVAL_ORDER: usize = 30;

/// One parameter of a map: its range, and how many control points lie along it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Axis {
    pub range: [f32; 2],
    pub order: usize,
}

impl Axis {
    pub const CONSTANT: Self = Self { range: [0.0, 1.0], order: 1 };

    fn basis(&self, parameter: f32) -> Basis {
        let [start, end] = self.range.map(f64::from);
        let t = (f64::from(parameter) - start) / (end - start);
        let mut basis = Basis { value: [0.0; MAX_EVAL_ORDER], slope: [0.0; MAX_EVAL_ORDER] };
        basis.value[0] = 1.0;
        // Each polynomial is a blend of two of the degree below, and its slope is their difference.
        for degree in 1..self.order {
            for i in (0..=degree).rev() {
                let (before, here) = (if i > 0 { basis.value[i - 1] } else { 0.0 }, basis.value[i]);
                basis.value[i] = t * before + (1.0 - t) * here;
                basis.slope[i] = degree as f64 * (before - here) / (end - start);
            }
        }
        basis
    }
}

/// The Bernstein polynomials and their derivatives at one parameter.
struct Basis {
    value: [f64; MAX_EVAL_ORDER],
    slope: [f64; MAX_EVAL_ORDER],
}

/// A curve is a patch whose `v` axis is constant.
#[derive(Clone, Debug)]
pub(crate) struct Patch {
    pub u: Axis,
    pub v: Axis,
    pub components: usize,
    /// `v` varies fastest.
    pub points: Vec<f32>,
}

impl Patch {
    fn blend(&self, along_u: &[f64], along_v: &[f64]) -> [f64; 4] {
        let mut sum = [0.0; 4];
        for (row, u_weight) in self.points.chunks_exact(self.v.order * self.components).zip(along_u) {
            for (point, v_weight) in row.chunks_exact(self.components).zip(along_v) {
                for (sum, &component) in sum.iter_mut().zip(point) {
                    *sum += u_weight * v_weight * f64::from(component);
                }
            }
        }
        sum
    }

    /// Components that the patch lacks come from (0, 0, 0, 1).
    pub fn at(&self, parameters: [f32; 2]) -> [f32; 4] {
        self.with_normal(parameters, false).0
    }

    /// The value and, if wanted, the unit normal, which is zero where the surface has none.
    pub fn with_normal(&self, [u, v]: [f32; 2], wants_normal: bool) -> ([f32; 4], Option<[f32; 3]>) {
        let (u, v) = (self.u.basis(u), self.v.basis(v));
        let mut point = self.blend(&u.value, &v.value);
        if self.components < 4 {
            point[3] = 1.0;
        }
        let normal = wants_normal.then(|| {
            // The quotient rule, less the common factor 1/w².
            let tangents = [self.blend(&u.slope, &v.value), self.blend(&u.value, &v.slope)];
            let [du, dv] = tangents.map(|tangent| from_fn(|i| tangent[i] * point[3] - tangent[3] * point[i]));
            let normal = cross(du, dv);
            let length = dot(normal, normal).sqrt();
            if length == 0.0 { [0.0; 3] } else { normal.map(|component| (component / length) as f32) }
        });
        (point.map(|component| component as f32), normal)
    }
}
