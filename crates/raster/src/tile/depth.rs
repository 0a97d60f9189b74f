//! The stencil and depth tests.

use std::sync::atomic::Ordering;

use super::{Canvas, ENTRIES, Entries, Entry, Grid, PRIMITIVES, color};
use crate::primitive::{Primitive, SAMPLE_OFFSETS, TO_PIXELS};
use crate::program::{Comparison, Program};
use crate::simd::{F32, I32, Simd, each, kernel};
use crate::surface::{Block, PLANE};
use crate::{Compare, SAMPLES, Stencil, StencilOp};

/// Tests the entries from `start` on. Where the real tests must come after shading, it only drops what cannot pass.
pub fn test_early<S: Simd>(
    canvas: &mut Canvas<'_>,
    program: &Program,
    late: bool,
    primitives: &[Primitive; PRIMITIVES],
    entries: &mut Entries,
    start: usize,
) {
    let is_plain = !program.tests_stencil && program.depth_image().is_none();
    // Under these, a depth that is written never lets in a fragment that the one before kept out.
    let only_tightens = program.fragment.depth.is_some_and(|depth| depth.compare != Compare::NotEqual);
    if is_plain && (!late || only_tightens) {
        if let (Some(comparison), Some(depth)) = (program.depth_test, &mut canvas.depth) {
            let test = DepthOnly { program, comparison, grid: canvas.grid, primitives };
            let writes = program.writes_depth && !late;
            match (canvas.multisampled, writes) {
                (false, false) => kernel!(S, test.run::<S, 1, false>(&mut depth.materialize().blocks, entries, start)),
                (false, true) => kernel!(S, test.run::<S, 1, true>(&mut depth.materialize().blocks, entries, start)),
                (true, false) => {
                    kernel!(S, test.run::<S, SAMPLES, false>(&mut depth.materialize().blocks, entries, start))
                }
                (true, true) => {
                    kernel!(S, test.run::<S, SAMPLES, true>(&mut depth.materialize().blocks, entries, start))
                }
            }
        }
        if !late {
            count_passed(program, &entries.list[start..entries.len]);
        }
    } else if !late {
        test_fully::<S>(canvas, program, primitives, &mut entries.list[start..entries.len]);
        entries.restrict(start, |entry| entry.samples);
    }
}

fn count_passed(program: &Program, entries: &[Entry]) {
    if let Some(passed) = &program.fragment.passed {
        passed.fetch_add(entries.iter().map(|entry| u64::from(entry.samples.count_ones())).sum(), Ordering::Relaxed);
    }
}

#[inline(always)]
fn depth_at_centers<S: Simd>(primitive: &Primitive, grid: &Grid, block: u8) -> F32<S> {
    let planes = &primitive.planes;
    let [x, y] = grid.offsets(block, each!(2, |axis| F32::<S>::splat(planes.origin[axis])));
    x * planes.depth_slope[0] + planes.depth + y * planes.depth_slope[1]
}

/// As the bits of a float that is not negative.
#[inline(always)]
fn depth_at_sample<S: Simd>(
    center: F32<S>,
    primitive: &Primitive,
    sample: Option<usize>,
    [least, greatest]: [f32; 2],
) -> I32<S> {
    let slope = primitive.planes.depth_slope;
    let depth = match sample.map(|sample| each!(2, |axis| SAMPLE_OFFSETS[sample][axis] as f32 * TO_PIXELS)) {
        Some([x, y]) => center + (slope[0] * x + slope[1] * y),
        None => center,
    };
    depth.clamp(least, greatest).bits()
}

#[derive(Clone, Copy)]
struct DepthOnly<'a> {
    program: &'a Program,
    comparison: Comparison,
    grid: &'a Grid,
    primitives: &'a [Primitive; PRIMITIVES],
}

