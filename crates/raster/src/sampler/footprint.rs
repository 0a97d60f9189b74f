//! A pixel's footprint in a texture, and the probes that anisotropic filtering spreads along it.

use bytemuck::{Zeroable, zeroed_box};
use ferrogl_simd::{F32, HalfLanes, I32, Lanes, Simd, U16, each, kernel};

use super::{BoundTexture, Lookup, Plane};
use crate::state::{BATCH, MAX_ANISOTROPY};

/// How much sampling needs to know of a pixel's footprint.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Footprint {
    Unused,
    Isotropic,
    Anisotropic,
}

/// The footprints of a batch.
#[derive(Clone, Zeroable)]
pub struct Footprints {
    /// The square of the texels that a pixel, or one of its probes, spans at the base level.
    pub squared_scale: Plane,
    /// For anisotropic filtering: the number of probes, and the footprint's long axis.
    probes: Plane,
    axis: [Plane; 3],
}

impl Footprints {
    /// Sets one vector's. `steps` times `factor` are the changes of the coordinates by x, then by y.
    /// For a cube map, they are the changes of the direction over its major coordinate, which `major` gives back.
    #[inline(always)]
    pub fn set<S: Simd>(
        &mut self,
        vector: usize,
        bound: &BoundTexture,
        steps: [[F32<S>; 3]; 2],
        factor: F32<S>,
        major: F32<S>,
    ) {
        let vector = vector % BATCH;
        let [x, y] = each!(2, |axis| {
            let [s, t, r] = each!(3, |c| steps[axis][c] * bound.texels_a_unit[c]);
            let squared = if bound.dimensions == 3 { s * s + t * t + r * r } else { s * s + t * t };
            squared * (factor * factor)
        });
        let mut squared_scale = x.max(y);
        if bound.footprint == Footprint::Anisotropic {
            // The slack keeps rounding from giving a round footprint two probes, and there is no point in two for a texel.
            let ratio = (squared_scale / x.min(y).max(F32::splat(1.0))).sqrt() - 0.01;
            let probes = -(-ratio.clamp(1.0, bound.max_probes)).floor();
            squared_scale = squared_scale / (probes * probes);
            self.probes[vector] = probes.lanes();
            let factor = if bound.is_cube { factor * major } else { factor };
            each!(3, |c| self.axis[c][vector] = (x.less(y).select_float(steps[1][c], steps[0][c]) * factor).lanes());
        }
        self.squared_scale[vector] = squared_scale.lanes();
    }
}

/// Room for anisotropic filtering.
pub(super) struct Probes {
    at: Box<[Plane; 3]>,
    sums: Box<[Plane; 4]>,
}

impl Default for Probes {
    fn default() -> Self {
        Self { at: zeroed_box(), sums: zeroed_box() }
    }
}

/// One channel of one vector of results, in either precision.
pub(super) trait Summand {
    fn to_float<S: Simd>(&self) -> F32<S>;
    fn from_float<S: Simd>(value: F32<S>) -> Self;
}

impl Summand for HalfLanes {
    #[inline(always)]
    fn to_float<S: Simd>(&self) -> F32<S> {
        U16::load(self).widen().to_float()
    }

    #[inline(always)]
    fn from_float<S: Simd>(value: F32<S>) -> Self {
        value.round().narrow().lanes()
    }
}

impl Summand for Lanes<f32> {
    #[inline(always)]
    fn to_float<S: Simd>(&self) -> F32<S> {
        F32::load(self)
    }

    #[inline(always)]
    fn from_float<S: Simd>(value: F32<S>) -> Self {
        value.lanes()
    }
}

impl BoundTexture {
    /// Calls `sample` once or, with anisotropy, averages samples that are spread evenly along the long axis.
    pub(super) fn probe<S: Simd, T: Summand>(
        &self,
        lookup: &Lookup<'_>,
        Probes { at, sums }: &mut Probes,
        out: &mut [[T; BATCH]; 4],
        mut sample: impl FnMut(&Lookup<'_>, &mut [[T; BATCH]; 4]),
    ) {
        let Some(footprints) = lookup.footprints.filter(|_| self.footprint == Footprint::Anisotropic) else {
            return sample(lookup, out);
        };
        let (count, mut active) = (lookup.lanes.len().min(BATCH), [0; BATCH]);
        sums.iter_mut().for_each(|sums| sums[..count].fill(Lanes::default()));
        for probe in 0..MAX_ANISOTROPY as u32 {
            kernel!(S, {
                for vector in 0..count {
                    let probes = F32::<S>::load(&footprints.probes[vector]);
                    active[vector] = lookup.lanes[vector] & F32::splat(probe as f32).less(probes).signs();
                    let along = F32::splat(probe as f32 + 0.5) / probes - 0.5;
                    for (c, at) in at.iter_mut().enumerate().take(self.dimensions) {
                        let step = F32::load(&footprints.axis[c][vector]) * along;
                        at[vector] = (F32::load(&lookup.at[c][vector]) + step).lanes();
                    }
                }
            });
            if active.iter().all(|&lanes| lanes == 0) {
                break;
            }
            sample(&Lookup { lanes: &active[..count], at: at.each_ref().map(|plane| &plane[..count]), ..*lookup }, out);
            kernel!(S, {
                for (sums, channel) in sums.iter_mut().zip(&*out) {
                    for vector in 0..count {
                        let value = channel[vector].to_float::<S>().keep(I32::mask(active[vector]));
                        sums[vector] = (F32::load(&sums[vector]) + value).lanes();
                    }
                }
            });
        }
        kernel!(S, {
            for (sums, channel) in sums.iter().zip(out) {
                for vector in 0..count {
                    channel[vector] =
                        T::from_float(F32::<S>::load(&sums[vector]) / F32::load(&footprints.probes[vector]));
                }
            }
        });
    }
}
