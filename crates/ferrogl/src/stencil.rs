//!

use crate::prelude::*;

#[derive(Default)]
pub(crate) struct Stencil {}

impl Topic for Stencil {}
