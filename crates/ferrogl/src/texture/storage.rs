//! Images that are defined without texels: immutable storage, and multisample textures.

use super::shape::Shape;
use super::{ImageTarget, Level, TextureTarget};
use crate::format::{Base, InternalFormat, Naming};
use crate::pixel::Extent;
use crate::prelude::*;
use ferrogl_raster::SAMPLES;

impl Context {
    /// `glTexStorage1D`, `2D` or `3D`, by the number of sides in `size`. It gives the bound texture all its levels,
    /// whose sizes and format can then never change.
    pub fn tex_storage<const N: usize>(
        &mut self,
        target: TextureTarget,
        levels: u32,
        format: InternalFormat,
        size: [u32; N],
    ) -> Result {
        let shapes = self.storage_shapes(target, levels, format, Extent::with_sides(size))?;
        ensure!(self.texture.bound(target).name != 0, InvalidOperation, "the texture 0 cannot be made immutable");
        shapes[0].check_limits(0)?;
        self.edit_images(target, |texture, _| {
            texture.check_mutable()?;
            let places = (0..levels).flat_map(|level| (0..target.faces()).map(move |face| (face, level)));
            let images = places.clone().map(|(_, level)| Level::blank(shapes[level as usize]));
            let images = images.collect::<Result<Vec<_>>>()?;
            texture.clear_levels();
            places.zip(images).for_each(|((face, level), image)| texture.set_level(face, level, image));
            texture.immutable_levels = Some(levels);
            Ok(())
        })
    }

    /// [`Self::tex_storage`] for a proxy, which only tests the size.
    pub fn proxy_tex_storage<const N: usize>(
        &mut self,
        proxy: ImageTarget,
        levels: u32,
        format: InternalFormat,
        size: [u32; N],
    ) -> Result {
        ensure!(proxy.is_proxy(), InvalidEnum, "{proxy} is not a proxy");
        let shapes = self.storage_shapes(proxy.texture(), levels, format, Extent::with_sides(size))?;
        let fits = shapes[0].check_limits(0).is_ok();
        for level in 0..=proxy.texture().max_level() {
            self.texture.proxies.insert((proxy, level), shapes.get(level as usize).copied().filter(|_| fits));
        }
        Ok(())
    }

    /// One shape for each level, and at least one.
    fn storage_shapes(
        &self,
        target: TextureTarget,
        levels: u32,
        format: InternalFormat,
        extent: Extent,
    ) -> Result<Vec<Shape>> {
        self.outside_begin()?;
        let suits = target.dimensions() == usize::from(extent.dimensions) && !target.is_fetched();
        ensure!(suits, InvalidEnum, "{target} has no {}D storage", extent.dimensions);
        let is_known = format.is_texture_format(self.api()) || format.codec().is_some() && !format.is_write_once();
        let is_sized = format.naming() == Naming::Sized && format.base() != Base::Index;
        ensure!(is_known && is_sized, InvalidEnum, "{format} is not a sized format of textures");
        ensure!(levels > 0 && !extent.is_empty(), InvalidValue, "the levels and each side must be 1 or more");
        let base = Shape::new(target, format, extent, false)?;
        let chain = std::iter::successors(Some(base), |shape| shape.halved().filter(|_| target.max_level() > 0));
        let shapes: Vec<_> = chain.take(levels as usize).collect();
        ensure!(shapes.len() == levels as usize, InvalidOperation, "{base} has {} levels, not {levels}", shapes.len());
        Ok(shapes)
    }

    /// `glTexImage2DMultisample` or `3DMultisample`, by the number of sides in `size`. One to four samples give four.
    pub fn tex_image_multisample<const N: usize>(
        &mut self,
        target: ImageTarget,
        samples: u32,
        format: InternalFormat,
        size: [u32; N],
        fixed_sample_locations: bool,
    ) -> Result {
        self.outside_begin()?;
        let suits = target.texture().is_multisample() && target.dimensions() == N;
        ensure!(suits, InvalidEnum, "{target} has no multisampled {N}D images");
        ensure!(samples > 0, InvalidValue, "a multisample texture needs at least one sample");
        let is_renderable = format.is_renderable(self.api()) && format.base() != Base::Stencil;
        ensure!(is_renderable, InvalidEnum, "{format} is not a format that can be drawn to");
        let shape = Shape::new(target.texture(), format, Extent::with_sides(size), false)?;
        let (shape, has_samples) = (Shape { fixed_sample_locations, ..shape }, samples as usize <= SAMPLES);
        if target.is_proxy() {
            self.texture.proxies.insert((target, 0), (has_samples && shape.check_limits(0).is_ok()).then_some(shape));
            return Ok(());
        }
        ensure!(has_samples, InvalidOperation, "{samples} samples are more than GL_MAX_SAMPLES, {SAMPLES}");
        shape.check_limits(0)?;
        self.define(target, 0, shape, None)
    }
}
