//! Nearest and linear filtering within one image.
//!
//! This is the general way, which knows every format, wrap mode, border and cube seam. Most reads take `quads` or
//! `bilinear` instead, which give the same bits.

use ferrogl_simd::{F32, I32, Simd, U16, each, kernel};

use super::bilinear::Addresses;
use super::quads;
use super::texels::{Color, Decoding, Depth, Format, ROW_SHARE, Rgba8, Rgba16, Words};
use crate::memory::{Image, TexelFormat, TexelGrid, TiledPicture};
use crate::sampler::plan::Read;
use crate::sampler::tiled::Patch;
use crate::sampler::{BoundTexture, Channel, Plane, cube};
use crate::state::{BATCH, Filter, Wrap};

pub const FRACTION: i32 = TexelGrid::FRACTION;

pub const HALF_TEXEL: f32 = (1 << (FRACTION - 1)) as f32;
/// Half of a 256th of a texel.
const HALF_STEP: i32 = 1 << (FRACTION - 9);

#[derive(Default)]
pub struct Scratch {
    pairs: [Addresses; 8],
    quads: quads::Scratch,
}

/// The results go to the first of `out`, or to the second for the coarser of two levels.
pub fn run<S: Simd>(
    bound: &BoundTexture,
    reads: &[Read],
    at: &[Plane; 3],
    scratch: &mut Scratch,
    mut out: Outputs<'_>,
) {
    match (bound.format, bound.axes()) {
        (TexelFormat::Rgba8, 1) => run_in_pairs::<S, 1>(bound, reads, at, &mut scratch.pairs, &mut out),
        (TexelFormat::Rgba8, 2) => run_in_quads::<S, 2>(bound, reads, at, scratch, &mut out),
        (TexelFormat::Rgba8, _) => run_in_quads::<S, 3>(bound, reads, at, scratch, &mut out),
        (TexelFormat::Rgba16, 1) => run_generally::<S, Rgba16, 1>(bound, reads, at, &mut out),
        (TexelFormat::Rgba16, 2) => run_generally::<S, Rgba16, 2>(bound, reads, at, &mut out),
        (TexelFormat::Rgba16, _) => run_generally::<S, Rgba16, 3>(bound, reads, at, &mut out),
        (TexelFormat::Depth, 1) => run_generally::<S, Depth, 1>(bound, reads, at, &mut out),
        (TexelFormat::Depth, _) => run_generally::<S, Depth, 2>(bound, reads, at, &mut out),
        (TexelFormat::Packed(_), _) => unreachable!("only `highp` knows packed texels"),
    }
}

pub type Outputs<'a> = [&'a mut [Channel; 4]; 2];

fn run_in_quads<S: Simd, const AXES: usize>(
    bound: &BoundTexture,
    reads: &[Read],
    at: &[Plane; 3],
    scratch: &mut Scratch,
    out: &mut Outputs<'_>,
) {
    let others = bound.texture.quads.run::<S, AXES>(reads, at, &mut scratch.quads, out);
    if !others.is_empty() {
        run_in_pairs::<S, AXES>(bound, others, at, &mut scratch.pairs, out);
        bound.texture.quads.note::<S, AXES>(bound, others);
    }
}

fn run_in_pairs<S: Simd, const AXES: usize>(
    bound: &BoundTexture,
    reads: &[Read],
    at: &[Plane; 3],
    addresses: &mut [Addresses; 8],
    out: &mut Outputs<'_>,
) {
    let sampler = &bound.texture.sampler;
    let is_nearest = sampler.magnify == Filter::Nearest && sampler.minify == Filter::Nearest;
    if is_nearest || bound.levels == 1 && bound.texture.images[0].is_tiled() {
        return run_generally::<S, Rgba8, AXES>(bound, reads, at, out);
    }
    kernel!(S, {
        let images = &bound.texture.images[..];
        for reads in reads.chunks(addresses.len()) {
            let mut found = [None; 8];
            for ((read, addresses), found) in reads.iter().zip(&mut *addresses).zip(&mut found) {
                if let Some(image) = images.get(usize::from(read.image))
                    && addresses.find::<S, AXES>(bound, image, read, at)
                {
                    *found = Some(&**image);
                }
            }
            for ((read, addresses), &found) in reads.iter().zip(&*addresses).zip(&found) {
                match found {
                    Some(image) => store::<S, Rgba8>(addresses.filter::<S, AXES>(image), read, out),
                    None => run_generally::<S, Rgba8, AXES>(bound, std::slice::from_ref(read), at, out),
                }
            }
        }
    });
}

