//! All eight comparisons as one range test, so that loops need neither a branch nor a copy for each.

use ferrogl_simd::{I32, Simd};

use crate::state::Compare;

/// The difference of two values must lie in a range that may wrap round. Adding `shift` moves its end to `i32::MAX`.
#[derive(Clone, Copy)]
pub struct Comparison {
    shift: i32,
    floor: i32,
}

impl From<Compare> for Comparison {
    #[inline(always)]
    fn from(compare: Compare) -> Self {
        let (first, last) = match compare {
            Compare::Never => return Self { shift: 0, floor: i32::MAX },
            Compare::Less => (-i32::MAX, -1),
            Compare::Equal => (0, 0),
            Compare::LessEqual => (-i32::MAX, 0),
            Compare::Greater => (1, i32::MAX),
            Compare::NotEqual => (1, -1),
            Compare::GreaterEqual => (0, i32::MAX),
            Compare::Always => (-i32::MAX, i32::MAX),
        };
        let shift = i32::MAX.wrapping_sub(last);
        Self { shift, floor: first.wrapping_add(shift).wrapping_sub(1) }
    }
}

impl Comparison {
    /// Neither value may be negative. The bits of such floats order as the floats do.
    #[inline(always)]
    pub fn passes<S: Simd>(self, incoming: I32<S>, stored: I32<S>) -> I32<S> {
        (incoming - stored + self.shift).greater(I32::splat(self.floor))
    }
}
