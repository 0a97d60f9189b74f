//! `glCopyTexImage` and `glCopyTexSubImage`.

use super::ImageTarget;
use super::image::check_sub_image;
use super::region::{Region, offset_in_3d};
use super::texels::Texels;
use crate::format::{Base, InternalFormat, Naming, es};
use crate::pixel::{ClassSurfaces, Extent, PixelClass, PixelImage, overlap};
use crate::prelude::*;
use ferrogl_raster::{Rect, Renderer};

/// Where the texels of a copy come from.
enum Source {
    /// Nothing needs converting on the way, so they go straight from the surfaces.
    Direct {
        surfaces: ClassSurfaces,
        corner: [i32; 2],
    },
    Transferred(PixelImage<'static>),
}

impl Source {
    /// The texels of a region that get a pixel. The others keep their values.
    fn covered(&self, region: Region) -> Option<Region> {
        let Self::Direct { surfaces, corner: [x, y] } = self else { return Some(region) };
        let area = overlap(surfaces.first()?.size(), *x, *y, region.extent)?;
        Some(region.part(Rect { x: area.x.abs_diff(*x) as i32, y: area.y.abs_diff(*y) as i32, ..area }))
    }

    fn store(&self, texels: &mut Texels, renderer: &mut Renderer, region: Region) -> Result {
        match self {
            Self::Direct { surfaces, corner } => {
                surfaces.iter().try_for_each(|surface| texels.copy_from(renderer, region, surface, *corner))
            }
            Self::Transferred(image) => texels.write(renderer, region.origin, image),
        }
    }
}

/// The class of the pixels that a texture in this format is copied from.
fn pixel_class(format: InternalFormat) -> PixelClass {
    match format.base() {
        Base::Depth => PixelClass::Depth,
        Base::DepthStencil => PixelClass::DepthStencil,
        _ if format.is_integer() => PixelClass::Integer,
        _ => PixelClass::Color,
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
            target.check_has_texels()?;
            let is_copyable =
                format.is_texture_format(gl.api()) && format.naming() != Naming::Count && format.base() != Base::Index;
            ensure!(is_copyable, InvalidEnum, "{format} is not an internal format of copies");
            let shape = gl.new_shape(target, level, format, extent, border)?;
            shape.check_limits(level)?;
            let shape = gl.convolved(shape)?;
            if gl.api().is_es()
                && let Some(read) = gl.source(pixel_class(format))?.color_format
            {
                es::check_copy_sizes(read, format)?;
            }
            let Some(source) = gl.copy_source(format, corner, extent)? else { return Ok(()) };
            let (whole, covered) = (shape.whole(), source.covered(shape.whole()));
            let store = |texels: &mut Texels, renderer: &mut Renderer| source.store(texels, renderer, whole);
            if covered.is_some_and(|covered| covered.extent.pixels() == whole.extent.pixels()) {
                return gl.define(target, level, shape, Some(&store));
            }
            gl.define(target, level, shape, None)?;
            covered.map_or(Ok(()), |covered| gl.change(target, level, shape, covered, &store))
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
            let region = shape.region(offset_in_3d(offset), gl.stored_extent(shape.format, extent))?;
            ensure!(shape.format.base() != Base::Index, InvalidOperation, "{shape} cannot be copied to");
            let Some(source) = gl.copy_source(shape.format, corner, extent)? else { return Ok(()) };
            let Some(covered) = source.covered(region) else { return Ok(()) };
            gl.change(target, level, shape, covered, &|texels, renderer| source.store(texels, renderer, region))
        })
    }

    fn copy_source(&mut self, format: InternalFormat, corner: [i32; 2], extent: Extent) -> Result<Option<Source>> {
        let source = self.source(pixel_class(format))?;
        if self.api().is_es() {
            es::check_copy(source.color_format.unwrap_or(InternalFormat::Depth), format)?;
        }
        if !self.transfers(source.class, extent) {
            return Ok(Some(Source::Direct { surfaces: source.surfaces, corner }));
        }
        let image = source.image(self.renderer(), corner, extent)?;
        Ok(self.transfer(&image)?.map(Source::Transferred))
    }
}
