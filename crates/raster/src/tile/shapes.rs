//! Coverage of shapes: large triangles, lines, points and rectangles of pixels.

use ferrogl_simd::{I32, Lanes, Simd, each};

use super::canvas::{Canvas, bits_between, block_corner, lines_within, pixels_in};
use super::entries::{Entries, Entry};
use crate::geometry::bin::Chunk;
use crate::memory::{BLOCKS, TILE_BLOCKS};
use crate::stage::pipeline::Pipeline;
use crate::stage::primitive::{Edge, PIXEL, Pattern, SAMPLE_OFFSETS, SAMPLE_REACH, SUBPIXEL_SHIFT, Shape};
use crate::state::{Bounds, SAMPLES};

/// An edge in 32 bits, counted in pixels from the tile's origin.
#[derive(Clone, Copy)]
pub struct TileEdge<const TESTS: usize> {
    pub step: [i32; 2],
    pub constants: [i32; TESTS],
    /// Added to the first constant, these bound all of a block's values from below and from above.
    least: i32,
    greatest: i32,
}

impl<const TESTS: usize> TileEdge<TESTS> {
    /// `None` if all of the bounds is outside. An edge that all of it is inside becomes all zeros.
    #[inline(always)]
    pub fn new(edge: &Edge, origin: [i32; 2], bounds: Bounds) -> Option<Self> {
        let reach = if TESTS > 1 { SAMPLE_REACH } else { 0 };
        let corner = |greatest: bool| {
            edge.at(each!(2, |a| if (edge.step[a] > 0) == greatest {
                bounds.max[a] * PIXEL + reach
            } else {
                bounds.min[a] * PIXEL - reach
            }))
        };
        if corner(true) < 0 {
            return None;
        } else if corner(false) >= 0 {
            return Some(Self { step: [0; 2], constants: [0; TESTS], least: 0, greatest: 0 });
        }
        let (mut constants, mut spread) = ([0; TESTS], [0; 2]);
        for sample in 0..TESTS {
            let offset = if TESTS > 1 { SAMPLE_OFFSETS[sample] } else { [0, 0] };
            constants[sample] =
                (edge.at(each!(2, |axis| origin[axis] * PIXEL + offset[axis])) >> SUBPIXEL_SHIFT) as i32;
            let from_first = constants[sample] - constants[0];
            spread = [from_first.min(spread[0]), from_first.max(spread[1])];
        }
        let [x, y] = edge.step;
        Some(Self {
            step: edge.step,
            constants,
            least: 3 * (x.min(0) + y.min(0)) + spread[0],
            greatest: 3 * (x.max(0) + y.max(0)) + spread[1],
        })
    }
}

#[inline(always)]
pub fn cover<S: Simd>(
    canvas: &Canvas<'_>,
    chunk: &Chunk,
    pipeline: &Pipeline,
    shape: &Shape,
    primitive: u16,
    entries: &mut Entries,
) {
    let bounds = shape.bounds.intersect(canvas.pixels());
    if bounds.is_empty() {
        return;
    }
    let start = entries.len;
    if pipeline.by_samples {
        cover_edges::<S, SAMPLES>(canvas, shape, bounds, primitive, entries);
    } else {
        cover_edges::<S, 1>(canvas, shape, bounds, primitive, entries);
    }
    if !matches!(shape.pattern, Pattern::Solid) {
        apply_pattern(canvas, chunk, shape.pattern, start, entries);
    }
}

