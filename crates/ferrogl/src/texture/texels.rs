//! The texels of one level, in rows, and their exchange with pixels and surfaces.

use super::convert::{Converter, conform};
use super::region::Region;
use super::shape::Shape;
use crate::format::Storage;
use crate::pixel::{PixelClass, PixelImage, PixelWriter, native_encoding, overlap, read_surface};
use crate::prelude::*;
use bytemuck::cast_slice_mut;
use ferrogl_raster::{Image, Layout, Rect, Renderer, Rows, Surface, SurfaceFormat, TexelFormat};
use std::sync::Arc;

/// Up to this size, a new copy of an image that queued draws still read is cheaper than finishing them.
const CHEAP_COPY_BYTES: usize = 64 << 10;

pub(super) struct Texels {
    pub shape: Shape,
    /// What samplers read: colours, depths or palette indices. A multisample texture has only surfaces.
    pub image: Arc<Image>,
    /// What samplers do not need: the compressed blocks, or the stencil values.
    pub extra: Vec<u8>,
}

pub(super) fn new_image(shape: &Shape) -> Result<Image> {
    let size = if shape.target.is_multisample() { [0; 3] } else { shape.extent.sides().map(|side| side as u32) };
    Image::new(shape.format.texel_format(), size, shape.border)
        .map_err(|_| gl_error!(OutOfMemory, "there is no room for an image of {shape}"))
}

impl Texels {
    /// All bits are zero. The system maps the memory only once it is touched.
    pub fn new(shape: Shape) -> Result<Self> {
        let extra = match shape.format.codec() {
            Some(codec) => codec.image_bytes(shape.extent),
            None if shape.format.base().has_stencil() && !shape.target.is_multisample() => shape.extent.pixels(),
            None => 0,
        };
        Ok(Self { shape, image: Arc::new(new_image(&shape)?), extra: try_image(extra)? })
    }

    /// Gives zeros the alpha of 1 that samplers must find in a format that has none.
    pub fn make_black(&mut self, renderer: &mut Renderer) -> Result {
        let (base, texels) = (self.shape.format.base(), self.shape.format.texel_format());
        match texels {
            _ if !base.has_color() || base.has_alpha() => {}
            TexelFormat::Rgba8 => cast_slice_mut(self.unshare(renderer, self.shape.whole())?).fill([0, 0, 0, u8::MAX]),
            TexelFormat::Rgba16 => {
                cast_slice_mut(self.unshare(renderer, self.shape.whole())?).fill([0, 0, 0, u16::MAX])
            }
            _ => {}
        }
        Ok(())
    }

    /// The bytes of the image, made ours alone so that all texels of `replaced` can be written.
    pub fn unshare(&mut self, renderer: &mut Renderer, replaced: Region) -> Result<&mut [u8]> {
        let (all, changed) = (self.shape.bytes(), replaced.extent.pixels() * self.shape.texel_bytes());
        if Arc::get_mut(&mut self.image).is_none() && all > CHEAP_COPY_BYTES {
            renderer.finish();
        }
        let no_room = || gl_error!(OutOfMemory, "there is no room to change an image of {}", self.shape);
        if Arc::get_mut(&mut self.image).is_none() {
            let image = if changed == all { new_image(&self.shape).ok() } else { self.image.try_clone().ok() };
            match image {
                Some(image) => self.image = Arc::new(image),
                None => renderer.finish(),
            }
        }
        Ok(Arc::get_mut(&mut self.image).ok_or_else(no_room)?.bytes_mut())
    }

    /// Stores pixels of a class that the format can take.
    pub fn write(&mut self, renderer: &mut Renderer, origin: [usize; 3], pixels: &PixelImage) -> Result {
        let (shape, region) = (self.shape, Region { origin, extent: pixels.extent() });
        let mut converter = Converter::new(shape.format, pixels.layout())?;
        let (bytes, size) = (self.unshare(renderer, region)?, shape.texel_bytes());
        for row in region.rows(shape) {
            converter.store(pixels, row.y, row.z, &mut bytes[row.bytes(size)]);
        }
        if shape.format.base().has_stencil() && pixels.class().has_stencil() {
            let mut indices = try_image(region.extent.width)?;
            for row in region.rows(shape) {
                pixels.read_index(row.y, row.z, &mut indices);
                self.extra[row.texels].iter_mut().zip(&indices).for_each(|(stencil, index)| *stencil = *index as u8);
            }
        }
        self.compress(region);
        Ok(())
    }

