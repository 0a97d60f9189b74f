//! `glGetTexImage` and `glGetTexLevelParameter`.

use super::{ImageTarget, Level, palette};
use crate::format::{Base, Component, InternalFormat, Storage};
use crate::pixel::{Encoding, Extent, PixelClass, PixelsMut};
use crate::prelude::*;
use ferrogl_raster::SAMPLES;

impl Context {
    /// `glGetTexImage`. A level with no image writes nothing.
    pub fn get_tex_image(&mut self, target: ImageTarget, level: u32, pixels: PixelsMut) -> Result {
        self.tex_image_extent(target, level)?;
        let (source, class) = (pixels.format, Encoding::new(pixels.format, pixels.kind)?.class());
        ensure!(class != PixelClass::Stencil, InvalidEnum, "{source} is not a format of texture images");
        self.flush_vertices();
        let object = self.texture.bound(target.texture()).clone();
        let mut texture = object.lock();
        let table = self.shared_palette().or_else(|| texture.palette.clone()).unwrap_or_default();
        let Some(image) = texture.level_mut(target.face(), level) else { return Ok(()) };
        let shape = image.shape();
        let base = shape.format.base();
        ensure!(class != PixelClass::Index || base == Base::Index, InvalidEnum, "{shape} has no colour indices");
        let suits = match class {
            PixelClass::Depth => base.has_depth(),
            PixelClass::DepthStencil => base.has_stencil(),
            _ => !base.has_depth() && shape.format.is_integer() == (class == PixelClass::Integer),
        };
        ensure!(suits, InvalidOperation, "{shape} cannot be read as {source}");
        let texels = image.texels(&mut self.raw_renderer)?;
        let colored = (base == Base::Index && class == PixelClass::Color).then(|| palette::apply(&table, texels));
        let colored = colored.transpose()?;
        self.pack(pixels, shape.extent, |writer| colored.as_ref().unwrap_or(texels).read(writer))
    }

    /// The size of the image that `glGetTexImage` writes.
    pub(crate) fn tex_image_extent(&self, target: ImageTarget, level: u32) -> Result<Extent> {
        self.outside_begin()?;
        target.check_has_texels()?;
        target.texture().check_level(level)?;
        Ok(self.existing_shape(target, level).map_or(Extent::one(0), |shape| shape.extent))
    }

    /// `glGetTexLevelParameter`. `name` is one of [`consts`](crate::consts).
    pub fn get_tex_level_parameter(&self, target: ImageTarget, level: u32, name: u32) -> Result<Value> {
        self.outside_begin()?;
        target.texture().check_level(level)?;
        let proxy = self.texture.proxies.get(&(target, level));
        let texture = self.texture.bound(target.texture()).lock();
        let (own, buffer) = (texture.level(target.face(), level).map(Level::shape), texture.buffer_name());
        let shape = if target.is_proxy() { proxy.copied().flatten() } else { own.or(texture.buffer_shape()) };
        drop(texture);
        let side = |axis: usize| shape.map_or(0, |shape| shape.extent.sides()[axis]).into();
        let bits = |component| shape.map_or(0, |shape| shape.format.bits(component)).into();
        let kind = |component| {
            let having = shape.filter(|shape| shape.format.bits(component) > 0);
            having.map_or(GL_NONE, |shape| shape.format.component_type()).into()
        };
        Ok(match name {
            GL_TEXTURE_WIDTH => side(0),
            GL_TEXTURE_HEIGHT => side(1),
            GL_TEXTURE_DEPTH => side(2),
            GL_TEXTURE_BORDER => shape.is_some_and(|shape| shape.border).into(),
            GL_TEXTURE_INTERNAL_FORMAT => match shape {
                Some(shape) => shape.format.reported().into(),
                None if proxy.is_some() => 0.into(),
                None => self.initial_format(target).into(),
            },
            GL_TEXTURE_SAMPLES => shape.filter(|shape| shape.target.is_multisample()).map_or(0, |_| SAMPLES).into(),
            GL_TEXTURE_FIXED_SAMPLE_LOCATIONS => shape.is_none_or(|shape| shape.fixed_sample_locations).into(),
            GL_TEXTURE_BUFFER_DATA_STORE_BINDING => buffer.into(),
            GL_TEXTURE_SHARED_SIZE => {
                shape.filter(|it| it.format.storage() == Storage::SharedExponent).map_or(0, |_| 5).into()
            }
            GL_TEXTURE_RED_TYPE => kind(Component::Red),
            GL_TEXTURE_GREEN_TYPE => kind(Component::Green),
            GL_TEXTURE_BLUE_TYPE => kind(Component::Blue),
            GL_TEXTURE_ALPHA_TYPE => kind(Component::Alpha),
            GL_TEXTURE_LUMINANCE_TYPE => kind(Component::Luminance),
            GL_TEXTURE_INTENSITY_TYPE => kind(Component::Intensity),
            GL_TEXTURE_DEPTH_TYPE => kind(Component::Depth),
            GL_TEXTURE_RED_SIZE => bits(Component::Red),
            GL_TEXTURE_GREEN_SIZE => bits(Component::Green),
            GL_TEXTURE_BLUE_SIZE => bits(Component::Blue),
            GL_TEXTURE_ALPHA_SIZE => bits(Component::Alpha),
            GL_TEXTURE_LUMINANCE_SIZE => bits(Component::Luminance),
            GL_TEXTURE_INTENSITY_SIZE => bits(Component::Intensity),
            GL_TEXTURE_INDEX_SIZE_EXT => bits(Component::Index),
            GL_TEXTURE_DEPTH_SIZE => bits(Component::Depth),
            GL_TEXTURE_STENCIL_SIZE => bits(Component::Stencil),
            GL_TEXTURE_COMPRESSED => shape.is_some_and(|shape| shape.format.codec().is_some()).into(),
            GL_TEXTURE_COMPRESSED_IMAGE_SIZE => {
                ensure!(!target.is_proxy(), InvalidOperation, "{target} is a proxy, which has no compressed image");
                self.compressed_len(target, level)?.into()
            }
            _ => return Err(Error::bad_enum(name, "a parameter of a texture image")),
        })
    }

    /// What a level with no image reports.
    pub(super) fn initial_format(&self, target: ImageTarget) -> InternalFormat {
        match target {
            ImageTarget::Buffer if self.api().is_core() => InternalFormat::R8,
            ImageTarget::Buffer => InternalFormat::Luminance8,
            _ if self.api().is_at_least(3, 0) => InternalFormat::Rgba,
            _ => InternalFormat::OneComponent,
        }
    }
}
