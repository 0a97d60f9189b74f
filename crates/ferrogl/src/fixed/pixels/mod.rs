//! Rectangles of pixels: drawing and copying them, and bitmaps.

mod bitmap;
mod direct;
mod draw;

use crate::prelude::*;
pub use draw::CopyType;

pub(crate) struct PixelRects {
    zoom: [f32; 2],
    /// Room for a bitmap's rows, kept because text is thousands of small bitmaps.
    bits: Vec<u8>,
}

impl Default for PixelRects {
    fn default() -> Self {
        Self { zoom: [1.0; 2], bits: Vec::new() }
    }
}

impl Topic for PixelRects {
    queries! { |gl|
        GL_ZOOM_X => gl.pixel_rect.zoom[0],
        GL_ZOOM_Y => gl.pixel_rect.zoom[1],
    }

    fn save(gl: &mut Context, saved: &mut Saved) {
        saved.field(gl, Attrib::PIXEL_MODE, |gl| &mut gl.pixel_rect.zoom);
    }
}

impl Context {
    /// `glPixelZoom`
    pub fn pixel_zoom(&mut self, x: f32, y: f32) -> Result {
        self.set(Dirty::NONE, |gl| &mut gl.pixel_rect.zoom, [x, y])
    }
}
