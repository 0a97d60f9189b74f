//! Draws one tile's primitives, on one thread, in two phases.
//!
//! First `small` and `shapes` find the covered samples of each 4×4 block, and `depth` tests them. What passes is only
//! listed. Then `hiding` drops what later opaque primitives hide, and `shade` runs the rest through the fragment stages.

mod canvas;
mod clear;
mod coverage;
mod depth;
mod entries;
mod failures;
mod hiding;
mod marks;
mod output;
mod painter;
mod shade;
mod shapes;
mod sketch;
mod small;
mod stencil;

use ferrogl_simd::{Simd, kernel, prefetch};

use self::canvas::Canvas;
use self::painter::{Painter, Work};
pub use self::sketch::Sketcher;
use crate::geometry::bin::{Chunk, Item, Stretch};
use crate::memory::{BLOCKS, TILE_SIDE, Target, TileGuard};
use crate::stage::batch::Grid;

/// How many stretches early their items start to load. What they point to starts one early.
const ITEMS_AHEAD: usize = 3;
/// A chunk with more pipelines than this is one of many small draws, whose pipelines have left the cache.
const MOST_CACHED_PIPELINES: usize = 64;

/// A thread's room to work in. Its large arrays are made in place on the heap, as the caller's stack may be small.
#[derive(Default)]
pub struct Scratch {
    work: Work,
    grid: Grid,
    /// The tile's items, each with the number of its chunk.
    stretches: Vec<(usize, Stretch)>,
}

pub fn draw<S: Simd>(target: &Target, chunks: &[Chunk], tile: [i32; 2], scratch: &mut Scratch) {
    scratch.prepare::<S>(chunks, tile);
    let Scratch { work, grid, stretches } = scratch;
    if stretches.is_empty() {
        return;
    }
    let mut canvas = Canvas {
        origin: tile.map(|v| v * TILE_SIDE),
        grid,
        multisampled: target.surfaces().any(|surface| surface.is_multisampled()),
        colors: target.colors.iter().map(|color| color.surface.tile(tile)).collect(),
        color_targets: &target.colors,
        depth: target.depth.as_ref().map(|surface| surface.tile(tile)),
        stencil: target.stencil.as_ref().map(|surface| surface.tile(tile)),
    };
    paint::<S>(&mut canvas, chunks, stretches, work);
}

/// Like `draw`, into nothing but depths of one sample a pixel. The chunks must have an item for the tile.
pub fn draw_depths<S: Simd>(depths: TileGuard<'_>, chunks: &[Chunk], tile: [i32; 2], scratch: &mut Scratch) {
    scratch.prepare::<S>(chunks, tile);
    let Scratch { work, grid, stretches } = scratch;
    let origin = tile.map(|v| v * TILE_SIDE);
    let mut canvas = Canvas {
        origin,
        grid,
        multisampled: false,
        colors: Vec::new(),
        color_targets: &[],
        depth: Some(depths),
        stencil: None,
    };
    paint::<S>(&mut canvas, chunks, stretches, work);
}

impl Scratch {
    /// Gathers the tile's stretches.
    fn prepare<S: Simd>(&mut self, chunks: &[Chunk], tile: [i32; 2]) {
        let Self { grid, stretches, .. } = self;
        stretches.clear();
        for (number, chunk) in chunks.iter().enumerate().filter(|(_, chunk)| chunk.tiles.contains(tile)) {
            chunk.stretches_in(tile, |stretch| stretches.push((number, stretch)));
        }
        let items = |&(chunk, stretch): &(usize, Stretch)| chunks[chunk].items(stretch);
        stretches.iter().take(ITEMS_AHEAD).map(items).for_each(prefetch_items);
        if !stretches.iter().flat_map(items).all(Item::is_clear) {
            kernel!(S, grid.place::<S>(tile.map(|v| v * TILE_SIDE)));
        }
    }
}

fn paint<S: Simd>(canvas: &mut Canvas<'_>, chunks: &[Chunk], stretches: &[(usize, Stretch)], work: &mut Work) {
    let items = |&(chunk, stretch): &(usize, Stretch)| chunks[chunk].items(stretch);
    // Small primitives visit the blocks in no order that the CPU could guess.
    if let Some(depth) = canvas.depth.as_ref().filter(|depth| stretches.len() > 2 && depth.tile.uniform.is_none())
        && !items(&stretches[0])[0].is_clear()
    {
        (0..BLOCKS).for_each(|block| prefetch(&depth.tile.blocks, block));
    }
    prefetch_data(&chunks[stretches[0].0], items(&stretches[0]));
    let mut painter = Painter::new(canvas, chunks, work);
    for (number, stretch) in stretches.iter().enumerate() {
        stretches.get(number + ITEMS_AHEAD).map(items).into_iter().for_each(prefetch_items);
        if let Some(next) = stretches.get(number + 1) {
            prefetch_data(&chunks[next.0], items(next));
        }
        painter.draw_items::<S>(stretch.0, items(stretch));
    }
    painter.settle::<S>();
}

#[inline(always)]
fn prefetch_whole<T>(value: &T) {
    // SAFETY: an empty slice may start where any value does.
    let start = unsafe { std::slice::from_raw_parts(std::ptr::from_ref(value).cast::<u8>(), 0) };
    (0..size_of::<T>()).step_by(64).for_each(|byte| prefetch(start, byte));
}

#[inline(always)]
fn prefetch_items(items: &[Item]) {
    (0..items.len()).step_by(4).for_each(|first_of_line| prefetch(items, first_of_line));
}

#[inline(always)]
fn prefetch_data(chunk: &Chunk, items: &[Item]) {
    let has_many_pipelines = chunk.pipelines.len() > MOST_CACHED_PIPELINES;
    let mut last_pipeline = u16::MAX;
    for item in items {
        if has_many_pipelines && std::mem::replace(&mut last_pipeline, item.pipeline()) != item.pipeline() {
            chunk.pipelines.get(usize::from(item.pipeline())).into_iter().for_each(prefetch_whole);
        }
        let [first, second, _] = item.data;
        if item.is_small() {
            // The third vertex is nearly always another triangle's first or second.
            prefetch(&chunk.rows, first as usize);
            prefetch(&chunk.rows, second as usize);
        } else if let Some(shape) = chunk.shapes.get(first as usize) {
            prefetch(&chunk.shapes, first as usize);
            prefetch(&shape.edges, 0);
            prefetch(&shape.edges, shape.edges.len());
            prefetch(&chunk.shapes, first as usize + 1);
        }
    }
}
