//! Texture sampling for a batch of fragments.
//!
//! Coordinates are wrapped, `plan` lists which lanes read which image with which filter, `filter` works through
//! that list, and what came from two mip levels is mixed.

mod cube;
mod filter;
mod plan;
mod texels;

use std::sync::Arc;

pub use self::cube::MajorAxis;
use self::plan::Plan;
use crate::program::Comparison;
use crate::simd::math::to_color;
use crate::simd::{F32, HalfLanes, I32, Lanes, Simd, U16, each, kernel};
use crate::tile::BATCH;
use crate::{DepthMode, Filter, MAX_ANISOTROPY, TexelFormat, Texture, TextureKind, TextureUnit, Wrap};

/// One channel of a batch.
pub type Channel = [HalfLanes; BATCH];

/// How much sampling needs to know of a pixel's footprint in the texture.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Footprint {
    Unused,
    Isotropic,
    Anisotropic,
}

/// Where one vector of fragments samples.
#[derive(Clone, Copy, Default)]
pub struct Coordinates {
    /// s, t and r.
    pub at: [Lanes<f32>; 3],
    /// The square of the texels that a pixel, or one of its probes, spans at the base level.
    pub squared_scale: Lanes<f32>,
    /// For anisotropic filtering: the number of probes, and the footprint's long axis.
    pub probes: Lanes<f32>,
    pub axis: [Lanes<f32>; 3],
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
    lod_bias: f32,
    format: TexelFormat,
    wrap: [Wrap; 3],
    border_texel: [u32; 2],
    levels: usize,
}

#[derive(Default)]
pub struct Scratch {
    plan: Plan,
    /// Wrapped coordinates.
    at: [[Lanes<f32>; 3]; BATCH],
    faces: [Lanes<i32>; BATCH],
    coarser: [Channel; 4],
    probe: [Coordinates; BATCH],
    sums: [[Lanes<f32>; 4]; BATCH],
}

