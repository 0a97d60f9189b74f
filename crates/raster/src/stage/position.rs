//! Positions, from clip space to the window.
//!
//! Every position takes this one route, so the same vertex gets the same depth whatever else the state says.

use ferrogl_simd::{F32, I32, LANES, Lanes, Simd, each, math};

use super::primitive::PIXEL;
use crate::state::{CLIP_PLANES, MAX_SIDE, RasterState, Vec4};

/// Triangles are clipped this many pixels from the viewport's centre, where edge arithmetic would overflow.
const GUARD_BAND: f32 = 16000.0;
/// Nearer to the eye's plane than this, dividing by w would overflow.
pub const LEAST_W: f32 = 1e-30;

/// Outcodes: a bit for each plane that a vertex lies outside.
pub mod outside {
    /// Left, right, bottom and top.
    pub const SIDES: u32 = 0b1111;
    pub const NEAR: u32 = 4;
    pub const FAR: u32 = 5;
    pub const EYE: u32 = 6;
    /// Any side of the guard band, so it says nothing in common about two vertices.
    pub const GUARD: u32 = 7;
    pub const FIRST_USER: u32 = 8;
}

/// In place of the window x of a vertex that needs clipping.
pub const CLIPPED: i32 = i32::MIN;

pub struct Viewport {
    /// From normalised device coordinates to fixed point.
    pub scale: [f32; 2],
    pub center: [i32; 2],
    depth_scale: f32,
    depth_bias: f32,
    /// The guard band's half sides, in normalised device coordinates.
    pub guard: [f32; 2],
    /// The near plane is z = -w times this.
    pub near_w: f32,
    pub clips_depth: bool,
}

impl Viewport {
    pub fn new(raster: &RasterState) -> Self {
        let RasterState { viewport, depth_range: [near, far], zero_to_one_depth, .. } = *raster;
        let half = [viewport.width, viewport.height].map(|side| side.min(MAX_SIDE) as i32 * (PIXEL / 2));
        let corner = [viewport.x, viewport.y].map(|v| v.clamp(-(1 << 20), 1 << 20) * PIXEL - PIXEL / 2);
        let flip = if raster.upper_left_origin { -1.0 } else { 1.0 };
        Self {
            scale: [half[0] as f32, half[1] as f32 * flip],
            center: each!(2, |axis| corner[axis] + half[axis]),
            depth_scale: if zero_to_one_depth { far - near } else { (far - near) * 0.5 },
            depth_bias: if zero_to_one_depth { near } else { (near + far) * 0.5 },
            guard: half.map(|half| GUARD_BAND * PIXEL as f32 / half.max(1) as f32),
            near_w: if zero_to_one_depth { 0.0 } else { 1.0 },
            clips_depth: !raster.depth_clamp,
        }
    }

    /// Fixed-point x and y, depth, and one over w. This is `Positions::push` for one vertex.
    pub fn project(&self, clip: Vec4) -> ([i32; 2], f32, f32) {
        let inverse_w = 1.0 / clip[3];
        let limit = (GUARD_BAND + 1.0) * PIXEL as f32;
        let offset = each!(2, |axis| math::clamp(clip[axis] * inverse_w * self.scale[axis], -limit, limit));
        let depth = clip[2] * inverse_w * self.depth_scale + self.depth_bias;
        (each!(2, |axis| math::round(offset[axis]) + self.center[axis]), depth, inverse_w)
    }
}

#[derive(Default)]
pub struct Positions {
    /// The bits of fixed-point x and y, then depth and one over w.
    pub window: Vec<Vec4>,
    clip: Vec<[Lanes<f32>; 4]>,
    /// For each vector of vertices, their distances from each user clip plane.
    distances: Vec<Lanes<f32>>,
    planes: usize,
    outcodes: Vec<Lanes<u32>>,
}

impl Positions {
    /// The last few may belong to no vertex.
    #[inline(always)]
    pub fn outcodes(&self) -> &[u32] {
        bytemuck::cast_slice(&self.outcodes)
    }

    #[inline(always)]
    pub fn outcode(&self, vertex: u32) -> u32 {
        self.outcodes()[vertex as usize]
    }

    #[inline(always)]
    pub fn clip(&self, vertex: u32) -> Vec4 {
        each!(4, |c| self.clip[vertex as usize / LANES][c].0[vertex as usize % LANES])
    }

    /// From each user clip plane.
    pub fn distances(&self, vertex: u32) -> [f32; CLIP_PLANES] {
        let vectors = &self.distances[vertex as usize / LANES * self.planes..][..self.planes];
        std::array::from_fn(|plane| vectors.get(plane).map_or(0.0, |lanes| lanes.0[vertex as usize % LANES]))
    }

    /// Forgets all vertices. Each `push` must then come after a `push_distance` for each of the user clip `planes`.
    pub fn start(&mut self, planes: usize) {
        self.window.clear();
        self.clip.clear();
        self.distances.clear();
        self.outcodes.clear();
        self.planes = planes;
    }

    #[inline(always)]
    pub fn push_distance<S: Simd>(&mut self, distance: F32<S>) {
        self.distances.push(distance.lanes());
    }

    #[inline(always)]
    pub fn push<S: Simd>(&mut self, viewport: &Viewport, clip: [F32<S>; 4]) {
        let [x, y, z, w] = clip;
        // Each test says "inside", so that NaN is outside.
        let mut inside = bit((-w).less_equal(x), 0) | bit(x.less_equal(w), 1);
        inside = inside | bit((-w).less_equal(y), 2) | bit(y.less_equal(w), 3);
        let in_guard = x.abs().less(w * viewport.guard[0]) & y.abs().less(w * viewport.guard[1]);
        inside = inside | bit(in_guard & w.less(F32::splat(f32::INFINITY)), outside::GUARD);
        inside = inside | bit(F32::splat(LEAST_W).less_equal(w), outside::EYE);
        inside = inside | bit((-w * viewport.near_w).less_equal(z), outside::NEAR) | bit(z.less_equal(w), outside::FAR);
        let mut outcode = !inside & if viewport.clips_depth { 0xff } else { 0xff ^ (0b11 << outside::NEAR) };
        for (distance, number) in self.distances[self.distances.len() - self.planes..].iter().zip(outside::FIRST_USER..)
        {
            outcode = outcode | bit(!F32::<S>::splat(0.0).less_equal(F32::load(distance)), number);
        }

        let inverse_w = F32::splat(1.0) / w;
        let [x, y] = each!(2, |axis| (clip[axis] * inverse_w * viewport.scale[axis]).round() + viewport.center[axis]);
        let x = (outcode & !(outside::SIDES as i32)).equal(I32::splat(0)).select(x, I32::splat(CLIPPED));
        let depth = z * inverse_w * viewport.depth_scale + viewport.depth_bias;
        self.window.extend_from_slice(&F32::to_rows([x.as_float(), y.as_float(), depth, inverse_w]));
        self.clip.push(each!(4, |c| clip[c].lanes()));
        self.outcodes.push(outcode.lanes());
    }
}

#[inline(always)]
fn bit<S: Simd>(mask: I32<S>, number: u32) -> I32<S> {
    mask & 1 << number
}
