//! The path of a draw to the renderer.

use crate::prelude::*;

#[derive(Default)]
pub(crate) struct Draw {}

impl Topic for Draw {}
