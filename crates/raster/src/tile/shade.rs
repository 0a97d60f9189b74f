//! Fragment shading: packs entries into vectors, and runs batches of those through one stage after another.
//!
//! Entries of one block that share no pixel share a vector, so small triangles fill its lanes between them.

use bytemuck::{Zeroable, zeroed_box};
use ferrogl_simd::{HalfLanes, Lanes, Simd, U16, kernel, prefetch};

use super::canvas::Canvas;
use super::entries::{ENTRIES, Entry, pixels_of};
use super::{PRIMITIVES, depth, output};
use crate::geometry::bin::Chunk;
use crate::memory::{BLOCKS, Block};
use crate::sampler::{
    Channel, Coordinates, {self},
};
use crate::stage::fixed::color;
use crate::stage::fixed::combine::{PRIMARY, REGISTERS, Register, texture_register};
use crate::stage::fixed::interpolate::Interpolator;
use crate::stage::gradients::Gradients;
use crate::stage::primitive::Primitive;
use crate::stage::program::{Class, Program};
use crate::state::{BATCH, UNITS};

/// The values of a batch of fragments.
#[derive(Zeroable)]
pub struct Fragments {
    pub registers: [Channel; REGISTERS],
    /// For each sampler.
    pub coordinates: [Coordinates; UNITS],
    pub fog: [Lanes<f32>; BATCH],
    /// In colour-index mode.
    pub index: [Lanes<f32>; BATCH],
    /// The distances of a smooth primitive.
    pub distances: [[Lanes<f32>; 3]; BATCH],
}

impl Fragments {
    #[inline(always)]
    pub fn read<S: Simd>(&self, register: Register, slot: usize) -> U16<S> {
        U16::load(&self.registers[usize::from(register) % REGISTERS][slot % BATCH])
    }

    #[inline(always)]
    pub fn write<S: Simd>(&mut self, register: Register, slot: usize, value: U16<S>) {
        self.registers[usize::from(register) % REGISTERS][slot % BATCH] = value.lanes();
    }

    /// Two vectors of a register that follow one another.
    #[inline(always)]
    pub fn pair_mut(&mut self, register: Register, pair: usize) -> &mut [HalfLanes; 2] {
        &mut self.registers[usize::from(register) % REGISTERS].as_chunks_mut().0[pair]
    }

    pub fn color_mut(&mut self, first: Register) -> &mut [Channel; 4] {
        &mut self.registers.as_chunks_mut().0[usize::from(first) / 4]
    }
}

pub struct Shader {
    fragments: Box<Fragments>,
    sampling: sampler::Scratch,
    gradients: Gradients,
    interpolator: Box<Interpolator>,
    vectors: Box<Vectors>,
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

impl Default for Shader {
    fn default() -> Self {
        Self {
            fragments: zeroed_box(),
            sampling: sampler::Scratch::default(),
            gradients: Gradients::default(),
            interpolator: zeroed_box(),
            vectors: zeroed_box(),
        }
    }
}

impl Shader {
    pub fn shade<S: Simd>(
        &mut self,
        canvas: &mut Canvas<'_>,
        chunk: &Chunk,
        program: &Program,
        class: Class,
        primitives: &[Primitive; PRIMITIVES],
        entries: &[Entry],
    ) {
        let Self { fragments, sampling, gradients, interpolator, vectors } = self;
        let vectors = &mut **vectors;
        let (late, smooth) = (program.tests_late(class), program.is_smooth(class));
        let target = canvas.colors.first().map_or(&[][..], |color| &color.tile.blocks);
        let may_share = !late && entries.first().map(Entry::primitive) != entries.last().map(Entry::primitive);
        let [count, visible] = match (may_share, canvas.multisampled) {
            (true, true) => kernel!(S, vectors.pack::<S, true, true>(entries, target)),
            (true, false) => kernel!(S, vectors.pack::<S, true, false>(entries, target)),
            (false, _) => kernel!(S, vectors.pack::<S, false, true>(entries, target)),
        };
        if count == 0 {
            return;
        }
        let Vectors { slots, owners, lanes, .. } = vectors;
        let visible = &vectors.visible[1..=visible];
        kernel!(S, gradients.prepare(&chunk.rows, program, smooth, primitives, visible));
        let common_color = gradients.common_color.filter(|_| program.color_image().is_none());
        let combiners = program.combiners(common_color == Some([u16::MAX; 4]));
        kernel!(S, {
            let primary = common_color.into_iter().flatten().zip(PRIMARY..).map(|(value, register)| (register, value));
            for (register, value) in primary.chain(combiners.constants.iter().copied()) {
                for slot in 0..count.min(BATCH) {
                    fragments.write(register, slot, U16::<S>::splat(value));
                }
            }
        });
        let batches = slots[..count].chunks_mut(BATCH).zip(owners.as_chunks().0).zip(lanes.chunks(BATCH));
        for ((slots, owners), lanes) in batches {
            let owners = (count < entries.len()).then_some(owners);
            interpolator.run::<S>(canvas.grid, program, gradients, slots, owners, fragments);
            for (sampler, coordinates) in program.samplers.iter().zip(fragments.coordinates.iter_mut()) {
                let out = &mut fragments.registers.as_chunks_mut().0[usize::from(texture_register(sampler.unit)) / 4];
                sampler.texture.sample_colors::<S>(coordinates, &lanes[..slots.len()], sampling, out);
            }
            let result = color::finish::<S>(canvas, program, combiners, class, fragments, slots);
            if late {
                slots
                    .iter_mut()
                    .for_each(|slot| *slot = Entry::new(slot.samples, visible[slot.primitive()], slot.block()));
                depth::test_fully::<S>(canvas, program, primitives, slots);
            }
            if program.writes_color {
                let (state, color) =
                    (&*program.fragment, result.map(|register| &fragments.registers[usize::from(register)]));
                for (tile, target) in canvas.colors.iter_mut().zip(canvas.color_targets) {
                    let blends = !state.indexed && state.unblended_slots >> target.slot & 1 == 0;
                    let how = output::ColorWrite {
                        blend: state.blend.as_ref().filter(|_| blends),
                        logic_op: state.logic_op,
                        dither: state.dither,
                        mask: state.write_masks[usize::from(target.slot)],
                        srgb: false,
                        clamps: true,
                    };
                    output::write_channels::<S>(tile, &how, color, slots);
                }
            }
        }
    }
}

impl Vectors {
    /// Gives every entry a slot. Returns the number of slots and of visible primitives.
    #[inline(always)]
    fn pack<S: Simd, const SHARES: bool, const MULTISAMPLED: bool>(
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
            let pixels = if MULTISAMPLED { pixels_of(entry.samples) } else { entry.samples as u16 };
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
            let samples = match MULTISAMPLED {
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
