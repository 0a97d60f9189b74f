//! Functions of floats, made of exactly rounded operations. The polynomials are minimax fits.
//!
//! The sign and payload of a NaN differ between machines, so no number here depends on them.

use std::f32::consts::{FRAC_1_PI, FRAC_1_SQRT_2, FRAC_PI_2, LN_2, LOG2_E, PI};

use super::Builder;
use super::arithmetic::SIGN;
use crate::ir::Op;
use crate::{Type, Value};

const MANTISSA_BITS: u32 = 23;
/// From here on every float is whole, so adding this rounds, and leaves the integer in the low bits.
const WHOLE: f32 = (1 << MANTISSA_BITS) as f32;

const SINE: [f32; 5] = [1.0, -0.1666666, 0.008333062, -0.0001980926, 2.6049802e-6];

impl Builder {
    pub fn floor(&mut self, x: impl Into<Value>) -> Value {
        self.unary(Op::Floor, x, Type::Float)
    }

    pub fn ceil(&mut self, x: impl Into<Value>) -> Value {
        let negated = self.neg(x);
        let floor = self.floor(negated);
        self.neg(floor)
    }

    pub fn trunc(&mut self, x: impl Into<Value>) -> Value {
        self.odd_function(x.into(), Self::floor)
    }

    /// Ties go to the even number.
    pub fn round(&mut self, x: impl Into<Value>) -> Value {
        self.odd_function(x.into(), |b, x| {
            let raised = b.add(x, WHOLE);
            let rounded = b.sub(raised, WHOLE);
            let has_fraction = b.less(x, WHOLE);
            b.select(has_fraction, rounded, x)
        })
    }

    pub fn fract(&mut self, x: impl Into<Value>) -> Value {
        let x = x.into();
        let floor = self.floor(x);
        self.sub(x, floor)
    }

    pub fn sqrt(&mut self, x: impl Into<Value>) -> Value {
        self.unary(Op::Sqrt, x, Type::Float)
    }

    pub fn inverse_sqrt(&mut self, x: impl Into<Value>) -> Value {
        let root = self.sqrt(x);
        self.div(1.0, root)
    }

    pub fn is_nan(&mut self, x: impl Into<Value>) -> Value {
        let x = x.into();
        self.not_equal(x, x)
    }

    pub fn is_inf(&mut self, x: impl Into<Value>) -> Value {
        let magnitude = self.abs(x);
        self.equal(magnitude, f32::INFINITY)
    }

    pub fn derivative_x(&mut self, x: impl Into<Value>) -> Value {
        self.difference(x.into(), Op::FirstColumn, Op::SecondColumn)
    }

    pub fn derivative_y(&mut self, x: impl Into<Value>) -> Value {
        self.difference(x.into(), Op::FirstRow, Op::SecondRow)
    }

    /// Exact for whole numbers. It is zero for NaN, and where it would be denormal.
    pub fn exp2(&mut self, x: impl Into<Value>) -> Value {
        let x = self.clamp(x, -127.0, 128.0);
        let whole = self.floor(x);
        let fraction = self.sub(x, whole);
        let mantissa = self.polynomial(fraction, &[1.0, 0.6931513, 0.24016445, 0.055799916, 0.009017028, 0.001867131]);
        let exponent = self.add(whole, WHOLE + 127.0);
        let scale = self.binary(Op::ShiftLeft, exponent, MANTISSA_BITS);
        self.mul(mantissa, scale)
    }

    pub fn exp(&mut self, x: impl Into<Value>) -> Value {
        let exponent = self.mul(x, LOG2_E);
        self.exp2(exponent)
    }

    /// Exact for powers of two.
    pub fn log2(&mut self, x: impl Into<Value>) -> Value {
        let x = x.into();
        let logarithm = self.log2_of_positive(x);
        let (is_finite, is_positive, is_zero) = (self.less(x, f32::INFINITY), self.less(0.0, x), self.equal(x, 0.0));
        let of_positive = self.select(is_finite, logarithm, x);
        let of_others = self.select(is_zero, f32::NEG_INFINITY, f32::NAN);
        self.select(is_positive, of_positive, of_others)
    }

    pub fn log(&mut self, x: impl Into<Value>) -> Value {
        let logarithm = self.log2(x);
        self.mul(logarithm, LN_2)
    }

    /// A base that is negative or NaN counts as zero, unless the exponent is a constant 1, 2, 3 or 4. Zero to the
    /// power zero is one.
    pub fn pow(&mut self, base: impl Into<Value>, exponent: impl Into<Value>) -> Value {
        /// Unlike infinity, it gives zero when multiplied by zero.
        const LOG2_OF_ZERO: f32 = -1e30;
        let (base, exponent) = (base.into(), exponent.into());
        if let Some(count) = exponent.constant().map(f32::from_bits)
            && (1.0..=128.0).contains(&count)
            && count == count.floor()
        {
            return self.whole_power(base, count as u32);
        }
        let logarithm = self.log2_of_positive(base);
        let is_positive = self.less(0.0, base);
        let logarithm = self.select(is_positive, logarithm, LOG2_OF_ZERO);
        let product = self.mul(logarithm, exponent);
        self.exp2(product)
    }

