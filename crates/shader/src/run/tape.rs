//! Kernels in the form that the interpreter reads: instructions on an accumulator.

use std::ops::Range;

use crate::ir::{Op, Operand};
use crate::masked::{Flow, Statement};
use crate::plan::{Address, Cut, Place};

/// The vectors in the accumulator.
pub const GROUP: usize = 4;

pub struct Tape {
    pub(super) code: Vec<Instruction>,
    pub(super) kernels: Vec<Range<usize>>,
}

#[derive(Clone, Copy)]
pub struct Instruction {
    pub action: Action,
    /// The first operand, unless the accumulator holds it.
    pub load: Option<Address>,
    pub second: Address,
    pub third: Address,
    /// Where the result goes, unless only the next instruction wants it.
    pub store: Option<Address>,
}

/// Each operation of floats rounds on its own, in the pairs too.
#[derive(Clone, Copy)]
pub enum Action {
    Compute(Op),
    /// The second operand less the first.
    SubtractFrom,
    /// The first operand plus the product of the others.
    AddProduct,
    /// The product of the first two operands plus the third.
    MultiplyAdd,
    JumpIfEmpty(u32),
    Jump(u32),
}

struct Writer<'a> {
    cut: &'a Cut<'a>,
    code: Vec<Instruction>,
    /// What the accumulator holds.
    held: Option<Operand>,
}

impl Tape {
    pub fn new(cut: &Cut) -> Self {
        let mut writer = Writer { cut, code: Vec::with_capacity(cut.code.len()), held: None };
        // For each statement, the position of the instruction after it.
        let mut ends = vec![0; cut.code.len()];
        let mut kernels = Vec::with_capacity(cut.kernels.len());
        for kernel in &cut.kernels {
            let (start, mut at) = (writer.code.len(), kernel.start);
            writer.held = None;
            while at < kernel.end {
                at += writer.translate(at);
                ends[at - 1] = writer.code.len() as u32;
            }
            kernels.push(start..writer.code.len());
        }
        for instruction in &mut writer.code {
            if let Action::JumpIfEmpty(target) | Action::Jump(target) = &mut instruction.action {
                *target = ends[*target as usize];
            }
        }
        Self { code: writer.code, kernels }
    }
}

impl Writer<'_> {
    /// Gives the number of statements that it took. A jump names the statement after which it goes on.
    fn translate(&mut self, at: usize) -> usize {
        const NONE: Operand = Operand::ZERO;
        let partner = self.cut.partners[at] as u32;
        match self.cut.code[at] {
            Statement::Compute { op, target, operands: [mut first, mut second, third] } => {
                let mut action = Action::Compute(op);
                if self.held == Some(second) && (op.commutes() || op == Op::FloatSub) {
                    (first, second) = (second, first);
                    action = if op.commutes() { action } else { Action::SubtractFrom };
                }
                if let (Op::FloatMul, Some((sum, term))) = (op, self.sum_with(target, at + 1)) {
                    if self.held == Some(term) {
                        self.push(at + 1, Action::AddProduct, [term, first, second], Some(sum));
                    } else {
                        self.push(at + 1, Action::MultiplyAdd, [first, second, term], Some(sum));
                    }
                    return 2;
                }
                self.push(at, action, [first, second, third], Some(target));
            }
            Statement::Flow(Flow::If(mask) | Flow::While(mask)) => {
                self.push(at, Action::JumpIfEmpty(partner), [mask, NONE, NONE], None);
            }
            Statement::Flow(Flow::Repeat) => self.push(at, Action::Jump(partner), [NONE; 3], None),
            Statement::Flow(Flow::EndIf | Flow::Loop) => self.held = None,
            Statement::Call(_) => unreachable!("a kernel calls nothing"),
        }
        1
    }

    /// The result and the other term, if the statement at a position is an addition and the last to read a product.
    fn sum_with(&self, product: Operand, at: usize) -> Option<(Operand, Operand)> {
        let Statement::Compute { op: Op::FloatAdd, target, operands: [a, b, _] } = *self.cut.code.get(at)? else {
            return None;
        };
        let is_pair = (a == product) != (b == product) && self.ends_at(product, at);
        is_pair.then_some((target, if a == product { b } else { a }))
    }

    fn ends_at(&self, value: Operand, at: usize) -> bool {
        value.result().is_some_and(|register| self.cut.layout.last_use(register) <= at)
    }

    /// `at` is the last statement that it stands for.
    fn push(&mut self, at: usize, action: Action, [first, second, third]: [Operand; 3], target: Option<Operand>) {
        let is_held = std::mem::replace(&mut self.held, target) == Some(first);
        if is_held && self.ends_at(first, at) && first != second && first != third {
            self.code.last_mut().expect("an instruction has filled the accumulator").store = None;
        }
        let address = |operand| Place::address(self.cut.layout.place(operand), GROUP);
        let (load, store) = ((!is_held).then(|| address(first)), target.map(address));
        self.code.push(Instruction { action, load, second: address(second), third: address(third), store });
    }
}
