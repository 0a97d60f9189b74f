//! Gets the words of the texels that some reads mix. A stray index reads some other texel of the same image.

use bytemuck::{Zeroable, cast_slice};
use ferrogl_simd::{F32, I32, Indices, LANES, Lanes, Simd, each, kernel, set_bits};

use super::taps::Taps;
use super::{Plane, STRIDE};
use crate::memory::Image;
use crate::sampler::plan::Read;
use crate::sampler::tiled::{self, Cursor, Positions};
use crate::sampler::{BoundTexture, Words, cube};

/// What one lane loads at once.
const LOAD_BYTES: usize = 16;
/// Linear filtering of a volume reads four rows of two texels.
const MOST_ROWS: usize = 4;

/// The texels of some reads. Bit n of a corner's number says that it is further along axis n.
#[derive(Zeroable)]
pub struct Texels {
    /// For each word and row, of the first texel and then of the second.
    words: [[Plane<u32>; MOST_ROWS]; 8],
    /// The bits from the first texel to the second. Small ones share a word.
    pub pitch: usize,
    /// In bytes, of each row's first texel.
    offsets: [[Indices; STRIDE]; MOST_ROWS],
}

/// Some reads of one image.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub bound: &'a BoundTexture,
    pub image: &'a Image,
    pub reads: &'a [Read],
    pub taps: &'a [Taps; 3],
    /// The axes that have taps, and the first of those that have two.
    pub axes: usize,
    pub mixed_axes: usize,
}

impl Source<'_> {
    /// Where a corner lies. An image in rows has no use for the axes without taps.
    #[inline(always)]
    fn corner<S: Simd>(&self, corner: usize, read: usize) -> [I32<S>; 3] {
        each!(3, |axis| if axis < self.axes { self.taps[axis].texel(corner >> axis & 1, read) } else { I32::splat(0) })
    }

    /// The bytes from one texel to the next, along each axis.
    fn strides(&self) -> [i32; 3] {
        let (size, [width, height, _]) = (self.bound.texel_bytes as i32, self.image.size().map(u32::cast_signed));
        [size, size * width, (size * width).wrapping_mul(height)]
    }
}

#[inline(always)]
fn load_words<S: Simd>(bytes: &[u8], offsets: &Indices) -> Words<S> {
    let rows: [F32<S>; 4] = offsets.rows(bytes);
    each!(4, |word| rows[word].bits())
}

impl Texels {
    pub fn rows(&self, word: usize) -> &[Plane<u32>; MOST_ROWS] {
        &self.words[word]
    }

    pub fn load<S: Simd>(&mut self, source: Source<'_>) {
        if source.image.is_tiled() {
            self.pitch = 32 * source.bound.texel_bytes.div_ceil(4);
            if source.mixed_axes > 0 {
                return kernel!(S, self.load_corners_of_pixels::<S>(source));
            }
            let left = kernel!(S, self.load_blocks::<S>(source, 0));
            let left = kernel!(S, self.load_scattered_words::<S>(source, left));
            return kernel!(S, self.load_pixels::<S>(source, left));
        }
        self.pitch = 8 * source.bound.texel_bytes;
        let rows = match source.mixed_axes {
            0 | 1 => kernel!(S, self.find_offsets::<S, 1>(source)),
            2 => kernel!(S, self.find_offsets::<S, 2>(source)),
            _ => kernel!(S, self.find_offsets::<S, 4>(source)),
        };
        let (bytes, size, count) = (cast_slice(source.image.texels()), source.bound.texel_bytes, source.reads.len());
        let wanted = if source.mixed_axes == 0 { size } else { 2 * size };
        match wanted {
            ..=4 => kernel!(S, self.load_rows::<S, 1>(bytes, 0, rows, count)),
            5..=8 => kernel!(S, self.load_rows::<S, 2>(bytes, 0, rows, count)),
            _ => kernel!(S, self.load_rows::<S, 4>(bytes, 0, rows, count)),
        }
        match wanted {
            ..=LOAD_BYTES => {}
            17..=24 => kernel!(S, self.load_rows::<S, 2>(bytes, 4, rows, count)),
            _ => kernel!(S, self.load_rows::<S, 4>(bytes, 4, rows, count)),
        }
        if source.mixed_axes > 0 && source.taps[0].jumping != 0 {
            kernel!(S, self.load_second_texels::<S>(source, rows));
        }
    }

