//! The renderer's surfaces for an image in some format.

use super::InternalFormat;
use crate::prelude::*;
use ferrogl_raster::{Surface, SurfaceFormat};
use std::sync::Arc;

#[derive(Clone, Default)]
pub(crate) struct Surfaces {
    /// For colours or depths.
    pub main: Option<Arc<Surface>>,
    pub stencil: Option<Arc<Surface>>,
}

impl Surfaces {
    pub fn new(format: InternalFormat, size @ [width, height]: [u32; 2], multisampled: bool) -> Result<Self> {
        let create = |wanted: Option<SurfaceFormat>| {
            let surface = wanted.filter(|_| !size.contains(&0)).map(|wanted| Surface::new(wanted, size, multisampled));
            surface.transpose().map_err(|_| gl_error!(OutOfMemory, "there is no room for {width}×{height} {format}"))
        };
        let stencil = format.base().has_stencil().then_some(SurfaceFormat::Stencil);
        Ok(Self { main: create(format.surface_format())?, stencil: create(stencil)? })
    }

    pub fn iter(&self) -> impl Iterator<Item = &Arc<Surface>> {
        self.main.iter().chain(&self.stencil)
    }
}
