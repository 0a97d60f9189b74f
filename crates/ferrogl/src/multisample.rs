//!

use crate::prelude::*;

#[derive(Default)]
pub(crate) struct Multisample {}

impl Topic for Multisample {}
