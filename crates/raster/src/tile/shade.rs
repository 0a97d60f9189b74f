//! Fragment shading: packs entries into vectors, and runs batches of those through one stage after another.
//!
//! Entries of one block that share no pixel share a vector, so small triangles fill its lanes between them.

use bytemuck::{Zeroable, zeroed_box};
use ferrogl_simd::{F32, HalfLanes, Simd, U16, each, kernel, prefetch};

use super::canvas::Canvas;
use super::depth::{self, AfterShading};
use super::entries::{ENTRIES, Entry};
use super::failures::Failures;
use super::output::{self, ColorWrite};
use crate::memory::{BLOCKS, Block};
use crate::sampler;
use crate::stage::batch::{PRIMITIVES, pixels_of, quads_of};
use crate::stage::fixed::fragment::FixedFragments;
use crate::stage::fixed::registers::Registers;
use crate::stage::fragment::{Colors, FragmentStage, Fragments, Shaded};
use crate::stage::gradients::{Gradients, Visible};
use crate::stage::locate::Locator;
use crate::stage::pipeline::{Pipeline, Shading};
use crate::stage::primitive::Primitive;
use crate::stage::shader::{ShaderFragments, Workspace};
use crate::state::{BATCH, Class, Vec4};

/// Entries that are shaded alike.
pub struct Workload<'a> {
    pub rows: &'a [Vec4],
    pub pipeline: &'a Pipeline,
    pub class: Class,
    pub primitives: &'a [Primitive; PRIMITIVES],
    pub entries: &'a [Entry],
    pub aim: Aim<'a>,
}

pub enum Aim<'a> {
    Draw,
    /// Only solid fragments are written. The samples of the others are noted.
    DrawSolid(&'a mut Failures),
    /// Only the depth part of a shader runs, and the tests after it.
    FindDepths,
}

/// A thread's room to shade fragments in.
pub struct FragmentRoom {
    vectors: Box<Vectors>,
    gradients: Gradients,
    locator: Box<Locator>,
    sampling: sampler::Scratch,
    /// Each kind of stage has its own.
    registers: Box<Registers>,
    workspace: Workspace,
}

/// Entries, packed into vectors. As one allocation, the arrays need one register for their addresses.
#[derive(Zeroable)]
struct Vectors {
    /// One for each vector: its block, all its samples, and the place of its primitive in `visible`.
    slots: [Entry; ENTRIES],
    /// For a vector that several primitives share, each lane's.
    owners: [HalfLanes; ENTRIES],
    /// The lanes that matter in each vector.
    lanes: [u16; ENTRIES],
    /// The primitives that have a slot.
    visible: [u16; 2 * PRIMITIVES],
}

impl Default for FragmentRoom {
    fn default() -> Self {
        Self {
            vectors: zeroed_box(),
            gradients: Gradients::default(),
            locator: zeroed_box(),
            sampling: sampler::Scratch::default(),
            registers: zeroed_box(),
            workspace: Workspace::default(),
        }
    }
}

impl FragmentRoom {
    /// With `Aim::FindDepths`, it returns one slot for each entry, with the samples that passed.
    pub fn shade<S: Simd>(&mut self, canvas: &mut Canvas<'_>, work: Workload<'_>) -> &[Entry] {
        let Workload { rows, pipeline, class, primitives, entries, aim } = work;
        let depth_part = match (&aim, &pipeline.shading) {
            (Aim::FindDepths, Shading::Shader(ready)) => ready.depth_part(),
            _ => None,
        };
        let Self { vectors, gradients, locator, sampling, registers, workspace } = self;
        let vectors = &mut **vectors;
        let target = canvas.colors.first().map_or(&[][..], |color| &color.tile.blocks);
        let may_share = entries.first().map(Entry::primitive) != entries.last().map(Entry::primitive);
        let [count, visible] = match (may_share, canvas.multisampled) {
            _ if depth_part.is_some() => kernel!(S, vectors.pack::<S, false, true, false>(entries, &[])),
            _ if matches!(&pipeline.shading, Shading::Shader(ready) if ready.needs_quads()) => {
                kernel!(S, vectors.pack::<S, true, true, true>(entries, target))
            }
            (true, true) => kernel!(S, vectors.pack::<S, true, true, false>(entries, target)),
            (true, false) => kernel!(S, vectors.pack::<S, true, false, false>(entries, target)),
            (false, _) => kernel!(S, vectors.pack::<S, false, true, false>(entries, target)),
        };
        if count == 0 {
            return &[];
        }
        let visible = Visible { rows, primitives, numbers: &vectors.visible[1..=visible] };
        let read_rows = depth_part.map_or(pipeline.layout.interpolated, |part| part.rows(&pipeline.layout));
        kernel!(S, gradients.prepare(pipeline, class, read_rows, visible));
        let failures = if let Aim::DrawSolid(failures) = aim { Some(failures) } else { None };
        let has_shared = count < entries.len();
        let batches = Batches { pipeline, class, gradients, vectors, count, has_shared, locator, sampling, failures };
        match &pipeline.shading {
            Shading::Fixed(texturing) => {
                batches.run::<S>(canvas, FixedFragments::new::<S>(pipeline, texturing, gradients, registers, count));
            }
            Shading::Shader(ready) => {
                batches.run::<S>(canvas, ShaderFragments::new(pipeline, depth_part.unwrap_or(ready), workspace))
            }
        }
        &vectors.slots[..count]
    }
}

/// The first `count` vectors, on their way through either kind of stage.
struct Batches<'a> {
    pipeline: &'a Pipeline,
    class: Class,
    gradients: &'a Gradients,
    vectors: &'a mut Vectors,
    count: usize,
    has_shared: bool,
    locator: &'a mut Locator,
    sampling: &'a mut sampler::Scratch,
    failures: Option<&'a mut Failures>,
}

