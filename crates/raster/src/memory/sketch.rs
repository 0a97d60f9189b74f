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
    /// The bits of the depths at these pixels of the window. They must lie in the tile, or `lanes` must leave them out.
    #[inline(always)]
    pub fn depths<S: Simd>(&self, at: [I32<S>; 2], lanes: u16, rounding: DepthRounding) -> I32<S> {
        let mut stored = I32::splat(self.cleared as i32);
        let [x, y] = each!(2, |axis| at[axis] & (TILE_SIDE - 1));
        let lone = lanes.is_power_of_two().then(|| lanes.trailing_zeros() as usize);
        let lone = lone.map(|lane| [x.lanes::<i32>().0[lane], y.lanes::<i32>().0[lane]]);
        for facet in &self.facets {
            if lone.is_some_and(|pixel| !facet.bounds.contains(pixel)) {
                continue;
            }
            let Bounds { min, max } = facet.bounds;
            let mut outside = (x - min[0]) | (y - min[1]) | (I32::splat(max[0]) - x) | (I32::splat(max[1]) - y);
            if let Some(edges) = facet.edges.as_ref().filter(|_| !outside.signs() & lanes != 0) {
                let [a, b, c] = each!(3, |k| x * edges[k].step[0] + y * edges[k].step[1] + edges[k].constant);
                outside = outside | a | b | c;
            }
            if !outside.signs() & lanes != 0 {
                let [across, up] = each!(2, |axis| at[axis].to_float() - facet.origin[axis]);
                let depth = across * facet.slope[0] + facet.depth + up * facet.slope[1];
                let depth = rounding.apply(depth.clamp(facet.limits[0], facet.limits[1])).bits();
                stored = (facet.comparison.passes(depth, stored) & !(outside >> 31)).select(depth, stored);
            }
        }
        stored
    }
}
