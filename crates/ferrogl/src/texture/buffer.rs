//! Buffer textures, whose texels stay in a buffer object.

use super::complete::Fault;
use super::sampled::Sampled;
use super::shape::Shape;
use super::{Texture, TextureTarget};
use crate::buffer::Buffer;
use crate::format::InternalFormat;
use crate::pixel::Extent;
use crate::prelude::*;
use ferrogl_raster::{self as raster, MAX_BUFFER_TEXELS};
use std::sync::Arc;

#[derive(Clone)]
pub(super) struct TexelBuffer {
    pub format: InternalFormat,
    pub buffer: Option<Arc<Buffer>>,
}

/// A buffer whose bytes a draw was given.
pub(super) struct SampledBuffer {
    buffer: Arc<Buffer>,
    version: u64,
}

impl SampledBuffer {
    #[inline]
    pub fn has_changed(&self) -> bool {
        self.buffer.version() != self.version
    }
}

impl Texture {
    /// `None` unless it is a buffer texture that was given a format.
    pub(super) fn buffer_shape(&self) -> Option<Shape> {
        let TexelBuffer { format, buffer } = self.buffer.as_ref()?;
        let texels = buffer.as_ref().map_or(0, |buffer| buffer.size()) / format.buffer_packing()?.bytes();
        Shape::new(self.target, *format, Extent::one(texels.min(MAX_BUFFER_TEXELS as usize)), false).ok()
    }

    pub(super) fn buffer_name(&self) -> u32 {
        self.buffer.as_ref().map_or(0, |texels| crate::buffer::name_of(&texels.buffer))
    }
}

impl Context {
    /// `glTexBuffer`: the bound [`TextureTarget::Buffer`] reads the buffer object `name`, or none if that is 0.
    pub fn tex_buffer(&mut self, format: InternalFormat, name: u32) -> Result {
        self.outside_begin()?;
        let suits = format.buffer_packing().is_some() && format.is_texture_format(self.api());
        ensure!(suits, InvalidEnum, "{format} is not a format of buffer textures");
        let buffer = self.named_buffer(name);
        ensure!(name == 0 || buffer.is_some(), InvalidOperation, "{name} is not the name of a buffer");
        self.edit_images(TextureTarget::Buffer, |texture, _| {
            texture.buffer = Some(TexelBuffer { format, buffer });
            Ok(())
        })
    }

    /// Whether the snapshot for the next draw may hold the buffer's bytes as texels.
    pub(crate) fn samples_buffer(&self, buffer: &Buffer) -> bool {
        self.texture.sampled_buffers.iter().any(|each| std::ptr::eq(&*each.buffer, buffer))
    }

    pub(super) fn sample_buffer(&mut self, unit: usize) -> Result<Sampled, Fault> {
        let texels = self.texture.bound_on(unit, TextureTarget::Buffer).lock().buffer.clone();
        let Some(TexelBuffer { format, buffer: Some(buffer) }) = texels else { return Err(Fault::NoBuffer) };
        let watched = &mut self.texture.sampled_buffers;
        // A buffer that only this list keeps can never change again.
        watched.retain(|each| Arc::strong_count(&each.buffer) > 1);
        if !watched.iter().any(|each| Arc::ptr_eq(&each.buffer, &buffer)) {
            watched.push(SampledBuffer { buffer: buffer.clone(), version: buffer.version() });
        }
        let (packing, base) = (format.buffer_packing().ok_or(Fault::NoBuffer)?, format.base());
        let texture = Arc::new(raster::Texture::of_buffer(packing, base.swizzle(), Arc::new(buffer.contents()?)));
        Ok(Sampled { texture, format, base, lod_bias: 0.0 })
    }
}
