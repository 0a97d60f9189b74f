//! Chooses each fragment's mip levels and filter, and groups the lanes that read the same image.

use ferrogl_simd::math::{clamp, round};
use ferrogl_simd::{F32, HalfLanes, LANES, Simd, Twin, U16, each};

use super::{Channel, Footprint, Plane, UnitSampler};
use crate::state::{BATCH, Filter, Sampler};

/// A level of detail is 16-bit fixed point: the upper bits of the float that is its scale squared.
const LOD_FRACTION: i32 = 9;
const LOD_ONE: u16 = 1 << LOD_FRACTION;
const LOD_ZERO: u16 = (1f32.to_bits() >> 15) as u16;

/// A sampler's rules for the level of detail, in fixed point.
#[derive(Clone, Copy)]
pub struct LodRules {
    raise: u16,
    lower: u16,
    least: u16,
    greatest: u16,
    /// Up to here, the texture is magnified.
    magnified: u16,
}

impl LodRules {
    pub fn new(sampler: &Sampler, bias: f32) -> Self {
        let fixed = |lod: f32| round(clamp(lod, -60.0, 60.0) * f32::from(LOD_ONE));
        let is_sharper_when_minified = sampler.magnify == Filter::Linear && sampler.minify == Filter::Nearest;
        Self {
            raise: fixed(bias).max(0) as u16,
            lower: (-fixed(bias)).max(0) as u16,
            least: (i32::from(LOD_ZERO) + fixed(sampler.min_lod)) as u16,
            greatest: (i32::from(LOD_ZERO) + fixed(sampler.max_lod)) as u16,
            magnified: LOD_ZERO + if is_sharper_when_minified && sampler.mipmap.is_some() { LOD_ONE / 2 } else { 0 },
        }
    }

    /// A float's bits are its logarithm, linear between powers of two. A parabola brings that within 0.006.
    #[inline(always)]
    fn lod<S: Simd>(self, squared_scale: F32<S>) -> U16<S> {
        let rough = (squared_scale.max(F32::splat(0.0)).bits() >> 15).narrow();
        let fraction = rough << 8;
        let lod = rough + fraction.mul_high(!fraction).mul_high(U16::splat(91));
        let biased = lod.saturating_add(U16::splat(self.raise)).saturating_sub(U16::splat(self.lower));
        biased.max(U16::splat(self.least)).min(U16::splat(self.greatest))
    }
}

/// Some lanes of one vector read one image.
#[derive(Clone, Copy)]
pub struct Fetch {
    pub slot: u8,
    pub image: u8,
    pub lanes: u16,
    pub filter: Filter,
    /// It is the second of two mip levels.
    pub coarser: bool,
    /// Other lanes of the vector are filled already.
    pub merges: bool,
}

#[derive(Default)]
pub struct Plan {
    fetches: Vec<Fetch>,
    /// A bit for each vector that reads two levels.
    pub mixing: u32,
    coarser_shares: Channel,
    images: Channel,
    magnified: [u16; BATCH],
    mixed: [u16; BATCH],
}

impl Plan {
    pub fn fetches(&self) -> &[Fetch] {
        &self.fetches
    }

    #[inline(always)]
    pub fn make<S: Simd>(&mut self, unit: &UnitSampler, squared_scales: &Plane, faces: &Channel, lanes: &[u16]) {
        self.fetches.clear();
        self.mixing = 0;
        let sampler = &unit.texture.sampler;
        let plain = lanes.iter().zip(0..BATCH as u8).map(|(&lanes, slot)| Fetch {
            slot,
            image: 0,
            lanes,
            filter: sampler.magnify,
            coarser: false,
            merges: false,
        });
        if unit.footprint == Footprint::Unused {
            if !unit.is_cube {
                return self.fetches.extend(plain);
            }
            for (fetch, faces) in plain.zip(faces) {
                add::<S>(&mut self.fetches, fetch, faces, 0);
            }
            return;
        }

        let (rules, last_level) = (unit.lod_rules, (unit.levels as u16 - 1) << LOD_FRACTION);
        let (mixes, switches) = (sampler.mipmap == Some(Filter::Linear), sampler.magnify != sampler.minify);
        for slot in 0..lanes.len().min(BATCH) {
            let lod = rules.lod(F32::<S>::load(&squared_scales[slot]));
            self.magnified[slot] = if switches { lod.saturating_sub(U16::splat(rules.magnified)).zeros() } else { 0 };
            let lod = lod.saturating_sub(U16::splat(LOD_ZERO)).min(U16::splat(last_level));
            let mut level = (lod + if mixes { 0 } else { LOD_ONE / 2 - 1 }) >> LOD_FRACTION;
            if unit.is_cube {
                level = level * 6 + U16::load(&faces[slot]);
            }
            self.images[slot] = level.lanes();
            let share = lod << (16 - LOD_FRACTION);
            let share = if switches { share & !U16::mask(self.magnified[slot]) } else { share };
            self.coarser_shares[slot] = share.lanes();
            self.mixed[slot] = if mixes { !share.zeros() } else { 0 };
        }
        for fetch in plain {
            let slot = usize::from(fetch.slot) % BATCH;
            let (magnified, mixed) = (self.magnified[slot] & fetch.lanes, self.mixed[slot] & fetch.lanes);
            if magnified != 0 {
                add::<S>(
                    &mut self.fetches,
                    Fetch { lanes: magnified, ..fetch },
                    if unit.is_cube { &faces[slot] } else { &HalfLanes::ZERO },
                    0,
                );
            }
            let fetch =
                Fetch { lanes: fetch.lanes & !magnified, filter: sampler.minify, merges: magnified != 0, ..fetch };
            add::<S>(&mut self.fetches, fetch, &self.images[slot], 0);
            self.mixing |= u32::from(mixed != 0) << slot;
            let coarser = Fetch { lanes: mixed, coarser: true, merges: false, ..fetch };
            add::<S>(&mut self.fetches, coarser, &self.images[slot], if unit.is_cube { 6 } else { 1 });
        }
    }

    #[inline(always)]
    pub fn mix_levels<S: Simd>(&self, finer: &mut [Channel; 4], coarser: &[Channel; 4]) {
        let mut left = self.mixing;
        while left != 0 {
            let slot = left.trailing_zeros() as usize % BATCH;
            left &= left - 1;
            let share = Twin::both(U16::<S>::load(&self.coarser_shares[slot]));
            let [from, to] =
                each!(2, |level| Twin::of_color(each!(4, |c| U16::load(&[&*finer, coarser][level][c][slot]))));
            let mixed = Twin::channels(each!(2, |i| from[i].mix(to[i], share)));
            each!(4, |c| finer[c][slot] = mixed[c].lanes());
        }
    }
}

/// One fetch for each image that the lanes name, counted from `first`.
#[inline(always)]
fn add<S: Simd>(fetches: &mut Vec<Fetch>, mut fetch: Fetch, images: &HalfLanes, first: u8) {
    let mut left = fetch.lanes;
    while left != 0 {
        let image = images.get::<S>(left.trailing_zeros() as usize % LANES);
        let lanes = (U16::<S>::load(images) ^ image).zeros() & left;
        fetches.push(Fetch { image: first + image as u8, lanes, ..fetch });
        left &= !lanes;
        fetch.merges = true;
    }
}
