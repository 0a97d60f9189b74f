//! A depth tile as a list of its triangles, from which single pixels can be worked out without drawing it.
//!
//! The arithmetic is that of `tile::coverage` and `tile::depth`, step by step, so the bits are the same.

use ferrogl_simd::{I32, Simd, each};

use super::TILE_SIDE;
use crate::state::{Bounds, Comparison, DepthRounding};

/// A pixel, counted from the tile's origin, is inside if `step · pixel + constant` is not negative.
#[derive(Clone, Copy)]
pub struct SketchEdge {
    pub step: [i32; 2],
    pub constant: i32,
}

/// One triangle's share of a tile.
#[derive(Clone, Copy)]
pub struct Facet {
    /// Counted from the tile's origin.
    pub bounds: Bounds,
    /// `None` if all of the bounds is covered.
    pub edges: Option<[SketchEdge; 3]>,
    /// The plane of depths, in the window.
    pub origin: [f32; 2],
    pub depth: f32,
    pub slope: [f32; 2],
    pub limits: [f32; 2],
    pub comparison: Comparison,
}

pub struct Sketch {
    /// The bits of the depth under all facets.
    pub cleared: u32,
    pub facets: Vec<Facet>,
}

impl Sketch {
    /// The bits of the depths in a square of pixels for each lane, in rows. `PIXELS` is 1 or 4, and `at` is the first
    /// one's place in the window. The squares of `lanes` must lie in the tile.
    #[inline(always)]
    pub fn depths<S: Simd, const PIXELS: usize>(
        &self,
        at: [I32<S>; 2],
        lanes: u16,
        rounding: DepthRounding,
    ) -> [I32<S>; PIXELS] {
        let mut stored = [I32::splat(self.cleared as i32); PIXELS];
        let ([x, y], reach) = (each!(2, |axis| at[axis] & (TILE_SIDE - 1)), i32::from(PIXELS > 1));
        let lone = lanes.is_power_of_two().then(|| lanes.trailing_zeros() as usize);
        let lone = lone.map(|lane| [x.lanes::<i32>().0[lane], y.lanes::<i32>().0[lane]]);
        for facet in &self.facets {
            let Bounds { min, max } = facet.bounds;
            if lone.is_some_and(|[x, y]| (x + reach - min[0]) | (y + reach - min[1]) | (max[0] - x) | (max[1] - y) < 0)
            {
                continue;
            }
            let beside = each!(2, |next| (x + (next as i32 - min[0])) | (I32::splat(max[0] - next as i32) - x));
            let beyond = each!(2, |next| (y + (next as i32 - min[1])) | (I32::splat(max[1] - next as i32) - y));
            let mut outside = each!(4, |pixel| beside[pixel % PIXELS % 2] | beyond[pixel % PIXELS / 2]);
            if let Some(edges) = facet.edges.as_ref().filter(|_| any_inside(&outside, lanes)) {
                for &SketchEdge { step, constant } in edges {
                    let first = x * step[0] + y * step[1] + constant;
                    let offsets = [0, step[0], step[1], step[0].wrapping_add(step[1])];
                    outside = each!(4, |pixel| outside[pixel] | (first + offsets[pixel % PIXELS]));
                }
            }
            if any_inside(&outside, lanes) {
                let offsets =
                    each!(2, |axis| each!(2, |next| (at[axis] + next as i32).to_float() - facet.origin[axis]));
                for (pixel, stored) in stored.iter_mut().enumerate() {
                    let depth =
                        offsets[0][pixel % 2] * facet.slope[0] + facet.depth + offsets[1][pixel / 2] * facet.slope[1];
                    let depth = rounding.apply(depth.clamp(facet.limits[0], facet.limits[1])).bits();
                    *stored =
                        (facet.comparison.passes(depth, *stored) & !(outside[pixel] >> 31)).select(depth, *stored);
                }
            }
        }
        stored
    }
}

#[inline(always)]
fn any_inside<S: Simd>([a, b, c, d]: &[I32<S>; 4], lanes: u16) -> bool {
    !(*a & *b & *c & *d).signs() & lanes != 0
}
