//! Vertex arrays and vertex array objects.

use crate::prelude::*;

#[derive(Default)]
pub(crate) struct Arrays {}

impl Topic for Arrays {}
