//! Sets up sixteen small triangles, lines or points at once, in 16-bit coordinates from the tile's origin.

use bytemuck::Zeroable;
use ferrogl_simd::{F32, I32, LANES, Lanes, Simd, each};

use super::canvas::Canvas;
use super::coverage::Candidates;
use crate::geometry::bin::{Chunk, Item};
use crate::memory::TILE_SIDE;
use crate::stage::pipeline::Pipeline;
use crate::stage::primitive::{
    PIXEL, Pattern, PlanePoint, Planes, Primitive, SAMPLE_OFFSETS, SAMPLE_REACH, SUBPIXEL_SHIFT, Shape, TO_PIXELS,
    half_width,
};
use crate::state::{Class, SAMPLES};

/// A shape whose bounds are less wide and high than this is tested like a small triangle.
const SMALL_SHAPE_PIXELS: i32 = 16;

/// Pairs of an x and a y are the halves of a word.
#[derive(Zeroable)]
pub struct Group {
    /// Each edge's steps.
    pub steps: [Lanes<i32>; 3],
    /// Each edge's value at each sample of the tile's first pixel.
    pub constants: [[Lanes<i32>; 3]; SAMPLES],
    /// The first and the last pixel, in fixed point.
    pub bounds: [Lanes<i32>; 2],
    /// In bytes: the first block, then the further columns and rows.
    pub boxes: Lanes<i32>,
    pub candidates: Candidates,
}

#[inline(always)]
pub fn pack<S: Simd>([x, y]: [I32<S>; 2]) -> I32<S> {
    x & 0xffff | y << 16
}

/// -1 for an edge that does not own the points on it, as in `Edge::between`.
#[inline(always)]
fn disowns<S: Simd>([x, y]: [I32<S>; 2]) -> I32<S> {
    ((x << 16) + y - 1) >> 31
}

#[inline(always)]
fn plane_point<S: Simd>(row: [F32<S>; 4]) -> PlanePoint<F32<S>> {
    PlanePoint { at: each!(2, |axis| row[axis].bits().to_float() * TO_PIXELS), depth: row[2], inverse_w: row[3] }
}

#[inline(always)]
fn store<S: Simd>(planes: Planes<F32<S>>, item: [I32<S>; 4], out: &mut [Primitive; LANES]) {
    let Planes { origin, perspective, weights, depth, depth_slope } = planes;
    let quarters = [
        [origin[0], origin[1], perspective[0], perspective[1]],
        [weights[0][0], weights[0][1], weights[1][0], weights[1][1]],
        [depth, depth_slope[0], depth_slope[1], item[3].as_float()],
        each!(4, |c| item[c].as_float()),
    ];
    let out: &mut [[[f32; 4]; 4]; LANES] = bytemuck::cast_mut(out);
    for quarter in 0..4 {
        let rows = F32::to_rows(quarters[quarter]);
        for lane in 0..LANES {
            out[lane][quarter] = rows[lane];
        }
    }
}

impl Group {
    /// From the first and the last pixel.
    #[inline(always)]
    fn set_bounds<S: Simd>(&mut self, pixels: [[I32<S>; 2]; 2]) {
        let pixels = each!(2, |end| each!(2, |axis| pixels[end][axis].clamp(0, TILE_SIDE - 1)));
        self.bounds = each!(2, |end| (pack(pixels[end]) << SUBPIXEL_SHIFT).lanes());
        let [first, last] = each!(2, |end| each!(2, |axis| pixels[end][axis] >> 2));
        self.boxes = (first[0] | first[1] << 4 | (last[0] - first[0]) << 8 | (last[1] - first[1]) << 16).lanes();
    }

    /// A line is the strip between two edges, and a point has none. Lanes whose items are shapes get nonsense.
    #[inline(always)]
    pub fn set_up_lines<S: Simd>(
        &mut self,
        canvas: &Canvas<'_>,
        chunk: &Chunk,
        pipeline: &Pipeline,
        items: &[Item],
        out: &mut [Primitive; LANES],
    ) {
        let [start, end, bounds, back] = Item::columns::<S>(items);
        self.set_bounds(each!(2, |last| each!(2, |axis| {
            ((bounds >> (16 * last + 8 * axis) as i32) - canvas.origin[axis]) << 24 >> 24
        })));
        let (zero, first) = (F32::splat(0.0), F32::gather_rows(&chunk.rows, start));
        (self.steps, self.constants[0]) = Default::default();
        if items[0].class() == Class::Point {
            return store(Planes::of_point(plane_point(first), end.as_float()), [start, start, start, back], out);
        }
        let last = F32::gather_rows(&chunk.rows, end);
        let span = each!(2, |axis| last[axis].bits() - first[axis].bits());
        let length = each!(2, |axis| span[axis].max(I32::splat(0) - span[axis]));
        let thickness = length[0].max(length[1]).dot_halves(I32::splat(half_width(pipeline.line_width)));
        let from = pack(each!(2, |axis| first[axis].bits() - canvas.origin[axis] * PIXEL));
        let negated = each!(2, |axis| I32::splat(0) - span[axis]);
        for (k, step) in [[negated[1], span[0]], [span[1], negated[0]]].into_iter().enumerate() {
            self.steps[k] = pack(step).lanes();
            self.constants[0][k] = (thickness + disowns(step) - pack(step).dot_halves(from)).lanes();
        }
        let is_steep = length[1].greater(length[0]);
        let share = F32::splat(PIXEL as f32) / is_steep.select(span[1], span[0]).to_float();
        let shares = [[share.keep(!is_steep), share.keep(is_steep)], [zero; 2]];
        store(Planes::new(each!(3, |k| plane_point([first, last, last][k])), shares), [start, end, end, back], out);
    }

