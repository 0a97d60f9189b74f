//! Chooses each lane's mip levels and filter, and groups the lanes that read the same image.

use std::ops::Range;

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

/// Some lanes of one vector.
#[derive(Clone, Copy, Default)]
pub struct Read {
    vector: u8,
    /// Other lanes of the vector are filled already.
    pub merges: bool,
    pub lanes: u16,
}

impl Read {
    #[inline(always)]
    pub fn vector(&self) -> usize {
        usize::from(self.vector) % BATCH
    }
}

/// The reads of one image with one filter.
#[derive(Clone, Copy)]
pub struct Group<'a> {
    pub image: usize,
    pub filter: Filter,
    /// It is the second of two mip levels.
    pub coarser: bool,
    pub reads: &'a [Read],
}

/// A group, with the places of its reads.
struct Entry {
    choice: u16,
    coarser: bool,
    reads: Range<usize>,
}

/// A lane's choice is the number of its image, and this bit if it is magnified.
const MAGNIFIED: u16 = 1 << 15;

pub struct Plan {
    groups: Vec<Entry>,
    reads: Vec<Read>,
    /// For minified and for magnified lanes.
    filters: [Filter; 2],
    choices: Channel,
    /// A bit for each vector that reads two levels, and its lanes that do.
    mixing: u32,
    mixed: [u16; BATCH],
    coarser_shares: Channel,
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            groups: Vec::new(),
            reads: Vec::new(),
            filters: [Filter::Nearest; 2],
            choices: Channel::default(),
            mixing: 0,
            mixed: [0; BATCH],
            coarser_shares: Channel::default(),
        }
    }
}

/// Up to one read for each vector.
#[derive(Default)]
struct Reads {
    list: [Read; BATCH],
    len: usize,
}

impl Reads {
    /// A read of no lanes is dropped without a branch.
    #[inline(always)]
    fn add(&mut self, vector: usize, lanes: u16, merges: bool) {
        self.list[self.len % BATCH] = Read { vector: vector as u8, merges, lanes };
        self.len += usize::from(lanes != 0);
    }
}

impl Plan {
    pub fn groups(&self) -> impl Iterator<Item = Group<'_>> {
        self.groups.iter().map(|entry| Group {
            image: usize::from(entry.choice & !MAGNIFIED),
            filter: self.filters[usize::from(entry.choice & MAGNIFIED != 0)],
            coarser: entry.coarser,
            reads: &self.reads[entry.reads.clone()],
        })
    }

    fn restart(&mut self) {
        self.groups.clear();
        self.reads.clear();
        self.mixing = 0;
    }

    #[inline(always)]
    fn add_group(&mut self, choice: u16, coarser: bool, reads: &Reads) {
        if reads.len > 0 {
            self.groups.push(Entry { choice, coarser, reads: self.reads.len()..self.reads.len() + reads.len });
            self.reads.extend_from_slice(&reads.list[..reads.len]);
        }
    }

    /// All lanes read the first image.
    #[inline(always)]
    pub fn make_plain(&mut self, lanes: &[u16]) {
        self.restart();
        let mut reads = Reads::default();
        lanes.iter().take(BATCH).enumerate().for_each(|(vector, &lanes)| reads.add(vector, lanes, false));
        self.add_group(0, false, &reads);
    }

    #[inline(always)]
    pub fn choose_images<S: Simd>(&mut self, vector: usize, images: U16<S>) {
        self.choices[vector % BATCH] = images.lanes();
    }

    /// Each lane reads the image that was chosen for it.
    #[inline(always)]
    pub fn make_of_chosen<S: Simd>(&mut self, lanes: &[u16]) {
        self.restart();
        self.sort::<S>(lanes, None);
    }

    #[inline(always)]
    pub fn make<S: Simd>(&mut self, bound: &BoundTexture, lookup: &Lookup<'_>, faces: &Channel) {
        let (sampler, lanes) = (&bound.texture.sampler, lookup.lanes);
        self.filters = [sampler.minify, sampler.magnify];
        if bound.footprint == Footprint::Unused {
            if !bound.is_cube {
                return self.make_plain(lanes);
            }
            self.choices[..lanes.len()].copy_from_slice(&faces[..lanes.len()]);
            return self.make_of_chosen::<S>(lanes);
        }

        self.restart();
        let (rules, last_level) = (bound.lod_rules, (bound.levels as u16 - 1) << LOD_FRACTION);
        let (mixes, switches) = (sampler.mipmap == Some(Filter::Linear), sampler.magnify != sampler.minify);
        let mut mixing = 0;
        for (vector, (faces, &lanes)) in faces.iter().zip(lanes).enumerate() {
            let unclamped = rules.lod::<S>(lookup, vector);
            let lod = unclamped.saturating_sub(U16::splat(LOD_ZERO)).min(U16::splat(last_level));
            let mut choice = (lod + if mixes { 0 } else { LOD_ONE / 2 - 1 }) >> LOD_FRACTION;
            let mut share = lod << (16 - LOD_FRACTION);
            if bound.is_cube {
                choice = choice * 6 + U16::load(faces);
            }
            if switches {
                let is_magnified = unclamped.saturating_sub(U16::splat(rules.magnified)).min(U16::splat(1)) - 1;
                (choice, share) = (choice | is_magnified & MAGNIFIED, share & !is_magnified);
            }
            self.choices[vector] = choice.lanes();
            if mixes {
                (self.coarser_shares[vector], self.mixed[vector]) = (share.lanes(), lanes & !share.zeros());
                mixing |= u32::from(self.mixed[vector] != 0) << vector;
            }
        }
        self.mixing = mixing;
        self.sort::<S>(lanes, (mixing != 0).then_some(if bound.is_cube { 6 } else { 1 }));
    }

    /// Makes a group for each choice. `to_coarser` leads from an image to the next level's, if any lanes mix two.
    #[inline(always)]
    fn sort<S: Simd>(&mut self, lanes: &[u16], to_coarser: Option<u16>) {
        let (mut left, mut start) = ([0; BATCH], 0);
        let left = &mut left[..lanes.len()];
        left.copy_from_slice(lanes);
        let (mut finer, mut coarser) = (Reads::default(), Reads::default());
        while let Some(skipped) = left[start..].iter().position(|&lanes| lanes != 0) {
            start += skipped;
            let choice = self.choices[start].get::<S>(left[start].trailing_zeros() as usize % LANES);
            (finer.len, coarser.len) = (0, 0);
            for vector in start..left.len().min(BATCH) {
                let here = left[vector] & (U16::<S>::load(&self.choices[vector]) ^ choice).zeros();
                let done = lanes[vector] & !left[vector];
                left[vector] &= !here;
                finer.add(vector, here, done != 0);
                if to_coarser.is_some() {
                    coarser.add(vector, here & self.mixed[vector], done & self.mixed[vector] != 0);
                }
            }
            self.add_group(choice, false, &finer);
            self.add_group(choice + to_coarser.unwrap_or(0), true, &coarser);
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
