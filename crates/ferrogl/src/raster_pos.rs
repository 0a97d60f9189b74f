//! The raster position.

use crate::prelude::*;

#[derive(Default)]
pub(crate) struct RasterPos {}

impl Topic for RasterPos {}
