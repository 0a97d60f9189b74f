//! Walks each kernel, and writes its arithmetic a way at a time.

use std::ops::Range;

use ferrogl_simd::LANES;

use super::flow::{Edge, OpenLoop};
use super::machine::{Machine, Source};
use super::registers::{Allocator, MOST_WAYS, Part};
use super::uses::{Future, Horizon, Uses, Value};
use crate::ir::{Op, Operand};
use crate::masked::{Flow, Statement};
use crate::plan::{Cut, MOST_GROUPED};

/// A jump of AArch64 reaches no further.
const MOST_BYTES: usize = 1 << 27;
/// With all its ways, a kernel of more statements would overflow the cache of decoded instructions.
const LONG_KERNEL: usize = 1000;
/// The lanes in a row of a block.
const ROW: usize = 4;

pub struct Code {
    pub bytes: Vec<u8>,
    /// Where each kernel starts.
    pub entries: Vec<usize>,
    /// How many vectors a kernel works on at a time.
    pub group: usize,
}

pub(super) struct Emitter<'a, M> {
    pub cut: &'a Cut<'a>,
    pub uses: &'a Uses<'a>,
    pub registers: Allocator<'a, M>,
    pub kernel: Range<usize>,
    pub ways: usize,
    pub ifs: Vec<Edge>,
    pub loops: Vec<OpenLoop>,
}

/// An operand or a result of one statement.
#[derive(Clone, Copy)]
pub(super) struct Use {
    pub value: Value,
    pub future: Future,
}

pub fn emit<M: Machine>(cut: &Cut) -> Option<Code> {
    const { assert!(MOST_WAYS * M::LANES <= MOST_GROUPED * LANES) };
    let group = MOST_WAYS * M::LANES / LANES;
    let uses = &Uses::new(cut);
    let registers = Allocator::<M>::new(uses, group);
    let mut emitter = Emitter { cut, uses, registers, kernel: 0..0, ways: 0, ifs: Vec::new(), loops: Vec::new() };
    let entries = cut.kernels.iter().map(|kernel| emitter.function(kernel.clone())).collect();
    let bytes = std::mem::take(emitter.registers.machine.code());
    (bytes.len() < MOST_BYTES).then_some(Code { bytes, entries, group })
}

