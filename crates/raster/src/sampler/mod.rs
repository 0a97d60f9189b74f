//! Texture sampling for a batch of fragments.
//!
//! `plan` lists which lanes read which image with which filter, `filter` works through
//! that list, and what came from two mip levels is mixed.

mod bilinear;
mod cube;
mod filter;
mod plan;
mod quads;
mod texels;
mod texture;

use std::sync::Arc;

use bytemuck::{Zeroable, zeroed_box};
use ferrogl_simd::math::{to_byte, to_color};
use ferrogl_simd::{F32, HalfLanes, I32, Lanes, Simd, U16, each, kernel};

pub use self::cube::MajorAxis;
use self::plan::{LodRules, Plan};
pub use self::quads::QuadCache;
pub use self::texture::{Texture, TextureUnit};
use crate::memory::TexelFormat;
use crate::state::{BATCH, Comparison, DepthMode, MAX_ANISOTROPY, TextureKind, Wrap};

/// One channel of a batch.
pub type Channel = [HalfLanes; BATCH];

/// How much sampling needs to know of a pixel's footprint in the texture.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Footprint {
    Unused,
    Isotropic,
    Anisotropic,
}

/// One float for each fragment of a batch.
pub type Plane = [Lanes<f32>; BATCH];

/// Where a batch of fragments samples.
#[derive(Clone, Zeroable)]
pub struct Coordinates {
    /// s, t and r.
    pub at: [Plane; 3],
    /// The square of the texels that a pixel, or one of its probes, spans at the base level.
    pub squared_scale: Plane,
    /// For anisotropic filtering: the number of probes, and the footprint's long axis.
    pub probes: Plane,
    pub axis: [Plane; 3],
}

pub struct UnitSampler {
    pub unit: usize,
    texture: Arc<Texture>,
    pub footprint: Footprint,
    /// The coordinates that address texels. A cube map has three, and its faces two.
    pub dimensions: usize,
    pub is_cube: bool,
    /// r is compared with depths.
    compare: Option<Comparison>,
    /// Texels of the base level for a unit of each coordinate.
    pub texels_a_unit: [f32; 3],
    pub max_probes: f32,
    lod_rules: LodRules,
    format: TexelFormat,
    wrap: [Wrap; 3],
    border_texel: [u32; 2],
    levels: usize,
}

pub struct Scratch {
    once: Box<OneSample>,
    probe: Box<[Plane; 3]>,
    sums: Box<[[Lanes<f32>; 4]; BATCH]>,
}

impl Default for Scratch {
    fn default() -> Self {
        Self { once: Box::default(), probe: zeroed_box(), sums: zeroed_box() }
    }
}

#[derive(Default)]
struct OneSample {
    plan: Plan,
    faces: Channel,
    coarser: [Channel; 4],
    addresses: filter::Scratch,
}

impl UnitSampler {
    /// `None` if the texture has no texel.
    pub fn new(unit: usize, state: &TextureUnit) -> Option<Self> {
        let Texture { kind, images, sampler, .. } = &*state.texture;
        let is_cube = matches!(kind, TextureKind::Cube { .. });
        let base = images.first().filter(|_| !is_cube || images.len() >= 6)?;
        let levels = if sampler.mipmap.is_some() { (images.len() / if is_cube { 6 } else { 1 }).min(16) } else { 1 };
        let footprint = if sampler.max_anisotropy > 1.0 && *kind != TextureKind::Line && sampler.mipmap.is_some() {
            Footprint::Anisotropic
        } else if levels > 1 || sampler.minify != sampler.magnify {
            Footprint::Isotropic
        } else {
            Footprint::Unused
        };
        let color = sampler.border_color.map(to_color);
        Some(Self {
            unit,
            texture: Arc::clone(&state.texture),
            footprint,
            dimensions: match kind {
                TextureKind::Line => 1,
                TextureKind::Volume | TextureKind::Cube { .. } => 3,
                TextureKind::Plane | TextureKind::Rectangle => 2,
            },
            is_cube,
            compare: sampler.compare.filter(|_| base.format() == TexelFormat::Depth).map(Comparison::from),
            texels_a_unit: match kind {
                TextureKind::Rectangle => [1.0; 3],
                TextureKind::Cube { .. } => [base.grid.sides[0] as f32 * 0.5; 3],
                TextureKind::Line => [base.grid.sides[0] as f32, 0.0, 0.0],
                _ => each!(3, |axis| base.grid.sides[axis] as f32),
            },
            max_probes: sampler.max_anisotropy.min(MAX_ANISOTROPY),
            lod_rules: LodRules::new(sampler, state.lod_bias),
            format: base.format(),
            wrap: if *kind == (TextureKind::Cube { seamless: true }) { [Wrap::Clamp; 3] } else { sampler.wrap },
            border_texel: match base.format() {
                TexelFormat::Rgba8 => [u32::from_le_bytes(color.map(to_byte)), 0],
                TexelFormat::Rgba16 => bytemuck::cast(color),
                TexelFormat::Depth => [ferrogl_simd::math::clamp(sampler.border_color[0], 0.0, 1.0).to_bits(), 0],
            },
            levels,
        })
    }

    /// The coordinates that it reads, of s, t and r.
    pub fn coordinates_used(&self) -> usize {
        if self.compare.is_some() { 3 } else { self.dimensions }
    }

    /// `lanes` are the fragments that matter, for each vector of the batch. The coordinates are used up.
    pub fn sample<S: Simd>(
        &self,
        coordinates: &mut Coordinates,
        lanes: &[u16],
        scratch: &mut Scratch,
        out: &mut [Channel; 4],
    ) {
        if self.footprint == Footprint::Anisotropic {
            kernel!(S, self.sample_probes::<S>(coordinates, lanes, scratch, out));
        } else {
            self.sample_once::<S>(&mut coordinates.at, &coordinates.squared_scale, lanes, &mut scratch.once, out);
        }
        if self.format == TexelFormat::Depth {
            kernel!(S, self.expand_depths::<S>(lanes.len(), out));
        }
    }

