//! ETC2's colours. A block has two halves with a colour each, or is in one of three modes that ETC1 lacks.
//!
//! Those modes hide in blocks where a colour plus its difference would overflow. Their fields lie around the bits
//! that cause the overflow, which is why many come in pieces.

use super::{BLOCK_SIDE, Block, by_columns, color_distance, field, nearest};
use std::array::from_fn;

/// The small step and the large step in brightness, by table.
const STEPS: [[i32; 2]; 8] = [[2, 8], [5, 17], [9, 29], [13, 42], [18, 60], [24, 80], [33, 106], [47, 183]];
/// How far the colours of the T and H modes lie from their bases.
const DISTANCES: [i32; 8] = [3, 6, 11, 16, 23, 32, 41, 64];

/// The lowest bit of the byte with each channel's two colours.
const CHANNEL_BYTES: [usize; 3] = [56, 48, 40];
/// The lowest bit of each half's table.
const TABLES: [usize; 2] = [37, 34];
/// Set if the second colour is a difference. In a format with holes it always is, and the bit says "no holes".
const DIFFERENTIAL: u64 = 1 << 33;
/// Set if the halves lie above one another.
const STACKED: u64 = 1 << 32;
/// The code of a transparent texel, in a block with holes.
const HOLE: usize = 2;

type Color = [i32; 3];
type Palette = [[u8; 4]; 4];

/// Joins the pieces of a field, each a lowest bit and a count, and the most significant first.
fn joined(word: u64, pieces: &[(usize, usize)]) -> i32 {
    pieces.iter().fold(0, |value, &(lowest, count)| value << count | field(word, lowest, count))
}

fn widened(value: i32, bits: usize) -> i32 {
    value << (8 - bits) | value >> (2 * bits - 8)
}

/// A colour whose channels are fields of any size.
fn color(word: u64, channels: [&[(usize, usize)]; 3]) -> Color {
    channels.map(|pieces| widened(joined(word, pieces), pieces.iter().map(|(_, count)| count).sum()))
}

fn brightened(color: Color, step: i32) -> [u8; 4] {
    let [red, green, blue] = color.map(|channel| (channel + step).clamp(0, 255) as u8);
    [red, green, blue, 255]
}

fn half_of(texel: usize, word: u64) -> usize {
    if word & STACKED == 0 { texel % BLOCK_SIDE / 2 } else { texel / BLOCK_SIDE / 2 }
}

fn half_palette(base: Color, table: usize, has_holes: bool) -> Palette {
    let [small, large] = STEPS[table];
    [if has_holes { 0 } else { small }, large, -small, -large].map(|step| brightened(base, step))
}

fn t_palette(word: u64) -> Palette {
    let lone = color(word, [&[(59, 2), (56, 2)], &[(52, 4)], &[(48, 4)]]);
    let middle = color(word, [&[(44, 4)], &[(40, 4)], &[(36, 4)]]);
    let distance = DISTANCES[joined(word, &[(34, 2), (32, 1)]) as usize];
    [brightened(lone, 0), brightened(middle, distance), brightened(middle, 0), brightened(middle, -distance)]
}

fn h_palette(word: u64) -> Palette {
    let first = color(word, [&[(59, 4)], &[(56, 3), (52, 1)], &[(51, 1), (47, 3)]]);
    let second = color(word, [&[(43, 4)], &[(39, 4)], &[(35, 4)]]);
    // The order of the colours is the last bit of the distance.
    let distance = DISTANCES[2 * joined(word, &[(34, 1), (32, 1)]) as usize + usize::from(first >= second)];
    [(first, distance), (first, -distance), (second, distance), (second, -distance)]
        .map(|(base, step)| brightened(base, step))
}

