//! A depth surface as samplers see it. Its tiles stay as they are, since a frame reads few of a shadow map's texels.

use std::sync::Arc;

use ferrogl_simd::{I32, LANES, Simd, U16, each};

use crate::memory::{Blocks, TILE_SHIFT, TILE_SIDE, locate};

#[derive(Clone)]
pub enum PictureTile {
    Uniform(u32),
    Blocks(Arc<Blocks>),
}

#[derive(Clone)]
pub struct TiledPicture {
    columns: usize,
    tiles: Vec<PictureTile>,
}

impl TiledPicture {
    pub fn new(columns: usize, tiles: Vec<PictureTile>) -> Self {
        Self { columns, tiles }
    }

    #[inline(always)]
    fn tile(&self, [column, row]: [usize; 2]) -> Option<&PictureTile> {
        self.tiles.get(row * self.columns + column)
    }

    pub fn word(&self, at: [i32; 2]) -> Option<u32> {
        let (block, lane) = locate(at);
        match self.tile(at.map(|v| usize::from((v >> TILE_SHIFT) as u16)))? {
            PictureTile::Uniform(value) => Some(*value),
            PictureTile::Blocks(blocks) => Some(blocks.get(block)?.0[lane]),
        }
    }

    /// Lanes outside the picture, or not in `lanes`, get anything.
    #[inline(always)]
    pub fn words<S: Simd>(&self, [x, y]: [I32<S>; 2], mut lanes: u16) -> I32<S> {
        let numbers = (y >> TILE_SHIFT).dot_halves(I32::splat(self.columns as i32)) + (x >> TILE_SHIFT);
        let (x, y) = (x & (TILE_SIDE - 1), y & (TILE_SIDE - 1));
        let within = (y & !3) << TILE_SHIFT | (x & !3) << 2 | (y & 3) << 2 | x & 3;
        let mut words = I32::splat(0);
        while lanes != 0 {
            let number = numbers.lanes::<i32>().0[lanes.trailing_zeros() as usize % LANES];
            let is_here = numbers.equal(I32::splat(number));
            lanes &= !is_here.signs();
            let found = match self.tiles.get(number as usize) {
                Some(PictureTile::Uniform(value)) => I32::splat(*value as i32),
                Some(PictureTile::Blocks(blocks)) => I32::gather(bytemuck::cast_slice(blocks), within),
                None => continue,
            };
            words = is_here.select(found, words);
        }
        words
    }

    /// The one word at all these places and their next neighbours, where that is quick to see. They must be inside.
    #[inline(always)]
    pub fn common_word<S: Simd>(&self, at: [I32<S>; 2], lanes: u16) -> Option<u32> {
        let (at, unused) = (each!(2, |axis| at[axis].narrow()), !U16::<S>::mask(lanes));
        let first = each!(2, |axis| usize::from((at[axis] | unused).least() >> TILE_SHIFT));
        let last = each!(2, |axis| (usize::from(!(!at[axis] | unused).least()) + 1) >> TILE_SHIFT);
        if last[0] > first[0] + 1 || last[1] > first[1] + 1 {
            return None;
        }
        let [a, b, c, d] =
            each!(4, |corner| match self.tile([[first, last][corner % 2][0], [first, last][corner / 2][1]])? {
                PictureTile::Uniform(value) => *value,
                PictureTile::Blocks(_) => return None,
            });
        (a == b && a == c && a == d).then_some(a)
    }
}
