//! Point size, parameters and sprites.

use crate::prelude::*;

#[derive(Default)]
pub(crate) struct Point {}

impl Topic for Point {}
