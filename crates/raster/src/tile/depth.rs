//! The depth test, and the order of the tests.

use std::sync::atomic::Ordering;

use ferrogl_shader::Plane;
use ferrogl_simd::{F32, I32, Simd, each, kernel};

use super::canvas::Canvas;
use super::entries::{ENTRIES, Entries, Entry};
use super::stencil;
use crate::memory::{Block, PLANE};
use crate::stage::batch::{Grid, PRIMITIVES};
use crate::stage::locate::{Depths, image_index};
use crate::stage::pipeline::Pipeline;
use crate::stage::primitive::{Primitive, SAMPLE_OFFSETS, TO_PIXELS};
use crate::state::{BATCH, Compare, Comparison, DepthRounding, SAMPLES};

/// Tests the entries from `start` on. Where the real tests must come after shading, it only drops what cannot pass.
pub fn test_early<S: Simd>(
    canvas: &mut Canvas<'_>,
    pipeline: &Pipeline,
    late: bool,
    primitives: &[Primitive; PRIMITIVES],
    entries: &mut Entries,
    start: usize,
) {
    // Under these, a depth that is written never lets in a fragment that the one before kept out.
    let only_tightens = || pipeline.fragment.depth.is_none_or(|depth| depth.compare != Compare::NotEqual);
    if !pipeline.writes_stencil && pipeline.depth_image().is_none() && (!late || only_tightens()) {
        if pipeline.tests_stencil
            && let (Some(faces), Some(tile)) = (&pipeline.fragment.stencil, &mut canvas.stencil)
        {
            kernel!(S, stencil::filter::<S>(faces, tile, primitives, entries, start));
        }
        if let (Some(mut test), Some(tile)) = (DepthOnly::new(pipeline, canvas.grid), &mut canvas.depth)
            && entries.len > start
            && !pipeline.shader_sets_depth
        {
            test.writes &= !late;
            test.run::<S>(&mut tile.materialize().blocks, canvas.multisampled, primitives, entries, start);
        }
        if !late {
            count_passed(pipeline, &entries.list[start..entries.len]);
        }
    } else if !late {
        test_fully::<S>(canvas, pipeline, &Unshaded { pipeline, primitives }, &mut entries.list[start..entries.len]);
        entries.restrict(start, |entry| entry.samples);
    }
}

fn count_passed(pipeline: &Pipeline, entries: &[Entry]) {
    if let Some(passed) = &pipeline.fragment.passed {
        passed.fetch_add(entries.iter().map(|entry| u64::from(entry.samples.count_ones())).sum(), Ordering::Relaxed);
    }
}

#[derive(Clone, Copy)]
pub struct DepthOnly<'a> {
    comparison: Comparison,
    limits: [f32; 2],
    rounding: DepthRounding,
    /// Depths above this need neither rounding nor the lower limit. In perspective, nearly all are.
    plain_above: f32,
    by_samples: bool,
    writes: bool,
    grid: &'a Grid,
}

impl<'a> DepthOnly<'a> {
    #[inline(always)]
    pub fn new(pipeline: &Pipeline, grid: &'a Grid) -> Option<Self> {
        let Pipeline { depth_limits: limits, depth_rounding: rounding, by_samples, writes_depth: writes, .. } =
            *pipeline;
        let plain_above =
            if limits[1] > rounding.exact_above() { rounding.exact_above().max(limits[0]) } else { f32::INFINITY };
        Some(Self { comparison: pipeline.depth_test?, limits, rounding, plain_above, by_samples, writes, grid })
    }

    #[inline(always)]
    pub fn at_centers<S: Simd>(self, primitive: &Primitive, block: u8) -> F32<S> {
        let planes = &primitive.planes;
        let [x, y] = self.grid.offsets(block, each!(2, |axis| F32::<S>::splat(planes.origin[axis])));
        x * planes.depth_slope[0] + planes.depth + y * planes.depth_slope[1]
    }

    /// From the pixel's centre to each sample.
    #[inline(always)]
    fn rises(self, primitive: &Primitive) -> [f32; SAMPLES] {
        let [x, y] = if self.by_samples { primitive.planes.depth_slope } else { [0.0; 2] };
        each!(4, |k| x * (SAMPLE_OFFSETS[k][0] as f32 * TO_PIXELS) + y * (SAMPLE_OFFSETS[k][1] as f32 * TO_PIXELS))
    }

