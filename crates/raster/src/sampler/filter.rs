//! Nearest and linear filtering within one image.
//!
//! This is the general way, which knows every format, wrap mode, border and cube seam. Most fetches take `quads` or
//! `bilinear` instead, which give the same bits.

use ferrogl_simd::{F32, I32, LANES, Lanes, Simd, U16, each, kernel};

use super::bilinear::Addresses;
use super::plan::Fetch;
use super::texels::{Color, Decoding, Depth, Format, Rgba8, Rgba16, Words};
use super::{Channel, Plane, UnitSampler, cube, quads};
use crate::memory::{Image, TexelFormat, TexelGrid};
use crate::state::{BATCH, Filter, TextureKind, Wrap};

pub const FRACTION: i32 = TexelGrid::FRACTION;

pub const HALF_TEXEL: f32 = (1 << (FRACTION - 1)) as f32;
/// Half of a 256th of a texel. A coordinate that was meant to lie on an edge may have come out this much short.
const SLACK: i32 = 1 << (FRACTION - 9);

#[derive(Default)]
pub struct Scratch {
    pairs: [Addresses; 8],
    quads: quads::Scratch,
}

/// The results go to the first of `out`, or to the second for the coarser of two levels.
pub fn run<S: Simd>(
    unit: &UnitSampler,
    fetches: &[Fetch],
    at: &[Plane; 3],
    scratch: &mut Scratch,
    mut out: Outputs<'_>,
) {
    match (unit.format, unit.image_dimensions()) {
        (TexelFormat::Rgba8, 1) => run_in_pairs::<S, 1>(unit, fetches, at, &mut scratch.pairs, &mut out),
        (TexelFormat::Rgba8, 2) => run_in_quads::<S, 2>(unit, fetches, at, scratch, &mut out),
        (TexelFormat::Rgba8, _) => run_in_quads::<S, 3>(unit, fetches, at, scratch, &mut out),
        (TexelFormat::Rgba16, 1) => run_generally::<S, Rgba16, 1>(unit, fetches, at, &mut out),
        (TexelFormat::Rgba16, 2) => run_generally::<S, Rgba16, 2>(unit, fetches, at, &mut out),
        (TexelFormat::Rgba16, _) => run_generally::<S, Rgba16, 3>(unit, fetches, at, &mut out),
        (TexelFormat::Depth, 1) => run_generally::<S, Depth, 1>(unit, fetches, at, &mut out),
        (TexelFormat::Depth, 2) => run_generally::<S, Depth, 2>(unit, fetches, at, &mut out),
        (TexelFormat::Depth, _) => run_generally::<S, Depth, 3>(unit, fetches, at, &mut out),
    }
}

pub type Outputs<'a> = [&'a mut [Channel; 4]; 2];

fn run_in_quads<S: Simd, const AXES: usize>(
    unit: &UnitSampler,
    fetches: &[Fetch],
    at: &[Plane; 3],
    scratch: &mut Scratch,
    out: &mut Outputs<'_>,
) {
    let others = unit.texture.quads.run::<S, AXES>(fetches, at, &mut scratch.quads, out);
    if !others.is_empty() {
        run_in_pairs::<S, AXES>(unit, others, at, &mut scratch.pairs, out);
        unit.texture.quads.note::<S, AXES>(unit, others);
    }
}

