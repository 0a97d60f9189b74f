//! A shader's text, its names and its tokens, and the messages that point into it.

pub mod log;
pub mod names;
pub mod source;
pub mod token;
