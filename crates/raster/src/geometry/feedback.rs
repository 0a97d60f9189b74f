//! Sinks that report primitives in place of drawing them: for feedback, selection and the raster position.
//!
//! They come after clipping, culling and polygon mode, but before polygon offset, which belongs to rasterisation.

use ferrogl_shader::ir::CANONICAL_NAN;
use ferrogl_simd::each;
use ferrogl_simd::math::{Real, clamp};

use super::bin::Chunk;
use super::clip::{Corner, Sink};
use crate::memory::grow;
use crate::stage::layout::VertexLayout;
use crate::state::{FeedbackFormat, Hits, RasterState, Vec4, WindowVertex};

/// Gives corners their unsnapped place in the window.
#[derive(Clone, Copy)]
pub struct Window {
    half_sides: [f32; 2],
    center: [f32; 2],
    flips: bool,
    depths: [f32; 2],
}

impl Window {
    pub fn new(raster: &RasterState) -> Self {
        let view = raster.viewport;
        let half_sides = [view.width, view.height].map(|side| side as f32 * 0.5);
        let center = [view.x as f32 + half_sides[0], view.y as f32 + half_sides[1]];
        let [near, far] = if raster.depth_clamp { raster.depth_range } else { [0.0, 1.0] };
        Self { half_sides, center, flips: raster.upper_left_origin, depths: [near.min(far), near.max(far)] }
    }

    #[inline(always)]
    fn depth(&self, corner: &Corner) -> f32 {
        clamp(corner.depth, self.depths[0], self.depths[1])
    }

    /// x, y and z, then clip w.
    #[inline(always)]
    fn position(&self, corner: &Corner) -> Vec4 {
        let [x, y, _, w] = corner.clip;
        let at = [x, if self.flips { -y } else { y }];
        let [x, y] = each!(2, |axis| at[axis] / w * self.half_sides[axis] + self.center[axis]);
        [x, y, self.depth(corner), w]
    }
}

/// The sign of a NaN differs between machines, so it is set here.
#[inline(always)]
fn row(chunk: &Chunk, corner: &Corner, row: u32) -> Vec4 {
    let values = chunk.rows[(corner.rows + row) as usize];
    each!(4, |c| if values[c].is_nan() { f32::from_bits(CANONICAL_NAN) } else { values[c] })
}

/// Writes the bits of the floats that a feedback buffer gets.
pub struct Recorder<'a> {
    pub window: Window,
    pub layout: &'a VertexLayout,
    pub format: FeedbackFormat,
    pub is_flat: bool,
    pub resets_stipple: bool,
    pub words: &'a mut Vec<u32>,
}

impl Recorder<'_> {
    /// Storing all four and taking some back is faster than a copy of unknown length.
    #[inline(always)]
    fn put(&mut self, values: Vec4, count: u8) {
        let end = self.words.len() + usize::from(count);
        self.words.extend_from_slice(&bytemuck::cast::<_, [u32; 4]>(values));
        self.words.truncate(end);
    }

    #[inline(always)]
    fn start(&mut self, header: [f32; 2], count: u8, vertices: usize) {
        grow(self.words, 4 + 12 * vertices);
        self.put([header[0], header[1], 0.0, 0.0], count);
    }

    /// `colored` is the corner whose colour it gets.
    #[inline(always)]
    fn vertex(&mut self, chunk: &Chunk, corner: &Corner, colored: &Corner, back: bool) {
        let (layout, format) = (self.layout, self.format);
        self.put(self.window.position(corner), format.position);
        if format.color != 0 {
            self.put(row(chunk, colored, layout.color + layout.side(back)), format.color);
        }
        if format.tex_coord != 0 {
            self.put(row(chunk, corner, layout.tex_coords[0]), format.tex_coord);
        }
    }
}

impl Sink for Recorder<'_> {
    #[inline(always)]
    fn polygon(&mut self, chunk: &mut Chunk, corners: &[Corner], back: bool) {
        self.start([self.format.polygon_token, corners.len() as f32], 2, corners.len());
        for corner in corners {
            self.vertex(chunk, corner, corner, back);
        }
    }

    fn reset_stipple(&mut self) {
        self.resets_stipple = true;
    }

    fn line(&mut self, chunk: &mut Chunk, ends: [&Corner; 2], back: bool) {
        let resets = std::mem::take(&mut self.resets_stipple);
        self.start([if resets { self.format.line_reset_token } else { self.format.line_token }; 2], 1, 2);
        for end in ends {
            self.vertex(chunk, end, if self.is_flat { ends[1] } else { end }, back);
        }
    }

    fn point(&mut self, chunk: &mut Chunk, center: &Corner, back: bool) {
        self.start([self.format.point_token; 2], 1, 1);
        self.vertex(chunk, center, center, back);
    }
}

/// Finds the range of depths, which `finish` adds to the hits.
pub struct Selector {
    window: Window,
    least: f32,
    greatest: f32,
}

impl Selector {
    pub fn new(window: Window) -> Self {
        Self { window, least: f32::INFINITY, greatest: f32::NEG_INFINITY }
    }

    #[inline(always)]
    fn hit(&mut self, corner: &Corner) {
        let depth = self.window.depth(corner);
        (self.least, self.greatest) = (self.least.min(depth), self.greatest.max(depth));
    }

    pub fn finish(self, hits: &Hits) {
        if self.least <= self.greatest {
            [self.least, self.greatest].into_iter().for_each(|depth| hits.add(depth));
        }
    }
}

impl Sink for Selector {
    #[inline(always)]
    fn polygon(&mut self, _: &mut Chunk, corners: &[Corner], _: bool) {
        corners.iter().for_each(|corner| self.hit(corner));
    }

    fn line(&mut self, _: &mut Chunk, ends: [&Corner; 2], _: bool) {
        ends.into_iter().for_each(|end| self.hit(end));
    }

    fn point(&mut self, _: &mut Chunk, center: &Corner, _: bool) {
        self.hit(center);
    }
}

/// Keeps every value of the last point.
pub struct Locator<'a> {
    pub window: Window,
    pub layout: &'a VertexLayout,
    pub found: &'a mut Option<WindowVertex>,
}

impl Sink for Locator<'_> {
    fn polygon(&mut self, _: &mut Chunk, _: &[Corner], _: bool) {}

    fn line(&mut self, _: &mut Chunk, _: [&Corner; 2], _: bool) {}

    fn point(&mut self, chunk: &mut Chunk, center: &Corner, back: bool) {
        let layout = self.layout;
        let [fog, mirrored_fog, eye_distance, _] = row(chunk, center, layout.distances);
        *self.found = Some(WindowVertex {
            position: self.window.position(center),
            color: row(chunk, center, layout.color + layout.side(back)),
            secondary_color: row(chunk, center, layout.secondary + layout.side(back)),
            fog_coord: fog.at_least(mirrored_fog),
            eye_distance,
            tex_coords: layout.tex_coords.map(|tex_coords| row(chunk, center, tex_coords)),
        });
    }
}
