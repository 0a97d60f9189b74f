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
    /// With the position of its `If` or its `Else`, which waits to learn where it ends.
    Branch(usize),
    Loop,
    Switch(Switch),
}

pub struct Switch {
    step: usize,
    ty: Type,
    /// `default` is `None`.
    labels: HashSet<Option<u32>>,
}

impl Checker<'_> {
    pub(super) fn is_directly_in_switch(&self) -> bool {
        matches!(self.open.last(), Some(Open::Switch(_)))
    }

    fn command(&mut self, op: Op) -> usize {
        self.emit(op, Type::VOID)
    }

    fn begin(&mut self, open: Open, joined: bool) {
        self.open.push(open);
        self.scopes.open(joined);
    }

    fn end(&mut self) {
        self.open.pop();
        self.scopes.close();
    }

    /// Ends an arm with `op`, and gives its position.
    fn end_arm(&mut self, op: Op) -> usize {
        let end = self.command(op);
        if let Some(&Open::Branch(first)) = self.open.last()
            && let Op::If { skip, .. } | Op::Else { skip } = &mut self.steps[first].op
        {
            *skip = end;
        }
        self.end();
        end
    }

    fn condition(&mut self, condition: &Expression) -> Result<()> {
        let condition = self.value(condition)?;
        self.require_condition(&condition)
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
                self.condition(condition)?;
                let first = self.command(Op::If { negated: false, skip: 0 });
                self.begin(Open::Branch(first), false);
            }
            Item::Else => {
                let first = self.end_arm(Op::Else { skip: 0 });
                self.begin(Open::Branch(first), false);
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
                let has_target = self.open.iter().rev().any(|open| matches!(open, Open::Loop | Open::Switch(_)));
                require!(has_target, at, "`break` is outside any loop or `switch`");
                self.command(Op::Break);
            }
            Item::Continue => {
                require!(
                    self.open.iter().rev().any(|open| matches!(open, Open::Loop)),
                    at,
                    "`continue` is outside any loop"
                );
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
