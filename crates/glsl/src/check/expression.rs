//! Goes through an expression's nodes with a stack of operands, writes their steps, and folds what is constant.

use ferrogl_shader::Value;

use super::Checker;
use super::scope::Binding;
use crate::Scalar;
use crate::builtin::operators::{Pure, Typed};
use crate::code::step::{Op, Then};
use crate::code::{BlockId, Constant, VariableId};
use crate::language::{NEVER, since};
use crate::parse::syntax::{Expression, Node};
use crate::text::log::{Result, fail, require};
use crate::text::names::Symbol;
use crate::text::source::Position;
use crate::types::{Length, Type};

#[derive(Clone)]
pub enum Kind {
    Value,
    /// Its one step is an `Op::Constant`.
    Constant(Constant),
    /// A variable, or a part of one.
    Place {
        variable: VariableId,
        part: Part,
    },
    Type,
    Callee(Symbol),
    /// If it is `indexed`, its steps leave the index.
    Block {
        block: BlockId,
        indexed: bool,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Whole,
    Some,
    /// A swizzle names a component twice, so it cannot be written.
    Repeated,
}

#[derive(Clone)]
pub struct Operand {
    pub kind: Kind,
    pub ty: Type,
    pub at: Position,
    /// The positions of its first step, and of the one that leaves its result.
    pub start: usize,
    pub last: usize,
    /// It changes something or costs much, so it must not run unless it is asked for.
    pub effects: bool,
}

impl Operand {
    pub fn constant(&self) -> Option<&Constant> {
        match &self.kind {
            Kind::Constant(words) => Some(words),
            _ => None,
        }
    }

    pub fn is_integer_scalar(&self) -> bool {
        self.ty == Type::INT || self.ty == Type::UINT
    }

    /// The value of a constant `int` or `uint`.
    pub fn integer(&self) -> Option<i64> {
        let bits = self.constant().filter(|_| self.is_integer_scalar())?[0].constant()?;
        Some(if self.ty == Type::INT { (bits as i32).into() } else { bits.into() })
    }
}

impl Checker<'_> {
    /// Leaves the steps of an expression. Its result may still be a place.
    pub(super) fn expression(&mut self, expression: &Expression) -> Result<Operand> {
        for &(node, at) in &self.nodes[expression.clone()] {
            let operand = self.node(node, at)?;
            self.operands.push(operand);
        }
        let operand = self.pop();
        self.require_value(&operand)?;
        Ok(operand)
    }

    pub(super) fn value(&mut self, expression: &Expression) -> Result<Operand> {
        let operand = self.expression(expression)?;
        self.load(&operand)?;
        Ok(operand)
    }

    /// The value of an expression that must be a constant integer. It leaves no steps.
    pub(super) fn constant_integer(&mut self, expression: &Expression, what: &str) -> Result<i64> {
        let operand = self.value(expression)?;
        self.take_integer(&operand, what)
    }

    pub(super) fn take_integer(&mut self, operand: &Operand, what: &str) -> Result<i64> {
        let Some(value) = operand.integer() else { fail!(operand.at, "{what} must be a constant integer") };
        self.steps.truncate(operand.start);
        Ok(value)
    }

    pub(super) fn pop(&mut self) -> Operand {
        self.operands.pop().expect("the parser gives each node its operands")
    }

    fn node(&mut self, node: Node, at: Position) -> Result<Operand> {
        let start = self.steps.len();
        match node {
            Node::Literal(scalar, bits) => {
                Ok(self.constant(start, Type::vector(scalar, 1), [Value::from_bits(scalar.in_ir(), bits)].into(), at))
            }
            Node::Name(name) => self.name(name, at),
            Node::Callee(name) => Ok(self.stepless(Kind::Callee(name), Type::VOID, at)),
            Node::Type(ty) => Ok(self.stepless(Kind::Type, ty, at)),
            Node::Call(count) => self.call(count),
            Node::Field(name) => self.field(name, at),
            Node::Length => self.length(at),
            Node::Index => self.index(at),
            Node::Unsized => {
                let element = self.pop();
                require!(matches!(element.kind, Kind::Type), at, "an index is missing");
                Ok(Operand { ty: self.array_type(element.ty, Length::Unsized, at)?, ..element })
            }
            Node::Prefix(operator) => self.unary(operator, false, at),
            Node::Postfix(operator) => self.unary(operator, true, at),
            Node::Binary(operator) => self.binary(operator, at),
            Node::Assign(operator) => self.assign(operator, at),
            Node::Branch => {
                // The operator fills this in if it needs a real branch.
                self.emit(Op::Nothing, Type::VOID);
                Ok(self.pop())
            }
            Node::Choose => self.choose(at),
            Node::Sequence => self.sequence(at),
        }
    }

