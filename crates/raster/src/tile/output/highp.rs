//! The write of colours in floats or integers, a channel at a time.

use ferrogl_simd::{F32, I32, Simd, each, kernel};

use super::{ColorWrite, Entry, Planes, apply_logic_op, is_inverted, quantize, ready_samples};
use crate::memory::{Codec, Field, Number, PLANE, SurfaceFormat, TileGuard};
use crate::state::{Blend, BlendEquation, BlendFactor, BlendFunction, LogicOp};

const ALPHA: usize = 3;

/// All that is settled once for a batch.
struct Writer<'a> {
    color: Planes<'a>,
    second: Option<Planes<'a>>,
    codec: Codec,
    /// The fields that the mask lets through.
    written: [Option<Field>; 4],
    /// What the sources are clamped to, and what blending's factors are.
    source_range: Option<[f32; 2]>,
    factor_range: Option<[f32; 2]>,
    blend: Option<&'a Blend>,
    logic_op: Option<LogicOp>,
    /// For each channel that is stored in more bits than it has, the number that it has.
    shallow_bits: [Option<u8>; 4],
    dither: bool,
}

pub fn write<S: Simd>(
    guard: &mut TileGuard<'_>,
    how: &ColorWrite<'_>,
    color: Planes<'_>,
    second: Option<Planes<'_>>,
    entries: &[Entry],
) {
    let (format, multisampled) = (guard.surface.format(), guard.surface.is_multisampled());
    let (packing, writable) = (format.drawn_packing(how.srgb), format.writable(how.mask));
    let (number, codec, words) = (packing.number, packing.codec(), packing.words());
    let writer = Writer {
        color,
        second,
        codec,
        written: codec.fields.map(|field| field.filter(|field| writable[field.word] >> field.shift & 1 != 0)),
        source_range: if how.clamps && !number.is_integer() { Some([0.0, 1.0]) } else { number.range() },
        factor_range: number.range(),
        blend: how.active_blend().filter(|_| !number.is_integer()),
        logic_op: how.logic_op.filter(|_| !matches!(number, Number::Float | Number::Srgb)),
        shallow_bits: match format {
            SurfaceFormat::Color { bits } => bits.map(|bits| (1..8).contains(&bits).then_some(bits)),
            _ => [None; 4],
        },
        dither: how.dither,
    };
    let replaces = writer.blend.is_none() && writer.logic_op.is_none() && writable == format.writable([0xff; 4]);
    let tile = guard.materialize();
    kernel!(S, {
        for (vector, entry) in entries.iter().enumerate() {
            if replaces && entry.samples == u64::MAX {
                tile.split.set(entry.block(), false);
            }
            for sample in 0..ready_samples(tile, entry, words, multisampled) {
                let planes = &mut tile.blocks[sample * words * PLANE + usize::from(entry.block())..];
                let lanes = I32::<S>::mask((entry.samples >> (16 * sample)) as u16);
                let stored_alpha = match (&writer.codec.fields[ALPHA], writer.blend) {
                    (Some(field), Some(_)) => field.decode(I32::load(&planes[field.word * PLANE])).as_float(),
                    _ => F32::splat(1.0),
                };
                for (channel, field) in writer.written.iter().enumerate() {
                    let Some(field) = field else { continue };
                    let place = &mut planes[field.word * PLANE];
                    let old = I32::load(place);
                    let new = writer.merge(vector, channel, field, old, stored_alpha);
                    *place = (old ^ (old ^ new) & lanes & field.mask << field.shift).lanes();
                }
            }
        }
    });
}

/// One channel of one vector, as blending sees it.
#[derive(Clone, Copy)]
struct Operands<S: Simd> {
    vector: usize,
    channel: usize,
    source: F32<S>,
    stored: F32<S>,
    stored_alpha: F32<S>,
}

#[inline(always)]
fn limited<S: Simd>(value: F32<S>, range: Option<[f32; 2]>) -> F32<S> {
    match range {
        Some([low, high]) => value.keep(value.less_equal(value)).clamp(low, high),
        None => value,
    }
}

impl Writer<'_> {
    /// The word in which `field` has its new value. Its other bits hold anything.
    #[inline(always)]
    fn merge<S: Simd>(
        &self,
        vector: usize,
        channel: usize,
        field: &Field,
        old: I32<S>,
        stored_alpha: F32<S>,
    ) -> I32<S> {
        let mut value = self.source(&self.color, channel, vector);
        if let Some(blend) = self.blend {
            let operands =
                Operands { vector, channel, source: value, stored: field.decode(old).as_float(), stored_alpha };
            value = self.blend(blend, if channel == ALPHA { blend.alpha } else { blend.rgb }, operands);
        }
        if let Some(bits) = self.shallow_bits[channel] {
            value = quantize(value.clamp(0.0, 1.0), 1.0, bits, self.dither);
        }
        let new = field.encode(value.bits());
        match self.logic_op {
            Some(logic_op) => apply_logic_op(logic_op, new, old),
            None => new,
        }
    }

    #[inline(always)]
    fn source<S: Simd>(&self, planes: &Planes<'_>, channel: usize, vector: usize) -> F32<S> {
        limited(I32::load(&planes[channel][vector]).as_float(), self.source_range)
    }

    #[inline(always)]
    fn blend<S: Simd>(&self, blend: &Blend, function: BlendFunction, operands: Operands<S>) -> F32<S> {
        let Operands { source, stored, .. } = operands;
        match function.equation {
            BlendEquation::Min => return source.min(stored),
            BlendEquation::Max => return source.max(stored),
            _ => {}
        }
        let [new, old] = each!(2, |side| {
            self.weigh([source, stored][side], [function.source, function.destination][side], blend, operands)
        });
        match function.equation {
            BlendEquation::Subtract => new - old,
            BlendEquation::ReverseSubtract => old - new,
            _ => new + old,
        }
    }

    /// `value` times a factor. Zero gives 0 even for an infinite value.
    #[inline(always)]
    fn weigh<S: Simd>(&self, value: F32<S>, factor: BlendFactor, blend: &Blend, operands: Operands<S>) -> F32<S> {
        use BlendFactor::*;
        let (Operands { vector, channel, .. }, one) = (operands, F32::splat(1.0));
        let weight = match (factor, &self.second) {
            (Zero, _) | (SecondColor | SecondAlpha, None) => return F32::splat(0.0),
            (One, _) | (OneMinusSecondColor | OneMinusSecondAlpha, None) => return value,
            (SourceAlphaSaturate, _) if channel == ALPHA => return value,
            (SourceAlphaSaturate, _) => self.source(&self.color, ALPHA, vector).min(one - operands.stored_alpha),
            (SourceColor | OneMinusSourceColor, _) => operands.source,
            (DestinationColor | OneMinusDestinationColor, _) => operands.stored,
            (SourceAlpha | OneMinusSourceAlpha, _) => self.source(&self.color, ALPHA, vector),
            (DestinationAlpha | OneMinusDestinationAlpha, _) => operands.stored_alpha,
            (ConstantColor | OneMinusConstantColor, _) => {
                limited(F32::splat(blend.constant[channel]), self.source_range)
            }
            (ConstantAlpha | OneMinusConstantAlpha, _) => limited(F32::splat(blend.constant[ALPHA]), self.source_range),
            (SecondColor | OneMinusSecondColor, Some(second)) => self.source(second, channel, vector),
            (SecondAlpha | OneMinusSecondAlpha, Some(second)) => self.source(second, ALPHA, vector),
        };
        value * if is_inverted(factor) { limited(one - weight, self.factor_range) } else { weight }
    }
}
