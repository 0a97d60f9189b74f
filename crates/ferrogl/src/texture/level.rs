//! One image of a texture, which framebuffer objects can draw to.
//!
//! Samplers read rows and the renderer draws in tiles, so an attached layer exists twice: in the texels and on a
//! canvas. Once a canvas may have been drawn to it holds the truth, and the texels catch up only when they are read.

use super::shape::{Region, Shape};
use super::texels::Texels;
use crate::framebuffer::Surfaces;
use crate::pixel::{native_encoding, write_surface};
use crate::prelude::*;
use ferrogl_raster::{Image, Renderer};
use std::sync::Arc;

/// Held by a context for as long as it may draw to a canvas.
pub(crate) type Lease = Arc<()>;

pub(crate) struct Level {
    texels: Texels,
    /// No texel was ever given, so a new canvas needs none.
    is_blank: bool,
    canvases: Vec<Canvas>,
}

struct Canvas {
    layer: usize,
    surfaces: Surfaces,
    is_ahead: bool,
    lease: Lease,
}

impl Canvas {
    fn is_leased(&self) -> bool {
        Arc::strong_count(&self.lease) > 1
    }
}

impl From<Texels> for Level {
    fn from(texels: Texels) -> Self {
        Self { texels, is_blank: false, canvases: Vec::new() }
    }
}

impl Level {
    /// A level that was given no texels.
    pub(super) fn blank(shape: Shape) -> Result<Self> {
        Ok(Self { is_blank: true, ..Texels::black(shape)?.into() })
    }

    pub fn shape(&self) -> Shape {
        self.texels.shape
    }

    /// Whether draws may change it without further notice.
    pub(super) fn is_leased(&self) -> bool {
        self.canvases.iter().any(Canvas::is_leased)
    }

    /// The texels, with all that was drawn to them.
    pub(super) fn texels(&mut self, renderer: &mut Renderer) -> Result<&Texels> {
        for canvas in self.canvases.iter_mut().filter(|canvas| canvas.is_ahead) {
            for surface in canvas.surfaces.iter() {
                self.texels.copy(renderer, self.texels.shape.layer(canvas.layer), surface, [0, 0])?;
            }
            canvas.is_ahead = canvas.is_leased();
            self.is_blank = false;
        }
        Ok(&self.texels)
    }

    /// The texels, for a change. The canvases go, and framebuffer objects make new ones.
    pub(super) fn texels_mut(&mut self, renderer: &mut Renderer) -> Result<&mut Texels> {
        self.texels(renderer)?;
        self.canvases.clear();
        self.is_blank = false;
        Ok(&mut self.texels)
    }

    /// A picture of a shadow map in the renderer's own order, which saves converting millions of texels a frame.
    pub(super) fn drawn_depths(&self, renderer: &mut Renderer) -> Option<Arc<Image>> {
        let shape = self.shape();
        let is_plain = shape.format.base().has_depth() && shape.extent.dimensions == 2 && !shape.border;
        let canvas = self.canvases.first().filter(|canvas| is_plain && canvas.is_ahead)?;
        renderer.surface_image(canvas.surfaces.main.as_ref()?).ok().map(Arc::new)
    }

    pub(super) fn surfaces(
        &mut self,
        renderer: &mut Renderer,
        layer: usize,
        leases: Option<&mut Vec<Lease>>,
    ) -> Result<Surfaces> {
        let index = match self.canvases.iter().position(|canvas| canvas.layer == layer) {
            Some(index) => index,
            None => {
                let surfaces = self.paint(renderer, self.shape().layer(layer))?;
                self.canvases.push(Canvas { layer, surfaces, is_ahead: false, lease: Lease::default() });
                self.canvases.len() - 1
            }
        };
        let canvas = &mut self.canvases[index];
        if let Some(leases) = leases {
            leases.push(canvas.lease.clone());
            canvas.is_ahead = true;
        }
        Ok(canvas.surfaces.clone())
    }

    fn paint(&self, renderer: &mut Renderer, layer: Region) -> Result<Surfaces> {
        let size = [layer.extent.width as u32, layer.extent.height as u32];
        let surfaces = Surfaces::new(self.shape().format, size, false)?;
        for surface in surfaces.iter().filter(|_| !self.is_blank) {
            write_surface(renderer, surface, [0, 0], &self.texels.to_pixels(layer, native_encoding(surface))?)?;
        }
        Ok(surfaces)
    }
}
