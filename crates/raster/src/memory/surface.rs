//! Pixels in memory: square tiles of 4×4 blocks.

use std::sync::{Arc, Mutex, MutexGuard};
use std::{fmt, mem};

use crate::bounds::Bounds;
use crate::picture::{PictureTile, TiledPicture};
use crate::simd::{Lanes, each, math};
use crate::{MAX_SIDE, OutOfMemory, SAMPLES, Vec4, pool};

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
/// One pixel's words. Only deep colour uses the second.
pub(crate) type Value = [u32; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SurfaceFormat {
    /// Up to 8 bits in each of red, green, blue and alpha. A channel of none stays 0, or 1 if it is alpha.
    Color { bits: [u8; 4] },
    /// 16 bits a channel.
    DeepColor { alpha: bool },
    /// Always stored as `f32`. `bits` sets the unit of polygon offset; `None` is a floating-point format.
    Depth { bits: Option<u8> },
    /// 8 bits.
    Stencil,
}

impl SurfaceFormat {
    pub(crate) fn words(self) -> usize {
        if matches!(self, Self::DeepColor { .. }) { 2 } else { 1 }
    }

    pub(crate) fn is_color(self) -> bool {
        matches!(self, Self::Color { .. } | Self::DeepColor { .. })
    }

    /// Whether a block's samples share one plane until it is split.
    pub(crate) fn shares_samples(self) -> bool {
        !matches!(self, Self::Depth { .. })
    }

    /// Whether a channel has bits, but fewer than 8.
    pub(crate) fn is_shallow(self) -> bool {
        matches!(self, Self::Color { bits } if bits.iter().any(|bits| (1..8).contains(bits)))
    }

    /// What the bits outside `writable` always hold, and the others at first.
    pub(crate) fn initial(self) -> Value {
        match self {
            Self::Color { bits: [.., 0] } => [0xff00_0000, 0],
            Self::DeepColor { alpha: false } => [0, 0xffff_0000],
            Self::Depth { .. } => [1f32.to_bits(), 0],
            _ => [0, 0],
        }
    }

    /// The stored bits that a write mask lets through.
    pub(crate) fn writable(self, mask: [u8; 4]) -> Value {
        match self {
            Self::Color { bits } => [u32::from_le_bytes(each!(4, |c| mask[c] * u8::from(bits[c] > 0))), 0],
            Self::DeepColor { alpha } => {
                bytemuck::cast([mask[0], mask[1], mask[2], mask[3] * u8::from(alpha)].map(|mask| [mask; 2]))
            }
            Self::Depth { .. } => [u32::MAX, 0],
            Self::Stencil => [mask[0].into(), 0],
        }
    }

    pub(crate) fn encode_color(self, color: Vec4) -> Value {
        let Self::Color { bits } = self else { return bytemuck::cast(color.map(math::to_color)) };
        let channel = |c: usize| {
            let steps = (1 << bits[c].clamp(1, 8)) - 1;
            let step = (u32::from(math::to_color(color[c])) * steps + 0x8000) >> 16;
            ((step * 255 + steps / 2) / steps) as u8
        };
        [u32::from_le_bytes([0, 1, 2, 3].map(channel)), 0]
    }
}

/// One buffer of a framebuffer. It starts as zeros, or ones if it holds depths.
pub struct Surface {
    format: SurfaceFormat,
    size: [u32; 2],
    multisampled: bool,
    tiles: Vec<Mutex<Tile>>,
}

pub(crate) struct Tile {
    /// A plane for each word of each sample. The memory is reserved at once, and touched at first use.
    pub blocks: Vec<Block>,
    /// The value of every sample, whatever the blocks hold. This is all that a clear sets.
    pub uniform: Option<Value>,
    /// In multisampled colour and stencil, the blocks whose samples differ. The others keep only their first sample.
    pub split: BlockSet,
    /// The blocks, while an image may be reading them.
    lent: Option<Arc<Vec<Block>>>,
    /// Room for a copy of them, reserved when they are lent.
    spare: Vec<Block>,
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
        let mut surface = Self { format, size, multisampled, tiles: Vec::new() };
        let pixels = u64::from(size[0]) * u64::from(size[1]);
        if size[0].max(size[1]) > MAX_SIDE || pixels * 4 * surface.planes() as u64 > MAX_BYTES {
            return Err(OutOfMemory);
        }
        let count = surface.tile_bounds().area();
        surface.tiles.try_reserve_exact(count).map_err(|_| OutOfMemory)?;
        for _ in 0..count {
            let mut blocks = Vec::new();
            blocks.try_reserve_exact(surface.planes() * PLANE).map_err(|_| OutOfMemory)?;
            surface.tiles.push(Mutex::new(Tile {
                blocks,
                uniform: Some(format.initial()),
                split: BlockSet::default(),
                lent: None,
                spare: Vec::new(),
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
        let mut tile = pool::lock(&self.tiles[self.tile_bounds().number(at)]);
        if let Some(lent) = tile.lent.take() {
            tile.blocks = Arc::try_unwrap(lent).unwrap_or_else(|blocks| {
                tile.spare.extend_from_slice(&blocks);
                mem::take(&mut tile.spare)
            });
        }
        TileGuard { surface: self, extent, tile }
    }

    /// The first plane of each tile. A tile is copied only if it is used again while the picture lasts.
    pub(crate) fn picture(&self) -> Result<TiledPicture, OutOfMemory> {
        let lend = |tile: &Mutex<Tile>| {
            let tile = &mut *pool::lock(tile);
            if let Some([value, _]) = tile.uniform {
                return Ok(PictureTile::Uniform(value));
            }
            let lent = match &mut tile.lent {
                Some(lent) => lent,
                none => {
                    tile.spare.try_reserve_exact(tile.blocks.len()).map_err(|_| OutOfMemory)?;
                    none.insert(Arc::new(mem::take(&mut tile.blocks)))
                }
            };
            Ok(PictureTile::Blocks(Arc::clone(lent)))
        };
        Ok(TiledPicture::new(self.tile_bounds().side(0), self.tiles.iter().map(lend).collect::<Result<_, _>>()?))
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
        self.tile.blocks.resize(self.surface.planes() * PLANE, Block::default());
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

/// Where draws go: the area that all the surfaces share. They must agree on multisampling, or nothing is drawn.
#[derive(Clone, Debug, Default)]
pub struct Target {
    pub colors: Vec<Arc<Surface>>,
    pub depth: Option<Arc<Surface>>,
    pub stencil: Option<Arc<Surface>>,
}

/// What geometry needs to know of a target.
#[derive(Clone, Copy, Default)]
pub(crate) struct TargetInfo {
    pub bounds: Bounds,
    pub multisampled: bool,
    pub color: bool,
    pub depth: Option<SurfaceFormat>,
    pub stencil: bool,
}

impl Target {
    pub(crate) fn surfaces(&self) -> impl Iterator<Item = &Arc<Surface>> {
        self.colors.iter().chain(&self.depth).chain(&self.stencil)
    }

    pub(crate) fn is_same(&self, other: &Self) -> bool {
        self.surfaces().map(Arc::as_ptr).eq(other.surfaces().map(Arc::as_ptr))
    }

    /// Without surfaces of the wrong kind or named twice, and in the order in which all threads lock tiles.
    pub(crate) fn normalized(&self) -> Self {
        let mut colors: Vec<_> = self.colors.iter().filter(|surface| surface.format.is_color()).cloned().collect();
        colors.sort_by_key(Arc::as_ptr);
        colors.dedup_by_key(|surface| Arc::as_ptr(surface));
        Self {
            colors,
            depth: self.depth.clone().filter(|surface| matches!(surface.format, SurfaceFormat::Depth { .. })),
            stencil: self.stencil.clone().filter(|surface| surface.format == SurfaceFormat::Stencil),
        }
    }

    pub(crate) fn info(&self) -> TargetInfo {
        let multisampled = self.surfaces().any(|surface| surface.multisampled);
        let agree = self.surfaces().all(|surface| surface.multisampled == multisampled);
        let shared = self.surfaces().map(|surface| surface.bounds()).reduce(Bounds::intersect);
        TargetInfo {
            bounds: shared.filter(|_| agree).unwrap_or_default(),
            multisampled,
            color: !self.colors.is_empty(),
            depth: self.depth.as_ref().map(|surface| surface.format),
            stencil: self.stencil.is_some(),
        }
    }
}
