//! Operators and conversions. The first operand's type chooses the operation, and integers wrap.

use super::Builder;
use crate::ir::Op;
use crate::{Type, Value};

pub(super) const SIGN: u32 = 1 << 31;

impl Builder {
    pub fn add(&mut self, a: impl Into<Value>, b: impl Into<Value>) -> Value {
        self.by_type(Op::FloatAdd, Op::Add, a.into(), b.into())
    }

    pub fn sub(&mut self, a: impl Into<Value>, b: impl Into<Value>) -> Value {
        self.by_type(Op::FloatSub, Op::Sub, a.into(), b.into())
    }

    pub fn mul(&mut self, a: impl Into<Value>, b: impl Into<Value>) -> Value {
        self.by_type(Op::FloatMul, Op::Mul, a.into(), b.into())
    }

    /// Integers round towards zero, and give all ones for a divisor of zero.
    pub fn div(&mut self, a: impl Into<Value>, b: impl Into<Value>) -> Value {
        let (a, b) = (a.into(), b.into());
        if a.ty == Type::Float { self.binary(Op::FloatDiv, a, b) } else { self.divide_integers(a, b) }
    }

    /// `a - b * floor(a / b)` for floats, and `a - b * (a / b)` for integers.
    pub fn rem(&mut self, a: impl Into<Value>, b: impl Into<Value>) -> Value {
        let (a, b) = (a.into(), b.into());
        let quotient = self.div(a, b);
        let whole = if a.ty == Type::Float { self.floor(quotient) } else { quotient };
        let taken = self.mul(b, whole);
        self.sub(a, taken)
    }

    pub fn neg(&mut self, a: impl Into<Value>) -> Value {
        let a = a.into();
        if a.ty == Type::Float { self.binary(Op::Xor, a, SIGN) } else { self.sub(Value::from_bits(a.ty, 0), a) }
    }

    pub fn abs(&mut self, a: impl Into<Value>) -> Value {
        let a = a.into();
        match a.ty {
            Type::Float => self.binary(Op::And, a, !SIGN),
            Type::Int => {
                let negated = self.neg(a);
                self.max(a, negated)
            }
            Type::Uint | Type::Bool => a,
        }
    }

    /// Zero for NaN.
    pub fn sign(&mut self, a: impl Into<Value>) -> Value {
        let a = a.into();
        if a.ty != Type::Float {
            return self.clamp(a, -i32::from(a.ty == Type::Int), 1);
        }
        let (positive, negative) = (self.less(0.0, a), self.less(a, 0.0));
        let rest = self.select(negative, -1.0, 0.0);
        self.select(positive, 1.0, rest)
    }

    /// With a NaN it is the operand that is constant, or else the second.
    pub fn min(&mut self, a: impl Into<Value>, b: impl Into<Value>) -> Value {
        let (a, b) = (a.into(), b.into());
        match a.ty {
            Type::Float => self.float_limit(Op::FloatMin, a, b),
            Type::Int => self.binary(Op::Min, a, b),
            Type::Uint | Type::Bool => self.binary(Op::MinUnsigned, a, b),
        }
    }

    /// With a NaN it is the operand that is constant, or else the second.
    pub fn max(&mut self, a: impl Into<Value>, b: impl Into<Value>) -> Value {
        let (a, b) = (a.into(), b.into());
        match a.ty {
            Type::Float => self.float_limit(Op::FloatMax, a, b),
            Type::Int => self.binary(Op::Max, a, b),
            Type::Uint | Type::Bool => {
                let least = self.min(a, b);
                let both = self.xor(a, b);
                self.xor(both, least)
            }
        }
    }

    /// NaN becomes `low`.
    pub fn clamp(&mut self, a: impl Into<Value>, low: impl Into<Value>, high: impl Into<Value>) -> Value {
        let raised = self.max(a, low);
        self.min(raised, high)
    }

    /// Clamps to [0, 1].
    pub fn saturate(&mut self, a: impl Into<Value>) -> Value {
        self.clamp(a, 0.0, 1.0)
    }

    /// `a * (1 - share) + b * share`, which is exact at both ends.
    pub fn mix(&mut self, a: impl Into<Value>, b: impl Into<Value>, share: impl Into<Value>) -> Value {
        let share = share.into();
        let rest = self.sub(1.0, share);
        let (first, second) = (self.mul(a, rest), self.mul(b, share));
        self.add(first, second)
    }

    pub fn and(&mut self, a: impl Into<Value>, b: impl Into<Value>) -> Value {
        self.binary(Op::And, a, b)
    }

