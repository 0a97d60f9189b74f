//! Fragment shading: packs entries into vectors, and runs batches of those through one stage after another.
//!
//! Entries of one block that share no pixel share a vector, so small triangles fill its lanes between them.

use super::interpolate::{Interpolator, Piece};
use super::{BATCH, Canvas, ENTRIES, Entry, PRIMITIVES, boxed_array, color, depth, output, pixels_of};
use crate::UNITS;
use crate::bin::Chunk;
use crate::primitive::Primitive;
use crate::program::combine::{REGISTERS, Register, texture_register};
use crate::program::{Class, Program};
use crate::simd::{Lanes, Simd, U16, kernel};
use crate::surface::BLOCKS;
use crate::texture::{self, Channel, Coordinates};

const NONE: u16 = u16::MAX;

/// The values of a batch of fragments.
pub struct Fragments {
    pub registers: Box<[Channel; REGISTERS]>,
    /// For each sampler.
    pub coordinates: Box<[[Coordinates; BATCH]; UNITS]>,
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
    interpolator: Interpolator,
    /// One for each vector: its block, all its samples, and its first primitive.
    slots: Box<[Entry; ENTRIES]>,
    /// The latest slot of each block, if that slot agrees.
    latest: [u16; BLOCKS],
    /// The entries, each with the next one in its list.
    pieces: Box<[(Piece, u16); ENTRIES]>,
    /// For each batch, the list of the pieces that start a slot, and of those that join one.
    lists: Box<[[u16; 2]; ENTRIES / BATCH]>,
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
            interpolator: Interpolator::default(),
            slots: boxed_array(),
            latest: [0; BLOCKS],
            pieces: boxed_array(),
            lists: boxed_array(),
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
        let late = program.tests_late(class);
        let count = self.pack(entries, !late);
        if count == 0 {
            return;
        }
        let Self { fragments, sampling, interpolator, slots, pieces, lists, .. } = self;
        kernel!(S, color::load_constants::<S>(program, fragments));
        interpolator.start(canvas.origin, program.is_smooth(class));
        for (slots, &[starting, joining]) in slots[..count].chunks_mut(BATCH).zip(lists.iter()) {
            let list = |first: u16| {
                let at = |number: u16| pieces.get(usize::from(number));
                std::iter::successors(at(first), move |(_, next)| at(*next)).map(|(piece, _)| *piece)
            };
            interpolator.run::<S, false>(chunk, program, primitives, list(starting), fragments);
            if joining != NONE {
                interpolator.run::<S, true>(chunk, program, primitives, list(joining), fragments);
            }
            if !program.samplers.is_empty() {
                let mut lanes = [0; BATCH];
                lanes.iter_mut().zip(&*slots).for_each(|(lanes, slot)| *lanes = pixels_of(slot.samples));
                for (sampler, coordinates) in program.samplers.iter().zip(fragments.coordinates.iter()) {
                    let out =
                        &mut fragments.registers.as_chunks_mut().0[usize::from(texture_register(sampler.unit)) / 4];
                    sampler.sample::<S>(coordinates, &lanes[..slots.len()], sampling, out);
                }
            }
            let result = color::finish::<S>(canvas, program, class, fragments, slots);
            if late {
                depth::test_fully::<S>(canvas, program, primitives, slots);
            }
            if program.writes_color {
                for tile in &mut canvas.colors {
                    output::write::<S>(tile, &program.fragment, fragments, result, slots);
                }
            }
        }
    }

    /// Gives every entry a slot, and returns how many there are. Its choices are too irregular for branches.
    fn pack(&mut self, entries: &[Entry], may_share: bool) -> usize {
        self.lists[..entries.len().div_ceil(BATCH)].fill([NONE; 2]);
        let (mut slots, mut visible) = (0, 0);
        for entry in entries {
            self.slots[visible % ENTRIES] = *entry;
            visible += usize::from(entry.samples != 0);
        }
        // Slots never overtake the entries, so they can take their place.
        for number in 0..visible {
            let entry = self.slots[number % ENTRIES];
            let pixels = pixels_of(entry.samples);
            let latest = usize::from(self.latest[usize::from(entry.block)]) % ENTRIES;
            let other = self.slots[latest];
            let joins =
                may_share & (latest < slots) & (other.block == entry.block) & (pixels_of(other.samples) & pixels == 0);
            let slot = std::hint::select_unpredictable(joins, latest, slots) % ENTRIES;
            self.slots[slot] =
                Entry { samples: entry.samples | other.samples & 0u64.wrapping_sub(joins.into()), ..entry };
            self.latest[usize::from(entry.block)] = slot as u16;
            slots += usize::from(!joins);

            let list = &mut self.lists[slot / BATCH][usize::from(joins)];
            let piece = Piece { primitive: entry.primitive, pixels, block: entry.block, slot: (slot % BATCH) as u8 };
            self.pieces[number % ENTRIES] = (piece, std::mem::replace(list, number as u16));
        }
        slots
    }
}
