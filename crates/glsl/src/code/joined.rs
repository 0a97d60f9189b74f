//! The units of one stage, joined: what the linker hands to lowering.

use ferrogl_shader::{Input, Output};

use super::{Block, Body, Constant, Function, FunctionId, Unit, Uses, Variable};
use crate::builtin::state::StateWord;
use crate::parse::syntax::{Conventions, Qualifiers};
use crate::types::Type;
use crate::{GeometryLayout, Stage};

/// Where the words of a global are.
#[derive(Clone, Debug)]
pub enum Home {
    /// In the invocation's own variables. An input that nothing feeds stays zero there.
    Private,
    Inputs(Vec<Input>),
    Outputs(Vec<Output>),
    /// In the default block, from this word on.
    Default(u32),
    /// In the IR's block `first`, and in those after it for an array of blocks. Each word has its place in the block.
    Block {
        first: u8,
        places: Vec<u32>,
    },
    State(Vec<StateWord>),
}

/// A variable that the units share.
pub struct Global<'a> {
    /// The first unit that declares it.
    pub unit: &'a Unit,
    pub variable: &'a Variable,
    /// An array has its size now.
    pub ty: Type,
    /// The length of the array of blocks that it is in.
    pub instances: Option<u32>,
    /// One more than its greatest constant index.
    pub least_length: u32,
    pub qualifiers: Qualifiers,
    pub initial: Option<&'a Constant>,
    /// Anywhere in the text.
    pub uses: Uses,
    /// `main` can get to a use.
    pub active: bool,
    pub home: Home,
}

impl<'a> Global<'a> {
    pub fn block(&self) -> Option<&'a Block> {
        self.variable.block.map(|block| &self.unit.blocks[block])
    }

    /// Those of all its instances.
    pub fn words(&self) -> u32 {
        self.ty.words().saturating_mul(self.instances.unwrap_or(1))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Definition {
    pub unit: usize,
    pub function: FunctionId,
}

pub struct Joined<'a> {
    pub stage: Stage,
    pub units: Vec<&'a Unit>,
    pub globals: Vec<Global<'a>>,
    /// For each unit and each of its variables, the index of its global.
    pub global_of: Vec<Vec<Option<usize>>>,
    /// For each unit and each of its functions. All that `main` can get to are defined.
    pub definitions: Vec<Vec<Option<Definition>>>,
    pub main: Definition,
    pub geometry: Option<GeometryLayout>,
    pub conventions: Conventions,
}

impl<'a> Joined<'a> {
    pub fn function(&self, definition: Definition) -> (&'a Function, &'a Body) {
        let function = &self.units[definition.unit].functions[definition.function];
        (function, function.body.as_ref().expect("a definition has a body"))
    }
}
