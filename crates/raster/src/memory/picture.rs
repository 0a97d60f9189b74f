//! A surface as samplers see it. Its tiles stay as they are: a frame reads few of a shadow map's texels, and most
//! other passes read the block that they draw.

use std::sync::Arc;

use super::{BlockSet, Blocks, PLANE, SurfaceFormat, TILE_SHIFT, Value, locate};

#[derive(Clone)]
pub enum PictureTile {
    Uniform(Value),
    Blocks { blocks: Arc<Blocks>, split: BlockSet },
}

#[derive(Clone)]
pub struct TiledPicture {
    format: SurfaceFormat,
    columns: usize,
    tiles: Vec<PictureTile>,
}

impl TiledPicture {
    pub fn new(format: SurfaceFormat, columns: usize, tiles: Vec<PictureTile>) -> Self {
        Self { format, columns, tiles }
    }

    pub fn format(&self) -> SurfaceFormat {
        self.format
    }

    #[inline(always)]
    pub fn tile(&self, [column, row]: [usize; 2]) -> Option<&PictureTile> {
        self.tiles.get(row * self.columns + column)
    }

    #[inline(always)]
    pub fn word(&self, at: [i32; 2], word: usize) -> Option<u32> {
        let (block, lane) = locate(at);
        match self.tile(at.map(|v| usize::from((v >> TILE_SHIFT) as u16)))? {
            PictureTile::Uniform(value) => value.get(word).copied(),
            PictureTile::Blocks { blocks, .. } => Some(blocks.get(word * PLANE + block)?.0[lane]),
        }
    }
}
