//! The numbers that pixels are made of, and the specification's conversions for each.

use crate::prelude::*;
use ferrogl_raster::{self as raster, Packing};

/// The nearest of `max + 1` evenly spaced levels.
#[inline]
pub(crate) fn quantize(value: f32, max: u32) -> u32 {
    (f64::from(saturate(value)) * f64::from(max) + 0.5) as u32
}

/// `quantize` to 255, in a form that the compiler vectorises.
#[inline]
pub(crate) fn quantize_to_byte(value: f32) -> u8 {
    const SHIFTS_OUT_THE_FRACTION: f64 = (1u64 << 52) as f64;
    let raised = if value > 0.0 { value } else { 0.0 };
    (f64::from(if raised < 1.0 { raised } else { 1.0 }) * 255.0 + SHIFTS_OUT_THE_FRACTION).to_bits() as u8
}

/// How a signed integer `c` of `b` bits stands for a number from -1 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SignedRule {
    /// `(2c + 1) / (2ᵇ − 1)`, which has no zero. It holds before OpenGL 3.0.
    Offset,
    /// `c / (2ᵇ⁻¹ − 1)`, as in signed textures.
    Symmetric,
}

impl SignedRule {
    #[inline]
    fn decode<T: Number>(self, level: T, greatest: f64) -> f32 {
        match self {
            Self::Offset => level.normalized(),
            Self::Symmetric => ((level.to_f64() / greatest) as f32).max(-1.0),
        }
    }

    #[inline]
    fn encode(self, value: f32, greatest: f64) -> i32 {
        let value = f64::from(value.clamp(-1.0, 1.0));
        match self {
            Self::Offset => libm::floor(value * (greatest + 0.5)) as i32,
            Self::Symmetric => libm::round(value * greatest) as i32,
        }
    }
}

pub(crate) trait Element: bytemuck::Pod {
    const BYTES: usize = size_of::<Self>();

    /// Reads element `index` of a row.
    #[inline]
    fn load(row: &[u8], index: usize, swap: bool) -> Self {
        let mut element: Self = bytemuck::pod_read_unaligned(&row[index * Self::BYTES..][..Self::BYTES]);
        if swap {
            bytemuck::bytes_of_mut(&mut element).reverse();
        }
        element
    }

    #[inline]
    fn store(mut self, row: &mut [u8], index: usize, swap: bool) {
        if swap {
            bytemuck::bytes_of_mut(&mut self).reverse();
        }
        row[index * Self::BYTES..][..Self::BYTES].copy_from_slice(bytemuck::bytes_of(&self));
    }

    #[inline]
    fn to_index(self) -> u32 {
        self.to_integer() as u32
    }

    fn to_component(self, rule: SignedRule) -> f32;
    fn from_component(value: f32, rule: SignedRule) -> Self;
    fn to_integer(self) -> i64;
    /// The nearest value that fits.
    fn from_integer(integer: i64) -> Self;
    /// The low bits that fit.
    fn from_index(index: u32) -> Self;
}

macro_rules! integer_elements {
    ($($type:ty),+) => {$(
        impl Element for $type {
            #[inline]
            fn to_component(self, rule: SignedRule) -> f32 {
                if Self::MIN == 0 { self.normalized() } else { rule.decode(self, Self::MAX.into()) }
            }

            #[inline]
            fn from_component(value: f32, rule: SignedRule) -> Self {
                match Self::MIN {
                    0 => quantize(value, Self::MAX as u32) as Self,
                    _ => rule.encode(value, Self::MAX.into()) as Self,
                }
            }

            #[inline]
            fn to_integer(self) -> i64 {
                self.into()
            }

            #[inline]
            fn from_integer(integer: i64) -> Self {
                integer.clamp(Self::MIN.into(), Self::MAX.into()) as Self
            }

            #[inline]
            fn from_index(index: u32) -> Self {
                (index & Self::MAX as u32) as Self
            }
        }
    )+};
}

integer_elements!(u8, u16, u32, i8, i16, i32);

impl Element for f32 {
    #[inline]
    fn to_component(self, _: SignedRule) -> f32 {
        self
    }

    #[inline]
    fn from_component(value: f32, _: SignedRule) -> Self {
        value
    }

    fn to_integer(self) -> i64 {
        self as i64
    }

    fn from_integer(integer: i64) -> Self {
        integer as Self
    }

    fn from_index(index: u32) -> Self {
        index as Self
    }
}

/// A float of 16 bits. One alone converts slowly, so colours go in fours through [`Self::FOUR`].
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub(crate) struct Half(u16);

impl Half {
    pub const FOUR: Packing = Packing { number: raster::Number::Float, bits: [16; 4] };

    fn new(value: f32) -> Self {
        let mut halves = [Self(0); 4];
        Self::FOUR.pack(&[[value.to_bits(); 4]], bytemuck::cast_slice_mut(&mut halves));
        halves[0]
    }

    fn value(self) -> f32 {
        let mut floats = [[0; 4]];
        Self::FOUR.unpack(bytemuck::cast_slice(&[self; 4]), &mut floats);
        f32::from_bits(floats[0][0])
    }
}

impl Element for Half {
    fn to_component(self, _: SignedRule) -> f32 {
        self.value()
    }

    fn from_component(value: f32, _: SignedRule) -> Self {
        Self::new(value)
    }

    fn to_integer(self) -> i64 {
        self.value() as i64
    }

    fn from_integer(integer: i64) -> Self {
        Self::new(integer as f32)
    }

    fn from_index(index: u32) -> Self {
        Self::new(index as f32)
    }
}

/// Runs `$body` with `$E` as the Rust type of one element of a pixel type, so that loops are compiled for each.
macro_rules! with_element {
    ($kind:expr, $E:ident => $body:expr) => {
        with_element!(@ $kind, $E, $body;
            (PixelType::Byte, _) => i8, (PixelType::Short, _) => i16, (PixelType::Int, _) => i32,
            (PixelType::HalfFloat | PixelType::HalfFloatOes, _) => $crate::pixel::Half,
            (PixelType::Float, _) => f32, (_, 1) => u8, (_, 2) => u16, _ => u32)
    };
    (@ $kind:expr, $E:ident, $body:expr; $($pattern:pat => $type:ty),*) => {
        match ($kind, $kind.element_bytes()) {
            $($pattern => {
                type $E = $type;
                $body
            })*
        }
    };
}
pub(crate) use with_element;
