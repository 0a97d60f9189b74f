//! The assembly languages of `ARB_vertex_program` and `ARB_fragment_program`, on the same IR as GLSL.
//!
//! It uses the crate's `interface` and `limits`, and nothing of GLSL's own parser.

mod arithmetic;
mod binding;
mod instruction;
mod lower;
mod parse;
mod syntax;
#[cfg(test)]
mod tests;
mod token;

pub use syntax::TextureUse;

use crate::State;
use ferrogl_shader::Function;

/// The parameters that all programs of one kind share.
pub const ENV_PARAMETERS: usize = 256;
/// The parameters that each program has for itself.
pub const LOCAL_PARAMETERS: usize = 1024;
pub const PROGRAM_MATRICES: usize = 8;

/// The most that a program may use.
pub const LIMITS: Usage = Usage {
    instructions: 8192,
    alu_instructions: 8192,
    texture_instructions: 8192,
    texture_indirections: 8192,
    temporaries: 256,
    parameters: 1024,
    attributes: 16,
    address_registers: 4,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Vertex,
    Fragment,
}

/// Four floats that are the same for all vertices or fragments of a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Parameter {
    /// As bits.
    Constant([u32; 4]),
    Env(usize),
    Local(usize),
    State(State),
}

/// What a program uses, counted as the extensions say.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Usage {
    pub instructions: usize,
    pub alu_instructions: usize,
    /// `KIL` is one of them.
    pub texture_instructions: usize,
    /// The length of the longest chain of texture instructions that wait for each other.
    pub texture_indirections: usize,
    pub temporaries: usize,
    pub parameters: usize,
    pub attributes: usize,
    pub address_registers: usize,
}

impl Usage {
    /// A sentence about the first limit that is passed.
    fn excess(&self) -> Option<String> {
        let counts = [
            (self.instructions, LIMITS.instructions, "instructions"),
            (self.temporaries, LIMITS.temporaries, "temporaries"),
            (self.parameters, LIMITS.parameters, "parameters"),
            (self.attributes, LIMITS.attributes, "attributes"),
            (self.address_registers, LIMITS.address_registers, "address registers"),
        ];
        let (_, limit, things) = counts.into_iter().find(|(count, limit, _)| count > limit)?;
        Some(format!("the limit of {limit} {things} is passed"))
    }
}

#[derive(Debug)]
pub struct Program {
    pub function: Function,
    /// The rows of the block [`STATE_BLOCK`](crate::STATE_BLOCK), four words each.
    pub parameters: Vec<Parameter>,
    /// By the numbers that the IR's texture operations have.
    pub textures: Vec<TextureUse>,
    pub usage: Usage,
}

/// Why a program does not load.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// An offset into the text. It is the text's length for a fault of the whole program.
    pub position: usize,
    pub message: String,
}

type Outcome<T = ()> = Result<T, Fault>;

/// The message of a fault starts with its line.
pub fn assemble(target: Target, text: &[u8]) -> Result<Program, Fault> {
    let whole = |message| Fault { position: text.len(), message };
    if text.len() > crate::limits::SOURCE_BYTES {
        return Err(whole(format!("the limit of {} bytes of source is passed", crate::limits::SOURCE_BYTES)));
    }
    let (syntax, mut usage) = parse::parse(target, text).map_err(|Fault { position, message }| {
        let ends_line = |at: &usize| text[*at] == b'\n' || text[*at] == b'\r' && text.get(at + 1) != Some(&b'\n');
        let line = 1 + (0..position).filter(ends_line).count();
        Fault { position, message: format!("line {line}: error: {message}") }
    })?;
    if target == Target::Fragment {
        usage.alu_instructions = usage.instructions - usage.texture_instructions;
        usage.texture_indirections = syntax.texture_indirections();
    }
    let (function, parameters) = lower::lower(&syntax).map_err(|error| whole(error.to_string()))?;
    Ok(Program { function, parameters, textures: syntax.textures, usage })
}
