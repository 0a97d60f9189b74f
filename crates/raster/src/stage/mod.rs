//! What is computed for each vertex and each fragment. It may use `state`, `memory` and `sampler`.

pub mod fetch;
pub mod fixed;
pub mod gradients;
pub mod primitive;
pub mod program;
mod snapshot;

pub use self::snapshot::{DrawState, FragmentState};
