//! Buffer objects.

use crate::prelude::*;

#[derive(Default)]
pub(crate) struct Buffers {}

impl Topic for Buffers {}

#[derive(Default)]
pub(crate) struct SharedBuffers {}
