//! Texture units, objects and images, and sampler objects.
//!
//! It may use `format`, `pixel` and `buffer`. It reaches framebuffers and fixed function through the context.

mod blocks;
mod buffer;
mod complete;
mod compressed;
mod convert;
mod copy;
mod enums;
mod halve;
mod image;
mod level;
mod mipmap;
mod object;
mod palette;
mod params;
mod query;
mod region;
mod sampled;
mod sampler;
mod shape;
mod storage;
mod target;
mod texels;
mod units;

pub use compressed::Blocks;
pub use enums::{CompareMode, DepthTextureMode, Filter, MinFilter, SrgbDecode, Swizzle, TexParam, Wrap};
pub(crate) use level::{Lease, Level};
pub(crate) use object::{SharedTextures, Texture, TextureObject};
pub use palette::PaletteTarget;
pub(crate) use sampler::SharedSamplers;
pub use target::{ImageTarget, TextureTarget};

use crate::format::InternalFormat;
use crate::prelude::*;
use buffer::SampledBuffer;
use ferrogl_raster::{MAX_ANISOTROPY, MAX_BUFFER_TEXELS, SAMPLES};
use palette::Palettes;
use sampler::SamplerObject;
use shape::Shape;
use std::array::from_fn;
use std::collections::BTreeMap;
use std::sync::Arc;
use target::{MAX_ARRAY_LAYERS, TARGETS};

const MAX_LOD_BIAS: f32 = 16.0;

#[derive(Default)]
struct Unit {
    /// By target. `None` is the texture named 0.
    textures: [Option<Arc<TextureObject>>; TARGETS],
    sampler: Option<Arc<SamplerObject>>,
    /// A shader has read it, so its bindings matter even while no target is enabled.
    serves_shaders: bool,
}

pub(crate) struct Textures {
    active: usize,
    units: Box<[Unit]>,
    /// The units from this one on have never had a named texture.
    units_in_use: usize,
    /// The textures named 0.
    defaults: [Arc<TextureObject>; TARGETS],
    /// `None` for an image that was refused.
    proxies: BTreeMap<(ImageTarget, u32), Option<Shape>>,
    palettes: Palettes,
    sampled_buffers: Vec<SampledBuffer>,
    /// The last draw lacked a texture for want of memory.
    has_failed: bool,
}

impl Default for Textures {
    fn default() -> Self {
        Self {
            active: 0,
            units: (0..MAX_IMAGE_UNITS).map(|_| Unit::default()).collect(),
            units_in_use: 0,
            defaults: from_fn(|target| TextureObject::new(0, TextureTarget::ALL[target])),
            proxies: BTreeMap::new(),
            palettes: Palettes::default(),
            sampled_buffers: Vec::new(),
            has_failed: false,
        }
    }
}

impl Textures {
    fn bound_on(&self, unit: usize, target: TextureTarget) -> &Arc<TextureObject> {
        self.units[unit].textures[target as usize].as_ref().unwrap_or(&self.defaults[target as usize])
    }

    fn bound(&self, target: TextureTarget) -> &Arc<TextureObject> {
        self.bound_on(self.active, target)
    }
}

