//! Takes items through coverage and the early tests, sixteen at a time, and decides when to shade.

use bytemuck::zeroed_box;
use ferrogl_simd::{LANES, Simd, kernel};

use super::canvas::{Canvas, lines_within, pixels_in};
use super::depth::{self, DepthOnly};
use super::entries::{ENTRIES, Entries, HEADROOM};
use super::hiding::{Order, Span, SpanShader, Topmost};
use super::marks::Marks;
use super::shade::FragmentRoom;
use super::{clear, shapes, small};
use crate::geometry::bin::{Chunk, Item};
use crate::stage::batch::PRIMITIVES;
use crate::stage::pipeline::Pipeline;
use crate::stage::primitive::Primitive;
use crate::state::Class;

/// While more than this many entries wait for their tests, too much is shaded that they would have hidden.
const MOST_UNTESTED: usize = 256;

/// A painter's room to work in.
pub struct Work {
    entries: Entries,
    primitives: Box<[Primitive; PRIMITIVES]>,
    primitives_used: usize,
    spans: Vec<Span>,
    /// How many of the last entries are still to be tested, after shading.
    untested: usize,
    topmost: Topmost,
    shading: Box<FragmentRoom>,
    small: Box<small::Group>,
    marks: Marks,
}

impl Default for Work {
    fn default() -> Self {
        Self {
            entries: Entries::default(),
            primitives: zeroed_box(),
            primitives_used: 0,
            spans: Vec::new(),
            untested: 0,
            topmost: Topmost::default(),
            shading: Box::default(),
            small: zeroed_box(),
            marks: Marks::default(),
        }
    }
}

pub struct Painter<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    chunks: &'a [Chunk],
    scratch: &'a mut Work,
}

impl<'a, 'b> Painter<'a, 'b> {
    pub fn new(canvas: &'a mut Canvas<'b>, chunks: &'a [Chunk], scratch: &'a mut Work) -> Self {
        (scratch.entries.len, scratch.primitives_used, scratch.untested) = (0, 0, 0);
        scratch.spans.clear();
        Self { canvas, chunks, scratch }
    }

    pub fn draw_items<S: Simd>(&mut self, chunk_number: usize, mut items: &[Item]) {
        let chunk = &self.chunks[chunk_number];
        while let Some(first) = items.first() {
            let group;
            let (count, all_small) = kernel!(S, Item::group::<S>(items));
            (group, items) = items.split_at(count);
            if first.is_clear() {
                self.settle::<S>();
                group.iter().for_each(|item| clear::clear::<S>(self.canvas, &chunk.clears[item.data[0] as usize]));
            } else {
                let (pipeline, class) = (&chunk.pipelines[usize::from(first.pipeline())], first.class());
                let order =
                    Order { tests_late: pipeline.tests_late(class), topmost_first: pipeline.is_likely_opaque(class) };
                let span = Span { chunk: chunk_number, pipeline: first.pipeline(), class, order, start: 0, end: 0 };
                self.draw_group::<S>(span, group, all_small);
            }
        }
    }

    fn draw_group<S: Simd>(&mut self, span: Span, items: &[Item], all_small: bool) {
        let chunk = &self.chunks[span.chunk];
        let pipeline = &chunk.pipelines[usize::from(span.pipeline)];
        let late = span.order.tests_late;
        let is_full =
            self.scratch.entries.len >= ENTRIES - HEADROOM || self.scratch.primitives_used + LANES > PRIMITIVES;
        if is_full || self.scratch.untested != 0 && !(late && self.may_join_untested(pipeline, span.order)) {
            self.shade_listed::<S>();
        }
        let only_marks = self.scratch.marks.prepare::<S>(self.canvas, pipeline, span.class);
        let start = self.scratch.entries.len;
        let is_tested = self.cover::<S>(chunk, pipeline, items, all_small) || only_marks;
        if only_marks {
            let Work { marks, entries, .. } = &mut *self.scratch;
            marks.add(&entries.list[start..entries.len]);
        }
        let Work { entries, primitives, spans, primitives_used, untested, .. } = &mut *self.scratch;
        if entries.len > start && !is_tested {
            depth::test_early::<S>(self.canvas, pipeline, late, primitives, entries, start);
        }
        if entries.len == start || !(late || pipeline.writes_color) {
            entries.len = start;
        } else {
            *untested += if late { entries.len - start } else { 0 };
            *primitives_used += items.len();
            match spans.last_mut() {
                Some(last) if (last.chunk, last.pipeline, last.class) == (span.chunk, span.pipeline, span.class) => {
                    last.end = entries.len
                }
                _ => spans.push(Span { start, end: entries.len, ..span }),
            }
        }
    }