#[inline(never)]
fn run_generally<S: Simd, F: Format, const AXES: usize>(
    bound: &BoundTexture,
    reads: &[Read],
    at: &[Plane; 3],
    out: &mut Outputs<'_>,
) {
    kernel!(S, {
        for read in reads {
            let vector = usize::from(read.vector) % BATCH;
            let Some(image) = bound.texture.images.get(usize::from(read.image)) else { continue };
            let how = Decoding { bound, reference: F32::<S>::load(&at[2][vector]) };
            let level = Level::<S, AXES> { image, read, how };
            let scaled = each!(3, |axis| {
                if axis < AXES { F32::load(&at[axis][vector]) * image.grid.scales[axis] } else { F32::splat(0.0) }
            });
            let color = match read.filter {
                Filter::Linear => level.linear::<F>(each!(3, |axis| (scaled[axis] - F::CENTERS[axis]).round())),
                Filter::Nearest => level.nearest::<F>(each!(3, |axis| scaled[axis].floor().round())),
            };
            store::<S, F>(color, read, out);
        }
    });
}

#[inline(always)]
pub fn store<S: Simd, F: Format>(color: Color<S>, read: &Read, out: &mut Outputs<'_>) {
    let (out, vector) = (&mut *out[usize::from(read.coarser)], usize::from(read.vector) % BATCH);
    if read.merges {
        let mask = U16::mask(read.lanes);
        for c in 0..F::CHANNELS {
            out[c][vector] = mask.select(color[c], U16::load(&out[c][vector])).lanes();
        }
    } else {
        for c in 0..F::CHANNELS {
            out[c][vector] = color[c].lanes();
        }
    }
}

/// What linear filtering reads at these places of an RGBA8 image, or one texel outside it.
#[inline(always)]
pub fn wrapped_texels<S: Simd, const AXES: usize>(bound: &BoundTexture, image: u8, texel: [I32<S>; 3]) -> I32<S> {
    let read = &Read { vector: 0, image, lanes: u16::MAX, filter: Filter::Linear, coarser: false, merges: false };
    let how = Decoding { bound, reference: F32::splat(0.0) };
    let level = Level::<S, AXES> { image: &bound.texture.images[usize::from(image)], read, how };
    level.load_wrapped::<Rgba8>(each!(3, |axis| level.wrap(texel[axis], axis)))[0]
}

#[derive(Clone, Copy)]
struct Level<'a, S: Simd, const AXES: usize> {
    image: &'a Image,
    read: &'a Read,
    how: Decoding<'a, S>,
}

