//! The number types of commands, and table 2.9's conversions.

use crate::sealed::Sealed;

/// A type that colours, coordinates and parameters can be given in. Other crates cannot implement it.
pub trait Number: Sealed + bytemuck::Pod + Send + Sync {
    /// As a coordinate: the nearest `f32`.
    fn to_f32(self) -> f32;

    /// The same value.
    fn to_f64(self) -> f64;

    /// As a colour or normal component: an integer type's range maps to 0..1, or -1..1 if it is signed.
    fn normalized(self) -> f32;
}

/// A number with 16 bits on each side of the point: OpenGL ES's `GLfixed`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub struct Fixed(pub i32);

impl Fixed {
    const ONE: f64 = 65536.0;

    /// The nearest that there is.
    pub fn from_f64(value: f64) -> Self {
        Self(libm::round(value * Self::ONE) as i32)
    }
}

impl Sealed for Fixed {}

impl Number for Fixed {
    fn to_f32(self) -> f32 {
        self.to_f64() as f32
    }

    fn to_f64(self) -> f64 {
        f64::from(self.0) / Self::ONE
    }

    fn normalized(self) -> f32 {
        self.to_f32()
    }
}

macro_rules! numbers {
    ($($type:ty: |$value:ident| $normalized:expr;)+) => {$(
        impl Sealed for $type {}

        impl Number for $type {
            #[inline]
            fn to_f32(self) -> f32 {
                self as f32
            }

            #[inline]
            fn to_f64(self) -> f64 {
                self as f64
            }

            #[inline]
            fn normalized(self) -> f32 {
                let $value = self;
                $normalized
            }
        }
    )+};
}

numbers! {
    u8: |c| f32::from(c) / 255.0;
    i8: |c| (2.0 * f32::from(c) + 1.0) / 255.0;
    u16: |c| f32::from(c) / 65535.0;
    i16: |c| (2.0 * f32::from(c) + 1.0) / 65535.0;
    u32: |c| (f64::from(c) / 4294967295.0) as f32;
    i32: |c| ((2.0 * f64::from(c) + 1.0) / 4294967295.0) as f32;
    f32: |c| c;
    f64: |c| c as f32;
}

/// Clamps to 0..1, and NaN to 0.
#[inline]
pub(crate) fn saturate<T: PartialOrd + From<u8>>(value: T) -> T {
    if value > T::from(1) {
        T::from(1)
    } else if value > T::from(0) {
        value
    } else {
        T::from(0)
    }
}