impl UnitSampler {
    /// `None` if the texture has no texel.
    pub fn new(unit: usize, state: &TextureUnit) -> Option<Self> {
        let Texture { kind, images, sampler } = &*state.texture;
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
                TextureKind::Cube { .. } => [filter::side(base, 0) as f32 * 0.5; 3],
                TextureKind::Line => [filter::side(base, 0) as f32, 0.0, 0.0],
                _ => each!(3, |axis| filter::side(base, axis) as f32),
            },
            max_probes: sampler.max_anisotropy.min(MAX_ANISOTROPY),
            lod_bias: state.lod_bias,
            format: base.format(),
            wrap: if *kind == (TextureKind::Cube { seamless: true }) { [Wrap::Clamp; 3] } else { sampler.wrap },
            border_texel: match base.format() {
                TexelFormat::Rgba8 => [u32::from_le_bytes(color.map(|c| ((u32::from(c) + 128) / 257) as u8)), 0],
                TexelFormat::Rgba16 => bytemuck::cast(color),
                TexelFormat::Depth => [crate::simd::math::clamp(sampler.border_color[0], 0.0, 1.0).to_bits(), 0],
            },
            levels,
        })
    }

    /// The coordinates that it reads, of s, t and r.
    pub fn coordinates_used(&self) -> usize {
        if self.compare.is_some() { 3 } else { self.dimensions }
    }

    /// `lanes` are the fragments that matter, for each vector of the batch.
    #[inline(always)]
    pub fn sample<S: Simd>(
        &self,
        coordinates: &[Coordinates; BATCH],
        lanes: &[u16],
        scratch: &mut Scratch,
        out: &mut [Channel; 4],
    ) {
        if self.footprint == Footprint::Anisotropic {
            kernel!(S, self.sample_probes::<S>(coordinates, lanes, scratch, out));
        } else {
            self.sample_once::<S>(Some(coordinates), lanes, scratch, out);
        }
        if self.format == TexelFormat::Depth {
            kernel!(S, self.expand_depths::<S>(lanes.len(), out));
        }
    }

    /// With no coordinates, at those of the current probe.
    #[inline(never)]
    fn sample_once<S: Simd>(
        &self,
        coordinates: Option<&[Coordinates; BATCH]>,
        lanes: &[u16],
        scratch: &mut Scratch,
        out: &mut [Channel; 4],
    ) {
        let Scratch { plan, at, faces, coarser, probe, .. } = scratch;
        let coordinates = coordinates.unwrap_or(probe);
        kernel!(S, {
            for ((coordinates, at), face) in coordinates.iter().zip(&mut *at).zip(&mut *faces).take(lanes.len()) {
                self.wrap_coordinates::<S>(coordinates, at, face);
            }
            plan.make::<S>(self, coordinates, faces, lanes);
        });
        filter::run::<S>(self, plan.fetches(), at, [&mut *out, &mut *coarser]);
        kernel!(S, plan.mix_levels::<S>(out, coarser));
    }

    #[inline(always)]
    fn wrap_coordinates<S: Simd>(&self, given: &Coordinates, wrapped: &mut [Lanes<f32>; 3], face: &mut Lanes<i32>) {
        let mut source = &given.at;
        let on_face;
        if self.is_cube {
            let (number, [s, t]) = cube::select_face(each!(3, |c| F32::<S>::load(&given.at[c])));
            *face = number.lanes();
            on_face = [s.lanes(), t.lanes(), given.at[2]];
            source = &on_face;
        }
        for axis in 0..self.image_dimensions() {
            let mut v = F32::<S>::load(&source[axis]);
            if self.texture.kind == TextureKind::Rectangle {
                v = v / filter::side(&self.texture.images[0], axis) as f32;
            }
            wrapped[axis] = match self.wrap[axis] {
                Wrap::Repeat => v - v.floor(),
                Wrap::MirroredRepeat => F32::splat(1.0) - (v - (v * 0.5).floor() * 2.0 - 1.0).abs(),
                Wrap::Clamp | Wrap::ClampToEdge => v.clamp(0.0, 1.0),
                Wrap::ClampToBorder => v.clamp(-1.0, 2.0),
            }
            .lanes();
        }
        if self.compare.is_some() && self.image_dimensions() < 3 {
            wrapped[2] = F32::<S>::load(&source[2]).clamp(0.0, 1.0).lanes();
        }
    }

    fn image_dimensions(&self) -> usize {
        if self.is_cube { 2 } else { self.dimensions }
    }

    /// Averages samples that are spread evenly along the footprint's long axis.
    #[inline(always)]
    fn sample_probes<S: Simd>(
        &self,
        coordinates: &[Coordinates; BATCH],
        lanes: &[u16],
        scratch: &mut Scratch,
        out: &mut [Channel; 4],
    ) {
        let mut active = [0; BATCH];
        let active = &mut active[..lanes.len()];
        scratch.sums = Default::default();
        for probe in 0..MAX_ANISOTROPY as u32 {
            for (slot, (given, moved)) in coordinates.iter().zip(&mut scratch.probe).take(lanes.len()).enumerate() {
                let probes = F32::<S>::load(&given.probes);
                active[slot] = lanes[slot] & F32::splat(probe as f32).less(probes).signs();
                let along = F32::splat(probe as f32 + 0.5) / probes - 0.5;
                moved.at = given.at;
                for c in 0..self.dimensions {
                    moved.at[c] = (F32::load(&given.at[c]) + F32::load(&given.axis[c]) * along).lanes();
                }
                moved.squared_scale = given.squared_scale;
            }
            if active.iter().all(|&lanes| lanes == 0) {
                break;
            }
            self.sample_once::<S>(None, active, scratch, out);
            for (slot, &lanes) in active.iter().enumerate() {
                for (sum, channel) in scratch.sums[slot].iter_mut().zip(&*out) {
                    let value = U16::<S>::load(&channel[slot]).widen() & I32::mask(lanes);
                    *sum = (F32::load(sum) + value.to_float()).lanes();
                }
            }
        }
        for (slot, given) in coordinates.iter().take(lanes.len()).enumerate() {
            for (sum, channel) in scratch.sums[slot].iter().zip(&mut *out) {
                channel[slot] = (F32::<S>::load(sum) / F32::load(&given.probes)).round().narrow().lanes();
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

    /// The level of detail up to which the texture is magnified.
    fn magnify_limit(&self) -> f32 {
        let sampler = &self.texture.sampler;
        let is_sharper_when_minified = sampler.magnify == Filter::Linear && sampler.minify == Filter::Nearest;
        if is_sharper_when_minified && sampler.mipmap.is_some() { 0.5 } else { 0.0 }
    }
}
