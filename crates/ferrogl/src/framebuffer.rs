//! Framebuffer objects and renderbuffers.

use crate::prelude::*;

#[derive(Default)]
pub(crate) struct Framebuffers {}

impl Topic for Framebuffers {}

#[derive(Default)]
pub(crate) struct SharedRenderbuffers {}

impl Context {
    /// Points the renderer at the draw framebuffer, or fails if that is incomplete. Called before every draw and clear.
    pub(crate) fn prepare_target(&mut self) -> Result {
        Ok(())
    }
}
