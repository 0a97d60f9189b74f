//! The result of a query, and section 6.1.2's conversions.

use crate::{Fixed, GlEnum};

/// One or more numbers of GL state, readable as any type.
#[derive(Clone, Debug, PartialEq)]
pub struct Value {
    kind: Kind,
    numbers: Vec<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    /// An integer query rounds and saturates.
    Number,
    /// A name or a mask. An integer query keeps all 32 bits.
    Bits,
    /// A colour, normal or depth. An integer query maps -1..1 to the whole range.
    Normalized,
}

impl Value {
    /// Colours, normals and depths, which integer queries scale.
    pub(crate) fn normalized(numbers: impl IntoIterator<Item = impl Into<f64>>) -> Self {
        Self { kind: Kind::Normalized, numbers: numbers.into_iter().map(Into::into).collect() }
    }

    /// As `glGetBooleanv` gives them: all but zero is true.
    pub fn booleans(&self) -> impl ExactSizeIterator<Item = bool> {
        self.doubles().map(|number| number != 0.0)
    }

    /// As `glGetIntegerv` gives them: rounded, but colours, normals and depths scaled to the whole range.
    pub fn integers(&self) -> impl ExactSizeIterator<Item = i32> {
        self.doubles().map(|number| match self.kind {
            Kind::Number => libm::round(number) as i32,
            Kind::Bits => number as u32 as i32,
            // Truncation keeps zero at zero, and the ends at the ends.
            Kind::Normalized => ((4294967295.0 * number - 1.0) / 2.0) as i32,
        })
    }

    /// As `glGetInteger64v` gives them.
    pub fn integers64(&self) -> impl ExactSizeIterator<Item = i64> {
        self.doubles().zip(self.integers()).map(|(number, integer)| match self.kind {
            Kind::Number | Kind::Bits => libm::round(number) as i64,
            Kind::Normalized => integer.into(),
        })
    }

    /// As `glGetFixedv` gives them. Constants, names and masks are not scaled.
    pub fn fixed(&self) -> impl ExactSizeIterator<Item = Fixed> {
        self.doubles().map(|number| match self.kind {
            Kind::Number | Kind::Normalized => Fixed::from_f64(number),
            Kind::Bits => Fixed(number as u32 as i32),
        })
    }

    /// As `glGetFloatv` gives them.
    pub fn floats(&self) -> impl ExactSizeIterator<Item = f32> {
        self.doubles().map(|number| number as f32)
    }

    /// As `glGetDoublev` gives them.
    pub fn doubles(&self) -> impl ExactSizeIterator<Item = f64> {
        self.numbers.iter().copied()
    }
}

macro_rules! scalars {
    ($($type:ty: $kind:ident),+) => {$(
        impl From<$type> for Value {
            fn from(number: $type) -> Self {
                Self { kind: Kind::$kind, numbers: vec![number as f64] }
            }
        }
    )+};
}

scalars!(u8: Number, u16: Number, i32: Number, u32: Bits, usize: Number, i64: Number, u64: Number, f32: Number, f64: Number);

impl From<bool> for Value {
    fn from(flag: bool) -> Self {
        u8::from(flag).into()
    }
}

impl<E: GlEnum> From<E> for Value {
    fn from(variant: E) -> Self {
        variant.to_gl().into()
    }
}

impl<T: Into<Value>, const N: usize> From<[T; N]> for Value {
    fn from(items: [T; N]) -> Self {
        items.into_iter().collect()
    }
}

impl<T: Into<Value>> FromIterator<T> for Value {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut all = Self { kind: Kind::Number, numbers: Vec::new() };
        for item in items.into_iter().map(Into::into) {
            all.kind = item.kind;
            all.numbers.extend(item.numbers);
        }
        all
    }
}
