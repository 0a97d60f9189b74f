//!

use crate::prelude::*;

#[derive(Default)]
pub(crate) struct ColorBuffer {}

impl Topic for ColorBuffer {}
