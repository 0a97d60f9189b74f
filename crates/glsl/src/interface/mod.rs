//! What the GL gives to the compiler and gets back. Plain data, which uses nothing else in the crate.

pub mod options;
pub mod program;
pub mod state;
pub mod value_type;

/// The IR's block of uniforms that holds [`program::Program::default_block`].
pub const DEFAULT_BLOCK: u8 = 0;
/// The IR's block that holds four floats for each row of [`program::Program::state`].
pub const STATE_BLOCK: u8 = 1;
/// The IR's block for the first of [`program::Program::blocks`]. The others follow.
pub const FIRST_NAMED_BLOCK: u8 = 2;
