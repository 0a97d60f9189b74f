//! Coverage of small triangles: sixteen are set up at once, then each block of their boxes is tested.

use std::ops::Range;

use super::{Canvas, Entries, Entry, pixels_in};
use crate::SAMPLES;
use crate::bin::{Chunk, Item};
use crate::primitive::*;
use crate::program::Program;
use crate::simd::{F32, I32, LANES, Lanes, Simd, each, kernel, prefetch};
use crate::surface::{BLOCKS, Block, TILE_SIDE};

/// The blocks that a small triangle's box spans, at most.
const MOST_BLOCKS: usize = ((SMALL_EXTENT / PIXEL) as usize / 4 + 2).pow(2);
/// A shape whose bounds are less wide and high than this is tested like a small triangle.
const SMALL_SHAPE_PIXELS: i32 = 16;
const CANDIDATES: usize = (LANES * MOST_BLOCKS + 16).next_power_of_two();

pub struct Scratch {
    /// Each edge's steps in x and y, as the halves of a word.
    steps: [Lanes<i32>; 3],
    /// Each edge's value at each sample of the tile's first pixel.
    constants: [[Lanes<i32>; 3]; SAMPLES],
    /// The first block, then the further columns and rows.
    boxes: Lanes<[u8; 4]>,
    /// A bit for each column and each row of the tile that a shape's bounds let in.
    bounds: [[u64; 2]; LANES],
    /// A lane in the high byte, and a block in the low one.
    candidates: Box<[u16; CANDIDATES]>,
}

impl Default for Scratch {
    fn default() -> Self {
        Self {
            steps: Default::default(),
            constants: Default::default(),
            boxes: Lanes::default(),
            bounds: Default::default(),
            candidates: super::boxed_array(),
        }
    }
}

#[inline(always)]
fn pack<S: Simd>([x, y]: [I32<S>; 2]) -> I32<S> {
    x & 0xffff | y << 16
}

impl Scratch {
    /// Lanes whose items are shapes get nonsense.
    #[inline(always)]
    pub fn set_up<S: Simd>(
        &mut self,
        canvas: &Canvas<'_>,
        chunk: &Chunk,
        program: &Program,
        items: &[Item],
        out: &mut [Primitive; LANES],
    ) {
        let rows: &[[f32; 4]] = bytemuck::cast_slice(items);
        // The lowest bit of an item's last word says whether it is a back face.
        let [a, b, c, back] = match rows.first_chunk::<LANES>() {
            Some(rows) => F32::<S>::from_rows(|lane| rows[lane]),
            None => F32::from_rows(|lane| rows[lane.min(rows.len() - 1)]),
        };
        let rows = each!(3, |k| F32::gather_rows(&chunk.rows, [a, b, c][k].bits()));
        let at = each!(3, |k| each!(2, |axis| rows[k][axis].bits() - canvas.origin[axis] * PIXEL));

        let steps = each!(3, |k| [at[k][1] - at[(k + 1) % 3][1], at[(k + 1) % 3][0] - at[k][0]]);
        let area = pack(steps[0]).dot_halves(pack([at[2][0] - at[0][0], at[2][1] - at[0][1]]));
        let clockwise = area >> 31;
        for k in 0..3 {
            let [x, y] = each!(2, |axis| (steps[k][axis] ^ clockwise) - clockwise);
            let step = pack([x, y]);
            let disowns = ((x << 16) + y - 1) >> 31;
            let constant = disowns - step.dot_halves(pack(at[k]));
            self.steps[k] = step.lanes();
            if program.by_samples {
                for (constants, [x, y]) in self.constants.iter_mut().zip(SAMPLE_OFFSETS) {
                    constants[k] = (constant + step.dot_halves(I32::splat(x & 0xffff | y << 16))).lanes();
                }
            } else {
                self.constants[0][k] = constant.lanes();
            }
        }

        let reach = if program.by_samples { SAMPLE_REACH } else { 0 };
        let [first, last] = each!(2, |end| each!(2, |axis| {
            let [a, b, c] = each!(3, |k| at[k][axis]);
            let edge = if end == 0 { a.min(b).min(c) + (PIXEL - 1 - reach) } else { a.max(b).max(c) + reach };
            (edge >> SUBPIXEL_SHIFT).clamp(0, TILE_SIDE - 1) >> 2
        }));
        let boxes = first[0] | first[1] << 4 | (last[0] - first[0]) << 8 | (last[1] - first[1]) << 16;
        self.boxes = Lanes(bytemuck::cast(boxes.lanes::<u32>()));

        let corners = each!(3, |k| PlanePoint {
            at: each!(2, |axis| rows[k][axis].bits().to_float() * TO_PIXELS),
            depth: rows[k][2],
            inverse_w: rows[k][3]
        });
        let mut planes = Planes::of_triangle(corners, area.to_float() * TO_PIXELS * TO_PIXELS);
        if program.offsets_fill {
            planes.depth = planes.depth + planes.depth_offset(corners, program.offset);
        }
        let Planes { origin, perspective, weights, depth, depth_slope } = planes;
        let quarters = [
            [origin[0], origin[1], perspective[0], perspective[1]],
            [weights[0][0], weights[0][1], weights[1][0], weights[1][1]],
            [depth, depth_slope[0], depth_slope[1], back],
            [a, b, c, back],
        ];
        let out: &mut [[[f32; 4]; 4]; LANES] = bytemuck::cast_mut(out);
        for quarter in 0..4 {
            let rows = F32::to_rows(quarters[quarter]);
            for lane in 0..LANES {
                out[lane][quarter] = rows[lane];
            }
        }
    }