    pub fn sin(&mut self, x: impl Into<Value>) -> Value {
        let (angle, sign) = self.remove_half_turns(x.into());
        let sine = self.odd_polynomial(angle, &SINE);
        self.xor(sine, sign)
    }

    pub fn cos(&mut self, x: impl Into<Value>) -> Value {
        let (angle, sign) = self.remove_half_turns(x.into());
        let square = self.mul(angle, angle);
        let cosine = self.polynomial(square, &[1.0, -0.4999993, 0.04166395, -0.001385558, 2.3186046e-5]);
        self.xor(cosine, sign)
    }

    pub fn tan(&mut self, x: impl Into<Value>) -> Value {
        /// What `FRAC_PI_2` lacks of a right angle.
        const LOW_BITS: f32 = -4.371139e-8;
        let (angle, _) = self.remove_half_turns(x.into());
        // As the sine of the complement, the cosine keeps its digits near a pole.
        let size = self.abs(angle);
        let complement = self.sub(FRAC_PI_2, size);
        let complement = self.add(complement, LOW_BITS);
        let (sine, cosine) = (self.odd_polynomial(angle, &SINE), self.odd_polynomial(complement, &SINE));
        self.div(sine, cosine)
    }

    /// Arguments beyond ±1 count as ±1.
    pub fn asin(&mut self, x: impl Into<Value>) -> Value {
        let x = x.into();
        let cosine = self.other_leg(x);
        self.atan2(x, cosine)
    }

    /// Arguments beyond ±1 count as ±1.
    pub fn acos(&mut self, x: impl Into<Value>) -> Value {
        let x = x.into();
        let sine = self.other_leg(x);
        self.atan2(sine, x)
    }

    pub fn atan(&mut self, x: impl Into<Value>) -> Value {
        self.atan2(x, 1.0)
    }

    /// The angle of the point (x, y). That of the origin is zero.
    pub fn atan2(&mut self, y: impl Into<Value>, x: impl Into<Value>) -> Value {
        const TERMS: [f32; 8] =
            [1.0, -0.33332392, 0.19974214, -0.14041327, 0.09968469, -0.060203055, 0.024734, -0.0048225146];
        let (y, x) = (y.into(), x.into());
        let (rise, run) = (self.abs(y), self.abs(x));
        let (short, long) = (self.min(rise, run), self.max(rise, run));
        let long = self.max(long, f32::MIN_POSITIVE);
        let slope = self.div(short, long);
        // Two infinities give NaN, which becomes the diagonal.
        let slope = self.min(slope, 1.0);
        let mut angle = self.odd_polynomial(slope, &TERMS);
        for (is_mirrored, twice_the_mirror) in
            [(self.less(run, rise), FRAC_PI_2), (self.less(x, 0.0), PI), (self.less(y, 0.0), 0.0)]
        {
            let mirrored = self.sub(twice_the_mirror, angle);
            angle = self.select(is_mirrored, mirrored, angle);
        }
        angle
    }

    pub fn sinh(&mut self, x: impl Into<Value>) -> Value {
        let x = x.into();
        let [rising, falling] = self.half_exponentials(x);
        let difference = self.sub(rising, falling);
        self.series_near_zero(x, &[1.0, 1.0 / 6.0, 1.0 / 120.0], difference)
    }

    pub fn cosh(&mut self, x: impl Into<Value>) -> Value {
        let [rising, falling] = self.half_exponentials(x.into());
        self.add(rising, falling)
    }

    pub fn tanh(&mut self, x: impl Into<Value>) -> Value {
        let x = self.clamp(x, -10.0, 10.0);
        let growth = self.mul(x, 2.0 * LOG2_E);
        let growth = self.exp2(growth);
        let (under, over) = (self.sub(growth, 1.0), self.add(growth, 1.0));
        let ratio = self.div(under, over);
        self.series_near_zero(x, &[1.0, -1.0 / 3.0, 2.0 / 15.0, -17.0 / 315.0], ratio)
    }

    pub fn asinh(&mut self, x: impl Into<Value>) -> Value {
        self.odd_function(x.into(), |b, x| {
            let logarithm = b.log_with_root(x, 1.0);
            b.series_near_zero(x, &[1.0, -1.0 / 6.0, 3.0 / 40.0, -15.0 / 336.0], logarithm)
        })
    }

    pub fn acosh(&mut self, x: impl Into<Value>) -> Value {
        self.log_with_root(x.into(), -1.0)
    }

    pub fn atanh(&mut self, x: impl Into<Value>) -> Value {
        let x = x.into();
        let (over, under) = (self.add(1.0, x), self.sub(1.0, x));
        let ratio = self.div(over, under);
        let logarithm = self.log2(ratio);
        let half = self.mul(logarithm, 0.5 * LN_2);
        self.series_near_zero(x, &[1.0, 1.0 / 3.0, 1.0 / 5.0, 1.0 / 7.0], half)
    }

