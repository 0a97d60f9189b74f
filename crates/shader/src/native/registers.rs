//! What the vector registers hold. Every value also has its place in memory, where it goes when it must make room.

use super::machine::{Machine, Register, Source};
use super::uses::{Future, Uses, Value};
use crate::plan::Address;

pub const MOST_WAYS: usize = 4;

/// One way of a value. All ways share a constant.
#[derive(Clone, Copy, PartialEq)]
pub struct Part(u32);

impl Part {
    const NONE: Self = Self(u32::MAX);

    pub fn value(self) -> Value {
        Value(self.0 / MOST_WAYS as u32)
    }

    fn way(self) -> usize {
        self.0 as usize % MOST_WAYS
    }
}

/// A bit for each register.
#[derive(Clone, Copy, Default)]
pub struct RegisterSet(u32);

impl RegisterSet {
    pub fn contains(self, register: Register) -> bool {
        self.0 >> register & 1 == 1
    }

    pub fn set(&mut self, register: Register, is_member: bool) {
        self.0 = self.0 & !(1 << register) | u32::from(is_member) << register;
    }

    fn members(mut self) -> impl Iterator<Item = Register> {
        std::iter::from_fn(move || {
            let register = (self.0 != 0).then_some(self.0.trailing_zeros() as usize % 32);
            self.0 &= self.0.wrapping_sub(1);
            register
        })
    }
}

/// The registers at one point of the code.
#[derive(Clone)]
pub struct Holdings {
    parts: [Part; 32],
    /// When each is read next, counting `MOST_WAYS` for a statement.
    next_reads: [u32; 32],
    taken: RegisterSet,
    /// Those that are newer than their place in memory.
    pub unsaved: RegisterSet,
}

impl Holdings {
    pub fn empty() -> Self {
        let (taken, unsaved) = Default::default();
        Self { parts: [Part::NONE; 32], next_reads: [0; 32], taken, unsaved }
    }

    pub fn taken(&self) -> impl Iterator<Item = Register> + use<> {
        self.taken.members()
    }

    pub fn part(&self, register: Register) -> Part {
        self.parts[register]
    }

    pub fn find(&self, part: Part) -> Option<Register> {
        self.taken().find(|&register| self.parts[register] == part)
    }

    pub fn assign(&mut self, register: Register, part: Part, is_unsaved: bool) {
        self.parts[register] = part;
        self.taken.set(register, true);
        self.unsaved.set(register, is_unsaved);
    }

    pub fn forget(&mut self, register: Register) {
        self.parts[register] = Part::NONE;
        self.taken.set(register, false);
        self.unsaved.set(register, false);
    }
}

/// A machine, and the moves between its registers and memory.
pub struct Allocator<'a, M> {
    pub machine: M,
    pub uses: &'a Uses<'a>,
    pub held: Holdings,
    /// What the innermost loop starts with. Keeping to it saves moves at the loop's end.
    pub usual: Holdings,
    /// Those that the next instruction reads.
    pub pinned: RegisterSet,
    /// Counted as `Holdings::next_reads` are.
    now: u32,
    group: usize,
}

impl<'a, M: Machine> Allocator<'a, M> {
    pub fn new(uses: &'a Uses<'a>, group: usize) -> Self {
        let (held, usual) = (Holdings::empty(), Holdings::empty());
        Self { machine: M::default(), uses, held, usual, pinned: RegisterSet::default(), now: 0, group }
    }

    /// Starts on one way of a statement.
    pub fn begin(&mut self, at: usize, way: usize) {
        (self.now, self.pinned) = ((at * MOST_WAYS + way) as u32, RegisterSet::default());
    }

    pub fn part(&self, value: Value, way: usize) -> Part {
        Part(value.0 * MOST_WAYS as u32 + if self.uses.is_constant(value) { 0 } else { way as u32 })
    }

    pub fn address(&self, part: Part) -> Address {
        let start = self.uses.place(part.value()).address(self.group);
        Address { offset: start.offset + part.way() * M::LANES * size_of::<u32>(), ..start }
    }

    /// Brings an operand into a register.
    pub fn fetch(&mut self, part: Part) -> Register {
        let register = self.held.find(part).unwrap_or_else(|| {
            let register = self.make_room(part, self.pinned);
            self.load(register, part);
            register
        });
        self.pinned.set(register, true);
        self.held.next_reads[register] = self.now;
        register
    }

