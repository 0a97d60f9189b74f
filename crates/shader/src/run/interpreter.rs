//! Runs kernels without machine code, and is the emitters' oracle.
//!
//! The last result stays in an accumulator of several vectors, so most operations load one operand and many store
//! nothing.

use std::ops::Range;

use ferrogl_simd::{I32, Lanes, Simd, each};

use super::tape::{Action, GROUP, Instruction, Tape};
use crate::ir::Op;
use crate::plan::{Address, Frame, Space};

/// A formula of the accumulator and an operand.
macro_rules! with_floats {
    (|$a:ident, $b:ident| $result:expr, $held:expr, $memory:expr, $address:expr) => {
        match $memory.constant($address) {
            Some(word) => each!(4, |member| {
                let ($a, $b) = ($held[member].as_float(), I32::<S>::splat(word).as_float());
                $result.bits()
            }),
            None => each!(4, |member| {
                let ($a, $b) = ($held[member].as_float(), $memory.vector::<S>($address, member).as_float());
                $result.bits()
            }),
        }
    };
}

impl Tape {
    /// # Safety
    /// The frame must have room for the layout that this was made from, and `vectors` must be whole groups of a batch.
    #[inline(always)]
    pub unsafe fn run<S: Simd>(&self, kernel: usize, frame: &Frame, vectors: Range<usize>) {
        let Range { start, end } = self.kernels[kernel];
        let code = &self.code[..end];
        for first in vectors.step_by(GROUP) {
            let Frame { inputs, outputs, planes, locals, constants } = frame.starting_at(first);
            let memory = Memory([inputs.cast_mut(), outputs, planes, locals, constants.cast_mut().cast()]);
            let mut held = [I32::<S>::splat(0); GROUP];
            let mut at = start;
            while let Some(instruction) = code.get(at) {
                at += 1;
                if let Some(address) = instruction.load {
                    held = memory.load(address);
                }
                match instruction.action {
                    Action::Compute(op) => held = compute(op, held, instruction, &memory),
                    Action::SubtractFrom => held = with_floats!(|a, b| b - a, held, memory, instruction.second),
                    Action::MultiplyAdd => {
                        held = with_floats!(|a, b| a * b, held, memory, instruction.second);
                        held = with_floats!(|a, b| a + b, held, memory, instruction.third);
                    }
                    Action::AddProduct => held = add_product(held, instruction, &memory),
                    Action::JumpIfEmpty(_) if (held[0] | held[1] | held[2] | held[3]).signs() != 0 => {}
                    Action::JumpIfEmpty(target) | Action::Jump(target) => at = target as usize,
                }
                if let Some(address) = instruction.store {
                    memory.store(address, held);
                }
            }
        }
    }
}

type Group<S> = [I32<S>; GROUP];

/// The start of each `Space` for one group. Only `Tape::run` makes one, so every address of its tape is valid in it.
struct Memory([*mut Lanes<u32>; 5]);

impl Memory {
    #[inline(always)]
    fn at(&self, address: Address) -> *mut Lanes<u32> {
        self.0[address.space as usize].wrapping_byte_add(address.offset)
    }

    #[inline(always)]
    fn constant(&self, address: Address) -> Option<i32> {
        // SAFETY: the tape's constants are within the frame's.
        (address.space == Space::Constants).then(|| unsafe { *self.at(address).cast::<i32>() })
    }

    #[inline(always)]
    fn vector<S: Simd>(&self, address: Address, member: usize) -> I32<S> {
        // SAFETY: every place but a constant has a vector for each member of the group.
        I32::load(unsafe { &*self.at(address).add(member) })
    }

    #[inline(always)]
    fn load<S: Simd>(&self, address: Address) -> Group<S> {
        match self.constant(address) {
            Some(word) => [I32::splat(word); GROUP],
            None => each!(4, |member| self.vector(address, member)),
        }
    }

    #[inline(always)]
    fn store<S: Simd>(&self, address: Address, values: Group<S>) {
        // SAFETY: a result's place is an output or scratch memory, with a vector for each member of the group.
        unsafe { *self.at(address).cast() = each!(4, |member| values[member].lanes::<u32>()) }
    }
}

#[inline(always)]
fn add_product<S: Simd>(held: Group<S>, &Instruction { second, third, .. }: &Instruction, memory: &Memory) -> Group<S> {
    // The prologue multiplies two constants, so one factor is a vector.
    let (vector, other) = if second.space == Space::Constants { (third, second) } else { (second, third) };
    macro_rules! sums {
        (|$member:ident| $factor:expr) => {
            each!(4, |$member| (held[$member].as_float()
                + memory.vector(vector, $member).as_float() * $factor.as_float())
            .bits())
        };
    }
    match memory.constant(other) {
        Some(word) => sums!(|member| I32::splat(word)),
        None => sums!(|member| memory.vector(other, member)),
    }
}

