//! Reads pictures of surfaces, whose pixels stay in tile order.
//!
//! The lanes of a vector nearly always read one tile, and in a pass over the whole picture they read a square of it.

use ferrogl_simd::{HalfLanes, I32, LANES, Lanes, Simd, U16, each, set_bits};

use crate::memory::{Block, BlockSet, PLANE, PictureTile, TILE_BLOCKS, TILE_SHIFT, TILE_SIDE, TiledPicture, Value};

/// The column and row of each lane's pixel.
pub type Positions<S> = [U16<S>; 2];

/// A pixel or a texel for each lane. Bits beyond its size hold anything.
pub type Words<S> = [I32<S>; 4];

const BLOCK_SIDE: usize = 4;
/// A gather for fewer lanes than this costs more than loading them one by one.
const FEW_LANES: u32 = 4;
const IN_TILE: u16 = TILE_SIDE as u16 - 1;

/// The part of one tile that a vector reads.
pub enum Patch<'a, S: Simd> {
    Uniform(&'a Value),
    /// The lanes lie as they do in a block, from this pixel of the tile on.
    Square {
        planes: &'a [Block],
        corner: [usize; 2],
    },
    Scattered {
        planes: &'a [Block],
        at: Positions<S>,
    },
}

impl<S: Simd> Patch<'_, S> {
    /// One word of each lane's pixel.
    #[inline(always)]
    pub fn word(&self, word: usize) -> I32<S> {
        match *self {
            Self::Uniform(value) => I32::splat(value[word % 4] as i32),
            Self::Square { planes, corner } => square(plane(planes, word), corner),
            Self::Scattered { planes, at } => gather(plane(planes, word), column_place(at[0]) | row_place(at[1])),
        }
    }

    /// One word of the four pixels that bilinear filtering mixes, in rows. `reach` is what the patch was found for.
    #[inline(always)]
    pub fn corners(&self, word: usize, reach: [bool; 2]) -> [I32<S>; 4] {
        match *self {
            Self::Uniform(value) => [I32::splat(value[word % 4] as i32); 4],
            Self::Square { planes, corner: [x, y] } => {
                let [right, above] = each!(2, |axis| [x, y][axis] + usize::from(reach[axis]));
                each!(4, |corner| square(plane(planes, word), [[x, right][corner % 2], [y, above][corner / 2]]))
            }
            Self::Scattered { planes, at } => {
                let columns = each!(2, |next| column_place(at[0] + next as u16));
                let rows = each!(2, |next| row_place(at[1] + next as u16));
                each!(4, |corner| gather(plane(planes, word), columns[corner % 2] | rows[corner / 2]))
            }
        }
    }
}

type PlaneWords = [u32; PLANE * LANES];

#[inline(always)]
fn plane(planes: &[Block], word: usize) -> &PlaneWords {
    bytemuck::cast_slice(planes)[word * PLANE * LANES..].first_chunk().expect("the format has this word")
}

/// A pixel's place in a plane is the sum of what its column and its row give.
#[inline(always)]
fn column_place<S: Simd>(x: U16<S>) -> U16<S> {
    (x & (IN_TILE & !3)) << 2 | x & 3
}

#[inline(always)]
fn row_place<S: Simd>(y: U16<S>) -> U16<S> {
    (y & (IN_TILE & !3)) << TILE_SHIFT | (y & 3) << 2
}

#[inline(always)]
fn gather<S: Simd>(plane: &PlaneWords, places: U16<S>) -> I32<S> {
    I32::gather(plane, places.widen())
}

/// The 4×4 pixels from one on. Each of the up to four blocks is loaded so far off that its pixels fall into their lanes.
#[inline(always)]
fn square<S: Simd>(plane: &PlaneWords, [x, y]: [usize; 2]) -> I32<S> {
    const TO_RIGHT: usize = LANES - BLOCK_SIDE;
    const TO_ABOVE: usize = TILE_BLOCKS * LANES - LANES;
    let (column, row) = (x % BLOCK_SIDE, y % BLOCK_SIDE);
    let start = (y / BLOCK_SIDE * TILE_BLOCKS + x / BLOCK_SIDE) * LANES + row * BLOCK_SIDE + column;
    let lower = across(plane, start, TO_RIGHT, column);
    if row == 0 {
        return lower;
    }
    let is_above = I32::lane_numbers().greater(I32::splat((LANES - 1 - row * BLOCK_SIDE) as i32));
    is_above.select(across(plane, start + TO_ABOVE, TO_RIGHT, column), lower)
}

