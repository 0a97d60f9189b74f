//! Scalars: constants, and the results of instructions.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    Float,
    Int,
    Uint,
    /// All ones or all zeros.
    Bool,
}

/// Thirty-two bits, of the type that the operation which takes them expects.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Operand {
    Result(u32),
    Constant(u32),
}

impl Operand {
    pub const ZERO: Self = Self::Constant(0);
    pub const FALSE: Self = Self::ZERO;
    pub const TRUE: Self = Self::Constant(u32::MAX);

    pub const fn float(value: f32) -> Self {
        Self::Constant(value.to_bits())
    }

    pub fn constant(self) -> Option<u32> {
        match self {
            Self::Constant(bits) => Some(bits),
            Self::Result(_) => None,
        }
    }

    /// The position of the instruction that makes it.
    pub fn result(self) -> Option<usize> {
        match self {
            Self::Result(position) => Some(position as usize),
            Self::Constant(_) => None,
        }
    }
}

/// A typed scalar. A constant serves in any builder. Any other value serves until its block, branch or loop ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Value {
    pub(crate) ty: Type,
    pub(crate) operand: Operand,
}

impl Value {
    pub const fn from_bits(ty: Type, bits: u32) -> Self {
        let bits = if matches!(ty, Type::Bool) && bits != 0 { u32::MAX } else { bits };
        Self { ty, operand: Operand::Constant(bits) }
    }

    pub const fn float(value: f32) -> Self {
        Self::from_bits(Type::Float, value.to_bits())
    }

    pub const fn int(value: i32) -> Self {
        Self::from_bits(Type::Int, value as u32)
    }

    pub const fn uint(value: u32) -> Self {
        Self::from_bits(Type::Uint, value)
    }

    pub const fn bool(value: bool) -> Self {
        Self::from_bits(Type::Bool, value as u32)
    }

    pub fn ty(self) -> Type {
        self.ty
    }

    /// Its bits, if they are known now.
    pub fn constant(self) -> Option<u32> {
        self.operand.constant()
    }

    /// The same bits. Those of a NaN differ between machines, so they must not decide a result.
    pub(crate) fn retyped(self, ty: Type) -> Self {
        Self { ty, ..self }
    }
}

macro_rules! from_scalars {
    ($($scalar:ty: $constructor:ident),+) => {$(
        impl From<$scalar> for Value {
            fn from(value: $scalar) -> Self {
                Self::$constructor(value)
            }
        }
    )+};
}
from_scalars!(f32: float, i32: int, u32: uint, bool: bool);
