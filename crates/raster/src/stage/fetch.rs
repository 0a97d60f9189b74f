//! Reads vertex arrays into vectors.

use bytemuck::{Pod, cast, pod_read_unaligned};
use ferrogl_simd::{F32, I32, LANES, Simd, each, kernel};

use crate::state::{Array, Scalar, Vec4};

const DEFAULT: Vec4 = [0.0, 0.0, 0.0, 1.0];

/// The elements with these numbers.
#[inline(always)]
pub fn fetch<S: Simd>(array: &Array<'_>, numbers: &[u32; LANES]) -> [F32<S>; 4] {
    kernel!(S, {
        let format = array.format;
        let (bytes, stride) = (array.bytes.as_slice(), array.stride);
        let greatest = numbers.iter().fold(0, |greatest, &number| number.max(greatest)) as usize;
        let spare = greatest.checked_mul(stride).and_then(|start| bytes.len().checked_sub(start)).unwrap_or(0);
        // SAFETY: each use below checks first that its read fits into `spare`, at the greatest offset.
        let at = |lane: usize| unsafe { bytes.as_ptr().add(numbers[lane] as usize * stride) };
        let mut columns = match format.scalar {
            // SAFETY: as above.
            Scalar::F32 if spare >= 16 => F32::from_rows(|lane| unsafe { at(lane).cast::<Vec4>().read_unaligned() }),
            Scalar::U8 if spare >= 4 && format.normalized => {
                // SAFETY: as above.
                let words = I32::<S>::from_words(|lane| unsafe { at(lane).cast::<u32>().read_unaligned() });
                each!(4, |c| (words >> (8 * c as i32) & 0xff).to_float() / 255.0)
            }
            _ => {
                let rows = elements(array, numbers);
                F32::from_rows(|lane| rows[lane])
            }
        };
        for c in 1..4 {
            if c >= usize::from(format.components) {
                columns[c] = F32::splat(DEFAULT[c]);
            }
        }
        if format.bgra { [columns[2], columns[1], columns[0], columns[3]] } else { columns }
    })
}

/// Any format, in the order of memory. Components that the format lacks hold anything.
pub fn elements<const N: usize>(array: &Array<'_>, numbers: &[u32; N]) -> [Vec4; N] {
    fn read<T: Pod, const N: usize>(array: &Array<'_>, numbers: &[u32; N], convert: impl Fn(T) -> f32) -> [Vec4; N] {
        let all = array.bytes.as_slice();
        let mut rows = [DEFAULT; N];
        for (row, &number) in rows.iter_mut().zip(numbers) {
            let bytes =
                (number as usize).checked_mul(array.stride).and_then(|start| all.get(start..)).unwrap_or_default();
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
    macro_rules! integers {
        ($integer:ty as $float:ty) => {
            if array.format.normalized {
                let steps = <$integer>::MAX as $float - <$integer>::MIN as $float;
                let [scale, bias] = if <$integer>::MIN == 0 { [1.0, 0.0] } else { [2.0, 1.0] };
                read(array, numbers, |value: $integer| ((value as $float * scale + bias) / steps) as f32)
            } else {
                read(array, numbers, |value: $integer| value as f32)
            }
        };
    }
    match array.format.scalar {
        Scalar::I8 => integers!(i8 as f32),
        Scalar::U8 => integers!(u8 as f32),
        Scalar::I16 => integers!(i16 as f32),
        Scalar::U16 => integers!(u16 as f32),
        Scalar::I32 => integers!(i32 as f64),
        Scalar::U32 => integers!(u32 as f64),
        Scalar::F32 => read(array, numbers, cast::<u32, f32>),
        Scalar::F64 => read(array, numbers, |value: f64| value as f32),
    }
}

/// Up to sixteen values, filled up with the first.
#[inline(always)]
pub fn padded<T: Copy>(values: &[T]) -> [T; LANES] {
    values.first_chunk().copied().unwrap_or_else(|| std::array::from_fn(|lane| *values.get(lane).unwrap_or(&values[0])))
}
