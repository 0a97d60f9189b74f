//! Fragment shading: packs entries into vectors, and runs batches of those through one stage after another.
//!
//! Entries of one block that share no pixel share a vector, so small triangles fill its lanes between them.

use super::gradients::Gradients;
use super::interpolate::Interpolator;
use super::{BATCH, Canvas, ENTRIES, Entry, PRIMITIVES, boxed_array, color, depth, output, pixels_of};
use crate::UNITS;
use crate::bin::Chunk;
use crate::primitive::Primitive;
use crate::program::combine::{PRIMARY, REGISTERS, Register, texture_register};
use crate::program::{Class, Program};
use crate::simd::{HalfLanes, Lanes, Simd, U16, kernel, prefetch};
use crate::surface::BLOCKS;
use crate::texture::{self, Channel, Coordinates};

/// The values of a batch of fragments.
pub struct Fragments {
    pub registers: Box<[Channel; REGISTERS]>,
    /// For each sampler.
    pub coordinates: Box<[Coordinates; UNITS]>,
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

    pub fn color_mut(&mut self, first: Register) -> &mut [Channel; 4] {
        &mut self.registers.as_chunks_mut().0[usize::from(first) / 4]
    }
}

pub struct Shader {
    fragments: Fragments,
    sampling: texture::Scratch,
    gradients: Gradients,
    interpolator: Interpolator,
    /// One for each vector: its block, all its samples, and the place of its primitive in `visible`.
    slots: Box<[Entry; ENTRIES]>,
    /// For a vector that several primitives share, each lane's.
    owners: Box<[HalfLanes; ENTRIES]>,
    /// The latest slot of each block, if that slot agrees.
    latest: [u16; BLOCKS],
    /// The primitives that have a slot.
    visible: Box<[u16; 2 * PRIMITIVES]>,
}

impl Default for Shader {
    fn default() -> Self {
        Self {
            fragments: Fragments {
                registers: boxed_array(),
                coordinates: boxed_array(),
                fog: Default::default(),
                index: Default::default(),
                distances: Default::default(),
            },
            sampling: texture::Scratch::default(),
            gradients: Gradients::default(),
            interpolator: Interpolator::default(),
            slots: boxed_array(),
            owners: boxed_array(),
            latest: [0; BLOCKS],
            visible: boxed_array(),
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
        let (late, smooth) = (program.tests_late(class), program.is_smooth(class));
        let [count, visible] = kernel!(S, self.pack::<S>(entries, !late));
        if count == 0 {
            return;
        }
        let Self { fragments, sampling, gradients, interpolator, slots, owners, .. } = self;
        let visible = &self.visible[1..=visible];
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
        for (slots, owners) in slots[..count].chunks_mut(BATCH).zip(owners.as_chunks().0) {
            let mut lanes = [0; BATCH];
            let target = canvas.colors.first().map_or(&[][..], |color| &color.tile.blocks);
            for (lanes, slot) in lanes.iter_mut().zip(&*slots) {
                *lanes = pixels_of(slot.samples);
                prefetch(target, slot.block().into());
            }
            interpolator.run::<S>(canvas.grid, program, gradients, slots, owners, fragments);
            for (sampler, coordinates) in program.samplers.iter().zip(fragments.coordinates.iter_mut()) {
                let out = &mut fragments.registers.as_chunks_mut().0[usize::from(texture_register(sampler.unit)) / 4];
                sampler.sample::<S>(coordinates, &lanes[..slots.len()], sampling, out);
            }
            let result = color::finish::<S>(canvas, program, combiners, class, fragments, slots);
            if late {
                slots
                    .iter_mut()
                    .for_each(|slot| *slot = Entry::new(slot.samples, visible[slot.primitive()], slot.block()));
                depth::test_fully::<S>(canvas, program, primitives, slots);
            }
            if program.writes_color {
                for tile in &mut canvas.colors {
                    output::write::<S>(tile, &program.fragment, fragments, result, slots);
                }
            }
        }
    }

    /// Gives every entry a slot. Returns the number of slots and of visible primitives.
    #[inline(always)]
    fn pack<S: Simd>(&mut self, entries: &[Entry], may_share: bool) -> [usize; 2] {
        let Self { slots, owners, latest, visible, .. } = self;
        let (slots, owners, visible) = (&mut **slots, &mut **owners, &mut **visible);
        let (mut count, mut primitives, mut last) = (0, 0, usize::MAX);
        let may_share = may_share && entries.first().map(Entry::primitive) != entries.last().map(Entry::primitive);
        for entry in entries {
            primitives += usize::from(entry.primitive() != last);
            last = entry.primitive();
            visible[primitives % visible.len()] = last as u16;
            let (owner, block) = ((primitives - 1) as u16, entry.block());
            let (own, pixels) = (Entry::new(entry.samples, owner, block), pixels_of(entry.samples));
            let latest = &mut latest[usize::from(block)];
            let (other_slot, mut slot) = (usize::from(*latest) % ENTRIES, count % ENTRIES);
            if pixels == u16::MAX || !may_share {
                slots[slot] = own;
                count += 1;
            } else {
                // These choices are too irregular for branches.
                let other = slots[other_slot];
                let joins = (other_slot < count) & (other.block() == block) & (pixels_of(other.samples) & pixels == 0);
                let if_joins = 0u64.wrapping_sub(joins.into());
                slot = std::hint::select_unpredictable(joins, other_slot, slot);
                slots[slot] = Entry {
                    samples: own.samples | other.samples & if_joins,
                    tag: own.tag | Entry::SHARED & if_joins as u32,
                };
                let lanes = U16::<S>::mask(pixels | !if_joins as u16);
                owners[slot] = lanes.select(U16::splat(owner), U16::load(&owners[slot])).lanes();
                count += usize::from(!joins);
            }
            *latest = slot as u16;
        }
        [count, primitives]
    }
}
