//! Selection mode.

use crate::prelude::*;

#[derive(Default)]
pub(crate) struct Select {}

impl Topic for Select {}
