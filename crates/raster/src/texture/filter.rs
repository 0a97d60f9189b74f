//! Nearest and linear filtering within one image.
//!
//! Most vectors touch no edge of the image, and load their texels in pairs. The rest take the slow way, which knows
//! about wrapping, borders and cube seams. Both ways give the same bits.

use super::plan::Fetch;
use super::texels::{Color, Decoding, Depth, Format, Rgba8, Rgba16, Words};
use super::{Channel, UnitSampler, cube};
use crate::simd::{F32, I32, LANES, Lanes, Simd, U16, each, kernel};
use crate::tile::BATCH;
use crate::{Filter, Image, TexelFormat, TextureKind, Wrap};

/// Bits of a texel coordinate below the texel.
const FRACTION: i32 = 8;

/// The texels along an axis, without the border.
pub fn side(image: &Image, axis: usize) -> i32 {
    (image.size()[axis] as i32 - 2 * i32::from(image.has_border())).max(1)
}

/// The results go to the first of `out`, or to the second for the coarser of two levels.
pub fn run<S: Simd>(unit: &UnitSampler, fetches: &[Fetch], at: &[[Lanes<f32>; 3]; BATCH], out: [&mut [Channel; 4]; 2]) {
    macro_rules! for_format {
        ($format:ty) => {
            match unit.image_dimensions() {
                1 => kernel!(S, run_in::<S, $format, 1>(unit, fetches, at, out)),
                2 => kernel!(S, run_in::<S, $format, 2>(unit, fetches, at, out)),
                _ => kernel!(S, run_in::<S, $format, 3>(unit, fetches, at, out)),
            }
        };
    }
    match unit.format {
        TexelFormat::Rgba8 => for_format!(Rgba8),
        TexelFormat::Rgba16 => for_format!(Rgba16),
        TexelFormat::Depth => for_format!(Depth),
    }
}

#[inline(always)]
fn run_in<S: Simd, F: Format, const AXES: usize>(
    unit: &UnitSampler,
    fetches: &[Fetch],
    at: &[[Lanes<f32>; 3]; BATCH],
    out: [&mut [Channel; 4]; 2],
) {
    for fetch in fetches {
        let slot = usize::from(fetch.slot) % BATCH;
        let Some(image) = unit.texture.images.get(usize::from(fetch.image)) else { continue };
        let how = Decoding { unit, reference: F32::<S>::load(&at[slot][2]) };
        let level = Level::<S, AXES> { image, fetch, how, at: &at[slot] };
        let color = match fetch.filter {
            Filter::Linear => level.linear::<F>(),
            Filter::Nearest => kernel!(S, level.nearest::<F>()),
        };
        let out = &mut *out[usize::from(fetch.coarser)];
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
}

#[derive(Clone, Copy)]
struct Level<'a, S: Simd, const AXES: usize> {
    image: &'a Image,
    fetch: &'a Fetch,
    how: Decoding<'a, S>,
    at: &'a [Lanes<f32>; 3],
}

