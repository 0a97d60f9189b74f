//! Pixel storage, transfer and rectangles.

use crate::prelude::*;

#[derive(Default)]
pub(crate) struct Pixels {}

impl Topic for Pixels {}
