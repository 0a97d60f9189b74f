//! `glClear` and the clear values.

use crate::prelude::*;

#[derive(Default)]
pub(crate) struct Clear {}

impl Topic for Clear {}
