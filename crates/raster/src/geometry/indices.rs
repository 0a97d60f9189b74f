//! Reads lists of indices.

use std::ops::Range;

use crate::state::{IndexWidth, Indices};

#[inline(always)]
pub fn extremes(values: impl Iterator<Item = u32>) -> Option<[u32; 2]> {
    // Folded as an array, the two would share a register, and the loop would stay scalar.
    let (mut least, mut greatest) = (u32::MAX, 0);
    for value in values {
        (least, greatest) = (least.min(value), greatest.max(value));
    }
    (least <= greatest).then_some([least, greatest])
}

/// Evaluates `$body` with `$values` as a slice of byte arrays, and `$decode` as the function that reads one.
macro_rules! with_indices {
    ($indices:expr, |$values:ident, $decode:ident| $body:expr) => {{
        let bytes = $indices.bytes.as_slice();
        match $indices.width {
            IndexWidth::U8 => with_indices!(bytes, u8, $values, $decode, $body),
            IndexWidth::U16 => with_indices!(bytes, u16, $values, $decode, $body),
            IndexWidth::U32 => with_indices!(bytes, u32, $values, $decode, $body),
        }
    }};
    ($bytes:ident, $index:ty, $values:ident, $decode:ident, $body:expr) => {{
        let $values = $bytes.as_chunks::<{ size_of::<$index>() }>().0;
        let $decode = |bytes: &[u8; size_of::<$index>()]| u32::from(<$index>::from_ne_bytes(*bytes));
        $body
    }};
}

#[inline(always)]
pub fn append_indices(indices: Indices<'_>, range: Range<u32>, corners: &mut Vec<u32>) {
    let range = range.start as usize..range.end as usize;
    with_indices!(indices, |values, decode| corners.extend(values[range].iter().map(decode)));
}

pub fn look_up(indices: Indices<'_>, corners: &mut [u32]) {
    with_indices!(indices, |values, decode| corners.iter_mut().for_each(|at| *at = decode(&values[*at as usize])));
}

/// The least and the greatest index in a range.
#[inline(always)]
pub fn index_extremes(indices: Indices<'_>, range: Range<u32>) -> Option<[u32; 2]> {
    let range = range.start as usize..range.end as usize;
    with_indices!(indices, |values, decode| extremes(values[range].iter().map(decode)))
}

/// The place of the first index in a range that has this value.
#[inline(always)]
pub fn find_index(indices: Indices<'_>, range: Range<u32>, wanted: u32) -> Option<u32> {
    // A loop that cannot leave early becomes vector code, so it looks at a stretch at a time.
    const STRETCH: usize = 32;
    with_indices!(indices, |values, decode| {
        let values = &values[range.start as usize..range.end as usize];
        let has_it = |stretch: &[_]| stretch.iter().fold(false, |found, value| found | (decode(value) == wanted));
        let start = values.chunks(STRETCH).position(has_it)? * STRETCH;
        Some(range.start + (start + values[start..].iter().position(|value| decode(value) == wanted)?) as u32)
    })
}
