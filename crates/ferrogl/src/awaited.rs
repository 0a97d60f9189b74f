//! Stand-ins for what the pixel path needs of topics that are still to come. Delete each with its topic's arrival.

#![allow(unused_variables)]

use crate::imaging::ColorTable;
use crate::prelude::*;
use ferrogl_raster::{DrawState, Renderer, Surface, SurfaceFormat};
use std::sync::Arc;

// Geometry

gl_enum! {
    pub enum BufferTarget: "a buffer target" { PixelPack = GL_PIXEL_PACK_BUFFER_ARB, PixelUnpack = GL_PIXEL_UNPACK_BUFFER_ARB }
}

pub(crate) struct Buffer;

impl Buffer {
    pub fn contents(&self) -> Result<Arc<Vec<u8>>> {
        Ok(Arc::default())
    }
    pub fn modify<T>(&self, change: impl FnOnce(&mut [u8]) -> T) -> Result<T> {
        Ok(change(&mut []))
    }
}

impl crate::buffer::Buffers {
    pub fn bound(&self, target: BufferTarget) -> Option<&Arc<Buffer>> {
        None
    }
}

impl crate::matrix::Matrices {
    pub fn color(&self) -> [f32; 16] {
        ferrogl_raster::IDENTITY
    }
}

pub(crate) enum PixelToken {
    Bitmap,
    Draw,
    Copy,
}

impl Context {
    pub(crate) fn divert_pixels(&mut self, token: PixelToken) -> bool {
        false
    }
    /// Not in feedback or selection mode.
    pub(crate) fn is_rendering(&self) -> bool {
        true
    }
    /// Sets the viewport to the whole of a first drawable.
    pub(crate) fn fit_viewport(&mut self, size: [u32; 2]) {}
    pub(crate) fn prepare_draw(&mut self) -> Result {
        self.prepare_target()
    }
    pub(crate) fn renderer_and_state(&mut self) -> (&mut Renderer, &DrawState) {
        unimplemented!()
    }
}

// Textures

gl_enum! {
    pub enum InternalFormat: "an internal format" { Rgba = GL_RGBA }
}

gl_enum! {
    pub enum PaletteTarget: "a palette" { Shared = GL_SHARED_TEXTURE_PALETTE_EXT }
}

impl PaletteTarget {
    pub(crate) fn is_proxy(self) -> bool {
        false
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Access {
    Draw,
    Read,
}

pub(crate) struct FboBuffers {
    pub color: Option<Arc<Surface>>,
    pub depth: Option<Arc<Surface>>,
    pub stencil: Option<Arc<Surface>>,
    pub size: [u32; 2],
    pub multisampled: bool,
}

impl Context {
    pub(crate) fn fbo_buffers(&mut self, access: Access) -> Result<Option<Arc<FboBuffers>>> {
        Ok(None)
    }
    pub(crate) fn fbo_selection(&self, access: Access) -> Option<Option<u8>> {
        None
    }
    pub(crate) fn select_fbo_buffer(&mut self, access: Access, attachment: Option<u8>) {}
    /// The formats of the draw object's selected colour buffer, depth and stencil, and whether it is multisampled.
    pub(crate) fn fbo_draw_formats(&self) -> (Vec<SurfaceFormat>, bool) {
        (Vec::new(), false)
    }
    pub(crate) fn palette(&self, target: PaletteTarget) -> ColorTable {
        ColorTable::default()
    }
    pub(crate) fn edit_palette(
        &mut self,
        target: PaletteTarget,
        edit: impl FnOnce(&mut ColorTable) -> Result,
    ) -> Result {
        Ok(())
    }
}
