//! `glBegin`, `glVertex` and `glEnd`.

use crate::prelude::*;

#[derive(Default)]
pub(crate) struct Immediate {}

impl Topic for Immediate {}

impl Context {
    /// Hands the renderer the vertices that wait to be merged with later ones.
    pub(crate) fn flush_vertices(&mut self) {}
}
