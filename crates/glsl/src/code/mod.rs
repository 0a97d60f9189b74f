//! What the checker makes of a shader: its variables, and its functions as typed steps of a stack machine.
//!
//! Plain data. The linker joins the [`Unit`]s of a stage, and lowering runs their steps to write the IR.

pub mod joined;
pub mod step;

use std::sync::Arc;

use ferrogl_shader::Value;

use crate::builtin::variables::BuiltIn;
use crate::language::Language;
use crate::parse::syntax::{Conventions, Packing, Precision, Primitives, Qualifiers};
use crate::types::{Length, Structs, Type};
use step::Step;

// Each is an index into a list of its unit.
pub type VariableId = usize;
pub type BlockId = usize;
pub type FunctionId = usize;

/// The words of a constant.
pub type Constant = Arc<[Value]>;

pub struct Unit {
    pub language: Language,
    pub structs: Structs,
    pub variables: Vec<Variable>,
    pub blocks: Vec<Block>,
    pub functions: Vec<Function>,
    /// It sets the globals whose first values are not constant.
    pub initializers: Vec<Step>,
    pub primitives: Primitives,
    /// Those of a redeclared `gl_FragCoord`.
    pub conventions: Option<Conventions>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Class {
    Local,
    Global,
    Uniform,
    Input,
    Output,
}

impl Class {
    pub fn name(self) -> &'static str {
        match self {
            Class::Local | Class::Global => "variable",
            Class::Uniform => "uniform",
            Class::Input => "input",
            Class::Output => "output",
        }
    }
}

/// What the code does with a variable.
#[derive(Clone, Copy, Debug, Default)]
pub struct Uses {
    pub named: bool,
    pub initialized: bool,
    /// After it got its first value.
    pub written: bool,
    /// An array in it has an index that is not constant.
    pub indexed: bool,
    /// It is an array that is read as one value.
    pub whole: bool,
}

/// Each member of a block is a variable of its own.
pub struct Variable {
    pub name: Arc<str>,
    pub ty: Type,
    pub class: Class,
    pub qualifiers: Qualifiers,
    pub block: Option<BlockId>,
    pub built_in: Option<BuiltIn>,
    /// That of a global or a uniform.
    pub initial: Option<Constant>,
    pub uses: Uses,
    /// One more than its greatest constant index.
    pub least_length: u32,
}

impl Variable {
    pub fn new(name: Arc<str>, ty: Type, class: Class, qualifiers: Qualifiers) -> Variable {
        Variable {
            name,
            ty,
            class,
            qualifiers,
            block: None,
            built_in: None,
            initial: None,
            uses: Uses::default(),
            least_length: 0,
        }
    }
}

pub struct Block {
    pub name: Arc<str>,
    pub class: Class,
    pub instance: Option<Arc<str>>,
    pub length: Length,
    /// One more than its greatest constant index.
    pub least_length: u32,
    pub packing: Packing,
    pub members: Vec<VariableId>,
    /// It is `gl_in`, and the shader has not redeclared it.
    pub implicit: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    In,
    Out,
    InOut,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Parameter {
    pub ty: Type,
    pub direction: Direction,
    pub read_only: bool,
}

impl Parameter {
    pub const fn of(ty: Type) -> Parameter {
        Parameter { ty, direction: Direction::In, read_only: false }
    }
}

pub struct Function {
    pub name: Arc<str>,
    pub result: Type,
    /// That of its result, in GLSL ES.
    pub precision: Option<Precision>,
    pub parameters: Vec<Parameter>,
    /// A prototype has none.
    pub body: Option<Body>,
}

pub struct Body {
    /// The other parameters follow it.
    pub first_parameter: VariableId,
    /// The last one is a return.
    pub steps: Vec<Step>,
}