impl DepthOnly<'_> {
    #[inline(always)]
    fn run<S: Simd, const PLANES: usize, const WRITES: bool>(
        self,
        blocks: &mut [Block],
        entries: &mut Entries,
        start: usize,
    ) {
        let blocks = &mut blocks[..PLANES * PLANE];
        let (limits, by_samples) = (self.program.depth_limits, PLANES > 1 && self.program.by_samples);
        let (list, mut len) = (&mut *entries.list, start);
        for number in start..entries.len {
            let entry = list[number % ENTRIES];
            let primitive = &self.primitives[entry.primitive() % PRIMITIVES];
            let center = depth_at_centers::<S>(primitive, self.grid, entry.block());
            let mut samples = 0;
            for sample in 0..PLANES {
                let depth = depth_at_sample(center, primitive, by_samples.then_some(sample), limits);
                let block = &mut blocks[sample * PLANE + usize::from(entry.block())];
                let mut passes = self.comparison.passes(depth, I32::load(block));
                if WRITES {
                    passes = passes & I32::mask((entry.samples >> (16 * sample)) as u16);
                    *block = passes.select(depth, I32::load(block)).lanes();
                }
                samples |= u64::from(passes.signs()) << (16 * sample);
            }
            Entries::put(list, &mut len, Entry { samples: samples & entry.samples, ..entry });
        }
        entries.len = len;
    }
}

/// Leaves in each entry the samples that pass.
pub fn test_fully<S: Simd>(
    canvas: &mut Canvas<'_>,
    program: &Program,
    primitives: &[Primitive; PRIMITIVES],
    entries: &mut [Entry],
) {
    kernel!(S, {
        let mut depth = match (program.depth_test, &mut canvas.depth) {
            (Some(comparison), Some(tile)) => Some((comparison, &mut tile.materialize().blocks[..])),
            _ => None,
        };
        let mut stencil = match (program.fragment.stencil, &mut canvas.stencil) {
            (Some(faces), Some(tile)) => {
                Some((faces.map(|face| (face, Comparison::from(face.compare))), &mut tile.materialize().blocks[..]))
            }
            _ => None,
        };
        for entry in &mut *entries {
            let primitive = &primitives[entry.primitive() % PRIMITIVES];

            let center = match program.depth_image() {
                Some(placed) => {
                    I32::gather(placed.image.texels(), color::image_index(placed, canvas.grid, entry.block()))
                        .as_float()
                }
                None => depth_at_centers::<S>(primitive, canvas.grid, entry.block()),
            };
            let covered = std::mem::take(&mut entry.samples);
            for sample in 0..if canvas.multisampled { SAMPLES } else { 1 } {
                let at = sample * PLANE + usize::from(entry.block());
                let covered = I32::mask((covered >> (16 * sample)) as u16);
                let mut passes = covered;
                if let Some((faces, blocks)) = &stencil {
                    let (face, comparison) = &faces[primitive.back() as usize];
                    let reference = I32::splat((face.reference & face.read_mask).into());
                    passes = passes & comparison.passes(reference, I32::load(&blocks[at]) & i32::from(face.read_mask));
                }
                let passes_stencil = passes;
                if let Some((comparison, blocks)) = &mut depth {
                    let depth =
                        depth_at_sample(center, primitive, program.by_samples.then_some(sample), program.depth_limits);
                    passes = passes & comparison.passes(depth, I32::load(&blocks[at]));
                    if program.writes_depth {
                        blocks[at] = passes.select(depth, I32::load(&blocks[at])).lanes();
                    }
                }
                if let Some((faces, blocks)) = &mut stencil {
                    let (face, _) = &faces[primitive.back() as usize];
                    update_stencil(face.fail, face, covered ^ passes_stencil, &mut blocks[at]);
                    update_stencil(face.depth_fail, face, passes_stencil ^ passes, &mut blocks[at]);
                    update_stencil(face.pass, face, passes, &mut blocks[at]);
                }
                entry.samples |= u64::from(passes.signs()) << (16 * sample);
            }
        }
    });
    count_passed(program, entries);
}

#[inline(always)]
fn update_stencil<S: Simd>(operation: StencilOp, face: &Stencil, lanes: I32<S>, block: &mut Block) {
    let old = I32::<S>::load(block);
    let new = match operation {
        StencilOp::Keep => return,
        StencilOp::Zero => I32::splat(0),
        StencilOp::Replace => I32::splat(face.reference.into()),
        StencilOp::Increment => (old + 1).min(I32::splat(0xff)),
        StencilOp::Decrement => (old - 1).max(I32::splat(0)),
        StencilOp::Invert => !old,
        StencilOp::IncrementWrap => old + 1,
        StencilOp::DecrementWrap => old - 1,
    };
    *block = (old ^ (old ^ new) & lanes & i32::from(face.write_mask)).lanes();
}
