//! When each value is read next. The allocator spills the one that can wait longest.

use std::ops::Range;

use crate::ir::Operand;
use crate::masked::{Flow, Statement};
use crate::plan::{Cut, Place};

/// A register of the program, or after those, a constant.
#[derive(Clone, Copy, PartialEq)]
pub struct Value(pub u32);

#[derive(Clone, Copy, PartialEq)]
pub enum Future {
    /// Nothing reads what it holds now.
    Dead,
    /// Memory must keep it, but it is not worth a register.
    Distant,
    /// The position of a statement. In a loop's next turn, positions go on counting from the loop's end.
    ReadAt(usize),
}

/// How far ahead it pays to look.
pub struct Horizon {
    pub kernel: Range<usize>,
    /// Where the innermost loop of the kernel starts.
    pub turning: Option<usize>,
}

#[derive(Clone, Copy, Default)]
struct Access {
    at: u32,
    is_read: bool,
}

pub struct Uses<'a> {
    cut: &'a Cut<'a>,
    /// Sorted by value, then by position. A statement's read comes before its write.
    accesses: Vec<Access>,
    /// For each value, where its accesses start; and the end.
    starts: Vec<u32>,
    /// For each statement, the start of the innermost branch or loop around it.
    constructs: Vec<Option<u32>>,
}

impl<'a> Uses<'a> {
    pub fn new(cut: &'a Cut<'a>) -> Self {
        let mut uses = Self { cut, accesses: Vec::new(), starts: Vec::new(), constructs: Vec::new() };
        let (mut found, mut open) = (Vec::with_capacity(3 * cut.code.len()), Vec::new());
        for (at, statement) in (0..).zip(cut.code) {
            let mut note = |operand, is_read| found.push((uses.value(operand), Access { at, is_read }));
            match *statement {
                Statement::Compute { op, target, operands } => {
                    operands[..op.arity()].iter().for_each(|&operand| note(operand, true));
                    note(target, false);
                }
                Statement::Flow(Flow::If(mask) | Flow::While(mask)) => note(mask, true),
                Statement::Flow(Flow::EndIf | Flow::Repeat) => drop(open.pop()),
                Statement::Flow(Flow::Loop) | Statement::Call(_) => {}
            }
            uses.constructs.push(open.last().copied());
            if matches!(statement, Statement::Flow(Flow::If(_) | Flow::Loop)) {
                open.push(at);
            }
        }

        // A counting sort, filled from the back so that each count ends as its value's start.
        uses.starts = vec![0; cut.layout.registers() + cut.layout.prologue.words() + 1];
        found.iter().for_each(|(value, _)| uses.starts[value.0 as usize] += 1);
        (1..uses.starts.len()).for_each(|value| uses.starts[value] += uses.starts[value - 1]);
        uses.accesses = vec![Access::default(); found.len()];
        for (value, access) in found.into_iter().rev() {
            let start = &mut uses.starts[value.0 as usize];
            *start -= 1;
            uses.accesses[*start as usize] = access;
        }
        uses
    }

    pub fn value(&self, operand: Operand) -> Value {
        match (self.cut.layout.place(operand), operand) {
            (Place::Constant(index), _) => Value(self.cut.layout.registers() as u32 + index),
            (_, Operand::Result(register)) => Value(register),
            (_, Operand::Constant(_)) => unreachable!("a literal is placed among the constants"),
        }
    }

    pub fn is_constant(&self, value: Value) -> bool {
        value.0 as usize >= self.cut.layout.registers()
    }

    pub fn place(&self, value: Value) -> Place {
        match value.0.checked_sub(self.cut.layout.registers() as u32) {
            Some(index) => Place::Constant(index),
            None => self.cut.layout.place(Operand::Result(value.0)),
        }
    }

    /// What becomes of a value after the statement at a position.
    pub fn future(&self, value: Value, at: usize, horizon: &Horizon) -> Future {
        let last_use = match self.place(value) {
            Place::Constant(_) | Place::Input(_) => usize::MAX,
            _ => self.cut.layout.last_use(value.0 as usize),
        };
        if last_use <= at {
            return Future::Dead;
        }
        let accesses =
            &self.accesses[self.starts[value.0 as usize] as usize..self.starts[value.0 as usize + 1] as usize];
        let first_within = |after: usize, end: usize| {
            let access = accesses.get(accesses.partition_point(|access| access.at as usize <= after))?;
            ((access.at as usize) < end).then_some((access.at as usize, access.is_read))
        };
        let end = horizon.turning.map_or(horizon.kernel.end, |start| self.cut.partners[start]);
        match (first_within(at, end), horizon.turning) {
            (Some((next, true)), _) => Future::ReadAt(next),
            (Some((next, false)), _) if self.surely_reaches(at, next, last_use, horizon) => Future::Dead,
            (None, Some(start)) => match first_within(start, end) {
                Some((next, true)) => Future::ReadAt(next + end - start),
                _ => Future::Distant,
            },
            _ => Future::Distant,
        }
    }

    /// Whether every path from one statement passes a later one, or else leaves the value behind for good.
    fn surely_reaches(&self, from: usize, to: usize, last_use: usize, horizon: &Horizon) -> bool {
        let is_in_a_loop =
            self.constructs[from].map(|start| start as usize).filter(|&start| horizon.turning == Some(start));
        self.constructs[from] == self.constructs[to]
            && is_in_a_loop.is_none_or(|start| last_use <= self.cut.partners[start])
    }
}