    #[inline(never)]
    fn sample_once<S: Simd>(
        &self,
        at: &mut [Plane; 3],
        squared_scale: &Plane,
        lanes: &[u16],
        scratch: &mut OneSample,
        out: &mut [Channel; 4],
    ) {
        let OneSample { plan, faces, coarser, addresses } = scratch;
        kernel!(S, {
            self.normalize::<S>(at, faces, lanes.len().min(BATCH));
            plan.make::<S>(self, squared_scale, faces, lanes);
        });
        filter::run::<S>(self, plan.fetches(), at, addresses, [&mut *out, &mut *coarser]);
        if plan.mixing != 0 {
            kernel!(S, plan.mix_levels::<S>(out, coarser));
        }
    }

    /// Leaves coordinates in which an image runs from 0 to 1, and wraps them as far as that does not depend on the level.
    #[inline(always)]
    fn normalize<S: Simd>(&self, at: &mut [Plane; 3], faces: &mut Channel, vectors: usize) {
        if self.is_cube {
            for slot in 0..vectors {
                let (face, [s, t]) = cube::select_face(each!(3, |c| F32::<S>::load(&at[c][slot])));
                (faces[slot], at[0][slot], at[1][slot]) = (face.narrow().lanes(), s.lanes(), t.lanes());
            }
        }
        for (axis, plane) in at.iter_mut().enumerate().take(self.image_dimensions()) {
            if self.texture.kind == TextureKind::Rectangle {
                let side = self.texture.images[0].grid.sides[axis] as f32;
                for lanes in &mut plane[..vectors] {
                    *lanes = (F32::<S>::load(lanes) / side).lanes();
                }
            }
            macro_rules! wrap {
                (|$v:ident| $wrapped:expr) => {
                    for lanes in &mut plane[..vectors] {
                        let $v = F32::<S>::load(lanes);
                        *lanes = $wrapped.lanes();
                    }
                };
            }
            match self.wrap[axis] {
                Wrap::Repeat => wrap!(|v| (v - v.floor()).max(F32::splat(0.0))),
                Wrap::Clamp | Wrap::ClampToEdge => wrap!(|v| v.clamp(0.0, 1.0)),
                Wrap::ClampToBorder => wrap!(|v| v.clamp(-0.75, 1.75)),
                Wrap::MirroredRepeat => {
                    wrap!(|v| (F32::splat(1.0) - (v - (v * 0.5).floor() * 2.0 - 1.0).abs()).clamp(0.0, 1.0))
                }
            }
        }
    }

    fn image_dimensions(&self) -> usize {
        if self.is_cube { 2 } else { self.dimensions }
    }

    /// Averages samples that are spread evenly along the footprint's long axis.
    #[inline(always)]
    fn sample_probes<S: Simd>(
        &self,
        given: &Coordinates,
        lanes: &[u16],
        scratch: &mut Scratch,
        out: &mut [Channel; 4],
    ) {
        let mut active = [0; BATCH];
        let active = &mut active[..lanes.len()];
        scratch.sums[..lanes.len()].fill(Default::default());
        for probe in 0..MAX_ANISOTROPY as u32 {
            for (slot, active) in active.iter_mut().enumerate() {
                let probes = F32::<S>::load(&given.probes[slot]);
                *active = lanes[slot] & F32::splat(probe as f32).less(probes).signs();
                let along = F32::splat(probe as f32 + 0.5) / probes - 0.5;
                scratch.probe[2][slot] = given.at[2][slot];
                for c in 0..self.dimensions {
                    scratch.probe[c][slot] =
                        (F32::load(&given.at[c][slot]) + F32::load(&given.axis[c][slot]) * along).lanes();
                }
            }
            if active.iter().all(|&lanes| lanes == 0) {
                break;
            }
            self.sample_once::<S>(&mut scratch.probe, &given.squared_scale, active, &mut scratch.once, out);
            for (slot, &lanes) in active.iter().enumerate() {
                for (sum, channel) in scratch.sums[slot].iter_mut().zip(&*out) {
                    let value = U16::<S>::load(&channel[slot]).widen() & I32::mask(lanes);
                    *sum = (F32::load(sum) + value.to_float()).lanes();
                }
            }
        }
        for slot in 0..lanes.len() {
            for (sum, channel) in scratch.sums[slot].iter().zip(&mut *out) {
                channel[slot] = (F32::<S>::load(sum) / F32::load(&given.probes[slot])).round().narrow().lanes();
            }
        }
    }

    /// Sampling leaves a depth texture's value in the first channel.
    #[inline(always)]
    fn expand_depths<S: Simd>(&self, vectors: usize, out: &mut [Channel; 4]) {
        let sampler = &self.texture.sampler;
        let (zero, one) = (U16::<S>::splat(0), U16::splat(u16::MAX));
        let failed = U16::splat(if self.compare.is_some() { to_color(sampler.compare_fail) } else { 0 });
        for slot in 0..vectors.min(BATCH) {
            let value = failed.saturating_add((!failed).modulate(U16::load(&out[0][slot])));
            let [color, alpha] = match sampler.depth_mode {
                DepthMode::Luminance => [value, one],
                DepthMode::Intensity => [value, value],
                DepthMode::Alpha => [zero, value],
            };
            for (channel, value) in out.iter_mut().zip([color, color, color, alpha]) {
                channel[slot] = value.lanes();
            }
        }
    }
}
