//! Converts between the texels of one level and pixels of any encoding.

use super::s3tc::{BLOCK_SIDE, Block, Codec};
use super::shape::{Region, Shape, sides};
use super::{Base, Storage, srgb};
use crate::pixel::{Encoding, Extent, PixelClass, PixelImage, PixelWriter, overlap, quantize, read_surface};
use crate::prelude::*;
use bytemuck::{cast_slice, cast_slice_mut};
use ferrogl_raster::{Image, Layout, Renderer, Rows, Surface, SurfaceFormat, TexelFormat};
use std::array::from_fn;
use std::sync::Arc;

/// Up to this size, copying an image that queued draws still read is quicker than waiting for them.
const CHEAP_COPY_TEXELS: usize = 256 * 256;

pub(super) struct Texels {
    pub shape: Shape,
    /// What samplers read: texels expanded to RGBA, depths, or palette indices.
    pub image: Arc<Image>,
    /// What samplers do not need: the compressed blocks, or the stencil values.
    pub extra: Vec<u8>,
}

pub(super) fn new_image(shape: &Shape) -> Result<Image> {
    Image::new(shape.format.texel_format(), sides(shape.extent).map(|side| side as u32), shape.border)
        .map_err(|_| gl_error!(OutOfMemory, "there is no room for an image of {shape}"))
}

impl Texels {
    pub fn new(shape: Shape, image: Arc<Image>) -> Result<Self> {
        let extra = match shape.format.codec() {
            Some(codec) => codec.image_bytes(shape.extent.width, shape.extent.height),
            None if shape.format.base().has_stencil() => shape.whole().texels(),
            None => 0,
        };
        Ok(Self { shape, image, extra: try_image(extra)? })
    }

    /// Zeros, but for the alpha of 1 that samplers must find in a format that has none.
    pub fn black(shape: Shape) -> Result<Self> {
        let (mut image, base) = (new_image(&shape)?, shape.format.base());
        if base.has_color() && !base.has_alpha() {
            match shape.format.texel_format() {
                TexelFormat::Rgba16 => cast_slice_mut(image.words_mut()).fill([0, 0, 0, u16::MAX]),
                _ => cast_slice_mut(image.words_mut()).fill([0, 0, 0, u8::MAX]),
            }
        }
        Self::new(shape, Arc::new(image))
    }

    /// Makes the image ours alone before `changed` of its texels are replaced.
    fn unshare(&mut self, renderer: &mut Renderer, changed: usize) -> Result<(&mut [u32], &mut [u8])> {
        let all = self.shape.whole().texels();
        if Arc::get_mut(&mut self.image).is_none() && changed < all && all > CHEAP_COPY_TEXELS {
            renderer.finish();
        }
        let no_room = || gl_error!(OutOfMemory, "there is no room to change an image of {}", self.shape);
        if Arc::get_mut(&mut self.image).is_none() {
            let image = if changed == all { new_image(&self.shape).ok() } else { self.image.try_clone().ok() };
            self.image = Arc::new(image.ok_or_else(no_room)?);
        }
        Ok((Arc::get_mut(&mut self.image).ok_or_else(no_room)?.words_mut(), &mut self.extra))
    }

