//! The fast way of linear filtering, for RGBA8 images: texels are loaded in pairs.
//!
//! One loop works out addresses and another loads and mixes, so that the loads need not wait.

use super::filter::{FRACTION, fixed_point};
use super::plan::Fetch;
use super::texels::{Color, Format, Rgba8};
use super::{Plane, UnitSampler};
use crate::simd::{F32, HalfLanes, I32, Indices, Simd, U16, each};
use crate::tile::BATCH;
use crate::{Filter, Image, Wrap};

/// Where one fetch reads.
#[derive(Clone, Copy, Default)]
pub struct Addresses {
    /// For each row that it touches.
    rows: [Indices; 4],
    /// Of the next texel along each axis, in the high byte.
    shares: [HalfLanes; 3],
    /// The lanes whose right neighbour is at the other end of the row.
    seam: u16,
}

impl Addresses {
    /// False if the fetch must take the slow way.
    #[inline(always)]
    pub fn find<S: Simd, const AXES: usize>(
        &mut self,
        unit: &UnitSampler,
        image: &Image,
        fetch: &Fetch,
        at: &[Plane; 3],
    ) -> bool {
        if fetch.filter != Filter::Linear || image.has_border() {
            return false;
        }
        let grid = &image.grid;
        // The texel before and the texel after, along each axis.
        let mut texels = [[I32::<S>::splat(0); 2]; 3];
        self.seam = 0;
        for axis in 0..AXES {
            let coordinate = F32::<S>::load(&at[axis][usize::from(fetch.slot) % BATCH]);
            let (side, last) = (I32::splat(grid.sides[axis]), I32::splat(grid.last_center[axis]));
            let fixed;
            match unit.wrap[axis] {
                Wrap::Repeat => {
                    // Within half a texel before the first centre, this is -1.
                    fixed = fixed_point(coordinate - coordinate.floor(), grid, axis) - (1 << (FRACTION - 1));
                    let texel = fixed >> FRACTION;
                    let before = texel.min_unsigned(side - 1);
                    let wraps = before.equal(side - 1);
                    texels[axis] = [before, (before + 1) & !wraps];
                    if axis == 0 {
                        self.seam = wraps.signs() & fetch.lanes;
                    }
                }
                Wrap::ClampToEdge | Wrap::MirroredRepeat => {
                    // At the last centre the next texel has no weight, so it may be any.
                    fixed = (fixed_point(coordinate.clamp(0.0, 1.0), grid, axis) - (1 << (FRACTION - 1)))
                        .max(I32::splat(0))
                        .min(last);
                    texels[axis] = [fixed >> FRACTION, (fixed >> FRACTION) + 1];
                }
                Wrap::Clamp | Wrap::ClampToBorder => {
                    fixed = fixed_point(coordinate, grid, axis) - (1 << (FRACTION - 1));
                    if (fixed | (last - fixed)).signs() & fetch.lanes != 0 {
                        return false;
                    }
                    texels[axis] = [fixed >> FRACTION, (fixed >> FRACTION) + 1];
                }
            }
            self.shares[axis] = (fixed.split()[0] << 8).lanes();
        }
        let [x, y, z] = texels;
        let rows = each!(2, |next| if AXES > 1 { y[next].dot_halves(I32::splat(grid.sides[0])) + x[0] } else { x[0] });
        let slices = each!(2, |next| z[next] * grid.slice);
        for row in 0..1 << (AXES - 1) {
            let index = if AXES > 2 { rows[row % 2] + slices[row / 2] } else { rows[row % 2] };
            self.rows[row] = Indices::new(index, image.words.len() - 2);
        }
        true
    }

    #[inline(always)]
    pub fn filter<S: Simd, const AXES: usize>(&self, image: &Image) -> Color<S> {
        let shares = each!(3, |axis| U16::<S>::load(&self.shares[axis]));
        let weights = Rgba8::pair_weights(shares[0] >> 8);
        macro_rules! row {
            ($row:literal) => {{
                let pairs = if self.seam == 0 {
                    self.rows[$row].texel_pairs(&image.words)
                } else {
                    self.pairs_over_seam(image, $row)
                };
                Rgba8::mix_pairs(pairs, weights)
            }};
        }
        #[inline(always)]
        fn mix<S: Simd>(from: Color<S>, to: Color<S>, share: U16<S>) -> Color<S> {
            each!(4, |c| from[c].mix(to[c], share))
        }
        let mut color = row!(0);
        if AXES > 1 {
            color = mix(color, row!(1), shares[1]);
        }
        if AXES > 2 {
            color = mix(color, mix(row!(2), row!(3), shares[1]), shares[2]);
        }
        Rgba8::finish(color)
    }

    /// The few pairs at the seam are put together one by one.
    #[inline(always)]
    fn pairs_over_seam<S: Simd>(&self, image: &Image, row: usize) -> Color<S> {
        let mut pairs = self.rows[row].word_pairs(&image.words);
        let mut left = self.seam;
        while left != 0 {
            let lane = left.trailing_zeros() as usize % 16;
            left &= left - 1;
            let first = (self.rows[row].get(lane) + 1).wrapping_sub(image.grid.sides[0] as usize);
            pairs[lane] = u64::from(pairs[lane] as u32) | u64::from(image.words.get(first).copied().unwrap_or(0)) << 32;
        }
        U16::from_texel_pairs(|lane| pairs[lane])
    }
}
