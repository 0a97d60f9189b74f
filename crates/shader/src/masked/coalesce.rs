//! Computes a value straight into the cell that it would be copied to.

use super::{Flow, Origin, Program, Service, Statement};
use crate::ir::{Op, Operand};

/// Positions of statements.
#[derive(Clone, Copy, Default)]
struct History {
    /// Its last write so far, and the start of the branch or loop that held it.
    written: Option<(usize, Option<usize>)>,
    /// Its last read or write so far.
    touched: usize,
    last_read: usize,
}

impl Program {
    /// A `While` between the value and its copy does no harm, since what a loop copies is not read after the loop.
    pub fn coalesce(&mut self) {
        let mut histories = vec![History::default(); self.registers.len()];
        for (at, statement) in self.code.iter().enumerate() {
            statement.reads().for_each(|register| histories[register].last_read = at);
        }
        let mut names: Vec<_> = (0..self.registers.len() as u32).map(Operand::Result).collect();
        let (mut open, mut last_emit) = (Vec::new(), 0);
        for (at, statement) in self.code.iter().enumerate() {
            match *statement {
                Statement::Compute { op: Op::Copy, target, operands: [Operand::Result(value), ..] } => {
                    let (value, cell) = (value as usize, target.result().expect("a target is a register"));
                    let is_output = matches!(self.registers[cell].origin, Origin::Output(_));
                    if let Some((made, construct)) = histories[value].written
                        && (construct, histories[value].last_read) == (open.last().copied(), at)
                        && histories[cell].touched <= made
                        && last_emit <= made
                        && match self.code[made] {
                            Statement::Call(_) => is_output,
                            _ => matches!(self.registers[value].origin, Origin::Computed(..)),
                        }
                    {
                        names[value] = target;
                    }
                }
                Statement::Flow(Flow::If(_) | Flow::Loop) => open.push(at),
                Statement::Flow(Flow::EndIf | Flow::Repeat) => drop(open.pop()),
                Statement::Call(ref call) if call.service == Service::EmitVertex => last_emit = at,
                _ => {}
            }
            statement.reads().chain(statement.writes()).for_each(|register| histories[register].touched = at);
            statement.writes().for_each(|register| histories[register].written = Some((at, open.last().copied())));
        }

        self.code.retain_mut(|statement| {
            statement.rename(|operand| operand.result().map_or(operand, |register| names[register]));
            !matches!(*statement, Statement::Compute { op: Op::Copy, target, operands } if target == operands[0])
        });
    }
}
