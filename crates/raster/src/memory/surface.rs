//! Pixels in memory: square tiles of 4×4 blocks.

use std::fmt;
use std::sync::atomic::Ordering::Acquire;
use std::sync::{Arc, Mutex, MutexGuard};

use ferrogl_simd::{Lanes, each};

use super::changes::{Changes, Versions};
use super::debt::Debt;
use super::lending::{GROUP, Group, Loan};
use super::{Blocks, OutOfMemory, SurfaceFormat, Value, check_room, lock};
use crate::state::{Bounds, MAX_SIDE, SAMPLES};

pub(crate) const TILE_SHIFT: i32 = 6;
pub(crate) const TILE_SIDE: i32 = 1 << TILE_SHIFT;
/// Blocks along a side of a tile.
pub(crate) const TILE_BLOCKS: usize = 16;
pub(crate) const BLOCKS: usize = TILE_BLOCKS * TILE_BLOCKS;
/// From one plane to the next. The extra block keeps a pixel's samples out of one cache set.
pub(crate) const PLANE: usize = BLOCKS + 1;
const MAX_BYTES: u64 = 1 << 30;

/// 4×4 words, in rows from the bottom.
pub(crate) type Block = Lanes<u32>;
/// One buffer of a framebuffer. It starts as zeros, or ones if it holds depths.
pub struct Surface {
    format: SurfaceFormat,
    size: [u32; 2],
    multisampled: bool,
    tiles: Vec<Mutex<Tile>>,
    pub(super) changes: Changes,
    pub(super) groups: Vec<Mutex<Group>>,
    pub(super) debt: Debt,
}

pub(crate) struct Tile {
    /// A plane for each word of each sample. The memory is reserved at once, and touched at first use.
    pub blocks: Blocks,
    /// The value of every sample, whatever the blocks hold. This is all that a clear sets.
    pub uniform: Option<Value>,
    /// In multisampled colour and stencil, the blocks whose samples differ. The others keep only their first sample.
    pub split: BlockSet,
    pub(super) loan: Loan,
    pub(super) debts_seen: u64,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct BlockSet([u64; BLOCKS / 64]);

impl BlockSet {
    pub fn contains(&self, block: u8) -> bool {
        self.0[usize::from(block / 64)] >> (block % 64) & 1 != 0
    }

    pub fn set(&mut self, block: u8, present: bool) {
        let word = &mut self.0[usize::from(block / 64)];
        *word = *word & !(1 << (block % 64)) | u64::from(present) << (block % 64);
    }

    pub fn is_empty(&self) -> bool {
        self.0 == [0; BLOCKS / 64]
    }
}

impl Surface {
    pub fn new(format: SurfaceFormat, size: [u32; 2], multisampled: bool) -> Result<Arc<Self>, OutOfMemory> {
        let mut surface = Self {
            format,
            size,
            multisampled,
            tiles: Vec::new(),
            changes: Changes::default(),
            groups: Vec::new(),
            debt: Debt::default(),
        };
        let pixels = u64::from(size[0]) * u64::from(size[1]);
        if size[0].max(size[1]) > MAX_SIDE || pixels * 4 * surface.planes() as u64 > MAX_BYTES {
            return Err(OutOfMemory);
        }
        check_room()?;
        let count = surface.tile_bounds().area();
        surface.changes.versions = Versions::new(surface.tile_bounds())?;
        surface.tiles.try_reserve_exact(count).map_err(|_| OutOfMemory)?;
        surface.groups.resize_with(count.div_ceil(GROUP), Mutex::default);
        for blocks in Blocks::shares(count, surface.planes() * PLANE)? {
            surface.tiles.push(Mutex::new(Tile {
                blocks,
                uniform: Some(format.initial()),
                split: BlockSet::default(),
                loan: Loan::default(),
                debts_seen: 0,
            }));
        }
        Ok(Arc::new(surface))
    }

    pub fn format(&self) -> SurfaceFormat {
        self.format
    }

    pub fn size(&self) -> [u32; 2] {
        self.size
    }

    pub fn is_multisampled(&self) -> bool {
        self.multisampled
    }

    pub(crate) fn samples(&self) -> usize {
        if self.multisampled { SAMPLES } else { 1 }
    }

    fn planes(&self) -> usize {
        self.samples() * self.format.words()
    }

    pub(crate) fn bounds(&self) -> Bounds {
        Bounds::of_size(self.size)
    }