    /// As the surface would hold it: the bits of a float that is not negative.
    #[inline(always)]
    pub fn clamped<S: Simd>(self, depth: F32<S>) -> I32<S> {
        if F32::splat(self.plain_above).less(depth).signs() == u16::MAX {
            return depth.min(F32::splat(self.limits[1])).bits();
        }
        self.rounding.apply(depth.clamp(self.limits[0], self.limits[1])).bits()
    }

    /// The mask of the covered lanes that pass.
    #[inline(always)]
    pub fn apply<S: Simd, const WRITES: bool>(self, depth: I32<S>, covered: I32<S>, block: &mut Block) -> I32<S> {
        let passes = self.comparison.passes(depth, I32::load(block)) & covered;
        if WRITES {
            *block = passes.select(depth, I32::load(block)).lanes();
        }
        passes
    }

    /// Leaves the samples that pass in the entries from `start` on.
    pub fn run<S: Simd>(
        self,
        blocks: &mut [Block],
        multisampled: bool,
        primitives: &[Primitive; PRIMITIVES],
        entries: &mut Entries,
        start: usize,
    ) {
        match (multisampled, self.writes) {
            (false, false) => kernel!(S, self.run_on::<S, 1, false>(blocks, primitives, entries, start)),
            (false, true) => kernel!(S, self.run_on::<S, 1, true>(blocks, primitives, entries, start)),
            (true, false) => kernel!(S, self.run_on::<S, SAMPLES, false>(blocks, primitives, entries, start)),
            (true, true) => kernel!(S, self.run_on::<S, SAMPLES, true>(blocks, primitives, entries, start)),
        }
    }

    #[inline(always)]
    fn run_on<S: Simd, const PLANES: usize, const WRITES: bool>(
        self,
        blocks: &mut [Block],
        primitives: &[Primitive; PRIMITIVES],
        entries: &mut Entries,
        start: usize,
    ) {
        let blocks = &mut blocks[..PLANES * PLANE];
        let (list, mut len) = (&mut *entries.list, start);
        for number in start..entries.len {
            let entry = list[number % ENTRIES];
            let primitive = &primitives[entry.primitive() % PRIMITIVES];
            let (center, rises) = (self.at_centers::<S>(primitive, entry.block()), self.rises(primitive));
            let mut samples = 0;
            for sample in 0..PLANES {
                let depth = self.clamped(if PLANES > 1 { center + rises[sample] } else { center });
                let covered = if WRITES { I32::mask((entry.samples >> (16 * sample)) as u16) } else { I32::splat(-1) };
                let passes =
                    self.apply::<S, WRITES>(depth, covered, &mut blocks[sample * PLANE + usize::from(entry.block())]);
                samples |= u64::from(passes.signs()) << (16 * sample);
            }
            Entries::put(
                list,
                &mut len,
                Entry { samples: if WRITES { samples } else { samples & entry.samples }, ..entry },
            );
        }
        entries.len = len;
    }
}

/// The depths and sides of the fragments that are tested, for the entry with each number.
pub trait Incoming {
    fn at_centers<S: Simd>(&self, test: DepthOnly<'_>, number: usize, entry: &Entry) -> F32<S>;

    /// From a pixel's centre to one of its samples.
    fn rise<S: Simd>(&self, test: DepthOnly<'_>, number: usize, entry: &Entry, sample: usize) -> F32<S>;

    /// The lanes of back faces.
    fn back(&self, number: usize, entry: &Entry) -> u16;
}

/// Entries of one primitive each.
struct Unshaded<'a> {
    pipeline: &'a Pipeline,
    primitives: &'a [Primitive; PRIMITIVES],
}

impl Incoming for Unshaded<'_> {
    #[inline(always)]
    fn at_centers<S: Simd>(&self, test: DepthOnly<'_>, _: usize, entry: &Entry) -> F32<S> {
        match self.pipeline.depth_image() {
            Some(placed) => {
                I32::gather(placed.image.texels(), image_index(placed, test.grid, entry.block())).as_float()
            }
            None => test.at_centers(&self.primitives[entry.primitive() % PRIMITIVES], entry.block()),
        }
    }

