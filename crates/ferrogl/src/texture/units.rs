//! What the texture units give to a draw, for fixed function and for shaders.

use super::complete::Fault;
use super::sampled::{Request, Sampled};
use super::target::FIXED_TARGETS;
use super::{MAX_LOD_BIAS, TextureTarget};
use crate::prelude::*;
use ferrogl_glsl::{SamplerType, Scalar};
use ferrogl_raster::{self as raster, BoundTexture, TextureUnit};
use ferrogl_shader::TextureShape;
use std::array::from_fn;

#[derive(Clone, Copy, PartialEq)]
enum Reader {
    FixedFunction,
    Shader,
}

fn target_of(shape: TextureShape) -> TextureTarget {
    match shape {
        TextureShape::Line => TextureTarget::Texture1D,
        TextureShape::Plane => TextureTarget::Texture2D,
        TextureShape::Rectangle => TextureTarget::Rectangle,
        TextureShape::Volume => TextureTarget::Texture3D,
        TextureShape::Cube => TextureTarget::CubeMap,
        TextureShape::LineArray => TextureTarget::Array1D,
        TextureShape::PlaneArray => TextureTarget::Array2D,
        TextureShape::Buffer => TextureTarget::Buffer,
        TextureShape::Multisample => TextureTarget::Multisample,
        TextureShape::MultisampleArray => TextureTarget::MultisampleArray,
    }
}

/// Why the results of this kind of sampler are undefined for the texture, if they are.
fn mismatch(sampler: SamplerType, sampled: &Sampled) -> Option<&'static str> {
    let held = match sampled.format.number() {
        raster::Number::Sint => Scalar::Int,
        raster::Number::Uint => Scalar::Uint,
        _ => Scalar::Float,
    };
    match (sampler.shadow, sampled.texture.sampler().compare.is_some()) {
        _ if held != sampler.result => Some("its sampler gives another kind of number"),
        (true, false) => Some("a shadow sampler needs depths, and GL_TEXTURE_COMPARE_MODE on"),
        _ => None,
    }
}

impl Context {
    fn sample(&mut self, unit: usize, target: TextureTarget, reader: Reader) -> Result<Sampled, Fault> {
        if target == TextureTarget::Buffer {
            return self.sample_buffer(unit);
        }
        let (api, shared_palette) = (self.api(), self.shared_palette());
        let is_always_seamless = api.is_es() && api.is_at_least(3, 0);
        let seamless = is_always_seamless || self.enabled(Capability::TextureCubeMapSeamless);
        let sampler = self.texture.units[unit].sampler.as_ref().map(|object| *object.state.lock());
        let mut texture = self.texture.bound_on(unit, target).lock();
        let mut request = Request {
            params: texture.params,
            api,
            seamless,
            may_fetch: reader == Reader::Shader,
            palette: shared_palette.or(texture.palette.clone()),
        };
        request.params.sampler = sampler.unwrap_or(request.params.sampler);
        texture.sample(&mut self.raw_renderer, &mut self.draw.backlog, request)
    }

    /// `None` if the texture is incomplete.
    fn sample_or_warn(&mut self, unit: usize, target: TextureTarget, reader: Reader) -> Option<Sampled> {
        let fault = match self.sample(unit, target, reader) {
            Ok(sampled) => return Some(sampled),
            Err(fault) => fault,
        };
        if matches!(&fault, Fault::Failed(error) if error.code() == ErrorCode::OutOfMemory) {
            self.raw_renderer.report_failure();
            // The next draw tries again.
            self.texture.has_failed = true;
        }
        let outcome = if reader == Reader::Shader { "gives black" } else { "is skipped" };
        let name = self.texture.bound_on(unit, target).name;
        self.warn(|_| format!("unit {unit} {outcome}, since its {target} {name} is incomplete: {fault}"));
        None
    }

    /// The unit's bias added to the texture's.
    fn lod_bias(&self, unit: usize, sampled: &Sampled) -> f32 {
        (sampled.lod_bias + self.unit_lod_bias(unit)).clamp(-MAX_LOD_BIAS, MAX_LOD_BIAS)
    }

    /// What a shader's sampler reads on a unit, until [`Dirty::TEXTURE`] is next set. `None` if that is incomplete.
    pub(crate) fn shader_texture(&mut self, unit: usize, sampler: SamplerType) -> Option<BoundTexture> {
        self.texture.units.get_mut(unit)?.serves_shaders = true;
        let target = target_of(sampler.shape);
        let sampled = self.sample_or_warn(unit, target, Reader::Shader)?;
        if let Some(reason) = mismatch(sampler, &sampled) {
            self.warn(|_| format!("a shader misreads the {} on unit {unit}: {reason}", sampled.format));
        }
        let lod_bias = self.lod_bias(unit, &sampled);
        BoundTexture::new(sampled.texture, lod_bias)
    }

    /// The target that fixed function samples on a unit.
    pub(super) fn enabled_target(&self, unit: usize) -> Option<TextureTarget> {
        FIXED_TARGETS.into_iter().find(|&(_, switch)| self.enabled_on_unit(switch, unit)).map(|(target, _)| target)
    }

    /// Sets [`Dirty::TEXTURE`] for what changes without a command of this folder. Comes before each draw.
    #[inline]
    pub(crate) fn notice_texture_changes(&mut self) {
        let state = &mut self.texture;
        if state.has_failed || state.sampled_buffers.iter().any(|sampled| sampled.has_changed()) {
            state.has_failed = false;
            state.sampled_buffers.clear();
            self.dirty |= Dirty::TEXTURE;
        }
    }

    /// The units of fixed function for the next draw, if they may differ from those last returned.
    #[inline]
    pub(crate) fn changed_texture_units(&mut self) -> Option<[Option<TextureUnit>; MAX_TEXTURE_UNITS]> {
        self.dirty.take(Dirty::TEXTURE).then(|| self.texture_units())
    }

    fn texture_units(&mut self) -> [Option<TextureUnit>; MAX_TEXTURE_UNITS] {
        let mut sampled: [_; MAX_TEXTURE_UNITS] =
            from_fn(|unit| self.sample_or_warn(unit, self.enabled_target(unit)?, Reader::FixedFunction));
        let has_texture = sampled.each_ref().map(Option::is_some);
        from_fn(|unit| {
            let sampled = sampled[unit].take()?;
            let combiner = self.unit_combiner(unit, sampled.base, &has_texture);
            if let Err(source) = combiner {
                self.warn(|_| format!("unit {unit} is skipped, since it reads unit {source}, which has no texture"));
            }
            Some(TextureUnit {
                lod_bias: self.lod_bias(unit, &sampled),
                texture: sampled.texture,
                combiner: combiner.ok(),
            })
        })
    }

    /// For `glDrawTex`: s and t of the lower left corner of a unit's crop rectangle, then those of its upper right.
    pub(crate) fn crop_coords(&self, unit: usize) -> Option<[f32; 4]> {
        let texture = self.texture.bound_on(unit, self.enabled_target(unit)?).lock();
        let [width, height, _] = texture.base_shape().ok()?.interior().map(|side| side as f32);
        let [x, y, crop_width, crop_height] = texture.params.crop_rect.map(|value| value as f32);
        Some([x / width, y / height, (x + crop_width) / width, (y + crop_height) / height])
    }
}
