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
