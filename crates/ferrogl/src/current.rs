//! The current colour, normal and other vertex attributes.

use crate::prelude::*;

#[derive(Default)]
pub(crate) struct Current {}

impl Topic for Current {}
