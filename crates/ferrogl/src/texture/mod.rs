//! Texture units, objects and images.

mod base;
mod compressed;
mod copy;
mod format;
mod halve;
mod image;
mod level;
mod mipmap;
mod object;
mod palette;
mod params;
mod query;
mod s3tc;
mod sampled;
mod shape;
mod srgb;
mod target;
mod texels;

pub(crate) use base::Base;
pub use compressed::Blocks;
pub use format::InternalFormat;
pub(crate) use format::{Component, Storage};
pub(crate) use level::{Lease, Level};
pub(crate) use object::{SharedTextures, Texture, TextureObject};
pub use palette::PaletteTarget;
pub use params::{CompareMode, DepthTextureMode, Filter, MinFilter, TexParam, Wrap};
pub use target::{ImageTarget, TextureTarget};

use crate::prelude::*;
use ferrogl_raster::{self as raster, MAX_ANISOTROPY};
use palette::Palettes;
use shape::Shape;
use std::array::from_fn;
use std::collections::BTreeMap;
use std::sync::Arc;
use target::TARGETS;

const MAX_LOD_BIAS: f32 = 16.0;

/// The formats that suit any picture. The others lose alpha or are sRGB, and their extensions keep them off the list.
const GENERAL_COMPRESSED_FORMATS: [InternalFormat; 3] =
    [InternalFormat::RgbDxt1, InternalFormat::RgbaDxt3, InternalFormat::RgbaDxt5];

type Bindings = [Arc<TextureObject>; TARGETS];

pub(crate) struct Textures {
    active: usize,
    bindings: [Bindings; MAX_TEXTURE_UNITS],
    /// The textures named 0.
    defaults: Bindings,
    /// `None` for an image that was refused.
    proxies: BTreeMap<(ImageTarget, u32), Option<Shape>>,
    palettes: Palettes,
    /// What each unit gave to the last snapshot.
    in_use: [Option<Arc<raster::Texture>>; MAX_TEXTURE_UNITS],
}

impl Default for Textures {
    fn default() -> Self {
        let defaults: Bindings = from_fn(|target| TextureObject::new(0, TextureTarget::ALL[target]));
        Self {
            active: 0,
            bindings: from_fn(|_| defaults.clone()),
            defaults,
            proxies: BTreeMap::new(),
            palettes: Palettes::default(),
            in_use: Default::default(),
        }
    }
}

impl Textures {
    fn bound(&self, target: TextureTarget) -> &Arc<TextureObject> {
        &self.bindings[self.active][target as usize]
    }

    /// Whether the last snapshot shows the texture as it is now.
    fn is_in_use(&self, unit: usize, object: &TextureObject) -> bool {
        let is_current = |used| object.lock().sampled.as_ref().is_some_and(|now| Arc::ptr_eq(&now.texture, used));
        self.in_use[unit].as_ref().is_some_and(is_current)
    }
}

impl Topic for Textures {
    queries! { |gl|
        GL_ACTIVE_TEXTURE => GL_TEXTURE0 + gl.texture.active as u32,
        GL_TEXTURE_BINDING_1D => gl.texture.bound(TextureTarget::Texture1D).name,
        GL_TEXTURE_BINDING_2D => gl.texture.bound(TextureTarget::Texture2D).name,
        GL_TEXTURE_BINDING_3D => gl.texture.bound(TextureTarget::Texture3D).name,
        GL_TEXTURE_BINDING_CUBE_MAP => gl.texture.bound(TextureTarget::CubeMap).name,
        GL_TEXTURE_BINDING_RECTANGLE_ARB => gl.texture.bound(TextureTarget::Rectangle).name,
        GL_MAX_TEXTURE_UNITS => MAX_TEXTURE_UNITS,
        GL_MAX_TEXTURE_SIZE => TextureTarget::Texture2D.max_side(),
        GL_MAX_3D_TEXTURE_SIZE => TextureTarget::Texture3D.max_side(),
        GL_MAX_CUBE_MAP_TEXTURE_SIZE => TextureTarget::CubeMap.max_side(),
        GL_MAX_RECTANGLE_TEXTURE_SIZE_ARB => TextureTarget::Rectangle.max_side(),
        GL_MAX_TEXTURE_LOD_BIAS => MAX_LOD_BIAS,
        GL_MAX_TEXTURE_MAX_ANISOTROPY_EXT => MAX_ANISOTROPY,
        GL_NUM_COMPRESSED_TEXTURE_FORMATS => GENERAL_COMPRESSED_FORMATS.len(),
        GL_COMPRESSED_TEXTURE_FORMATS => GENERAL_COMPRESSED_FORMATS,
    }

    fn save(gl: &mut Context, saved: &mut Saved) {
        if !saved.groups.intersects(Attrib::TEXTURE) {
            return;
        }
        let active = gl.texture.active;
        let bound: Vec<_> =
            gl.texture.bindings.as_flattened().iter().map(|each| (each.clone(), each.lock().params)).collect();
        saved.on_pop(move |gl| {
            gl.texture.active = active;
            for (binding, (object, params)) in gl.texture.bindings.as_flattened_mut().iter_mut().zip(bound) {
                let is_named = gl.shared.textures().get(object.name).is_some_and(|named| Arc::ptr_eq(named, &object));
                let is_deleted = object.name != 0 && !is_named;
                *binding = if is_named { object } else { gl.texture.defaults[object.target as usize].clone() };
                if !is_deleted {
                    binding.lock().set_params(params);
                }
            }
        });
    }
}

impl Context {
    /// `glActiveTexture`, with the unit's number in place of `GL_TEXTURE0 + unit`.
    pub fn active_texture(&mut self, unit: usize) -> Result {
        self.listed(move |gl| {
            gl.texture.active = crate::vertex::unit_index(unit)?;
            Ok(())
        })
    }

    /// The unit that `glActiveTexture` chose.
    #[inline]
    pub(crate) fn active_unit(&self) -> usize {
        self.texture.active
    }
}
