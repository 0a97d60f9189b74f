//! The fragment stages between texturing and the write: combiners, colour sum, fog, coverage and the alpha test.

use std::f32::consts::LOG2_E;

use ferrogl_simd::math::to_color;
use ferrogl_simd::{F32, I32, Simd, Twin, U16, each, kernel};

use super::combine::{Combiners, FINAL, PRIMARY, Register, SECONDARY, Step};
use super::registers::Registers;
use crate::memory::TexelFormat;
use crate::stage::batch::{Entry, Grid};
use crate::stage::fragment::{Fragments, samples_of_alpha};
use crate::stage::locate::image_index;
use crate::stage::pipeline::{Pipeline, PlacedImage};
use crate::state::{BATCH, CombineFunction, Fog, FogCurve};

const HALF: u16 = 0x8000;

/// Returns the registers of the final colour. Discarded samples leave the slots.
#[inline(always)]
pub fn finish<S: Simd>(
    pipeline: &Pipeline,
    combiners: &Combiners,
    registers: &mut Registers,
    fragments: &mut Fragments<'_>,
) -> [Register; 4] {
    let (state, count) = (&*pipeline.fragment, fragments.slots.len().min(BATCH));
    let mut result = combiners.result;
    if let Some(placed) = pipeline.color_image() {
        kernel!(S, load_image::<S>(placed, fragments.grid, registers, fragments.slots));
    }
    if state.indexed {
        kernel!(S, finish_indices::<S>(pipeline, registers, fragments));
        return [FINAL; 4];
    }
    if !combiners.steps.is_empty() {
        kernel!(S, {
            for step in &combiners.steps {
                combine::<S>(step, registers, count);
            }
        });
    }
    if pipeline.layout.secondary != 0 {
        kernel!(S, add_secondary::<S>(result, registers, count));
        result = [FINAL, FINAL + 1, FINAL + 2, result[3]];
    }
    if let Some(fog) = &state.fog {
        kernel!(S, apply_fog::<S>(fog, result, registers, count));
        result = [FINAL, FINAL + 1, FINAL + 2, result[3]];
    }
    if pipeline.alpha_test.is_some()
        || pipeline.alpha_to_coverage
        || pipeline.alpha_to_one
        || fragments.coverage.is_some()
    {
        kernel!(S, settle_alpha::<S>(pipeline, result[3], registers, fragments));
        result[3] = FINAL + 3;
    }
    result
}

#[inline(always)]
fn load_image<S: Simd>(placed: &PlacedImage, grid: &Grid, registers: &mut Registers, slots: &[Entry]) {
    let words = placed.image.texels();
    for (slot, entry) in slots.iter().enumerate() {
        let index = image_index::<S>(placed, grid, entry.block());
        let color = if placed.image.format() == TexelFormat::Rgba16 {
            U16::unpack_rgba16(each!(2, |word| I32::gather(words, index + index + word as i32)))
        } else {
            U16::unpack_rgba8(I32::gather(words, index))
        };
        each!(4, |c| registers.write(PRIMARY + c as u8, slot, color[c]));
    }
}

/// a + b - ½, clamped.
#[inline(always)]
fn add_signed<S: Simd>(a: U16<S>, b: U16<S>) -> U16<S> {
    let half = U16::splat(HALF);
    a.saturating_add(b.saturating_sub(half)).saturating_sub(half.saturating_sub(b))
}

#[inline(always)]
fn combine<S: Simd>(step: &Step, registers: &mut Registers, count: usize) {
    let Step { function, operands, scale_log2, result } = *step;
    macro_rules! compute {
        (|$($name:ident: $number:literal),+| $formula:expr) => {
            for slot in 0..count {
                $(let $name = registers.read::<S>(operands[$number].register, slot) ^ operands[$number].invert;)+
                registers.write(result, slot, $formula);
            }
        };
    }
    match function {
        CombineFunction::Replace => compute!(|a: 0| a),
        CombineFunction::Modulate if operands[0].invert | operands[1].invert == 0 => {
            // By far the commonest step. A vector past the count holds anything, and is never read.
            for pair in 0..count.div_ceil(2).min(BATCH / 2) {
                let [a, b] = each!(2, |k| Twin::<S>::load(registers.pair_mut(operands[k].register, pair)));
                *registers.pair_mut(result, pair) = a.modulate(b).lanes();
            }
        }
        CombineFunction::Modulate => compute!(|a: 0, b: 1| a.modulate(b)),
        CombineFunction::Add => compute!(|a: 0, b: 1| a.saturating_add(b)),
        CombineFunction::AddSigned => compute!(|a: 0, b: 1| add_signed(a, b)),
        CombineFunction::Subtract => compute!(|a: 0, b: 1| a.saturating_sub(b)),
        CombineFunction::Interpolate => compute!(|a: 0, b: 1, c: 2| b - b.modulate(c) + a.modulate(c)),
        CombineFunction::ModulateAdd => compute!(|a: 0, b: 1, c: 2| a.modulate(c).saturating_add(b)),
        CombineFunction::ModulateSignedAdd => compute!(|a: 0, b: 1, c: 2| add_signed(a.modulate(c), b)),
        CombineFunction::ModulateSubtract => compute!(|a: 0, b: 1, c: 2| a.modulate(c).saturating_sub(b)),
        CombineFunction::AddProducts => compute!(|a: 0, b: 1, c: 2, d: 3| a.modulate(b).saturating_add(c.modulate(d))),
        CombineFunction::AddProductsSigned => {
            compute!(|a: 0, b: 1, c: 2, d: 3| add_signed(a.modulate(b), c.modulate(d)))
        }
        CombineFunction::Dot3Rgb | CombineFunction::Dot3Rgba => compute!(|a: 0, b: 1, c: 2, d: 3, e: 4, f: 5| {
            // Flipping the top bit subtracts a half. Each product then counts 2^-32, and is quartered to fit the sum.
            let [red, green, blue] = each!(3, |i| ([a, c, e][i] ^ HALF).widen().dot_halves(([b, d, f][i] ^ HALF).widen()) >> 2);
            ((red + green + blue) >> 12).narrow()
        }),
    }
    for _ in 0..scale_log2 {
        for slot in 0..count {
            let value = registers.read::<S>(result, slot);
            registers.write(result, slot, value.saturating_add(value));
        }
    }
}

