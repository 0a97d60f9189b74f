//! Branches and loops. Where paths join, the later one rearranges its registers to match the earlier.

use super::emitter::Emitter;
use super::machine::{Jump, Machine};
use super::registers::Holdings;
use super::uses::Future;
use crate::ir::Operand;
use crate::masked::Flow;

/// A branch of this many statements would spill what the registers hold, and have to bring it back.
const LONG_BRANCH: usize = 16;

/// A jump forwards, and what the registers hold when it is taken.
pub struct Edge {
    skip: Jump,
    held: Holdings,
}

pub struct OpenLoop {
    /// The position of its first statement.
    pub start: usize,
    /// The position of its first instruction.
    top: usize,
    /// What the registers hold there.
    head: Holdings,
    /// An innermost loop is written twice. The first time only shows what a turn leaves in the registers.
    is_rehearsal: bool,
    exits: Vec<Edge>,
}

impl<M: Machine> Emitter<'_, M> {
    /// Gives the position after which the walk goes on.
    pub(super) fn flow(&mut self, at: usize, flow: Flow<Operand>) -> usize {
        match flow {
            Flow::If(mask) => {
                if self.cut.partners[at] - at >= LONG_BRANCH {
                    self.registers.save_all();
                }
                let open = self.jump_if_empty(at, mask);
                self.ifs.push(open);
            }
            Flow::EndIf => self.end_if(at),
            Flow::Loop => {
                let mut flows = self.cut.code[at + 1..].iter().filter_map(|statement| statement.flow());
                let is_innermost =
                    matches!(flows.find(|flow| matches!(flow, Flow::Loop | Flow::Repeat)), Some(Flow::Repeat));
                let head = if is_innermost { self.registers.held.clone() } else { Holdings::empty() };
                self.begin_loop(at, head, is_innermost);
            }
            Flow::While(mask) => {
                let exit = self.jump_if_empty(at, mask);
                self.loops.last_mut().expect("a test is in a loop").exits.push(exit);
            }
            Flow::Repeat => {
                let open = self.loops.pop().expect("each end has a beginning");
                if open.is_rehearsal {
                    return self.begin_again(open);
                }
                self.end_loop(at, open);
            }
        }
        at
    }

    fn jump_if_empty(&mut self, at: usize, mask: Operand) -> Edge {
        let mask = self.use_of(mask, at);
        let skip = if self.uses.is_constant(mask.value) {
            self.retire(mask, self.ways - 1);
            let address = self.registers.address(self.registers.part(mask.value, 0));
            self.registers.machine.jump_if_zero(address)
        } else {
            for way in 0..self.ways {
                self.registers.begin(at, way);
                let register = self.registers.fetch(self.registers.part(mask.value, way));
                self.registers.machine.collect(register, way == 0);
                self.retire(mask, way);
            }
            self.registers.machine.jump_if_none_collected()
        };
        Edge { skip, held: self.registers.held.clone() }
    }

    fn end_if(&mut self, at: usize) {
        let Edge { skip, held } = self.ifs.pop().expect("each end has a beginning");
        let mut joined = self.worth_keeping(held, at);
        for register in joined.taken() {
            if self.registers.held.part(register) == joined.part(register) {
                let is_unsaved = joined.unsaved.contains(register) || self.registers.held.unsaved.contains(register);
                joined.unsaved.set(register, is_unsaved);
            } else if !joined.unsaved.contains(register) {
                joined.forget(register);
            }
        }
        self.registers.rearrange(&joined);
        self.registers.machine.land(skip);
        self.settle_all(at);
    }

    fn begin_loop(&mut self, start: usize, mut head: Holdings, is_rehearsal: bool) {
        self.loops.push(OpenLoop { start, top: 0, head: Holdings::empty(), is_rehearsal, exits: Vec::new() });
        for register in head.taken() {
            if !matches!(self.future(head.part(register).value(), start), Future::ReadAt(_)) {
                head.forget(register);
            }
        }
        self.registers.rearrange(&head);
        self.registers.usual = head.clone();
        self.settle_all(start);
        let open = self.loops.last_mut().expect("it has just begun");
        (open.top, open.head) = (self.registers.machine.position(), head);
    }

    fn begin_again(&mut self, rehearsal: OpenLoop) -> usize {
        self.registers.machine.code().truncate(rehearsal.top);
        let left_by_a_turn = std::mem::replace(&mut self.registers.held, rehearsal.head);
        self.begin_loop(rehearsal.start, left_by_a_turn, false);
        rehearsal.start
    }

    fn end_loop(&mut self, at: usize, open: OpenLoop) {
        self.registers.rearrange(&open.head);
        self.registers.usual = Holdings::empty();
        let again = self.registers.machine.jump();
        self.registers.machine.aim(again, open.top);

        let mut exits = open.exits.into_iter();
        let first = exits.next().expect("every loop has a test");
        let (joined, mut jumps) = (self.worth_keeping(first.held, at), vec![first.skip]);
        for exit in exits {
            self.registers.machine.land(exit.skip);
            self.registers.held = self.worth_keeping(exit.held, at);
            self.registers.rearrange(&joined);
            jumps.push(self.registers.machine.jump());
        }
        jumps.into_iter().for_each(|jump| self.registers.machine.land(jump));
        self.registers.held = joined;
        self.settle_all(at);
    }

    /// Without what the code after a position does not need from a register.
    fn worth_keeping(&self, mut held: Holdings, at: usize) -> Holdings {
        for register in held.taken() {
            match self.future(held.part(register).value(), at) {
                Future::ReadAt(_) => {}
                Future::Distant if held.unsaved.contains(register) => {}
                Future::Distant | Future::Dead => held.forget(register),
            }
        }
        held
    }

    fn settle_all(&mut self, at: usize) {
        for register in self.registers.held.taken() {
            let future = self.future(self.registers.held.part(register).value(), at);
            self.registers.settle(register, future);
        }
    }
}
