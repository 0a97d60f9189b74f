//! Floats of sixteen bits.

use super::Builder;
use crate::{Type, Value};

/// A float has this many more bits of mantissa than a half.
const EXTRA_BITS: u32 = 13;
/// The difference between the exponents' biases, in a float's exponent field.
const REBIAS: u32 = (127 - 15) << 23;
const INFINITY: u32 = 0x7c00;
const NAN: u32 = 0x7e00;
const SIGN: u32 = 0x8000;
const LEAST_NORMAL: f32 = 1.0 / (1 << 14) as f32;
const LEAST_DENORMAL: f32 = 1.0 / (1 << 24) as f32;

impl Builder {
    /// The nearest half, with ties to even, in the low bits of an unsigned integer.
    pub fn pack_half(&mut self, a: impl Into<Value>) -> Value {
        let a = a.into();
        let magnitude = self.abs(a);
        let bits = magnitude.retyped(Type::Uint);

        let kept = self.shr(bits, EXTRA_BITS);
        let is_odd = self.and(kept, 1);
        let under_half = self.sub(bits, REBIAS - ((1 << (EXTRA_BITS - 1)) - 1));
        let rounded = self.add(under_half, is_odd);
        let normal = self.shr(rounded, EXTRA_BITS);
        let normal = self.min(normal, INFINITY);

        // The last bit of 0.5 is worth the least denormal, so the sum does the rounding.
        let sum = self.add(magnitude, 0.5).retyped(Type::Uint);
        let denormal = self.sub(sum, 0.5f32.to_bits());

        let is_denormal = self.less(magnitude, LEAST_NORMAL);
        let unsigned = self.select(is_denormal, denormal, normal);
        let high = self.shr(a.retyped(Type::Uint), 16);
        let sign = self.and(high, SIGN);
        let number = self.or(unsigned, sign);
        let is_number = self.equal(a, a);
        self.select(is_number, number, NAN)
    }

    /// The half in the low sixteen bits of an integer.
    pub fn unpack_half(&mut self, a: impl Into<Value>) -> Value {
        let a = a.into().retyped(Type::Int);
        let magnitude = self.and(a, SIGN - 1);
        let moved = self.shl(magnitude, EXTRA_BITS);
        let is_finite = self.less(magnitude, INFINITY as i32);
        let bias = self.select(is_finite, REBIAS, 2 * REBIAS);
        let normal = self.add(moved, bias);

        let steps = self.convert(magnitude, Type::Float);
        let denormal = self.mul(steps, LEAST_DENORMAL);
        let is_denormal = self.less(denormal, LEAST_NORMAL);
        let unsigned = self.select(is_denormal, denormal, normal);
        let sign = self.and(a, SIGN);
        let sign = self.shl(sign, 16);
        self.or(unsigned, sign)
    }
}
