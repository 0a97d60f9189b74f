//! The types that operators take and give.

use ferrogl_shader::Value;

use super::Checker;
use super::expression::{Kind, Operand};
use crate::Scalar;
use crate::builtin::operators::{Pure, is_matrix_product};
use crate::code::step::Op;
use crate::language::{V120, V130};
use crate::text::log::{Result, fail, require};
use crate::text::source::Position;
use crate::text::token::Mark;
use crate::types::{Numeric, Type};

/// An arm with more steps than this gets a real branch, which is skipped where no lane takes it.
const SHORT_ARM: usize = 24;

fn is_for_integers(operator: Mark) -> bool {
    matches!(
        operator,
        Mark::Percent | Mark::Left | Mark::Right | Mark::Ampersand | Mark::Bar | Mark::Caret | Mark::Tilde
    )
}

/// The result of an operator that takes numbers.
fn numeric_result(operator: Mark, left: Type, right: Type) -> Option<Type> {
    let (a, b) = (left.numeric()?, right.numeric()?);
    if a.scalar == Scalar::Bool || is_for_integers(operator) && !(a.is_integer() && b.is_integer()) {
        return None;
    }
    match operator {
        Mark::Left | Mark::Right => (b.is_scalar() || a.rows == b.rows).then_some(left),
        _ if a.scalar != b.scalar => None,
        Mark::Less | Mark::LessEqual | Mark::Greater | Mark::GreaterEqual => {
            (a.is_scalar() && b.is_scalar()).then_some(Type::BOOL)
        }
        Mark::Star if is_matrix_product(a, b) && a.is_matrix() => {
            (a.columns == b.rows).then_some(Type::matrix(b.columns, a.rows))
        }
        Mark::Star if is_matrix_product(a, b) => (a.rows == b.rows).then_some(Type::vector(a.scalar, b.columns)),
        _ if a.is_scalar() => Some(right),
        _ => (b.is_scalar() || left == right).then_some(left),
    }
}

