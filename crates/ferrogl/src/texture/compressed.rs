//! Images that come and go as S3TC blocks.

use super::image::check_sub_image;
use super::s3tc::Codec;
use super::shape::{Shape, padded};
use super::{ImageTarget, InternalFormat};
use crate::pixel::{Bytes, Extent, PixelData, PixelDataMut};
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
        ensure!(target.texture().can_compress(), InvalidEnum, "{format} is only for 2D textures and cube maps");
        Ok(codec)
    }

    fn check_len(&self, codec: Codec, Extent { width, height, .. }: Extent) -> Result {
        let (len, needed) = (self.len, codec.image_bytes(width, height));
        ensure!(len == needed, InvalidValue, "{width}×{height} {} takes {needed} bytes, not {len}", self.format);
        Ok(())
    }
}

impl Context {
    /// `glCompressedTexImage1D`, `2D` or `3D`. Only two dimensions have formats.
    pub fn compressed_tex_image<const N: usize>(
        &mut self,
        target: ImageTarget,
        level: u32,
        size: [u32; N],
        border: bool,
        blocks: Blocks,
    ) -> Result {
        let shape = blocks.codec(target).and_then(|_| {
            ensure!(!border, InvalidOperation, "{} cannot have a border", blocks.format);
            Shape::new(target, level, blocks.format, Extent::with_sides(size), false)
        });
        if target.is_proxy() {
            return self.try_proxy(target, level, shape);
        }
        let (shape, codec) = (shape?, blocks.codec(target)?);
        shape.check_limits(target.texture(), level)?;
        blocks.check_len(codec, shape.extent)?;
        self.listed_with_blocks(blocks, move |gl, bytes| match bytes {
            Some(bytes) => gl.define(
                target,
                level,
                shape,
                Some(&|texels, renderer| texels.write_blocks(renderer, shape.whole(), codec, bytes)),
            ),
            None => gl.define(target, level, shape, None),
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
        let codec = blocks.codec(target)?;
        blocks.check_len(codec, extent)?;
        self.listed_with_blocks(blocks, move |gl, bytes| {
            let shape = gl.existing_shape(target, level)?;
            ensure!(shape.format == format, InvalidOperation, "the image is {shape}, and the blocks are {format}");
            let region = shape.region(padded(offset, 0), extent)?;
            let Some(bytes) = bytes else { return Ok(()) };
            gl.change(target, level, shape, region, &|texels, renderer| {
                texels.write_blocks(renderer, region, codec, bytes)
            })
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
    #[doc(hidden)]
    pub fn compressed_len(&self, target: ImageTarget, level: u32) -> Result<usize> {
        self.outside_begin()?;
        target.check_not_proxy()?;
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
        Ok(codec.image_bytes(self.extent.width, self.extent.height))
    }
}
