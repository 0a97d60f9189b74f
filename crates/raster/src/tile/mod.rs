//! Draws one tile's primitives, on one thread, in two phases.
//!
//! First `small` and `shapes` find the covered samples of each 4×4 block, and `depth` tests them. What passes is only
//! listed. Then `shade` drops what later opaque primitives hide, and runs the rest through the fragment stages.

mod clear;
mod color;
mod depth;
mod interpolate;
mod output;
mod shade;
mod shapes;
mod small;

use self::shade::Shader;
use crate::Target;
use crate::bin::{Chunk, Item, ItemKind};
use crate::bounds::Bounds;
use crate::primitive::Primitive;
use crate::program::{Class, Program};
use crate::simd::{F32, LANES, Lanes, Simd, kernel};
use crate::surface::{BLOCKS, TILE_SIDE, TileGuard, tile_pixels};

/// Vectors of fragments that go through each stage together.
pub const BATCH: usize = 8;
/// Sixteen primitives may add this many entries.
const HEADROOM: usize = LANES * BLOCKS;
const ENTRIES: usize = 2 * HEADROOM;
const PRIMITIVES: usize = 2048;

/// The samples of one block that one primitive covers.
#[derive(Clone, Copy, Default)]
struct Entry {
    /// 16 bits for each sample.
    samples: u64,
    primitive: u16,
    block: u8,
}

struct Entries {
    list: Box<[Entry; ENTRIES]>,
    len: usize,
}

impl Entries {
    /// Empty entries are dropped without a branch, which could not be predicted.
    #[inline(always)]
    fn put(list: &mut [Entry; ENTRIES], len: &mut usize, entry: Entry) {
        list[*len % ENTRIES] = entry;
        *len += usize::from(entry.samples != 0);
    }

    /// Gives each entry from `start` on new samples.
    #[inline(always)]
    fn restrict(&mut self, start: usize, mut samples: impl FnMut(&Entry) -> u64) {
        let end = std::mem::replace(&mut self.len, start);
        for number in start..end {
            let entry = self.list[number % ENTRIES];
            Self::put(&mut self.list, &mut self.len, Entry { samples: samples(&entry), ..entry });
        }
    }
}

/// Consecutive entries that are shaded alike.
#[derive(Clone, Copy)]
struct Span {
    chunk: usize,
    program: u16,
    class: Class,
    start: usize,
}

/// A thread's room to work in.
pub struct Scratch {
    entries: Entries,
    primitives: Box<[Primitive; PRIMITIVES]>,
    primitives_used: usize,
    spans: Vec<Span>,
    shader: Box<Shader>,
    small: small::Scratch,
    merged: Vec<u32>,
}

/// Makes an array on the heap without passing it over the stack.
fn boxed_array<T: Clone + Default, const N: usize>() -> Box<[T; N]> {
    vec![T::default(); N].try_into().unwrap_or_else(|_| unreachable!("the vector has N elements"))
}

impl Default for Scratch {
    fn default() -> Self {
        Self {
            entries: Entries { list: boxed_array(), len: 0 },
            primitives: boxed_array(),
            primitives_used: 0,
            spans: Vec::new(),
            shader: Box::default(),
            small: small::Scratch::default(),
            merged: Vec::new(),
        }
    }
}

/// One tile of each surface of the target.
struct Canvas<'a> {
    /// The first pixel.
    origin: [i32; 2],
    multisampled: bool,
    colors: Vec<TileGuard<'a>>,
    depth: Option<TileGuard<'a>>,
    stencil: Option<TileGuard<'a>>,
}

impl Canvas<'_> {
    fn pixels(&self) -> Bounds {
        tile_pixels(self.origin.map(|v| v / TILE_SIDE))
    }

    /// Gives every sample the coverage of its pixel.
    #[inline(always)]
    fn spread(&self, pixels: u16) -> u64 {
        u64::from(pixels) * if self.multisampled { 0x0001_0001_0001_0001 } else { 1 }
    }
}

/// The first pixel of a block.
#[inline(always)]
fn block_corner(origin: [i32; 2], block: u8) -> [i32; 2] {
    [origin[0] + i32::from(block % 16 * 4), origin[1] + i32::from(block / 16 * 4)]
}

