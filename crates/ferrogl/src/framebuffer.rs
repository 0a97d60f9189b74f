//! Framebuffer objects and renderbuffers.

use crate::prelude::*;

#[derive(Default)]
pub(crate) struct Framebuffers {}

impl Topic for Framebuffers {}

#[derive(Default)]
pub(crate) struct SharedRenderbuffers {}
