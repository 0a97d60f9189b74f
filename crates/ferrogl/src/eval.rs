//! Evaluators.

use crate::prelude::*;

#[derive(Default)]
pub(crate) struct Evaluators {}

impl Topic for Evaluators {}
