//! The second half of the optimiser. It turns what one invocation does into what many lanes do together.
//!
//! Every operation here works on all lanes, and a mask is an ordinary value. Where paths join, each lane's value is
//! selected by the mask of the path that it took. So skipping code that no lane wants changes nothing that a lane can
//! see, and a lane's results cannot depend on which others run with it.

mod coalesce;
mod dump;
mod numbering;
mod order;
mod predicate;
mod prune;
mod simplify;
mod weights;

pub use predicate::predicate;

use crate::ir::{Op, Operand};
use crate::ssa::Memory;
use crate::{Input, TextureOp, TextureShape};

/// Where a register's value comes from. An `Operand::Result` names a register.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Origin {
    Input(Input),
    /// A word whose index is the same for the whole draw.
    Uniform {
        block: u8,
        word: Operand,
    },
    /// Of a level that is the same for the whole draw.
    TextureSide {
        side: Side,
        level: Operand,
    },
    Computed(Op, [Operand; 3]),
    /// Statements write it, perhaps several.
    Cell,
    /// The cell that is this plane of the outputs.
    Output(u32),
}

/// One result of `TextureAccess::Size`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Side {
    pub sampler: u8,
    pub shape: TextureShape,
    pub axis: u8,
}

#[derive(Clone, Copy, Debug)]
pub struct Register {
    pub origin: Origin,
    /// It is the same for the whole draw. No statement writes it.
    pub is_uniform: bool,
    pub is_needed: bool,
}

/// Work that is left to Rust.
#[derive(Clone, Debug, PartialEq)]
pub enum Service {
    /// Gives the mask of the lanes that run.
    Lanes,
    /// Gives the channels that `TextureOp::channels` names.
    Texture(TextureOp),
    /// Takes an index, and gives the word at each offset from it.
    Read(Memory, Vec<u32>),
    /// Takes an index and a value.
    Write(Memory),
    /// It is the last call.
    Discard,
    EmitVertex,
    EndPrimitive,
    /// Notes whether a lane of the mask has had all its turns.
    ReportOverdue,
}

impl Service {
    /// The others serve every lane.
    pub fn has_mask(&self) -> bool {
        !matches!(self, Self::Lanes | Self::Read(..))
    }
}

#[derive(Clone, Debug)]
pub struct Call<T> {
    pub service: Service,
    /// Lanes that do not run may be in it too.
    pub mask: T,
    pub arguments: Vec<T>,
    pub results: Vec<T>,
}

/// `If` and `Loop` nest.
#[derive(Clone, Copy, Debug)]
pub enum Flow<T> {
    /// What comes before the `EndIf` may be skipped if the mask is empty.
    If(T),
    EndIf,
    Loop,
    /// Leaves the loop if the mask is empty. No `If` inside the loop holds it.
    While(T),
    Repeat,
}

impl<T> Flow<T> {
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Flow<U> {
        match self {
            Self::If(mask) => Flow::If(convert(mask)),
            Self::EndIf => Flow::EndIf,
            Self::Loop => Flow::Loop,
            Self::While(mask) => Flow::While(convert(mask)),
            Self::Repeat => Flow::Repeat,
        }
    }

    pub fn mask(self) -> Option<T> {
        match self {
            Self::If(mask) | Self::While(mask) => Some(mask),
            Self::EndIf | Self::Loop | Self::Repeat => None,
        }
    }
}

/// For each flow, the position of the one that it pairs with: the end of an `If` or of a loop, or a `Repeat`'s start.
pub fn partners<T>(code: impl ExactSizeIterator<Item = Option<Flow<T>>>) -> Vec<usize> {
    let mut partners = vec![0; code.len()];
    let (mut open, mut tests) = (Vec::new(), Vec::new());
    for (at, flow) in code.enumerate() {
        match flow {
            Some(Flow::If(_) | Flow::Loop) => open.push(at),
            Some(Flow::While(_)) => tests.push(at),
            Some(Flow::EndIf | Flow::Repeat) => {
                let start = open.pop().expect("each end has a beginning");
                (partners[start], partners[at]) = (at, start);
                while let Some(test) = tests.pop_if(|test| *test > start) {
                    partners[test] = at;
                }
            }
            None => {}
        }
    }
    partners
}

#[derive(Clone, Debug)]
pub enum Statement {
    Compute { op: Op, target: Operand, operands: [Operand; 3] },
    Flow(Flow<Operand>),
    Call(Box<Call<Operand>>),
}

impl Statement {
    pub fn flow(&self) -> Option<Flow<Operand>> {
        if let Self::Flow(flow) = self { Some(*flow) } else { None }
    }

    pub fn operands(&self) -> impl Iterator<Item = Operand> {
        let (mask, others): (_, &[Operand]) = match self {
            Self::Compute { operands, .. } => (None, operands),
            Self::Flow(flow) => (flow.mask(), &[]),
            Self::Call(call) => (Some(call.mask), &call.arguments),
        };
        others.iter().copied().chain(mask)
    }

    pub fn rename(&mut self, name: impl Fn(Operand) -> Operand) {
        match self {
            Self::Compute { target, operands, .. } => (*target, *operands) = (name(*target), operands.map(name)),
            Self::Flow(flow) => *flow = flow.map(name),
            Self::Call(call) => {
                let all = call.arguments.iter_mut().chain(&mut call.results).chain([&mut call.mask]);
                all.for_each(|operand| *operand = name(*operand));
            }
        }
    }

    /// Roughly in instructions.
    pub fn cost(&self) -> usize {
        match self {
            Self::Compute { op: Op::FloatDiv | Op::Sqrt, .. } => 8,
            Self::Call(call) if matches!(call.service, Service::Texture(_)) => 64,
            Self::Call(call) => 4 * (1 + call.results.len()),
            _ => 1,
        }
    }

    /// The registers that it reads.
    pub fn reads(&self) -> impl Iterator<Item = usize> {
        self.operands().filter_map(Operand::result)
    }

    /// The registers that it writes.
    pub fn writes(&self) -> impl Iterator<Item = usize> {
        let targets: &[Operand] = match self {
            Self::Compute { target, .. } => std::slice::from_ref(target),
            Self::Flow(_) => &[],
            Self::Call(call) => &call.results,
        };
        targets.iter().filter_map(|target| target.result())
    }
}

/// `Display` gives a listing.
#[derive(Debug)]
pub struct Program {
    pub registers: Vec<Register>,
    pub code: Vec<Statement>,
    /// It is the same for the whole draw. Unless it holds, no lane is discarded.
    pub may_discard: Operand,
}

impl Program {
    /// Roughly the operations of one lane. No branch is taken to be skipped, and each loop to turn a few times.
    pub fn cost(&self) -> usize {
        const TURNS: usize = 8;
        const DEEPEST: u32 = 3;
        let mut depth = 0;
        let cost = |statement: &Statement| {
            depth += u32::from(matches!(statement, Statement::Flow(Flow::Loop)));
            depth -= u32::from(matches!(statement, Statement::Flow(Flow::Repeat)));
            statement.cost() * TURNS.pow(depth.min(DEEPEST))
        };
        self.code.iter().map(cost).fold(0, usize::saturating_add)
    }
}