/// Each lane's distance from a point. It is exact, so that the place of the tile leaves no trace.
#[inline(always)]
fn lane_offsets<S: Simd>(corner: [i32; 2], from: [f32; 2]) -> [F32<S>; 2] {
    let columns = Lanes([0., 1., 2., 3., 0., 1., 2., 3., 0., 1., 2., 3., 0., 1., 2., 3.]);
    let rows = Lanes([0., 0., 0., 0., 1., 1., 1., 1., 2., 2., 2., 2., 3., 3., 3., 3.]);
    [F32::load(&columns) + (corner[0] as f32 - from[0]), F32::load(&rows) + (corner[1] as f32 - from[1])]
}

/// The pixels with any of these samples.
#[inline(always)]
fn pixels_of(samples: u64) -> u16 {
    let pairs = samples | samples >> 32;
    (pairs | pairs >> 16) as u16
}

/// The pixels of a block that lie in bounds, which are counted from the tile's origin and touch the block.
#[inline(always)]
fn pixels_within(bounds: Bounds, block: u8) -> u16 {
    let [x, y] = block_corner([0, 0], block);
    let cut = |axis: usize, at: i32| [(bounds.min[axis] - at).clamp(0, 4), (at + 3 - bounds.max[axis]).clamp(0, 4)];
    let ([left, right], [below, above]) = (cut(0, x), cut(1, y));
    (((15 << left & 15 >> right) * 0x1111) & 0xffff << (4 * below) & 0xffff >> (4 * above)) as u16
}

pub fn draw<S: Simd>(target: &Target, chunks: &[Chunk], tile: [i32; 2], scratch: &mut Scratch) {
    let mut painter = None;
    let mut merged = std::mem::take(&mut scratch.merged);
    (scratch.entries.len, scratch.primitives_used) = (0, 0);
    scratch.spans.clear();
    for (number, chunk) in chunks.iter().enumerate().filter(|(_, chunk)| chunk.tiles.contains(tile)) {
        let items = chunk.items_in(tile, &mut merged);
        if items.is_empty() {
            continue;
        }
        let canvas = painter.get_or_insert_with(|| Canvas {
            origin: tile.map(|v| v * TILE_SIDE),
            multisampled: target.surfaces().any(|surface| surface.is_multisampled()),
            colors: target.colors.iter().map(|surface| surface.tile(tile)).collect(),
            depth: target.depth.as_ref().map(|surface| surface.tile(tile)),
            stencil: target.stencil.as_ref().map(|surface| surface.tile(tile)),
        });
        Painter { canvas, chunks, scratch }.draw_items::<S>(number, items);
    }
    if let Some(canvas) = &mut painter {
        Painter { canvas, chunks, scratch }.shade_listed::<S>();
    }
    scratch.merged = merged;
}

struct Painter<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    chunks: &'a [Chunk],
    scratch: &'a mut Scratch,
}

impl Painter<'_, '_> {
    fn draw_items<S: Simd>(&mut self, chunk_number: usize, mut numbers: &[u32]) {
        let chunk = &self.chunks[chunk_number];
        while let Some(&first) = numbers.first() {
            let mut group = [chunk.items[first as usize]; LANES];
            let Item { program, class, kind, data } = group[0];
            let mut count = 1;
            if kind == ItemKind::Clear {
                self.shade_listed::<S>();
                clear::clear(self.canvas, &chunk.clears[data[0] as usize]);
            } else {
                for &number in numbers.iter().take(LANES).skip(1) {
                    let item = chunk.items[number as usize];
                    if (item.program, item.class) != (program, class) {
                        break;
                    }
                    group[count] = item;
                    count += 1;
                }
                self.draw_group::<S>(Span { chunk: chunk_number, program, class, start: 0 }, &group[..count]);
            }
            numbers = &numbers[count..];
        }
    }

