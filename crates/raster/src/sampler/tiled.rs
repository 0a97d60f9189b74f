//! Reads pictures of surfaces, whose pixels stay in tile order.
//!
//! The lanes of a vector nearly always read one tile, and in a pass over the whole picture they read a square of it.

use ferrogl_simd::{I32, Indices, LANES, Lanes, Simd, U16, each, kernel, set_bits};

use crate::memory::{
    BLOCKS, Block, BlockSet, PLANE, PictureTile, TILE_BLOCKS, TILE_SHIFT, TILE_SIDE, TiledPicture, Value,
};

/// A pixel or a texel for each lane. Bits beyond its size hold anything.
pub type Words<S> = [I32<S>; 4];

const BLOCK_SIDE: usize = 4;
/// A gather for fewer lanes than this costs more than loading them one by one.
const FEW_LANES: u32 = 4;
/// The bits of a coordinate that count within a tile.
const IN_TILE: u16 = TILE_SIDE as u16 - 1;
/// The bits of a position that tell tiles apart, and blocks.
const OF_TILE: i32 = !position([TILE_SIDE - 1; 2]);
const OF_BLOCK: i32 = !position([BLOCK_SIDE as i32 - 1; 2]);
/// The bits that are set in a position to the left of a picture, or below it.
const SIGNS: i32 = position([1 << 15; 2]);

/// The column of each lane's pixel in the lower half, and its row in the upper half.
#[derive(Clone, Copy)]
pub struct Positions<S: Simd>(I32<S>);

const fn position([x, y]: [i32; 2]) -> i32 {
    y << 16 | x
}

#[inline(always)]
fn coordinates(position: i32) -> [usize; 2] {
    [usize::from(position as u16), position as u32 as usize >> 16]
}

/// The number of a pixel's block in its tile.
#[inline(always)]
fn block_of(position: i32) -> usize {
    let [x, y] = coordinates(position & !OF_TILE);
    y / BLOCK_SIDE * TILE_BLOCKS + x / BLOCK_SIDE
}

impl<S: Simd> Positions<S> {
    /// Lanes outside the picture get anything.
    #[inline(always)]
    pub fn new(x: I32<S>, y: I32<S>) -> Self {
        Self(y << 16 | x)
    }

    #[inline(always)]
    pub fn of_shorts(x: U16<S>, y: U16<S>) -> Self {
        Self(x.join(y))
    }

    /// Of the first of some lanes.
    #[inline(always)]
    fn first(self, lanes: u16) -> i32 {
        self.0.lanes::<i32>().0[lanes.trailing_zeros() as usize % LANES]
    }

    /// The lanes that agree with a position in these bits.
    #[inline(always)]
    fn near(self, position: i32, bits: i32) -> u16 {
        (self.0 & bits).equal(I32::splat(position & bits)).signs()
    }

    #[inline(always)]
    pub fn is_square(self, lanes: u16) -> bool {
        self.corner(lanes).is_some()
    }

    /// Where the square starts, if all of `lanes` lie as they do in a block.
    #[inline(always)]
    fn corner(self, lanes: u16) -> Option<i32> {
        let in_block = Lanes(std::array::from_fn(|lane| position([lane % 4, lane / 4].map(|step| step as i32))));
        let corners = Self(self.0 - I32::load(&in_block));
        let corner = corners.first(lanes);
        (lanes & !corners.near(corner, -1) == 0).then_some(corner)
    }
}

