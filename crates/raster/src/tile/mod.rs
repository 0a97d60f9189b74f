//! Draws one tile's primitives, on one thread, in two phases.
//!
//! First `small` and `shapes` find the covered samples of each 4×4 block, and `depth` tests them. What passes is only
//! listed. Then `shade` drops what later opaque primitives hide, and runs the rest through the fragment stages.

mod clear;
mod color;
mod coverage;
mod depth;
mod gradients;
mod interpolate;
mod output;
mod shade;
mod shapes;
mod small;
mod stencil;

use self::depth::DepthOnly;
use self::shade::Shader;
use crate::Target;
use crate::bin::{Chunk, Item, Stretch};
use crate::bounds::Bounds;
use crate::primitive::Primitive;
use crate::program::{Class, Program};
use crate::simd::{F32, I32, LANES, Lanes, Simd, each, kernel, prefetch};
use crate::surface::{BLOCKS, TILE_BLOCKS, TILE_SIDE, TileGuard};

/// Vectors of fragments that go through each stage together.
pub const BATCH: usize = 32;
/// Sixteen primitives may add this many entries.
const HEADROOM: usize = LANES * BLOCKS;
const ENTRIES: usize = 2 * HEADROOM;
const PRIMITIVES: usize = 2048;
/// How many stretches early their items start to load. What they point to starts one early.
const ITEMS_AHEAD: usize = 3;

/// The samples of one block that one primitive covers.
#[derive(Clone, Copy, Default)]
struct Entry {
    /// 16 bits for each sample.
    samples: u64,
    /// The block in the lowest byte, `SHARED`, and the primitive in the upper half. One word is one store.
    tag: u32,
}

impl Entry {
    /// In shading, several primitives share the block's vector.
    const SHARED: u32 = 1 << 8;

    #[inline(always)]
    fn new(samples: u64, primitive: u16, block: u8) -> Self {
        Self { samples, tag: u32::from(block) | u32::from(primitive) << 16 }
    }

    #[inline(always)]
    fn block(&self) -> u8 {
        self.tag as u8
    }

    #[inline(always)]
    fn primitive(&self) -> usize {
        (self.tag >> 16) as usize
    }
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
#[derive(Default)]
pub struct Scratch {
    work: Work,
    grid: Grid,
    /// The tile's items, each with the number of its chunk.
    stretches: Vec<(usize, Stretch)>,
}

struct Work {
    entries: Entries,
    primitives: Box<[Primitive; PRIMITIVES]>,
    primitives_used: usize,
    spans: Vec<Span>,
    shader: Box<Shader>,
    small: small::Group,
}

/// Makes an array on the heap without passing it over the stack.
fn boxed_array<T: Clone + Default, const N: usize>() -> Box<[T; N]> {
    vec![T::default(); N].try_into().unwrap_or_else(|_| unreachable!("the vector has N elements"))
}

impl Default for Work {
    fn default() -> Self {
        Self {
            entries: Entries { list: boxed_array(), len: 0 },
            primitives: boxed_array(),
            primitives_used: 0,
            spans: Vec::new(),
            shader: Box::default(),
            small: small::Group::default(),
        }
    }
}

/// One tile of each surface of the target.
struct Canvas<'a> {
    /// The first pixel.
    origin: [i32; 2],
    grid: &'a Grid,
    multisampled: bool,
    colors: Vec<TileGuard<'a>>,
    depth: Option<TileGuard<'a>>,
    stencil: Option<TileGuard<'a>>,
}

