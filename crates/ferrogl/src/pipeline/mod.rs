//! The state between the vertex stage and the framebuffer that every profile has. It imports no other topic.

pub(crate) mod clamp;
pub(crate) mod color_buffer;
pub(crate) mod depth;
pub(crate) mod line;
pub(crate) mod multisample;
pub(crate) mod point;
pub(crate) mod polygon;
pub(crate) mod scissor;
pub(crate) mod stencil;
pub(crate) mod transform;