impl Batches<'_> {
    fn run<S: Simd>(self, canvas: &mut Canvas<'_>, mut stage: impl FragmentStage) {
        let Self {
            pipeline,
            class,
            gradients,
            vectors: Vectors { slots, owners, lanes, .. },
            count,
            has_shared,
            locator,
            sampling,
            mut failures,
        } = self;
        let (late, smooth) = (pipeline.tests_late(class), pipeline.is_smooth(class));
        let (grid, every_sample) = (canvas.grid, canvas.spread(1));
        let batches = slots[..count].chunks_mut(BATCH).zip(owners.as_chunks().0).zip(lanes[..count].chunks_mut(BATCH));
        for ((slots, owners), lanes) in batches {
            if stage.interpolates() || late || smooth {
                stage.interpolate::<S>(&locator.locate::<S>(
                    grid,
                    pipeline,
                    class,
                    gradients,
                    slots,
                    has_shared.then_some(owners),
                ));
            }
            let mut wanted = [0; BATCH];
            if failures.is_some() {
                wanted.iter_mut().zip(&*slots).for_each(|(wanted, slot)| *wanted = slot.samples);
            }
            let coverage = smooth.then_some(&locator.coverage);
            if let Some(coverage) = coverage {
                kernel!(
                    S,
                    for (slot, share) in slots.iter_mut().zip(coverage) {
                        slot.samples &= u64::from(F32::<S>::splat(0.0).less(F32::load(share)).signs()) * every_sample;
                    }
                );
            }
            let Shaded { colors, depths } =
                stage.shade::<S>(Fragments { grid, every_sample, slots, lanes, coverage, sampling });
            if let Some(failures) = &mut failures {
                kernel!(S, failures.note::<S>(pipeline, &colors, &wanted, slots));
            }
            if late {
                depth::test_fully::<S>(
                    canvas,
                    pipeline,
                    &AfterShading { depths: &locator.depths, replaced: depths },
                    slots,
                );
            }
            write_colors::<S>(canvas, pipeline, &colors, slots);
        }
    }
}

fn write_colors<S: Simd>(canvas: &mut Canvas<'_>, pipeline: &Pipeline, colors: &Colors<'_>, entries: &[Entry]) {
    let state = &*pipeline.fragment;
    for (tile, target) in canvas.colors.iter_mut().zip(canvas.color_targets) {
        let has_slot = |slots: u8| slots >> target.slot & 1 != 0;
        if !has_slot(pipeline.written_slots) {
            continue;
        }
        let how = ColorWrite {
            blend: state.blend.as_ref().filter(|_| !state.indexed && !has_slot(state.unblended_slots)),
            logic_op: state.logic_op,
            dither: state.dither,
            mask: state.write_masks[usize::from(target.slot)],
            srgb: has_slot(state.srgb_slots),
            clamps: state.clamps_colors,
        };
        match *colors {
            Colors::Short(channels) => output::write_channels::<S>(tile, &how, channels, entries),
            Colors::Wide { planes, slots, second } => {
                let color = |first: u8| each!(4, |c| &planes[usize::from(first) + c][..]);
                if let Some(first) = slots[usize::from(target.slot)] {
                    output::write_planes::<S>(tile, &how, color(first), second.map(color), entries);
                }
            }
        }
    }
}

impl Vectors {
    /// Gives every entry a slot. Returns the number of slots and of visible primitives.
    ///
    /// With `QUADS`, a primitive takes whole 2×2 quads. Only with `ANY_SAMPLES` may the samples differ from the lanes.
    #[inline(always)]
    fn pack<S: Simd, const SHARES: bool, const ANY_SAMPLES: bool, const QUADS: bool>(
        &mut self,
        entries: &[Entry],
        target: &[Block],
    ) -> [usize; 2] {
        let Self { slots, owners, lanes, visible } = self;
        let (mut count, mut primitives, mut last) = (0, 0, usize::MAX);
        // For each block, its latest slot in the upper half, and that slot's pixels.
        let mut latest = [0xffff_u32; BLOCKS];
        for entry in entries {
            primitives += usize::from(entry.primitive() != last);
            last = entry.primitive();
            visible[primitives % visible.len()] = last as u16;
            let (owner, block) = ((primitives - 1) as u16, entry.block());
            let own = Entry::new(entry.samples, owner, block);
            let pixels = if ANY_SAMPLES { pixels_of(entry.samples) } else { entry.samples as u16 };
            let pixels = if QUADS { quads_of(pixels) } else { pixels };
            prefetch(target, block.into());
            if !SHARES || pixels == u16::MAX {
                (slots[count % ENTRIES], lanes[count % ENTRIES]) = (own, pixels);
                latest[usize::from(block)] = 0xffff;
                count += 1;
                continue;
            }
            // This choice is too irregular for a branch.
            let latest = &mut latest[usize::from(block)];
            let joins = *latest as u16 & pixels == 0;
            let other = std::hint::select_unpredictable(joins, *latest, (count as u32) << 16);
            *latest = other | u32::from(pixels);
            let slot = (other >> 16) as usize % ENTRIES;
            let samples = match ANY_SAMPLES {
                true => own.samples | slots[slot].samples & 0u64.wrapping_sub(joins.into()),
                false => (*latest as u16).into(),
            };
            slots[slot] = Entry { samples, tag: own.tag | (Entry::SHARED * u32::from(joins)) };
            lanes[slot] = *latest as u16;
            owners[slot] = U16::<S>::mask(other as u16).select(U16::load(&owners[slot]), U16::splat(owner)).lanes();
            count += usize::from(!joins);
        }
        [count, primitives]
    }
}
