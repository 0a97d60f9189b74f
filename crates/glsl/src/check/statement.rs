//! The statements of a function's body.

use std::collections::HashSet;

use super::Checker;
use crate::Stage;
use crate::code::step::Op;
use crate::parse::syntax::{Expression, Item};
use crate::text::log::{Result, fail, require};
use crate::text::source::Position;
use crate::types::Type;

/// A statement that has begun and not ended.
pub enum Open {
    Braces,
    Arm(Arm),
    Loop,
    Switch(Switch),
}

#[derive(Clone, Copy)]
pub struct Arm {
    /// Its `If` or its `Else`, which waits to learn where it ends.
    step: usize,
    /// If the condition is constant.
    runs: Option<bool>,
}

pub struct Switch {
    step: usize,
    ty: Type,
    /// `default` is `None`.
    labels: HashSet<Option<u32>>,
}

/// How many of the open statements a jump can leave.
#[derive(Default)]
pub struct Depths {
    loops: i32,
    switches: i32,
}

impl Depths {
    fn change(&mut self, open: &Open, by: i32) {
        match open {
            Open::Loop => self.loops += by,
            Open::Switch(_) => self.switches += by,
            Open::Braces | Open::Arm(_) => {}
        }
    }
}

impl Checker<'_> {
    pub(super) fn is_directly_in_switch(&self) -> bool {
        matches!(self.open.last(), Some(Open::Switch(_)))
    }

    fn command(&mut self, op: Op) -> usize {
        self.emit(op, Type::VOID)
    }

    fn begin(&mut self, open: Open, joined: bool) {
        self.depths.change(&open, 1);
        self.open.push(open);
        self.scopes.open(joined);
    }

    fn end(&mut self) {
        self.open.pop().inspect(|open| self.depths.change(open, -1));
        self.scopes.close();
    }

    /// Ends an arm with `op`, and gives the arm that would follow it. What never runs is dropped, so it uses nothing.
    fn end_arm(&mut self, op: Op) -> Arm {
        let Some(&Open::Arm(arm)) = self.open.last() else { unreachable!("the parser nests the statements") };
        self.end();
        if arm.runs == Some(false) {
            self.steps.truncate(arm.step + 1);
        }
        let end = self.command(op);
        if let Op::If { skip, .. } | Op::Else { skip } = &mut self.steps[arm.step].op {
            *skip = end;
        }
        Arm { step: end, runs: arm.runs.map(|runs| !runs) }
    }

    /// Gives its value, if that is constant.
    fn condition(&mut self, condition: &Expression) -> Result<Option<bool>> {
        let condition = self.value(condition)?;
        self.require_condition(&condition)?;
        Ok(condition.constant().map(|words| words[0].constant() != Some(0)))
    }

    pub(super) fn statement(&mut self, item: &Item, at: Position) -> Result<()> {
        match item {
            Item::Open => self.begin(Open::Braces, false),
            Item::Close => self.end(),
            Item::Expression(expression) => {
                self.expression(expression)?;
                self.command(Op::Drop);
            }
            Item::If(condition) => {
                let runs = self.condition(condition)?;
                let step = self.command(Op::If { negated: false, skip: 0 });
                self.begin(Open::Arm(Arm { step, runs }), false);
            }
            Item::Else => {
                let arm = self.end_arm(Op::Else { skip: 0 });
                self.begin(Open::Arm(arm), false);
            }
            Item::EndIf => _ = self.end_arm(Op::EndIf),
            Item::Loop => _ = self.command(Op::Loop),
            Item::While(condition) => {
                self.condition(condition)?;
                self.command(Op::While);
            }
            Item::Body => {
                self.command(Op::Body);
                self.begin(Open::Loop, true);
            }
            Item::EndBody => {
                self.command(Op::End);
                self.end();
            }
            Item::EndLoop => _ = self.command(Op::End),
            Item::Switch(selector) => self.switch(selector)?,
            Item::Case(label) => self.case(label.as_ref(), at)?,
            Item::EndSwitch => {
                self.command(Op::EndSwitch);
                self.end();
            }
            Item::Break => {
                require!(self.depths.loops + self.depths.switches > 0, at, "`break` is outside any loop or `switch`");
                self.command(Op::Break);
            }
            Item::Continue => {
                require!(self.depths.loops > 0, at, "`continue` is outside any loop");
                self.command(Op::Continue);
            }
            Item::Discard => {
                require!(self.language.stage == Stage::Fragment, at, "`discard` is only for fragment shaders");
                self.command(Op::Discard);
            }
            Item::Return(value) => self.return_statement(value.as_ref(), at)?,
            _ => unreachable!("the other items are declarations"),
        }
        Ok(())
    }

    fn switch(&mut self, selector: &Expression) -> Result<()> {
        let selector = self.value(selector)?;
        require!(
            selector.is_integer_scalar(),
            selector.at,
            "`switch` takes an integer, not `{}`",
            self.show(selector.ty)
        );
        let step = self.command(Op::Switch(Vec::new()));
        self.begin(Open::Switch(Switch { step, ty: selector.ty, labels: HashSet::new() }), false);
        Ok(())
    }

    fn case(&mut self, label: Option<&Expression>, at: Position) -> Result<()> {
        let label = label.map(|label| self.value(label)).transpose()?;
        let value =
            label.as_ref().map(|label| self.take_integer(label, "a label")).transpose()?.map(|value| value as u32);
        let Some(Open::Switch(switch)) = self.open.last_mut() else { fail!(at, "a label must be inside a `switch`") };
        require!(label.is_none_or(|label| label.ty == switch.ty), at, "a label must have the type of its `switch`");
        require!(switch.labels.insert(value), at, "the `switch` already has this label");
        if let Op::Switch(labels) = &mut self.steps[switch.step].op {
            labels.extend(value);
        }
        self.command(Op::Case(value));
        Ok(())
    }

    fn return_statement(&mut self, value: Option<&Expression>, at: Position) -> Result<()> {
        let result = self.function.map_or(Type::VOID, |(function, _)| self.unit.functions[function].result);
        self.has_returned |= value.is_some();
        let given = value.map(|value| self.value(value)).transpose()?;
        match given {
            Some(_) if result == Type::VOID => fail!(at, "a `void` function returns no value"),
            Some(value) if value.ty != result => {
                fail!(value.at, "the function returns `{}`, not `{}`", self.show(result), self.show(value.ty))
            }
            None if result != Type::VOID => fail!(at, "the function must return `{}`", self.show(result)),
            _ => self.command(Op::Return { given: value.is_some() }),
        };
        Ok(())
    }
}