    /// Whether an instruction could take this operand from memory, and no register has it.
    pub fn is_in_reach(&self, part: Part) -> bool {
        M::READS_MEMORY && !self.uses.is_constant(part.value()) && self.held.find(part).is_none()
    }

    /// Leaves an operand in memory where that is possible.
    pub fn source(&mut self, part: Part) -> Source {
        if self.is_in_reach(part) { Source::Memory(self.address(part)) } else { Source::Register(self.fetch(part)) }
    }

    /// The register for a result. It may be one that the same instruction reads.
    pub fn target(&mut self, part: Part) -> Register {
        let register = self.held.find(part).unwrap_or_else(|| self.make_room(part, RegisterSet::default()));
        self.held.assign(register, part, true);
        register
    }

    /// Notes when a register is wanted again, or frees it. A freed one keeps its bits until the next is written.
    pub fn settle(&mut self, register: Register, future: Future) {
        match future {
            Future::Dead => self.held.forget(register),
            Future::Distant => self.evict(register),
            Future::ReadAt(at) => {
                self.held.next_reads[register] = (at * MOST_WAYS + self.held.parts[register].way()) as u32;
            }
        }
    }

    pub fn save_all(&mut self) {
        self.held.unsaved.members().for_each(|register| self.save(register));
    }

    /// Makes the registers and memory what `wanted` says, for a jump to code that expects it.
    pub fn rearrange(&mut self, wanted: &Holdings) {
        for register in self.held.taken() {
            match wanted.find(self.held.parts[register]) {
                None => self.evict(register),
                Some(there) if !wanted.unsaved.contains(there) => self.save(register),
                Some(_) => {}
            }
        }
        loop {
            let is_misplaced = |&register: &Register| self.held.parts[register] != wanted.parts[register];
            let goal = |from: Register| wanted.find(self.held.parts[from]).expect("the others have been evicted");
            let Some(first) = self.held.taken().find(is_misplaced) else { break };
            let is_unblocked = |&from: &Register| !self.held.taken.contains(goal(from));
            // Where the moves form a ring, one value steps aside.
            let step = self.held.taken().find(is_unblocked).map(|from| (from, goal(from)));
            match step.or_else(|| Some((first, self.free().members().next()?))) {
                Some((from, to)) => {
                    self.machine.copy(to, from);
                    self.held.assign(to, self.held.parts[from], self.held.unsaved.contains(from));
                    self.held.forget(from);
                }
                None => self.evict(first),
            }
        }
        for register in RegisterSet(wanted.taken.0 & !self.held.taken.0).members() {
            self.load(register, wanted.parts[register]);
        }
        self.held = wanted.clone();
    }

    fn free(&self) -> RegisterSet {
        RegisterSet(!self.held.taken.0 & u32::MAX >> (32 - M::REGISTERS))
    }

    fn make_room(&mut self, part: Part, spared: RegisterSet) -> Register {
        let free = self.free();
        let usual = self.usual.find(part).filter(|&register| free.contains(register));
        // Some instructions overwrite an operand, so one that has just been freed saves a move.
        let just_freed = RegisterSet(free.0 & self.pinned.0).members().next();
        usual.or(just_freed).or(free.members().next()).unwrap_or_else(|| {
            let patience = |&register: &Register| {
                let wait = self.held.next_reads[register].saturating_sub(self.now);
                if self.held.unsaved.contains(register) { wait } else { 2 * wait }
            };
            let candidates = RegisterSet(self.held.taken.0 & !spared.0).members();
            let register = candidates.max_by_key(patience).expect("an instruction has three operands at most");
            self.evict(register);
            register
        })
    }

    fn load(&mut self, register: Register, part: Part) {
        self.machine.load(register, self.address(part));
        self.held.assign(register, part, false);
    }

    fn save(&mut self, register: Register) {
        if self.held.unsaved.contains(register) {
            self.machine.store(self.address(self.held.parts[register]), register);
            self.held.unsaved.set(register, false);
        }
    }

    fn evict(&mut self, register: Register) {
        self.save(register);
        self.held.forget(register);
    }
}
