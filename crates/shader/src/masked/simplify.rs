//! Rewrites that look at how an operand was made. None changes a bit of any number.

use super::Origin;
use super::numbering::Numbering;
use crate::Input;
use crate::ir::{CANONICAL_NAN, Op, Operand};

const ZERO: Operand = Operand::ZERO;
const SIGN: u32 = 1 << 31;

impl Numbering {
    pub fn compute(&mut self, mut op: Op, mut operands: [Operand; 3]) -> Operand {
        loop {
            if let Some(result) = op.fold(operands) {
                return result;
            }
            operands = op.ordered(operands);
            match self.rewrite(op, operands) {
                Some((Op::Copy, [result, ..])) => return result,
                Some(simpler) => (op, operands) = simpler,
                None => return self.value(Origin::Computed(op, operands)),
            }
        }
    }

    pub fn binary(&mut self, op: Op, a: Operand, b: Operand) -> Operand {
        self.compute(op, [a, b, ZERO])
    }

    pub fn and(&mut self, a: Operand, b: Operand) -> Operand {
        self.binary(Op::And, a, b)
    }

    pub fn not(&mut self, a: Operand) -> Operand {
        self.binary(Op::Xor, a, Operand::TRUE)
    }

    /// The operand and the constant, if `value` is this operation on the two.
    pub fn with_constant(&self, value: Operand, op: Op) -> Option<(Operand, u32)> {
        match self.origin(value)? {
            Origin::Computed(found, [a, Operand::Constant(bits), _]) if found == op => Some((a, bits)),
            _ => None,
        }
    }

    /// A condition on uniforms alone, without which no lane of a boolean has the value `wanted`.
    pub fn uniform_bound(&mut self, boolean: Operand, wanted: bool, depth: usize) -> Operand {
        if self.is_uniform(boolean) {
            return if wanted { boolean } else { self.not(boolean) };
        }
        let Some(Origin::Computed(op, [a, b, _])) = self.origin(boolean).filter(|_| depth > 0) else {
            return Operand::TRUE;
        };
        let needs_both = match op {
            Op::Xor if b == Operand::TRUE => return self.uniform_bound(a, !wanted, depth - 1),
            Op::And | Op::AndNot => wanted,
            Op::Or => !wanted,
            _ => return Operand::TRUE,
        };
        let a = self.uniform_bound(a, wanted != (op == Op::AndNot), depth - 1);
        let b = self.uniform_bound(b, wanted, depth - 1);
        self.binary(if needs_both { Op::And } else { Op::Or }, a, b)
    }

    /// What `value` was before these bits were flipped.
    fn flipped(&self, value: Operand, bits: u32) -> Option<Operand> {
        self.with_constant(value, Op::Xor).filter(|&(_, flips)| flips == bits).map(|(before, _)| before)
    }

    fn rewrite(&mut self, op: Op, [a, b, c]: [Operand; 3]) -> Option<(Op, [Operand; 3])> {
        use Op::*;
        let two = |op, a, b| Some((op, [a, b, ZERO]));
        let (inverted, negated) = (|value| self.flipped(value, u32::MAX), |value| self.flipped(value, SIGN));
        match (op, b) {
            (Xor | Add, Operand::Constant(second)) => {
                let (inner, first) = self.with_constant(a, op)?;
                two(op, inner, Operand::Constant(op.evaluate([first, second, 0])))
            }
            (Sub, Operand::Constant(bits)) => two(Add, a, Operand::Constant(bits.wrapping_neg())),
            (Mul, Operand::Constant(bits)) if bits.is_power_of_two() => {
                two(ShiftLeft, a, Operand::Constant(bits.ilog2()))
            }
            (FloatDiv, Operand::Constant(bits)) => two(FloatMul, a, Operand::float(exact_inverse(bits)?)),
            (FloatAdd, _) => match (negated(a), negated(b)) {
                (_, Some(b)) => two(FloatSub, a, b),
                (a, None) => two(FloatSub, b, a?),
            },
            (FloatSub, _) => two(FloatAdd, a, negated(b)?),
            (And, _) => match (inverted(a), inverted(b)) {
                (_, Some(b)) => two(AndNot, b, a),
                (a, None) => two(AndNot, a?, b),
            },
            (AndNot, _) => match self.origin(a) {
                // A loop goes on where neither its test fails nor its turns are used up.
                Some(Origin::Computed(Or, [first, second, _])) if self.origin(second) == Some(Origin::Cell) => {
                    let holds = inverted(first)?;
                    two(And, holds, self.binary(AndNot, second, b))
                }
                _ => two(And, inverted(a)?, b),
            },
            (Select, Operand::TRUE) => two(Or, a, c),
            (Select, _) if c == Operand::TRUE && b == ZERO => two(Xor, a, c),
            (Select, ZERO) => two(AndNot, a, c),
            (Select, _) if c == ZERO => two(And, a, b),
            (Select, _) => Some((Select, [inverted(a)?, c, b])),
            (Canonical, _) if self.has_portable_bits(a) => two(Copy, a, ZERO),
            (Canonical, _) => {
                let is_number = self.value(Origin::Computed(FloatEqual, [a, a, ZERO]));
                Some((Select, [is_number, a, Operand::Constant(CANONICAL_NAN)]))
            }
            _ => None,
        }
    }

    /// It is no NaN, or one that the program supplied itself.
    fn has_portable_bits(&self, value: Operand) -> bool {
        match self.origin(value) {
            Some(Origin::Input(Input::Attribute { .. }) | Origin::Computed(Op::IntToFloat, _)) => true,
            Some(Origin::Computed(Op::FloatMin | Op::FloatMax, [_, Operand::Constant(limit), _])) => {
                !f32::from_bits(limit).is_nan()
            }
            _ => false,
        }
    }
}

/// One over a power of two.
fn exact_inverse(bits: u32) -> Option<f32> {
    const MANTISSA: u32 = (1 << 23) - 1;
    let inverse = 1.0 / f32::from_bits(bits);
    (bits & MANTISSA == 0 && inverse.is_normal()).then_some(inverse)
}
