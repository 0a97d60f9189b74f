//! The stages that run shaders.
//!
//! `vertex` and `fragment` work out, once, which rows of a vertex meet which planes of a shader. The files that end in
//! `_run` then move values between the two for each batch.

mod emitted;
mod fragment;
mod fragment_run;
mod from_fixed;
mod reads;
mod resources;
mod vertex;
mod vertex_run;
mod workspace;

pub use self::emitted::{Emitted, Primitives};
pub use self::fragment::{FragmentShader, ReadyShader};
pub use self::fragment_run::ShaderFragments;
pub use self::from_fixed::FloatStages;
pub use self::resources::{Bound, Resources, UniformBlock};
pub use self::vertex::{GeometryStage, VertexShader, VertexStages};
pub use self::vertex_run::{ShaderVertices, VertexRoom, VertexSource};
pub use self::workspace::Workspace;