    pub fn set_unbounded(&mut self, lane: usize) {
        self.bounds[lane] = [u64::MAX; 2];
    }

    /// Gives a lane to a shape, unless that is too large or has a pattern.
    #[inline(always)]
    pub fn set_up_shape(&mut self, canvas: &Canvas<'_>, program: &Program, shape: &Shape, lane: usize) -> bool {
        let Shape { edges, bounds, .. } = shape;
        let longest =
            edges.iter().fold(0, |longest, edge| longest | edge.step[0].unsigned_abs() | edge.step[1].unsigned_abs());
        let extent = (bounds.max[0] - bounds.min[0]).max(bounds.max[1] - bounds.min[1]);
        if longest >= 1 << 13 || extent >= SMALL_SHAPE_PIXELS || !matches!(shape.pattern, Pattern::Solid) {
            return false;
        }
        for (k, edge) in edges.iter().enumerate() {
            // Near the shape, the values fit into 32 bits.
            let constant = edge.at(each!(2, |axis| canvas.origin[axis] * PIXEL)) as i32;
            self.steps[k].0[lane] = edge.step[0] & 0xffff | edge.step[1] << 16;
            self.constants[0][k].0[lane] = constant;
            if program.by_samples {
                for (constants, [x, y]) in self.constants.iter_mut().zip(SAMPLE_OFFSETS) {
                    constants[k].0[lane] = constant + edge.step[0] * x + edge.step[1] * y;
                }
            }
        }
        let first = each!(2, |axis| (bounds.min[axis] - canvas.origin[axis]).max(0));
        let last = each!(2, |axis| (bounds.max[axis] - canvas.origin[axis]).min(TILE_SIDE - 1));
        self.bounds[lane] = each!(2, |axis| u64::MAX << first[axis] & u64::MAX >> (TILE_SIDE - 1 - last[axis]));
        let [columns, rows] = each!(2, |axis| (last[axis] >> 2) - (first[axis] >> 2));
        self.boxes.0[lane] = (first[0] >> 2 | first[1] >> 2 << 4 | columns << 8 | rows << 16).to_le_bytes();
        true
    }

