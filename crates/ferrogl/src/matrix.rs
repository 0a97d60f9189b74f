//! The matrix stacks.

use crate::prelude::*;

#[derive(Default)]
pub(crate) struct Matrices {}

impl Topic for Matrices {}
