//! Texture environments.

use crate::prelude::*;

#[derive(Default)]
pub(crate) struct TexEnv {}

impl Topic for TexEnv {}