    /// Returns the number of rows.
    #[inline(always)]
    fn find_offsets<S: Simd, const ROWS: usize>(&mut self, source: Source<'_>) -> usize {
        let (strides, [x, y, z]) = (source.strides(), source.taps);
        let limit = size_of_val(source.image.texels()) - 2 * LOAD_BYTES;
        for read in 0..source.reads.len().min(STRIDE) {
            let column = x.texel::<S>(0, read).dot_halves(I32::splat(strides[0]));
            let mut offsets = [column; ROWS];
            for (axis, taps, has_two) in [(1, y, ROWS > 1), (2, z, ROWS > 2)] {
                if has_two || axis < source.axes {
                    let steps = each!(2, |next| taps.texel(next, read) * strides[axis]);
                    for (row, offset) in offsets.iter_mut().enumerate() {
                        *offset = *offset + steps[row >> (axis - 1) & 1];
                    }
                }
            }
            for (row, offset) in offsets.into_iter().enumerate() {
                self.offsets[row][read] = Indices::new(offset, limit);
            }
        }
        ROWS
    }

    /// Loads `WORDS` words of each row, from the word `first` on.
    #[inline(always)]
    fn load_rows<S: Simd, const WORDS: usize>(&mut self, bytes: &[u8], first: usize, rows: usize, count: usize) {
        let (bytes, planes) = (&bytes[4 * first..], &mut self.words[first..][..WORDS]);
        for (row, offsets) in self.offsets.iter().enumerate().take(rows) {
            for (read, offsets) in offsets.iter().enumerate().take(count) {
                let words = load_words::<S>(bytes, offsets);
                for word in 0..WORDS {
                    planes[word][row][read] = words[word].lanes();
                }
            }
        }
    }

    /// For the reads in which they do not follow the first ones in memory.
    #[inline(always)]
    fn load_second_texels<S: Simd>(&mut self, source: Source<'_>, rows: usize) {
        let (bytes, x) = (cast_slice::<_, u8>(source.image.texels()), &source.taps[0]);
        for read in set_bits(x.jumping) {
            let jump = (x.texel::<S>(1, read) - x.texel(0, read)) * source.bound.texel_bytes as i32;
            for row in 0..rows {
                let offsets = Indices::new(self.offsets[row][read].vector() + jump, bytes.len() - LOAD_BYTES);
                self.replace(2 * row + 1, read, u16::MAX, &load_words::<S>(bytes, offsets.in_memory()));
            }
        }
    }

    /// Sets the texels of some lanes.
    #[inline(always)]
    fn replace<S: Simd>(&mut self, corner: usize, read: usize, lanes: u16, words: &Words<S>) {
        let start = corner % 2 * self.pitch;
        let (shift, bits) = (start as i32 % 32, (u32::MAX >> 32usize.saturating_sub(self.pitch)) as i32);
        let mask = I32::<S>::mask(lanes) & bits << shift;
        for (planes, &new) in self.words[start / 32..].iter_mut().zip(words).take(self.pitch.div_ceil(32)) {
            let place = &mut planes[corner / 2][read];
            *place = (I32::load(place) & !mask | new << shift & mask).lanes();
        }
    }

    /// Does the reads that take one block of a picture as it is. Returns a bit for each of the others.
    #[inline(always)]
    fn load_blocks<S: Simd>(&mut self, source: Source<'_>, sample: usize) -> u16 {
        let mut left = (1u32 << source.reads.len()).wrapping_sub(1) as u16;
        let ([picture], [x, y, _], 2) = (&source.image.layers[..], source.taps, source.axes) else { return left };
        let words = source.bound.texel_bytes.div_ceil(4);
        for (number, read) in source.reads.iter().enumerate().take(STRIDE) {
            let at = Positions::<S>::new(x.texel(0, number), y.texel(0, number));
            // What one read does, the next nearly always does too.
            let Some(patch) = picture.block(at, read.lanes, sample) else { break };
            each!(4, |word| if word < words {
                self.words[word][0][number] = patch.word(word).lanes();
            });
            left &= left - 1;
        }
        left
    }

