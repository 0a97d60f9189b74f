//! `glCopyTexImage` and `glCopyTexSubImage`.

use super::image::check_sub_image;
use super::shape::{Region, Shape, padded};
use super::texels::Texels;
use super::{Base, ImageTarget, InternalFormat};
use crate::pixel::{Extent, PixelClass, PixelImage};
use crate::prelude::*;
use ferrogl_raster::{Renderer, Surface};
use std::sync::Arc;

/// Where the texels of a copy come from.
enum Source {
    /// No pixel transfer applies, so they go straight from the surfaces.
    Direct(Vec<Arc<Surface>>, [i32; 2]),
    Transferred(PixelImage<'static>),
}

impl Source {
    fn store(&self, texels: &mut Texels, renderer: &mut Renderer, region: Region) -> Result {
        match self {
            Self::Direct(surfaces, corner) => {
                surfaces.iter().try_for_each(|surface| texels.copy(renderer, region, surface, *corner))
            }
            Self::Transferred(image) => texels.write(renderer, region.origin, image),
        }
    }
}

impl Context {
    /// `glCopyTexImage1D` or `2D`, from the area of the read buffer whose lower left pixel is `corner`.
    pub fn copy_tex_image<const N: usize>(
        &mut self,
        target: ImageTarget,
        level: u32,
        format: InternalFormat,
        corner: [i32; 2],
        size: [u32; N],
        border: bool,
    ) -> Result {
        const { assert!(N <= 2, "the framebuffer has two dimensions") };
        let extent = Extent::with_sides(size);
        self.listed(move |gl| {
            target.check_not_proxy()?;
            let is_copyable = !format.is_component_count() && !matches!(format.base(), Base::Stencil | Base::Index);
            ensure!(is_copyable, InvalidEnum, "{format} is not an internal format of copies");
            Shape::new(target, level, format, extent, border)?.check_limits(target.texture(), level)?;
            let shape = Shape::new(target, level, format, gl.stored_extent(format, extent), border)?;
            let Some(source) = gl.copy_source(format, corner, extent)? else { return Ok(()) };
            gl.define(target, level, shape, Some(&|texels, renderer| source.store(texels, renderer, shape.whole())))
        })
    }

    /// `glCopyTexSubImage1D`, `2D` or `3D`, by the number of values in `offset`. In 1D the height is 1.
    pub fn copy_tex_sub_image<const N: usize>(
        &mut self,
        target: ImageTarget,
        level: u32,
        offset: [i32; N],
        corner: [i32; 2],
        [width, height]: [u32; 2],
    ) -> Result {
        let extent = Extent { dimensions: N.min(2) as u8, ..Extent::with_sides([width, height]) };
        self.listed(move |gl| {
            check_sub_image(target, level, N, extent)?;
            let shape = gl.existing_shape(target, level)?;
            let region = shape.region(padded(offset, 0), gl.stored_extent(shape.format, extent))?;
            ensure!(shape.format.base() != Base::Index, InvalidOperation, "{shape} cannot be copied to");
            let Some(source) = gl.copy_source(shape.format, corner, extent)? else { return Ok(()) };
            gl.change(target, level, shape, region, &|texels, renderer| source.store(texels, renderer, region))
        })
    }

    fn copy_source(&mut self, format: InternalFormat, corner: [i32; 2], extent: Extent) -> Result<Option<Source>> {
        let source = self.source(match format.base() {
            Base::Depth => PixelClass::Depth,
            Base::DepthStencil => PixelClass::DepthStencil,
            _ => PixelClass::Color,
        })?;
        if !self.transfers(source.class, extent) {
            return Ok(Some(Source::Direct(source.surfaces, corner)));
        }
        let image = source.image(self.renderer(), corner, extent)?;
        Ok(self.transfer(&image)?.map(Source::Transferred))
    }
}
