//! A surface as samplers see it. Its tiles stay as they are: a frame reads few of a shadow map's texels, and most
//! other passes read the block that they draw.

use std::sync::Arc;

use ferrogl_simd::{I32, LANES, Lanes, Simd, U16, each};

use super::{BlockSet, Blocks, PLANE, SurfaceFormat, TILE_SHIFT, TILE_SIDE, Value, locate};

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

/// Where each lane's pixel lies.
struct Places<S: Simd> {
    tile: I32<S>,
    /// In words from the start of a plane.
    within: I32<S>,
}

/// The value of the first of some lanes.
#[inline(always)]
fn first<S: Simd>(vector: I32<S>, lanes: u16) -> i32 {
    vector.lanes::<i32>().0[lanes.trailing_zeros() as usize % LANES]
}

impl TiledPicture {
    pub fn new(format: SurfaceFormat, columns: usize, tiles: Vec<PictureTile>) -> Self {
        Self { format, columns, tiles }
    }

    #[inline(always)]
    fn tile(&self, [column, row]: [usize; 2]) -> Option<&PictureTile> {
        self.tiles.get(row * self.columns + column)
    }

    pub fn word(&self, at: [i32; 2], word: usize) -> Option<u32> {
        let (block, lane) = locate(at);
        match self.tile(at.map(|v| usize::from((v >> TILE_SHIFT) as u16)))? {
            PictureTile::Uniform(value) => value.get(word).copied(),
            PictureTile::Blocks { blocks, .. } => Some(blocks.get(word * PLANE + block)?.0[lane]),
        }
    }

    #[inline(always)]
    fn places<S: Simd>(&self, [x, y]: [I32<S>; 2]) -> Places<S> {
        let tile = (y >> TILE_SHIFT).dot_halves(I32::splat(self.columns as i32)) + (x >> TILE_SHIFT);
        let (x, y) = (x & (TILE_SIDE - 1), y & (TILE_SIDE - 1));
        let (block, lane) = ((y & !3) << TILE_SHIFT | (x & !3) << 2, (y & 3) << 2 | x & 3);
        Places { tile, within: block | lane }
    }

    /// The first word of each pixel. Lanes outside the picture, or not in `lanes`, get anything.
    #[inline(always)]
    pub fn first_words<S: Simd>(&self, at: [I32<S>; 2], mut lanes: u16) -> I32<S> {
        let places = self.places(at);
        let mut words = I32::splat(0);
        while lanes != 0 {
            let number = first(places.tile, lanes);
            let is_here = places.tile.equal(I32::splat(number));
            lanes &= !is_here.signs();
            let found = match self.tiles.get(number as usize) {
                Some(PictureTile::Uniform(value)) => I32::splat(value[0] as i32),
                Some(PictureTile::Blocks { blocks, .. }) => I32::gather(bytemuck::cast_slice(blocks), places.within),
                None => continue,
            };
            words = is_here.select(found, words);
        }
        words
    }

    /// All words of each pixel, or of one of its samples. Lanes outside the picture, or not in `lanes`, get anything.
    #[inline(always)]
    pub fn pixels<S: Simd>(&self, at: [I32<S>; 2], samples: Option<I32<S>>, mut lanes: u16) -> [I32<S>; 4] {
        let (places, count) = (self.places(at), self.format.words());
        let mut words = [I32::splat(0); 4];
        while lanes != 0 {
            let (number, block) = (first(places.tile, lanes), first(places.within, lanes) / LANES as i32);
            let (mut is_here, mut sample) = (places.tile.equal(I32::splat(number)), 0);
            if let Some(samples) = samples {
                // Each block knows for itself whether its samples differ.
                sample = first(samples, lanes);
                is_here = is_here & samples.equal(I32::splat(sample)) & (places.within >> 4).equal(I32::splat(block));
            }
            let here = lanes & is_here.signs();
            lanes &= !here;
            match self.tiles.get(number as usize) {
                Some(PictureTile::Uniform(value)) => {
                    words = each!(4, |word| is_here.select(I32::splat(value[word] as i32), words[word]));
                }
                Some(PictureTile::Blocks { blocks, split }) => {
                    let has_own = !self.format.shares_samples() || split.contains(block as u8);
                    let planes = &blocks[if has_own { sample as usize * count * PLANE } else { 0 }..];
                    let in_place = places.within.equal(I32::lane_numbers() + block * LANES as i32);
                    for (word, plane) in words.iter_mut().zip(planes.chunks_exact(PLANE)).take(count) {
                        let found = if here & !in_place.signs() == 0 {
                            I32::load::<u32>(&plane[block as usize])
                        } else {
                            I32::gather(bytemuck::cast_slice::<Lanes<u32>, _>(plane), places.within)
                        };
                        *word = is_here.select(found, *word);
                    }
                }
                None => {}
            }
        }
        words
    }

    /// The one first word at all these places and their next neighbours, where that is quick to see. They must be inside.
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
                PictureTile::Uniform(value) => value[0],
                PictureTile::Blocks { .. } => return None,
            });
        (a == b && a == c && a == d).then_some(a)
    }
}
