//! Chooses each lane's mip levels and filter, and groups the lanes that read the same image.

use ferrogl_simd::math::{clamp, round};
use ferrogl_simd::{F32, HalfLanes, I32, LANES, Simd, U16};

use super::{BoundTexture, Channel, Footprint, Lookup};
use crate::state::{BATCH, Filter, Sampler};

/// A level of detail is 16-bit fixed point: the upper bits of the float that is its scale squared.
const LOD_FRACTION: i32 = 9;
const LOD_ONE: u16 = 1 << LOD_FRACTION;
const LOD_ZERO: u16 = (1f32.to_bits() >> 15) as u16;

/// Levels of detail are clamped to this either way, so that they fit.
const MOST_LOD: f32 = 60.0;

/// A sampler's rules for the level of detail, in fixed point.
#[derive(Clone, Copy, PartialEq)]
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
        let fixed = |lod: f32| round(clamp(lod, -MOST_LOD, MOST_LOD) * f32::from(LOD_ONE));
        let is_sharper_when_minified = sampler.magnify == Filter::Linear && sampler.minify == Filter::Nearest;
        Self {
            raise: fixed(bias).max(0) as u16,
            lower: (-fixed(bias)).max(0) as u16,
            least: (i32::from(LOD_ZERO) + fixed(sampler.min_lod)) as u16,
            greatest: (i32::from(LOD_ZERO) + fixed(sampler.max_lod)) as u16,
            magnified: LOD_ZERO + if is_sharper_when_minified && sampler.mipmap.is_some() { LOD_ONE / 2 } else { 0 },
        }
    }

    #[inline(always)]
    fn lod<S: Simd>(self, lookup: &Lookup<'_>, vector: usize) -> U16<S> {
        let mut lod = U16::splat(LOD_ZERO);
        if let Some(footprints) = lookup.footprints {
            // A float's bits are its logarithm, linear between powers of two. A parabola brings that within 0.006.
            let rough = (F32::<S>::load(&footprints.squared_scale[vector]).max(F32::splat(0.0)).bits() >> 15).narrow();
            let fraction = rough << 8;
            lod = rough + fraction.mul_high(!fraction).mul_high(U16::splat(91));
        }
        if let Some(biases) = lookup.biases {
            let bias: I32<S> = (F32::load(&biases[vector]).clamp(-MOST_LOD, MOST_LOD) * f32::from(LOD_ONE)).round();
            lod = (lod.widen() + bias).narrow();
        }
        let biased = lod.saturating_add(U16::splat(self.raise)).saturating_sub(U16::splat(self.lower));
        biased.max(U16::splat(self.least)).min(U16::splat(self.greatest))
    }
}

/// Some lanes of one vector read one image.
#[derive(Clone, Copy)]
pub struct Read {
    pub vector: u8,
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
    reads: Vec<Read>,
    /// A bit for each vector that reads two levels.
    mixing: u32,
    coarser_shares: Channel,
    images: Channel,
    magnified: [u16; BATCH],
    mixed: [u16; BATCH],
}

impl Plan {
    pub fn reads(&self) -> &[Read] {
        &self.reads
    }

    #[inline(always)]
    pub fn make<S: Simd>(&mut self, bound: &BoundTexture, lookup: &Lookup<'_>, faces: &Channel) {
        self.reads.clear();
        self.mixing = 0;
        let (sampler, lanes) = (&bound.texture.sampler, lookup.lanes);
        let plain = lanes.iter().zip(0..BATCH as u8).map(|(&lanes, vector)| Read {
            vector,
            image: 0,
            lanes,
            filter: sampler.magnify,
            coarser: false,
            merges: false,
        });
        if bound.footprint == Footprint::Unused {
            if !bound.is_cube {
                return self.reads.extend(plain.filter(|read| read.lanes != 0));
            }
            for (read, faces) in plain.zip(faces) {
                add::<S>(&mut self.reads, read, faces, 0);
            }
            return;
        }

        let (rules, last_level) = (bound.lod_rules, (bound.levels as u16 - 1) << LOD_FRACTION);
        let (mixes, switches) = (sampler.mipmap == Some(Filter::Linear), sampler.magnify != sampler.minify);
        for (vector, faces) in faces.iter().enumerate().take(lanes.len()) {
            let lod = rules.lod::<S>(lookup, vector);
            self.magnified[vector] = if switches { lod.saturating_sub(U16::splat(rules.magnified)).zeros() } else { 0 };
            let lod = lod.saturating_sub(U16::splat(LOD_ZERO)).min(U16::splat(last_level));
            let mut level = (lod + if mixes { 0 } else { LOD_ONE / 2 - 1 }) >> LOD_FRACTION;
            if bound.is_cube {
                level = level * 6 + U16::load(faces);
            }
            self.images[vector] = level.lanes();
            let share = lod << (16 - LOD_FRACTION);
            let share = if switches { share & !U16::mask(self.magnified[vector]) } else { share };
            self.coarser_shares[vector] = share.lanes();
            self.mixed[vector] = if mixes { !share.zeros() } else { 0 };
        }
        for read in plain {
            let vector = usize::from(read.vector) % BATCH;
            let (magnified, mixed) = (self.magnified[vector] & read.lanes, self.mixed[vector] & read.lanes);
            if magnified != 0 {
                add::<S>(
                    &mut self.reads,
                    Read { lanes: magnified, ..read },
                    if bound.is_cube { &faces[vector] } else { &HalfLanes::ZERO },
                    0,
                );
            }
            let read = Read { lanes: read.lanes & !magnified, filter: sampler.minify, merges: magnified != 0, ..read };
            add::<S>(&mut self.reads, read, &self.images[vector], 0);
            self.mixing |= u32::from(mixed != 0) << vector;
            let coarser = Read { lanes: mixed, coarser: true, merges: false, ..read };
            add::<S>(&mut self.reads, coarser, &self.images[vector], if bound.is_cube { 6 } else { 1 });
        }
    }

    pub fn mixes(&self) -> bool {
        self.mixing != 0
    }

    /// The vectors that read two levels, each with the coarser one's share in 65536ths.
    #[inline(always)]
    pub fn coarser_shares(&self) -> impl Iterator<Item = (usize, &HalfLanes)> {
        let mut left = self.mixing;
        std::iter::from_fn(move || {
            let vector = (left != 0).then_some(left.trailing_zeros() as usize % BATCH)?;
            left &= left - 1;
            Some((vector, &self.coarser_shares[vector]))
        })
    }
}

/// One read for each image that the lanes name, counted from `first`.
#[inline(always)]
fn add<S: Simd>(reads: &mut Vec<Read>, mut read: Read, images: &HalfLanes, first: u8) {
    let mut left = read.lanes;
    while left != 0 {
        let image = images.get::<S>(left.trailing_zeros() as usize % LANES);
        let lanes = (U16::<S>::load(images) ^ image).zeros() & left;
        reads.push(Read { image: first + image as u8, lanes, ..read });
        left &= !lanes;
        read.merges = true;
    }
}
