//! From coordinates to the texels that a filter reads along one axis.

use bytemuck::Zeroable;
use ferrogl_simd::{F32, I32, Lanes, Simd, each, kernel};

use super::{Plane, STRIDE};
use crate::sampler::Floats;
use crate::sampler::plan::Read;
use crate::state::{Filter, Wrap};

/// The greatest float below 1. Times any side, it is still less than the side.
const BELOW_ONE: f32 = 1.0 - f32::EPSILON / 2.0;

/// The texels of some reads along one axis. They lie in the stored image, unless they have no share.
#[derive(Zeroable)]
pub struct Taps {
    /// The nearest texel, or the one before the coordinate. Then the one after it.
    pub texels: [Plane<i32>; 2],
    /// Of the second.
    pub shares: Plane<f32>,
    /// For each read, the lanes whose first and whose second texel stand in for one beyond the edge.
    pub outside: [[u16; 2]; STRIDE],
    /// A bit for each read that has such lanes.
    pub leaving: u16,
    /// A bit for each read in which some second texel does not follow the first.
    pub jumping: u16,
}

/// One axis of an image, and how coordinates address it.
#[derive(Clone, Copy)]
pub struct Axis {
    /// Without the border.
    pub side: i32,
    pub has_border: bool,
    pub wrap: Wrap,
    /// Texels for a unit of the coordinate.
    pub scale: f32,
    pub offset: i32,
}

/// Runs `$body` for each read, with its number and its vector of coordinates.
macro_rules! for_reads {
    ($reads:ident, $given:ident, |$number:ident, $read:pat_param, $value:ident| $body:expr) => {
        kernel!(S, {
            for ($number, read) in $reads.iter().enumerate().take(STRIDE) {
                let ($read, $value) = (read, F32::<S>::load(&$given[read.vector()]));
                $body;
            }
        })
    };
}

impl Taps {
    #[inline(always)]
    pub fn texel<S: Simd>(&self, next: usize, read: usize) -> I32<S> {
        I32::load(&self.texels[next][read % STRIDE])
    }

    #[inline(always)]
    pub fn share<S: Simd>(&self, read: usize) -> F32<S> {
        F32::load(&self.shares[read % STRIDE])
    }

    /// Whether any second texel counts.
    pub fn has_shares<S: Simd>(&self, reads: &[Read]) -> bool {
        kernel!(S, {
            let mut lanes = 0;
            for (read, shares) in reads.iter().zip(&self.shares) {
                lanes |= F32::<S>::splat(0.0).less(F32::load(shares)).signs() & read.lanes;
            }
            lanes != 0
        })
    }

    /// Comes before the texels of other reads are set.
    pub fn restart(&mut self) {
        (self.leaving, self.jumping) = (0, 0);
    }

    /// For an axis that the image does not have.
    pub fn set_to_zero(&mut self, reads: usize) {
        self.texels[0][..reads].fill(Lanes::default());
    }

    pub fn find_layers<S: Simd>(&mut self, layers: u32, given: Floats<'_>, reads: &[Read]) {
        let last = layers.saturating_sub(1) as f32;
        for_reads!(reads, given, |number, _, layer| {
            self.texels[0][number] = (layer + 0.5).clamp(0.0, last).floor().round().lanes();
        });
    }

    pub fn find<S: Simd>(&mut self, axis: Axis, filter: Filter, given: Floats<'_>, reads: &[Read]) {
        match filter {
            Filter::Nearest => self.find_nearest::<S>(axis, given, reads),
            Filter::Linear => self.find_linear::<S>(axis, given, reads),
        }
        if axis.has_border {
            self.leaving = 0;
            for texels in self.texels.iter_mut().flat_map(|plane| &mut plane[..reads.len()]) {
                texels.0.iter_mut().for_each(|texel| *texel = texel.wrapping_add(1));
            }
        }
    }

    fn find_nearest<S: Simd>(&mut self, axis: Axis, given: Floats<'_>, reads: &[Read]) {
        let (Axis { side, scale, offset, .. }, length) = (axis, axis.side as f32);
        macro_rules! set {
            (|$number:ident, $read:pat_param, $value:ident| $texel:expr) => {
                for_reads!(reads, given, |$number, $read, $value| self.texels[0][$number] = $texel.lanes())
            };
        }
        match axis.wrap {
            Wrap::Repeat if offset == 0 => set!(|number, _, s| (within_period(s, 1.0) * scale).floor().round()),
            Wrap::Repeat => set!(|number, _, s| modulo((within_period(s, 1.0) * scale).floor().round() + offset, side)),
            Wrap::MirroredRepeat => {
                set!(|number, _, s| mirror((within_period(s, 2.0) * scale).floor().round() + offset, side));
            }
            Wrap::Clamp | Wrap::ClampToEdge => {
                set!(|number, _, s| ((s * scale).floor() + offset as f32).clamp(0.0, length - 1.0).round());
            }
            Wrap::ClampToBorder => {
                for_reads!(reads, given, |number, read, s| {
                    let texel = ((s * scale).floor() + offset as f32).clamp(-1.0, length).round();
                    self.set_with_border(axis, number, read.lanes, [texel; 2]);
                });
            }
        }
    }

