//! Section 4.1: what a fragment does to one sample.

use std::array::from_fn;

use ferrogl_raster::{Blend, BlendEquation, BlendFactor, FragmentState, LogicOp, Stencil, StencilOp, SurfaceFormat};

use super::super::scene::Canvas;
use super::interval::{Color, Interval, Truth, exactly};
use super::shade::after_stage;

/// The colour and the stencil value are the integers that are stored.
#[derive(Clone, Copy, Debug)]
pub struct Sample {
    pub color: Color,
    pub depth: Interval,
    /// The primitive that surely wrote the depth.
    pub depth_origin: Option<Origin>,
    pub stencil: Interval,
}

/// A mesh's address and the number of a primitive in it. A scene draws a mesh under one geometric state only.
pub type Origin = (usize, usize);

pub struct Fragment {
    pub covers: Truth,
    pub color: Color,
    pub depth: Interval,
    pub is_back: bool,
    pub origin: Origin,
}

/// The greatest integer of each channel.
pub fn steps(format: SurfaceFormat) -> [f64; 4] {
    let bits = match format {
        SurfaceFormat::Color { bits } => bits,
        SurfaceFormat::DeepColor { alpha } => [16, 16, 16, 16 * u8::from(alpha)],
        _ => unreachable!("not a colour format"),
    };
    bits.map(|bits| f64::from((1 << bits) - 1))
}

impl Sample {
    pub const INITIAL: Self =
        Self { color: [exactly(0.0); 4], depth: exactly(1.0), depth_origin: None, stencil: exactly(0.0) };

    pub fn any(canvas: &Canvas) -> Self {
        let color = steps(canvas.color).map(|steps| Interval::UNIT * steps);
        Self { color, depth: Interval::UNIT, depth_origin: None, stencil: Interval::UNIT * 255.0 }
    }

    fn or(self, other: Self) -> Self {
        Self {
            color: from_fn(|c| self.color[c].or(other.color[c])),
            depth: self.depth.or(other.depth),
            depth_origin: self.depth_origin.filter(|_| self.depth_origin == other.depth_origin),
            stencil: self.stencil.or(other.stencil),
        }
    }

    /// Says whether the fragment passes all tests.
    pub fn receive(&mut self, fragment: &Fragment, state: &FragmentState, canvas: &Canvas) -> Truth {
        let stencil = state.stencil.filter(|_| canvas.stencil).map(|faces| faces[usize::from(fragment.is_back)]);
        let depth = state.depth.filter(|_| canvas.depth.is_some());
        let stencil_passes = stencil.map_or(true.into(), |test| {
            let stored = of_integers(self.stencil, exactly(0.0), 255.0, |stored, _| stored & u32::from(test.read_mask));
            exactly((test.reference & test.read_mask).into()).compare(test.compare, stored)
        });
        let depth_passes = match depth {
            None => true.into(),
            // Appendix A: the same primitive gives the same depth again, however that was rounded.
            Some(test) if self.depth_origin == Some(fragment.origin) => {
                exactly(0.0).compare(test.compare, exactly(0.0))
            }
            Some(test) => fragment.depth.compare(test.compare, self.depth),
        };
        let writes_depth = depth.is_some_and(|test| test.write);
        let passes = fragment.covers.and(stencil_passes).and(depth_passes);

        let after = |operation: fn(&Stencil) -> StencilOp| Self {
            stencil: stencil.map_or(self.stencil, |test| update_stencil(self.stencil, operation(&test), &test)),
            ..*self
        };
        let outcomes = [
            fragment.covers.may_fail.then_some(*self),
            fragment.covers.and(stencil_passes.not()).may_hold.then(|| after(|test| test.fail)),
            fragment.covers.and(stencil_passes).and(depth_passes.not()).may_hold.then(|| after(|test| test.depth_fail)),
            passes.may_hold.then(|| Self {
                color: self.written(fragment.color, state, steps(canvas.color)),
                depth: if writes_depth { fragment.depth } else { self.depth },
                depth_origin: if writes_depth { Some(fragment.origin) } else { self.depth_origin },
                ..after(|test| test.pass)
            }),
        ];
        *self = outcomes.into_iter().flatten().reduce(Self::or).unwrap();
        passes
    }