    pub(crate) fn tile_bounds(&self) -> Bounds {
        self.bounds().cells(TILE_SHIFT)
    }

    /// A tile to change.
    pub(crate) fn tile(&self, at: [i32; 2]) -> TileGuard<'_> {
        let mut guard = self.up_to_date(at);
        if guard.tile.loan.is_pictured {
            self.reclaim(at, &mut guard.tile);
        }
        guard
    }

    /// A tile to read, which pictures may go on sharing.
    pub(crate) fn view(&self, at: [i32; 2]) -> TileView<'_> {
        let TileGuard { surface, extent, tile } = self.up_to_date(at);
        TileView { surface, extent, tile }
    }

    /// Its blocks may be lent out.
    #[inline]
    pub(super) fn up_to_date(&self, at: [i32; 2]) -> TileGuard<'_> {
        let extent = self.bounds().intersect(tile_pixels(at));
        let guard = TileGuard { surface: self, extent, tile: lock(&self.tiles[self.tile_bounds().number(at)]) };
        if guard.tile.debts_seen == self.debt.number.load(Acquire) { guard } else { self.catch_up(at, guard) }
    }
}

impl fmt::Debug for Surface {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Surface({:?}, {:?}, {} samples)", self.format, self.size, self.samples())
    }
}

pub(crate) fn tile_pixels(at: [i32; 2]) -> Bounds {
    Bounds { min: at.map(|v| v * TILE_SIDE), max: at.map(|v| v * TILE_SIDE + TILE_SIDE - 1) }
}

/// The block and lane of a pixel of a tile.
#[inline(always)]
pub(crate) fn locate([x, y]: [i32; 2]) -> (usize, usize) {
    let (x, y) = (x as usize % TILE_SIDE as usize, y as usize % TILE_SIDE as usize);
    (y / 4 * TILE_BLOCKS + x / 4, y % 4 * 4 + x % 4)
}

/// A tile that one thread holds.
pub(crate) struct TileGuard<'a> {
    pub surface: &'a Surface,
    /// The tile's pixels that lie in the surface.
    pub extent: Bounds,
    pub tile: MutexGuard<'a, Tile>,
}

/// A tile that one thread reads.
pub(crate) struct TileView<'a> {
    pub surface: &'a Surface,
    /// The tile's pixels that lie in the surface.
    pub extent: Bounds,
    tile: MutexGuard<'a, Tile>,
}

impl TileView<'_> {
    pub fn uniform(&self) -> Option<Value> {
        self.tile.uniform
    }

    pub fn split(&self) -> &BlockSet {
        &self.tile.split
    }

    pub fn stored_samples(&self, block: u8) -> usize {
        self.tile.stored_samples(block, self.surface.format, self.surface.multisampled)
    }

    /// They hold the pixels unless the tile is uniform.
    #[inline(always)]
    pub fn blocks(&self) -> &[Block] {
        self.tile.loan.blocks.as_deref().unwrap_or(&self.tile.blocks)
    }
}

impl TileGuard<'_> {
    /// Makes the blocks hold the tile's pixels.
    #[inline(always)]
    pub fn materialize(&mut self) -> &mut Tile {
        if let Some(value) = self.tile.uniform {
            self.forget_contents();
            let format = self.surface.format;
            let planes = if format.shares_samples() { format.words() } else { self.surface.samples() };
            let [columns, rows] = each!(2, |axis| self.extent.side(axis).div_ceil(4));
            for (number, plane) in self.tile.blocks.chunks_exact_mut(PLANE).take(planes).enumerate() {
                for row in plane.chunks_exact_mut(TILE_BLOCKS).take(rows) {
                    row[..columns].fill(Lanes([value[number % format.words()]; 16]));
                }
            }
        }
        &mut self.tile
    }

    /// Readies the blocks for a write to every pixel.
    pub fn forget_contents(&mut self) {
        self.tile.blocks.make_usable();
        self.tile.uniform = None;
        self.tile.split = BlockSet::default();
    }
}

impl Tile {
    /// Gives each sample of a block its own storage.
    #[inline(always)]
    pub fn split_block(&mut self, block: u8, words: usize) {
        if !self.split.contains(block) {
            self.split.set(block, true);
            for word in 0..words {
                let first = self.blocks[word * PLANE + usize::from(block)];
                for sample in 1..SAMPLES {
                    self.blocks[(sample * words + word) * PLANE + usize::from(block)] = first;
                }
            }
        }
    }
}
