//! How a surface lends its tiles to pictures, and takes them back when it is drawn to.
//!
//! A picture refers to its tiles in groups. The surface remembers each group until one of its tiles changes, so a new
//! picture costs only what has changed since the last.

use std::mem;
use std::sync::{Arc, Mutex};

use super::{Blocks, OutOfMemory, PictureTile, Surface, Tile, TiledPicture, attempt, give_up, lock};

/// Tiles in a group.
pub const GROUP: usize = 32;

#[derive(Default)]
pub struct Group {
    tiles: Option<Arc<[PictureTile]>>,
    /// Counts changes, so that one from another thread is noticed while the tiles are gathered.
    version: u64,
}

/// What a tile has given to pictures.
#[derive(Default)]
pub struct Loan {
    /// A group may remember the tile as it is.
    pub is_pictured: bool,
    /// The blocks, while a picture may be reading them.
    pub blocks: Option<Arc<Blocks>>,
    /// Earlier blocks, which a picture still held when the tile needed them. They serve again once it has gone.
    spare: Option<Arc<Blocks>>,
}

impl Group {
    pub fn forget(group: &Mutex<Self>) {
        let group = &mut *lock(group);
        (group.tiles, group.version) = (None, group.version + 1);
    }
}

impl Surface {
    /// Lends the tiles. A tile is copied only if it is drawn to while the picture lasts.
    pub(crate) fn picture(&self) -> Result<TiledPicture, OutOfMemory> {
        let columns = self.tile_bounds().side(0);
        if let Some(deferred) = self.wholly_deferred() {
            return Ok(TiledPicture::of_deferred(self.format(), columns, deferred));
        }
        let groups = attempt(|| (0..self.groups.len()).map(|number| self.lend_group(number)).collect())?;
        Ok(TiledPicture::new(self.format(), columns, groups))
    }

    /// It does not hold the group's lock and a tile's at once, since `reclaim` takes them in the other order.
    fn lend_group(&self, number: usize) -> Arc<[PictureTile]> {
        let version = match &*lock(&self.groups[number]) {
            Group { tiles: Some(tiles), .. } => return Arc::clone(tiles),
            Group { version, .. } => *version,
        };
        let bounds = self.tile_bounds();
        let numbers = number * GROUP..bounds.area().min((number + 1) * GROUP);
        let tiles: Arc<[_]> = numbers.map(|tile| self.up_to_date(bounds.point(tile)).tile.lend()).collect();
        let group = &mut *lock(&self.groups[number]);
        if group.version == version {
            group.tiles = Some(Arc::clone(&tiles));
        }
        tiles
    }

    /// Takes a tile's blocks back, or a copy of them while a picture holds them.
    #[cold]
    pub(super) fn reclaim(&self, at: [i32; 2], tile: &mut Tile) {
        Group::forget(&self.groups[self.tile_bounds().number(at) / GROUP]);
        let loan = &mut tile.loan;
        if let Some(lent) = loan.blocks.take() {
            tile.blocks = Arc::try_unwrap(lent).unwrap_or_else(|lent| {
                let spare = loan.spare.take().and_then(Arc::into_inner);
                let Some(mut copy) = spare.or_else(|| Blocks::shares(1, lent.len()).ok()?.next()) else {
                    loan.blocks = Some(lent);
                    give_up()
                };
                copy.make_usable();
                copy.copy_from_slice(&lent);
                loan.spare = Some(lent);
                copy
            });
        }
        loan.is_pictured = false;
    }
}

impl Tile {
    pub(super) fn lend(&mut self) -> PictureTile {
        self.loan.is_pictured = true;
        if let Some(value) = self.uniform {
            return PictureTile::Uniform(value);
        }
        let blocks = self.loan.blocks.get_or_insert_with(|| Arc::new(mem::take(&mut self.blocks)));
        PictureTile::Blocks { blocks: Arc::clone(blocks), split: self.split }
    }
}
