//! The steps. Each takes its operands from a stack, and leaves its result there.
//!
//! An operand is a value, or a place that can still be written or taken apart.

use super::{Constant, FunctionId, VariableId};
use crate::builtin::functions::Intrinsic;
use crate::builtin::operators::Pure;
use crate::text::token::Mark;
use crate::types::Type;

pub struct Step {
    pub op: Op,
    /// That of its result.
    pub ty: Type,
    pub then: Then,
}

/// What becomes of a step's result at once, before later steps can change the place that it names.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Then {
    Keep,
    Load,
    LoadAsFloat,
}

/// Up to four components of a vector.
#[derive(Clone, Copy)]
pub struct Swizzle {
    pub components: [u8; 4],
    pub count: u8,
}

impl Swizzle {
    pub fn components(&self) -> &[u8] {
        &self.components[..self.count.into()]
    }
}

pub enum Op {
    Nothing,
    Constant(Constant),
    Variable(VariableId),
    /// A member of an array of blocks. It takes the block's index.
    Member(VariableId),
    /// With the number of words before it.
    Field(u32),
    Swizzle(Swizzle),
    Index,
    /// With the number of operands.
    Pure(Pure, usize),
    Intrinsic(Intrinsic, usize),
    Call(FunctionId),
    /// With the operator that comes before the `=`.
    Assign(Option<Mark>),
    /// `++` or `--`, as `+` or `-`.
    Count {
        operator: Mark,
        gives_old: bool,
    },
    /// The comma: it drops the operand under the last.
    Sequence,
    Drop,
    /// It takes the first value if `initialized`.
    Declare {
        variable: VariableId,
        initialized: bool,
    },
    /// `skip` is the position of its `Else`, or of its `EndIf`. If it has a type, each arm leaves a value.
    If {
        negated: bool,
        skip: usize,
    },
    /// `skip` is the position of its `EndIf`.
    Else {
        skip: usize,
    },
    EndIf,
    Loop,
    While,
    /// The part of a loop that `continue` leaves.
    Body,
    /// Of a loop, or of its body.
    End,
    /// With all its labels.
    Switch(Vec<u32>),
    /// `default` has no label.
    Case(Option<u32>),
    EndSwitch,
    Break,
    Continue,
    Discard,
    /// It takes a value if `given`.
    Return {
        given: bool,
    },
}