fn planar(word: u64) -> Block {
    let origin = color(word, [&[(57, 6)], &[(56, 1), (49, 6)], &[(48, 1), (43, 2), (39, 3)]]);
    let across = color(word, [&[(34, 5), (32, 1)], &[(25, 7)], &[(19, 6)]]);
    let down = color(word, [&[(13, 6)], &[(6, 7)], &[(0, 6)]]);
    from_fn(|texel| {
        let (x, y) = ((texel % BLOCK_SIDE) as i32, (texel / BLOCK_SIDE) as i32);
        brightened(from_fn(|c| (x * (across[c] - origin[c]) + y * (down[c] - origin[c]) + 4 * origin[c] + 2) >> 2), 0)
    })
}

pub(super) fn decode(word: u64, may_have_holes: bool) -> Block {
    let has_holes = may_have_holes && word & DIFFERENTIAL == 0;
    let halves =
        |bases: [Color; 2]| from_fn(|half| half_palette(bases[half], field(word, TABLES[half], 3) as usize, has_holes));
    let first = CHANNEL_BYTES.map(|byte| field(word, byte + 3, 5));
    // A difference is three bits in two's complement.
    let second: Color = from_fn(|c| first[c] + (field(word, CHANNEL_BYTES[c], 3) ^ 4) - 4);
    let palettes: [Palette; 2] = match second.iter().position(|level| !(0..32).contains(level)) {
        _ if word & DIFFERENTIAL == 0 && !may_have_holes => {
            halves([4, 0].map(|nibble| CHANNEL_BYTES.map(|byte| widened(field(word, byte + nibble, 4), 4))))
        }
        None => halves([first, second].map(|base| base.map(|level| widened(level, 5)))),
        Some(0) => [t_palette(word); 2],
        Some(1) => [h_palette(word); 2],
        Some(_) => return planar(word),
    };
    from_fn(|texel| match joined(word, &[(16 + by_columns(texel), 1), (by_columns(texel), 1)]) as usize {
        HOLE if has_holes => [0; 4],
        code => palettes[half_of(texel, word)][code],
    })
}

/// Uses only the differential mode, which every variant has.
pub(super) fn encode(texels: &Block, may_have_holes: bool) -> u64 {
    let is_hole = |texel: usize| may_have_holes && texels[texel][3] < 128;
    let has_holes = (0..16).any(is_hole);
    let fit = |layout: u64| {
        let mean = |half: usize| -> Color {
            let visible = (0..16).filter(|&texel| half_of(texel, layout) == half && !is_hole(texel));
            let whole = 255 * visible.clone().count().max(1) as i32;
            from_fn(|c| {
                (31 * visible.clone().map(|texel| i32::from(texels[texel][c])).sum::<i32>() + whole / 2) / whole
            })
        };
        let (first, wanted) = (mean(0), mean(1));
        let difference: Color = from_fn(|c| (wanted[c] - first[c]).clamp(-4, 3));
        let mut word = layout | if has_holes { 0 } else { DIFFERENTIAL };
        (0..3).for_each(|c| word |= ((first[c] << 3 | difference[c] & 7) as u64) << CHANNEL_BYTES[c]);
        let mut total = 0;
        for (half, base) in [first, from_fn(|c| first[c] + difference[c])].into_iter().enumerate() {
            let with_table = |table: usize| {
                let palette = half_palette(base.map(|level| widened(level, 5)), table, has_holes);
                let (codes, error) = nearest(4, |texel, code| match is_hole(texel) {
                    // Texels of the other half get the code 0, which sets no bit.
                    _ if half_of(texel, layout) != half => 0,
                    wants_hole if has_holes && wants_hole != (code == HOLE) => u64::MAX,
                    true => 0,
                    false => color_distance(&palette[code], &texels[texel]),
                });
                let spread = |texel: usize| ((codes[texel] / 2) << 16 | (codes[texel] % 2)) << by_columns(texel);
                (error, (table as u64) << TABLES[half] | (0..16).map(spread).sum::<u64>())
            };
            let (error, bits) = (0..STEPS.len()).map(with_table).min().unwrap_or_default();
            (total, word) = (total + error, word | bits);
        }
        (total, word)
    };
    fit(0).min(fit(STACKED)).1
}
