//! Positions, from object space to the window.
//!
//! Every position takes this one route, so the same vertex gets the same depth whatever else the state says.

use ferrogl_simd::math::{
    plane_distance, transform, {self},
};
use ferrogl_simd::{F32, I32, LANES, Lanes, Simd, each};

use super::Input;
use crate::stage::fetch::{fetch, padded};
use crate::stage::primitive::PIXEL;
use crate::state::{Array, MAX_SIDE, Matrix, RasterState, Vec4};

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
    to_clip: Matrix,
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
    pub fn new(input: &Input<'_>) -> Self {
        let RasterState { viewport, depth_range: [near, far], zero_to_one_depth, .. } = *input.state.raster;
        let columns = input.modelview.as_chunks::<4>().0;
        let half = [viewport.width, viewport.height].map(|side| side.min(MAX_SIDE) as i32 * (PIXEL / 2));
        let corner = [viewport.x, viewport.y].map(|v| v.clamp(-(1 << 20), 1 << 20) * PIXEL - PIXEL / 2);
        let flip = if input.state.raster.upper_left_origin { -1.0 } else { 1.0 };
        Self {
            to_clip: bytemuck::cast(each!(4, |c| transform(&input.state.vertex.projection, columns[c]))),
            scale: [half[0] as f32, half[1] as f32 * flip],
            center: each!(2, |axis| corner[axis] + half[axis]),
            depth_scale: if zero_to_one_depth { far - near } else { (far - near) * 0.5 },
            depth_bias: if zero_to_one_depth { near } else { (near + far) * 0.5 },
            guard: half.map(|half| GUARD_BAND * PIXEL as f32 / half.max(1) as f32),
            near_w: if zero_to_one_depth { 0.0 } else { 1.0 },
            clips_depth: !input.state.raster.depth_clamp,
        }
    }

    /// Whether a box lies wholly outside one side of the view.
    pub fn hides(&self, corners: [[f32; 3]; 2]) -> bool {
        let outcode = |corner: usize| {
            let [x, y, z] = each!(3, |axis| corners[corner >> axis & 1][axis]);
            let [x, y, _, w] = transform(&self.to_clip, [x, y, z, 1.0]);
            // The margin covers rounding, which is not the same for the corners as for the vertices.
            let limit = w + w.abs() * 0.01;
            u8::from(x < -limit) | u8::from(x > limit) << 1 | u8::from(y < -limit) << 2 | u8::from(y > limit) << 3
        };
        (0..8)
            .try_fold(u8::MAX, |common, corner| Some(common & outcode(corner)).filter(|&common| common != 0))
            .is_some()
    }

    /// Fixed-point x and y, depth, and one over w. This is `Positions::transform` for one vertex.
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
    /// Only with user clip planes.
    eye: Vec<[Lanes<f32>; 4]>,
    outcodes: Vec<Lanes<u32>>,
}

impl Positions {
    pub fn outcode(&self, vertex: u32) -> u32 {
        self.outcodes[vertex as usize / LANES].0[vertex as usize % LANES]
    }

    #[inline(always)]
    pub fn clip(&self, vertex: u32) -> Vec4 {
        each!(4, |c| self.clip[vertex as usize / LANES][c].0[vertex as usize % LANES])
    }

    pub fn eye(&self, vertex: u32) -> Vec4 {
        let lanes = self.eye.get(vertex as usize / LANES);
        lanes.map_or([0.0; 4], |lanes| lanes.each_ref().map(|lanes| lanes.0[vertex as usize % LANES]))
    }

    #[inline(always)]
    pub fn transform<S: Simd>(&mut self, input: &Input<'_>, array: &Array<'_>, viewport: &Viewport, vertices: &[u32]) {
        self.window.clear();
        self.clip.clear();
        self.eye.clear();
        self.outcodes.clear();
        let planes = &input.state.vertex.clip_planes;
        for numbers in vertices.chunks(LANES) {
            let object = fetch::<S>(array, &padded(numbers));
            let clip @ [x, y, z, w] = transform(&viewport.to_clip, object);
            // Each test says "inside", so that NaN is outside.
            let mut inside = bit((-w).less_equal(x), 0) | bit(x.less_equal(w), 1);
            inside = inside | bit((-w).less_equal(y), 2) | bit(y.less_equal(w), 3);
            let in_guard = x.abs().less(w * viewport.guard[0]) & y.abs().less(w * viewport.guard[1]);
            inside = inside | bit(in_guard & w.less(F32::splat(f32::INFINITY)), outside::GUARD);
            inside = inside | bit(F32::splat(LEAST_W).less_equal(w), outside::EYE);
            inside =
                inside | bit((-w * viewport.near_w).less_equal(z), outside::NEAR) | bit(z.less_equal(w), outside::FAR);
            let mut outcode = !inside & if viewport.clips_depth { 0xff } else { 0xff ^ (0b11 << outside::NEAR) };
            if !planes.is_empty() {
                let eye = transform(input.modelview, object);
                for (plane, number) in planes.iter().zip(outside::FIRST_USER..32) {
                    outcode = outcode | bit(!F32::splat(0.0).less_equal(plane_distance(*plane, eye)), number);
                }
                self.eye.push(each!(4, |c| eye[c].lanes()));
            }

            let inverse_w = F32::splat(1.0) / w;
            let [x, y] =
                each!(2, |axis| (clip[axis] * inverse_w * viewport.scale[axis]).round() + viewport.center[axis]);
            let x = (outcode & !(outside::SIDES as i32)).equal(I32::splat(0)).select(x, I32::splat(CLIPPED));
            let depth = z * inverse_w * viewport.depth_scale + viewport.depth_bias;
            self.window.extend_from_slice(&F32::to_rows([x.as_float(), y.as_float(), depth, inverse_w]));
            self.clip.push(each!(4, |c| clip[c].lanes()));
            self.outcodes.push(outcode.lanes());
        }
    }
}

#[inline(always)]
fn bit<S: Simd>(mask: I32<S>, number: u32) -> I32<S> {
    mask & 1 << number
}
