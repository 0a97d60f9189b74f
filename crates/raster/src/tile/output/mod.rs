//! The last step of a fragment: blending, logic operations, dithering and the masked write of its colour.
//!
//! `lowp` works in 16 bits a channel, which is enough for the usual surfaces and twice as fast. `highp` works in floats,
//! and knows every surface. Both touch only the tile that they are given.

mod highp;
mod lowp;
#[cfg(test)]
mod tests;

use ferrogl_simd::{F32, I32, Lanes, Simd};

use super::entries::Entry;
use crate::memory::{SurfaceFormat, Tile, TileGuard};
use crate::sampler::Channel;
use crate::state::{Blend, BlendFactor, LogicOp, SAMPLES};

/// How colours enter one surface.
#[derive(Clone, Copy)]
pub struct ColorWrite<'a> {
    pub blend: Option<&'a Blend>,
    /// It turns blending off, even on the surfaces that it leaves alone: those of floats or on the sRGB curve.
    pub logic_op: Option<LogicOp>,
    pub dither: bool,
    /// The bits of red, green, blue and alpha that are written.
    pub mask: [u8; 4],
    /// A surface of 8 bits a channel lies on the sRGB curve.
    pub srgb: bool,
    /// Colours are clamped to [0, 1] even for a surface that could hold more.
    pub clamps: bool,
}

impl<'a> ColorWrite<'a> {
    fn active_blend(&self) -> Option<&'a Blend> {
        self.blend.filter(|_| self.logic_op.is_none())
    }
}

/// Red, green, blue and alpha of a batch, as the bits of floats or integers. Each has a vector for each entry.
pub type Planes<'a> = [&'a [Lanes<u32>]; 4];

/// Writes a shader's colours to any surface. `second` is the second source of blending.
pub fn write_planes<S: Simd>(
    tile: &mut TileGuard<'_>,
    how: &ColorWrite<'_>,
    color: Planes<'_>,
    second: Option<Planes<'_>>,
    entries: &[Entry],
) {
    let format = tile.surface.format();
    let second = second.filter(|_| how.active_blend().is_some());
    if !matches!(format, SurfaceFormat::Color { .. }) || !format.takes_short_colors(how.srgb) || second.is_some() {
        return highp::write::<S>(tile, how, color, second, entries);
    }
    lowp::write::<S>(tile, how, lowp::Source::Floats(color), entries);
}

/// Writes colours of 16 bits a channel. The surface must be one that `takes_short_colors`.
pub fn write_channels<S: Simd>(
    tile: &mut TileGuard<'_>,
    how: &ColorWrite<'_>,
    color: [&Channel; 4],
    entries: &[Entry],
) {
    lowp::write::<S>(tile, how, lowp::Source::Shorts(color), entries);
}

/// Gives a block's samples their own storage if the entry tells them apart. Returns how many are to be written.
#[inline(always)]
fn ready_samples(tile: &mut Tile, entry: &Entry, words: usize, multisampled: bool) -> usize {
    let covers_unevenly = entry.samples != entry.samples.rotate_left(16);
    if multisampled && (covers_unevenly || tile.split.contains(entry.block())) {
        tile.split_block(entry.block(), words);
        SAMPLES
    } else {
        1
    }
}

#[inline(always)]
fn apply_logic_op<S: Simd>(LogicOp(table): LogicOp, new: I32<S>, old: I32<S>) -> I32<S> {
    let row = |bit: u8| -i32::from(table >> bit & 1);
    new & (old & row(0) | !old & row(1)) | !new & (old & row(2) | !old & row(3))
}

/// To the nearest value that `bits` can hold or, with dithering, to one of the two nearest. `value` runs up to `one`,
/// and the result up to 1.
#[inline(always)]
fn quantize<S: Simd>(value: F32<S>, one: f32, bits: u8, dither: bool) -> F32<S> {
    let bayer = Lanes([0., 8., 2., 10., 12., 4., 14., 6., 3., 11., 1., 9., 15., 7., 13., 5.]);
    let threshold = if dither { (F32::<S>::load(&bayer) + 0.5) / 16.0 } else { F32::splat(0.5) };
    let steps = f32::from((1u8 << bits) - 1);
    (value * (steps / one) + threshold).floor() / steps
}

/// Whether a factor is one minus what it names.
#[inline(always)]
fn is_inverted(factor: BlendFactor) -> bool {
    use BlendFactor::*;
    matches!(
        factor,
        OneMinusSourceColor
            | OneMinusDestinationColor
            | OneMinusSourceAlpha
            | OneMinusDestinationAlpha
            | OneMinusConstantColor
            | OneMinusConstantAlpha
            | OneMinusSecondColor
            | OneMinusSecondAlpha
    )
}
