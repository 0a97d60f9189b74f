//! Points: squares, sprites and discs.

use std::f32::consts::TAU;

use ferrogl_simd::each;
use ferrogl_simd::math::{clamp, round};

use super::{ShapeMaker, primitive};
use crate::geometry::bin::Chunk;
use crate::geometry::clip::Corner;
use crate::stage::primitive::{Edge, PIXEL, Pattern, Planes, SUBPIXEL_SHIFT, Shape};
use crate::stage::program::{Class, Program};
use crate::state::{Bounds, MAX_POINT_SIZE, PointState};

/// The side of all points, if they are squares of whole pixels that their distance does not change.
pub(super) fn plain_side(state: &PointState, program: &Program) -> Option<i32> {
    let is_square = state.sprite.is_none() && !program.by_samples && !program.is_smooth(Class::Point);
    let size = clamp(clamp(state.size, state.min_size, state.max_size), 0.0, MAX_POINT_SIZE);
    (is_square && state.attenuation == [1.0, 0.0, 0.0]).then(|| round(size).max(1))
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
            Some(side) => self.bin_if_short(chunk, [center; 2], square(center, side), Class::Point, back),
            None => false,
        };
        if !is_binned {
            self.make_any_point(chunk, *center, back);
        }
    }

    #[inline(never)]
    fn make_any_point(&self, chunk: &mut Chunk, mut center: Corner, back: bool) {
        let size = self.point_size(chunk, &mut center);
        if let Some(replaced) = self.raster.point.sprite {
            self.make_square(chunk, &center, size.max(1.0), back, |chunk, corner, [s, t]| {
                let rows = chunk.copy_rows(corner.rows, self.layout.rows);
                for (&row, _) in
                    self.layout.tex_coords.iter().zip(replaced).filter(|(row, replaced)| **row != 0 && *replaced)
                {
                    chunk.rows[(rows + row) as usize] = [s, 1.0 - t, 0.0, 1.0];
                }
                Corner { rows, ..corner }
            });
        } else if self.by_samples {
            self.make_disc(chunk, &center, size * 0.5, back);
        } else if self.smooth[Class::Point as usize] {
            self.make_square(chunk, &center, size + 1.0, back, |chunk, corner, place| {
                let [x, y] = place.map(|v| (v - 0.5) * (size + 1.0));
                self.with_distances(chunk, &corner, [x, y, size * 0.5])
            });
        } else {
            let bounds = square(&center, round(size).max(1));
            if self.bin_if_short(chunk, [&center; 2], bounds, Class::Point, back) {
                return;
            }
            let bounds = bounds.intersect(self.scissor);
            let primitive = primitive(Planes { depth: center.depth, ..Planes::default() }, [&center; 3], back);
            let shape = Shape { primitive, edges: Default::default(), bounds, pattern: Pattern::Solid };
            chunk.push_shape(shape, self.program, Class::Point);
        }
    }

    /// Under multisampling, a point below the fade threshold keeps that size and loses alpha.
    fn point_size(&self, chunk: &mut Chunk, center: &mut Corner) -> f32 {
        let state = &self.raster.point;
        let mut size = state.size;
        if state.attenuation != [1.0, 0.0, 0.0] {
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

    /// `adapt` gets each corner with its place in the square, from 0 to 1.
    fn make_square(
        &self,
        chunk: &mut Chunk,
        center: &Corner,
        side: f32,
        back: bool,
        adapt: impl Fn(&mut Chunk, Corner, [f32; 2]) -> Corner,
    ) {
        let half = round(side * (PIXEL / 2) as f32);
        let corners = [[0, 0], [1, 0], [0, 1]].map(|place: [i32; 2]| {
            let at = each!(2, |axis| center.at[axis] + (2 * place[axis] - 1) * half);
            adapt(chunk, Corner { at, ..*center }, place.map(|v| v as f32))
        });
        let [low, high] = [corners[0].at, [corners[1].at[0], corners[2].at[1]]];
        let Some(half_of_it) = self.triangle(corners.each_ref(), back) else { return };
        if self.by_samples {
            // Bounds cut only at whole pixels, so samples need all four edges.
            let [bottom, diagonal, left] = half_of_it.edges;
            let beyond = Edge { step: diagonal.step.map(|v| -v), constant: -diagonal.constant - 1 };
            let (right, top) = (Edge::between(corners[1].at, high), Edge::between(high, corners[2].at));
            for edges in [[bottom, diagonal, left], [right, top, beyond]] {
                chunk.push_shape(Shape { edges, ..half_of_it }, self.program, Class::Point);
            }
        } else {
            let bounds = self.bounds(&[low, high.map(|v| v - 1)], 0).intersect(self.scissor);
            chunk.push_shape(Shape { edges: Default::default(), bounds, ..half_of_it }, self.program, Class::Point);
        }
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
                chunk.push_shape(shape, self.program, Class::Point);
            }
            previous = next;
        }
    }
}
