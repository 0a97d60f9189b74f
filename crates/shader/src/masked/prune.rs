//! Drops the statements whose results nothing reads. Predication makes many in case they are wanted.

use super::{Origin, Program, Service, Statement};
use crate::ir::Operand;

impl Program {
    pub(super) fn prune(&mut self) {
        // The statements that write each register, as linked lists.
        let mut last_writer = vec![None; self.registers.len()];
        let mut earlier_writer = vec![None; self.code.len()];
        let mut is_kept = vec![false; self.code.len()];
        let mut waiting = Vec::from_iter(self.may_discard.result());
        for (at, statement) in self.code.iter().enumerate() {
            for register in statement.writes() {
                earlier_writer[at] = last_writer[register].replace(at);
                if matches!(self.registers[register].origin, Origin::Output(_)) {
                    waiting.push(register);
                }
            }
            if statement.writes().next().is_none() {
                is_kept[at] = true;
                waiting.extend(statement.reads());
            }
        }

        while let Some(index) = waiting.pop() {
            let register = &mut self.registers[index];
            if std::mem::replace(&mut register.is_needed, true) {
                continue;
            }
            match register.origin {
                Origin::Uniform { word: of, .. } | Origin::TextureSide { level: of, .. } => waiting.extend(of.result()),
                Origin::Computed(_, operands) => waiting.extend(operands.into_iter().filter_map(Operand::result)),
                _ => {}
            }
            for at in std::iter::successors(last_writer[index], |&at| earlier_writer[at]) {
                is_kept[at] = true;
                waiting.extend(self.code[at].reads());
            }
        }

        let mut is_kept = is_kept.into_iter();
        self.code.retain(|_| is_kept.next() == Some(true));
        let is_needed = |result: &Operand| result.result().is_some_and(|index| self.registers[index].is_needed);
        for statement in &mut self.code {
            if let Statement::Call(call) = statement
                && let Service::Texture(op) = &mut call.service
            {
                op.channels = (0..).zip(&call.results).map(|(bit, result)| u8::from(is_needed(result)) << bit).sum();
                call.results.retain(is_needed);
            }
        }
    }
}
