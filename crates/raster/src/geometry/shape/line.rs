//! Lines: a strip along the major axis or, when smooth or multisampled, a rectangle.

use ferrogl_simd::each;
use ferrogl_simd::math::round;

use super::{ShapeMaker, Short, primitive};
use crate::geometry::bin::Chunk;
use crate::geometry::clip::Corner;
use crate::stage::primitive::{Edge, PIXEL, Pattern, Planes, SUBPIXEL_SHIFT, Shape, TO_PIXELS, half_width};
use crate::state::Class;

impl ShapeMaker<'_> {
    pub(super) fn make_line(&mut self, chunk: &mut Chunk, [start, end]: [&Corner; 2], back: bool) {
        let span = each!(2, |axis| end.at[axis] - start.at[axis]);
        if span == [0, 0] {
            return;
        }
        let major = usize::from(span[1].abs() > span[0].abs());
        let direction = span[major].signum();
        // Counted along the direction of travel.
        let [first, past_last] = each!(2, |k| first_pixel_left([start, end][k].at, major, direction));
        let pattern = self.raster.line.stipple.map_or(Pattern::Solid, |stipple| {
            let (factor, phase) = (stipple.factor.max(1), self.stipple_counter - first);
            self.stipple_counter = (phase + past_last).rem_euclid(16 * i32::from(factor));
            Pattern::Stipple { axis: major as u8, direction: direction as i8, bits: stipple.pattern, factor, phase }
        });
        if self.by_samples || self.smooth[Class::Line as usize] {
            return self.make_rectangle(chunk, [start, end], back, pattern);
        }

        let half_width = half_width(self.line_width);
        let mut bounds = self.bounds(&[start.at, end.at], half_width + PIXEL / 2);
        (bounds.min[major], bounds.max[major]) =
            if direction > 0 { (first, past_last - 1) } else { (1 - past_last, -first) };
        if matches!(pattern, Pattern::Solid) && self.bin_if_short(chunk, start, Short::Line { end }, bounds, back) {
            return;
        }
        let mut left = [0; 2];
        left[1 - major] = half_width * if major == 0 { direction } else { -direction };
        let moved = |corner: &Corner, sign: i32| each!(2, |axis| corner.at[axis] + sign * left[axis]);
        let edges = [
            Edge::between(moved(start, -1), moved(end, -1)),
            Edge::between(moved(end, 1), moved(start, 1)),
            Edge::default(),
        ];
        let mut share = [0.0; 2];
        share[major] = PIXEL as f32 / span[major] as f32;
        let corners = [start, end, end];
        let primitive = primitive(Planes::new(corners.map(Corner::point), [share, [0.0; 2]]), corners, back);
        chunk.push_shape(
            Shape { primitive, edges, bounds: bounds.intersect(self.scissor), pattern },
            self.pipeline,
            Class::Line,
        );
    }

    /// A smooth line is half a pixel larger all round, and carries its distances from its axis and its two ends.
    fn make_rectangle(&self, chunk: &mut Chunk, ends: [&Corner; 2], back: bool, pattern: Pattern) {
        let span = each!(2, |axis| (ends[1].at[axis] - ends[0].at[axis]) as f32 * TO_PIXELS);
        let length = (span[0] * span[0] + span[1] * span[1]).sqrt();
        let along = span.map(|v| v / length);
        let margin = if self.by_samples { 0.0 } else { 0.5 };
        let half_width = self.line_width * 0.5 + margin;
        let corners = [(0, -1.0), (1, -1.0), (1, 1.0), (0, 1.0)].map(|(end, side): (usize, f32)| {
            let (beyond, aside) = (if end == 0 { -margin } else { margin }, side * half_width);
            let offset = [along[0] * beyond - along[1] * aside, along[1] * beyond + along[0] * aside];
            let corner = Corner { at: each!(2, |a| ends[end].at[a] + round(offset[a] * PIXEL as f32)), ..*ends[end] };
            let from_start = beyond + length * end as f32;
            if self.by_samples {
                corner
            } else {
                self.with_distances(chunk, &corner, [aside, from_start, length - from_start])
            }
        });
        for triangle in [[3, 0, 1], [3, 1, 2]] {
            if let Some(shape) = self.triangle(triangle.map(|k| &corners[k]), back) {
                chunk.push_shape(Shape { pattern, ..shape }, self.pipeline, Class::Line);
            }
        }
    }
}

/// The first pixel whose diamond a line leaves after passing `at`, as its major coordinate times `direction`.
fn first_pixel_left(at: [i32; 2], major: usize, direction: i32) -> i32 {
    let from_center = each!(2, |axis| ((at[axis] + PIXEL / 2) & (PIXEL - 1)) - PIXEL / 2);
    let in_diamond = from_center[0].abs() + from_center[1].abs() < PIXEL / 2;
    (at[major] * direction + if in_diamond { PIXEL / 2 } else { PIXEL - 1 }) >> SUBPIXEL_SHIFT
}
