//! Pixels in memory: square tiles of 4×4 blocks.

use std::sync::{Arc, Mutex, MutexGuard};
use std::{fmt, mem};

use ferrogl_simd::{Lanes, each};

use super::changes::{Changes, Versions};
use super::{Blocks, SurfaceFormat, Value, check_room, give_up, lock};
use crate::memory::{OutOfMemory, PictureTile, TiledPicture};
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
}

pub(crate) struct Tile {
    /// A plane for each word of each sample. The memory is reserved at once, and touched at first use.
    pub blocks: Blocks,
    /// The value of every sample, whatever the blocks hold. This is all that a clear sets.
    pub uniform: Option<Value>,
    /// In multisampled colour and stencil, the blocks whose samples differ. The others keep only their first sample.
    pub split: BlockSet,
    /// The blocks, while an image may be reading them.
    lent: Option<Arc<Blocks>>,
    /// Earlier blocks, which an image still held when the tile needed them. They serve again once it has gone.
    spare: Option<Arc<Blocks>>,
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
        let mut surface = Self { format, size, multisampled, tiles: Vec::new(), changes: Changes::default() };
        let pixels = u64::from(size[0]) * u64::from(size[1]);
        if size[0].max(size[1]) > MAX_SIDE || pixels * 4 * surface.planes() as u64 > MAX_BYTES {
            return Err(OutOfMemory);
        }
        check_room()?;
        let count = surface.tile_bounds().area();
        surface.changes.versions = Versions::new(surface.tile_bounds())?;
        surface.tiles.try_reserve_exact(count).map_err(|_| OutOfMemory)?;
        for blocks in Blocks::shares(count, surface.planes() * PLANE)? {
            surface.tiles.push(Mutex::new(Tile {
                blocks,
                uniform: Some(format.initial()),
                split: BlockSet::default(),
                lent: None,
                spare: None,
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

    pub(crate) fn tile(&self, at: [i32; 2]) -> TileGuard<'_> {
        let extent = self.bounds().intersect(tile_pixels(at));
        let mut tile = lock(&self.tiles[self.tile_bounds().number(at)]);
        if tile.lent.is_some() {
            tile.reclaim();
        }
        TileGuard { surface: self, extent, tile }
    }

    /// Lends the tiles. A tile is copied only if it is used again while the picture lasts.
    pub(crate) fn picture(&self) -> Result<TiledPicture, OutOfMemory> {
        let lend = |tile: &Mutex<Tile>| {
            let tile = &mut *lock(tile);
            if let Some(value) = tile.uniform {
                return Ok(PictureTile::Uniform(value));
            }
            let lent = tile.lent.get_or_insert_with(|| Arc::new(mem::take(&mut tile.blocks)));
            Ok(PictureTile::Blocks { blocks: Arc::clone(lent), split: tile.split })
        };
        Ok(TiledPicture::new(
            self.format,
            self.tile_bounds().side(0),
            self.tiles.iter().map(lend).collect::<Result<_, _>>()?,
        ))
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
    /// Takes the lent blocks back, or a copy of them while an image holds them.
    #[cold]
    fn reclaim(&mut self) {
        let Some(lent) = self.lent.take() else { return };
        self.blocks = Arc::try_unwrap(lent).unwrap_or_else(|lent| {
            let spare = self.spare.take().and_then(Arc::into_inner);
            let Some(mut copy) = spare.or_else(|| Blocks::shares(1, lent.len()).ok()?.next()) else {
                self.lent = Some(lent);
                give_up()
            };
            copy.make_usable();
            copy.copy_from_slice(&lent);
            self.spare = Some(lent);
            copy
        });
    }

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
