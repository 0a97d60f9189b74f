//! Turns shader text into the IR of `ferrogl-shader`: GLSL 1.10 to 3.30, and GLSL ES 1.00 and 3.00.
//!
//! [`compile`] checks one shader, and [`link`] joins shaders into a [`Program`]: a function of the IR for each stage, and
//! the tables that tell the GL where each attribute, uniform and output is. The crate knows no GL state.

#![forbid(unsafe_code)]

pub mod assembly;
mod interface;
pub mod limits;

pub use interface::options::{Extension, Extensions, FragDataBinding, LinkOptions, Options, Profile, Stage, Stages};
pub use interface::program::{
    ActiveAttribute, BlockMember, Captured, FragmentOutput, GeometryInput, GeometryLayout, GeometryOutput, Program,
    Sampler, Uniform, UniformBlock, UniformStorage,
};
pub use interface::state::{Face, LightProperty, MaterialProperty, MatrixKind, State};
pub use interface::value_type::{SamplerType, Scalar, ValueType};
pub use interface::{DEFAULT_BLOCK, FIRST_NAMED_BLOCK, STATE_BLOCK};

/// A shader that compiled.
#[derive(Debug)]
pub struct Shader {
    stage: Stage,
    log: String,
}

impl Shader {
    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// The warnings.
    pub fn log(&self) -> &str {
        &self.log
    }
}

/// Checks one shader. `source` is all its strings, joined. The error is the log.
pub fn compile(_stage: Stage, _source: &[u8], _options: &Options) -> Result<Shader, String> {
    Err("0:0(0): error: GLSL is not supported\n".to_owned())
}

/// Joins shaders into a program. The error is the log.
pub fn link(_shaders: &[&Shader], _options: &LinkOptions) -> Result<Program, String> {
    Err("error: GLSL is not supported\n".to_owned())
}