fn run_in_pairs<S: Simd, const AXES: usize>(
    unit: &UnitSampler,
    fetches: &[Fetch],
    at: &[Plane; 3],
    addresses: &mut [Addresses; 8],
    out: &mut Outputs<'_>,
) {
    let sampler = &unit.texture.sampler;
    if sampler.magnify == Filter::Nearest && sampler.minify == Filter::Nearest {
        return run_generally::<S, Rgba8, AXES>(unit, fetches, at, out);
    }
    kernel!(S, {
        let images = &unit.texture.images[..];
        for fetches in fetches.chunks(addresses.len()) {
            let mut found = [None; 8];
            for ((fetch, addresses), found) in fetches.iter().zip(&mut *addresses).zip(&mut found) {
                if let Some(image) = images.get(usize::from(fetch.image))
                    && addresses.find::<S, AXES>(unit, image, fetch, at)
                {
                    *found = Some(&**image);
                }
            }
            for ((fetch, addresses), &found) in fetches.iter().zip(&*addresses).zip(&found) {
                match found {
                    Some(image) => store::<S, Rgba8>(addresses.filter::<S, AXES>(image), fetch, out),
                    None => run_generally::<S, Rgba8, AXES>(unit, std::slice::from_ref(fetch), at, out),
                }
            }
        }
    });
}

#[inline(never)]
fn run_generally<S: Simd, F: Format, const AXES: usize>(
    unit: &UnitSampler,
    fetches: &[Fetch],
    at: &[Plane; 3],
    out: &mut Outputs<'_>,
) {
    kernel!(S, {
        for fetch in fetches {
            let slot = usize::from(fetch.slot) % BATCH;
            let Some(image) = unit.texture.images.get(usize::from(fetch.image)) else { continue };
            let how = Decoding { unit, reference: F32::<S>::load(&at[2][slot]).clamp(0.0, 1.0) };
            let level = Level::<S, AXES> { image, fetch, how };
            let scaled = each!(3, |axis| {
                if axis < AXES { F32::load(&at[axis][slot]) * image.grid.scales[axis] } else { F32::splat(0.0) }
            });
            let color = match fetch.filter {
                Filter::Linear => level.linear::<F>(each!(3, |axis| (scaled[axis] - HALF_TEXEL).round())),
                Filter::Nearest => level.nearest::<F>(each!(3, |axis| scaled[axis].round() + SLACK)),
            };
            store::<S, F>(color, fetch, out);
        }
    });
}

#[inline(always)]
pub fn store<S: Simd, F: Format>(color: Color<S>, fetch: &Fetch, out: &mut Outputs<'_>) {
    let (out, slot) = (&mut *out[usize::from(fetch.coarser)], usize::from(fetch.slot) % BATCH);
    if fetch.merges {
        let mask = U16::mask(fetch.lanes);
        for c in 0..F::CHANNELS {
            out[c][slot] = mask.select(color[c], U16::load(&out[c][slot])).lanes();
        }
    } else {
        for c in 0..F::CHANNELS {
            out[c][slot] = color[c].lanes();
        }
    }
}

/// What linear filtering reads at these places of an RGBA8 image, or one texel outside it.
#[inline(always)]
pub fn wrapped_texels<S: Simd, const AXES: usize>(unit: &UnitSampler, image: u8, texel: [I32<S>; 3]) -> I32<S> {
    let fetch = &Fetch { slot: 0, image, lanes: u16::MAX, filter: Filter::Linear, coarser: false, merges: false };
    let how = Decoding { unit, reference: F32::splat(0.0) };
    let level = Level::<S, AXES> { image: &unit.texture.images[usize::from(image)], fetch, how };
    level.load_wrapped::<Rgba8>(each!(3, |axis| level.wrap(texel[axis], axis)))[0]
}

