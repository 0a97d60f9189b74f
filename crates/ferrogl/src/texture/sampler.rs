//! The parameters that say how texels are filtered, and the sampler objects that hold them apart from any texture.

use super::{CompareMode, Filter, MinFilter, SrgbDecode, TexParam, Wrap};
use crate::format::Base;
use crate::prelude::*;
use crate::{CompareFunc, ObjectKind};
use ferrogl_raster::{self as raster, MAX_ANISOTROPY};
use std::sync::Arc;

pub(crate) type SharedSamplers = Names<Arc<SamplerObject>>;

pub(crate) struct SamplerObject {
    pub(super) name: u32,
    pub(super) state: Lock<SamplerState>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct SamplerState {
    pub min_filter: MinFilter,
    mag_filter: Filter,
    pub wrap: [Wrap; 3],
    border_color: [f32; 4],
    pub integer_border: [u32; 4],
    min_lod: f32,
    max_lod: f32,
    pub lod_bias: f32,
    max_anisotropy: f32,
    pub compare_mode: CompareMode,
    compare_func: CompareFunc,
    srgb_decode: SrgbDecode,
}

impl Default for SamplerState {
    fn default() -> Self {
        Self {
            min_filter: MinFilter::NearestMipmapLinear,
            mag_filter: Filter::Linear,
            wrap: [Wrap::Repeat; 3],
            border_color: [0.0; 4],
            integer_border: [0; 4],
            min_lod: -1000.0,
            max_lod: 1000.0,
            lod_bias: 0.0,
            max_anisotropy: 1.0,
            compare_mode: CompareMode::None,
            compare_func: CompareFunc::LessEqual,
            srgb_decode: SrgbDecode::Decode,
        }
    }
}

impl SamplerState {
    pub fn set(&mut self, param: TexParam) -> Result {
        match param {
            TexParam::MinFilter(filter) => self.min_filter = filter,
            TexParam::MagFilter(filter) => self.mag_filter = filter,
            TexParam::WrapS(wrap) => self.wrap[0] = wrap,
            TexParam::WrapT(wrap) => self.wrap[1] = wrap,
            TexParam::WrapR(wrap) => self.wrap[2] = wrap,
            TexParam::BorderColor(color) => self.border_color = color,
            TexParam::IntegerBorderColor(color) => self.integer_border = color,
            TexParam::MinLod(lod) => self.min_lod = lod,
            TexParam::MaxLod(lod) => self.max_lod = lod,
            TexParam::LodBias(bias) => self.lod_bias = bias,
            TexParam::MaxAnisotropy(degree) => {
                ensure!(
                    degree >= 1.0,
                    InvalidValue,
                    "GL_TEXTURE_MAX_ANISOTROPY_EXT is {degree}, but must be 1 or more"
                );
                self.max_anisotropy = degree.min(MAX_ANISOTROPY);
            }
            TexParam::CompareMode(mode) => self.compare_mode = mode,
            TexParam::CompareFunc(func) => self.compare_func = func,
            TexParam::SrgbDecode(decode) => self.srgb_decode = decode,
            _ => return Err(gl_error!(InvalidEnum, "{param:?} belongs to a texture, and not to a sampler")),
        }
        Ok(())
    }

    pub fn get(&self, gl: &Context, name: u32) -> Option<Value> {
        Some(match name {
            GL_TEXTURE_MIN_FILTER => self.min_filter.into(),
            GL_TEXTURE_MAG_FILTER => self.mag_filter.into(),
            GL_TEXTURE_WRAP_S => self.wrap[0].into(),
            GL_TEXTURE_WRAP_T => self.wrap[1].into(),
            GL_TEXTURE_WRAP_R => self.wrap[2].into(),
            GL_TEXTURE_BORDER_COLOR => Value::normalized(gl.fragment_color(self.border_color)),
            GL_TEXTURE_MIN_LOD => self.min_lod.into(),
            GL_TEXTURE_MAX_LOD => self.max_lod.into(),
            GL_TEXTURE_LOD_BIAS => self.lod_bias.into(),
            GL_TEXTURE_MAX_ANISOTROPY_EXT => self.max_anisotropy.into(),
            GL_TEXTURE_COMPARE_MODE => self.compare_mode.into(),
            GL_TEXTURE_COMPARE_FUNC => self.compare_func.into(),
            GL_TEXTURE_SRGB_DECODE_EXT => self.srgb_decode.into(),
            _ => return None,
        })
    }

    /// Whether any result can be a mixture of texels.
    pub fn mixes_texels(&self) -> bool {
        self.mag_filter == Filter::Linear
            || !matches!(self.min_filter, MinFilter::Nearest | MinFilter::NearestMipmapNearest)
    }