/// The words from `start` on, but those from `step` further in the last `columns`.
#[inline(always)]
fn across<S: Simd>(plane: &PlaneWords, start: usize, step: usize, columns: usize) -> I32<S> {
    let words = |start: usize| Lanes(*plane[start..].first_chunk().expect("the square is in the tile"));
    if columns == 0 {
        return I32::load(&words(start));
    }
    let is_right = (I32::lane_numbers() & 3).greater(I32::splat((BLOCK_SIDE - 1 - columns) as i32));
    is_right.select(I32::load(&words(start + step)), I32::load(&words(start)))
}

/// The position of the first of some lanes.
#[inline(always)]
fn first<S: Simd>(at: Positions<S>, lanes: u16) -> [u16; 2] {
    each!(2, |axis| at[axis].lanes().get::<S>(lanes.trailing_zeros() as usize % LANES))
}

/// The lanes whose pixels lie in the same cell of side `1 << shift` as the pixel `of`.
#[inline(always)]
fn in_cell<S: Simd>(at: Positions<S>, of: [u16; 2], shift: i32) -> u16 {
    ((at[0] ^ of[0] | at[1] ^ of[1]) >> shift).zeros()
}

/// The pixel at the first lane's place in a block, if all of `lanes` lie as they do in one.
#[inline(always)]
fn common_corner<S: Simd>(at: Positions<S>, lanes: u16) -> Option<[u16; 2]> {
    let numbers = I32::<S>::lane_numbers().narrow();
    let corners = [at[0] - (numbers & 3), at[1] - (numbers >> 2)];
    let corner = first(corners, lanes);
    (lanes & !in_cell(corners, corner, 0) == 0).then_some(corner)
}

impl TiledPicture {
    #[inline(always)]
    fn tile_of(&self, pixel: [u16; 2]) -> Option<&PictureTile> {
        self.tile(each!(2, |axis| usize::from(pixel[axis] >> TILE_SHIFT)))
    }