impl Checker<'_> {
    fn require_operator(&self, operator: Mark, at: Position) -> Result<()> {
        if !is_for_integers(operator) {
            return Ok(());
        }
        self.language.require(V130, at, format_args!("the operator `{}`", operator.text()))
    }

    /// For the operators that take a value of any type whole.
    pub(super) fn require_whole(&self, ty: Type, operator: &str, at: Position) -> Result<()> {
        let contents = self.unit.structs.contents(ty);
        require!(!contents.sampler, at, "`{operator}` does not take samplers");
        if ty.is_array() || contents.array && self.language.es {
            self.language.require(V120, at, format_args!("`{operator}` on arrays"))?;
        }
        Ok(())
    }

    pub(super) fn unary(&mut self, operator: Mark, postfix: bool, at: Position) -> Result<Operand> {
        let operand = self.pop();
        self.require_value(&operand)?;
        self.require_operator(operator, at)?;
        let fits = operand.ty.numeric().is_some_and(|numeric| match operator {
            Mark::Bang => operand.ty == Type::BOOL,
            Mark::Tilde => numeric.is_integer(),
            _ => numeric.scalar != Scalar::Bool,
        });
        require!(fits, at, "`{}` does not take `{}`", operator.text(), self.show(operand.ty));
        let operator = match operator {
            Mark::Increment => Mark::Plus,
            Mark::Decrement => Mark::Minus,
            _ => {
                self.load(&operand)?;
                return self.pure(Pure::Unary(operator), operand.ty, &[operand], at);
            }
        };
        self.write(&operand)?;
        let count = Op::Count { operator, gives_old: postfix };
        Ok(Operand { effects: true, ..self.result(count, operand.ty, &[operand], at) })
    }

    /// Turns an operand's integers into floats if the other has floats.
    fn promote(&mut self, operand: &mut Operand, other: Type) {
        if other.scalar() == Some(Scalar::Float) {
            self.convert(operand, operand.ty.with_scalar(Scalar::Float));
        }
    }

    pub(super) fn binary(&mut self, operator: Mark, at: Position) -> Result<Operand> {
        let (mut right, mut left) = (self.pop(), self.pop());
        self.load(&left)?;
        self.load(&right)?;
        self.require_operator(operator, at)?;
        let given = (left.ty, right.ty);
        self.promote(&mut left, right.ty);
        self.promote(&mut right, left.ty);
        let result = match operator {
            Mark::And | Mark::Or | Mark::Xor => (given == (Type::BOOL, Type::BOOL)).then_some(Type::BOOL),
            Mark::Equal | Mark::NotEqual => {
                self.require_whole(left.ty, operator.text(), at)?;
                (left.ty == right.ty && left.ty != Type::VOID).then_some(Type::BOOL)
            }
            _ => numeric_result(operator, left.ty, right.ty),
        };
        let Some(ty) = result else {
            fail!(at, "`{}` does not take `{}` and `{}`", operator.text(), self.show(given.0), self.show(given.1))
        };
        if matches!(operator, Mark::And | Mark::Or) && needs_branch(&right) {
            let negated = operator == Mark::Or;
            let otherwise = self.emit(Op::Nothing, ty);
            self.emit(Op::Constant([Value::bool(negated)].into()), ty);
            return Ok(self.branch(negated, otherwise, ty, &[left, right], at));
        }
        self.pure(Pure::Binary(operator), ty, &[left, right], at)
    }

    /// Ends a branch that gives a value. The step after the first operand, and that at `otherwise`, wait to be filled.
    fn branch(&mut self, negated: bool, otherwise: usize, ty: Type, operands: &[Operand], at: Position) -> Operand {
        let result = self.result(Op::EndIf, ty, operands, at);
        let first = &mut self.steps[operands[0].last + 1];
        (first.op, first.ty) = (Op::If { negated, skip: otherwise }, Type::BOOL);
        self.steps[otherwise].op = Op::Else { skip: result.last };
        Operand { effects: true, ..result }
    }

    pub(super) fn choose(&mut self, at: Position) -> Result<Operand> {
        let (mut no, mut yes, condition) = (self.pop(), self.pop(), self.pop());
        [&condition, &yes, &no].into_iter().try_for_each(|operand| self.load(operand))?;
        self.require_condition(&condition)?;
        let agree = self.convert(&mut yes, no.ty) || self.convert(&mut no, yes.ty);
        require!(agree, at, "the arms of `?:` are `{}` and `{}`", self.show(yes.ty), self.show(no.ty));
        let ty = yes.ty;
        self.require_whole(ty, "?:", at)?;
        if needs_branch(&yes) || needs_branch(&no) {
            return Ok(self.branch(false, yes.last + 1, ty, &[condition, yes, no], at));
        }
        self.pure(Pure::Choose, ty, &[condition, yes, no], at)
    }

    pub(super) fn require_condition(&self, condition: &Operand) -> Result<()> {
        let ty = condition.ty;
        require!(ty == Type::BOOL, condition.at, "a condition must be `bool`, not `{}`", self.show(ty));
        Ok(())
    }

    pub(super) fn assign(&mut self, operator: Option<Mark>, at: Position) -> Result<Operand> {
        let (mut value, target) = (self.pop(), self.pop());
        self.write(&target)?;
        self.load(&value)?;
        let (ty, given) = (target.ty, value.ty);
        match operator {
            None => {
                require!(
                    self.convert(&mut value, ty),
                    at,
                    "`{}` cannot be assigned to `{}`",
                    self.show(given),
                    self.show(ty)
                );
                self.require_whole(ty, "=", at)?;
            }
            Some(operator) => {
                self.require_operator(operator, at)?;
                self.promote(&mut value, ty);
                let fits = numeric_result(operator, ty, value.ty) == Some(ty);
                require!(
                    fits,
                    at,
                    "`{}=` does not take `{}` and `{}`",
                    operator.text(),
                    self.show(ty),
                    self.show(given)
                );
            }
        }
        Ok(Operand { effects: true, ..self.result(Op::Assign(operator), ty, &[target, value], at) })
    }

    pub(super) fn sequence(&mut self, at: Position) -> Result<Operand> {
        let (second, first) = (self.pop(), self.pop());
        self.require_value(&first)?;
        self.load(&second)?;
        match (&first.kind, &second.kind) {
            (Kind::Constant(_), Kind::Constant(words)) if !self.language.is_es_300() => {
                Ok(self.constant(first.start, second.ty, words.clone(), at))
            }
            _ => Ok(self.result(Op::Sequence, second.ty, &[first, second], at)),
        }
    }

    /// Checks the arguments of a constructor of scalars, vectors or matrices.
    pub(super) fn check_components(&self, ty: Type, arguments: &[Operand], at: Position) -> Result<()> {
        let is_matrix = |ty: Type| ty.numeric().is_some_and(Numeric::is_matrix);
        let mut given = 0;
        for argument in arguments {
            let (at, name) = (argument.at, self.show(ty));
            require!(argument.ty.numeric().is_some(), at, "`{name}` cannot be made of `{}`", self.show(argument.ty));
            require!(given < ty.words(), at, "`{name}` has too many arguments");
            if is_matrix(ty) && is_matrix(argument.ty) {
                require!(!self.language.is_110(), at, "{} cannot make a matrix of a matrix", self.language);
                require!(arguments.len() == 1, at, "a matrix that is made of a matrix takes no other argument");
                return Ok(());
            }
            given += argument.ty.words();
        }
        require!(
            given == 1 || given >= ty.words(),
            at,
            "`{}` needs {} components, not {given}",
            self.show(ty),
            ty.words()
        );
        Ok(())
    }
}

fn needs_branch(arm: &Operand) -> bool {
    arm.effects || arm.last - arm.start > SHORT_ARM
}