    fn stepless(&self, kind: Kind, ty: Type, at: Position) -> Operand {
        Operand { kind, ty, at, start: self.steps.len(), last: self.steps.len(), effects: false }
    }

    pub(super) fn name(&mut self, name: Symbol, at: Position) -> Result<Operand> {
        match self.look_up(name, at)? {
            Binding::Variable(variable) => Ok(self.place(Op::Variable(variable), variable, at)),
            Binding::Constant(ty, words) => Ok(self.constant(self.steps.len(), ty, words, at)),
            Binding::Struct(ty) => Ok(self.stepless(Kind::Type, ty, at)),
            Binding::Block(block) => Ok(self.stepless(Kind::Block { block, indexed: false }, Type::VOID, at)),
            Binding::BlockName => fail!(at, "`{}` names a block, and not its instance", &self.names[name]),
            Binding::Function => fail!(at, "`{}` is a function, and needs arguments", &self.names[name]),
        }
    }

    /// The whole of a variable, which `op` names.
    pub(super) fn place(&mut self, op: Op, variable: VariableId, at: Position) -> Operand {
        let named = &mut self.unit.variables[variable];
        named.uses.named = true;
        let ty = named.ty;
        let last = self.emit(op, ty);
        Operand { kind: Kind::Place { variable, part: Part::Whole }, ty, at, start: last, last, effects: false }
    }

    /// Puts a constant in place of the steps from `start` on.
    pub(super) fn constant(&mut self, start: usize, ty: Type, words: Constant, at: Position) -> Operand {
        self.steps.truncate(start);
        self.emit(Op::Constant(words.clone()), ty);
        Operand { kind: Kind::Constant(words), ty, at, start, last: start, effects: false }
    }

    /// The value that `op` makes of `operands`.
    pub(super) fn result(&mut self, op: Op, ty: Type, operands: &[Operand], at: Position) -> Operand {
        let last = self.emit(op, ty);
        let start = operands.first().map_or(last, |first| first.start);
        Operand { kind: Kind::Value, ty, at, start, last, effects: operands.iter().any(|operand| operand.effects) }
    }

    /// The same, or a constant if the operands are.
    pub(super) fn pure(&mut self, pure: Pure, ty: Type, operands: &[Operand], at: Position) -> Result<Operand> {
        if operands.iter().all(|operand| operand.constant().is_some()) {
            let typed = |operand: &Operand| Some(Typed { ty: operand.ty, words: operand.constant()?.to_vec() });
            let values: Vec<_> = operands.iter().filter_map(typed).collect();
            self.spend(pure.cost(&values), at)?;
            let words = pure.evaluate(&mut self.folder, ty, &values);
            debug_assert!(words.iter().all(|word| word.constant().is_some()), "constants give constants");
            return Ok(self.constant(operands[0].start, ty, words.into(), at));
        }
        Ok(self.result(Op::Pure(pure, operands.len()), ty, operands, at))
    }

    pub(super) fn require_value(&self, operand: &Operand) -> Result<()> {
        match operand.kind {
            Kind::Type => fail!(operand.at, "`{}` is a type, and not a value", self.show(operand.ty)),
            Kind::Callee(name) => fail!(operand.at, "`{}` is not a value", &self.names[name]),
            Kind::Block { block, .. } => {
                fail!(operand.at, "the block `{}` is not a value", self.unit.blocks[block].name)
            }
            _ => Ok(()),
        }
    }

    /// Takes an operand's value at the point where the operand ends.
    pub(super) fn load(&mut self, operand: &Operand) -> Result<()> {
        self.require_value(operand)?;
        require!(operand.ty.length != Length::Unsized, operand.at, "an array with no size can only be indexed");
        if let Kind::Place { variable, part: Part::Whole } = operand.kind {
            self.unit.variables[variable].uses.whole |= operand.ty.is_array();
        }
        let then = &mut self.steps[operand.last].then;
        if *then == Then::Keep {
            *then = Then::Load;
        }
        Ok(())
    }

    /// Whether a value of one type can stand for the other.
    pub(super) fn converts(&self, from: Type, to: Type) -> bool {
        from == to
            || self.language.has(since(120, NEVER))
                && from.numeric().is_some_and(|numeric| numeric.is_integer())
                && from.with_scalar(Scalar::Float) == to
    }

    /// Makes a loaded operand's integers floats, if that gives it the type `to`. It says whether it has that type now.
    pub(super) fn convert(&mut self, operand: &mut Operand, to: Type) -> bool {
        if operand.ty != to && self.converts(operand.ty, to) {
            self.steps[operand.last].then = Then::LoadAsFloat;
            if let Kind::Constant(words) = &mut operand.kind {
                *words = words.iter().map(|&word| self.folder.convert(word, Scalar::Float.in_ir())).collect();
            }
            operand.ty = to;
        }
        operand.ty == to
    }
}