#[derive(Clone, Copy)]
struct Level<'a, S: Simd, const AXES: usize> {
    image: &'a Image,
    fetch: &'a Fetch,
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
        outside.signs() & self.fetch.lanes == 0 && !self.image.has_border()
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

    #[inline(always)]
    fn nearest<F: Format>(&self, fixed: [I32<S>; 3]) -> Color<S> {
        let texel = each!(3, |axis| fixed[axis] >> FRACTION);
        let words = if self.is_interior(texel, 0) {
            F::load(self.image, self.index(texel), [texel[0], texel[1]], self.fetch.lanes)
        } else {
            self.load_wrapped::<F>(each!(3, |axis| self.wrap(texel[axis], axis)))
        };
        F::decode(words, self.how)
    }

    #[inline(always)]
    fn linear<F: Format>(&self, fixed: [I32<S>; 3]) -> Color<S> {
        let fixed = if F::SNAPS { each!(3, |axis| (fixed[axis] + SLACK) & -(2 * SLACK)) } else { fixed };
        let shares = each!(3, |axis| fixed[axis].split()[0]);
        let texel = each!(3, |axis| fixed[axis] >> FRACTION);
        let mut rows = [[U16::splat(0); 4]; 4];
        let some_rows = rows.iter_mut().enumerate().take(1 << (AXES - 1));
        if self.is_interior(texel, 1) {
            if F::MAY_BE_TILED
                && let Some(tiles) = &self.image.tiles
                && let Some(word) = tiles.common_word([texel[0], texel[1]], self.fetch.lanes)
            {
                return F::decode([I32::splat(word as i32); 2], self.how);
            }
            for (number, row) in some_rows {
                let (y, z) = (texel[1] + number as i32 % 2, texel[2] + number as i32 / 2);
                let index = self.index([texel[0], y, z]);
                let [left, right] = each!(2, |next| F::load(
                    self.image,
                    index + next as i32,
                    [texel[0] + next as i32, y],
                    self.fetch.lanes
                ));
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

    /// Gives -1 or the side for a texel of the border.
    #[inline(always)]
    fn wrap(&self, texel: I32<S>, axis: usize) -> I32<S> {
        if axis >= AXES {
            return texel;
        }
        let side = self.image.grid.sides[axis];
        match (self.how.unit.wrap[axis], self.fetch.filter) {
            (Wrap::Repeat, _) => texel + ((texel >> 31) & side) - (texel.greater(I32::splat(side - 1)) & side),
            (Wrap::ClampToBorder, _) | (Wrap::Clamp, Filter::Linear) => texel.clamp(-1, side),
            _ => texel.clamp(0, side - 1),
        }
    }

    #[inline(always)]
    fn load_wrapped<F: Format>(&self, texel: [I32<S>; 3]) -> Words<S> {
        let lanes = self.fetch.lanes;
        let stored = each!(3, |axis| texel[axis] + i32::from(self.image.has_border() && axis < AXES));
        let words = F::load(self.image, self.index(stored), [stored[0], stored[1]], lanes);
        let mut outside = I32::splat(0);
        for (axis, &texel) in texel.iter().enumerate().take(AXES) {
            outside = outside | texel | (I32::splat(self.image.grid.sides[axis] - 1) - texel);
        }
        let unit = self.how.unit;
        if outside.signs() & lanes == 0 || self.image.has_border() {
            words
        } else if AXES == 2 && unit.texture.kind == (TextureKind::Cube { seamless: true }) {
            let mut words = each!(2, |word| words[word].lanes());
            let texel = each!(2, |axis| texel[axis].lanes());
            load_across_seams(unit, self.fetch.image.into(), &texel, outside.signs() & lanes, &mut words[..F::WORDS]);
            each!(2, |word| I32::load(&words[word]))
        } else {
            each!(2, |word| (outside >> 31).select(I32::splat(unit.border_texel[word] as i32), words[word]))
        }
    }
}

/// Replaces the words of `lanes`, which lie over the edge of a cube's face, by those of the next face.
fn load_across_seams(unit: &UnitSampler, image: usize, texel: &[Lanes<i32>; 2], lanes: u16, words: &mut [Lanes<u32>]) {
    let faces = &unit.texture.images[image - image % 6..];
    let side = faces[image % 6].grid.sides[0];
    let count = words.len();
    for lane in (0..LANES).filter(|lane| lanes >> lane & 1 != 0) {
        let (face, [x, y]) = cube::across_edge(image % 6, [texel[0].0[lane], texel[1].0[lane]], side);
        for (word, out) in words.iter_mut().enumerate() {
            let value = faces.get(face).and_then(|face| face.texel_word([x, y], count, word));
            out.0[lane] = value.unwrap_or_default();
        }
    }
}