    fn find_linear<S: Simd>(&mut self, axis: Axis, given: Floats<'_>, reads: &[Read]) {
        let (Axis { side, scale, offset, .. }, length) = (axis, axis.side as f32);
        // Adding this rounds a place to about a millionth of the image, so that noise cannot move it off a centre.
        let rounder = (8 * side.cast_unsigned().next_power_of_two()).clamp(32, 1 << 15) as f32;
        let from_center = rounder + (offset as f32 - 0.5);
        macro_rules! set {
            (|$value:ident| $coordinate:expr, $range:expr, |$number:ident, $read:pat_param, $first:ident| $body:expr) => {
                for_reads!(reads, given, |$number, $read, $value| {
                    let place = ($coordinate * scale + from_center - rounder).clamp($range[0], $range[1]);
                    self.shares[$number] = (place - place.floor()).lanes();
                    let $first = place.floor().round();
                    $body
                })
            };
        }
        let (centers, anywhere) = ([0.0, length - 1.0], [-256.0, 2.0 * length + 256.0]);
        match axis.wrap {
            Wrap::ClampToEdge => set!(|s| s, centers, |number, _, first| self.set_pair(number, [first, first + 1])),
            Wrap::MirroredRepeat if offset == 0 => {
                set!(|s| F32::splat(1.0) - (within_period(s, 2.0) - 1.0).abs(), centers, |number, _, first| self
                    .set_pair(number, [first, first + 1]))
            }
            Wrap::MirroredRepeat => set!(|s| within_period(s, 2.0), anywhere, |number, read, first| {
                self.set_any_pair(number, read.lanes, each!(2, |next| mirror(first + next as i32, side)));
            }),
            Wrap::Repeat if offset == 0 => set!(|s| (s - s.floor()), [-0.5, length], |number, read, first| {
                let wrapped =
                    [first.min_unsigned(I32::splat(side - 1)), (first + 1) & I32::splat(side - 1).greater(first)];
                self.set_any_pair(number, read.lanes, wrapped);
            }),
            Wrap::Repeat => set!(|s| (s - s.floor()), anywhere, |number, read, first| {
                self.set_any_pair(number, read.lanes, each!(2, |next| modulo(first + next as i32, side)));
            }),
            Wrap::Clamp | Wrap::ClampToBorder => {
                let range = if axis.wrap == Wrap::Clamp { [-0.5, length - 0.5] } else { [-1.0, length] };
                set!(|s| s, range, |number, read, first| self.set_with_border(
                    axis,
                    number,
                    read.lanes,
                    [first, first + 1]
                ));
            }
        }
    }

    #[inline(always)]
    fn set_pair<S: Simd>(&mut self, read: usize, texels: [I32<S>; 2]) {
        each!(2, |next| self.texels[next][read] = texels[next].lanes());
    }

    #[inline(always)]
    fn set_any_pair<S: Simd>(&mut self, read: usize, lanes: u16, texels: [I32<S>; 2]) {
        self.set_pair(read, texels);
        self.jumping |= u16::from(!texels[1].equal(texels[0] + 1).signs() & lanes != 0) << read;
    }

    /// Texels may lie beyond the edge.
    #[inline(always)]
    fn set_with_border<S: Simd>(&mut self, axis: Axis, read: usize, lanes: u16, texels: [I32<S>; 2]) {
        let (last, border) = (axis.side - 1, i32::from(axis.has_border));
        self.outside[read] = each!(2, |next| (texels[next] | (I32::splat(last) - texels[next])).signs() & lanes);
        if self.outside[read] == [0; 2] {
            return self.set_pair(read, texels);
        }
        self.set_pair(read, each!(2, |next| texels[next].clamp(-border, last + border)));
        self.leaving |= 1 << read;
        self.jumping |= 1 << read;
    }
}

/// From 0 up to, but not including, the period.
#[inline(always)]
fn within_period<S: Simd>(value: F32<S>, period: f32) -> F32<S> {
    (value - (value * (1.0 / period)).floor() * period).clamp(0.0, period * BELOW_ONE)
}

/// For values within a few periods of 0.
#[inline(always)]
fn modulo<S: Simd>(value: I32<S>, period: i32) -> I32<S> {
    let (value, period) = (value.to_float(), period as f32);
    (value - ((value + 0.5) * (1.0 / period)).floor() * period).round()
}

#[inline(always)]
fn mirror<S: Simd>(texel: I32<S>, side: i32) -> I32<S> {
    let within = modulo(texel, 2 * side);
    within.min(I32::splat(2 * side - 1) - within)
}
