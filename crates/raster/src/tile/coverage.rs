//! Coverage of small primitives: each block of their boxes is tested, in one flat loop.

use std::ops::Range;

use bytemuck::Zeroable;
use ferrogl_simd::{I32, LANES, Lanes, Simd, each, kernel};

use super::canvas::Canvas;
use super::depth::DepthOnly;
use super::entries::{Entries, Entry};
use super::small::{Group, pack};
use crate::memory::{BLOCKS, TileGuard};
use crate::stage::pipeline::Pipeline;
use crate::stage::primitive::{PIXEL, Primitive, SMALL_EXTENT, SUBPIXEL_SHIFT};
use crate::state::SAMPLES;

/// The blocks that a small primitive's box spans, at most.
const MOST_BLOCKS: usize = ((SMALL_EXTENT / PIXEL) as usize / 4 + 2).pow(2);
const CANDIDATES: usize = LANES * MOST_BLOCKS;

/// The tags of entries whose primitives are lanes. With them, no branch depends on a primitive's size.
#[derive(Zeroable)]
pub struct Candidates {
    tags: [u32; CANDIDATES + LANES],
    passing: [u16; CANDIDATES + LANES],
}

impl Group {
    #[inline(always)]
    fn list_candidates<S: Simd>(&mut self, lanes: Range<usize>) -> usize {
        let mut count = 0;
        let tags = &mut self.candidates.tags;
        for lane in lanes {
            let [block, columns, rows, _] = self.boxes.0[lane % LANES].to_le_bytes();
            let first = Entry::new(0, lane as u16, block).tag;
            let blocks = I32::<S>::load(&BOX_STEPS[usize::from(columns % 8)]) + first as i32;
            let (width, rows) = (usize::from(columns) + 1, usize::from(rows) + 1);
            if width * rows <= LANES {
                tags[count % CANDIDATES..][..LANES].copy_from_slice(&blocks.lanes().0);
                count += width * rows;
            } else {
                for row in (0..rows).step_by(2) {
                    tags[count % CANDIDATES..][..LANES].copy_from_slice(&(blocks + 16 * row as i32).lanes().0);
                    count += width * (rows - row).min(2);
                }
            }
        }
        count
    }

    /// `first` is the number of the first lane's primitive. Only triangles need not be `bounded`.
    #[inline(never)]
    pub fn cover<S: Simd>(
        &mut self,
        canvas: &Canvas<'_>,
        pipeline: &Pipeline,
        lanes: Range<usize>,
        bounded: bool,
        first: u16,
        entries: &mut Entries,
    ) {
        let spread = canvas.spread(1);
        match (pipeline.by_samples, bounded) {
            (true, true) => kernel!(S, self.list::<S, SAMPLES, true>(lanes, spread, first, entries)),
            (true, false) => kernel!(S, self.list::<S, SAMPLES, false>(lanes, spread, first, entries)),
            (false, true) => kernel!(S, self.list::<S, 1, true>(lanes, spread, first, entries)),
            (false, false) => kernel!(S, self.list::<S, 1, false>(lanes, spread, first, entries)),
        }
    }

    /// `cover` and the depth test in one loop, for one sample a pixel. It writes depths.
    pub fn cover_and_test<S: Simd>(
        &mut self,
        lanes: usize,
        bounded: bool,
        first: u16,
        entries: &mut Entries,
        depth: (DepthOnly<'_>, &[Primitive; LANES], &mut TileGuard<'_>),
    ) {
        match bounded {
            true => kernel!(S, self.list_passing::<S, true>(lanes, first, entries, depth)),
            false => kernel!(S, self.list_passing::<S, false>(lanes, first, entries, depth)),
        }
    }

