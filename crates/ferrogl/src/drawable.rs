//! Window-system framebuffers, and the choice of draw and read buffers.

use crate::prelude::*;

#[derive(Default)]
pub(crate) struct Drawables {}

impl Topic for Drawables {}

impl Context {
    /// Whether the framebuffer being drawn to holds colour indices.
    pub(crate) fn is_indexed(&self) -> bool {
        false
    }
}
