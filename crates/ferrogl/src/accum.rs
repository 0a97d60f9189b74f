//! The accumulation buffer.

use crate::prelude::*;

#[derive(Default)]
pub(crate) struct Accum {}

impl Topic for Accum {}
