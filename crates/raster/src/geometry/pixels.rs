//! Bitmaps and images, as shapes with one vertex.

use std::ops::Range;
use std::sync::Arc;

use ferrogl_simd::each;
use ferrogl_simd::math::clamp;

use super::Geometry;
use crate::memory::Image;
use crate::stage::DrawState;
use crate::stage::pipeline::PlacedImage;
use crate::stage::primitive::{Pattern, Planes, Primitive, Shape};
use crate::state::{Bounds, Class, Rect, WindowVertex};

/// Far enough outside any target, and near enough for integer arithmetic.
const FAR: f32 = (1 << 28) as f32;
/// A raster position that was meant to be whole may have come out a little short.
const ROUNDING_SLACK: f32 = 1.0 / 1024.0;

pub struct Pixels {
    pub vertex: WindowVertex,
    pub zoom: [f32; 2],
    pub source: Source,
}

pub enum Source {
    /// The range is in the bytes that come with it.
    Bitmap {
        size: [u32; 2],
        bits: Range<usize>,
    },
    Image(Arc<Image>),
}

impl<'a> Geometry<'a> {
    pub fn pixels(&mut self, state: &'a DrawState, pixels: &Pixels, bytes: &[u8]) {
        let [x, y, depth, _] = pixels.vertex.position;
        let (bounds, pattern, pipeline) = match &pixels.source {
            Source::Bitmap { size: [width, height], bits } => {
                let corner = [x, y].map(|v| clamp(v + ROUNDING_SLACK, -FAR, FAR).floor() as i32);
                let pattern =
                    Pattern::Bitmap { corner, start: self.chunk.bitmaps.len() as u32, stride: width.div_ceil(8) };
                self.chunk.bitmaps.extend_from_slice(&bytes[bits.clone()]);
                (
                    Rect { x: corner[0], y: corner[1], width: *width, height: *height }.into(),
                    pattern,
                    self.pipeline(state, false),
                )
            }
            Source::Image(image) => {
                // The image is part of the pipeline, which therefore serves nothing else.
                self.pipeline_state = None;
                let pipeline = self.pipeline(state, false);
                self.pipeline_state = None;
                let placed = PlacedImage { image: Arc::clone(image), corner: [x, y], zoom: pixels.zoom };
                let bounds = placed.bounds();
                self.chunk.pipelines[usize::from(pipeline)].image = Some(placed);
                (bounds, Pattern::Solid, pipeline)
            }
        };
        let (layout, scissor) =
            (self.chunk.pipelines[usize::from(pipeline)].layout, self.chunk.pipelines[usize::from(pipeline)].scissor);
        let start = self.chunk.allocate_rows(layout.rows as usize);
        // Absent values land in row 0, the position, which shapes do not use.
        let (rows, vertex) = (&mut self.chunk.rows[start as usize..], &pixels.vertex);
        rows[..layout.rows as usize].fill([0.0; 4]);
        rows[layout.clip_w as usize] = [1.0; 4];
        rows[layout.color as usize] = vertex.color;
        rows[layout.secondary as usize] = vertex.secondary_color;
        rows[layout.distances as usize] = [vertex.fog_coord; 4];
        for (row, tex_coords) in layout.tex_coords.into_iter().zip(vertex.tex_coords) {
            rows[row as usize] = tex_coords;
        }
        let primitive =
            Primitive { planes: Planes { depth, ..Planes::default() }, vertices: [start; 4], ..Primitive::default() };
        let shape = Shape { primitive, edges: Default::default(), bounds: scissor.intersect(bounds), pattern };
        self.chunk.push_shape(shape, pipeline, Class::Pixels);
    }
}

impl PlacedImage {
    /// The pixels whose centres lie in the zoomed image.
    fn bounds(&self) -> Bounds {
        let ends = each!(2, |axis| {
            let ends = [self.corner[axis], self.corner[axis] + self.zoom[axis] * self.image.size()[axis] as f32];
            ends.map(|v| clamp(v - 0.5, -FAR, FAR).ceil() as i32)
        });
        Bounds { min: ends.map(|[a, b]| a.min(b)), max: ends.map(|[a, b]| a.max(b) - 1) }
    }
}
