//! A set of tiles, whose cost does not depend on the size of the surface.

use super::TILE_SHIFT;
use crate::state::{Bounds, MAX_SIDE};

const ROW_WORDS: usize = (MAX_SIDE as usize >> TILE_SHIFT) / 64;

#[derive(Default)]
pub struct TileSet {
    first_row: i32,
    /// A bit for each column.
    rows: Vec<[u64; ROW_WORDS]>,
}

impl TileSet {
    /// An empty set with room for the tiles in `bounds`.
    pub fn within(bounds: Bounds) -> Self {
        Self { first_row: bounds.min[1], rows: vec![[0; ROW_WORDS]; bounds.side(1)] }
    }

    pub fn insert(&mut self, [column, row]: [i32; 2]) {
        self.rows[(row - self.first_row) as usize][column as usize / 64] |= 1 << (column % 64);
    }

    pub fn insert_all(&mut self, tiles: Bounds) {
        let columns_before = |column: i32, word: i32| !u64::MAX.unbounded_shl((column - 64 * word).max(0) as u32);
        for row in tiles.range(1) {
            for (bits, word) in self.rows[(row - self.first_row) as usize].iter_mut().zip(0..) {
                *bits |= columns_before(tiles.max[0] + 1, word) & !columns_before(tiles.min[0], word);
            }
        }
    }

    pub fn contains(&self, [column, row]: [i32; 2]) -> bool {
        let row = self.rows.get(row.wrapping_sub(self.first_row) as usize);
        row.is_some_and(|row| row[column as usize / 64] >> (column % 64) & 1 != 0)
    }

    /// The tiles of both sets, which were made for the same bounds, in rows from the bottom.
    pub fn union<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = [i32; 2]> + 'a {
        let rows = self.rows.iter().zip(&other.rows).zip(self.first_row..);
        rows.flat_map(|((ours, theirs), row)| {
            (0..ROW_WORDS).flat_map(move |word| {
                let mut bits = ours[word] | theirs[word];
                std::iter::from_fn(move || {
                    let bit = bits.trailing_zeros();
                    bits &= bits.checked_sub(1)?;
                    Some([64 * word as i32 + bit as i32, row])
                })
            })
        })
    }
}
