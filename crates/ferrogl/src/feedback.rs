//! Feedback mode.

use crate::prelude::*;

#[derive(Default)]
pub(crate) struct Feedback {}

impl Topic for Feedback {}
