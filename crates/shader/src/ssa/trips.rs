//! How often a loop turns at most, found by running those of its instructions that see only constants.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use crate::ir::{Instruction, Operand};

/// A loop that turns more often is taken to be unbounded.
const MOST_TURNS: usize = 4096;

/// What is known when the loop starts.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    pub code: &'a [Instruction],
    /// For each instruction before the loop.
    pub results: &'a [Operand],
    pub variables: &'a [Operand],
}

struct Trial<'a> {
    around: Surroundings<'a>,
    body: Range<usize>,
    /// For each instruction of the body.
    results: Vec<Option<u32>>,
    stored: BTreeMap<usize, Option<u32>>,
}

/// An instruction of the body, and whether a construct inside the loop holds it.
struct Action {
    at: usize,
    is_nested: bool,
}

/// The turns that are completed before an exit that is sure to be taken. `work` counts the instructions that were run.
pub fn most_turns(around: Surroundings, body: Range<usize>, work: &mut usize) -> Option<usize> {
    let code = around.code;
    let mut actions = Vec::new();
    let mut nested_until = 0;
    for at in body.clone() {
        let is_nested = at < nested_until;
        match code[at] {
            Instruction::Block { end } | Instruction::Loop { end } if !is_nested => nested_until = end as usize,
            Instruction::Store(..) => actions.push(Action { at, is_nested }),
            Instruction::Compute(..) | Instruction::Load(_) | Instruction::Exit { .. } if !is_nested => {
                actions.push(Action { at, is_nested });
            }
            _ => {}
        }
    }

    let mut trial = Trial { around, results: vec![None; body.len()], body, stored: BTreeMap::new() };
    for turn in 0..=MOST_TURNS {
        *work += actions.len();
        if actions.iter().any(|action| trial.leaves_by(action)) {
            return Some(turn);
        }
        if turn == 0 {
            actions.retain(|action| trial.stays_constant(action.at));
        }
        if !actions.iter().any(|action| matches!(code[action.at], Instruction::Exit { .. })) {
            break;
        }
    }
    None
}

/// Whether an index into a uniform block follows from a variable that starts as a constant and changes in each turn.
/// Unrolled, such a turn would leave much of its work to the prologue.
pub fn counts_through_uniforms(around: Surroundings, body: Range<usize>) -> bool {
    let mut counters = BTreeSet::new();
    let mut at = body.start;
    while at < body.end {
        match around.code[at] {
            Instruction::Block { end } | Instruction::Loop { end } => at = end as usize,
            Instruction::Store(variable, _) if around.variables[variable.index()].constant().is_some() => {
                counters.insert(variable.index());
            }
            _ => {}
        }
        at += 1;
    }
    let mut is_counted = vec![false; body.len()];
    body.clone().any(|at| {
        let follows =
            |operand: Operand| operand.result().is_some_and(|of| body.contains(&of) && is_counted[of - body.start]);
        is_counted[at - body.start] = match around.code[at] {
            Instruction::Uniform { word, .. } => return follows(word),
            Instruction::Load(variable) => counters.contains(&variable.index()),
            Instruction::Compute(_, operands) => operands.into_iter().all(|of| follows(of) || of.constant().is_some()),
            _ => false,
        };
        false
    })
}

impl Trial<'_> {
    fn constant(&self, operand: Operand) -> Option<u32> {
        match operand.result() {
            Some(at) if self.body.contains(&at) => self.results[at - self.body.start],
            Some(at) => self.around.results[at].constant(),
            None => operand.constant(),
        }
    }

    fn variable(&self, index: usize) -> Option<u32> {
        self.stored.get(&index).copied().unwrap_or(self.around.variables[index].constant())
    }

    fn leaves_by(&mut self, &Action { at, is_nested }: &Action) -> bool {
        self.results[at - self.body.start] = match self.around.code[at] {
            Instruction::Compute(op, operands) => {
                let operands = operands.map(|operand| self.constant(operand).map_or(operand, Operand::Constant));
                op.fold(operands).and_then(Operand::constant)
            }
            Instruction::Load(variable) => self.variable(variable.index()),
            Instruction::Store(variable, value) => {
                self.stored.insert(variable.index(), self.constant(value).filter(|_| !is_nested));
                None
            }
            Instruction::Exit { condition, .. } => return self.constant(condition).is_some_and(|holds| holds != 0),
            _ => None,
        };
        false
    }

    /// After the first turn: whether later turns should run this instruction. If not, its result is forgotten.
    fn stays_constant(&mut self, at: usize) -> bool {
        let stays = match self.around.code[at] {
            Instruction::Load(variable) | Instruction::Store(variable, _) => self.variable(variable.index()).is_some(),
            Instruction::Exit { condition, .. } => self.constant(condition).is_some(),
            _ => self.results[at - self.body.start].is_some(),
        };
        if !stays {
            self.results[at - self.body.start] = None;
        }
        stays
    }
}