    fn difference(&mut self, x: Value, first: Op, second: Op) -> Value {
        let [from, to] = [first, second].map(|pick| self.unary(pick, x, Type::Float));
        self.sub(to, from)
    }

    /// The constant term comes first.
    fn polynomial(&mut self, x: Value, terms: &[f32]) -> Value {
        let mut terms = terms.iter().rev().map(|&term| Value::float(term));
        let highest = terms.next().expect("a polynomial has a term");
        terms.fold(highest, |sum, term| {
            let product = self.mul(sum, x);
            self.add(product, term)
        })
    }

    /// The terms are those of x, x³ and so on.
    fn odd_polynomial(&mut self, x: Value, terms: &[f32]) -> Value {
        let square = self.mul(x, x);
        let factor = self.polynomial(square, terms);
        self.mul(factor, x)
    }

    /// Close to zero, a formula loses its digits by cancellation.
    fn series_near_zero(&mut self, x: Value, odd_terms: &[f32], elsewhere: Value) -> Value {
        let series = self.odd_polynomial(x, odd_terms);
        let magnitude = self.abs(x);
        let is_near = self.less(magnitude, 0.2);
        self.select(is_near, series, elsewhere)
    }

    /// `of_magnitude` must give NaN for NaN.
    fn odd_function(&mut self, x: Value, of_magnitude: impl FnOnce(&mut Self, Value) -> Value) -> Value {
        let (magnitude, sign) = (self.abs(x), self.and(x, SIGN));
        let result = of_magnitude(self, magnitude);
        self.or(result, sign)
    }

    fn log2_of_positive(&mut self, x: Value) -> Value {
        // The mantissa lies between the roots of a half and of two.
        let bits = x.retyped(Type::Int);
        let lowered = self.sub(bits, FRAC_1_SQRT_2.to_bits());
        let exponent = self.shr(lowered, MANTISSA_BITS);
        let exponent_field = self.and(lowered, u32::MAX << MANTISSA_BITS);
        let mantissa = self.sub(bits, exponent_field).retyped(Type::Float);
        let (under, over) = (self.sub(mantissa, 1.0), self.add(mantissa, 1.0));
        let ratio = self.div(under, over);
        let fraction = self.odd_polynomial(ratio, &[2.8853903, 0.961588, 0.5957954]);
        let whole = self.convert(exponent, Type::Float);
        self.add(whole, fraction)
    }

    fn whole_power(&mut self, mut base: Value, exponent: u32) -> Value {
        if exponent > 4 {
            // Vanishing powers would pass through denormals, which are slow.
            let least = self.exp2(-110.0 / exponent as f32);
            let is_significant = self.less(least, base);
            base = self.select(is_significant, base, 0.0);
        }
        (0..exponent.ilog2()).rev().fold(base, |power, bit| {
            let square = self.mul(power, power);
            if exponent >> bit & 1 == 1 { self.mul(square, base) } else { square }
        })
    }

    /// An angle within a quarter turn of zero, and a sign bit that is set if the half turns were odd in number.
    fn remove_half_turns(&mut self, x: Value) -> (Value, Value) {
        /// The first parts are short, so that their products are exact.
        const PARTS_OF_PI: [f32; 3] = [3.140625, 0.0009675026, 1.509958e-7];
        /// Huge angles leave any remainder. This keeps it where the polynomials hold.
        const REACH: f32 = 1.575;
        let half_turns = self.mul(x, FRAC_1_PI);
        let count = self.unary(Op::RoundToInt, half_turns, Type::Int);
        let half_turns = self.convert(count, Type::Float);
        let angle = PARTS_OF_PI.into_iter().fold(x, |angle, part| {
            let taken = self.mul(half_turns, part);
            self.sub(angle, taken)
        });
        (self.clamp(angle, -REACH, REACH), self.shl(count, 31))
    }

    /// The root of 1 - x².
    fn other_leg(&mut self, x: Value) -> Value {
        let (under, over) = (self.sub(1.0, x), self.add(1.0, x));
        let square = self.mul(under, over);
        let square = self.max(square, 0.0);
        self.sqrt(square)
    }

    /// Half of e to the x, and half of e to the -x.
    fn half_exponentials(&mut self, x: Value) -> [Value; 2] {
        let exponent = self.mul(x, LOG2_E);
        [self.sub(exponent, 1.0), self.sub(-1.0, exponent)].map(|exponent| self.exp2(exponent))
    }

    /// The logarithm of x plus the root of x² + `offset`.
    fn log_with_root(&mut self, x: Value, offset: f32) -> Value {
        let square = self.mul(x, x);
        let sum = self.add(square, offset);
        let root = self.sqrt(sum);
        let fits = self.less(square, f32::INFINITY);
        let root = self.select(fits, root, x);
        let argument = self.add(x, root);
        self.log(argument)
    }
}
