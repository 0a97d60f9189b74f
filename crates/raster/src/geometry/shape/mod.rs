//! Turns clipped primitives into shapes for the tiles. Polygons are here.

mod line;
mod point;

use ferrogl_simd::each;

use super::clip::{Corner, Sink, area, fan};
use crate::geometry::bin::{Chunk, Item, ItemKind};
use crate::stage::DrawState;
use crate::stage::layout::VertexLayout;
use crate::stage::pipeline::{DepthOffset, Pipeline};
use crate::stage::primitive::{
    Edge, PIXEL, Pattern, Planes, Primitive, SAMPLE_REACH, SMALL_EXTENT, SUBPIXEL_SHIFT, Shape, TO_PIXELS,
};
use crate::state::{Bounds, Class, RasterState};

pub struct ShapeMaker<'a> {
    raster: &'a RasterState,
    pipeline: u16,
    layout: VertexLayout,
    by_samples: bool,
    smooth: [bool; 3],
    scissor: Bounds,
    viewport: Bounds,
    offset: DepthOffset,
    line_width: f32,
    plain_point_side: Option<i32>,
    attenuates_points: bool,
    stipple_counter: i32,
}

/// What a short line or a small point has besides its first vertex.
enum Short<'a> {
    Line { end: &'a Corner },
    Point { inverse_side: f32 },
}

impl<'a> ShapeMaker<'a> {
    pub fn new(state: &'a DrawState, pipeline: &Pipeline, number: u16) -> Self {
        let raster = &*state.raster;
        let Pipeline { layout, by_samples, scissor, viewport, offset, line_width, .. } = *pipeline;
        let smooth = [Class::Polygon, Class::Line, Class::Point].map(|class| pipeline.is_smooth(class));
        Self {
            raster,
            pipeline: number,
            layout,
            by_samples,
            smooth,
            scissor,
            viewport,
            offset,
            line_width,
            plain_point_side: point::plain_side(&raster.point, pipeline),
            // A size that a shader gives is final.
            attenuates_points: raster.point.is_attenuated()
                && (state.vertex_shader.is_none() || layout.point_size == 0),
            stipple_counter: 0,
        }
    }

    /// The pixels with a sample that is no further than `margin` from the points' box.
    #[inline(always)]
    fn bounds(&self, points: &[[i32; 2]], margin: i32) -> Bounds {
        let margin = margin + if self.by_samples { SAMPLE_REACH } else { 0 };
        let exact = points.iter().fold(Bounds::EMPTY, |all, &at| all.union(Bounds { min: at, max: at }));
        Bounds {
            min: each!(2, |axis| (exact.min[axis] - margin + PIXEL - 1) >> SUBPIXEL_SHIFT),
            max: each!(2, |axis| (exact.max[axis] + margin) >> SUBPIXEL_SHIFT),
        }
    }

    /// A copy of a corner with distances from which the tiles work out coverage.
    fn with_distances(&self, chunk: &mut Chunk, corner: &Corner, [a, b, c]: [f32; 3]) -> Corner {
        let (rows, w) = (chunk.copy_rows(corner.rows, self.layout.rows), corner.clip[3]);
        chunk.rows[(rows + self.layout.coverage) as usize] = [a * w, b * w, c * w, w];
        Corner { rows, ..*corner }
    }

    /// `None` if it has no area.
    fn triangle(&self, corners: [&Corner; 3], back: bool) -> Option<Shape> {
        let size = area(corners);
        let at = corners.map(|corner| corner.at);
        let edge = |k: usize| {
            if size > 0 { Edge::between(at[k], at[(k + 1) % 3]) } else { Edge::between(at[(k + 1) % 3], at[k]) }
        };
        (size != 0).then(|| Shape {
            primitive: primitive(
                Planes::of_triangle(corners.map(Corner::point), size as f32 * TO_PIXELS * TO_PIXELS),
                corners,
                back,
            ),
            edges: each!(3, |k| edge(k)),
            bounds: self.bounds(&at, 0).intersect(self.scissor),
            pattern: Pattern::Solid,
        })
    }

    /// Moves the boundary edges out by half a pixel, and gives the corners their distances from them.
    fn smooth_triangle(&self, chunk: &mut Chunk, corners: [&Corner; 3], boundary: [bool; 3], shape: &mut Shape) {
        let distance = |k: usize, corner: &Corner| {
            let edge = &shape.edges[k];
            let length = edge.step.iter().map(|&step| f64::from(step) * f64::from(step)).sum::<f64>().sqrt();
            if boundary[k] { (edge.at(corner.at) as f64 / length) as f32 * TO_PIXELS } else { 1.0 }
        };
        let [a, b, c] =
            corners.map(|corner| self.with_distances(chunk, corner, each!(3, |k| distance(k, corner))).rows);
        shape.primitive.vertices = [a, b, c, 0];
        for (edge, _) in shape.edges.iter_mut().zip(boundary).filter(|(_, boundary)| *boundary) {
            edge.constant += i64::from(edge.step[0].abs() + edge.step[1].abs()) * i64::from(PIXEL / 2);
        }
        shape.bounds = self.bounds(&corners.map(|corner| corner.at), PIXEL / 2);
    }

