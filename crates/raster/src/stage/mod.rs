//! What is computed for each vertex and each fragment. It may use `state`, `memory` and `sampler`.
//!
//! `vertex` and `fragment` each hold one trait, which `fixed` and `shader` both implement. The two stages meet only in
//! the rows of a `layout`, so either kind of vertex stage works with either kind of fragment stage.

pub mod batch;
pub mod fetch;
pub mod fixed;
pub mod fragment;
pub mod gradients;
pub mod input;
pub mod layout;
pub mod locate;
pub mod pipeline;
pub mod position;
pub mod primitive;
pub mod shader;
mod snapshot;
pub mod vertex;

pub use self::snapshot::{DrawState, FragmentState};
