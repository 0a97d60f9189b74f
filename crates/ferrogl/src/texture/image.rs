//! `glTexImage` and `glTexSubImage`.

use super::region::{Region, offset_in_3d};
use super::shape::Shape;
use super::texels::Texels;
use super::{ImageTarget, Level};
use crate::format::{Base, InternalFormat, es};
use crate::pixel::{Encoding, Extent, PixelImage, Pixels};
use crate::prelude::*;
use ferrogl_raster::{MAX_SIDE, Renderer};

/// Replaces all texels of a region.
type Write<'a> = &'a dyn Fn(&mut Texels, &mut Renderer) -> Result;

impl Context {
    /// `glTexImage1D`, `2D` or `3D`, by the number of sides in `size`, which includes the border.
    pub fn tex_image<const N: usize>(
        &mut self,
        target: ImageTarget,
        level: u32,
        format: InternalFormat,
        size: [u32; N],
        border: bool,
        pixels: Pixels,
    ) -> Result {
        self.tex_image_of(target, level, format, Extent::with_sides(size), border, pixels)
    }

    /// `glTexSubImage1D`, `2D` or `3D`. The border is at offset -1.
    pub fn tex_sub_image<const N: usize>(
        &mut self,
        target: ImageTarget,
        level: u32,
        offset: [i32; N],
        size: [u32; N],
        pixels: Pixels,
    ) -> Result {
        self.tex_sub_image_of(target, level, offset_in_3d(offset), Extent::with_sides(size), pixels)
    }

    fn tex_image_of(
        &mut self,
        target: ImageTarget,
        level: u32,
        format: InternalFormat,
        extent: Extent,
        border: bool,
        pixels: Pixels,
    ) -> Result {
        let checked = self.source_format(format, pixels).and_then(|format| {
            let shape = self.new_shape(target, level, format, extent, border)?;
            shape.check_source(pixels.format).map(|()| shape)
        });
        if target.is_proxy() {
            return self.try_proxy(target, level, checked);
        }
        let shape = checked?;
        shape.check_limits(level)?;
        let image = self.unpack(pixels, extent)?;
        self.listed_with_image(image, move |gl, image| {
            let shape = gl.convolved(shape)?;
            let image = image.map(|image| gl.transfer_for(shape.format, image)).transpose()?;
            match image {
                None => gl.define(target, level, shape, None),
                Some(None) => Ok(()),
                Some(Some(image)) => {
                    gl.define(target, level, shape, Some(&|texels, renderer| texels.write(renderer, [0; 3], &image)))
                }
            }
        })
    }

    fn tex_sub_image_of(
        &mut self,
        target: ImageTarget,
        level: u32,
        offset: [i32; 3],
        extent: Extent,
        pixels: Pixels,
    ) -> Result {
        check_sub_image(target, level, extent.dimensions.into(), extent)?;
        let (image, source, kind) = (self.unpack(pixels, extent)?, pixels.format, pixels.kind);
        self.listed_with_image(image, move |gl, image| {
            let shape = gl.existing_shape(target, level)?;
            if gl.api().is_es() {
                es::check_source(shape.format, source, kind)?;
            }
            shape.check_source(source)?;
            let region = shape.region(offset, gl.stored_extent(shape.format, extent))?;
            let Some(image) = image.map(|image| gl.transfer_for(shape.format, image)).transpose()?.flatten() else {
                return Ok(());
            };
            gl.change(target, level, shape, region, &|texels, renderer| texels.write(renderer, region.origin, &image))
        })
    }

    /// The format of an image that is asked to have `format`, and is given such pixels.
    fn source_format(&self, format: InternalFormat, pixels: Pixels) -> Result<InternalFormat> {
        let api = self.api();
        if api.is_es() {
            es::check_enums(pixels.format, pixels.kind)?;
        }
        ensure!(format.is_texture_format(api), InvalidValue, "{format} is not a format of textures in {api}");
        Encoding::new(pixels.format, pixels.kind)?;
        if api.is_es() { es::effective(format, pixels.format, pixels.kind, api.version.major) } else { Ok(format) }
    }