impl<S: Simd, const AXES: usize> Level<'_, S, AXES> {
    /// Whether these texels and the `more` after them lie within the image and its border is not involved.
    #[inline(always)]
    fn is_interior(&self, texel: [I32<S>; 3], more: i32) -> bool {
        let mut outside = I32::splat(0);
        for (axis, &texel) in texel.iter().enumerate().take(AXES) {
            outside = outside | texel | (I32::splat(self.image.grid.sides[axis] - 1 - more) - texel);
        }
        outside.signs() & self.read.lanes == 0 && !self.image.has_border()
    }

    #[inline(always)]
    fn index(&self, [x, y, z]: [I32<S>; 3]) -> I32<S> {
        let [width, height, _] = self.image.size().map(|side| side as i32);
        match AXES {
            1 => x,
            2 => y.dot_halves(I32::splat(width)) + x,
            _ => (z.dot_halves(I32::splat(height)) + y) * width + x,
        }
    }

    /// The picture that holds the image, if it is one of a surface.
    #[inline(always)]
    fn picture(&self) -> Option<&TiledPicture> {
        self.image.layers.first().filter(|_| AXES == 2)
    }

    /// Counted with the border.
    #[inline(always)]
    fn load<F: Format>(&self, texel: [I32<S>; 3]) -> Words<S> {
        let Some(picture) = self.picture() else { return F::load(self.image, self.index(texel)) };
        let mut words = [I32::splat(0); 2];
        picture.merge_pixels([texel[0].narrow(), texel[1].narrow()], self.read.lanes, &mut words[..F::WORDS]);
        words
    }

    #[inline(always)]
    fn nearest<F: Format>(&self, fixed: [I32<S>; 3]) -> Color<S> {
        let texel = each!(3, |axis| fixed[axis] >> FRACTION);
        let words = if !self.is_interior(texel, 0) {
            self.load_wrapped::<F>(each!(3, |axis| self.wrap(texel[axis], axis)))
        } else if let Some(picture) = self.picture() {
            let mut words = [I32::splat(0); 2];
            picture.pixels([texel[0].narrow(), texel[1].narrow()], self.read.lanes, &mut words[..F::WORDS]);
            words
        } else {
            F::load(self.image, self.index(texel))
        };
        F::decode(words, self.how)
    }

    #[inline(always)]
    fn linear<F: Format>(&self, fixed: [I32<S>; 3]) -> Color<S> {
        let fixed = if F::SNAPS { each!(3, |axis| (fixed[axis] + HALF_STEP) & -(2 * HALF_STEP)) } else { fixed };
        let shares = each!(3, |axis| fixed[axis].split()[0]);
        let texel = each!(3, |axis| fixed[axis] >> FRACTION);
        let mut rows = [[U16::splat(0); 4]; 4];
        let some_rows = rows.iter_mut().enumerate().take(1 << (AXES - 1));
        if self.is_interior(texel, 1) {
            if let Some(color) = self.linear_in_one_tile::<F>(fixed) {
                return color;
            }
            for (number, row) in some_rows {
                let (y, z) = (texel[1] + number as i32 % 2, texel[2] + number as i32 / 2);
                let [left, right] = each!(2, |next| self.load::<F>([texel[0] + next as i32, y, z]));
                *row = F::mix_texels(left, right, shares[0], self.how);
            }
        } else {
            let [x, y, z] = each!(3, |axis| each!(2, |next| self.wrap(texel[axis] + next as i32, axis)));
            for (number, row) in some_rows {
                let [left, right] = each!(2, |next| self.load_wrapped::<F>([x[next], y[number % 2], z[number / 2]]));
                *row = F::mix_texels(left, right, shares[0], self.how);
            }
        }
        let mut color = rows[0];
        if AXES > 1 {
            color = F::mix_rows(color, rows[1], shares[1]);
        }
        if AXES > 2 {
            color = F::mix_rows(color, F::mix_rows(rows[2], rows[3], shares[1]), shares[2]);
        }
        F::finish(color)
    }

    /// `None` unless the image is a picture of a surface, and all texels lie in one of its tiles.
    #[inline(always)]
    fn linear_in_one_tile<F: Format>(&self, fixed: [I32<S>; 3]) -> Option<Color<S>> {
        let (picture, lanes) = (self.picture()?, self.read.lanes);
        let ([mut across, mut x], [up, y]) = (fixed[0].split(), fixed[1].split());
        if !F::SNAPS {
            // A share that rounds to nothing or to all makes no difference, but would hide that the lanes form a square.
            let [rounded, column] = (fixed[0] + (HALF_STEP - 1)).split();
            let is_whole = U16::mask((rounded >> (FRACTION - 8)).zeros());
            (across, x) = (across & !is_whole, is_whole.select(column, x));
        }
        let reach = each!(2, |axis| ![across, up & ROW_SHARE][axis].zeros() & lanes != 0);
        let patch = picture.patch([x, y], lanes, reach)?;
        if reach == [false; 2] || matches!(patch, Patch::Uniform(_)) {
            return Some(F::decode(each!(2, |word| patch.word(word % F::WORDS)), self.how));
        }
        let first = patch.corners(0, reach);
        let second = if F::WORDS > 1 { patch.corners(1, reach) } else { first };
        let [lower, upper] = each!(2, |row| {
            let [left, right] = each!(2, |next| [first[2 * row + next], second[2 * row + next]]);
            F::mix_texels(left, right, across, self.how)
        });
        Some(F::finish(F::mix_rows(lower, upper, up)))
    }

    /// Gives -1 or the side for a texel of the border.
    #[inline(always)]
    fn wrap(&self, texel: I32<S>, axis: usize) -> I32<S> {
        if axis >= AXES {
            return texel;
        }
        let side = self.image.grid.sides[axis];
        match (self.how.bound.wrap[axis], self.read.filter) {
            (Wrap::Repeat, Filter::Linear) => {
                texel + ((texel >> 31) & side) - (texel.greater(I32::splat(side - 1)) & side)
            }
            (Wrap::ClampToBorder, _) | (Wrap::Clamp, Filter::Linear) => texel.clamp(-1, side),
            _ => texel.clamp(0, side - 1),
        }
    }

    #[inline(always)]
    fn load_wrapped<F: Format>(&self, texel: [I32<S>; 3]) -> Words<S> {
        let lanes = self.read.lanes;
        let stored = each!(3, |axis| texel[axis] + i32::from(self.image.has_border() && axis < AXES));
        let words = self.load::<F>(stored);
        let mut outside = I32::splat(0);
        for (axis, &texel) in texel.iter().enumerate().take(AXES) {
            outside = outside | texel | (I32::splat(self.image.grid.sides[axis] - 1) - texel);
        }
        let bound = self.how.bound;
        if outside.signs() & lanes == 0 || self.image.has_border() {
            words
        } else if AXES == 2 && bound.texture.is_seamless() {
            let mut words = each!(2, |word| words[word].lanes());
            let texel = each!(2, |axis| texel[axis].lanes());
            cube::load_across_seams(
                &bound.texture,
                self.read.image.into(),
                &texel,
                outside.signs() & lanes,
                &mut words[..F::WORDS],
            );
            each!(2, |word| I32::load(&words[word]))
        } else {
            each!(2, |word| (outside >> 31).select(I32::splat(bound.border_texel[word] as i32), words[word]))
        }
    }
}
