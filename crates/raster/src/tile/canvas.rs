//! A tile's surfaces, and where its blocks and their pixels lie.

use ferrogl_simd::each;

use crate::memory::{ColorTarget, TILE_SIDE, TileGuard};
use crate::stage::batch::Grid;
use crate::state::Bounds;

/// One tile of each surface of the target.
pub struct Canvas<'a> {
    /// The first pixel.
    pub origin: [i32; 2],
    pub grid: &'a Grid,
    pub multisampled: bool,
    pub colors: Vec<TileGuard<'a>>,
    /// One for each of `colors`.
    pub color_targets: &'a [ColorTarget],
    pub depth: Option<TileGuard<'a>>,
    pub stencil: Option<TileGuard<'a>>,
}

impl Canvas<'_> {
    pub fn pixels(&self) -> Bounds {
        Bounds { min: self.origin, max: each!(2, |axis| self.origin[axis] + TILE_SIDE - 1) }
    }

    /// Gives every sample the coverage of its pixel.
    #[inline(always)]
    pub fn spread(&self, pixels: u16) -> u64 {
        u64::from(pixels) * if self.multisampled { 0x0001_0001_0001_0001 } else { 1 }
    }
}

/// The first pixel of a block.
#[inline(always)]
pub fn block_corner(origin: [i32; 2], block: u8) -> [i32; 2] {
    [origin[0] + i32::from(block % 16 * 4), origin[1] + i32::from(block / 16 * 4)]
}

/// The bits from `start` up to `end`, which lie between 0 and 64.
#[inline(always)]
pub fn bits_between(start: i32, end: i32) -> u64 {
    u64::MAX.unbounded_shl(start as u32) & !u64::MAX.unbounded_shl(end as u32)
}

/// The pixels of a block that lie in a tile's columns and rows with these bits.
#[inline(always)]
pub fn pixels_in([columns, rows]: [u64; 2], block: u8) -> u64 {
    pub const FIRST_OF_ROWS: [u16; 16] =
        [0, 1, 0x10, 0x11, 0x100, 0x101, 0x110, 0x111, 0x1000, 0x1001, 0x1010, 0x1011, 0x1100, 0x1101, 0x1110, 0x1111];
    (columns >> (block % 16 * 4) & 15) * u64::from(FIRST_OF_ROWS[(rows >> (block / 16 * 4) & 15) as usize])
}

/// The columns and rows of a tile that lie in bounds, which are counted from its origin.
#[inline(always)]
pub fn lines_within(bounds: Bounds) -> [u64; 2] {
    each!(2, |axis| bits_between(bounds.min[axis].clamp(0, TILE_SIDE), (bounds.max[axis] + 1).clamp(0, TILE_SIDE)))
}