#[inline(always)]
fn cover_edges<S: Simd, const TESTS: usize>(
    canvas: &Canvas<'_>,
    shape: &Shape,
    bounds: Bounds,
    primitive: u16,
    entries: &mut Entries,
) {
    let [Some(a), Some(b), Some(c)] = each!(3, |k| TileEdge::<TESTS>::new(&shape.edges[k], canvas.origin, bounds))
    else {
        return;
    };
    let edges = [a, b, c];
    let bounds = bounds.relative_to(canvas.origin);
    // For each axis, a bit for each pixel in the bounds, and for each block that they touch and that they fill.
    let pixels = lines_within(bounds);
    let touched = each!(2, |axis| bits_between(bounds.min[axis] >> 2, (bounds.max[axis] >> 2) + 1) as u16);
    let filled = each!(2, |axis| bits_between((bounds.min[axis] + 3) >> 2, (bounds.max[axis] + 1) >> 2) as u16);

    // Blocks are first sorted into whole and partial ones, so that no branch depends on where the edges run.
    let (mut whole, mut partial) = (BlockList::EMPTY, BlockList::EMPTY);
    let lanes = I32::<S>::lane_numbers();
    let first_row = bounds.min[1] >> 2;
    let mut in_row = each!(3, |k| {
        (lanes << 2) * edges[k].step[0]
            + edges[k].step[1].wrapping_mul(4 * first_row).wrapping_add(edges[k].constants[0])
    });
    for row in first_row..(bounds.max[1] >> 2) + 1 {
        let [a, b, c] = each!(3, |k| in_row[k] + edges[k].greatest);
        let some = !(a | b | c).signs() & touched[0];
        let [a, b, c] = each!(3, |k| in_row[k] + edges[k].least);
        let all = !(a | b | c).signs() & filled[0] & 0u16.wrapping_sub(filled[1] >> row & 1);
        let left = some & all.wrapping_sub(1) & !all;
        whole.push_run(row, all);
        partial.push_run(row, left);
        partial.push_run(row, some & !all & !left);
        in_row = each!(3, |k| in_row[k] + edges[k].step[1].wrapping_mul(4));
    }

    let every_sample = canvas.spread(1);
    let (list, mut len) = (&mut *entries.list, entries.len);
    for (entry, &block) in list[len..].iter_mut().zip(whole.blocks()) {
        *entry = Entry::new(0xffff * every_sample, primitive, block);
    }
    len += whole.len;
    let in_block = each!(3, |k| (lanes & 3) * edges[k].step[0] + (lanes >> 2) * edges[k].step[1]);
    let mut corners = [[Lanes::default(); 3]; 2];
    for (axis, corners) in corners.iter_mut().enumerate() {
        *corners = each!(3, |k| ((lanes << 2) * edges[k].step[axis]).lanes::<i32>());
    }
    for &block in partial.blocks() {
        let (column, row) = (usize::from(block % 16), usize::from(block / 16));
        let at = each!(3, |k| in_block[k] + corners[0][k].0[column] + corners[1][k].0[row]);
        let mut inside = 0;
        for sample in 0..TESTS {
            let [a, b, c] = each!(3, |k| at[k] + edges[k].constants[sample]);
            inside |= u64::from(!(a | b | c).signs()) << (16 * sample);
        }
        let in_bounds = pixels_in(pixels, block);
        let samples =
            if TESTS == 1 { (inside & in_bounds) * every_sample } else { inside & (in_bounds * every_sample) };
        Entries::put(list, &mut len, Entry::new(samples, primitive, block));
    }
    entries.len = len;
}

/// Numbers of blocks.
struct BlockList {
    blocks: [u8; BLOCKS + TILE_BLOCKS],
    len: usize,
}

impl BlockList {
    const EMPTY: Self = Self { blocks: [0; BLOCKS + TILE_BLOCKS], len: 0 };

    /// The columns' bits must follow one another, as they do in a convex shape.
    #[inline(always)]
    fn push_run(&mut self, row: i32, columns: u16) {
        let first = (16 * row as u32 + columns.trailing_zeros()) as u8;
        let blocks = &mut self.blocks[self.len.min(BLOCKS)..][..TILE_BLOCKS];
        blocks.iter_mut().zip(0..).for_each(|(block, step)| *block = first.wrapping_add(step));
        self.len += columns.count_ones() as usize;
    }

    #[inline(always)]
    fn blocks(&self) -> &[u8] {
        &self.blocks[..self.len]
    }
}

#[inline(never)]
fn apply_pattern(canvas: &Canvas<'_>, chunk: &Chunk, pattern: Pattern, start: usize, entries: &mut Entries) {
    entries.restrict(start, |entry| {
        let corner = block_corner(canvas.origin, entry.block());
        let pixels = (0..4).map(|step| match pattern {
            Pattern::Solid => u16::MAX,
            Pattern::Stipple { axis, direction, bits, factor, phase } => {
                let counter = phase + i32::from(direction) * (corner[usize::from(axis)] + step);
                let line = if axis == 0 { 0x1111 << step } else { 0xf << (4 * step) };
                line * (bits >> (counter.div_euclid(factor.into()) & 15) & 1)
            }
            Pattern::Bitmap { corner: [left, bottom], start, stride } => {
                // Whatever lies outside the bitmap is outside the shape's bounds too.
                let (x, y) = (corner[0] - left, corner[1] + step - bottom);
                let first = i64::from(start) + i64::from(y) * i64::from(stride) + i64::from(x >> 3);
                let bytes = [first, first + 1].map(|at| chunk.bitmaps.get(at as usize).copied().unwrap_or(0));
                (u16::from_be_bytes(bytes).reverse_bits() >> (x & 7) & 15) << (4 * step)
            }
        });
        entry.samples & canvas.spread(pixels.fold(0, |all, some| all | some))
    });
}