    /// Does those of the reads with a bit that it can, in a picture of one word a pixel such as a shadow map.
    /// Returns a bit for each of the others.
    #[inline(always)]
    fn load_scattered_words<S: Simd>(&mut self, source: Source<'_>, reads: u16) -> u16 {
        let ([picture], [x, y, _], 2, 32) = (&source.image.layers[..], source.taps, source.axes, self.pitch) else {
            return reads;
        };
        let (mut cursor, mut left) = (Cursor::new(picture), reads);
        for number in set_bits(reads) {
            let (at, lanes) = (Positions::<S>::new(x.texel(0, number), y.texel(0, number)), source.reads[number].lanes);
            // Squares have a quicker way. The first read stands for all.
            if left == reads && lanes == u16::MAX && at.is_square(lanes) {
                break;
            }
            if let Some(word) = cursor.word(at, lanes, 0) {
                self.words[0][0][number] = word.lanes();
                left &= !(1 << number);
            }
        }
        left
    }

    /// One texel for each lane of the reads that have a bit, from pictures of surfaces.
    #[inline(always)]
    fn load_pixels<S: Simd>(&mut self, source: Source<'_>, reads: u16) {
        let (layers, words) = (&source.image.layers[..], (self.pitch / 32).min(4));
        for number in set_bits(reads) {
            let (read, [x, y, z]) = (source.reads[number], source.corner::<S>(0, number));
            let picture = tiled::common_layer(layers, z, read.lanes);
            if let Some(picture) = picture
                && let Some(patch) = picture.patch(Positions::new(x, y), read.lanes, [false; 2])
            {
                for word in 0..words {
                    self.words[word][0][number] = patch.word(word).lanes();
                }
            } else {
                self.load_from_any_tiles::<S>(&source, number);
            }
        }
    }

    #[inline(always)]
    fn load_corners_of_pixels<S: Simd>(&mut self, source: Source<'_>) {
        let (layers, words) = (&source.image.layers[..], (self.pitch / 32).min(4));
        let jumping = if source.mixed_axes == 2 { source.taps[0].jumping | source.taps[1].jumping } else { u16::MAX };
        for (number, read) in source.reads.iter().enumerate().take(STRIDE) {
            let [x, y, z] = source.corner::<S>(0, number);
            let reach =
                each!(2, |axis| F32::<S>::splat(0.0).less(source.taps[axis].share(number)).signs() & read.lanes != 0);
            let Some(picture) = tiled::common_layer(layers, z, read.lanes).filter(|_| jumping >> number & 1 == 0)
            else {
                self.load_from_any_tiles::<S>(&source, number);
                continue;
            };
            let at = Positions::new(x, y);
            let patch = picture.patch(at, read.lanes, reach);
            for word in 0..words {
                let corners = if let Some(patch) = &patch {
                    patch.corners(word, reach)
                } else if let Some(corners) = picture.corners_across_tiles(at, read.lanes, word, reach) {
                    corners
                } else {
                    self.load_from_any_tiles::<S>(&source, number);
                    break;
                };
                each!(4, |corner| self.words[corner % 2 * words + word][corner / 2][number] = corners[corner].lanes());
            }
        }
    }

    #[inline(never)]
    fn load_from_any_tiles<S: Simd>(&mut self, source: &Source<'_>, read: usize) {
        kernel!(S, {
            let (count, lanes) = (self.pitch / 32, source.reads[read].lanes);
            for corner in 0..1 << source.mixed_axes {
                let mut words = [I32::<S>::splat(0); 4];
                tiled::load_from_layers(&source.image.layers, source.corner(corner, read), lanes, &mut words[..count]);
                for (planes, word) in self.words[corner % 2 * count..].iter_mut().zip(&words[..count]) {
                    planes[corner / 2][read] = word.lanes();
                }
            }
        });
    }