    #[inline(always)]
    fn rise<S: Simd>(&self, test: DepthOnly<'_>, _: usize, entry: &Entry, sample: usize) -> F32<S> {
        F32::splat(test.rises(&self.primitives[entry.primitive() % PRIMITIVES])[sample])
    }

    #[inline(always)]
    fn back(&self, _: usize, entry: &Entry) -> u16 {
        (self.primitives[entry.primitive() % PRIMITIVES].back() as u16).wrapping_neg()
    }
}

/// A batch that has been shaded, in which each lane may have its own primitive.
pub struct AfterShading<'a> {
    pub depths: &'a Depths,
    /// A shader's depths, which all samples of a pixel share.
    pub replaced: Option<&'a Plane>,
}

impl Incoming for AfterShading<'_> {
    #[inline(always)]
    fn at_centers<S: Simd>(&self, _: DepthOnly<'_>, number: usize, _: &Entry) -> F32<S> {
        match self.replaced {
            Some(plane) => I32::load(&plane[number % BATCH]).as_float(),
            None => F32::load(&self.depths.at_centers[number % BATCH]),
        }
    }

    #[inline(always)]
    fn rise<S: Simd>(&self, test: DepthOnly<'_>, number: usize, _: &Entry, sample: usize) -> F32<S> {
        if !test.by_samples || self.replaced.is_some() {
            return F32::splat(0.0);
        }
        let slopes = &self.depths.slopes[number % BATCH];
        let [x, y] = each!(2, |axis| F32::<S>::load(&slopes[axis]) * (SAMPLE_OFFSETS[sample][axis] as f32 * TO_PIXELS));
        x + y
    }

    #[inline(always)]
    fn back(&self, number: usize, _: &Entry) -> u16 {
        self.depths.back[number % BATCH]
    }
}

/// Both tests and their writes, entry by entry. Leaves in each entry the samples that pass.
pub fn test_fully<S: Simd>(
    canvas: &mut Canvas<'_>,
    pipeline: &Pipeline,
    incoming: &impl Incoming,
    entries: &mut [Entry],
) {
    kernel!(S, {
        let (multisampled, every_sample) = (canvas.multisampled, canvas.spread(1));
        let mut depth =
            DepthOnly::new(pipeline, canvas.grid).and_then(|test| Some((test, canvas.depth.as_mut()?.materialize())));
        let faces = pipeline.fragment.stencil.as_ref();
        let mut stencil = faces.and_then(|faces| Some((faces, canvas.stencil.as_mut()?.materialize())));
        for (number, entry) in entries.iter_mut().enumerate() {
            let (block, covered) = (entry.block(), entry.samples);
            // The covered samples of front faces, and of back faces.
            let mut sides = [0; 2];
            if let Some((faces, tile)) = &stencil {
                let back = u64::from(incoming.back(number, entry)) * every_sample;
                sides = [covered & !back, covered & back];
                entry.samples = 0;
                for (face, samples) in faces.iter().zip(sides) {
                    if samples != 0 {
                        entry.samples |= samples & stencil::passing::<S>(face, tile, block, multisampled);
                    }
                }
            }
            let passes_stencil = entry.samples;
            if let Some((test, tile)) = &mut depth {
                let center = incoming.at_centers::<S>(*test, number, entry);
                entry.samples = 0;
                for sample in 0..if multisampled { SAMPLES } else { 1 } {
                    let depth =
                        if multisampled { center + incoming.rise(*test, number, entry, sample) } else { center };
                    let (depth, lanes) = (test.clamped(depth), I32::mask((passes_stencil >> (16 * sample)) as u16));
                    let stored = &mut tile.blocks[sample * PLANE + usize::from(block)];
                    let passes = match test.writes {
                        true => test.apply::<S, true>(depth, lanes, stored).signs(),
                        false => test.apply::<S, false>(depth, lanes, stored).signs(),
                    };
                    entry.samples |= u64::from(passes) << (16 * sample);
                }
            }
            if let Some((faces, tile)) = stencil.as_mut().filter(|_| pipeline.writes_stencil) {
                let outcomes = [covered ^ passes_stencil, passes_stencil ^ entry.samples, entry.samples];
                for (face, samples) in faces.iter().zip(sides) {
                    if samples != 0 {
                        stencil::update::<S>(face, each!(3, |k| outcomes[k] & samples), tile, block, multisampled);
                    }
                }
            }
        }
    });
    count_passed(pipeline, entries);
}