    /// `first` is the number of the first lane's primitive. With `bounded`, there may be shapes among the lanes.
    #[inline(never)]
    pub fn cover<S: Simd>(
        &mut self,
        canvas: &Canvas<'_>,
        program: &Program,
        lanes: Range<usize>,
        bounded: bool,
        first: u16,
        entries: &mut Entries,
    ) {
        let count = self.list_candidates(lanes);
        let depths = canvas.depth.as_ref().map_or(&[][..], |depth| &depth.tile.blocks);
        let test = Test { candidates: &self.candidates[..count], spread: canvas.spread(1), first, depths };
        match (program.by_samples, bounded) {
            (true, true) => kernel!(S, self.test::<S, SAMPLES, true>(test, entries)),
            (true, false) => kernel!(S, self.test::<S, SAMPLES, false>(test, entries)),
            (false, true) => kernel!(S, self.test::<S, 1, true>(test, entries)),
            (false, false) => kernel!(S, self.test::<S, 1, false>(test, entries)),
        }
    }

    /// A flat list lets the tests run with no branch that depends on a triangle's size.
    fn list_candidates(&mut self, lanes: Range<usize>) -> usize {
        let mut count = 0;
        for lane in lanes {
            let [block, columns, rows, _] = self.boxes.0[lane % LANES];
            let first = (lane as u16) << 8 | u16::from(block);
            let (columns, rows) = (usize::from(columns), usize::from(rows));
            if columns | rows < 4 {
                let steps = &BOX_STEPS[columns % 4];
                let Some(list) = self.candidates[count..].first_chunk_mut::<16>() else { break };
                list.iter_mut().zip(steps).for_each(|(candidate, step)| *candidate = first + step);
                count += (columns + 1) * (rows + 1);
            } else {
                for row in 0..rows as u16 + 1 {
                    let Some(list) = self.candidates[count..].first_chunk_mut::<8>() else { break };
                    list.iter_mut().zip(0..).for_each(|(candidate, column)| *candidate = first + 16 * row + column);
                    count += columns + 1;
                }
            }
        }
        count
    }

    #[inline(always)]
    fn test<S: Simd, const TESTS: usize, const BOUNDED: bool>(&self, test: Test<'_>, entries: &mut Entries) {
        let Test { candidates, spread, first, depths } = test;
        let lanes = I32::<S>::lane_numbers();
        let in_block = pack([lanes & 3, lanes >> 2]) << SUBPIXEL_SHIFT;
        let (list, mut len) = (&mut *entries.list, entries.len);
        for &candidate in candidates {
            let (lane, block) = (usize::from(candidate >> 8) % LANES, candidate as u8);
            prefetch(depths, block.into());
            let pixels = in_block + BLOCK_CORNERS[usize::from(block)];
            let edges = each!(3, |k| pixels.dot_halves(I32::splat(self.steps[k].0[lane])));
            let mut samples = 0;
            for (sample, constants) in self.constants.iter().enumerate().take(TESTS) {
                let [a, b, c] = each!(3, |k| edges[k] + constants[k].0[lane]);
                samples |= u64::from(!(a | b | c).signs()) << (16 * sample);
            }
            if TESTS == 1 {
                samples *= spread;
            }
            if BOUNDED {
                samples &= pixels_in(self.bounds[lane], block) * spread;
            }
            Entries::put(list, &mut len, Entry::new(samples, first + lane as u16, block));
        }
        entries.len = len;
    }
}

struct Test<'a> {
    candidates: &'a [u16],
    spread: u64,
    first: u16,
    /// To prefetch for the depth test.
    depths: &'a [Block],
}

/// For a box of one to four columns of blocks: each block's number, less the first one's.
const BOX_STEPS: [[u16; 16]; 4] = {
    let (mut steps, mut i) = ([[0; 16]; 4], 0);
    while i < 64 {
        let (width, number) = (i / 16 + 1, i % 16);
        steps[i / 16][number] = (number / width * 16 + number % width) as u16;
        i += 1;
    }
    steps
};

/// Each block's first pixel in fixed point, as the halves of a word.
const BLOCK_CORNERS: [i32; BLOCKS] = {
    let (mut corners, mut block) = ([0; BLOCKS], 0);
    while block < BLOCKS {
        corners[block] = ((block % 16) | (block / 16) << 16) as i32 * 4 * PIXEL;
        block += 1;
    }
    corners
};
