//! Configs, surfaces and contexts, which the window systems share.

use ferrogl::Context;

/// Brings the program's own copy of the picture up to date, after `glFlush`, `glFinish` and `glReadPixels`.
pub(crate) fn after_flush(_gl: &mut Context) {}