    /// Stores pixels of a class that the format can take.
    pub fn write(&mut self, renderer: &mut Renderer, origin: [usize; 3], pixels: &PixelImage) -> Result {
        let (shape, region) = (self.shape, Region { origin, extent: pixels.extent() });
        let (base, width, class) = (shape.format.base(), region.extent.width, pixels.class());
        if base.has_stencil() && matches!(class, PixelClass::Stencil | PixelClass::DepthStencil) {
            let mut indices = try_image(width)?;
            for (y, z, row) in region.rows(shape) {
                pixels.read_index(y, z, &mut indices);
                self.extra[row].iter_mut().zip(&indices).for_each(|(stencil, index)| *stencil = *index as u8);
            }
        }
        if class == PixelClass::Stencil {
            return Ok(());
        }
        match shape.format.storage() {
            Storage::Bytes | Storage::Generic => {
                let words = self.unshare(renderer, region.texels())?.0;
                for (y, z, row) in region.rows(shape) {
                    pixels.read_rgba8(y, z, cast_slice_mut(&mut words[row.clone()]));
                    base.expand_words(&mut words[row]);
                }
            }
            Storage::Shorts => {
                let mut colors = try_image(width)?;
                let texels: &mut [[u16; 4]] = cast_slice_mut(self.unshare(renderer, region.texels())?.0);
                for (y, z, row) in region.rows(shape) {
                    pixels.read_color(y, z, &mut colors);
                    base.expand(&mut colors, 1.0);
                    for (texel, color) in texels[row].iter_mut().zip(&colors) {
                        *texel = color.map(|component| quantize(component, u16::MAX.into()) as u16);
                    }
                }
            }
            Storage::Srgb => {
                let mut encoded: Vec<u32> = try_image(width)?;
                let texels: &mut [[u16; 4]] = cast_slice_mut(self.unshare(renderer, region.texels())?.0);
                for (y, z, row) in region.rows(shape) {
                    pixels.read_rgba8(y, z, cast_slice_mut(&mut encoded));
                    base.expand_words(&mut encoded);
                    srgb::decode(cast_slice(&encoded), &mut texels[row]);
                }
            }
            Storage::S3tc(codec) | Storage::SrgbS3tc(codec) => {
                self.write_blocks(renderer, region, codec, &compress(codec, pixels)?)?;
            }
            Storage::Indices(bits) => {
                let words = self.unshare(renderer, region.texels())?.0;
                for (y, z, row) in region.rows(shape) {
                    pixels.read_index(y, z, &mut words[row.clone()]);
                    words[row].iter_mut().for_each(|index| *index &= (1 << bits) - 1);
                }
            }
            Storage::Fixed(_) | Storage::Float => {
                let depths: &mut [f32] = cast_slice_mut(self.unshare(renderer, region.texels())?.0);
                for (y, z, row) in region.rows(shape) {
                    pixels.read_depth(y, z, &mut depths[row.clone()]);
                    depths[row].iter_mut().for_each(|depth| *depth = saturate(*depth));
                }
            }
        }
        Ok(())
    }

    /// Stores and decodes the blocks of an aligned region.
    pub fn write_blocks(&mut self, renderer: &mut Renderer, region: Region, codec: Codec, blocks: &[u8]) -> Result {
        let (shape, block_bytes) = (self.shape, codec.block_bytes());
        let (words, stored) = self.unshare(renderer, region.texels())?;
        let columns = region.extent.width.div_ceil(BLOCK_SIDE);
        for (number, block) in blocks.chunks_exact(block_bytes).enumerate() {
            let x = region.origin[0] + number % columns * BLOCK_SIDE;
            let y = region.origin[1] + number / columns * BLOCK_SIDE;
            let start = codec.image_bytes(shape.extent.width, y) + x / BLOCK_SIDE * block_bytes;
            stored[start..][..block_bytes].copy_from_slice(block);
            let width = BLOCK_SIDE.min(shape.extent.width - x);
            for (y, row) in (y..shape.extent.height).zip(codec.decode(block).chunks_exact(BLOCK_SIDE)) {
                let start = shape.index([x, y, 0]);
                if shape.format.is_srgb() {
                    srgb::decode(row, &mut cast_slice_mut(words)[start..][..width]);
                } else {
                    cast_slice_mut(words)[start..][..width].copy_from_slice(&row[..width]);
                }
            }
        }
        Ok(())
    }

    /// Copies from a surface, whose pixel `source` goes to the region's origin. Texels that have no pixel stay.
    pub fn copy(
        &mut self,
        renderer: &mut Renderer,
        region: Region,
        surface: &Arc<Surface>,
        source: [i32; 2],
    ) -> Result {
        let Some(area) = overlap(surface.size(), source[0], source[1], region.extent) else { return Ok(()) };
        let (shape, [x, y, z]) = (self.shape, region.origin);
        let inside = Region {
            origin: [x + area.x.abs_diff(source[0]) as usize, y + area.y.abs_diff(source[1]) as usize, z],
            extent: Extent::two(area.width as usize, area.height as usize),
        };
        let read = |renderer: &mut Renderer, layout, texel_bytes: usize, bytes: &mut [u8]| {
            let rows = Rows { layout, stride: shape.extent.width * texel_bytes, top_down: false };
            renderer.read(surface, area, rows, &mut bytes[shape.index(inside.origin) * texel_bytes..]);
        };
        let (layout, encoding) = match (surface.format(), shape.format.storage()) {
            (SurfaceFormat::Stencil, _) => {
                read(renderer, Layout::Stencil, 1, &mut self.extra);
                return Ok(());
            }
            (SurfaceFormat::Depth { .. }, _) => (Layout::Depth, None),
            (_, Storage::Bytes) => (Layout::Rgba8, None),
            (_, Storage::Shorts) => (Layout::Rgba16, None),
            _ => (Layout::Rgba8, Some(Encoding::RGBA8)),
        };
        if let Some(encoding) = encoding {
            // Blocks are encoded whole, even where they reach past the surface.
            let (region, source) =
                if shape.format.codec().is_some() { (region, source) } else { (inside, [area.x, area.y]) };
            let pixels = PixelImage::build(encoding, region.extent, |to| read_surface(renderer, surface, source, to))?;
            return self.write(renderer, region.origin, &pixels);
        }
        // The read waits for the draws anyway, and after them the image is seldom shared.
        renderer.finish();
        let words = self.unshare(renderer, inside.texels())?.0;
        read(renderer, layout, 4 * shape.format.texel_format().words(), cast_slice_mut(words));
        for (_, _, row) in inside.rows(shape) {
            match layout {
                Layout::Rgba8 => shape.format.base().expand_words(&mut words[row]),
                Layout::Rgba16 => shape.format.base().expand(&mut cast_slice_mut(words)[row], u16::MAX),
                _ => {}
            }
        }
        Ok(())
    }

