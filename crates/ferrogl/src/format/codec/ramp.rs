//! One channel of RGTC, or DXT5's alpha: two ends of a byte, and three bits a texel that choose a step between them.

use super::{Channel, field, nearest, packed, squared_difference, weigh};
use std::array::from_fn;

#[derive(Clone, Copy)]
pub(super) enum Ramp {
    Unsigned,
    Signed,
}

impl Ramp {
    pub fn value(self, byte: u8) -> i32 {
        match self {
            Self::Unsigned => byte.into(),
            Self::Signed => byte.cast_signed().into(),
        }
    }

    /// The least value and the greatest.
    fn range(self) -> (i32, i32) {
        match self {
            Self::Unsigned => (0, 255),
            Self::Signed => (-127, 127),
        }
    }

    /// Falling ends give eight steps. The others give six, and both extremes of the range.
    fn palette(self, first: i32, second: i32) -> [i32; 8] {
        let (least, greatest) = self.range();
        let gaps = if first > second { 7 } else { 5 };
        let (first, second) = (first.max(least), second.max(least));
        from_fn(|code| match code as i32 {
            0 => first,
            1 => second,
            code if code <= gaps => weigh(first, gaps + 1 - code, second, code - 1),
            6 => least,
            _ => greatest,
        })
    }

    pub fn decode(self, word: u64) -> Channel {
        let palette = self.palette(self.value(word as u8), self.value((word >> 8) as u8));
        from_fn(|texel| palette[field(word, 16 + 3 * texel, 3) as usize])
    }

    pub fn encode(self, values: &Channel) -> u64 {
        let (least, greatest) = self.range();
        let widen = |(low, high): (i32, i32), &value: &i32| (low.min(value), high.max(value));
        let (low, high) = values.iter().fold((greatest, least), widen);
        let inner = values.iter().filter(|&&value| least < value && value < greatest);
        let (inner_low, inner_high) = inner.fold((greatest, least), widen);
        let fit = |first: i32, second: i32| {
            let palette = self.palette(first, second);
            let (codes, error) = nearest(8, |texel, code| squared_difference(palette[code], values[texel]));
            (error, u64::from(first as u8) | u64::from(second as u8) << 8 | packed(codes, 3) << 16)
        };
        fit(high, low).min(fit(inner_low, inner_high)).1
    }
}