    /// Bins a small triangle as `cull` would have, so that its pixels do not depend on the way that it came.
    fn bin_if_small(&self, chunk: &mut Chunk, corners: [&Corner; 3], back: bool) -> bool {
        let at = corners.map(|corner| corner.at);
        let is_small = (0..2).all(|a| (0..3).all(|k| (at[k][a] - at[(k + 1) % 3][a]).abs() < SMALL_EXTENT));
        let pixels = self.bounds(&at, 0).intersect(self.viewport);
        if is_small && !pixels.is_empty() && area(corners) != 0 {
            let data = each!(3, |k| rows_with_position(chunk, corners[k], &self.layout));
            chunk.push_over(Item::new(data, self.pipeline, Class::Polygon, ItemKind::small(back)), pixels);
        }
        is_small
    }

    /// Bins a line or point of few pixels for the tile to set up. It must be neither smooth nor multisampled.
    #[inline(always)]
    fn bin_if_short(&self, chunk: &mut Chunk, start: &Corner, rest: Short<'_>, bounds: Bounds, back: bool) -> bool {
        let is_short = (0..2).all(|axis| bounds.max[axis] - bounds.min[axis] < SMALL_EXTENT / PIXEL - 4);
        let pixels @ Bounds { min, max } = bounds.intersect(self.scissor);
        if is_short && !pixels.is_empty() {
            let start = rows_with_position(chunk, start, &self.layout);
            let (class, end) = match rest {
                Short::Line { end } => (Class::Line, rows_with_position(chunk, end, &self.layout)),
                Short::Point { inverse_side } => (Class::Point, inverse_side.to_bits()),
            };
            let data = [start, end, u32::from_le_bytes([min[0] as u8, min[1] as u8, max[0] as u8, max[1] as u8])];
            chunk.push_over(Item::new(data, self.pipeline, class, ItemKind::small(back)), pixels);
        }
        is_short
    }
}

/// Clipping and polygon offset give a corner a position that its rows lack, and other corners may share them.
#[inline(always)]
fn rows_with_position(chunk: &mut Chunk, corner: &Corner, layout: &VertexLayout) -> u32 {
    let position = [corner.at[0] as u32, corner.at[1] as u32, corner.depth.to_bits(), corner.inverse_w.to_bits()];
    if bytemuck::cast::<_, [u32; 4]>(chunk.rows[corner.rows as usize]) == position {
        return corner.rows;
    }
    let rows = chunk.copy_rows(corner.rows, layout.rows);
    chunk.rows[rows as usize] = bytemuck::cast(position);
    rows
}

fn primitive(planes: Planes<f32>, corners: [&Corner; 3], back: bool) -> Primitive {
    Primitive { planes, side: back.into(), vertices: [corners[0].rows, corners[1].rows, corners[2].rows, 0] }
}

impl Sink for ShapeMaker<'_> {
    const RASTERIZES: bool = true;

    fn offset(&self) -> Option<DepthOffset> {
        Some(self.offset)
    }

    fn polygon(&mut self, chunk: &mut Chunk, corners: &[Corner], back: bool) {
        let smooth = self.smooth[Class::Polygon as usize];
        for (number, triangle) in fan(corners).enumerate() {
            if !smooth && self.bin_if_small(chunk, triangle, back) {
                continue;
            }
            let Some(mut shape) = self.triangle(triangle, back) else { continue };
            if smooth {
                let boundary = [number == 0, true, number + 3 == corners.len()];
                self.smooth_triangle(chunk, triangle, each!(3, |k| boundary[k] && triangle[k].edge), &mut shape);
            }
            if self.raster.polygon.offset.fill {
                let planes = &mut shape.primitive.planes;
                planes.depth += planes.depth_offset(triangle.map(Corner::point), self.offset);
            }
            shape.bounds = shape.bounds.intersect(self.viewport);
            chunk.push_shape(shape, self.pipeline, Class::Polygon);
        }
    }

    fn reset_stipple(&mut self) {
        self.stipple_counter = 0;
    }

    fn line(&mut self, chunk: &mut Chunk, ends: [&Corner; 2], back: bool) {
        self.make_line(chunk, ends, back);
    }

    #[inline(always)]
    fn point(&mut self, chunk: &mut Chunk, center: &Corner, back: bool) {
        self.make_point(chunk, center, back);
    }
}
