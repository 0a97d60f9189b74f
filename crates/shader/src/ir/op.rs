//! The primitive operations. `Op::evaluate` defines them, and every back end gives its bits.

use super::Operand;

/// The only NaN that leaves a shader.
pub const CANONICAL_NAN: u32 = 0x7fc0_0000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Op {
    FloatAdd,
    FloatSub,
    FloatMul,
    FloatDiv,
    /// The second operand unless the first is less.
    FloatMin,
    /// The second operand unless the first is greater.
    FloatMax,
    FloatLess,
    FloatLessEqual,
    FloatEqual,
    Sqrt,
    Floor,
    /// Towards zero. NaN and what is out of range give `i32::MIN`.
    TruncateToInt,
    /// The same, but to the nearest, with ties to even.
    RoundToInt,
    IntToFloat,
    /// Any NaN becomes `CANONICAL_NAN`.
    Canonical,
    /// The value of the left pixel in the lane's row of its 2×2 quad. Lane 4y + x is the pixel (x, y) of a block.
    FirstColumn,
    SecondColumn,
    /// The value of the earlier pixel in the lane's column of its quad.
    FirstRow,
    SecondRow,
    Add,
    Sub,
    Mul,
    Min,
    Max,
    MinUnsigned,
    Equal,
    Greater,
    And,
    /// The second operand without the bits of the first.
    AndNot,
    Or,
    Xor,
    /// The count of each shift is below 32.
    ShiftLeft,
    ShiftRight,
    ShiftRightSigned,
    /// The second operand where the first, a boolean, holds. Otherwise the third.
    Select,
    Copy,
}

impl Op {
    #[cfg(test)]
    #[rustfmt::skip]
    pub(crate) const ALL: [Self; 36] = {
        use Op::*;
        [
            FloatAdd, FloatSub, FloatMul, FloatDiv, FloatMin, FloatMax, FloatLess, FloatLessEqual, FloatEqual,
            Sqrt, Floor, TruncateToInt, RoundToInt, IntToFloat, Canonical, FirstColumn, SecondColumn, FirstRow, SecondRow,
            Add, Sub, Mul, Min, Max, MinUnsigned, Equal, Greater, And, AndNot, Or, Xor,
            ShiftLeft, ShiftRight, ShiftRightSigned, Select, Copy,
        ]
    };

    pub fn arity(self) -> usize {
        use Op::*;
        match self {
            Sqrt | Floor | TruncateToInt | RoundToInt | IntToFloat | Canonical | Copy => 1,
            FirstColumn | SecondColumn | FirstRow | SecondRow => 1,
            Select => 3,
            _ => 2,
        }
    }

    pub(crate) fn commutes(self) -> bool {
        use Op::*;
        matches!(self, FloatAdd | FloatMul | FloatEqual | Add | Mul | Min | Max | MinUnsigned | Equal | And | Or | Xor)
    }

    pub(crate) fn reads_neighbours(self) -> bool {
        matches!(self, Self::FirstColumn | Self::SecondColumn | Self::FirstRow | Self::SecondRow)
    }

    /// The result for operands that are the same in all four lanes of a quad.
    #[inline]
    pub fn evaluate(self, [a, b, c]: [u32; 3]) -> u32 {
        let (x, y) = (f32::from_bits(a), f32::from_bits(b));
        let float = |value: f32| if value.is_nan() { CANONICAL_NAN } else { value.to_bits() };
        let mask = |holds: bool| if holds { u32::MAX } else { 0 };
        let int = |value: f32| if value < -(i32::MIN as f32) { value as i32 } else { i32::MIN } as u32;
        match self {
            Self::FloatAdd => float(x + y),
            Self::FloatSub => float(x - y),
            Self::FloatMul => float(x * y),
            Self::FloatDiv => float(x / y),
            Self::FloatMin if x < y => a,
            Self::FloatMax if x > y => a,
            Self::FloatMin | Self::FloatMax => b,
            Self::FloatLess => mask(x < y),
            Self::FloatLessEqual => mask(x <= y),
            Self::FloatEqual => mask(x == y),
            Self::Sqrt => float(x.sqrt()),
            Self::Floor => float(x.floor()),
            Self::TruncateToInt => int(x),
            Self::RoundToInt => int(x.round_ties_even()),
            Self::IntToFloat => (a as i32 as f32).to_bits(),
            Self::Canonical => float(x),
            Self::Add => a.wrapping_add(b),
            Self::Sub => a.wrapping_sub(b),
            Self::Mul => a.wrapping_mul(b),
            Self::Min => (a as i32).min(b as i32) as u32,
            Self::Max => (a as i32).max(b as i32) as u32,
            Self::MinUnsigned => a.min(b),
            Self::Equal => mask(a == b),
            Self::Greater => mask(a as i32 > b as i32),
            Self::And => a & b,
            Self::AndNot => !a & b,
            Self::Or => a | b,
            Self::Xor => a ^ b,
            Self::ShiftLeft => a.wrapping_shl(b),
            Self::ShiftRight => a.wrapping_shr(b),
            Self::ShiftRightSigned => (a as i32).wrapping_shr(b) as u32,
            Self::Select => a & b | !a & c,
            Self::Copy | Self::FirstColumn | Self::SecondColumn | Self::FirstRow | Self::SecondRow => a,
        }
    }

    /// The result, where the operands alone tell it. No rule here changes a bit of any number.
    pub(crate) fn fold(self, operands: [Operand; 3]) -> Option<Operand> {
        use Op::*;
        const ONE: Operand = Operand::float(1.0);
        const MINUS_ZERO: Operand = Operand::float(-0.0);
        const ZERO: Operand = Operand::ZERO;
        const ONES: Operand = Operand::TRUE;
        if let [Some(a), Some(b), Some(c)] = operands.map(Operand::constant) {
            return Some(Operand::Constant(self.evaluate([a, b, c])));
        }
        let [a, b, c] = self.ordered(operands);
        Some(match (self, a, b) {
            (FloatMul | FloatDiv, _, ONE) | (FloatAdd, _, MINUS_ZERO) | (Mul, _, Operand::Constant(1)) => a,
            (FloatSub | Add | Sub | Or | Xor | ShiftLeft | ShiftRight | ShiftRightSigned, _, ZERO) => a,
            (And, _, ONES) => a,
            (Mul | And | AndNot, _, ZERO) | (AndNot, ONES, _) => ZERO,
            (Or, _, ONES) | (AndNot, ZERO, _) | (Select, ONES, _) => b,
            (Select, ZERO, _) => c,
            (Select, _, _) if b == c => b,
            (And | Or | Min | Max | MinUnsigned | FloatMin | FloatMax, _, _) if a == b => a,
            (Sub | Xor | AndNot | Greater | FloatLess, _, _) if a == b => ZERO,
            (Equal, _, _) if a == b => ONES,
            _ => return None,
        })
    }

    /// The operands in one standard order, with a constant last.
    pub(crate) fn ordered(self, [a, b, c]: [Operand; 3]) -> [Operand; 3] {
        if self.commutes() && a > b { [b, a, c] } else { [a, b, c] }
    }
}
