//! `glGetTexImage` and `glGetTexLevelParameter`.

use super::shape::sides;
use super::{Base, Component, ImageTarget, Level, palette};
use crate::pixel::{Encoding, Extent, PixelClass, PixelsMut};
use crate::prelude::*;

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
            _ => !base.has_depth(),
        };
        ensure!(suits, InvalidOperation, "{shape} cannot be read as {source}");
        let texels = image.texels(&mut self.raw_renderer)?;
        let colored = (base == Base::Index && class == PixelClass::Color).then(|| palette::apply(&table, texels));
        let colored = colored.transpose()?;
        self.pack(pixels, shape.extent, |writer| colored.as_ref().unwrap_or(texels).read(shape.whole(), writer))
    }

    /// The size of the image that `glGetTexImage` writes.
    #[doc(hidden)]
    pub fn tex_image_extent(&self, target: ImageTarget, level: u32) -> Result<Extent> {
        self.outside_begin()?;
        target.check_not_proxy()?;
        target.texture().check_level(level)?;
        Ok(self.existing_shape(target, level).map_or(Extent::one(0), |shape| shape.extent))
    }

    /// `glGetTexLevelParameter`. `name` is one of [`consts`](crate::consts).
    pub fn get_tex_level_parameter(&self, target: ImageTarget, level: u32, name: u32) -> Result<Value> {
        self.outside_begin()?;
        target.texture().check_level(level)?;
        let proxy = self.texture.proxies.get(&(target, level));
        let shape = if target.is_proxy() {
            proxy.copied().flatten()
        } else {
            self.texture.bound(target.texture()).lock().level(target.face(), level).map(Level::shape)
        };
        let side = |axis: usize| shape.map_or(0, |shape| sides(shape.extent)[axis]).into();
        let bits = |component| shape.map_or(0, |shape| shape.format.bits(component)).into();
        Ok(match name {
            GL_TEXTURE_WIDTH => side(0),
            GL_TEXTURE_HEIGHT => side(1),
            GL_TEXTURE_DEPTH => side(2),
            GL_TEXTURE_BORDER => shape.is_some_and(|shape| shape.border).into(),
            // The initial format is 1, and that of a refused proxy 0.
            GL_TEXTURE_INTERNAL_FORMAT => shape.map_or(proxy.is_none().into(), |shape| shape.format.into()),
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
}
