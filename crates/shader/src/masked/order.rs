//! Moves each value that is read once down to its reader.
//!
//! A front end writes an expression of vectors operator by operator, which keeps every component's temporaries alive
//! together. Component by component, they stay in the interpreter's accumulator or in the few registers of AVX2.

use std::cmp::Reverse;

use super::{Flow, Origin, Program, Statement};

/// Moving a statement further would keep its operands alive in place of its result.
const FARTHEST: usize = 400;

/// A statement, and those that have moved down to it.
#[derive(Clone, Default)]
struct Tree {
    branches: [Option<usize>; 3],
    /// How many values are alive at once while it is computed.
    need: usize,
    has_moved: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Readers {
    None,
    One(usize),
    Several,
}

impl Program {
    pub fn order(&mut self) {
        let mut trees = self.trees();
        for at in 0..trees.len() {
            let need = |branch: Option<usize>| branch.map_or(0, |at| trees[at].need);
            let mut branches = trees[at].branches;
            branches.sort_by_key(|&branch| (Reverse(need(branch)), branch));
            let most = branches.iter().flatten().enumerate().map(|(waiting, &at)| waiting + trees[at].need).max();
            (trees[at].branches, trees[at].need) = (branches, most.unwrap_or(1));
        }
        let mut statements: Vec<_> = self.code.drain(..).map(Some).collect();
        for root in (0..trees.len()).filter(|&at| !trees[at].has_moved) {
            append(&trees, root, &mut statements, &mut self.code);
        }
    }

    /// One for each statement.
    fn trees(&self) -> Vec<Tree> {
        let mut trees = vec![Tree::default(); self.code.len()];
        let mut roots: Vec<usize> = (0..self.code.len()).collect();
        let mut readers = vec![Readers::None; self.registers.len()];
        let mut next_writes = vec![usize::MAX; self.registers.len()];
        // Nothing moves past a call, or into another branch or loop.
        let mut barrier = self.code.len();
        for (at, statement) in self.code.iter().enumerate().rev() {
            if !matches!(statement, Statement::Compute { .. } | Statement::Flow(Flow::While(_))) {
                barrier = at;
            } else if let Some(target) = statement.writes().next()
                && let (Origin::Computed(..), Readers::One(reader)) = (self.registers[target].origin, readers[target])
                && reader < barrier
                && roots[reader] - at <= FARTHEST
                && statement.reads().all(|operand| next_writes[operand] >= roots[reader])
            {
                (roots[at], trees[at].has_moved) = (roots[reader], true);
                let free = trees[reader].branches.iter_mut().find(|branch| branch.is_none());
                *free.expect("a statement has three operands at most") = Some(at);
            }
            statement.writes().for_each(|target| next_writes[target] = at);
            for operand in statement.reads() {
                let is_first = readers[operand] == Readers::None || readers[operand] == Readers::One(at);
                readers[operand] = if is_first { Readers::One(at) } else { Readers::Several };
            }
        }
        trees
    }
}

/// It recurses `FARTHEST` deep at most.
fn append(trees: &[Tree], at: usize, statements: &mut [Option<Statement>], code: &mut Vec<Statement>) {
    for &branch in trees[at].branches.iter().flatten() {
        append(trees, branch, statements, code);
    }
    code.extend(statements[at].take());
}
