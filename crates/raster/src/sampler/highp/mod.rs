//! Sampling in floats. It knows every format, kind of texture, border and offset.
//!
//! For each read, `taps` finds the texels along each axis and `load` gets their words. Then each channel that is wanted
//! is decoded and mixed. Integers pass through as bits, since they are never mixed.

mod load;
mod taps;

use bytemuck::{Zeroable, zeroed_box};
use ferrogl_simd::{F32, I32, Simd, U16, each, kernel};

use self::load::Corners;
pub use self::load::load_texels;
use self::taps::Taps;
use super::plan::{Plan, Read};
use super::{BoundTexture, Channel, Lookup, Plane, cube};
use crate::memory::{Field, Number};
use crate::state::{BATCH, Filter, Wrap};

pub struct Scratch {
    plan: Box<Plan>,
    planes: Box<Planes>,
}

#[derive(Zeroable)]
struct Planes {
    /// s and t on a cube's face.
    on_faces: [Plane; 3],
    faces: Channel,
    coarser: [Plane; 4],
}

impl Default for Scratch {
    fn default() -> Self {
        Self { plan: Box::default(), planes: zeroed_box() }
    }
}

/// `channels` has a bit for each channel that is wanted. The others are left as they are.
#[inline(never)]
pub fn sample<S: Simd>(
    bound: &BoundTexture,
    lookup: &Lookup<'_>,
    channels: u8,
    scratch: &mut Scratch,
    out: &mut [Plane; 4],
) {
    let (plan, Planes { on_faces, faces, coarser }) = (&mut *scratch.plan, &mut *scratch.planes);
    kernel!(S, {
        if bound.is_cube {
            cube::project::<S>(lookup.at, on_faces, faces);
        }
        plan.make::<S>(bound, lookup, faces);
    });
    let at = if bound.is_cube { on_faces.each_ref().map(|plane| &plane[..]) } else { lookup.at };
    let job = Job { bound, lookup: &Lookup { at, ..*lookup }, channels };
    for reads in plan.reads().chunk_by(|a, b| a.filter == b.filter) {
        let out = [&mut *out, &mut *coarser];
        match (reads[0].filter, job.mixed_axes()) {
            (Filter::Nearest, _) => kernel!(S, job.run::<S, 1>(reads, out)),
            (Filter::Linear, 1) => kernel!(S, job.run::<S, 2>(reads, out)),
            (Filter::Linear, 2) => kernel!(S, job.run::<S, 4>(reads, out)),
            (Filter::Linear, _) => kernel!(S, job.run::<S, 8>(reads, out)),
        }
    }
    if plan.mixes() {
        kernel!(S, {
            for (vector, share) in plan.coarser_shares() {
                let share = U16::<S>::load(share).widen().to_float() * (1.0 / 65536.0);
                for channel in job.wanted() {
                    let [from, to] = each!(2, |level| F32::load(&[&*out, &*coarser][level][channel][vector]));
                    out[channel][vector] = mix(from, to, share).lanes();
                }
            }
        });
    }
}

/// Where `to` has no share it may be anything, even NaN.
#[inline(always)]
pub fn mix<S: Simd>(from: F32<S>, to: F32<S>, share: F32<S>) -> F32<S> {
    from + ((to - from) * share).keep(F32::splat(0.0).less(share))
}

struct Job<'a> {
    bound: &'a BoundTexture,
    lookup: &'a Lookup<'a>,
    channels: u8,
}

impl Job<'_> {
    fn wanted(&self) -> impl Iterator<Item = usize> {
        ferrogl_simd::set_bits(u16::from(self.channels & 0b1111)).map(|channel| channel % 4)
    }

    /// A last axis of one texel has nothing to mix, unless the border shows. Colour maps are such planes.
    fn mixed_axes(&self) -> usize {
        let (axes, base) = (self.bound.axes(), self.bound.texture.images.first());
        let is_flat = axes > 1 && base.is_some_and(|base| base.size()[axes - 1] == 1);
        axes - usize::from(is_flat && !matches!(self.bound.wrap[axes - 1], Wrap::Clamp | Wrap::ClampToBorder))
    }

    /// Does reads that mix `CORNERS` texels each. Bit n of a corner's number says that it is further along axis n.
    #[inline(always)]
    fn run<S: Simd, const CORNERS: usize>(&self, reads: &[Read], out: [&mut [Plane; 4]; 2]) {
        let (bound, lookup) = (self.bound, self.lookup);
        let mut corners = Corners::<S, CORNERS>::new();
        for read in reads {
            let Some(image) = bound.texture.images.get(usize::from(read.image)) else { continue };
            let vector = usize::from(read.vector) % BATCH;
            let taps = each!(3, |axis| Taps::<S>::find::<CORNERS>(bound, lookup, image, axis, vector));
            corners.load(bound, image, read, &taps);
            let shares = each!(3, |axis| taps[axis].share);
            for channel in self.wanted() {
                let value = match &bound.codec.fields[channel] {
                    Some(field) => self.filter(&corners, field, channel, vector, shares),
                    None => I32::splat(bound.codec.absent[channel] as i32).as_float(),
                };
                let place = &mut out[usize::from(read.coarser)][channel][vector];
                *place = if read.merges { I32::mask(read.lanes).select_float(value, F32::load(place)) } else { value }
                    .lanes();
            }
        }
    }

    #[inline(always)]
    fn filter<S: Simd, const CORNERS: usize>(
        &self,
        corners: &Corners<S, CORNERS>,
        field: &Field,
        channel: usize,
        vector: usize,
        shares: [F32<S>; 3],
    ) -> F32<S> {
        let (bound, word) = (self.bound, field.word % 4);
        let mut values = [F32::splat(0.0); CORNERS];
        if field.number == Number::Unorm {
            // Steps mix as well as values do, and only the result needs scaling.
            for (value, words) in values.iter_mut().zip(&corners.words) {
                *value = field.unsigned(words[word]).to_float();
            }
            corners.show_border(&mut values, F32::splat(f32::from_bits(bound.border[channel]) * field.mask as f32));
            return field.normalize(mix_corners::<S, CORNERS, true>(values, shares));
        }
        if field.bits == 32 {
            for (value, words) in values.iter_mut().zip(&corners.words) {
                *value = words[word].as_float();
            }
        } else {
            for (value, words) in values.iter_mut().zip(&corners.words) {
                *value = field.decode(words[word]).as_float();
            }
        }
        corners.show_border(&mut values, I32::splat(bound.border[channel] as i32).as_float());
        if let (Some(references), Some(comparison)) = (self.lookup.references, bound.compare) {
            let (reference, failed) = (I32::load(&references[vector]), F32::splat(bound.texture.sampler.compare_fail));
            for value in &mut values {
                *value = comparison.passes(reference, value.abs().bits()).select_float(F32::splat(1.0), failed);
            }
        }
        mix_corners::<S, CORNERS, false>(values, shares)
    }
}

#[inline(always)]
fn mix_corners<S: Simd, const CORNERS: usize, const ARE_FINITE: bool>(
    mut values: [F32<S>; CORNERS],
    shares: [F32<S>; 3],
) -> F32<S> {
    for (axis, &share) in shares.iter().enumerate().take(CORNERS.ilog2() as usize) {
        for pair in 0..CORNERS >> (axis + 1) {
            let (from, to) = (values[2 * pair], values[2 * pair + 1]);
            values[pair] = if ARE_FINITE { from + (to - from) * share } else { mix(from, to, share) };
        }
    }
    values[0]
}
