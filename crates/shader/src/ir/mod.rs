//! The form in which front ends hand over a shader: what one invocation does, a scalar at a time.
//!
//! The code is a flat list, so nothing that walks it needs recursion. All control flow is made of blocks, endless
//! loops, and exits that jump to the end of either.

mod dump;
mod op;
mod value;

pub(crate) use dump::spaced;
pub use op::{CANONICAL_NAN, Op};
pub use value::{Operand, Type, Value};

use crate::{Input, Output, TextureOp};

/// A scalar that can change. It is zero when the invocation starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Variable(pub(crate) u32);

/// Words of any type. They are zero when the invocation starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Array(pub(crate) u32);

/// A block or a loop, named by the position of its first instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Label(pub(crate) u32);

macro_rules! indices {
    ($($name:ident)+) => {$(
        impl $name {
            pub fn index(self) -> usize {
                self.0 as usize
            }
        }
    )+};
}
indices!(Variable Array Label);

/// An `Operand::Result` is the position of the instruction that made it.
#[derive(Clone, Debug, PartialEq)]
pub enum Instruction {
    /// Operands past the operation's arity are zero.
    Compute(Op, [Operand; 3]),
    Input(Input),
    /// A word of a uniform block, or zero past its end.
    Uniform {
        block: u8,
        word: Operand,
    },
    Load(Variable),
    Store(Variable, Operand),
    /// Zero past the array's end.
    LoadElement {
        array: Array,
        index: Operand,
    },
    /// Does nothing past the array's end.
    StoreElement {
        array: Array,
        index: Operand,
        value: Operand,
    },
    /// Four `Channel`s follow.
    Texture(TextureOp, Box<[Operand]>),
    /// One of the results of the last `Texture`.
    Channel(u8),
    /// The invocation's outputs are dropped. It runs on, because its neighbours may take derivatives.
    Discard,
    EmitVertex,
    EndPrimitive,
    Block {
        end: u32,
    },
    /// At its `End` it starts again.
    Loop {
        end: u32,
    },
    /// Goes on after the label's `End` if the condition holds.
    Exit {
        label: Label,
        condition: Operand,
    },
    End,
    /// The start of a block that turned out to have no exit.
    Nothing,
}

/// One stage of a program. `Display` gives a listing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Function {
    pub(crate) code: Vec<Instruction>,
    pub(crate) variables: Vec<Type>,
    /// Each array's words.
    pub(crate) arrays: Vec<u32>,
    pub(crate) outputs: Vec<(Output, Variable)>,
}

impl Function {
    pub fn code(&self) -> &[Instruction] {
        &self.code
    }

    pub fn variables(&self) -> &[Type] {
        &self.variables
    }

    /// The length of each array.
    pub fn arrays(&self) -> &[u32] {
        &self.arrays
    }

    /// The outputs that are written somewhere, in order, and the variables that hold them.
    pub fn outputs(&self) -> &[(Output, Variable)] {
        &self.outputs
    }
}
