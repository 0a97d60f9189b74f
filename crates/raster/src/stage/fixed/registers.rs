//! The room in which fixed function shades fragments.

use bytemuck::Zeroable;
use ferrogl_simd::{HalfLanes, Lanes, Simd, U16};

use super::combine::{REGISTERS, Register};
use crate::sampler::{Channel, Coordinates};
use crate::state::{BATCH, UNITS};

/// The values of a batch of fragments.
#[derive(Zeroable)]
pub struct Registers {
    pub channels: [Channel; REGISTERS],
    /// For each sampler.
    pub coordinates: [Coordinates; UNITS],
    pub fog: [Lanes<f32>; BATCH],
    /// In colour-index mode.
    pub index: [Lanes<f32>; BATCH],
}

impl Registers {
    #[inline(always)]
    pub fn read<S: Simd>(&self, register: Register, slot: usize) -> U16<S> {
        U16::load(&self.channels[usize::from(register) % REGISTERS][slot % BATCH])
    }

    #[inline(always)]
    pub fn write<S: Simd>(&mut self, register: Register, slot: usize, value: U16<S>) {
        self.channels[usize::from(register) % REGISTERS][slot % BATCH] = value.lanes();
    }

    /// Two vectors of a register that follow one another.
    #[inline(always)]
    pub fn pair_mut(&mut self, register: Register, pair: usize) -> &mut [HalfLanes; 2] {
        &mut self.channels[usize::from(register) % REGISTERS].as_chunks_mut().0[pair]
    }

    pub fn color_mut(&mut self, first: Register) -> &mut [Channel; 4] {
        &mut self.channels.as_chunks_mut().0[usize::from(first) / 4]
    }
}
