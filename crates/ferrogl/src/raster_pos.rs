//! The raster position.

use crate::prelude::*;

#[derive(Default)]
pub(crate) struct RasterPos {
    pub valid: bool,
    pub vertex: ferrogl_raster::WindowVertex,
}

impl Topic for RasterPos {}
