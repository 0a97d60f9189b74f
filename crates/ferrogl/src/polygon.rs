//! Culling, polygon mode, offset and stipple.

use crate::prelude::*;

#[derive(Default)]
pub(crate) struct Polygon {
    pub stipple: [u32; 32],
}

impl Topic for Polygon {}