/// The part of one tile that a vector reads.
pub enum Patch<'a, S: Simd> {
    Uniform(&'a Value),
    /// Each lane reads its own place in the first block of these.
    Block(&'a [Block]),
    /// The lanes lie as they do in a block, from this position on.
    Square {
        planes: &'a [Block],
        corner: i32,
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
            Self::Block(blocks) => I32::load(&blocks[word * PLANE]),
            Self::Square { planes, corner } => square(plane(planes, word), corner),
            Self::Scattered { planes, at } => {
                let [x, y] = at.0.split();
                gather(plane(planes, word), column_place(x) | row_place(y))
            }
        }
    }

    /// One word of the four pixels that bilinear filtering mixes, in rows. `reach` is what the patch was found for.
    #[inline(always)]
    pub fn corners(&self, word: usize, reach: [bool; 2]) -> [I32<S>; 4] {
        match *self {
            Self::Uniform(_) | Self::Block(_) => [self.word(word); 4],
            Self::Square { planes, corner } => squares(plane(planes, word), corner, reach),
            Self::Scattered { planes, at } => {
                let [x, y] = at.0.split();
                let columns = each!(2, |next| column_place(x + next as u16));
                let rows = each!(2, |next| row_place(y + next as u16));
                each!(4, |corner| gather(plane(planes, word), columns[corner % 2] | rows[corner / 2]))
            }
        }
    }

    /// Sets the first words of `lanes`.
    #[inline(always)]
    fn merge(&self, lanes: u16, words: &mut [I32<S>]) {
        for (number, word) in words.iter_mut().enumerate() {
            *word = I32::mask(lanes).select(self.word(number), *word);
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

/// The plane's spare block lets each lane load four words, which is quicker than inserting one.
#[inline(always)]
fn gather<S: Simd>(plane: &PlaneWords, places: U16<S>) -> I32<S> {
    Indices::new(places.widen(), BLOCKS * LANES).in_memory().rows::<S>(plane)[0].bits()
}

/// The square from a corner on, and those that start at its next neighbours along each axis in `reach`.
#[inline(always)]
fn squares<S: Simd>(plane: &[u32], corner: i32, reach: [bool; 2]) -> [I32<S>; 4] {
    let right = position([reach[0].into(), 0]);
    let row = |above: i32| [corner + position([0, above]), corner + position([0, above]) + right];
    let [a, b] = each!(2, |next| square(plane, row(0)[next]));
    let [c, d] = if reach[1] { each!(2, |next| square(plane, row(1)[next])) } else { [a, b] };
    [a, b, c, d]
}

/// The 4×4 pixels from one on. Each of up to four blocks is loaded so far off that its pixels fall into their lanes.
#[inline(always)]
fn square<S: Simd>(plane: &[u32], corner: i32) -> I32<S> {
    const TO_ABOVE: usize = TILE_BLOCKS * LANES - LANES;
    let [column, row] = coordinates(corner & !OF_BLOCK);
    let start = block_of(corner) * LANES + row * BLOCK_SIDE + column;
    let lower = across(plane, start, column);
    if row == 0 {
        return lower;
    }
    I32::load(&LAST_ROWS[row]).select(across(plane, start + TO_ABOVE, column), lower)
}

/// The words from `start` on, but those of the next block in the last `columns`.
#[inline(always)]
fn across<S: Simd>(plane: &[u32], start: usize, columns: usize) -> I32<S> {
    const TO_RIGHT: usize = LANES - BLOCK_SIDE;
    let words: &[u32; TO_RIGHT + LANES] = plane[start..].first_chunk().expect("the plane has a spare block");
    let [own, next] = each!(2, |next| I32::load(&Lanes(*words[next * TO_RIGHT..].first_chunk().expect("it fits"))));
    I32::load(&LAST_COLUMNS[columns]).select(next, own)
}

/// Masks of so many of a block's last columns, and rows.
static LAST_COLUMNS: [Lanes<i32>; BLOCK_SIDE] = last_lines(1);
static LAST_ROWS: [Lanes<i32>; BLOCK_SIDE] = last_lines(BLOCK_SIDE);

const fn last_lines(lanes_apart: usize) -> [Lanes<i32>; BLOCK_SIDE] {
    let (mut masks, mut number) = ([Lanes([0; LANES]); BLOCK_SIDE], 0);
    while number < BLOCK_SIDE * LANES {
        let (lines, lane) = (number / LANES, number % LANES);
        masks[lines].0[lane] = -((lane / lanes_apart % BLOCK_SIDE + lines >= BLOCK_SIDE) as i32);
        number += 1;
    }
    masks
}

impl TiledPicture {
    #[inline(always)]
    fn tile_of(&self, position: i32) -> Option<&PictureTile> {
        let [x, y] = coordinates(position);
        self.ready_tile([x >> TILE_SHIFT, y >> TILE_SHIFT])
    }

    /// The quickest case: the lanes read their own places in one block.
    #[inline(always)]
    pub(crate) fn block<S: Simd>(&self, at: Positions<S>, lanes: u16, sample: usize) -> Option<Patch<'_, S>> {
        let corner = at.corner(lanes).filter(|corner| corner & !OF_BLOCK == 0)?;
        Some(match self.tile_of(corner)? {
            PictureTile::Uniform(value) => Patch::Uniform(value),
            PictureTile::Blocks { blocks, split } => {
                Patch::Block(&blocks[self.first_plane(split, corner, sample) + block_of(corner)..])
            }
        })
    }

    /// Where a sample of a pixel starts among its tile's blocks.
    #[inline(always)]
    fn first_plane(&self, split: &BlockSet, position: i32, sample: usize) -> usize {
        let has_own = sample > 0 && (!self.format().shares_samples() || split.contains(block_of(position) as u8));
        if has_own { sample * self.format().words() * PLANE } else { 0 }
    }

    /// `None` unless the pixels of `lanes` lie in one ready tile, with their next neighbours along each axis in `reach`.
    #[inline(always)]
    pub(crate) fn patch<S: Simd>(&self, at: Positions<S>, lanes: u16, reach: [bool; 2]) -> Option<Patch<'_, S>> {
        let reach = position([reach[0].into(), reach[1].into()]);
        let fits = |corner: &i32| (corner ^ corner.wrapping_add(reach + !OF_BLOCK)) & OF_TILE == 0;
        let corner = at.corner(lanes).filter(fits);
        let pixel = match corner {
            Some(corner) => corner,
            None => {
                let pixel = at.first(lanes);
                let furthest = Positions(at.0 + reach);
                if lanes & !(at.near(pixel, OF_TILE) & furthest.near(pixel, OF_TILE)) != 0 {
                    return None;
                }
                pixel
            }
        };
        Some(match (self.tile_of(pixel)?, corner) {
            (PictureTile::Uniform(value), _) => Patch::Uniform(value),
            (PictureTile::Blocks { blocks, .. }, Some(corner)) => Patch::Square { planes: blocks, corner },
            (PictureTile::Blocks { blocks, .. }, None) => Patch::Scattered { planes: blocks, at },
        })
    }

    /// Like [`Patch::corners`], for lanes that form a square in no one tile. `None` if they form none.
    #[inline(never)]
    pub(crate) fn corners_across_tiles<S: Simd>(
        &self,
        at: Positions<S>,
        lanes: u16,
        word: usize,
        reach: [bool; 2],
    ) -> Option<[I32<S>; 4]> {
        kernel!(S, {
            let corner = at.corner(lanes).filter(|corner| corner & SIGNS == 0)?;
            // The two rows of two blocks that hold the square, as far apart as in a tile.
            let mut blocks = [Block::default(); TILE_BLOCKS + 3];
            for step in [[0, 0], [1, 0], [0, 1], [1, 1]] {
                let pixel = corner + position(each!(2, |axis| (step[axis] * BLOCK_SIDE) as i32));
                blocks[step[1] * TILE_BLOCKS + step[0]] = match self.tile_of(pixel)? {
                    PictureTile::Uniform(value) => Lanes([value[word % 4]; LANES]),
                    PictureTile::Blocks { blocks, .. } => blocks[word * PLANE + block_of(pixel)],
                };
            }
            Some(squares(bytemuck::cast_slice(&blocks), corner & !OF_BLOCK, reach))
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
            *word = I32::mask(lanes).select(deferred.depths([at.0 & 0xffff, at.0 >> 16], lanes), *word);
            return;
        }
        while lanes != 0 {
            let pixel = at.first(lanes);
            let here = lanes & at.near(pixel, OF_TILE);
            if here.count_ones() < FEW_LANES {
                for (number, word) in words.iter_mut().enumerate() {
                    *word = I32::mask(lanes).select(I32::load(&self.lone_words(&at.0.lanes(), lanes, number)), *word);
                }
                return;
            }
            lanes &= !here;
            match self.tile_of(pixel) {
                Some(PictureTile::Uniform(value)) => Patch::Uniform(value).merge(here, words),
                Some(PictureTile::Blocks { blocks, .. }) => Patch::Scattered { planes: blocks, at }.merge(here, words),
                None => {}
            }
        }
    }

    /// One word of each of `lanes`, a lane at a time.
    #[inline(never)]
    fn lone_words(&self, positions: &Lanes<i32>, lanes: u16, word: usize) -> Lanes<u32> {
        let mut found = Lanes::default();
        for lane in set_bits(lanes) {
            found.0[lane] = self.word(coordinates(positions.0[lane]).map(|v| v as i32), word).unwrap_or(0);
        }
        found
    }

    /// Like `merge_pixels`, for one sample of a multisampled picture.
    #[inline(always)]
    pub(crate) fn merge_samples<S: Simd>(&self, at: Positions<S>, sample: usize, mut lanes: u16, words: &mut [I32<S>]) {
        // A block at a time, since each knows for itself whether its samples differ.
        while lanes != 0 {
            let pixel = at.first(lanes);
            let here = lanes & at.near(pixel, OF_BLOCK);
            lanes &= !here;
            match self.tile_of(pixel) {
                Some(PictureTile::Uniform(value)) => Patch::Uniform(value).merge(here, words),
                Some(PictureTile::Blocks { blocks, split }) => {
                    Patch::Scattered { planes: &blocks[self.first_plane(split, pixel, sample)..], at }
                        .merge(here, words);
                }
                None => {}
            }
        }
    }
}

/// Reads scattered pixels. It remembers the last tile, which the next vector nearly always reads too.
pub struct Cursor<'a> {
    picture: &'a TiledPicture,
    /// Of some pixel of the tile.
    position: i32,
    tile: &'a PictureTile,
}

impl<'a> Cursor<'a> {
    pub fn new(picture: &'a TiledPicture) -> Self {
        static NOTHING: PictureTile = PictureTile::Uniform([0; 4]);
        // No picture reaches this position.
        Self { picture, position: -1, tile: &NOTHING }
    }

    /// One word of each lane's pixel. `None` if a tile is not ready, or if they are more than meet at a corner.
    #[inline(always)]
    pub fn word<S: Simd>(&mut self, at: Positions<S>, mut lanes: u16, word: usize) -> Option<I32<S>> {
        let mut found = I32::splat(0);
        for _ in 0..4 {
            let mut here = lanes & at.near(self.position, OF_TILE);
            if here == 0 {
                let position = at.first(lanes);
                (self.position, self.tile) = (position, self.picture.tile_of(position)?);
                here = lanes & at.near(position, OF_TILE);
            }
            let words = match self.tile {
                PictureTile::Uniform(value) => Patch::Uniform(value).word(word),
                PictureTile::Blocks { blocks, .. } => Patch::Scattered { planes: blocks, at }.word(word),
            };
            found = (at.0 & OF_TILE).equal(I32::splat(self.position & OF_TILE)).select(words, found);
            lanes &= !here;
            if lanes == 0 {
                return Some(found);
            }
        }
        None
    }
}

/// The first value among some lanes, and those of them that have it.
#[inline(always)]
fn first_group<S: Simd>(values: I32<S>, lanes: u16) -> (usize, u16) {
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
            picture.merge_pixels(Positions::new(x, y), here, words);
        }
    }
}

/// The picture that all of `lanes` read.
#[inline(always)]
pub fn common_layer<S: Simd>(layers: &[TiledPicture], z: I32<S>, lanes: u16) -> Option<&TiledPicture> {
    if let [only] = layers {
        return Some(only);
    }
    let (layer, here) = first_group(z, lanes);
    layers.get(layer).filter(|_| here == lanes)
}
