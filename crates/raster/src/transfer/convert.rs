//! Converts rows of pixels between a surface's words and a caller's bytes.

use ferrogl_simd::each;
use ferrogl_simd::math::{clamp, round, to_byte, to_color};

use super::{Layout, Row};
use crate::memory::{SurfaceFormat, Value};
use crate::state::Vec4;

impl Layout {
    pub(super) fn bytes(self) -> usize {
        match self {
            Self::Stencil => 1,
            Self::Rgb8 | Self::Bgr8 => 3,
            Self::Rgba8 | Self::Bgra8 | Self::Depth => 4,
            Self::Rgba16 => 8,
            Self::RgbaFloat => 16,
        }
    }
}

#[inline(always)]
fn swap_red_and_blue(pixel: u32) -> u32 {
    pixel.swap_bytes().rotate_right(8)
}

#[inline(always)]
fn deepen(pixel: u32) -> Value {
    bytemuck::cast(pixel.to_le_bytes().map(|c| u16::from(c) * 257))
}

#[inline(always)]
fn flatten(value: Value) -> u32 {
    u32::from_le_bytes(bytemuck::cast::<_, [u16; 4]>(value).map(to_byte))
}

#[inline(always)]
fn deep_to_floats(value: Value) -> Vec4 {
    let channels: [u16; 4] = bytemuck::cast(value);
    each!(4, |c| f32::from(channels[c]) / 65535.0)
}

/// `second` has the second words of deep colour.
#[inline(always)]
pub fn store(layout: Layout, first: &[u32], second: Option<&[u32]>, out: &mut [u8]) {
    #[inline(always)]
    fn fill<const N: usize>(out: &mut [u8], pixels: &[u32], encode: impl Fn(u32) -> [u8; N]) {
        out.as_chunks_mut().0.iter_mut().zip(pixels).for_each(|(out, &pixel)| *out = encode(pixel));
    }
    #[inline(always)]
    fn fill_deep<const N: usize>(out: &mut [u8], [first, second]: [&[u32]; 2], encode: impl Fn(Value) -> [u8; N]) {
        let values = first.iter().zip(second);
        out.as_chunks_mut().0.iter_mut().zip(values).for_each(|(out, (&a, &b))| *out = encode([a, b]));
    }
    /// `encode` gives three bytes. Four pixels make three words.
    #[inline(always)]
    fn fill_triples(out: &mut [u8], pixels: &[u32], encode: impl Fn(u32) -> u32) {
        let (fours, rest) = pixels.as_chunks::<4>();
        let (twelves, out) = out.split_at_mut(12 * fours.len());
        for (out, pixels) in twelves.as_chunks_mut::<12>().0.iter_mut().zip(fours) {
            let [a, b, c, d] = each!(4, |i| encode(pixels[i]));
            *out = bytemuck::cast([a | b << 24, b >> 8 | c << 16, c >> 16 | d << 8]);
        }
        fill::<3>(out, rest, |pixel| each!(3, |c| encode(pixel).to_le_bytes()[c]));
    }
    let mut flat;
    let pixels = match second {
        Some(second) if layout == Layout::Rgba16 => return fill_deep::<8>(out, [first, second], bytemuck::cast),
        Some(second) if layout == Layout::RgbaFloat => {
            return fill_deep::<16>(out, [first, second], |value| bytemuck::cast(deep_to_floats(value)));
        }
        Some(second) => {
            flat = [0; 64];
            flat.iter_mut().zip(first.iter().zip(second)).for_each(|(flat, (&a, &b))| *flat = flatten([a, b]));
            &flat[..first.len()]
        }
        None => first,
    };
    match layout {
        Layout::Rgba8 | Layout::Depth => fill(out, pixels, u32::to_le_bytes),
        Layout::Bgra8 => fill(out, pixels, |pixel| swap_red_and_blue(pixel).to_le_bytes()),
        Layout::Rgb8 => fill_triples(out, pixels, |pixel| pixel & 0xff_ffff),
        Layout::Bgr8 => fill_triples(out, pixels, |pixel| pixel.swap_bytes() >> 8),
        Layout::Rgba16 => fill::<8>(out, pixels, |pixel| bytemuck::cast(deepen(pixel))),
        Layout::RgbaFloat => {
            for (out, &byte) in out.as_chunks_mut().0.iter_mut().zip(bytemuck::cast_slice::<_, u8>(pixels)) {
                *out = (f32::from(byte) / 255.0).to_ne_bytes();
            }
        }
        Layout::Stencil => fill(out, pixels, |value| [value as u8]),
    }
}

pub fn load(layout: Layout, bytes: &[u8], format: SurfaceFormat, [first, second]: &mut Row) {
    let source = match layout {
        Layout::Rgba16 => SurfaceFormat::DeepColor { alpha: true },
        Layout::RgbaFloat if format.words() == 2 => SurfaceFormat::DeepColor { alpha: true },
        _ => SurfaceFormat::Color { bits: [8; 4] },
    };
    let mut fill = |decode: fn(&[u8]) -> Value| {
        for ((bytes, first), second) in bytes.chunks_exact(layout.bytes()).zip(&mut *first).zip(&mut *second) {
            [*first, *second] = recode(decode(bytes), source, format);
        }
    };
    match layout {
        Layout::Rgba8 => fill(|bytes| [bytemuck::pod_read_unaligned(bytes), 0]),
        Layout::Bgra8 => fill(|bytes| [swap_red_and_blue(bytemuck::pod_read_unaligned(bytes)), 0]),
        Layout::Rgb8 => fill(|bytes| [u32::from_le_bytes([bytes[0], bytes[1], bytes[2], 0xff]), 0]),
        Layout::Bgr8 => fill(|bytes| [u32::from_le_bytes([bytes[2], bytes[1], bytes[0], 0xff]), 0]),
        Layout::Rgba16 => fill(bytemuck::pod_read_unaligned),
        Layout::RgbaFloat if format.words() == 2 => {
            fill(|bytes| bytemuck::cast(bytemuck::pod_read_unaligned::<Vec4>(bytes).map(to_color)));
        }
        Layout::RgbaFloat => fill(|bytes| {
            let color: Vec4 = bytemuck::pod_read_unaligned(bytes);
            [u32::from_le_bytes(color.map(|c| round(clamp(c, 0.0, 1.0) * 255.0) as u8)), 0]
        }),
        Layout::Depth => fill(|bytes| [clamp(bytemuck::pod_read_unaligned(bytes), 0.0, 1.0).to_bits(), 0]),
        Layout::Stencil => fill(|bytes| [bytes[0].into(), 0]),
    }
}

/// A colour as another surface would hold it. Other values stay as they are.
#[inline(always)]
pub fn recode(value: Value, from: SurfaceFormat, to: SurfaceFormat) -> Value {
    if !to.is_color() {
        return value;
    }
    let value = match (from.words(), to.words()) {
        _ if to.is_shallow() => {
            to.encode_color(deep_to_floats(if from.words() == 2 { value } else { deepen(value[0]) }))
        }
        (1, 2) => deepen(value[0]),
        (2, 1) => [flatten(value), 0],
        _ => value,
    };
    let (writable, initial) = (to.writable([0xff; 4]), to.initial());
    [0, 1].map(|word| value[word] & writable[word] | initial[word])
}