    /// For each sample, negative in the lanes that lie outside.
    #[inline(always)]
    fn outside<S: Simd, const TESTS: usize, const BOUNDED: bool>(
        &self,
        candidate: Entry,
        in_block: I32<S>,
    ) -> [I32<S>; SAMPLES] {
        let lane = candidate.primitive() % LANES;
        let pixels = in_block + BLOCK_CORNERS[usize::from(candidate.block())];
        let edges = each!(3, |k| pixels.dot_halves(I32::splat(self.steps[k].0[lane])));
        let [first, last] = each!(2, |end| I32::splat(self.bounds[end].0[lane]));
        // An x that is out of bounds may borrow from y, but then the lane is outside anyway.
        let past = if BOUNDED { (pixels - first) | (last - pixels) } else { I32::splat(0) };
        each!(4, |sample| {
            let [a, b, c] = each!(3, |k| edges[k] + self.constants[sample % TESTS][k].0[lane]);
            a | b | c | past | past << 16
        })
    }

    #[inline(always)]
    fn list<S: Simd, const TESTS: usize, const BOUNDED: bool>(
        &mut self,
        lanes: Range<usize>,
        spread: u64,
        first: u16,
        entries: &mut Entries,
    ) {
        let (count, in_block) = (self.list_candidates::<S>(lanes), in_block::<S>());
        let (list, mut len) = (&mut *entries.list, entries.len);
        for &tag in &self.candidates.tags[..count] {
            let outside = self.outside::<S, TESTS, BOUNDED>(Entry { samples: 0, tag }, in_block);
            let [a, b, c, d] = each!(4, |sample| u64::from(!outside[sample].signs()));
            let samples = if TESTS == 1 { a * spread } else { a | b << 16 | c << 32 | d << 48 };
            Entries::put(list, &mut len, Entry { samples, tag: tag + (u32::from(first) << 16) });
        }
        entries.len = len;
    }

    #[inline(always)]
    fn list_passing<S: Simd, const BOUNDED: bool>(
        &mut self,
        lanes: usize,
        first: u16,
        entries: &mut Entries,
        (test, primitives, depth): (DepthOnly<'_>, &[Primitive; LANES], &mut TileGuard<'_>),
    ) {
        let (count, in_block) = (self.list_candidates::<S>(0..lanes), in_block::<S>());
        let blocks = &mut depth.materialize().blocks[..BLOCKS];
        for number in 0..count.min(CANDIDATES) {
            let candidate = Entry { samples: 0, tag: self.candidates.tags[number] };
            let covered = !(self.outside::<S, 1, BOUNDED>(candidate, in_block)[0] >> 31);
            let depth = test.clamped(test.at_centers(&primitives[candidate.primitive() % LANES], candidate.block()));
            self.candidates.passing[number] =
                test.apply::<S, true>(depth, covered, &mut blocks[usize::from(candidate.block())]).signs();
        }
        // In the loop above, the next load of depths would wait to learn where this one stores.
        let (list, mut len) = (&mut *entries.list, entries.len);
        for (&tag, &samples) in self.candidates.tags[..count].iter().zip(&self.candidates.passing) {
            Entries::put(list, &mut len, Entry { samples: samples.into(), tag: tag + (u32::from(first) << 16) });
        }
        entries.len = len;
    }
}

/// Each lane's pixel in fixed point.
#[inline(always)]
fn in_block<S: Simd>() -> I32<S> {
    let lanes = I32::<S>::lane_numbers();
    pack([lanes & 3, lanes >> 2]) << SUBPIXEL_SHIFT
}

/// For a box of one to eight columns of blocks: each block's number, less the first one's.
const BOX_STEPS: [Lanes<u32>; 8] = {
    let (mut steps, mut i) = ([Lanes([0; LANES]); 8], 0);
    while i < 8 * LANES {
        let (width, number) = (i / LANES + 1, i % LANES);
        steps[i / LANES].0[number] = (number / width * 16 + number % width) as u32;
        i += 1;
    }
    steps
};

/// Each block's first pixel in fixed point.
const BLOCK_CORNERS: [i32; BLOCKS] = {
    let (mut corners, mut block) = ([0; BLOCKS], 0);
    while block < BLOCKS {
        corners[block] = ((block % 16) | (block / 16) << 16) as i32 * 4 * PIXEL;
        block += 1;
    }
    corners
};