#[inline(always)]
fn add_secondary<S: Simd>(color: [Register; 4], registers: &mut Registers, count: usize) {
    for slot in 0..count {
        for c in 0..3 {
            let sum =
                registers.read::<S>(color[usize::from(c)], slot).saturating_add(registers.read(SECONDARY + c, slot));
            registers.write(FINAL + c, slot, sum);
        }
    }
}

/// The share of a fragment's own colour in the fogged one. A linear one may lie below 0.
#[inline(always)]
fn clearness<S: Simd>(curve: FogCurve, distance: F32<S>) -> F32<S> {
    match curve {
        FogCurve::Linear { start, end } => {
            ((F32::splat(end) - distance) * if start == end { 1.0 } else { 1.0 / (end - start) }).min(F32::splat(1.0))
        }
        FogCurve::Exp { density } => fading(distance * (-density * LOG2_E)),
        FogCurve::Exp2 { density } => fading(distance * distance * (-density * density * LOG2_E)),
    }
}

/// Two to a power, clamped to 1, as precisely as a 16-bit colour needs it.
#[inline(always)]
fn fading<S: Simd>(power: F32<S>) -> F32<S> {
    let power = power.clamp(-20.0, 0.0);
    let whole = power.round();
    let x = power - whole.to_float();
    // A least-squares fit, within 4e-6.
    let series = (((x * 0.009_600_41 + 0.055_916_98) * x + 0.240_237_19) * x + 0.693_122) * x + 1.0;
    (series.bits() + (whole << 23)).as_float()
}

#[inline(always)]
fn apply_fog<S: Simd>(fog: &Fog, color: [Register; 4], registers: &mut Registers, count: usize) {
    let fog_color = each!(3, |c| U16::<S>::splat(to_color(fog.color[c])));
    for slot in 0..count {
        let share = !clearness(fog.curve, F32::<S>::load(&registers.fog[slot])).to_color();
        for c in 0..3 {
            registers.write(FINAL + c as u8, slot, registers.read::<S>(color[c], slot).mix(fog_color[c], share));
        }
    }
}

#[inline(always)]
fn settle_alpha<S: Simd>(
    pipeline: &Pipeline,
    register: Register,
    registers: &mut Registers,
    fragments: &mut Fragments<'_>,
) {
    let Fragments { coverage, every_sample, .. } = *fragments;
    for (slot, entry) in fragments.slots.iter_mut().enumerate().take(BATCH) {
        let mut alpha = registers.read::<S>(register, slot);
        if let Some(coverage) = coverage {
            alpha = alpha.modulate(F32::load(&coverage[slot]).to_color());
        }
        if pipeline.alpha_to_coverage {
            entry.samples &= samples_of_alpha(alpha);
        }
        if pipeline.alpha_to_one {
            alpha = U16::splat(u16::MAX);
        }
        if let Some(test) = &pipeline.alpha_test {
            entry.samples &= u64::from(test.of_short(alpha)) * every_sample;
        }
        registers.write(FINAL + 3, slot, alpha);
    }
}

/// Colour-index mode. Coverage replaces an index's low four bits.
#[inline(always)]
fn finish_indices<S: Simd>(pipeline: &Pipeline, registers: &mut Registers, fragments: &Fragments<'_>) {
    for slot in 0..fragments.slots.len().min(BATCH) {
        let mut index = match pipeline.color_image() {
            Some(_) => (registers.read::<S>(PRIMARY, slot) >> 8).widen().to_float(),
            None => F32::<S>::load(&registers.index[slot]),
        };
        if let Some(fog) = &pipeline.fragment.fog {
            let clear = clearness(fog.curve, F32::<S>::load(&registers.fog[slot])).clamp(0.0, 1.0);
            index = index + (F32::splat(1.0) - clear) * fog.color[0];
        }
        let mut index = (index + 0.5).floor().round() & 0xff;
        if let Some(coverage) = fragments.coverage {
            index = index & 0xf0 | (F32::load(&coverage[slot]) * 15.0).round();
        }
        registers.write(FINAL, slot, (index | index << 8).narrow());
    }
}
