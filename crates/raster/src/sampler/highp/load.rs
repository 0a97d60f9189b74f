//! Gets the words of texels. A stray index reads some other texel of the same image.

use ferrogl_simd::{F32, I32, Indices, LANES, Lanes, Simd, each, kernel, set_bits};

use super::taps::Taps;
use crate::memory::Image;
use crate::sampler::plan::Read;
use crate::sampler::{BoundTexture, Words, cube, tiled};
use crate::state::Wrap;

/// The most that one lane loads at once.
const ROW_BYTES: usize = 16;

/// The sixteen bytes from each offset on.
#[inline(always)]
fn rows<S: Simd>(bytes: &[u8], offsets: I32<S>) -> Words<S> {
    let rows: [F32<S>; 4] = Indices::new(offsets, bytes.len() - ROW_BYTES).in_memory().rows(bytes);
    each!(4, |word| rows[word].bits())
}

/// The texels of `size` bytes with these numbers. Only `lanes` need them.
#[inline(always)]
pub fn load_texels<S: Simd>(bytes: &[u8], size: usize, numbers: I32<S>, lanes: u16) -> Words<S> {
    let offsets = numbers * size as i32;
    let has_room = |last: usize| offsets.greater(I32::splat(last.min(i32::MAX as usize) as i32)).signs() & lanes == 0;
    if bytes.len() >= ROW_BYTES && has_room(bytes.len() - ROW_BYTES) {
        return rows(bytes, offsets);
    }
    let words = load_last_texels(bytes, size, &offsets.lanes(), lanes);
    each!(4, |word| I32::load(&words[word]))
}

/// A buffer has no padding, so near its end each lane takes just its own bytes.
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

/// The texels that one read mixes.
pub struct Corners<S: Simd, const CORNERS: usize> {
    pub words: [Words<S>; CORNERS],
    /// For each corner, the lanes that show the border colour, if any do.
    in_border: Option<[u16; CORNERS]>,
}

impl<S: Simd, const CORNERS: usize> Corners<S, CORNERS> {
    #[inline(always)]
    pub fn new() -> Self {
        Self { words: [[I32::splat(0); 4]; CORNERS], in_border: None }
    }

    #[inline(always)]
    pub fn show_border(&self, values: &mut [F32<S>; CORNERS], border: F32<S>) {
        if let Some(in_border) = &self.in_border {
            for (value, &lanes) in values.iter_mut().zip(in_border) {
                *value = I32::mask(lanes).select_float(border, *value);
            }
        }
    }

    #[inline(always)]
    pub fn load(&mut self, bound: &BoundTexture, image: &Image, read: &Read, taps: &[Taps<S>; 3]) {
        // For each axis, the lanes whose first and whose second texel lie outside.
        let outside = each!(3, |axis| {
            if axis < bound.axes() && matches!(bound.wrap[axis], Wrap::Clamp | Wrap::ClampToBorder) {
                let last = I32::splat(image.grid.sides[axis] - 1);
                each!(2, |next| (taps[axis].texels[next] | (last - taps[axis].texels[next])).signs() & read.lanes)
            } else {
                [0; 2]
            }
        });
        let is_inside = outside == [[0; 2]; 3];
        let (size, [x, ..]) = (bound.format.bytes(), taps);
        let has_gap = !x.texels[1].equal(x.texels[0] + 1) & F32::splat(0.0).less(x.share);
        self.in_border = None;
        if is_inside && !image.is_tiled() && !image.has_border() && (CORNERS == 1 || has_gap.signs() & read.lanes == 0)
        {
            return self.load_rows(image, size, taps);
        }
        let mut in_border = [0; CORNERS];
        for (corner, (words, in_border)) in self.words.iter_mut().zip(&mut in_border).enumerate() {
            let texel = each!(3, |axis| taps[axis].texels[corner >> axis & 1]);
            *in_border = outside[0][corner & 1] | outside[1][corner >> 1 & 1] | outside[2][corner >> 2 & 1];
            load_anywhere(bound, image, read, &texel, *in_border, words);
        }
        if !is_inside && !image.has_border() && !bound.texture.is_seamless() {
            self.in_border = Some(in_border);
        }
    }

    /// Where each second texel along x follows the first in memory, so that one load may get both.
    #[inline(always)]
    fn load_rows(&mut self, image: &Image, size: usize, [x, y, z]: &[Taps<S>; 3]) {
        let (bytes, [width, height, _]) = (bytemuck::cast_slice(image.texels()), image.size());
        let (row, column) = (width as i32 * size as i32, x.texels[0].dot_halves(I32::splat(size as i32)));
        let starts = each!(2, |next| y.texels[next] * row + column);
        let slices = each!(2, |next| z.texels[next] * row.wrapping_mul(height as i32));
        macro_rules! for_pairs {
            (|$offsets:ident, $first:ident, $second:ident| $body:expr) => {
                for (pair, [$first, $second]) in self.words.as_chunks_mut().0.iter_mut().enumerate() {
                    let $offsets = starts[pair % 2] + slices[pair / 2 % 2];
                    $body
                }
            };
        }
        match size {
            _ if CORNERS == 1 => self.words[0] = rows(bytes, starts[0] + slices[0]),
            1 | 2 => for_pairs!(|offsets, first, second| {
                first[0] = rows(bytes, offsets)[0];
                second[0] = first[0] >> (8 * size as i32);
            }),
            4 => for_pairs!(|offsets, first, second| [first[0], second[0], _, _] = rows(bytes, offsets)),
            8 => for_pairs!(|offsets, first, second| [first[0], first[1], second[0], second[1]] = rows(bytes, offsets)),
            _ => {
                for_pairs!(|offsets, first, second| (*first, *second) =
                    (rows(bytes, offsets), rows(bytes, offsets + size as i32)))
            }
        }
    }
}

/// One corner, of any image. `outside` are the lanes beyond its edge.
#[inline(never)]
fn load_anywhere<S: Simd>(
    bound: &BoundTexture,
    image: &Image,
    read: &Read,
    texel: &[I32<S>; 3],
    outside: u16,
    out: &mut Words<S>,
) {
    kernel!(S, {
        let [width, height, _] = image.size().map(|side| side as i32);
        let [x, y, z] = each!(3, |axis| {
            let stored = texel[axis] + i32::from(image.has_border() && axis < bound.axes());
            stored.clamp(0, (image.size()[axis] as i32 - 1).max(0))
        });
        if image.is_tiled() {
            tiled::load_from_layers(&image.layers, [x, y, z], read.lanes, &mut out[..bound.format.words()]);
        } else {
            let numbers = (z * height + y) * width + x;
            *out = rows(bytemuck::cast_slice(image.texels()), numbers * bound.format.bytes() as i32);
        }
        if outside != 0 && bound.texture.is_seamless() && !image.has_border() {
            let mut words = each!(4, |word| out[word].lanes());
            cube::load_across_seams(
                &bound.texture,
                read.image.into(),
                &each!(2, |axis| texel[axis].lanes()),
                outside,
                &mut words,
            );
            *out = each!(4, |word| I32::load(&words[word]));
        }
    });
}
