//! The imaging subset.

use crate::prelude::*;

#[derive(Default)]
pub(crate) struct Imaging {}

impl Topic for Imaging {}
