//! The fast ways of filtering a picture of a surface, for the reads that stay within one tile or form a square.

use ferrogl_simd::{F32, I32, Simd, U16, each, kernel};

use super::Job;
use super::filter::{self, FRACTION, HALF_STEP, store};
use super::texels::{Color, Decoding, Format, ROW_SHARE, Words};
use crate::memory::TiledPicture;
use crate::sampler::Channel;
use crate::sampler::tiled::{Patch, Positions};
use crate::state::Filter;

pub fn run<S: Simd, F: Format>(job: Job<'_>, picture: &TiledPicture, out: &mut [Channel; 4]) {
    macro_rules! for_reads {
        ($filter:ident) => {
            kernel!(S, {
                for read in job.reads {
                    let at = each!(2, |axis| F32::<S>::load(&job.at[axis][read.vector()]));
                    let how = Decoding { bound: job.bound, reference: F32::load(&job.at[2][read.vector()]) };
                    match $filter::<S, F>(&job, picture, at, read.lanes, how) {
                        Some(color) => store::<S, F>(color, read, out),
                        None => filter::run::<S, F, 2>(Job { reads: std::slice::from_ref(read), ..job }, out),
                    }
                }
            })
        };
    }
    match job.filter {
        Filter::Nearest => for_reads!(nearest),
        Filter::Linear => for_reads!(linear),
    }
}

/// Whether each texel, and its next neighbour along each axis in `reach`, lies in the image. -1 counts as 65535.
#[inline(always)]
fn is_inside<S: Simd>(job: &Job<'_>, texel: [U16<S>; 2], lanes: u16, reach: [bool; 2]) -> bool {
    let [x, y] = each!(2, |axis| {
        let last = U16::splat(job.image.grid.sides[axis] as u16 - 1);
        texel[axis].saturating_add(U16::splat(reach[axis].into())).saturating_sub(last)
    });
    lanes & !(x | y).zeros() == 0
}

#[inline(always)]
fn nearest<S: Simd, F: Format>(
    job: &Job<'_>,
    picture: &TiledPicture,
    at: [F32<S>; 2],
    lanes: u16,
    how: Decoding<'_, S>,
) -> Option<Color<S>> {
    let texel = each!(2, |axis| (at[axis] * job.image.grid.scales[axis]).floor().round().split()[1]);
    if !is_inside(job, texel, lanes, [false; 2]) {
        return None;
    }
    let at = Positions::of_shorts(texel[0], texel[1]);
    let words = match picture.block(at, lanes, 0) {
        Some(patch) => words::<S, F>(&patch),
        None => words::<S, F>(&picture.patch(at, lanes, [false; 2])?),
    };
    Some(F::decode(words, how))
}

#[inline(always)]
fn words<S: Simd, F: Format>(patch: &Patch<'_, S>) -> Words<S> {
    each!(2, |word| if word < F::WORDS { patch.word(word) } else { I32::splat(0) })
}

#[inline(always)]
fn linear<S: Simd, F: Format>(
    job: &Job<'_>,
    picture: &TiledPicture,
    at: [F32<S>; 2],
    lanes: u16,
    how: Decoding<'_, S>,
) -> Option<Color<S>> {
    let fixed = each!(2, |axis| F::snap((at[axis] * job.image.grid.scales[axis] - F::CENTERS[axis]).round()));
    let ([mut across, mut x], [up, y]) = (fixed[0].split(), fixed[1].split());
    if !F::SNAPS {
        // A share that rounds to nothing or to all makes no difference, but would hide that the lanes form a square.
        let [rounded, column] = (fixed[0] + (HALF_STEP - 1)).split();
        let is_whole = (rounded >> (FRACTION - 8)).min(U16::splat(1)) - 1;
        (across, x) = (across & !is_whole, is_whole.select(column, x));
    }
    let reach = each!(2, |axis| ![across, up & ROW_SHARE][axis].zeros() & lanes != 0);
    if !is_inside(job, [x, y], lanes, reach) {
        return None;
    }
    let at = Positions::of_shorts(x, y);
    let [first, second] = match picture.patch(at, lanes, reach) {
        Some(patch) if reach == [false; 2] || matches!(patch, Patch::Uniform(_)) => {
            let words = each!(2, |word| if word < F::WORDS { patch.word(word) } else { I32::splat(0) });
            return Some(F::decode(words, how));
        }
        Some(patch) => {
            let first = patch.corners(0, reach);
            [first, if F::WORDS > 1 { patch.corners(1, reach) } else { first }]
        }
        None => match picture.deferred() {
            Some(deferred) => [deferred.corners([x.widen(), y.widen()], lanes); 2],
            None => {
                let first = picture.corners_across_tiles(at, lanes, 0, reach)?;
                [first, if F::WORDS > 1 { picture.corners_across_tiles(at, lanes, 1, reach)? } else { first }]
            }
        },
    };
    let [lower, upper] = each!(2, |row| {
        let [left, right] = each!(2, |next| [first[2 * row + next], second[2 * row + next]]);
        F::mix_texels(left, right, across, how)
    });
    Some(F::finish(F::mix_rows(lower, upper, up)))
}