    /// Writes all texels as pixels of a class that the format has.
    pub fn read(&self, pixels: &mut PixelWriter) -> Result {
        let (shape, class) = (self.shape, pixels.encoding().class());
        let (mut converter, size) = (Converter::new(shape.format, pixels.layout())?, shape.texel_bytes());
        for row in shape.whole().rows(shape) {
            converter.load(&self.image.bytes()[row.bytes(size)], pixels, row.y, row.z);
        }
        if class == PixelClass::DepthStencil {
            let mut indices: Vec<u32> = try_image(shape.extent.width)?;
            for row in shape.whole().rows(shape) {
                indices.iter_mut().zip(&self.extra[row.texels]).for_each(|(index, stencil)| *index = (*stencil).into());
                pixels.write_index(row.y, row.z, &indices);
            }
        }
        Ok(())
    }

    /// How the renderer finds what it exchanges with a surface, and where a texel starts in those bytes.
    fn rows_for(&self, surface: &Surface, texel: [usize; 3]) -> (Rows, usize) {
        let (layout, size) = match self.shape.format.texel_format() {
            _ if surface.format() == SurfaceFormat::Stencil => (Layout::Stencil, 1),
            TexelFormat::Depth => (Layout::Depth, 4),
            TexelFormat::Rgba8 => (Layout::Rgba8, 4),
            TexelFormat::Rgba16 => (Layout::Rgba16, 8),
            TexelFormat::Packed(packing) => (Layout::Packed(packing), packing.bytes()),
        };
        (Rows { layout, stride: self.shape.extent.width * size, top_down: false }, self.shape.index(texel) * size)
    }

    /// Copies from a surface, whose pixel `source` goes to the origin of a flat region. Texels with no pixel stay.
    pub fn copy_from(
        &mut self,
        renderer: &mut Renderer,
        region: Region,
        surface: &Arc<Surface>,
        [x, y]: [i32; 2],
    ) -> Result {
        let Some(area) = overlap(surface.size(), x, y, region.extent) else { return Ok(()) };
        let inside = region.part(Rect { x: area.x.abs_diff(x) as i32, y: area.y.abs_diff(y) as i32, ..area });
        let (shape, (rows, start)) = (self.shape, self.rows_for(surface, inside.origin));
        if surface.format() == SurfaceFormat::Stencil {
            renderer.read(surface, area, rows, &mut self.extra[start..]);
            return Ok(());
        }
        let changes_sign = shape.format.is_integer() && shape.format.number() != surface.format().packing().number;
        if changes_sign || shape.format.storage() == Storage::SharedExponent {
            let read = |pixels: &mut PixelWriter| read_surface(renderer, surface, [area.x, area.y], pixels);
            let pixels = PixelImage::build(native_encoding(surface), inside.extent, read)?;
            return self.write(renderer, inside.origin, &pixels);
        }
        if Arc::get_mut(&mut self.image).is_none() {
            // The read waits for the draws anyway, and after them the image is seldom shared.
            renderer.finish();
        }
        let bytes = self.unshare(renderer, inside)?;
        renderer.read(surface, area, rows, &mut bytes[start..]);
        if shape.format.base().is_gray() || shape.format.surface_format() != Some(surface.format()) {
            let size = shape.texel_bytes();
            inside.rows(shape).for_each(|row| conform(shape.format, &mut bytes[row.bytes(size)]));
        }
        self.compress(region);
        Ok(())
    }

    /// Copies a flat region to an area of a surface in the format's own form.
    pub fn copy_to(&self, renderer: &mut Renderer, region: Region, surface: &Arc<Surface>, area: Rect) {
        let (rows, start) = self.rows_for(surface, region.origin);
        let bytes = if surface.format() == SurfaceFormat::Stencil { &self.extra } else { self.image.bytes() };
        renderer.write(surface, area, rows, &bytes[start..]);
    }
}
