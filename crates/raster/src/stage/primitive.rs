//! A primitive as the tiles see it: edges that say where it is, and planes that say what it is there.
//!
//! Fixed-point coordinates have 8 bits below the pixel, and put pixel centres on whole numbers.

use bytemuck::{Pod, Zeroable};
use ferrogl_simd::each;
use ferrogl_simd::math::{Real, round};

use crate::stage::pipeline::DepthOffset;
use crate::state::{Bounds, SAMPLES, SUBPIXEL_BITS};

pub const SUBPIXEL_SHIFT: i32 = SUBPIXEL_BITS as i32;
pub const PIXEL: i32 = 1 << SUBPIXEL_SHIFT;
pub const TO_PIXELS: f32 = 1.0 / PIXEL as f32;
/// The usual rotated grid, from the pixel's centre.
pub const SAMPLE_OFFSETS: [[i32; 2]; SAMPLES] = [[-32, -96], [96, -32], [-96, 32], [32, 96]];
pub const SAMPLE_REACH: i32 = 96;
/// A triangle less wide and high than this is set up in the tile, sixteen at once, in 16-bit coordinates.
pub const SMALL_EXTENT: i32 = 24 * PIXEL;

/// Of a line that is neither smooth nor multisampled, in fixed point.
#[inline(always)]
pub fn half_width(line_width: f32) -> i32 {
    round(line_width).max(1) * (PIXEL / 2)
}

/// With (dx, dy) the offset from the origin and w = 1 / (1 + perspective · (dx, dy)), the share of the second
/// and of the third vertex in an attribute is w times their weights · (dx, dy).
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Planes<T> {
    pub origin: [T; 2],
    pub perspective: [T; 2],
    pub weights: [[T; 2]; 2],
    pub depth: T,
    pub depth_slope: [T; 2],
}

// SAFETY: it is eleven floats.
unsafe impl Zeroable for Planes<f32> {}
// SAFETY: as above.
unsafe impl Pod for Planes<f32> {}

/// A corner in pixels, with its window depth and one over its clip w.
#[derive(Clone, Copy)]
pub struct PlanePoint<T> {
    pub at: [T; 2],
    pub depth: T,
    pub inverse_w: T,
}

impl<T: Real> Planes<T> {
    /// `shares` are the window-space gradients of the second and third corner's barycentric coordinates.
    #[inline(always)]
    pub fn new(corners: [PlanePoint<T>; 3], shares: [[T; 2]; 2]) -> Self {
        let one = T::constant(1.0);
        let rise = each!(2, |i| corners[i + 1].depth - corners[0].depth);
        let nearness = each!(2, |i| corners[i + 1].inverse_w / corners[0].inverse_w);
        Self {
            origin: corners[0].at,
            perspective: each!(2, |a| shares[0][a] * (nearness[0] - one) + shares[1][a] * (nearness[1] - one)),
            weights: each!(2, |i| each!(2, |a| shares[i][a] * nearness[i])),
            depth: corners[0].depth,
            depth_slope: each!(2, |a| shares[0][a] * rise[0] + shares[1][a] * rise[1]),
        }
    }

    /// `area` is twice the signed area, in square pixels.
    #[inline(always)]
    pub fn of_triangle(corners: [PlanePoint<T>; 3], area: T) -> Self {
        let scale = T::constant(1.0) / area;
        let [first, second, third] = each!(3, |i| corners[i].at);
        let shares = [
            [(third[1] - first[1]) * scale, (first[0] - third[0]) * scale],
            [(first[1] - second[1]) * scale, (second[0] - first[0]) * scale],
        ];
        Self::new(corners, shares)
    }

    /// A point's weights lead from its centre across its square, which is how a sprite finds its coordinates.
    #[inline(always)]
    pub fn of_point(center: PlanePoint<T>, inverse_side: T) -> Self {
        let zero = T::constant(0.0);
        Self {
            origin: center.at,
            perspective: [zero; 2],
            weights: [[inverse_side, zero], [zero, inverse_side]],
            depth: center.depth,
            depth_slope: [zero; 2],
        }
    }

    #[inline(always)]
    pub fn depth_offset(&self, corners: [PlanePoint<T>; 3], offset: DepthOffset) -> T {
        let slope = self.depth_slope[0].magnitude().at_least(self.depth_slope[1].magnitude());
        let deepest = corners[0].depth.at_least(corners[1].depth).at_least(corners[2].depth);
        slope * offset.factor + if offset.floating { deepest.binade() } else { T::constant(1.0) } * offset.units
    }
}

#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C, align(16))]
pub struct Primitive {
    pub planes: Planes<f32>,
    /// The lowest bit is set for a back face.
    pub side: u32,
    /// Where the three vertices' rows start, and a spare word. The third has the values of the flat rows.
    pub vertices: [u32; 4],
}

impl Primitive {
    /// 1 for a back face, else 0.
    #[inline(always)]
    pub fn back(&self) -> u32 {
        self.side & 1
    }
}

/// A fixed-point position p is inside if `step · p + constant` is not negative.
#[derive(Clone, Copy, Default)]
pub struct Edge {
    pub step: [i32; 2],
    pub constant: i64,
}

impl Edge {
    /// The inside is on the left. Left and bottom edges own the points that lie on them.
    pub fn between(from: [i32; 2], to: [i32; 2]) -> Self {
        let step = [from[1] - to[1], to[0] - from[0]];
        let owns = step[0] > 0 || step[0] == 0 && step[1] > 0;
        Self { step, constant: -Self { step, constant: 0 }.at(from) - i64::from(!owns) }
    }

    #[inline(always)]
    pub fn at(&self, point: [i32; 2]) -> i64 {
        i64::from(self.step[0]) * i64::from(point[0]) + i64::from(self.step[1]) * i64::from(point[1]) + self.constant
    }
}

/// Any primitive but a small one: the pixels of `bounds` that are inside all edges and in the pattern.
#[derive(Clone, Copy)]
pub struct Shape {
    pub primitive: Primitive,
    /// A default edge lets everything in.
    pub edges: [Edge; 3],
    pub bounds: Bounds,
    pub pattern: Pattern,
}

#[derive(Clone, Copy)]
pub enum Pattern {
    Solid,
    /// The counter is `phase` plus `direction` times the pixel's coordinate on `axis`.
    Stipple {
        axis: u8,
        direction: i8,
        bits: u16,
        factor: u16,
        phase: i32,
    },
    /// Rows of `stride` bytes, from `start` in the chunk's bitmaps.
    Bitmap {
        corner: [i32; 2],
        start: u32,
        stride: u32,
    },
}