impl Canvas<'_> {
    fn pixels(&self) -> Bounds {
        Bounds { min: self.origin, max: each!(2, |axis| self.origin[axis] + TILE_SIDE - 1) }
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

/// The window x of the pixels of each column of blocks, and the y of those of each row.
#[derive(Default)]
struct Grid {
    columns: [[u32; 4]; TILE_BLOCKS],
    rows: [Lanes<f32>; TILE_BLOCKS],
}

impl Grid {
    #[inline(always)]
    fn place<S: Simd>(&mut self, origin: [i32; 2]) {
        for (step, (column, row)) in (0..).step_by(4).zip(self.columns.iter_mut().zip(&mut self.rows)) {
            *column = each!(4, |x| ((origin[0] + step + x as i32) as f32).to_bits());
            *row = ((I32::<S>::lane_numbers() >> 2) + (origin[1] + step)).to_float().lanes();
        }
    }

    /// Each lane's distance from a point. It is exact, so that the place of the tile leaves no trace.
    #[inline(always)]
    fn offsets<S: Simd>(&self, block: u8, from: [F32<S>; 2]) -> [F32<S>; 2] {
        [
            I32::from_quarters([self.columns[usize::from(block) % 16]; 4]).as_float() - from[0],
            F32::load(&self.rows[usize::from(block) / 16]) - from[1],
        ]
    }
}

/// The pixels with any of these samples.
#[inline(always)]
fn pixels_of(samples: u64) -> u16 {
    let pairs = samples | samples >> 32;
    (pairs | pairs >> 16) as u16
}

/// The bits from `start` up to `end`, which lie between 0 and 64.
#[inline(always)]
fn bits_between(start: i32, end: i32) -> u64 {
    u64::MAX.unbounded_shl(start as u32) & !u64::MAX.unbounded_shl(end as u32)
}

/// The pixels of a block that lie in a tile's columns and rows with these bits.
#[inline(always)]
fn pixels_in([columns, rows]: [u64; 2], block: u8) -> u64 {
    const FIRST_OF_ROWS: [u16; 16] =
        [0, 1, 0x10, 0x11, 0x100, 0x101, 0x110, 0x111, 0x1000, 0x1001, 0x1010, 0x1011, 0x1100, 0x1101, 0x1110, 0x1111];
    (columns >> (block % 16 * 4) & 15) * u64::from(FIRST_OF_ROWS[(rows >> (block / 16 * 4) & 15) as usize])
}

/// The columns and rows of a tile that lie in bounds, which are counted from its origin.
#[inline(always)]
fn lines_within(bounds: Bounds) -> [u64; 2] {
    each!(2, |axis| bits_between(bounds.min[axis].clamp(0, TILE_SIDE), (bounds.max[axis] + 1).clamp(0, TILE_SIDE)))
}

pub fn draw<S: Simd>(target: &Target, chunks: &[Chunk], tile: [i32; 2], scratch: &mut Scratch) {
    let Scratch { work, grid, stretches } = scratch;
    stretches.clear();
    for (number, chunk) in chunks.iter().enumerate().filter(|(_, chunk)| chunk.tiles.contains(tile)) {
        chunk.stretches_in(tile, |stretch| stretches.push((number, stretch)));
    }
    if stretches.is_empty() {
        return;
    }
    let items = |&(chunk, stretch): &(usize, Stretch)| chunks[chunk].items(stretch);
    stretches.iter().take(ITEMS_AHEAD).map(items).for_each(prefetch_items);
    let origin = tile.map(|v| v * TILE_SIDE);
    if !stretches.iter().flat_map(items).all(Item::is_clear) {
        kernel!(S, grid.place::<S>(origin));
    }
    let mut canvas = Canvas {
        origin,
        grid,
        multisampled: target.surfaces().any(|surface| surface.is_multisampled()),
        colors: target.colors.iter().map(|surface| surface.tile(tile)).collect(),
        depth: target.depth.as_ref().map(|surface| surface.tile(tile)),
        stencil: target.stencil.as_ref().map(|surface| surface.tile(tile)),
    };
    // Small primitives visit the blocks in no order that the CPU could guess.
    if let Some(depth) = canvas.depth.as_ref().filter(|depth| stretches.len() > 2 && depth.tile.uniform.is_none())
        && !items(&stretches[0])[0].is_clear()
    {
        (0..BLOCKS).for_each(|block| prefetch(&depth.tile.blocks, block));
    }
    (work.entries.len, work.primitives_used) = (0, 0);
    work.spans.clear();
    let mut painter = Painter { canvas: &mut canvas, chunks, scratch: work };
    for (number, stretch) in stretches.iter().enumerate() {
        stretches.get(number + ITEMS_AHEAD).map(items).into_iter().for_each(prefetch_items);
        if let Some(next) = stretches.get(number + 1) {
            prefetch_data(&chunks[next.0], items(next));
        }
        painter.draw_items::<S>(stretch.0, items(stretch));
    }
    painter.shade_listed::<S>();
}

#[inline(always)]
fn prefetch_items(items: &[Item]) {
    (0..items.len()).step_by(4).for_each(|first_of_line| prefetch(items, first_of_line));
}

#[inline(always)]
fn prefetch_data(chunk: &Chunk, items: &[Item]) {
    for item in items {
        let [first, second, _] = item.data;
        if item.is_small() {
            // The third vertex is nearly always another triangle's first or second.
            prefetch(&chunk.rows, first as usize);
            prefetch(&chunk.rows, second as usize);
        } else {
            prefetch(&chunk.shapes, first as usize);
            prefetch(&chunk.shapes, first as usize + 1);
        }
    }
}

struct Painter<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    chunks: &'a [Chunk],
    scratch: &'a mut Work,
}

impl Painter<'_, '_> {
    fn draw_items<S: Simd>(&mut self, chunk_number: usize, mut items: &[Item]) {
        let chunk = &self.chunks[chunk_number];
        while let Some(first) = items.first() {
            let group;
            let (count, all_small) = kernel!(S, Item::group::<S>(items));
            (group, items) = items.split_at(count);
            if first.is_clear() {
                self.shade_listed::<S>();
                group.iter().for_each(|item| clear::clear(self.canvas, &chunk.clears[item.data[0] as usize]));
            } else {
                self.draw_group::<S>(
                    Span { chunk: chunk_number, program: first.program(), class: first.class(), start: 0 },
                    group,
                    all_small,
                );
            }
        }
    }

