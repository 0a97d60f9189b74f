//! Line width and stipple.

use crate::prelude::*;

#[derive(Default)]
pub(crate) struct Line {}

impl Topic for Line {}
