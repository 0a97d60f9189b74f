//! One channel of EAC: a base, a multiplier, one of sixteen tables of offsets, and three bits a texel.

use super::{Channel, by_columns, field, nearest, squared_difference};
use std::array::from_fn;

/// The offsets of the codes 4 to 7. Those of the codes 0 to 3 are their complements, `-1 - offset`.
const TABLES: [[i32; 4]; 16] = [
    [2, 5, 8, 14],
    [2, 6, 9, 12],
    [1, 4, 7, 12],
    [1, 3, 5, 12],
    [2, 5, 7, 11],
    [2, 6, 8, 10],
    [3, 6, 7, 10],
    [2, 4, 7, 10],
    [1, 5, 7, 9],
    [1, 4, 7, 9],
    [1, 3, 7, 9],
    [1, 4, 6, 9],
    [2, 3, 6, 9],
    [0, 1, 2, 9],
    [3, 5, 7, 8],
    [2, 4, 6, 8],
];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Eac {
    /// Gives bytes.
    Alpha,
    /// Eleven bits, widened to unsigned shorts.
    Unsigned,
    /// Eleven bits, widened to signed shorts.
    Signed,
}

/// The lowest bit of a texel's code.
fn code_place(texel: usize) -> usize {
    45 - 3 * by_columns(texel)
}

impl Eac {
    /// The value of each code, from the top sixteen bits of a block.
    fn palette(self, word: u64) -> [i32; 8] {
        let (base, multiplier, table) = (field(word, 56, 8), field(word, 52, 4), TABLES[field(word, 48, 4) as usize]);
        let fine_step = (8 * multiplier).max(1);
        from_fn(|code| {
            let offset = if code < 4 { -1 - table[code] } else { table[code - 4] };
            match self {
                Self::Alpha => (base + offset * multiplier).clamp(0, 255),
                Self::Unsigned => {
                    let level = (8 * base + 4 + offset * fine_step).clamp(0, 2047);
                    level << 5 | level >> 6
                }
                Self::Signed => {
                    let level = (8 * i32::from(base as i8).max(-127) + offset * fine_step).clamp(-1023, 1023);
                    level.signum() * (level.abs() << 5 | level.abs() >> 5)
                }
            }
        })
    }

    pub fn decode(self, word: u64) -> Channel {
        let palette = self.palette(word);
        from_fn(|texel| palette[field(word, code_place(texel), 3) as usize])
    }

    /// Centres each table on the values, stretches it over them, and takes the one that fits best.
    pub fn encode(self, values: &Channel) -> u64 {
        let bytes = values.map(|value| if self == Self::Alpha { value } else { value >> 8 });
        let (low, high) = (bytes.iter().min().unwrap_or(&0), bytes.iter().max().unwrap_or(&0));
        let fit = |(number, table): (u64, [i32; 4])| {
            let reach = 2 * table[3] + 1;
            let multiplier = ((high - low + reach - 1) / reach).clamp(1, 15);
            let base = ((low + high + multiplier) >> 1).min(*high);
            let head = u64::from(base as u8) << 56 | (multiplier as u64) << 52 | number << 48;
            let palette = self.palette(head);
            let (codes, error) = nearest(8, |texel, code| squared_difference(palette[code], values[texel]));
            (error, (0..16).fold(head, |word, texel| word | codes[texel] << code_place(texel)))
        };
        (0..).zip(TABLES).map(fit).min().unwrap_or_default().1
    }
}
