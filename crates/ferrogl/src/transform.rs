//! The viewport, clip planes and clip control.

use crate::prelude::*;

#[derive(Default)]
pub(crate) struct Transform {}

impl Topic for Transform {}