impl Topic for Textures {
    queries! { |gl|
        GL_ACTIVE_TEXTURE => GL_TEXTURE0 + gl.texture.active as u32,
        GL_TEXTURE_BINDING_1D => gl.texture.bound(TextureTarget::Texture1D).name,
        GL_TEXTURE_BINDING_2D => gl.texture.bound(TextureTarget::Texture2D).name,
        GL_TEXTURE_BINDING_3D => gl.texture.bound(TextureTarget::Texture3D).name,
        GL_TEXTURE_BINDING_CUBE_MAP => gl.texture.bound(TextureTarget::CubeMap).name,
        GL_TEXTURE_BINDING_RECTANGLE => gl.texture.bound(TextureTarget::Rectangle).name,
        GL_TEXTURE_BINDING_1D_ARRAY => gl.texture.bound(TextureTarget::Array1D).name,
        GL_TEXTURE_BINDING_2D_ARRAY => gl.texture.bound(TextureTarget::Array2D).name,
        GL_TEXTURE_BINDING_BUFFER => gl.texture.bound(TextureTarget::Buffer).name,
        GL_TEXTURE_BINDING_2D_MULTISAMPLE => gl.texture.bound(TextureTarget::Multisample).name,
        GL_TEXTURE_BINDING_2D_MULTISAMPLE_ARRAY => gl.texture.bound(TextureTarget::MultisampleArray).name,
        GL_SAMPLER_BINDING => gl.texture.units[gl.texture.active].sampler.as_ref().map_or(0, |sampler| sampler.name),
        GL_TEXTURE_BUFFER_DATA_STORE_BINDING => gl.texture.bound(TextureTarget::Buffer).lock().buffer_name(),
        GL_TEXTURE_BUFFER_FORMAT_ARB => gl.buffer_texture_format(),
        GL_MAX_TEXTURE_UNITS => MAX_TEXTURE_UNITS,
        GL_MAX_TEXTURE_SIZE => TextureTarget::Texture2D.max_side(),
        GL_MAX_3D_TEXTURE_SIZE => TextureTarget::Texture3D.max_side(),
        GL_MAX_CUBE_MAP_TEXTURE_SIZE => TextureTarget::CubeMap.max_side(),
        GL_MAX_RECTANGLE_TEXTURE_SIZE => TextureTarget::Rectangle.max_side(),
        GL_MAX_ARRAY_TEXTURE_LAYERS => MAX_ARRAY_LAYERS,
        GL_MAX_TEXTURE_BUFFER_SIZE => MAX_BUFFER_TEXELS,
        GL_MAX_COLOR_TEXTURE_SAMPLES | GL_MAX_DEPTH_TEXTURE_SAMPLES | GL_MAX_INTEGER_SAMPLES => SAMPLES,
        GL_MAX_TEXTURE_LOD_BIAS => MAX_LOD_BIAS,
        GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT => MAX_ANISOTROPY,
        GL_NUM_COMPRESSED_TEXTURE_FORMATS => gl.listed_compressed_formats().count(),
        GL_COMPRESSED_TEXTURE_FORMATS => gl.listed_compressed_formats().collect::<Value>(),
    }

    fn save(gl: &mut Context, saved: &mut Saved) {
        if !saved.groups.intersects(Attrib::TEXTURE) {
            return;
        }
        let (active, used) = (gl.texture.active, &gl.texture.units[..gl.texture.units_in_use]);
        let defaults = gl.texture.defaults.each_ref().map(|object| object.lock().params);
        let bound = used.iter().enumerate().flat_map(|(number, unit)| {
            unit.textures.iter().flatten().map(move |object| (number, object.clone(), object.lock().params))
        });
        let bound: Vec<_> = bound.collect();
        saved.on_pop(move |gl| {
            let state = &mut gl.texture;
            state.active = active;
            state.defaults.iter().zip(defaults).for_each(|(object, params)| object.lock().params = params);
            state.units[..state.units_in_use].iter_mut().for_each(|unit| unit.textures = Default::default());
            for (unit, object, params) in bound {
                if gl.shared.textures().get(object.name).is_some_and(|named| Arc::ptr_eq(named, &object)) {
                    object.lock().params = params;
                    let target = object.target as usize;
                    state.units[unit].textures[target] = Some(object);
                    state.units_in_use = state.units_in_use.max(unit + 1);
                }
            }
        });
    }
}

impl Context {
    /// `glActiveTexture`, with the unit's number in place of `GL_TEXTURE0 + unit`.
    pub fn active_texture(&mut self, unit: usize) -> Result {
        self.listed(move |gl| {
            let units = if gl.api().is_at_least(2, 0) { MAX_IMAGE_UNITS } else { MAX_TEXTURE_UNITS };
            ensure!(unit < units, InvalidEnum, "there are {units} texture units, and so no unit {unit}");
            gl.texture.active = unit;
            Ok(())
        })
    }

    /// The unit that `glActiveTexture` chose.
    #[inline]
    pub(crate) fn active_unit(&self) -> usize {
        self.texture.active
    }

    fn buffer_texture_format(&self) -> InternalFormat {
        let format = self.texture.bound(TextureTarget::Buffer).lock().buffer.as_ref().map(|texels| texels.format);
        format.unwrap_or(self.initial_format(ImageTarget::Buffer))
    }

    fn listed_compressed_formats(&self) -> impl Iterator<Item = InternalFormat> {
        let is_listed = |format: &InternalFormat| format.is_listed_as_compressed() && self.has_constant(format.to_gl());
        InternalFormat::ALL.iter().copied().filter(is_listed)
    }
}