    /// One sample of each lane's pixel, from a picture of a multisampled surface.
    pub fn load_samples<S: Simd>(&mut self, source: Source<'_>, sample: usize) {
        let Some(picture) = source.image.layers.first() else { return };
        let count = source.bound.texel_bytes.div_ceil(4);
        let left = kernel!(S, self.load_blocks::<S>(source, sample));
        kernel!(S, {
            let mut words = [I32::<S>::splat(0); 4];
            for number in set_bits(left) {
                let [x, y, _] = source.corner::<S>(0, number);
                picture.merge_samples(Positions::new(x, y), sample, source.reads[number].lanes, &mut words[..count]);
                for (planes, word) in self.words.iter_mut().zip(&words[..count]) {
                    planes[0][number] = word.lanes();
                }
            }
        });
    }

    /// The texels of `size` bytes with the numbers in `taps`. A buffer has no padding to load from.
    pub fn load_from_buffer<S: Simd>(&mut self, bytes: &[u8], size: usize, taps: &Taps, reads: &[Read]) {
        let limit = bytes.len().checked_sub(LOAD_BYTES).map_or(-1, |limit| limit.min(i32::MAX as usize) as i32);
        kernel!(S, {
            for (number, read) in reads.iter().enumerate().take(STRIDE) {
                let offsets = taps.texel::<S>(0, number) * size as i32;
                let words = if limit >= 0 && offsets.greater(I32::splat(limit)).signs() & read.lanes == 0 {
                    let words = load_words::<S>(bytes, Indices::new(offsets, limit as usize).in_memory());
                    each!(4, |word| words[word].lanes())
                } else {
                    load_last_texels(bytes, size, &offsets.lanes(), read.lanes)
                };
                each!(4, |word| self.words[word][0][number] = words[word]);
            }
        });
    }

    /// Gives the texels beyond the edge of the image with this number the border's colour, or that of the next face.
    pub fn fill_outside<S: Simd>(&mut self, source: Source<'_>, image: usize) {
        let (bound, taps) = (source.bound, &source.taps[..source.axes]);
        kernel!(S, {
            for read in set_bits(taps.iter().fold(0, |reads, taps| reads | taps.leaving)) {
                for corner in 0..1usize << source.mixed_axes {
                    let outside = each!(3, |axis| match taps.get(axis) {
                        Some(taps) if taps.leaving >> read & 1 != 0 => taps.outside[read][corner >> axis & 1],
                        _ => 0,
                    });
                    let lanes = outside[0] | outside[1] | outside[2];
                    if lanes == 0 {
                        continue;
                    }
                    let mut words = each!(4, |word| I32::<S>::splat(bound.border[word] as i32).lanes());
                    if bound.texture.is_seamless() {
                        let texel = each!(2, |axis| {
                            let (next, beyond) = (corner >> axis & 1, I32::<S>::mask(outside[axis]));
                            (taps[axis].texel(next, read) + (beyond & (2 * next as i32 - 1))).lanes()
                        });
                        cube::load_across_seams(&bound.texture, image, &texel, lanes, &mut words);
                    }
                    self.replace(corner, read, lanes, &each!(4, |word| I32::<S>::load(&words[word])));
                }
            }
        });
    }
}

/// Near a buffer's end, each lane takes just its own bytes.
#[cold]
fn load_last_texels(bytes: &[u8], size: usize, offsets: &Lanes<u32>, lanes: u16) -> [Lanes<u32>; 4] {
    let mut words = [Lanes::default(); 4];
    for lane in set_bits(lanes) {
        let mut texel = [0u32; 4];
        if let Some(found) = bytes.get(offsets.0[lane] as usize..).and_then(|rest| rest.get(..size)) {
            bytemuck::bytes_of_mut(&mut texel)[..size].copy_from_slice(found);
        }
        each!(4, |word| words[word].0[lane % LANES] = texel[word]);
    }
    words
}
