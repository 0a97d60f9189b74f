//! The surfaces of a drawable at one size.

use std::sync::Arc;

use ferrogl_raster::{MAX_SIDE, Rect, Renderer, Surface, SurfaceFormat};

use super::Config;
use crate::prelude::*;

pub(crate) struct Buffers {
    pub size: [u32; 2],
    front: Arc<Surface>,
    back: Option<Arc<Surface>>,
    /// A swap keeps the back buffer, but copies nothing yet: until either colour buffer is next written, `back`
    /// stands for both. Most frames start with a clear, and then the two simply change places.
    swapped: bool,
    pub aux: Vec<Arc<Surface>>,
    pub depth: Option<Arc<Surface>>,
    pub stencil: Option<Arc<Surface>>,
    /// Rows from the bottom. Empty until it is first used.
    pub accum: Vec<[i16; 4]>,
}

impl Buffers {
    pub fn new(config: Config, size: [u32; 2]) -> Result<Self> {
        let [width, height] = size;
        ensure!(
            width.max(height) <= MAX_SIDE,
            InvalidValue,
            "{width}×{height} is larger than {MAX_SIDE} pixels a side"
        );
        let surface = |format| {
            Surface::new(format, size, config.samples > 0)
                .map_err(|_| gl_error!(OutOfMemory, "no room for a drawable of {width}×{height}"))
        };
        let optional = |wanted: bool, format| wanted.then(|| surface(format)).transpose();
        let color = config.color.surface_format();
        Ok(Self {
            size,
            front: surface(color)?,
            back: optional(config.double_buffered, color)?,
            swapped: false,
            aux: (0..config.aux_buffers).map(|_| surface(color)).collect::<Result<_>>()?,
            depth: optional(config.depth_bits > 0, SurfaceFormat::Depth { bits: Some(config.depth_bits) })?,
            stencil: optional(config.stencil_bits > 0, SurfaceFormat::Stencil)?,
            accum: Vec::new(),
        })
    }

    /// To write to it, `separate` first.
    pub fn front(&self) -> &Arc<Surface> {
        self.back.as_ref().filter(|_| self.swapped).unwrap_or(&self.front)
    }

    /// To write to it, `separate` first.
    pub fn back(&self) -> Option<&Arc<Surface>> {
        self.back.as_ref()
    }

    pub fn swap(&mut self) {
        self.swapped = self.back.is_some();
    }

    /// Gives the front and back buffers each their own surface, and tells whether that changed anything.
    pub fn separate(&mut self, renderer: &mut Renderer, keep_back: bool) -> bool {
        let Some(back) = self.back.as_mut().filter(|_| self.swapped) else { return false };
        if keep_back {
            renderer.copy(back, &self.front, Rect { x: 0, y: 0, width: self.size[0], height: self.size[1] });
        } else {
            std::mem::swap(back, &mut self.front);
        }
        self.swapped = false;
        true
    }
}
