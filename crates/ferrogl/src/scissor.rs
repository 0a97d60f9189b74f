//!

use crate::prelude::*;

#[derive(Default)]
pub(crate) struct Scissor {}

impl Topic for Scissor {}
