//! Coverage of small triangles: sixteen are set up at once, then each block of their boxes is tested.

use std::ops::Range;

use super::{Canvas, Entries, Entry};
use crate::SAMPLES;
use crate::bin::{Chunk, Item, ItemKind};
use crate::primitive::*;
use crate::program::Program;
use crate::simd::{F32, I32, LANES, Lanes, Simd, each, kernel};
use crate::surface::TILE_SIDE;

/// The blocks that a small triangle's box spans, at most.
const MOST_BLOCKS: usize = ((SMALL_EXTENT / PIXEL) as usize / 4 + 2).pow(2);
const CANDIDATES: usize = (LANES * MOST_BLOCKS + 4).next_power_of_two();

pub struct Scratch {
    /// Each edge's steps in x and y, as the halves of a word.
    steps: [Lanes<i32>; 3],
    /// Each edge's value at each sample of the tile's first pixel.
    constants: [[Lanes<i32>; 3]; SAMPLES],
    /// The first block, then the further columns and rows.
    boxes: Lanes<[u8; 4]>,
    /// A lane in the high byte, and a block in the low one.
    candidates: Box<[u16; CANDIDATES]>,
}

impl Default for Scratch {
    fn default() -> Self {
        Self {
            steps: Default::default(),
            constants: Default::default(),
            boxes: Lanes::default(),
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
        let item = |lane: usize| &items[lane.min(items.len() - 1)];
        let [a, b, c, back] = F32::<S>::from_rows(|lane| {
            let Item { data: [a, b, c], kind, .. } = *item(lane);
            [a, b, c, u32::from(kind == ItemKind::BackTriangle)].map(f32::from_bits)
        });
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
        self.boxes = Lanes(boxes.lanes::<u32>().0.map(u32::to_le_bytes));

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

    /// `first` is the number of the first lane's primitive.
    pub fn cover<S: Simd>(
        &mut self,
        canvas: &Canvas<'_>,
        program: &Program,
        lanes: Range<usize>,
        first: u16,
        entries: &mut Entries,
    ) {
        let count = self.list_candidates(lanes);
        if program.by_samples {
            kernel!(S, self.test_candidates::<S, SAMPLES>(count, 1, first, entries));
        } else {
            kernel!(S, self.test_candidates::<S, 1>(count, canvas.spread(1), first, entries));
        }
    }

    /// A flat list lets the tests run with no branch that depends on a triangle's size.
    fn list_candidates(&mut self, lanes: Range<usize>) -> usize {
        let (list, mut count) = (&mut *self.candidates, 0);
        let mut put = |candidate: u16, wanted: u8| {
            list[count % CANDIDATES] = candidate;
            count += usize::from(wanted);
        };
        for lane in lanes {
            let [block, columns, rows, _] = self.boxes.0[lane % LANES];
            let first = (lane as u16) << 8 | u16::from(block);
            if columns | rows <= 1 {
                put(first, 1);
                put(first + 1, columns);
                put(first + 16, rows);
                put(first + 17, columns & rows);
            } else {
                for row in 0..=u16::from(rows) {
                    (0..u16::from(columns) + 1).for_each(|column| put(first + 16 * row + column, 1));
                }
            }
        }
        count
    }

    #[inline(always)]
    fn test_candidates<S: Simd, const TESTS: usize>(
        &self,
        count: usize,
        spread: u64,
        first: u16,
        entries: &mut Entries,
    ) {
        let lanes = I32::<S>::lane_numbers();
        let in_block = pack([lanes & 3, lanes >> 2]) << SUBPIXEL_SHIFT;
        let (list, mut len) = (&mut *entries.list, entries.len);
        for &candidate in &self.candidates[..count] {
            let (lane, block) = (usize::from(candidate >> 8) % LANES, candidate as u8);
            let pixels = in_block + (i32::from(block % 16) | i32::from(block / 16) << 16) * (4 * PIXEL);
            let edges = each!(3, |k| pixels.dot_halves(I32::splat(self.steps[k].0[lane])));
            let mut samples = 0;
            for (sample, constants) in self.constants.iter().enumerate().take(TESTS) {
                let [a, b, c] = each!(3, |k| edges[k] + constants[k].0[lane]);
                samples |= u64::from(!(a | b | c).signs()) << (16 * sample);
            }
            Entries::put(list, &mut len, Entry { samples: samples * spread, primitive: first + lane as u16, block });
        }
        entries.len = len;
    }
}