    /// The shape of an image that a command defines, checked for all but the limits on size.
    pub(super) fn new_shape(
        &self,
        target: ImageTarget,
        level: u32,
        format: InternalFormat,
        extent: Extent,
        border: bool,
    ) -> Result<Shape> {
        target.check_takes_pixels(extent.dimensions.into())?;
        target.texture().check_level(level)?;
        let api = self.api();
        ensure!(!border || api.profile == crate::Profile::Compatibility, InvalidValue, "{api} has no borders");
        Shape::new(target.texture(), format, extent, border)
    }

    pub(super) fn convolved(&self, shape: Shape) -> Result<Shape> {
        match self.stored_extent(shape.format, shape.extent) {
            extent if extent == shape.extent => Ok(shape),
            extent => Shape::new(shape.target, shape.format, extent, shape.border),
        }
    }

    /// The size of an image after convolution, which only colours go through.
    pub(super) fn stored_extent(&self, format: InternalFormat, extent: Extent) -> Extent {
        if format.base().has_depth() || format.base() == Base::Index || format.is_integer() {
            extent
        } else {
            self.transferred_extent(extent)
        }
    }

    /// The pixel transfer. Gives `None` if a sink of the imaging subset swallows the image.
    pub(super) fn transfer_for<'a>(
        &mut self,
        format: InternalFormat,
        image: &PixelImage<'a>,
    ) -> Result<Option<PixelImage<'a>>> {
        if format.base() == Base::Index { self.transfer_indices(image).map(Some) } else { self.transfer(image) }
    }

    /// Proxy commands run at once, even while a list is compiled.
    pub(super) fn try_proxy(&mut self, target: ImageTarget, level: u32, shape: Result<Shape>) -> Result {
        let shape = self.outside_begin().and(shape).map_err(Error::immediate)?;
        let accepted = self.convolved(shape).ok().filter(|shape| shape.check_limits(level).is_ok());
        self.texture.proxies.insert((target, level), accepted);
        Ok(())
    }

    pub(super) fn existing_shape(&self, target: ImageTarget, level: u32) -> Result<Shape> {
        let shape = self.texture.bound(target.texture()).lock().level(target.face(), level).map(Level::shape);
        shape.ok_or_else(|| gl_error!(InvalidOperation, "level {level} of {target} has no image yet"))
    }

    /// Gives a level a new image, all of whose texels `fill` writes.
    pub(super) fn define(&mut self, target: ImageTarget, level: u32, shape: Shape, fill: Option<Write>) -> Result {
        self.edit_images(target.texture(), |texture, renderer| {
            texture.check_mutable()?;
            match (texture.level_mut(target.face(), level), fill.filter(|_| !shape.extent.is_empty())) {
                // Programs that stream frames this way keep their memory.
                (Some(old), Some(fill)) if old.shape() == shape => old.change(renderer, shape.whole(), fill)?,
                (_, fill) => {
                    let mut image = Level::blank(shape)?;
                    fill.map_or(Ok(()), |fill| image.change(renderer, shape.whole(), fill))?;
                    texture.set_level(target.face(), level, image);
                }
            }
            texture.level_changed(renderer, target.face(), level)
        })
    }

    /// Lets `write` change a region of a level, which was checked against `shape`.
    pub(super) fn change(
        &mut self,
        target: ImageTarget,
        level: u32,
        shape: Shape,
        region: Region,
        write: Write,
    ) -> Result {
        if region.extent.is_empty() {
            return Ok(());
        }
        self.edit_images(target.texture(), |texture, renderer| {
            let image = texture.level_mut(target.face(), level).filter(|image| image.shape() == shape);
            let image =
                image.ok_or_else(|| gl_error!(InvalidOperation, "another context has just replaced the image"))?;
            image.change(renderer, region, write)?;
            texture.level_changed(renderer, target.face(), level)
        })
    }
}

/// What can be checked of a sub-image command before the texture is known.
pub(super) fn check_sub_image(target: ImageTarget, level: u32, dimensions: usize, extent: Extent) -> Result {
    target.check_has_texels()?;
    target.check_takes_pixels(dimensions)?;
    target.texture().check_level(level)?;
    let longest = extent.sides().into_iter().max().unwrap_or(0);
    ensure!(longest <= MAX_SIDE as usize + 2, InvalidValue, "no texture has a side of {longest}");
    Ok(())
}