    fn draw_group<S: Simd>(&mut self, span: Span, items: &[Item], all_small: bool) {
        let chunk = &self.chunks[span.chunk];
        let program = &chunk.programs[usize::from(span.program)];
        let late = program.tests_late(span.class);
        if late || self.scratch.entries.len >= ENTRIES - HEADROOM || self.scratch.primitives_used + LANES > PRIMITIVES {
            self.shade_listed::<S>();
        }
        let start = self.scratch.entries.len;
        let is_tested = self.cover::<S>(chunk, program, items, all_small);
        let Work { entries, primitives, spans, shader, primitives_used, .. } = &mut *self.scratch;
        if entries.len > start && !is_tested {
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

    /// Lists the blocks that the items cover. True if that took the depth test in.
    fn cover<S: Simd>(&mut self, chunk: &Chunk, program: &Program, items: &[Item], all_small: bool) -> bool {
        let Work { entries, primitives, primitives_used, small, .. } = &mut *self.scratch;
        let (canvas, start, first) = (&mut *self.canvas, entries.len, *primitives_used as u16);
        let Some(group) = primitives[first.into()..].first_chunk_mut() else { return false };
        let (class, tile) = (items[0].class(), canvas.pixels());
        let has_small = all_small || items.iter().any(Item::is_small);
        let has_triangles = has_small && class == Class::Polygon;
        if has_triangles {
            kernel!(S, small.set_up_triangles::<S>(canvas, chunk, program, items, group));
        } else if has_small {
            kernel!(S, small.set_up_lines::<S>(canvas, chunk, program, items, group));
        }
        let is_cut = has_triangles && program.viewport.intersect(tile) != tile;
        if all_small && !is_cut && !canvas.multisampled && program.writes_depth && program.tests_only_depth(class) {
            let test = DepthOnly::new(program, canvas.grid);
            if let (Some(test), Some(depth)) = (test, &mut canvas.depth) {
                small.cover_and_test::<S>(items.len(), !has_triangles, first, entries, (test, group, depth));
                return true;
            }
        }
        if all_small {
            small.cover::<S>(canvas, program, 0..items.len(), !has_triangles, first, entries);
        } else {
            kernel!(S, {
                // Small shapes wait, to be tested together with the small items.
                let mut waiting = 0;
                for (lane, item) in items.iter().enumerate().take(LANES).filter(|(_, item)| !item.is_small()) {
                    let shape = &chunk.shapes[item.data[0] as usize];
                    group[lane] = shape.primitive;
                    if !small.set_up_shape(canvas, program, shape, lane) {
                        if waiting < lane {
                            small.cover::<S>(canvas, program, waiting..lane, true, first, entries);
                        }
                        waiting = lane + 1;
                        shapes::cover::<S>(canvas, chunk, program, shape, first + lane as u16, entries);
                    }
                }
                if waiting < items.len() {
                    small.cover::<S>(canvas, program, waiting..items.len(), true, first, entries);
                }
            });
        }

        if is_cut {
            let view = lines_within(program.viewport.relative_to(canvas.origin));
            entries.restrict(start, |entry| entry.samples & canvas.spread(pixels_in(view, entry.block()) as u16));
        }
        if let Some(stipple) = program.stipple.as_ref().filter(|_| class == Class::Polygon) {
            let pixels = |block: u8| stipple[usize::from(block / 16 % 8)][usize::from(block % 8)];
            entries.restrict(start, |entry| entry.samples & canvas.spread(pixels(entry.block())));
        }
        if program.sample_mask != u64::MAX {
            entries.restrict(start, |entry| entry.samples & program.sample_mask);
        }
        false
    }

    /// Shades what is listed and still visible.
    fn shade_listed<S: Simd>(&mut self) {
        let Work { entries, primitives, primitives_used, spans, shader, .. } = &mut *self.scratch;
        *primitives_used = 0;
        if spans.is_empty() {
            return;
        }
        let program = |span: &Span| &self.chunks[span.chunk].programs[usize::from(span.program)];
        // Backwards, so that opaque entries can hide earlier ones. What is left moves up to the end of the list.
        let (list, mut hidden, mut end, mut kept) = (&mut *entries.list, [0u64; BLOCKS], entries.len, entries.len);
        let mut hides_any = false;
        for span in spans.iter_mut().rev() {
            let hides = if program(span).is_opaque(span.class) { u64::MAX } else { 0 };
            hides_any |= hides != 0;
            if !hides_any {
                (end, kept) = (span.start, span.start);
                continue;
            }
            for number in (span.start..end).rev() {
                let entry = list[number % ENTRIES];
                let hidden = &mut hidden[usize::from(entry.block())];
                let samples = entry.samples & !*hidden;
                *hidden |= samples & hides;
                list[(kept - 1) % ENTRIES] = Entry { samples, ..entry };
                kept -= usize::from(samples != 0);
            }
            end = std::mem::replace(&mut span.start, kept);
        }
        let ends = spans.iter().skip(1).map(|span| span.start).chain([entries.len]);
        for (span, end) in spans.iter().zip(ends).filter(|(span, end)| span.start < *end) {
            let chunk = &self.chunks[span.chunk];
            shader.shade::<S>(self.canvas, chunk, program(span), span.class, primitives, &list[span.start..end]);
        }
        entries.len = 0;
        spans.clear();
    }
}
