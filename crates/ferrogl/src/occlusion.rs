//!

use crate::prelude::*;

#[derive(Default)]
pub(crate) struct Occlusion {}

impl Topic for Occlusion {}
