//! Coverage of shapes: large triangles, lines, points and rectangles of pixels.

use super::{Canvas, Entries, Entry, block_corner, pixels_within};
use crate::SAMPLES;
use crate::bin::Chunk;
use crate::bounds::Bounds;
use crate::primitive::{Edge, PIXEL, Pattern, SAMPLE_OFFSETS, SAMPLE_REACH, SUBPIXEL_SHIFT, Shape};
use crate::program::Program;
use crate::simd::{I32, Simd, each};
use crate::surface::BLOCKS;

/// An edge in 32 bits, counted in pixels from the tile's origin.
#[derive(Clone, Copy)]
struct TileEdge<const TESTS: usize> {
    step: [i32; 2],
    constants: [i32; TESTS],
    /// Added to the first constant, these bound all of a block's values from below and from above.
    least: i32,
    greatest: i32,
}

impl<const TESTS: usize> TileEdge<TESTS> {
    /// `None` if all of the bounds is outside. An edge that all of it is inside becomes all zeros.
    #[inline(always)]
    fn new(edge: &Edge, origin: [i32; 2], bounds: Bounds) -> Option<Self> {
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
        let constants: [i32; TESTS] = std::array::from_fn(|sample| {
            let offset = if TESTS > 1 { SAMPLE_OFFSETS[sample] } else { [0, 0] };
            (edge.at(each!(2, |axis| origin[axis] * PIXEL + offset[axis])) >> SUBPIXEL_SHIFT) as i32
        });
        let spread = constants.map(|constant| constant - constants[0]);
        let [x, y] = edge.step;
        Some(Self {
            step: edge.step,
            constants,
            least: 3 * (x.min(0) + y.min(0)) + spread.into_iter().fold(0, i32::min),
            greatest: 3 * (x.max(0) + y.max(0)) + spread.into_iter().fold(0, i32::max),
        })
    }
}

#[inline(always)]
pub fn cover<S: Simd>(
    canvas: &Canvas<'_>,
    chunk: &Chunk,
    program: &Program,
    shape: &Shape,
    primitive: u16,
    entries: &mut Entries,
) {
    let bounds = shape.bounds.intersect(canvas.pixels());
    if bounds.is_empty() {
        return;
    }
    let start = entries.len;
    if program.by_samples {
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
    let blocks = bounds.cells(2);
    let in_bounds = (u32::MAX << blocks.min[0] & !(u32::MAX << (blocks.max[0] + 1))) as u16;
    let every_sample = canvas.spread(1);
    let side_masks = [blocks.min[0], blocks.max[0]]
        .map(|column| pixels_within(Bounds { min: [bounds.min[0], 0], max: [bounds.max[0], 3] }, column as u8));

    if edges.iter().all(|edge| edge.step == [0; 2]) && bounds.area() == BLOCKS * 16 {
        let whole = &mut entries.list[entries.len..][..BLOCKS];
        for (entry, block) in whole.iter_mut().zip(0usize..) {
            *entry = Entry { samples: 0xffff * every_sample, primitive, block: block as u8, is_shared: false };
        }
        entries.len += BLOCKS;
        return;
    }
    // One lane for each block of a row, or for each pixel of a block.
    let lanes = I32::<S>::lane_numbers();
    let across_row = each!(3, |k| (lanes << 2) * edges[k].step[0]);
    let across_block = each!(3, |k| (lanes & 3) * edges[k].step[0] + (lanes >> 2) * edges[k].step[1]);
    let (list, mut len) = (&mut *entries.list, entries.len);
    for row in blocks.range(1) {
        let at_row = each!(3, |k| edges[k].step[1].wrapping_mul(4 * row));
        let firsts = each!(3, |k| across_row[k] + at_row[k].wrapping_add(edges[k].constants[0]));
        let [a, b, c] = each!(3, |k| firsts[k] + edges[k].greatest);
        let mut touched = !(a | b | c).signs() & in_bounds;
        let [a, b, c] = each!(3, |k| firsts[k] + edges[k].least);
        let partly = (a | b | c).signs();
        let row_mask = pixels_within(Bounds { min: [0, bounds.min[1]], max: [3, bounds.max[1]] }, 16 * row as u8);
        while touched != 0 {
            let column = touched.trailing_zeros() as i32;
            touched &= touched - 1;
            let mut pixels = row_mask;
            pixels &= if column == blocks.min[0] { side_masks[0] } else { u16::MAX };
            pixels &= if column == blocks.max[0] { side_masks[1] } else { u16::MAX };
            let mut samples = u64::from(pixels) * every_sample;
            if partly >> column & 1 != 0 {
                let at_block =
                    each!(3, |k| across_block[k] + at_row[k].wrapping_add(edges[k].step[0].wrapping_mul(4 * column)));
                let mut outside = 0;
                for sample in 0..TESTS {
                    let [a, b, c] = each!(3, |k| at_block[k] + edges[k].constants[sample]);
                    outside |= u64::from((a | b | c).signs()) << (16 * sample);
                }
                samples &= !(outside * if TESTS == 1 { every_sample } else { 1 });
            }
            Entries::put(
                list,
                &mut len,
                Entry { samples, primitive, block: (16 * row + column) as u8, is_shared: false },
            );
        }
    }
    entries.len = len;
}

#[inline(never)]
fn apply_pattern(canvas: &Canvas<'_>, chunk: &Chunk, pattern: Pattern, start: usize, entries: &mut Entries) {
    entries.restrict(start, |entry| {
        let corner = block_corner(canvas.origin, entry.block);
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