    fn draw_group<S: Simd>(&mut self, span: Span, items: &[Item]) {
        let chunk = &self.chunks[span.chunk];
        let program = &chunk.programs[usize::from(span.program)];
        let late = program.tests_late(span.class);
        if late || self.scratch.entries.len >= ENTRIES - HEADROOM || self.scratch.primitives_used + LANES > PRIMITIVES {
            self.shade_listed::<S>();
        }
        let start = self.scratch.entries.len;
        self.cover::<S>(chunk, program, items);
        let Scratch { entries, primitives, spans, shader, primitives_used, .. } = &mut *self.scratch;
        if entries.len > start {
            depth::test_early::<S>(self.canvas, program, late, primitives, entries, start);
        }
        if entries.len == start || !(late || program.writes_color) {
            entries.len = start;
        } else if late {
            shader.shade::<S>(self.canvas, chunk, program, span.class, primitives, &entries.list[start..entries.len]);
            entries.len = start;
        } else {
            *primitives_used += items.len();
            if spans
                .last()
                .is_none_or(|last| (last.chunk, last.program, last.class) != (span.chunk, span.program, span.class))
            {
                spans.push(Span { start, ..span });
            }
        }
    }

    /// Lists the blocks that the items cover.
    fn cover<S: Simd>(&mut self, chunk: &Chunk, program: &Program, items: &[Item]) {
        let Scratch { entries, primitives, primitives_used, small, .. } = &mut *self.scratch;
        let (canvas, start, first) = (&*self.canvas, entries.len, *primitives_used);
        let Some(group) = primitives[first..].first_chunk_mut() else { return };
        let has_small = items.iter().any(|item| item.kind != ItemKind::Shape);
        if has_small {
            kernel!(S, small.set_up::<S>(canvas, chunk, program, items, group));
        }
        let mut lane = 0;
        for run in items.chunk_by(|a, b| (a.kind == ItemKind::Shape) == (b.kind == ItemKind::Shape)) {
            if run[0].kind == ItemKind::Shape {
                kernel!(S, {
                    for (item, lane) in run.iter().zip(lane..LANES) {
                        let shape = &chunk.shapes[item.data[0] as usize];
                        group[lane] = shape.primitive;
                        shapes::cover::<S>(canvas, chunk, program, shape, (first + lane) as u16, entries);
                    }
                });
            } else {
                small.cover::<S>(canvas, program, lane..lane + run.len(), first as u16, entries);
            }
            lane += run.len();
        }

        let tile = canvas.pixels();
        if has_small && program.viewport.intersect(tile) != tile {
            let view = program.viewport.relative_to(canvas.origin);
            entries.restrict(start, |entry| entry.samples & canvas.spread(pixels_within(view, entry.block)));
        }
        if let Some(stipple) = program.stipple.as_ref().filter(|_| items[0].class == Class::Polygon) {
            let pixels = |block: u8| stipple[usize::from(block / 16 % 8)][usize::from(block % 8)];
            entries.restrict(start, |entry| entry.samples & canvas.spread(pixels(entry.block)));
        }
        if program.sample_mask != u64::MAX {
            entries.restrict(start, |entry| entry.samples & program.sample_mask);
        }
    }

    /// Shades what is listed and still visible.
    fn shade_listed<S: Simd>(&mut self) {
        let Scratch { entries, primitives, primitives_used, spans, shader, .. } = &mut *self.scratch;
        *primitives_used = 0;
        if spans.is_empty() {
            return;
        }
        let program = |span: &Span| &self.chunks[span.chunk].programs[usize::from(span.program)];
        let mut hidden = [0u64; BLOCKS];
        let mut list = &mut entries.list[..entries.len];
        for span in spans.iter().rev() {
            let hides = if program(span).is_opaque(span.class) { u64::MAX } else { 0 };
            let (earlier, own) = list.split_at_mut(span.start);
            for entry in own.iter_mut().rev() {
                let hidden = &mut hidden[usize::from(entry.block)];
                entry.samples &= !*hidden;
                *hidden |= entry.samples & hides;
            }
            list = earlier;
        }
        let ends = spans.iter().skip(1).map(|span| span.start).chain([entries.len]);
        for (span, end) in spans.iter().zip(ends) {
            shader.shade::<S>(
                self.canvas,
                &self.chunks[span.chunk],
                program(span),
                span.class,
                primitives,
                &entries.list[span.start..end],
            );
        }
        entries.len = 0;
        spans.clear();
    }
}
