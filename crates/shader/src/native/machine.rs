//! What the emitter asks of an instruction set.

use crate::ir::Op;
use crate::plan::Address;

/// The number of a vector register.
pub type Register = usize;

/// An operand that may stay in memory, if the machine `READS_MEMORY`. Constants never do.
#[derive(Clone, Copy, Debug)]
pub enum Source {
    Register(Register),
    Memory(Address),
}

/// A jump that does not know its target yet, by the position after it.
#[derive(Clone, Copy)]
#[must_use]
pub struct Jump(pub usize);

/// Appends instructions to its code. A result may go to the register of any operand.
pub trait Machine: Default {
    /// In a register.
    const LANES: usize;
    /// Those from zero on that the emitter may use, 32 at most.
    const REGISTERS: usize;
    const READS_MEMORY: bool;

    fn code(&mut self) -> &mut Vec<u8>;

    /// Starts a function of the type `Entry`.
    fn enter(&mut self);
    /// Moves the planes on by this many bytes, and jumps if any are left.
    fn advance(&mut self, bytes: usize) -> Jump;
    fn leave(&mut self);

    /// A constant goes into every lane.
    fn load(&mut self, to: Register, from: Address);
    fn store(&mut self, to: Address, from: Register);
    /// The rows of quads are picked only where a register holds both. `Op::Canonical` never gets this far.
    fn unary(&mut self, op: Op, to: Register, a: Source);
    fn binary(&mut self, op: Op, to: Register, a: Register, b: Source);
    /// The count is from 1 to 31.
    fn shift(&mut self, op: Op, to: Register, a: Register, count: u8);
    fn select(&mut self, to: Register, mask: Register, yes: Source, no: Register);

    /// Collects the lanes of masks. Loads and stores do not disturb that.
    fn collect(&mut self, mask: Register, is_first: bool);
    fn jump_if_none_collected(&mut self) -> Jump;
    fn jump_if_zero(&mut self, constant: Address) -> Jump;
    fn jump(&mut self) -> Jump;
    fn aim(&mut self, jump: Jump, target: usize);

    fn position(&mut self) -> usize {
        self.code().len()
    }

    /// Aims a jump at the next instruction.
    fn land(&mut self, jump: Jump) {
        let here = self.position();
        self.aim(jump, here);
    }

    fn copy(&mut self, to: Register, from: Register) {
        if to != from {
            self.unary(Op::Copy, to, Source::Register(from));
        }
    }
}
