//! Where fragments lie: a tile has 16×16 blocks, and a block's 4×4 pixels are the lanes of one vector.

use bytemuck::Zeroable;
use ferrogl_simd::{F32, I32, Lanes, Simd, each};

use crate::memory::TILE_BLOCKS;

/// The most primitives that wait for shading in one tile.
pub const PRIMITIVES: usize = 2048;

/// The samples of one block that one primitive covers.
#[derive(Clone, Copy, Default, Zeroable)]
pub struct Entry {
    /// 16 bits for each sample.
    pub samples: u64,
    /// The block in the lowest byte, `SHARED`, and the primitive in the upper half. One word is one store.
    pub tag: u32,
}

impl Entry {
    /// In shading, several primitives share the block's vector.
    pub const SHARED: u32 = 1 << 8;

    #[inline(always)]
    pub fn new(samples: u64, primitive: u16, block: u8) -> Self {
        Self { samples, tag: u32::from(block) | u32::from(primitive) << 16 }
    }

    #[inline(always)]
    pub fn block(&self) -> u8 {
        self.tag as u8
    }

    #[inline(always)]
    pub fn primitive(&self) -> usize {
        (self.tag >> 16) as usize
    }
}

/// The pixels with any of these samples.
#[inline(always)]
pub fn pixels_of(samples: u64) -> u16 {
    let pairs = samples | samples >> 32;
    (pairs | pairs >> 16) as u16
}

/// All four pixels of each 2×2 quad that has one of these.
#[inline(always)]
pub fn quads_of(pixels: u16) -> u16 {
    const FIRST_OF_QUADS: u16 = 0x0505;
    const FIRST_QUAD: u16 = 0x0033;
    let pairs = pixels | pixels >> 1;
    ((pairs | pairs >> 4) & FIRST_OF_QUADS) * FIRST_QUAD
}

/// The window x of the pixels of each column of blocks, and the y of those of each row.
#[derive(Default)]
pub struct Grid {
    columns: [[u32; 4]; TILE_BLOCKS],
    rows: [Lanes<f32>; TILE_BLOCKS],
}

impl Grid {
    #[inline(always)]
    pub fn place<S: Simd>(&mut self, origin: [i32; 2]) {
        for (step, (column, row)) in (0..).step_by(4).zip(self.columns.iter_mut().zip(&mut self.rows)) {
            *column = each!(4, |x| ((origin[0] + step + x as i32) as f32).to_bits());
            *row = ((I32::<S>::lane_numbers() >> 2) + (origin[1] + step)).to_float().lanes();
        }
    }

    /// Each lane's distance from a point. It is exact, so that the place of the tile leaves no trace.
    #[inline(always)]
    pub fn offsets<S: Simd>(&self, block: u8, from: [F32<S>; 2]) -> [F32<S>; 2] {
        [
            I32::from_quarters([self.columns[usize::from(block) % 16]; 4]).as_float() - from[0],
            F32::load(&self.rows[usize::from(block) / 16]) - from[1],
        ]
    }
}
