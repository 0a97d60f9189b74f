//! Reads vertex arrays into vectors.

use bytemuck::{Pod, pod_read_unaligned};
use ferrogl_simd::{F32, I32, LANES, Simd, each, kernel};

use crate::state::{Array, ArrayFormat, Conversion, Scalar, Vec4};

/// The components that an array lacks.
fn defaults(format: ArrayFormat) -> Vec4 {
    [0.0, 0.0, 0.0, if format.conversion == Conversion::Integer { f32::from_bits(1) } else { 1.0 }]
}

/// The elements with these numbers. Integers that stay integers come as the floats with their bits.
#[inline(always)]
pub fn fetch<S: Simd>(array: &Array<'_>, numbers: &[u32; LANES]) -> [F32<S>; 4] {
    kernel!(S, {
        let format = array.format;
        let (bytes, stride) = (array.bytes.as_slice(), array.stride);
        let greatest = numbers.iter().fold(0, |greatest, &number| number.max(greatest)) as usize;
        let spare = greatest.checked_mul(stride).and_then(|start| bytes.len().checked_sub(start)).unwrap_or(0);
        let at = |lane: usize| bytes.as_ptr().wrapping_add(numbers[lane] as usize * stride);
        let mut columns = match (format.scalar, format.conversion) {
            (Scalar::F32, _) if spare >= 16 => {
                // SAFETY: sixteen bytes fit even at the greatest offset.
                F32::from_rows(|lane| unsafe { at(lane).cast::<Vec4>().read_unaligned() })
            }
            (Scalar::U8, Conversion::Normalized | Conversion::Symmetric) if spare >= 4 => {
                // SAFETY: four bytes fit even at the greatest offset.
                let words = I32::<S>::from_words(|lane| unsafe { at(lane).cast::<u32>().read_unaligned() });
                each!(4, |c| (words >> (8 * c as i32) & 0xff).to_float() / 255.0)
            }
            _ if stride == 0 => F32::splat4(elements(array, &[0])[0]),
            _ => {
                let rows = elements(array, numbers);
                F32::from_rows(|lane| rows[lane])
            }
        };
        let defaults = defaults(format);
        for c in 1..4 {
            if c >= usize::from(format.components) {
                columns[c] = F32::splat(defaults[c]);
            }
        }
        if format.bgra { [columns[2], columns[1], columns[0], columns[3]] } else { columns }
    })
}

/// One element, with all four components.
pub fn element(array: &Array<'_>, number: u32) -> Vec4 {
    let ([found], format) = (elements(array, &[number]), array.format);
    let [a, b, c, d] = each!(4, |c| if c < usize::from(format.components) { found[c] } else { defaults(format)[c] });
    if format.bgra { [c, b, a, d] } else { [a, b, c, d] }
}

/// Any format, in the order of memory. Components that the format lacks hold anything.
fn elements<const N: usize>(array: &Array<'_>, numbers: &[u32; N]) -> [Vec4; N] {
    let conversion = array.format.conversion;
    macro_rules! integers {
        ($integer:ty) => {
            read(array, numbers, |value: $integer| {
                convert(value.into(), <$integer>::BITS, <$integer>::MIN != 0, conversion)
            })
        };
    }
    match array.format.scalar {
        Scalar::I8 => integers!(i8),
        Scalar::U8 => integers!(u8),
        Scalar::I16 => integers!(i16),
        Scalar::U16 => integers!(u16),
        Scalar::I32 => integers!(i32),
        Scalar::U32 => integers!(u32),
        Scalar::F16 => read(array, numbers, half_to_float),
        Scalar::F32 => read(array, numbers, f32::from_bits),
        Scalar::F64 => read(array, numbers, |value: f64| value as f32),
        Scalar::Fixed => read(array, numbers, |value: i32| value as f32 / 65536.0),
        Scalar::I2_10 | Scalar::U2_10 => numbers.map(|number| match from_element(array, number).first_chunk() {
            Some(word) => unpack(u32::from_ne_bytes(*word), array.format),
            None => defaults(array.format),
        }),
    }
}

/// The bytes from an element's first to the array's last.
#[inline(always)]
fn from_element<'a>(array: &Array<'a>, number: u32) -> &'a [u8] {
    let start = (number as usize).checked_mul(array.stride);
    start.and_then(|start| array.bytes.as_slice().get(start..)).unwrap_or_default()
}

fn read<T: Pod, const N: usize>(array: &Array<'_>, numbers: &[u32; N], convert: impl Fn(T) -> f32) -> [Vec4; N] {
    let mut rows = [defaults(array.format); N];
    for (row, &number) in rows.iter_mut().zip(numbers) {
        let bytes = from_element(array, number);
        if let Some(four) = bytes.get(..size_of::<[T; 4]>()) {
            *row = pod_read_unaligned::<[T; 4]>(four).map(&convert);
        } else if bytes.len() >= array.format.size() {
            for (value, bytes) in row.iter_mut().zip(bytes.chunks_exact(size_of::<T>())) {
                *value = convert(pod_read_unaligned(bytes));
            }
        }
    }
    rows
}

#[inline(always)]
fn convert(value: i64, bits: u32, is_signed: bool, conversion: Conversion) -> f32 {
    // Single precision is quicker, and holds up to 24 bits exactly.
    let ratio = |above: i64, below: i64| {
        if bits < 24 { above as i32 as f32 / below as f32 } else { (above as f64 / below as f64) as f32 }
    };
    let steps = (1 << bits) - 1;
    match conversion {
        Conversion::Plain => value as f32,
        Conversion::Integer => f32::from_bits(value as u32),
        _ if !is_signed => ratio(value, steps),
        Conversion::Normalized => ratio(2 * value + 1, steps),
        Conversion::Symmetric => ratio(value, steps / 2).max(-1.0),
    }
}

fn unpack(word: u32, format: ArrayFormat) -> Vec4 {
    let is_signed = format.scalar == Scalar::I2_10;
    each!(4, |c| {
        let bits = if c == 3 { 2 } else { 10 };
        let at_top = word << (32 - 10 * c as u32 - bits);
        let widened = if is_signed { i64::from(at_top as i32) } else { i64::from(at_top) };
        convert(widened >> (32 - bits), bits, is_signed, format.conversion)
    })
}

fn half_to_float(half: u16) -> f32 {
    let magnitude = u32::from(half & 0x7fff) << 13;
    let bits = if half & 0x7c00 == 0x7c00 {
        magnitude | 0x7f80_0000
    } else {
        (f32::from_bits(magnitude) * f32::from_bits(239 << 23)).to_bits()
    };
    f32::from_bits(bits | u32::from(half & 0x8000) << 16)
}

/// Up to sixteen values, filled up with the first.
#[inline(always)]
pub fn padded<T: Copy>(values: &[T]) -> [T; LANES] {
    values.first_chunk().copied().unwrap_or_else(|| std::array::from_fn(|lane| *values.get(lane).unwrap_or(&values[0])))
}
