//! Shades the listed entries in order, but leaves out what later ones hide.
//!
//! For some pipelines that is known beforehand. Others could discard or blend, but seldom do: toolkits leave blending
//! on for solid objects, and their shaders discard where alpha is 0. For those, the fragment that would be on top is
//! shaded first. Only where it turns out not to be solid are all fragments of that sample shaded in order.
//! The picture is the same either way.

use ferrogl_simd::Simd;

use super::canvas::Canvas;
use super::depth::DepthOnly;
use super::entries::{ENTRIES, Entries, Entry};
use super::failures::Failures;
use super::shade::{Aim, FragmentRoom, Workload};
use crate::geometry::bin::Chunk;
use crate::memory::{BLOCKS, Block};
use crate::stage::batch::PRIMITIVES;
use crate::stage::pipeline::Pipeline;
use crate::stage::primitive::Primitive;
use crate::state::{BATCH, Class};

/// Consecutive entries that are shaded alike.
#[derive(Clone, Copy)]
pub struct Span {
    pub chunk: usize,
    pub pipeline: u16,
    pub class: Class,
    pub order: Order,
    pub start: usize,
    pub end: usize,
}

/// Spans that agree in this can be shaded together. A pipeline may change its mind, so a span keeps its own copy.
#[derive(Clone, Copy, PartialEq)]
pub struct Order {
    pub tests_late: bool,
    pub topmost_first: bool,
}

impl Span {
    pub fn pipeline<'a>(&self, chunks: &'a [Chunk]) -> &'a Pipeline {
        &chunks[self.chunk].pipelines[usize::from(self.pipeline)]
    }
}

/// The fragments that would be on top if all were solid.
#[derive(Default)]
pub struct Topmost {
    entries: Entries,
    spans: Vec<Span>,
    /// The tile's, while the late tests are rehearsed on it.
    depths: Vec<Block>,
}

pub struct SpanShader<'a, 'b> {
    pub canvas: &'a mut Canvas<'b>,
    pub chunks: &'a [Chunk],
    pub primitives: &'a [Primitive; PRIMITIVES],
    pub room: &'a mut FragmentRoom,
}

impl SpanShader<'_, '_> {
    pub fn shade_visible<S: Simd>(&mut self, entries: &mut Entries, spans: &mut [Span], topmost: &mut Topmost) {
        let chunks = self.chunks;
        drop_hidden(entries, spans, |span| span.pipeline(chunks).is_opaque(span.class));
        for alike in spans.chunk_by_mut(|a, b| a.order == b.order) {
            if alike[0].order.topmost_first && self.find_topmost::<S>(entries, alike, topmost) {
                let mut failures = Failures::default();
                self.shade::<S>(&topmost.entries, &topmost.spans, Some(&mut failures));
                if failures.are_many() {
                    alike.iter().for_each(|span| span.pipeline(chunks).note_translucency());
                }
                keep_failed(entries, alike, &failures);
            }
            self.shade::<S>(entries, alike, None);
        }
    }

    fn shade<S: Simd>(&mut self, entries: &Entries, spans: &[Span], mut failures: Option<&mut Failures>) {
        for span in spans.iter().filter(|span| span.start < span.end) {
            let aim = failures.as_deref_mut().map_or(Aim::Draw, Aim::DrawSolid);
            self.shade_span::<S>(span, &entries.list[span.start..span.end], aim);
        }
    }

    fn shade_span<S: Simd>(&mut self, span: &Span, entries: &[Entry], aim: Aim<'_>) -> &[Entry] {
        let (rows, pipeline) = (&self.chunks[span.chunk].rows, span.pipeline(self.chunks));
        self.room.shade::<S>(
            self.canvas,
            Workload { rows, pipeline, class: span.class, primitives: self.primitives, entries, aim },
        )
    }

    /// Adds to `passed` what a span's late depth test would pass. It writes the depths.
    fn rehearse<S: Simd>(&mut self, span: &Span, entries: &[Entry], passed: &mut Entries) {
        let (pipeline, start) = (span.pipeline(self.chunks), passed.len);
        if pipeline.shader_sets_depth {
            for (entry, slot) in entries.iter().zip(self.shade_span::<S>(span, entries, Aim::FindDepths)) {
                Entries::put(&mut passed.list, &mut passed.len, Entry { samples: slot.samples, ..*entry });
            }
        } else if let (Some(test), Some(tile)) = (DepthOnly::new(pipeline, self.canvas.grid), &mut self.canvas.depth) {
            passed.extend(entries);
            test.run::<S>(&mut tile.materialize().blocks, self.canvas.multisampled, self.primitives, passed, start);
        }
    }

    /// False if too little is hidden to be worth a try.
    fn find_topmost<S: Simd>(&mut self, entries: &Entries, spans: &[Span], topmost: &mut Topmost) -> bool {
        let count = |spans: &[Span]| spans.iter().map(|span| span.end - span.start).sum::<usize>();
        let (all, is_late) = (count(spans), spans[0].order.tests_late);
        if all < BATCH {
            return false;
        }
        if let Some(tile) = self.canvas.depth.as_mut().filter(|_| is_late) {
            topmost.depths.clear();
            topmost.depths.extend_from_slice(&tile.materialize().blocks);
        }
        topmost.entries.len = 0;
        topmost.spans.clear();
        for span in spans {
            let (start, own) = (topmost.entries.len, &entries.list[span.start..span.end]);
            if is_late {
                self.rehearse::<S>(span, own, &mut topmost.entries)
            } else {
                topmost.entries.extend(own)
            }
            topmost.spans.push(Span { start, end: topmost.entries.len, ..*span });
        }
        if let Some(tile) = self.canvas.depth.as_mut().filter(|_| is_late) {
            tile.materialize().blocks.copy_from_slice(&topmost.depths);
        }
        drop_hidden(&mut topmost.entries, &mut topmost.spans, |_| true);
        8 * count(&topmost.spans) < 7 * all
    }
}

/// It goes backwards, so that entries can hide earlier ones. What is left of a span moves up to its end.
fn drop_hidden(entries: &mut Entries, spans: &mut [Span], is_opaque: impl Fn(&Span) -> bool) {
    let (list, mut hidden) = (&mut *entries.list, [0u64; BLOCKS]);
    for span in spans.iter_mut().rev().skip_while(|span| !is_opaque(span)) {
        let hides = if is_opaque(span) { u64::MAX } else { 0 };
        let mut kept = span.end;
        for number in (span.start..span.end).rev() {
            let entry = list[number % ENTRIES];
            let hidden = &mut hidden[usize::from(entry.block())];
            let samples = entry.samples & !*hidden;
            *hidden |= samples & hides;
            list[(kept - 1) % ENTRIES] = Entry { samples, ..entry };
            kept -= usize::from(samples != 0);
        }
        span.start = kept;
    }
}

fn keep_failed(entries: &mut Entries, spans: &mut [Span], failures: &Failures) {
    for span in spans {
        let end = std::mem::replace(&mut span.end, span.start);
        for number in (span.start..end).take_while(|_| failures.any()) {
            let entry = entries.list[number % ENTRIES];
            Entries::put(
                &mut entries.list,
                &mut span.end,
                Entry { samples: entry.samples & failures.of(entry.block()), ..entry },
            );
        }
    }
}
