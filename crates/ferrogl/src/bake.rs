//! Turns the geometry of a display list into blocks of vertices.

use crate::prelude::*;

#[derive(Default)]
pub(crate) struct Baker {}

impl Topic for Baker {}

impl Context {
    /// Records the geometry gathered so far. Called before any other command is recorded, and by `glEndList`.
    pub(crate) fn flush_baked(&mut self) -> Result {
        Ok(())
    }
}