    pub fn or(&mut self, a: impl Into<Value>, b: impl Into<Value>) -> Value {
        self.binary(Op::Or, a, b)
    }

    pub fn xor(&mut self, a: impl Into<Value>, b: impl Into<Value>) -> Value {
        self.binary(Op::Xor, a, b)
    }

    pub fn not(&mut self, a: impl Into<Value>) -> Value {
        self.xor(a, true)
    }

    /// Only the low five bits of the count matter.
    pub fn shl(&mut self, a: impl Into<Value>, count: impl Into<Value>) -> Value {
        let count = self.and(count, 31);
        self.binary(Op::ShiftLeft, a, count)
    }

    /// Only the low five bits of the count matter. A signed integer keeps its sign.
    pub fn shr(&mut self, a: impl Into<Value>, count: impl Into<Value>) -> Value {
        let (a, count) = (a.into(), self.and(count, 31));
        self.binary(if a.ty == Type::Int { Op::ShiftRightSigned } else { Op::ShiftRight }, a, count)
    }

    pub fn less(&mut self, a: impl Into<Value>, b: impl Into<Value>) -> Value {
        let (a, b) = (a.into(), b.into());
        match a.ty {
            Type::Float => self.binary(Op::FloatLess, a, b),
            Type::Int => self.binary(Op::Greater, b, a),
            Type::Uint | Type::Bool => {
                let (a, b) = (self.xor(a, SIGN), self.xor(b, SIGN));
                self.binary(Op::Greater, b, a)
            }
        }
        .retyped(Type::Bool)
    }

    pub fn less_equal(&mut self, a: impl Into<Value>, b: impl Into<Value>) -> Value {
        let (a, b) = (a.into(), b.into());
        if a.ty == Type::Float {
            return self.binary(Op::FloatLessEqual, a, b).retyped(Type::Bool);
        }
        let greater = self.less(b, a);
        self.not(greater)
    }

    pub fn greater(&mut self, a: impl Into<Value>, b: impl Into<Value>) -> Value {
        self.less(b, a)
    }

    pub fn greater_equal(&mut self, a: impl Into<Value>, b: impl Into<Value>) -> Value {
        self.less_equal(b, a)
    }

    pub fn equal(&mut self, a: impl Into<Value>, b: impl Into<Value>) -> Value {
        self.by_type(Op::FloatEqual, Op::Equal, a.into(), b.into()).retyped(Type::Bool)
    }

    pub fn not_equal(&mut self, a: impl Into<Value>, b: impl Into<Value>) -> Value {
        let equal = self.equal(a, b);
        self.not(equal)
    }

    pub fn select(&mut self, condition: impl Into<Value>, yes: impl Into<Value>, no: impl Into<Value>) -> Value {
        let yes = yes.into();
        self.compute(Op::Select, [condition.into().operand, yes.operand, no.into().operand], yes.ty)
    }

    /// Floats are cut towards zero. NaN and what neither kind of integer holds give a fixed word.
    pub fn convert(&mut self, a: impl Into<Value>, ty: Type) -> Value {
        let a = a.into();
        match (a.ty, ty) {
            _ if a.ty == ty => a,
            (_, Type::Bool) => self.not_equal(a, Value::from_bits(a.ty, 0)),
            (Type::Bool, Type::Float) => self.and(a, 1.0),
            (Type::Bool, _) => self.and(a, 1),
            (Type::Int, Type::Float) => self.unary(Op::IntToFloat, a, ty),
            (Type::Uint, Type::Float) => self.unsigned_to_float(a),
            (Type::Float, Type::Int) => self.unary(Op::TruncateToInt, a, ty),
            (Type::Float, _) => self.float_to_unsigned(a),
            _ => a,
        }
        .retyped(ty)
    }

    /// The same bits as another type of number. Every NaN gives the same integer.
    pub fn bit_cast(&mut self, a: impl Into<Value>, ty: Type) -> Value {
        let a = a.into();
        if a.ty == Type::Float && ty != Type::Float { self.unary(Op::Canonical, a, ty) } else { a.retyped(ty) }
    }

    fn by_type(&mut self, for_floats: Op, for_integers: Op, a: Value, b: Value) -> Value {
        self.binary(if a.ty == Type::Float { for_floats } else { for_integers }, a, b)
    }

    /// Shaders count on `max(0.0, x)` to remove a NaN, as it does on graphics cards.
    fn float_limit(&mut self, op: Op, a: Value, b: Value) -> Value {
        let may_be_nan = b.constant().is_none_or(|bits| f32::from_bits(bits).is_nan());
        if a.constant().is_some() && may_be_nan { self.binary(op, b, a) } else { self.binary(op, a, b) }
    }
}