    fn written(&self, mut color: Color, state: &FragmentState, steps: [f64; 4]) -> Color {
        if let (Some(how), None) = (&state.blend, state.logic_op) {
            let stored = from_fn(|c| match steps[c] {
                0.0 => exactly(1.0),
                // A channel of few bits is widened to 8 first.
                ..255.0 => (self.color[c] / steps[c]).give_or_take(0.5 / 255.0).saturate(),
                _ => self.color[c] / steps[c],
            });
            color = blend(how, color, stored);
        }
        from_fn(|c| {
            let value = quantize(color[c], steps[c], state.dither);
            match state.logic_op {
                _ if state.write_masks[0][c] == 0 => self.color[c],
                Some(operation) => of_integers(value, self.color[c], steps[c], |new, old| logic(operation, new, old)),
                None => value,
            }
        })
    }
}

/// Section 4.1.6. Single precision may put a depth that lies between two steps on either.
pub fn quantize_depth(depth: Interval, format: Option<SurfaceFormat>) -> Interval {
    let Some(SurfaceFormat::Depth { bits: Some(bits @ ..=24) }) = format else { return depth };
    let steps = f64::from((1 << bits) - 1);
    depth
        .give_or_take(depth.high * f64::from(f32::EPSILON) / 2.0)
        .map(|depth| f64::from(((depth * steps).round() / steps) as f32))
}

/// Only channels of fewer than 8 bits are dithered.
pub fn quantize(value: Interval, steps: f64, dither: bool) -> Interval {
    let value = value * steps;
    if dither && steps < 255.0 {
        Interval { low: value.low.floor(), high: value.high.ceil() }
    } else {
        value.map(f64::round)
    }
}

/// All results of a function of two integers, cut to the bits of `greatest`.
pub fn of_integers(a: Interval, b: Interval, greatest: f64, function: impl Fn(u32, u32) -> u32) -> Interval {
    if (a.width() + 1.0) * (b.width() + 1.0) > 256.0 {
        return Interval::UNIT * greatest;
    }
    let integers = |range: Interval| range.low as u32..=range.high as u32;
    let pairs = integers(a).flat_map(|a| integers(b).map(move |b| (a, b)));
    pairs.map(|(a, b)| exactly((function(a, b) & greatest as u32).into())).reduce(Interval::or).unwrap()
}

pub fn masked(new: u32, old: u32, mask: u8) -> u32 {
    new & u32::from(mask) | old & !u32::from(mask)
}

fn update_stencil(stored: Interval, operation: StencilOp, test: &Stencil) -> Interval {
    of_integers(stored, exactly(0.0), 255.0, |old, _| {
        let new = match operation {
            StencilOp::Keep => old,
            StencilOp::Zero => 0,
            StencilOp::Replace => test.reference.into(),
            StencilOp::Increment => (old + 1).min(255),
            StencilOp::Decrement => old.saturating_sub(1),
            StencilOp::Invert => !old,
            StencilOp::IncrementWrap => old + 1,
            StencilOp::DecrementWrap => old.wrapping_sub(1),
        };
        masked(new, old, test.write_mask)
    })
}

fn logic(LogicOp(table): LogicOp, new: u32, old: u32) -> u32 {
    let rows = [new & old, new & !old, !new & old, !new & !old];
    (0..4).filter(|row| table >> row & 1 == 1).map(|row| rows[row]).sum()
}

/// Tables 4.1 and 4.2.
fn blend(how: &Blend, source: Color, stored: Color) -> Color {
    use BlendFactor::*;
    let constant = how.constant.map(Interval::from);
    from_fn(|c| {
        let factor = |factor| match factor {
            Zero => exactly(0.0),
            One => exactly(1.0),
            SourceColor => source[c],
            OneMinusSourceColor => source[c].complement(),
            DestinationColor => stored[c],
            OneMinusDestinationColor => stored[c].complement(),
            SourceAlpha => source[3],
            OneMinusSourceAlpha => source[3].complement(),
            DestinationAlpha => stored[3],
            OneMinusDestinationAlpha => stored[3].complement(),
            ConstantColor => constant[c],
            OneMinusConstantColor => constant[c].complement(),
            ConstantAlpha => constant[3],
            OneMinusConstantAlpha => constant[3].complement(),
            SecondColor | OneMinusSecondColor | SecondAlpha | OneMinusSecondAlpha => unreachable!("it takes a shader"),
            SourceAlphaSaturate if c == 3 => exactly(1.0),
            SourceAlphaSaturate => source[3].min(stored[3].complement()),
        };
        let function = if c == 3 { how.alpha } else { how.rgb };
        let (new, old) = (source[c] * factor(function.source), stored[c] * factor(function.destination));
        after_stage(match function.equation {
            BlendEquation::Add => new + old,
            BlendEquation::Subtract => new - old,
            BlendEquation::ReverseSubtract => old - new,
            BlendEquation::Min => source[c].min(stored[c]),
            BlendEquation::Max => source[c].max(stored[c]),
        })
    })
}
