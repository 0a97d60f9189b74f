//! Turns shader text into the IR of `ferrogl-shader`: GLSL 1.10 to 3.30, and GLSL ES 1.00 and 3.00.
//!
//! [`compile`] checks one shader, and [`link`] joins shaders into a [`Program`]: a function of the IR for each stage,
//! and the tables that tell the GL where each attribute, uniform and output is. The crate knows no GL state.
//!
//! Text goes one way: `preprocess`, `parse`, `check`, `link`, `lower`. No pass recurses on the text's nesting, so all
//! run on a small stack.

#![forbid(unsafe_code)]

pub mod assembly;
mod builtin;
mod check;
mod code;
mod interface;
mod language;
pub mod limits;
mod link;
mod lower;
mod parse;
mod preprocess;
mod room;
mod text;
mod types;

use std::fmt;

use code::Unit;
use room::{OUT_OF_MEMORY, has_room};
use text::log::Warnings;
use text::source::Source;

pub use interface::options::{Extension, Extensions, FragDataBinding, LinkOptions, Options, Profile, Stage, Stages};
pub use interface::program::{
    ActiveAttribute, BlockMember, Captured, FragmentOutput, GeometryInput, GeometryLayout, GeometryOutput, Program,
    Sampler, Uniform, UniformBlock, UniformStorage,
};
pub use interface::state::{Face, LightProperty, MaterialProperty, MatrixKind, State};
pub use interface::value_type::{SamplerType, Scalar, ValueType};
pub use interface::{DEFAULT_BLOCK, FIRST_NAMED_BLOCK, STATE_BLOCK};

/// A shader that compiled.
pub struct Shader {
    unit: Unit,
    log: String,
}

impl Shader {
    pub fn stage(&self) -> Stage {
        self.unit.language.stage
    }

    /// The warnings.
    pub fn log(&self) -> &str {
        &self.log
    }
}

impl fmt::Debug for Shader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Shader").field("language", &self.unit.language).finish_non_exhaustive()
    }
}

/// Checks one shader. `source` is all its strings, joined. The error is the log.
pub fn compile(stage: Stage, source: &[u8], options: &Options) -> Result<Shader, String> {
    if source.len() > limits::SOURCE_BYTES {
        return Err(format!("0:1(1): error: the source is past the limit of {} bytes\n", limits::SOURCE_BYTES));
    }
    if !has_room(source.len() * Source::ROOM_FOR_A_BYTE) {
        return Err(format!("0:1(1): error: {OUT_OF_MEMORY}\n"));
    }
    let (mut source, mut warnings) = (Source::new(source), Warnings::default());
    let unit = preprocess::preprocess(&mut source, stage, options, &mut warnings).and_then(|mut text| {
        let syntax = parse::parse(&text.tokens, &text.names, text.language, &mut warnings)?;
        check::check(&syntax, &mut text.names, text.language)
    });
    match unit {
        Ok(unit) => Ok(Shader { unit, log: warnings.into_log(None, &source) }),
        Err(error) => Err(warnings.into_log(Some(&error), &source)),
    }
}

/// Joins shaders into a program. The error is the log.
pub fn link(shaders: &[&Shader], options: &LinkOptions) -> Result<Program, String> {
    let units: Vec<_> = shaders.iter().map(|shader| &shader.unit).collect();
    link::link(&units, options).map_err(|reason| format!("error: {reason}\n"))
}
