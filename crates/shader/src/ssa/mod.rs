//! The first half of the optimiser. It still describes one invocation.
//!
//! `resolve` turns variables into values, folds what becomes constant, and unrolls short loops. `prune` finds what the
//! wanted outputs need.

mod prune;
mod resolve;
mod scopes;
mod trips;

use std::ops::Range;

pub use prune::needed_nodes;
pub use resolve::resolve;

use crate::ir::{Op, Operand};
use crate::{Input, TextureOp};

/// Words that are read at an index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Memory {
    Block(u8),
    /// An array that holds only constants, by its place in `Graph::tables`.
    Table(u32),
    /// Among the words that each invocation has for its arrays.
    Array {
        start: u32,
        words: u32,
    },
}

/// An `Operand::Result` is the position of a node. Constructs are named by their place in `Graph::constructs`.
#[derive(Debug)]
pub enum Node {
    Compute(Op, [Operand; 3]),
    Input(Input),
    Read(Memory, Operand),
    Write {
        memory: Memory,
        index: Operand,
        value: Operand,
    },
    Texture(TextureOp, Box<[Operand]>),
    Channel {
        texture: Operand,
        channel: u8,
    },
    Discard,
    /// Hands over the wanted outputs: with a vertex of a geometry shader, or else at the end.
    Outputs {
        values: Box<[Operand]>,
        emits: bool,
    },
    EndPrimitive,
    /// Counts a turn of a loop. It holds if the invocation has had all its turns, or is discarded.
    Overdue,
    Begin(usize),
    /// The only way to the end of a block.
    Exit {
        construct: usize,
        condition: Operand,
    },
    End,
    /// After a construct: one value for each of its exits. `entry` is the variable's value before the construct.
    Joined {
        entry: Operand,
        values: Box<[Operand]>,
    },
    /// At the start of a loop: a value for the first turn, and one that each turn leaves to the next.
    Carried {
        first: Operand,
        next: Operand,
    },
}

impl Node {
    pub fn for_each_operand(&self, mut visit: impl FnMut(Operand)) {
        match self {
            Self::Compute(_, operands) => operands.iter().copied().for_each(visit),
            Self::Read(_, one) | Self::Channel { texture: one, .. } | Self::Exit { condition: one, .. } => visit(*one),
            Self::Write { index: a, value: b, .. } | Self::Carried { first: a, next: b } => {
                [*a, *b].into_iter().for_each(visit)
            }
            Self::Texture(_, values) | Self::Outputs { values, .. } => values.iter().copied().for_each(visit),
            Self::Joined { entry, values } => values.iter().chain([entry]).copied().for_each(visit),
            Self::Input(_) | Self::Discard | Self::EndPrimitive | Self::Overdue | Self::Begin(_) | Self::End => {}
        }
    }
}

/// A block or a loop. Its fields are positions of nodes.
#[derive(Debug, Default)]
pub struct Construct {
    pub is_loop: bool,
    pub begin: usize,
    pub end: usize,
    pub exits: Vec<usize>,
    pub carried: Range<usize>,
    pub joined: Range<usize>,
}

/// A value that a loop makes leaves it only through a `Joined`.
#[derive(Debug, Default)]
pub struct Graph {
    pub nodes: Vec<Node>,
    pub constructs: Vec<Construct>,
    pub tables: Vec<Vec<u32>>,
    /// Of all the arrays that stay in memory.
    pub array_words: u32,
    /// The nodes, and the values that they list. Later work grows with it.
    pub size: usize,
}

impl Graph {
    /// For each output, the input that it always equals. Empty for a function that emits.
    pub fn copied_inputs(&self) -> Vec<Option<Input>> {
        let Some(Node::Outputs { values, emits: false }) = self.nodes.last() else { return Vec::new() };
        let node = |operand: Operand| operand.result().map(|at| &self.nodes[at]);
        let copied = |&value: &Operand| {
            let value = if let Node::Compute(Op::Canonical, [of, ..]) = node(value)? { *of } else { value };
            if let Node::Input(input) = node(value)? { Some(*input) } else { None }
        };
        values.iter().map(copied).collect()
    }
}