    pub fn to_raster(self, base: Base, is_srgb: bool) -> raster::Sampler {
        let (mut border_color, mut integer_border) = ([self.border_color], [self.integer_border]);
        base.expand(&mut border_color, 1.0);
        base.expand(&mut integer_border, 1);
        let compares = base.has_depth() && self.compare_mode == CompareMode::RToTexture;
        raster::Sampler {
            magnify: self.mag_filter.to_raster(),
            minify: self.min_filter.within_level(),
            mipmap: self.min_filter.between_levels(),
            wrap: self.wrap.map(Wrap::to_raster),
            border_color: border_color[0],
            integer_border: integer_border[0],
            min_lod: self.min_lod,
            max_lod: self.max_lod,
            max_anisotropy: self.max_anisotropy,
            compare: compares.then(|| self.compare_func.to_raster()),
            decode_srgb: is_srgb && self.srgb_decode == SrgbDecode::Decode,
            ..raster::Sampler::default()
        }
    }
}

impl Context {
    /// `glGenSamplers`
    pub fn gen_samplers(&mut self, names: &mut [u32]) -> Result {
        self.outside_begin()?;
        let mut samplers = self.shared.samplers();
        samplers.generate(names);
        for &name in names.iter() {
            ferrogl_raster::check_room()?;
            samplers.insert(name, Arc::new(SamplerObject { name, state: Lock::default() }));
        }
        Ok(())
    }

    /// `glGenSamplers` for one name.
    pub fn gen_sampler(&mut self) -> Result<u32> {
        let mut name = [0];
        self.gen_samplers(&mut name)?;
        Ok(name[0])
    }

    /// `glIsSampler`
    pub fn is_sampler(&self, name: u32) -> Result<bool> {
        self.outside_begin()?;
        Ok(self.shared.samplers().get(name).is_some())
    }

    /// `glDeleteSamplers`
    pub fn delete_samplers(&mut self, names: &[u32]) -> Result {
        self.outside_begin()?;
        self.flush_vertices();
        for &name in names {
            let Some(deleted) = self.shared.samplers().remove(name) else { continue };
            for unit in &mut self.texture.units {
                unit.sampler.take_if(|bound| Arc::ptr_eq(bound, &deleted));
            }
            self.forget_label(ObjectKind::Sampler, name);
            self.dirty |= Dirty::TEXTURE;
        }
        Ok(())
    }

    /// `glBindSampler`. Its parameters take the place of those of every texture on the unit. The name 0 unbinds.
    pub fn bind_sampler(&mut self, unit: usize, name: u32) -> Result {
        self.listed(move |gl| {
            ensure!(unit < MAX_IMAGE_UNITS, InvalidValue, "{unit} is not one of the {MAX_IMAGE_UNITS} texture units");
            let sampler = (name != 0).then(|| gl.sampler_object(name)).transpose()?;
            let bound = &mut gl.texture.units[unit].sampler;
            let is_same = bound.as_ref().map(Arc::as_ptr) == sampler.as_ref().map(Arc::as_ptr);
            *bound = sampler;
            gl.note_binding(unit, is_same);
            Ok(())
        })
    }

    /// `glSamplerParameter`. It takes the filters, wrap modes, border colour, levels of detail and comparison.
    pub fn sampler_parameter(&mut self, name: u32, param: TexParam) -> Result {
        self.listed(move |gl| {
            let object = gl.sampler_object(name)?;
            let mut state = object.state.lock();
            let before = *state;
            state.set(param)?;
            if *state != before {
                gl.dirty |= Dirty::TEXTURE;
            }
            Ok(())
        })
    }

    /// `glGetSamplerParameter`. `parameter` is one of [`consts`](crate::consts).
    pub fn get_sampler_parameter(&self, name: u32, parameter: u32) -> Result<Value> {
        self.outside_begin()?;
        let state = *self.sampler_object(name)?.state.lock();
        state.get(self, parameter).ok_or_else(|| Error::bad_enum(parameter, "a sampler parameter"))
    }

    /// `glGetSamplerParameterI`, which gives the border colour of integers.
    pub fn get_sampler_parameter_integers(&self, name: u32, parameter: u32) -> Result<Value> {
        let value = self.get_sampler_parameter(name, parameter)?;
        let integers = self.sampler_object(name)?.state.lock().integer_border;
        Ok(if parameter == GL_TEXTURE_BORDER_COLOR { integers.into() } else { value })
    }

    fn sampler_object(&self, name: u32) -> Result<Arc<SamplerObject>> {
        let object = self.shared.samplers().get(name).cloned();
        object.ok_or_else(|| gl_error!(InvalidOperation, "{name} is not the name of a sampler"))
    }
}
