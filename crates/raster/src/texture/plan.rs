//! Chooses each fragment's mip levels and filter, and groups the lanes that read the same image.

use super::{Channel, Coordinates, Footprint, UnitSampler};
use crate::Filter;
use crate::simd::math::rough_log2;
use crate::simd::{F32, HalfLanes, I32, LANES, Lanes, Simd, U16};
use crate::tile::BATCH;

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
    mixing: u32,
    coarser_shares: [HalfLanes; BATCH],
}

impl Plan {
    pub fn fetches(&self) -> &[Fetch] {
        &self.fetches
    }

    #[inline(always)]
    pub fn make<S: Simd>(
        &mut self,
        unit: &UnitSampler,
        coordinates: &[Coordinates; BATCH],
        faces: &[Lanes<i32>; BATCH],
        lanes: &[u16],
    ) {
        self.fetches.clear();
        self.mixing = 0;
        let sampler = &unit.texture.sampler;
        let (last_level, magnify_limit) = ((unit.levels - 1) as f32, unit.magnify_limit());
        for (slot, &lanes) in lanes.iter().enumerate().take(BATCH) {
            let mut fetch =
                Fetch { slot: slot as u8, image: 0, lanes, filter: sampler.magnify, coarser: false, merges: false };
            if unit.footprint == Footprint::Unused && !unit.is_cube {
                self.fetches.push(fetch);
                continue;
            }
            let (face, images_a_level) =
                if unit.is_cube { (I32::<S>::load(&faces[slot]), 6) } else { (I32::splat(0), 1) };
            if unit.footprint == Footprint::Unused {
                self.add(fetch, face);
                continue;
            }
            let squared_scale = F32::<S>::load(&coordinates[slot].squared_scale).clamp(f32::MIN_POSITIVE, f32::MAX);
            let lod = (rough_log2(squared_scale) * 0.5 + unit.lod_bias).clamp(sampler.min_lod, sampler.max_lod);
            if sampler.magnify != sampler.minify {
                let magnified = lod.less_equal(F32::splat(magnify_limit)).signs() & lanes;
                self.add(Fetch { lanes: magnified, ..fetch }, face);
                fetch = Fetch { lanes: lanes & !magnified, filter: sampler.minify, merges: magnified != 0, ..fetch };
            }
            let lod = lod.clamp(0.0, last_level);
            let level =
                if sampler.mipmap == Some(Filter::Linear) { lod.floor() } else { -(F32::splat(0.5) - lod).floor() };
            let image = (level * images_a_level as f32).round() + face;
            self.add(fetch, image);
            if sampler.mipmap == Some(Filter::Linear) {
                let share = ((lod - level) * 65535.0).round();
                let mixed = share.greater(I32::splat(0)).signs() & fetch.lanes;
                if mixed != 0 {
                    self.mixing |= 1 << slot;
                    self.coarser_shares[slot] = (share & I32::mask(mixed)).narrow().lanes();
                    self.add(Fetch { lanes: mixed, coarser: true, merges: false, ..fetch }, image + images_a_level);
                }
            }
        }
    }

    /// One fetch for each image that the lanes name.
    #[inline(always)]
    fn add<S: Simd>(&mut self, mut fetch: Fetch, images: I32<S>) {
        let numbers = images.lanes::<i32>();
        let mut left = fetch.lanes;
        while left != 0 {
            let image = numbers.0[left.trailing_zeros() as usize % LANES];
            let lanes = images.equal(I32::splat(image)).signs() & left;
            self.fetches.push(Fetch { image: image as u8, lanes, ..fetch });
            left &= !lanes;
            fetch.merges = true;
        }
    }

    #[inline(always)]
    pub fn mix_levels<S: Simd>(&self, finer: &mut [Channel; 4], coarser: &[Channel; 4]) {
        let mut left = self.mixing;
        while left != 0 {
            let slot = left.trailing_zeros() as usize % BATCH;
            left &= left - 1;
            let share = U16::<S>::load(&self.coarser_shares[slot]);
            for (finer, coarser) in finer.iter_mut().zip(coarser) {
                finer[slot] = U16::load(&finer[slot]).mix(U16::load(&coarser[slot]), share).lanes();
            }
        }
    }
}
