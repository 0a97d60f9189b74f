//! S3TC's colours: two ends of 16 bits, and two bits a texel that choose an end or a mixture.

use super::{Block, Channel, color_distance, field, nearest, packed, weigh};
use std::array::from_fn;

/// What the last code means in a block whose first end is not the greater one.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum FourthColor {
    Black,
    /// Transparent black.
    Hole,
    /// The order of the ends makes no difference.
    Mixed,
}

fn palette(first: u16, second: u16, fourth: FourthColor) -> [[u8; 4]; 4] {
    let (a, b) = (from_565(first), from_565(second));
    let mix = |of_a, of_b| from_fn(|c| weigh(a[c].into(), of_a, b[c].into(), of_b) as u8);
    match fourth {
        FourthColor::Black if first <= second => [a, b, mix(1, 1), [0, 0, 0, 255]],
        FourthColor::Hole if first <= second => [a, b, mix(1, 1), [0; 4]],
        _ => [a, b, mix(2, 1), mix(1, 2)],
    }
}

pub(super) fn decode_color(word: u64, fourth: FourthColor) -> Block {
    let palette = palette(word as u16, (word >> 16) as u16, fourth);
    from_fn(|texel| palette[field(word, 32 + 2 * texel, 2) as usize])
}

pub(super) fn encode_color(texels: &Block, fourth: FourthColor) -> u64 {
    let is_hole = |texel: &[u8; 4]| fourth == FourthColor::Hole && texel[3] < 128;
    let (a, b) = extremes(texels.iter().filter(|texel| !is_hole(texel)));
    let (low, high) = (to_565(a).min(to_565(b)), to_565(a).max(to_565(b)));
    // The order of the ends chooses between four colours, and three with a hole.
    let (first, second) = if texels.iter().any(is_hole) { (low, high) } else { (high, low) };
    let palette = palette(first, second, fourth);
    let colors = if first > second { 4 } else { 3 };
    let (codes, _) = nearest(colors, |texel, code| color_distance(&palette[code], &texels[texel]));
    let codes = from_fn(|texel| if is_hole(&texels[texel]) { 3 } else { codes[texel] });
    u64::from(first) | u64::from(second) << 16 | packed(codes, 2) << 32
}

/// The ends of the colours' longest extent: the farthest from any one of them, and the farthest from that.
fn extremes<'a>(colors: impl Iterator<Item = &'a [u8; 4]> + Clone) -> ([u8; 4], [u8; 4]) {
    let farthest =
        |from: [u8; 4]| colors.clone().copied().max_by_key(|color| color_distance(color, &from)).unwrap_or(from);
    let one_end = farthest(colors.clone().next().copied().unwrap_or_default());
    (one_end, farthest(one_end))
}

/// DXT3's alpha of four bits a texel.
pub(super) fn decode_alpha(word: u64) -> Channel {
    from_fn(|texel| field(word, 4 * texel, 4) * 17)
}

pub(super) fn encode_alpha(alphas: &Channel) -> u64 {
    packed(alphas.map(|alpha| (alpha as u64 + 8) / 17), 4)
}

fn from_565(color: u16) -> [u8; 4] {
    let widen = |value: u16, max: u16| ((value * 255 + max / 2) / max) as u8;
    [widen(color >> 11, 31), widen(color >> 5 & 63, 63), widen(color & 31, 31), 255]
}

fn to_565([red, green, blue, _]: [u8; 4]) -> u16 {
    let narrow = |value: u8, max: u16| (u16::from(value) * max + 127) / 255;
    narrow(red, 31) << 11 | narrow(green, 63) << 5 | narrow(blue, 31)
}
