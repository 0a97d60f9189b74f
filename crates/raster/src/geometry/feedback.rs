//! Reports primitives to the caller, in place of drawing them.

use ferrogl_shader::ir::CANONICAL_NAN;
use ferrogl_simd::math::{Real, clamp};

use super::bin::Chunk;
use super::clip::{Corner, Sink};
use crate::stage::layout::VertexLayout;
use crate::stage::program::DepthOffset;
use crate::state::{Feedback, RasterState, WindowVertex};

pub struct Reporter<'a> {
    raster: &'a RasterState,
    layout: VertexLayout,
    report: &'a mut dyn FnMut(Feedback<'_>),
    resets_stipple: bool,
}

impl<'a> Reporter<'a> {
    pub fn new(raster: &'a RasterState, layout: VertexLayout, report: &'a mut dyn FnMut(Feedback<'_>)) -> Self {
        Self { raster, layout, report, resets_stipple: false }
    }

    /// `colored` is the corner whose colours it gets.
    fn vertex(&self, chunk: &Chunk, corner: &Corner, colored: &Corner, back: bool) -> WindowVertex {
        let (layout, view) = (&self.layout, self.raster.viewport);
        // The sign of a NaN differs between machines.
        let canonical = |value: f32| if value.is_nan() { f32::from_bits(CANONICAL_NAN) } else { value };
        let row = |corner: &Corner, row: u32| chunk.rows[(corner.rows + row) as usize].map(canonical);
        let [x, y, _, w] = corner.clip;
        let y = if self.raster.upper_left_origin { -y } else { y };
        let window = |v: f32, start: i32, side: u32| v / w * (side as f32 * 0.5) + (start as f32 + side as f32 * 0.5);
        let [near, far] = if self.raster.depth_clamp { self.raster.depth_range } else { [0.0, 1.0] };
        let depth = clamp(corner.depth, near.min(far), near.max(far));
        let [fog, mirrored_fog, eye_distance, _] = row(corner, layout.distances);
        WindowVertex {
            position: [window(x, view.x, view.width), window(y, view.y, view.height), depth, w],
            color: row(colored, layout.color + layout.side(back)),
            secondary_color: row(colored, layout.secondary + layout.side(back)),
            fog_coord: fog.at_least(mirrored_fog),
            eye_distance,
            tex_coords: layout.tex_coords.map(|tex_coords| row(corner, tex_coords)),
        }
    }
}

impl Sink for Reporter<'_> {
    /// Polygon offset belongs to rasterisation, which feedback comes before.
    fn offset(&self) -> Option<DepthOffset> {
        None
    }

    fn polygon(&mut self, chunk: &mut Chunk, corners: &[Corner], back: bool) {
        let vertices: Vec<_> = corners.iter().map(|corner| self.vertex(chunk, corner, corner, back)).collect();
        (self.report)(Feedback::Polygon(&vertices));
    }

    fn reset_stipple(&mut self) {
        self.resets_stipple = true;
    }

    fn line(&mut self, chunk: &mut Chunk, ends: [&Corner; 2], back: bool) {
        let vertices = ends.map(|end| self.vertex(chunk, end, if self.raster.flat { ends[1] } else { end }, back));
        let resets_stipple = std::mem::take(&mut self.resets_stipple);
        (self.report)(Feedback::Line { ends: vertices.each_ref(), resets_stipple });
    }

    fn point(&mut self, chunk: &mut Chunk, center: &Corner, back: bool) {
        let vertex = self.vertex(chunk, center, center, back);
        (self.report)(Feedback::Point(&vertex));
    }
}
