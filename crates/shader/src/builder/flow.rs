//! Branches and loops. A branch is two blocks: one to leave for the `else`, and one to leave for the end.

use super::Builder;
use crate::ir::{Instruction, Operand};
use crate::{Label, Value};

/// What has begun and not ended.
pub(super) struct Construct {
    label: Label,
    has_exit: bool,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Block,
    Loop,
    /// The first arm of a branch, with its condition. The block of the whole branch is around it.
    Then(Operand),
}

impl Builder {
    /// Its label serves for `continue`, `return` and a switch's `break`.
    pub fn begin_block(&mut self) -> Label {
        self.begin(Kind::Block)
    }

    /// It turns until an exit leaves it.
    pub fn begin_loop(&mut self) -> Label {
        self.joins += 1;
        self.begin(Kind::Loop)
    }

    pub fn begin_if(&mut self, condition: impl Into<Value>) {
        let condition = condition.into();
        self.begin(Kind::Block);
        let arm = self.begin(Kind::Then(condition.operand));
        let fails = self.not(condition);
        self.exit_if(fails, arm);
    }

    pub fn begin_else(&mut self) {
        let [.., whole, Construct { kind: Kind::Then(_), .. }] = &self.open[..] else { panic!("an else has no if") };
        self.exit(whole.label);
        self.close();
    }

    /// Ends the innermost block, loop or branch.
    pub fn end(&mut self) {
        if let Some(&Construct { kind: Kind::Then(condition), label: arm, .. }) = self.open.last() {
            // A branch that only exits is a conditional exit.
            if let Some(&[_, _, _, Instruction::Exit { label, condition: Operand::TRUE }]) =
                self.function.code.get(arm.index()..)
                && condition.constant().is_none()
            {
                self.function.code.truncate(arm.index() - 1);
                self.open.truncate(self.open.len() - 2);
                self.push(Instruction::Exit { label, condition });
                return;
            }
            self.close();
        }
        self.close();
    }

    /// Goes on after the end of an enclosing block or loop.
    pub fn exit(&mut self, label: Label) {
        self.exit_if(true, label);
    }

    pub fn exit_if(&mut self, condition: impl Into<Value>, label: Label) {
        let condition = condition.into().operand;
        if condition != Operand::FALSE && self.error.is_none() {
            let depth = self.open.binary_search_by_key(&label.0, |construct| construct.label.0);
            self.open[depth.expect("an exit is outside its label")].has_exit = true;
            self.push(Instruction::Exit { label, condition });
        }
    }

    fn begin(&mut self, kind: Kind) -> Label {
        let label = Label(self.operations() as u32);
        self.push(Instruction::Nothing);
        self.open.push(Construct { label, has_exit: false, kind });
        label
    }

    fn close(&mut self) {
        let Construct { label, has_exit, kind } = self.open.pop().expect("an end has no beginning");
        if self.error.is_none() && (has_exit || kind == Kind::Loop) {
            let end = self.operations() as u32;
            self.function.code[label.index()] =
                if kind == Kind::Loop { Instruction::Loop { end } } else { Instruction::Block { end } };
            self.push(Instruction::End);
            self.joins += 1;
        }
    }
}
