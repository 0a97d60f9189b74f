//! The numbers that pixels are made of, and the specification's conversions for each.

use crate::prelude::*;

/// The nearest of `max + 1` evenly spaced levels.
#[inline]
pub(crate) fn quantize(value: f32, max: u32) -> u32 {
    (f64::from(saturate(value)) * f64::from(max) + 0.5) as u32
}

/// `quantize` to 255, in a form that the compiler vectorises.
#[inline]
pub(super) fn quantize_to_byte(value: f32) -> u8 {
    const SHIFTS_OUT_THE_FRACTION: f64 = (1u64 << 52) as f64;
    let raised = if value > 0.0 { value } else { 0.0 };
    (f64::from(if raised < 1.0 { raised } else { 1.0 }) * 255.0 + SHIFTS_OUT_THE_FRACTION).to_bits() as u8
}

pub(crate) trait Element: Number {
    const BYTES: usize = size_of::<Self>();

    /// Reads element `index` of a row.
    fn load(row: &[u8], index: usize, swap: bool) -> Self;
    fn store(self, row: &mut [u8], index: usize, swap: bool);
    fn from_component(value: f32) -> Self;
    fn to_index(self) -> u32;
    fn from_index(index: u32) -> Self;
    /// The count, or the largest value that fits.
    fn from_count(count: u32) -> Self;
}

macro_rules! element {
    ($type:ty, |$value:ident| $from:expr, $index_mask:expr) => {
        impl Element for $type {
            #[inline]
            fn load(row: &[u8], index: usize, swap: bool) -> Self {
                let mut bytes = row.as_chunks().0[index];
                if swap {
                    <[u8]>::reverse(&mut bytes as &mut [u8; Self::BYTES]);
                }
                Self::from_ne_bytes(bytes)
            }

            #[inline]
            fn store(self, row: &mut [u8], index: usize, swap: bool) {
                let mut bytes = self.to_ne_bytes();
                if swap {
                    bytes.reverse();
                }
                row.as_chunks_mut().0[index] = bytes;
            }

            #[inline]
            fn from_component($value: f32) -> Self {
                $from
            }

            #[inline]
            fn to_index(self) -> u32 {
                self as i64 as u32
            }

            #[inline]
            fn from_index(index: u32) -> Self {
                (index & $index_mask) as Self
            }

            fn from_count(count: u32) -> Self {
                Self::from_index(Ord::min(count, $index_mask))
            }
        }
    };
}

/// The inverse of OpenGL 1.5's `(2c + 1) / (2ᵇ − 1)`, to the nearest.
#[inline]
fn to_signed(value: f32, max: u32) -> i32 {
    libm::floor(f64::from(value.clamp(-1.0, 1.0)) * f64::from(max) / 2.0) as i32
}

element!(u8, |value| quantize(value, 0xff) as u8, 0xff);
element!(u16, |value| quantize(value, 0xffff) as u16, 0xffff);
element!(u32, |value| quantize(value, u32::MAX), u32::MAX);
element!(i8, |value| to_signed(value, 0xff) as i8, 0x7f);
element!(i16, |value| to_signed(value, 0xffff) as i16, 0x7fff);
element!(i32, |value| to_signed(value, u32::MAX), 0x7fff_ffff);
element!(f32, |value| value, u32::MAX);

/// Runs `$body` with `$E` as the Rust type of one element of a pixel type, so that loops are compiled for each.
macro_rules! with_element {
    ($kind:expr, $E:ident => $body:expr) => {
        with_element!(@ $kind, $E, $body;
            (PixelType::Byte, _) => i8, (PixelType::Short, _) => i16, (PixelType::Int, _) => i32,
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
