//! A surface as samplers see it. Its tiles stay as they are: a frame reads few of a shadow map's texels, and most
//! other passes read the block that they draw.

use std::sync::Arc;

use super::lending::GROUP;
use super::{BlockSet, Blocks, Deferred, PLANE, SurfaceFormat, TILE_SHIFT, Value, locate};

#[derive(Clone)]
pub enum PictureTile {
    Uniform(Value),
    Blocks { blocks: Arc<Blocks>, split: BlockSet },
}

#[derive(Clone)]
pub struct TiledPicture {
    format: SurfaceFormat,
    columns: usize,
    groups: Vec<Arc<[PictureTile]>>,
    /// In place of the groups.
    deferred: Option<Arc<Deferred>>,
}

impl TiledPicture {
    pub(super) fn new(format: SurfaceFormat, columns: usize, groups: Vec<Arc<[PictureTile]>>) -> Self {
        Self { format, columns, groups, deferred: None }
    }

    pub(super) fn of_deferred(format: SurfaceFormat, columns: usize, deferred: Arc<Deferred>) -> Self {
        Self { format, columns, groups: Vec::new(), deferred: Some(deferred) }
    }

    /// Depths that have not been drawn. Asking these for pixels is far cheaper than asking for a `tile`.
    #[inline(always)]
    pub fn deferred(&self) -> Option<&Deferred> {
        self.deferred.as_deref()
    }

    #[inline(always)]
    pub fn format(&self) -> SurfaceFormat {
        self.format
    }

    #[inline(always)]
    pub fn tile(&self, [column, row]: [usize; 2]) -> Option<&PictureTile> {
        self.ready_tile([column, row]).or_else(|| self.deferred()?.tile(row * self.columns + column))
    }

    /// Like `tile`, but it never draws.
    #[inline(always)]
    pub fn ready_tile(&self, [column, row]: [usize; 2]) -> Option<&PictureTile> {
        let number = row * self.columns + column;
        match self.groups.get(number / GROUP) {
            Some(group) => group.get(number % GROUP),
            None => self.deferred()?.drawn_tile(number),
        }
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
