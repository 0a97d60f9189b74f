//! What vector units lack for integers: division, and conversions of unsigned ones.

use super::Builder;
use super::arithmetic::SIGN;
use crate::ir::Op;
use crate::{Type, Value};

impl Builder {
    pub(super) fn unsigned_to_float(&mut self, a: Value) -> Value {
        let halves = [self.shr(a, 16), self.and(a, 0xffff)];
        let [high, low] = halves.map(|half| self.unary(Op::IntToFloat, half, Type::Float));
        let high = self.mul(high, 65536.0);
        self.add(high, low)
    }

    pub(super) fn float_to_unsigned(&mut self, a: Value) -> Value {
        let lowered = self.sub(a, SIGN as f32);
        let [small, large] = [a, lowered].map(|value| self.unary(Op::TruncateToInt, value, Type::Uint));
        let large = self.xor(large, SIGN);
        let is_small = self.less(a, SIGN as f32);
        self.select(is_small, small, large)
    }

    pub(super) fn divide_integers(&mut self, a: Value, b: Value) -> Value {
        let quotient = if a.ty == Type::Int {
            let [dividend, divisor] = [a, b].map(|value| self.abs(value).retyped(Type::Uint));
            let magnitude = self.divide_unsigned(dividend, divisor).retyped(Type::Int);
            let signs = self.xor(a, b);
            let negative = self.shr(signs, 31);
            let inverted = self.xor(magnitude, negative);
            self.sub(inverted, negative)
        } else {
            self.divide_unsigned(a, b)
        };
        let by_zero = self.equal(b, 0);
        self.or(quotient, by_zero)
    }

    /// Two estimates in floats, each a little low, leave the quotient short by one at most.
    fn divide_unsigned(&mut self, a: Value, b: Value) -> Value {
        const JUST_UNDER_ONE: f32 = 1.0 - 1.0 / (1 << 21) as f32;
        if let Some(divisor) = b.constant().filter(|divisor| divisor.is_power_of_two()) {
            return self.shr(a, divisor.ilog2());
        }
        let divisor = self.unsigned_to_float(b);
        let inverse = self.div(JUST_UNDER_ONE, divisor);
        let (mut quotient, mut rest) = (Value::uint(0), a);
        for is_first in [true, false] {
            let dividend = self.unsigned_to_float(rest);
            let estimate = self.mul(dividend, inverse);
            let part = self.convert(estimate, if is_first { Type::Uint } else { Type::Int });
            let taken = self.mul(part, b);
            (quotient, rest) = (self.add(quotient, part), self.sub(rest, taken));
        }
        let least = self.min(rest, b);
        // True is minus one.
        let is_short = self.equal(least, b);
        self.sub(quotient, is_short)
    }
}