    /// Lanes whose items are shapes get nonsense.
    #[inline(always)]
    pub fn set_up_triangles<S: Simd>(
        &mut self,
        origin: [i32; 2],
        chunk: &Chunk,
        pipeline: &Pipeline,
        items: &[Item],
        out: &mut [Primitive; LANES],
    ) {
        let item = Item::columns::<S>(items);
        let rows = each!(3, |k| F32::gather_rows(&chunk.rows, item[k]));
        let at = each!(3, |k| each!(2, |axis| rows[k][axis].bits() - origin[axis] * PIXEL));

        let steps = each!(3, |k| [at[k][1] - at[(k + 1) % 3][1], at[(k + 1) % 3][0] - at[k][0]]);
        let area = pack(steps[0]).dot_halves(pack([at[2][0] - at[0][0], at[2][1] - at[0][1]]));
        let clockwise = area >> 31;
        for k in 0..3 {
            let [x, y] = each!(2, |axis| (steps[k][axis] ^ clockwise) - clockwise);
            let step = pack([x, y]);
            let constant = disowns([x, y]) - step.dot_halves(pack(at[k]));
            self.steps[k] = step.lanes();
            if pipeline.by_samples {
                for (constants, [x, y]) in self.constants.iter_mut().zip(SAMPLE_OFFSETS) {
                    constants[k] = (constant + step.dot_halves(I32::splat(x & 0xffff | y << 16))).lanes();
                }
            } else {
                self.constants[0][k] = constant.lanes();
            }
        }

        let reach = if pipeline.by_samples { SAMPLE_REACH } else { 0 };
        self.set_bounds(each!(2, |end| each!(2, |axis| {
            let [a, b, c] = each!(3, |k| at[k][axis]);
            let edge = if end == 0 { a.min(b).min(c) + (PIXEL - 1 - reach) } else { a.max(b).max(c) + reach };
            edge >> SUBPIXEL_SHIFT
        })));

        let corners = each!(3, |k| plane_point(rows[k]));
        let mut planes = Planes::of_triangle(corners, area.to_float() * TO_PIXELS * TO_PIXELS);
        if pipeline.offsets_fill {
            planes.depth = planes.depth + planes.depth_offset(corners, pipeline.offset);
        }
        store(planes, item, out);
    }

    /// Gives a lane to a shape, unless that is too large or has a pattern.
    #[inline(always)]
    pub fn set_up_shape(&mut self, canvas: &Canvas<'_>, pipeline: &Pipeline, shape: &Shape, lane: usize) -> bool {
        let Shape { edges, bounds, .. } = shape;
        let longest =
            edges.iter().fold(0, |longest, edge| longest | edge.step[0].unsigned_abs() | edge.step[1].unsigned_abs());
        let extent = (bounds.max[0] - bounds.min[0]).max(bounds.max[1] - bounds.min[1]);
        if longest >= 1 << 13 || extent >= SMALL_SHAPE_PIXELS || !matches!(shape.pattern, Pattern::Solid) {
            return false;
        }
        for (k, edge) in edges.iter().enumerate() {
            // Near the shape, the values fit into 32 bits.
            let constant = edge.at(each!(2, |axis| canvas.origin[axis] * PIXEL)) as i32;
            self.steps[k].0[lane] = edge.step[0] & 0xffff | edge.step[1] << 16;
            self.constants[0][k].0[lane] = constant;
            if pipeline.by_samples {
                for (constants, [x, y]) in self.constants.iter_mut().zip(SAMPLE_OFFSETS) {
                    constants[k].0[lane] = constant + edge.step[0] * x + edge.step[1] * y;
                }
            }
        }
        let first = each!(2, |axis| (bounds.min[axis] - canvas.origin[axis]).max(0));
        let last = each!(2, |axis| (bounds.max[axis] - canvas.origin[axis]).min(TILE_SIDE - 1));
        for (bounds, [x, y]) in self.bounds.iter_mut().zip([first, last]) {
            bounds.0[lane] = (x | y << 16) << SUBPIXEL_SHIFT;
        }
        let [columns, rows] = each!(2, |axis| (last[axis] >> 2) - (first[axis] >> 2));
        self.boxes.0[lane] = first[0] >> 2 | first[1] >> 2 << 4 | columns << 8 | rows << 16;
        true
    }
}