    /// `None` unless the pixels of `lanes` lie in one tile, with their next neighbours along each axis in `reach`.
    #[inline(always)]
    pub(crate) fn patch<S: Simd>(&self, at: Positions<S>, lanes: u16, reach: [bool; 2]) -> Option<Patch<'_, S>> {
        if self.deferred().is_some() {
            return None;
        }
        let fits = |corner: [u16; 2], axis: usize| (corner[axis] & IN_TILE) + 3 + u16::from(reach[axis]) <= IN_TILE;
        let corner = common_corner(at, lanes).filter(|&corner| fits(corner, 0) && fits(corner, 1));
        let pixel = first(at, lanes);
        if corner.is_none() {
            let mut here = in_cell(at, pixel, TILE_SHIFT);
            if reach != [false; 2] {
                here &= in_cell(each!(2, |axis| at[axis] + u16::from(reach[axis])), pixel, TILE_SHIFT);
            }
            if lanes & !here != 0 {
                return None;
            }
        }
        Some(match (self.tile_of(pixel)?, corner) {
            (PictureTile::Uniform(value), _) => Patch::Uniform(value),
            (PictureTile::Blocks { blocks, .. }, Some(corner)) => {
                Patch::Square { planes: blocks, corner: each!(2, |axis| usize::from(corner[axis] & IN_TILE)) }
            }
            (PictureTile::Blocks { blocks, .. }, None) => Patch::Scattered { planes: blocks, at },
        })
    }

    /// Sets the first words of the pixels of `lanes`, wherever they lie. Other lanes get anything.
    #[inline(always)]
    pub(crate) fn pixels<S: Simd>(&self, at: Positions<S>, lanes: u16, words: &mut [I32<S>]) {
        let Some(patch) = self.patch(at, lanes, [false; 2]) else { return self.merge_pixels(at, lanes, words) };
        for (number, word) in words.iter_mut().enumerate() {
            *word = patch.word(number);
        }
    }

    /// Like `pixels`, but a tile at a time, and other lanes stay as they are.
    #[inline(always)]
    pub(crate) fn merge_pixels<S: Simd>(&self, at: Positions<S>, mut lanes: u16, words: &mut [I32<S>]) {
        if let (Some(deferred), [word, ..]) = (self.deferred(), &mut *words) {
            *word = I32::mask(lanes).select(deferred.depths(each!(2, |axis| at[axis].widen()), lanes), *word);
            return;
        }
        while lanes != 0 {
            let pixel = first(at, lanes);
            let here = lanes & in_cell(at, pixel, TILE_SHIFT);
            if here.count_ones() < FEW_LANES && lanes != here {
                for (number, word) in words.iter_mut().enumerate() {
                    let found = self.lone_words::<S>(&each!(2, |axis| at[axis].lanes()), lanes, number);
                    *word = I32::mask(lanes).select(I32::load(&found), *word);
                }
                return;
            }
            lanes &= !here;
            match self.tile_of(pixel) {
                Some(PictureTile::Uniform(value)) => merge(&Patch::Uniform(value), here, words),
                Some(PictureTile::Blocks { blocks, .. }) => {
                    merge(&Patch::Scattered { planes: blocks, at }, here, words)
                }
                None => {}
            }
        }
    }

    /// One word of each of `lanes`, a lane at a time.
    #[inline(never)]
    fn lone_words<S: Simd>(&self, at: &[HalfLanes; 2], lanes: u16, word: usize) -> Lanes<u32> {
        let mut found = Lanes::default();
        for lane in set_bits(lanes) {
            found.0[lane] = self.word(each!(2, |axis| at[axis].get::<S>(lane).into()), word).unwrap_or(0);
        }
        found
    }

    /// Like `merge_pixels`, for one sample of a multisampled picture.
    #[inline(always)]
    pub(crate) fn merge_samples<S: Simd>(&self, at: Positions<S>, sample: usize, mut lanes: u16, words: &mut [I32<S>]) {
        let format = self.format();
        let has_own = |split: &BlockSet, [x, y]: [usize; 2]| {
            !format.shares_samples() || split.contains((y / BLOCK_SIDE * TILE_BLOCKS + x / BLOCK_SIDE) as u8)
        };
        // A block at a time, since each knows for itself whether its samples differ.
        while lanes != 0 {
            let pixel = first(at, lanes);
            let here = lanes & in_cell(at, pixel, BLOCK_SIDE.ilog2() as i32);
            lanes &= !here;
            let patch = match self.tile_of(pixel) {
                Some(PictureTile::Uniform(value)) => Patch::Uniform(value),
                Some(PictureTile::Blocks { blocks, split }) => {
                    let block = each!(2, |axis| pixel[axis] & !3);
                    let corner = each!(2, |axis| usize::from(block[axis] & IN_TILE));
                    let planes = &blocks[if has_own(split, corner) { sample * format.words() * PLANE } else { 0 }..];
                    match common_corner(at, here) {
                        Some(found) if found == block => Patch::Square { planes, corner },
                        _ => Patch::Scattered { planes, at },
                    }
                }
                None => continue,
            };
            merge(&patch, here, words);
        }
    }
}

#[inline(always)]
fn merge<S: Simd>(patch: &Patch<'_, S>, lanes: u16, words: &mut [I32<S>]) {
    for (number, word) in words.iter_mut().enumerate() {
        *word = I32::mask(lanes).select(patch.word(number), *word);
    }
}

/// The first value among some lanes, and those of them that have it.
#[inline(always)]
pub fn first_group<S: Simd>(values: I32<S>, lanes: u16) -> (usize, u16) {
    let value = values.lanes::<i32>().0[lanes.trailing_zeros() as usize % LANES];
    (value as usize, lanes & values.equal(I32::splat(value)).signs())
}

/// Sets the first words of the pixels of `lanes`, in pictures that are the slices of one image.
#[inline(always)]
pub fn load_from_layers<S: Simd>(
    layers: &[TiledPicture],
    [x, y, z]: [I32<S>; 3],
    mut lanes: u16,
    words: &mut [I32<S>],
) {
    while lanes != 0 {
        let (layer, here) = first_group(z, lanes);
        lanes &= !here;
        if let Some(picture) = layers.get(layer) {
            picture.merge_pixels([x.narrow(), y.narrow()], here, words);
        }
    }
}

/// The picture that all of `lanes` read.
#[inline(always)]
#[allow(dead_code, reason = "the float sampler will call it")]
pub fn common_layer<S: Simd>(layers: &[TiledPicture], z: I32<S>, lanes: u16) -> Option<&TiledPicture> {
    if let [only] = layers {
        return Some(only);
    }
    let (layer, here) = first_group(z, lanes);
    layers.get(layer).filter(|_| here == lanes)
}