    /// Writes a region as pixels of a class that the format has.
    pub fn read(&self, region: Region, pixels: &mut PixelWriter) -> Result {
        let (shape, words, class) = (self.shape, self.image.words(), pixels.encoding().class());
        let (base, width, rows) = (shape.format.base(), region.extent.width, || region.rows(shape));
        if matches!(class, PixelClass::Stencil | PixelClass::DepthStencil) {
            let mut indices: Vec<u32> = try_image(width)?;
            for (y, z, row) in rows() {
                indices.iter_mut().zip(&self.extra[row]).for_each(|(index, stencil)| *index = (*stencil).into());
                pixels.write_index(y, z, &indices);
            }
        }
        match shape.format.storage() {
            _ if class == PixelClass::Stencil => {}
            Storage::Fixed(_) | Storage::Float => {
                rows().for_each(|(y, z, row)| pixels.write_depth(y, z, cast_slice(&words[row])));
            }
            Storage::Indices(_) => rows().for_each(|(y, z, row)| pixels.write_index(y, z, &words[row])),
            Storage::Shorts => {
                let mut colors: Vec<[f32; 4]> = try_image(width)?;
                for (y, z, row) in rows() {
                    for (color, texel) in colors.iter_mut().zip(&cast_slice::<_, [u16; 4]>(words)[row]) {
                        *color = texel.map(Number::normalized);
                    }
                    base.contract(&mut colors, 1.0);
                    pixels.write_color(y, z, &colors);
                }
            }
            _ if matches!(base, Base::Rgb | Base::Rgba) && !shape.format.is_srgb() => {
                rows().for_each(|(y, z, row)| pixels.write_rgba8(y, z, cast_slice(&words[row])));
            }
            _ => {
                let mut colors: Vec<[u8; 4]> = try_image(width)?;
                for (y, z, row) in rows() {
                    if shape.format.is_srgb() {
                        srgb::encode(&cast_slice(words)[row], &mut colors);
                    } else {
                        colors.copy_from_slice(cast_slice(&words[row]));
                    }
                    base.contract(&mut colors, u8::MAX);
                    pixels.write_rgba8(y, z, &colors);
                }
            }
        }
        Ok(())
    }

    pub fn to_pixels(&self, region: Region, encoding: Encoding) -> Result<PixelImage<'static>> {
        PixelImage::build(encoding, region.extent, |pixels| self.read(region, pixels))
    }
}

/// Encodes a 2D image. Blocks that reach past its edge repeat the last texels.
fn compress(codec: Codec, pixels: &PixelImage) -> Result<Vec<u8>> {
    let Extent { width, height, .. } = pixels.extent();
    let mut blocks = try_image(codec.image_bytes(width, height))?;
    let mut band: Vec<[u8; 4]> = try_image(width * BLOCK_SIDE)?;
    let mut slots = blocks.chunks_exact_mut(codec.block_bytes());
    for bottom in (0..height).step_by(BLOCK_SIDE) {
        for y in 0..BLOCK_SIDE {
            pixels.read_rgba8((bottom + y).min(height - 1), 0, &mut band[y * width..][..width]);
        }
        for (left, slot) in (0..width).step_by(BLOCK_SIDE).zip(&mut slots) {
            let block: Block = from_fn(|i| band[i / BLOCK_SIDE * width + (left + i % BLOCK_SIDE).min(width - 1)]);
            codec.encode(&block, slot);
        }
    }
    Ok(blocks)
}
