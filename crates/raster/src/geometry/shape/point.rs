//! Points: squares, sprites and discs.

use std::f32::consts::TAU;

use ferrogl_simd::each;
use ferrogl_simd::math::{clamp, round};

use super::{ShapeMaker, Short, primitive};
use crate::geometry::bin::Chunk;
use crate::geometry::clip::Corner;
use crate::stage::pipeline::Pipeline;
use crate::stage::primitive::{Edge, PIXEL, Pattern, Planes, SUBPIXEL_SHIFT, Shape};
use crate::state::{Bounds, Class, MAX_POINT_SIZE, PointState};

/// The side of all points, if they are squares of whole pixels and all as large.
pub(super) fn plain_side(state: &PointState, pipeline: &Pipeline) -> Option<i32> {
    let is_square = state.sprite.is_none() && !pipeline.by_samples && !pipeline.is_smooth(Class::Point);
    let size = clamp(clamp(state.size, state.min_size, state.max_size), 0.0, MAX_POINT_SIZE);
    (is_square && !state.is_attenuated() && pipeline.layout.point_size == 0).then(|| round(size).max(1))
}

#[inline(always)]
fn square(center: &Corner, side: i32) -> Bounds {
    let min = each!(2, |axis| (center.at[axis] + PIXEL - side * (PIXEL / 2)) >> SUBPIXEL_SHIFT);
    Bounds { min, max: each!(2, |axis| min[axis] + side - 1) }
}

impl ShapeMaker<'_> {
    #[inline(always)]
    pub(super) fn make_point(&self, chunk: &mut Chunk, center: &Corner, back: bool) {
        let is_binned = match self.plain_point_side {
            Some(side) => self.bin_if_short(
                chunk,
                center,
                Short::Point { inverse_side: 1.0 / side as f32 },
                square(center, side),
                back,
            ),
            None => false,
        };
        if !is_binned {
            self.make_any_point(chunk, *center, back);
        }
    }

    #[inline(never)]
    fn make_any_point(&self, chunk: &mut Chunk, mut center: Corner, back: bool) {
        let size = self.point_size(chunk, &mut center);
        if self.raster.point.sprite.is_some() {
            self.make_sprite(chunk, &center, round(size.max(1.0) * (PIXEL / 2) as f32), back);
        } else if self.by_samples {
            self.make_disc(chunk, &center, size * 0.5, back);
        } else if self.smooth[Class::Point as usize] {
            self.make_smooth_point(chunk, &center, size, back);
        } else {
            let side = round(size).max(1);
            self.make_square(chunk, &center, square(&center, side), 1.0 / side as f32, back);
        }
    }

    /// Under multisampling, a point below the fade threshold keeps that size and loses alpha.
    fn point_size(&self, chunk: &mut Chunk, center: &mut Corner) -> f32 {
        let state = &self.raster.point;
        let mut size = match self.layout.point_size {
            0 => state.size,
            row => chunk.rows[(center.rows + row) as usize][0],
        };
        if self.attenuates_points {
            let [constant, linear, quadratic] = state.attenuation;
            let distance = chunk.rows[(center.rows + self.layout.distances) as usize][2];
            size /= (constant + linear * distance + quadratic * distance * distance).sqrt();
        }
        size = clamp(size, state.min_size, state.max_size);
        if self.by_samples && size < state.fade_threshold {
            let fade = size / state.fade_threshold;
            if self.layout.color != 0 {
                center.rows = chunk.copy_rows(center.rows, self.layout.rows);
                chunk.rows[(center.rows + self.layout.color) as usize][3] *= fade * fade;
            }
            size = state.fade_threshold;
        }
        clamp(size, 0.0, MAX_POINT_SIZE)
    }

    /// Fills whole pixels.
    #[inline(always)]
    fn make_square(&self, chunk: &mut Chunk, center: &Corner, bounds: Bounds, inverse_side: f32, back: bool) {
        if !self.bin_if_short(chunk, center, Short::Point { inverse_side }, bounds, back) {
            let primitive = primitive(Planes::of_point(center.point(), inverse_side), [center; 3], back);
            let bounds = bounds.intersect(self.scissor);
            chunk.push_shape(
                Shape { primitive, edges: Default::default(), bounds, pattern: Pattern::Solid },
                self.pipeline,
                Class::Point,
            );
        }
    }

    /// `half` is half its side, in fixed point.
    #[inline(always)]
    fn make_sprite(&self, chunk: &mut Chunk, center: &Corner, half: i32, back: bool) {
        let (low, high) = (each!(2, |axis| center.at[axis] - half), each!(2, |axis| center.at[axis] + half));
        let (bounds, inverse_side) =
            (self.bounds(&[low, each!(2, |axis| high[axis] - 1)], 0), (PIXEL / 2) as f32 / half as f32);
        if !self.by_samples {
            return self.make_square(chunk, center, bounds, inverse_side, back);
        }
        // Bounds cut only at whole pixels, so samples need all four edges.
        let primitive = primitive(Planes::of_point(center.point(), inverse_side), [center; 3], back);
        let (right, top) = ([high[0], low[1]], [low[0], high[1]]);
        for corners in [[low, right, top], [right, high, top]] {
            let edges = each!(3, |k| Edge::between(corners[k], corners[(k + 1) % 3]));
            let shape = Shape { primitive, edges, bounds: bounds.intersect(self.scissor), pattern: Pattern::Solid };
            chunk.push_shape(shape, self.pipeline, Class::Point);
        }
    }

    /// A square, a pixel larger than the point, whose corners carry their distances from its centre.
    fn make_smooth_point(&self, chunk: &mut Chunk, center: &Corner, size: f32, back: bool) {
        let reach = (size + 1.0) * 0.5;
        let half = round(reach * PIXEL as f32);
        let corners = [[-1, -1], [1, -1], [-1, 1]].map(|signs: [i32; 2]| {
            let corner = Corner { at: each!(2, |axis| center.at[axis] + signs[axis] * half), ..*center };
            self.with_distances(chunk, &corner, [signs[0] as f32 * reach, signs[1] as f32 * reach, size * 0.5])
        });
        let Some(half_of_it) = self.triangle(corners.each_ref(), back) else { return };
        let bounds = self.bounds(&[corners[0].at, center.at.map(|v| v + half - 1)], 0).intersect(self.scissor);
        chunk.push_shape(Shape { edges: Default::default(), bounds, ..half_of_it }, self.pipeline, Class::Point);
    }

    /// A fan whose rim stays within an eighth of a pixel of the circle.
    fn make_disc(&self, chunk: &mut Chunk, center: &Corner, radius: f32, back: bool) {
        let sides = 4 * round((radius.sqrt() * 1.6).max(2.0));
        let (sin, cos) = libm::sincosf(TAU / sides as f32);
        let mut spoke = [radius * PIXEL as f32, 0.0];
        let mut next_corner = || {
            let corner = Corner { at: each!(2, |axis| center.at[axis] + round(spoke[axis])), ..*center };
            spoke = [spoke[0] * cos - spoke[1] * sin, spoke[0] * sin + spoke[1] * cos];
            corner
        };
        let (first, mut previous) = (next_corner(), next_corner());
        for _ in 2..sides {
            let next = next_corner();
            if let Some(shape) = self.triangle([&first, &previous, &next], back) {
                chunk.push_shape(shape, self.pipeline, Class::Point);
            }
            previous = next;
        }
    }
}
