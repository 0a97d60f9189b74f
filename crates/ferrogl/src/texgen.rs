//! Texture coordinate generation.

use crate::prelude::*;

#[derive(Default)]
pub(crate) struct TexGen {}

impl Topic for TexGen {}
