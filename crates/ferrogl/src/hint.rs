//!

use crate::prelude::*;

#[derive(Default)]
pub(crate) struct Hints {}

impl Topic for Hints {}
