//! Nearest and linear filtering within one image.
//!
//! This is the general way, which knows every format, wrap mode, border and cube seam. Most reads take `quads`,
//! `bilinear` or `pictures` instead, which give the same bits.

use ferrogl_simd::{F32, I32, Simd, U16, each, kernel};

use super::Job;
use super::texels::{Color, Decoding, Format, Words};
use crate::memory::TexelGrid;
use crate::sampler::plan::Read;
use crate::sampler::{Channel, Positions, cube};
use crate::state::{Filter, Wrap};

pub const FRACTION: i32 = TexelGrid::FRACTION;

pub const HALF_TEXEL: f32 = (1 << (FRACTION - 1)) as f32;
/// Half of a 256th of a texel.
pub const HALF_STEP: i32 = 1 << (FRACTION - 9);

#[inline(never)]
pub fn run<S: Simd, F: Format, const AXES: usize>(job: Job<'_>, out: &mut [Channel; 4]) {
    macro_rules! for_reads {
        (|$level:ident, $scaled:ident| $color:expr) => {
            kernel!(S, {
                for read in job.reads {
                    let how = Decoding { bound: job.bound, reference: F32::<S>::load(&job.at[2][read.vector()]) };
                    let $level = Level::<S, AXES> { job, lanes: read.lanes, how };
                    let $scaled = each!(3, |axis| match axis < AXES {
                        true => F32::load(&job.at[axis][read.vector()]) * job.image.grid.scales[axis],
                        false => F32::splat(0.0),
                    });
                    store::<S, F>($color, read, out);
                }
            })
        };
    }
    let image = job.image;
    let stays_inside =
        !job.bound.wrap[..AXES].contains(&Wrap::ClampToBorder) && !image.has_border() && !image.is_tiled();
    match job.filter {
        Filter::Nearest if stays_inside => for_reads!(|level, scaled| {
            let texel =
                each!(3, |axis| scaled[axis].min(F32::splat(image.grid.last_center[axis])).floor().round() >> FRACTION);
            F::decode(F::load(image, level.index(texel)), level.how)
        }),
        Filter::Nearest => for_reads!(|level, scaled| {
            let texel = each!(3, |axis| level.wrap(scaled[axis].floor().round() >> FRACTION, axis));
            F::decode(level.load_wrapped::<F>(texel), level.how)
        }),
        Filter::Linear => {
            for_reads!(
                |level, scaled| level.linear::<F>(each!(3, |axis| F::snap((scaled[axis] - F::CENTERS[axis]).round())))
            );
        }
    }
}

#[inline(always)]
pub fn store<S: Simd, F: Format>(color: Color<S>, read: &Read, out: &mut [Channel; 4]) {
    let vector = read.vector();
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

/// What the job's filter reads at these places of an image of bytes, or one texel outside it.
#[inline(always)]
pub fn wrapped_texels<S: Simd, F: Format, const AXES: usize>(job: Job<'_>, texel: [I32<S>; 3]) -> I32<S> {
    let level =
        Level::<S, AXES> { job, lanes: u16::MAX, how: Decoding { bound: job.bound, reference: F32::splat(0.0) } };
    level.load_wrapped::<F>(each!(3, |axis| level.wrap(texel[axis], axis)))[0]
}

#[derive(Clone, Copy)]
struct Level<'a, S: Simd, const AXES: usize> {
    job: Job<'a>,
    lanes: u16,
    how: Decoding<'a, S>,
}

impl<S: Simd, const AXES: usize> Level<'_, S, AXES> {
    /// Whether these texels and the next ones lie within the image and its border is not involved.
    #[inline(always)]
    fn is_interior(&self, texel: [I32<S>; 3]) -> bool {
        let mut outside = I32::splat(0);
        for (axis, &texel) in texel.iter().enumerate().take(AXES) {
            outside = outside | texel | (I32::splat(self.job.image.grid.sides[axis] - 2) - texel);
        }
        outside.signs() & self.lanes == 0 && !self.job.image.has_border()
    }

    #[inline(always)]
    fn index(&self, [x, y, z]: [I32<S>; 3]) -> I32<S> {
        let [width, height, _] = self.job.image.size().map(|side| side as i32);
        match AXES {
            1 => x,
            2 => y.dot_halves(I32::splat(width)) + x,
            _ => (z.dot_halves(I32::splat(height)) + y) * width + x,
        }
    }

    /// Counted with the border.
    #[inline(always)]
    fn load<F: Format>(&self, texel: [I32<S>; 3]) -> Words<S> {
        let Some(picture) = self.job.image.layers.first().filter(|_| AXES == 2) else {
            return F::load(self.job.image, self.index(texel));
        };
        let mut words = [I32::splat(0); 2];
        picture.merge_pixels(Positions::new(texel[0], texel[1]), self.lanes, &mut words[..F::WORDS]);
        words
    }

    #[inline(always)]
    fn linear<F: Format>(&self, fixed: [I32<S>; 3]) -> Color<S> {
        let shares = each!(3, |axis| fixed[axis].split()[0]);
        let texel = each!(3, |axis| fixed[axis] >> FRACTION);
        let mut rows = [[U16::splat(0); 4]; 4];
        let some_rows = rows.iter_mut().enumerate().take(1 << (AXES - 1));
        if self.is_interior(texel) && !self.job.image.is_tiled() {
            for (number, row) in some_rows {
                let (y, z) = (texel[1] + number as i32 % 2, texel[2] + number as i32 / 2);
                let [left, right] = F::load_pair(self.job.image, self.index([texel[0], y, z]));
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
        let side = self.job.image.grid.sides[axis];
        match (self.how.bound.wrap[axis], self.job.filter) {
            (Wrap::Repeat, Filter::Linear) => {
                texel + ((texel >> 31) & side) - (texel.greater(I32::splat(side - 1)) & side)
            }
            (Wrap::ClampToBorder, _) | (Wrap::Clamp, Filter::Linear) => texel.clamp(-1, side),
            _ => texel.clamp(0, side - 1),
        }
    }

    #[inline(always)]
    fn load_wrapped<F: Format>(&self, texel: [I32<S>; 3]) -> Words<S> {
        let lanes = self.lanes;
        let stored = each!(3, |axis| texel[axis] + i32::from(self.job.image.has_border() && axis < AXES));
        let words = self.load::<F>(stored);
        let mut outside = I32::splat(0);
        for (axis, &texel) in texel.iter().enumerate().take(AXES) {
            outside = outside | texel | (I32::splat(self.job.image.grid.sides[axis] - 1) - texel);
        }
        let bound = self.how.bound;
        if outside.signs() & lanes == 0 || self.job.image.has_border() {
            words
        } else if AXES == 2 && bound.texture.is_seamless() {
            let mut words = each!(2, |word| words[word].lanes());
            let texel = each!(2, |axis| texel[axis].lanes());
            cube::load_across_seams(
                &bound.texture,
                self.job.number,
                &texel,
                outside.signs() & lanes,
                &mut words[..F::WORDS],
            );
            each!(2, |word| I32::load(&words[word]))
        } else {
            each!(2, |word| (outside >> 31).select(I32::splat(bound.border[word] as i32), words[word]))
        }
    }
}