#[inline(always)]
fn compute<S: Simd>(op: Op, held: Group<S>, instruction: &Instruction, memory: &Memory) -> Group<S> {
    let second = instruction.second;
    macro_rules! unary {
        (|$a:ident| $result:expr) => {
            each!(4, |member| {
                let $a = held[member];
                $result
            })
        };
    }
    // The second form is for an operation that does better with a scalar.
    macro_rules! binary {
        (|$a:ident, $b:ident| $result:expr) => {
            binary!(|$a, $b| $result, |word| {
                let $b = I32::<S>::splat(word);
                $result
            })
        };
        (|$a:ident, $b:ident| $result:expr, |$word:ident| $with_scalar:expr) => {
            match memory.constant(second) {
                Some($word) => unary!(|$a| $with_scalar),
                None => each!(4, |member| {
                    let ($a, $b) = (held[member], memory.vector::<S>(second, member));
                    $result
                }),
            }
        };
    }
    match op {
        Op::FloatAdd => binary!(|a, b| (a.as_float() + b.as_float()).bits()),
        Op::FloatSub => binary!(|a, b| (a.as_float() - b.as_float()).bits()),
        Op::FloatMul => binary!(|a, b| (a.as_float() * b.as_float()).bits()),
        Op::FloatDiv => binary!(|a, b| (a.as_float() / b.as_float()).bits()),
        Op::FloatMin => binary!(|a, b| a.as_float().min(b.as_float()).bits()),
        Op::FloatMax => binary!(|a, b| a.as_float().max(b.as_float()).bits()),
        Op::FloatLess => binary!(|a, b| a.as_float().less(b.as_float())),
        Op::FloatLessEqual => binary!(|a, b| a.as_float().less_equal(b.as_float())),
        Op::FloatEqual => binary!(|a, b| a.as_float().less_equal(b.as_float()) & b.as_float().less_equal(a.as_float())),
        Op::Sqrt => unary!(|a| a.as_float().sqrt().bits()),
        Op::Floor => unary!(|a| a.as_float().floor().bits()),
        Op::TruncateToInt => unary!(|a| (a.as_float().abs().floor().bits() | a & i32::MIN).as_float().round()),
        Op::RoundToInt => unary!(|a| a.as_float().round()),
        Op::IntToFloat => unary!(|a| a.to_float().bits()),
        Op::Canonical => unreachable!("the optimiser makes it a selection"),
        Op::FirstColumn => unary!(|a| within_quads::<S, 1, 0>(a)),
        Op::SecondColumn => unary!(|a| within_quads::<S, 1, 1>(a)),
        Op::FirstRow => unary!(|a| within_quads::<S, 4, 0>(a)),
        Op::SecondRow => unary!(|a| within_quads::<S, 4, 4>(a)),
        Op::Add => binary!(|a, b| a + b),
        Op::Sub => binary!(|a, b| a - b),
        Op::Mul => binary!(|a, b| a * b),
        Op::Min => binary!(|a, b| a.min(b)),
        Op::Max => binary!(|a, b| a.max(b)),
        Op::MinUnsigned => binary!(|a, b| a.min_unsigned(b)),
        Op::Equal => binary!(|a, b| a.equal(b)),
        Op::Greater => binary!(|a, b| a.greater(b)),
        Op::And => binary!(|a, b| a & b),
        Op::AndNot => binary!(|a, b| !a & b),
        Op::Or => binary!(|a, b| a | b),
        Op::Xor => binary!(|a, b| a ^ b),
        Op::ShiftLeft => binary!(|a, b| lane_by_lane(op, a, b), |count| a << count),
        Op::ShiftRight => {
            binary!(|a, b| lane_by_lane(op, a, b), |count| a >> count & u32::MAX.wrapping_shr(count as u32) as i32)
        }
        Op::ShiftRightSigned => binary!(|a, b| lane_by_lane(op, a, b), |count| a >> count),
        Op::Select => {
            let (yes, no) = (memory.load(second), memory.load(instruction.third));
            each!(4, |member| held[member].select(yes[member], no[member]))
        }
        Op::Copy => held,
    }
}

/// For what some levels have no instruction for.
#[inline(always)]
fn lane_by_lane<S: Simd>(op: Op, a: I32<S>, b: I32<S>) -> I32<S> {
    let (mut a, b) = (a.lanes::<u32>(), b.lanes::<u32>());
    for (a, b) in a.0.iter_mut().zip(b.0) {
        *a = op.evaluate([*a, b, 0]);
    }
    I32::load(&a)
}

/// Each lane takes the value of the one whose number has `CHOSEN` in place of its bit `BIT`.
#[inline(always)]
fn within_quads<S: Simd, const BIT: usize, const CHOSEN: usize>(values: I32<S>) -> I32<S> {
    let values = values.lanes::<u32>().0;
    I32::load(&Lanes(std::array::from_fn(|lane| values[lane & !BIT | CHOSEN])))
}