impl<M: Machine> Emitter<'_, M> {
    /// Gives the position of its first instruction.
    fn function(&mut self, kernel: Range<usize>) -> usize {
        let entry = self.registers.machine.position();
        self.registers.machine.enter();
        let top = self.registers.machine.position();
        let mut at = kernel.start;
        let has_loops =
            self.cut.code[kernel.clone()].iter().any(|statement| matches!(statement.flow(), Some(Flow::Loop)));
        self.ways = if kernel.len() > LONG_KERNEL && !has_loops { MOST_WAYS / 2 } else { MOST_WAYS };
        self.kernel = kernel;
        while at < self.kernel.end {
            match self.cut.code[at] {
                Statement::Compute { op, target, operands } => self.compute(at, op, target, operands),
                Statement::Flow(flow) => at = self.flow(at, flow),
                Statement::Call(_) => unreachable!("a kernel calls nothing"),
            }
            at += 1;
        }
        debug_assert!(self.registers.held.taken().next().is_none(), "a value waits for a read that never comes");
        let machine = &mut self.registers.machine;
        let again = machine.advance(self.ways * M::LANES * size_of::<u32>());
        machine.aim(again, top);
        machine.leave();
        entry
    }

    pub fn future(&self, value: Value, at: usize) -> Future {
        let horizon = Horizon { kernel: self.kernel.clone(), turning: self.loops.last().map(|open| open.start) };
        self.uses.future(value, at, &horizon)
    }

    pub fn use_of(&self, operand: Operand, at: usize) -> Use {
        let value = self.uses.value(operand);
        Use { value, future: self.future(value, at) }
    }

    /// After one way has read an operand.
    pub fn retire(&mut self, operand: Use, way: usize) {
        let serves_more_ways = self.uses.is_constant(operand.value) && way + 1 < self.ways;
        if !serves_more_ways && let Some(register) = self.registers.held.find(self.registers.part(operand.value, way)) {
            self.registers.settle(register, operand.future);
        }
    }

    fn compute(&mut self, at: usize, op: Op, target: Operand, operands: [Operand; 3]) {
        let is_shift = matches!(op, Op::ShiftLeft | Op::ShiftRight | Op::ShiftRightSigned);
        let count = operands[1].constant().filter(|count| is_shift && (1..32).contains(count));
        let result = self.use_of(target, at);
        let mut reads = [result; 3];
        for (read, &operand) in reads.iter_mut().zip(&operands[..op.arity()]) {
            *read = self.use_of(operand, at);
        }
        for way in 0..self.ways {
            self.registers.begin(at, way);
            match op {
                Op::Copy => self.copy(result, reads[0], way),
                Op::FirstRow | Op::SecondRow if M::LANES == ROW => self.pick_row(op, result, reads[0], way),
                _ => self.instruction(op, result, reads, count, way),
            }
            if let Some(register) = self.registers.held.find(self.registers.part(result.value, way)) {
                self.registers.settle(register, result.future);
            }
        }
    }

    /// `reads` past the operation's arity are the result. `count` is that of a shift, where it is a literal.
    fn instruction(&mut self, op: Op, result: Use, reads: [Use; 3], count: Option<u32>, way: usize) {
        let [mut a, mut b, c] = reads.map(|read| self.registers.part(read.value, way));
        let registers = &mut self.registers;
        if op.commutes() && registers.is_in_reach(a) && !registers.is_in_reach(b) {
            (a, b) = (b, a);
        }
        if let Some(count) = count {
            let a = registers.fetch(a);
            let to = self.target(result, reads, way);
            self.registers.machine.shift(op, to, a, count as u8);
        } else if op == Op::Select {
            let (mask, no, yes) = (registers.fetch(a), registers.fetch(c), registers.source(b));
            let to = self.target(result, reads, way);
            self.registers.machine.select(to, mask, yes, no);
        } else if op.arity() == 1 {
            let a = registers.source(a);
            let to = self.target(result, reads, way);
            self.registers.machine.unary(op, to, a);
        } else {
            let (a, b) = (registers.fetch(a), registers.source(b));
            let to = self.target(result, reads, way);
            self.registers.machine.binary(op, to, a, b);
        }
    }

    /// Retires the operands first, so that the result can take over one's register.
    fn target(&mut self, result: Use, reads: [Use; 3], way: usize) -> usize {
        for read in reads.into_iter().filter(|read| read.value != result.value) {
            self.retire(read, way);
        }
        self.registers.target(self.registers.part(result.value, way))
    }

    fn copy(&mut self, result: Use, read: Use, way: usize) {
        let [to, from] = [result, read].map(|of| self.registers.part(of.value, way));
        if to == from {
            return;
        }
        if let Some(outdated) = self.registers.held.find(to) {
            self.registers.held.forget(outdated);
        }
        if result.future == Future::Distant {
            let (address, from) = (self.registers.address(to), self.registers.fetch(from));
            self.registers.machine.store(address, from);
            self.retire(read, way);
        } else {
            let source = self.held_or_in_memory(from);
            let to = self.target(result, [read; 3], way);
            self.transfer(to, source);
        }
    }

    /// Where a register is one row, the two rows of a quad are neighbouring ways.
    fn pick_row(&mut self, op: Op, result: Use, read: Use, way: usize) {
        let row = if op == Op::FirstRow { way & !1 } else { way | 1 };
        let source = self.held_or_in_memory(self.registers.part(read.value, row));
        if way % 2 == 1 && read.value != result.value {
            [way - 1, way].into_iter().for_each(|way| self.retire(read, way));
        }
        let to = self.registers.target(self.registers.part(result.value, way));
        self.transfer(to, source);
    }

    fn held_or_in_memory(&mut self, part: Part) -> Source {
        match self.registers.held.find(part) {
            Some(_) => Source::Register(self.registers.fetch(part)),
            None => Source::Memory(self.registers.address(part)),
        }
    }

    fn transfer(&mut self, to: usize, from: Source) {
        match from {
            Source::Register(from) => self.registers.machine.copy(to, from),
            Source::Memory(from) => self.registers.machine.load(to, from),
        }
    }
}