    /// An early test sees buffers that lack the waiting entries. That is safe only if those get the same tests.
    fn may_join_untested(&self, pipeline: &Pipeline, order: Order) -> bool {
        let tests = |pipeline: &Pipeline| (pipeline.fragment.depth, pipeline.fragment.stencil);
        let is_few = self.scratch.untested < MOST_UNTESTED || order.topmost_first;
        is_few && self.scratch.spans.last().is_some_and(|last| tests(last.pipeline(self.chunks)) == tests(pipeline))
    }

    /// Lists the blocks that the items cover. True if that took the depth test in.
    fn cover<S: Simd>(&mut self, chunk: &Chunk, pipeline: &Pipeline, items: &[Item], all_small: bool) -> bool {
        let Work { entries, primitives, primitives_used, small, .. } = &mut *self.scratch;
        let (canvas, start, first) = (&mut *self.canvas, entries.len, *primitives_used as u16);
        let Some(group) = primitives[first.into()..].first_chunk_mut() else { return false };
        let (class, tile) = (items[0].class(), canvas.pixels());
        let has_small = all_small || items.iter().any(Item::is_small);
        let has_triangles = has_small && class == Class::Polygon;
        if has_triangles {
            kernel!(S, small.set_up_triangles::<S>(canvas.origin, chunk, pipeline, items, group));
        } else if has_small {
            kernel!(S, small.set_up_lines::<S>(canvas, chunk, pipeline, items, group));
        }
        let is_cut = has_triangles && pipeline.viewport.intersect(tile) != tile;
        if all_small && !is_cut && !canvas.multisampled && pipeline.writes_depth && pipeline.tests_only_depth(class) {
            let test = DepthOnly::new(pipeline, canvas.grid);
            if let (Some(test), Some(depth)) = (test, &mut canvas.depth) {
                small.cover_and_test::<S>(items.len(), !has_triangles, first, entries, (test, group, depth));
                return true;
            }
        }
        if all_small {
            small.cover::<S>(canvas, pipeline, 0..items.len(), !has_triangles, first, entries);
        } else {
            kernel!(S, {
                // Small shapes wait, to be tested together with the small items.
                let mut waiting = 0;
                for (lane, item) in items.iter().enumerate().take(LANES).filter(|(_, item)| !item.is_small()) {
                    let shape = &chunk.shapes[item.data[0] as usize];
                    group[lane] = shape.primitive;
                    if !small.set_up_shape(canvas, pipeline, shape, lane) {
                        if waiting < lane {
                            small.cover::<S>(canvas, pipeline, waiting..lane, true, first, entries);
                        }
                        waiting = lane + 1;
                        shapes::cover::<S>(canvas, chunk, pipeline, shape, first + lane as u16, entries);
                    }
                }
                if waiting < items.len() {
                    small.cover::<S>(canvas, pipeline, waiting..items.len(), true, first, entries);
                }
            });
        }

        if is_cut {
            let view = lines_within(pipeline.viewport.relative_to(canvas.origin));
            entries.restrict(start, |entry| entry.samples & canvas.spread(pixels_in(view, entry.block()) as u16));
        }
        if let Some(stipple) = pipeline.stipple.as_ref().filter(|_| class == Class::Polygon) {
            let pixels = |block: u8| stipple[usize::from(block / 16 % 8)][usize::from(block % 8)];
            entries.restrict(start, |entry| entry.samples & canvas.spread(pixels(entry.block())));
        }
        if pipeline.sample_mask != u64::MAX {
            entries.restrict(start, |entry| entry.samples & pipeline.sample_mask);
        }
        false
    }

    /// Writes all that waits.
    pub fn settle<S: Simd>(&mut self) {
        self.shade_listed::<S>();
        self.scratch.marks.write::<S>(self.canvas);
    }

    /// Shades what is listed and still visible.
    fn shade_listed<S: Simd>(&mut self) {
        let Work { entries, primitives, primitives_used, spans, shading, untested, topmost, .. } = &mut *self.scratch;
        if !spans.is_empty() {
            let mut shader = SpanShader { canvas: self.canvas, chunks: self.chunks, primitives, room: shading };
            shader.shade_visible::<S>(entries, spans, topmost);
        }
        (*primitives_used, *untested, entries.len) = (0, 0, 0);
        spans.clear();
    }
}
