//! Images that come and go compressed: as blocks, or as OpenGL ES's indices after a palette.

use super::ImageTarget;
use super::image::check_sub_image;
use super::region::offset_in_3d;
use super::shape::{Shape, check_compressible};
use crate::format::{Codec, InternalFormat, paletted};
use crate::pixel::{Bytes, Encoding, Extent, PixelData, PixelDataMut, PixelImage, PixelWriter};
use crate::prelude::*;

/// Compressed texels for a command to read.
#[derive(Clone, Copy, Debug)]
pub struct Blocks<'a> {
    /// A specific compressed format.
    pub format: InternalFormat,
    /// How many bytes there are, which must be exactly what the format and size call for.
    pub len: usize,
    /// Where they are.
    pub data: PixelData<'a>,
}

impl<'a> Blocks<'a> {
    /// The blocks that fill `bytes`.
    pub fn new(format: InternalFormat, bytes: &'a [u8]) -> Self {
        Self { format, len: bytes.len(), data: PixelData::Memory(bytes) }
    }

    fn codec(&self, target: ImageTarget) -> Result<Codec> {
        let format = self.format;
        let codec = format.codec().ok_or_else(|| Error::bad_enum(format.to_gl(), "a specific compressed format"))?;
        check_compressible(target.texture(), format)?;
        Ok(codec)
    }

    fn check_len(&self, needed: usize) -> Result {
        let len = self.len;
        ensure!(len == needed, InvalidValue, "{} of this size takes {needed} bytes, not {len}", self.format);
        Ok(())
    }
}

impl Context {
    /// `glCompressedTexImage1D`, `2D` or `3D`. Only 2D textures, their arrays and cube maps have formats.
    pub fn compressed_tex_image<const N: usize>(
        &mut self,
        target: ImageTarget,
        level: u32,
        size: [u32; N],
        border: bool,
        blocks: Blocks,
    ) -> Result {
        let shape = blocks.codec(target).and_then(|_| {
            let shape = self.new_shape(target, level, blocks.format, Extent::with_sides(size), border)?;
            ensure!(!border, InvalidOperation, "{} cannot have a border", blocks.format);
            Ok(shape)
        });
        if target.is_proxy() {
            return self.try_proxy(target, level, shape);
        }
        let (shape, codec) = (shape?, blocks.codec(target)?);
        shape.check_limits(level)?;
        blocks.check_len(codec.image_bytes(shape.extent))?;
        self.listed_with_blocks(blocks, move |gl, bytes| match bytes {
            Some(bytes) => gl.define(
                target,
                level,
                shape,
                Some(&|texels, renderer| texels.write_blocks(renderer, shape.whole(), bytes)),
            ),
            None => gl.define(target, level, shape, None),
        })
    }

    /// `glCompressedTexImage2D` for the paletted formats of OpenGL ES 1.1. One palette serves the levels from 0 to
    /// `last_level`, which C gives negated.
    pub fn paletted_tex_image(
        &mut self,
        target: ImageTarget,
        last_level: u32,
        size: [u32; 2],
        blocks: Blocks,
    ) -> Result {
        target.check_has_texels()?;
        let base = self.new_shape(target, last_level, blocks.format, Extent::with_sides(size), false)?;
        base.check_limits(0)?;
        let shapes: Vec<_> = std::iter::successors(Some(base), Shape::halved).take(last_level as usize + 1).collect();
        ensure!(shapes.len() > last_level as usize, InvalidValue, "{base} has no level {last_level}");
        let layout = paletted::Layout::of(blocks.format)?;
        blocks
            .check_len(layout.palette_bytes() + shapes.iter().map(|it| layout.index_bytes(it.extent)).sum::<usize>())?;
        self.listed_with_blocks(blocks, move |gl, bytes| {
            let mut start = layout.palette_bytes();
            for (level, &shape) in (0..).zip(&shapes) {
                let Some(bytes) = bytes else {
                    gl.define(target, level, shape, None)?;
                    continue;
                };
                let image = PixelImage::build(Encoding::RGBA8, shape.extent, |writer: &mut PixelWriter| {
                    layout.decode(bytes, &bytes[start..], bytemuck::cast_slice_mut(writer.pixels_mut()));
                    Ok(())
                })?;
                gl.define(target, level, shape, Some(&|texels, renderer| texels.write(renderer, [0; 3], &image)))?;
                start += layout.index_bytes(shape.extent);
            }
            Ok(())
        })
    }

    /// `glCompressedTexSubImage1D`, `2D` or `3D`
    pub fn compressed_tex_sub_image<const N: usize>(
        &mut self,
        target: ImageTarget,
        level: u32,
        offset: [i32; N],
        size: [u32; N],
        blocks: Blocks,
    ) -> Result {
        let (extent, format) = (Extent::with_sides(size), blocks.format);
        check_sub_image(target, level, N, extent)?;
        ensure!(!format.is_write_once(), InvalidOperation, "{format} can only be replaced whole");
        let codec = blocks.codec(target)?;
        blocks.check_len(codec.image_bytes(extent))?;
        self.listed_with_blocks(blocks, move |gl, bytes| {
            let shape = gl.existing_shape(target, level)?;
            ensure!(shape.format == format, InvalidOperation, "the image is {shape}, and the blocks are {format}");
            let region = shape.region(offset_in_3d(offset), extent)?;
            let Some(bytes) = bytes else { return Ok(()) };
            gl.change(target, level, shape, region, &|texels, renderer| texels.write_blocks(renderer, region, bytes))
        })
    }

    /// `glGetCompressedTexImage`. It writes `GL_TEXTURE_COMPRESSED_IMAGE_SIZE` bytes.
    pub fn get_compressed_tex_image(&mut self, target: ImageTarget, level: u32, data: PixelDataMut) -> Result {
        self.compressed_len(target, level)?;
        let object = self.texture.bound(target.texture()).clone();
        let mut texture = object.lock();
        let Some(image) = texture.level_mut(target.face(), level) else { return Ok(()) };
        let blocks = &image.texels(&mut self.raw_renderer)?.extra;
        self.pack_bytes(data, blocks.len(), |bytes| bytes.copy_from_slice(blocks))
    }

    /// How many bytes `glGetCompressedTexImage` writes.
    pub(crate) fn compressed_len(&self, target: ImageTarget, level: u32) -> Result<usize> {
        self.outside_begin()?;
        target.check_has_texels()?;
        target.texture().check_level(level)?;
        self.existing_shape(target, level)?.compressed_len()
    }

    fn listed_with_blocks(
        &mut self,
        blocks: Blocks,
        body: impl Fn(&mut Self, Option<&[u8]>) -> Result + Send + Sync + 'static,
    ) -> Result {
        let bytes = self.unpack_bytes(blocks.data, blocks.len)?;
        if self.is_compiling() {
            let bytes = bytes.map(Bytes::into_owned).transpose()?;
            return self.listed(move |gl| body(gl, bytes.as_deref()));
        }
        self.outside_begin()?;
        body(self, bytes.as_deref())
    }
}

impl Shape {
    pub(super) fn compressed_len(&self) -> Result<usize> {
        let codec = self.format.codec().ok_or_else(|| gl_error!(InvalidOperation, "{self} is not compressed"))?;
        Ok(codec.image_bytes(self.extent))
    }
}