impl<S: Simd, const AXES: usize> Level<'_, S, AXES> {
    /// In fixed point, less `shift`.
    #[inline(always)]
    fn texel_coordinates(&self, shift: i32) -> [I32<S>; 3] {
        each!(3, |axis| if axis < AXES {
            (F32::load(&self.at[axis]) * (side(self.image, axis) << FRACTION) as f32).round() - shift
        } else {
            I32::splat(0)
        })
    }

    /// Whether these texels and the `more` after them lie within the image and its border is not involved.
    #[inline(always)]
    fn is_interior(&self, texel: [I32<S>; 3], more: i32) -> bool {
        let mut outside = I32::splat(0);
        for (axis, &texel) in texel.iter().enumerate().take(AXES) {
            outside = outside | texel | (I32::splat(side(self.image, axis) - 1 - more) - texel);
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
    fn nearest<F: Format>(&self) -> Color<S> {
        let fixed = self.texel_coordinates(0);
        let texel = each!(3, |axis| fixed[axis] >> FRACTION);
        let words = if self.is_interior(texel, 0) {
            F::load(self.image, self.index(texel), [texel[0], texel[1]], self.fetch.lanes)
        } else {
            self.load_wrapped::<F>(each!(3, |axis| self.wrap(texel[axis], axis)))
        };
        F::decode(words, self.how)
    }

    #[inline(always)]
    fn linear<F: Format>(&self) -> Color<S> {
        let fixed = self.texel_coordinates(1 << (FRACTION - 1));
        let texel = each!(3, |axis| fixed[axis] >> FRACTION);
        if !self.is_interior(texel, 1) {
            let this = *self;
            return kernel!(S, this.linear_at_edges::<F>());
        }
        let shares = each!(3, |axis| (fixed[axis] & ((1 << FRACTION) - 1)).narrow());
        let [width, height, _] = self.image.size().map(|side| side as i32);
        let first = self.index(texel);
        macro_rules! row {
            ($y:expr, $z:expr) => {{
                let index = first + ($y + $z * height) * width;
                F::load_and_mix(self.image, index, [texel[0], texel[1] + $y], self.fetch.lanes, shares[0], self.how)
            }};
        }
        mix_rows!(row, shares)
    }

    #[inline(always)]
    fn linear_at_edges<F: Format>(&self) -> Color<S> {
        let fixed = self.texel_coordinates(1 << (FRACTION - 1));
        let shares = each!(3, |axis| (fixed[axis] & ((1 << FRACTION) - 1)).narrow());
        let [x, y, z] = each!(3, |axis| each!(2, |next| self.wrap((fixed[axis] >> FRACTION) + next as i32, axis)));
        let mut rows = [[U16::splat(0); 4]; 4];
        for (number, row) in rows.iter_mut().enumerate().take(1 << (AXES - 1)) {
            let [left, right] = each!(2, |next| self.load_wrapped::<F>([x[next], y[number % 2], z[number / 2]]));
            *row = F::mix(left, right, shares[0], self.how);
        }
        macro_rules! row {
            ($y:expr, $z:expr) => {
                rows[$y + 2 * $z]
            };
        }
        mix_rows!(row, shares)
    }

    /// Gives -1 or the side for a texel of the border.
    #[inline(always)]
    fn wrap(&self, texel: I32<S>, axis: usize) -> I32<S> {
        if axis >= AXES {
            return texel;
        }
        let side = side(self.image, axis);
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
            outside = outside | texel | (I32::splat(side(self.image, axis) - 1) - texel);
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

/// Finishes a linear filter, given a macro that mixes along the row at (y, z).
macro_rules! mix_rows {
    ($row:ident, $shares:ident) => {{
        let mut color = $row!(0, 0);
        if AXES > 1 {
            color = mix::<S, F>(color, $row!(1, 0), $shares[1]);
        }
        if AXES > 2 {
            color = mix::<S, F>(color, mix::<S, F>($row!(0, 1), $row!(1, 1), $shares[1]), $shares[2]);
        }
        F::finish(color)
    }};
}
use mix_rows;

#[inline(always)]
fn mix<S: Simd, F: Format>(from: Color<S>, to: Color<S>, share: U16<S>) -> Color<S> {
    each!(4, |c| if c < F::CHANNELS { from[c].mix(to[c], share << 8) } else { from[c] })
}

/// Replaces the words of `lanes`, which lie over the edge of a cube's face, by those of the next face.
fn load_across_seams(unit: &UnitSampler, image: usize, texel: &[Lanes<i32>; 2], lanes: u16, words: &mut [Lanes<u32>]) {
    let faces = &unit.texture.images[image - image % 6..];
    let side = side(&faces[image % 6], 0);
    let count = words.len();
    for lane in (0..LANES).filter(|lane| lanes >> lane & 1 != 0) {
        let (face, [x, y]) = cube::across_edge(image % 6, [texel[0].0[lane], texel[1].0[lane]], side);
        for (word, out) in words.iter_mut().enumerate() {
            let value = faces.get(face).and_then(|face| face.texel_word([x, y], count, word));
            out.0[lane] = value.unwrap_or_default();
        }
    }
}
