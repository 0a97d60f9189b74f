//! Culling, polygon mode, offset and stipple.

use crate::prelude::*;

#[derive(Default)]
pub(crate) struct Polygon {}

impl Topic for Polygon {}
