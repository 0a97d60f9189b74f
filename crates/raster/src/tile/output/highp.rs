//! The write of colours in floats or integers, with a loop of its own for each common kind of channel.

use ferrogl_simd::{F32, I32, Simd, each, kernel};

use super::{ColorWrite, Entry, Planes, apply_logic_op, is_inverted, quantize, ready_samples};
use crate::memory::{Block, Field, Number, PLANE, Packing, SurfaceFormat, Tile, TileGuard, Value};
use crate::state::{Blend, BlendEquation, BlendFactor, BlendFunction, LogicOp};

const ALPHA: usize = 3;

type Color<S> = [F32<S>; 4];

/// All that is settled once for a batch.
struct Writer<'a> {
    color: Planes<'a>,
    second: Option<Planes<'a>>,
    entries: &'a [Entry],
    /// The channels up to the last that the surface has, and the words that they take.
    channels: usize,
    words: usize,
    is_multisampled: bool,
    writable: Value,
    /// Whether a pixel that is written keeps nothing of what it had.
    replaces: bool,
    /// What the sources are clamped to.
    source_range: Option<[f32; 2]>,
    /// What the blend colour is clamped to, which only the buffer decides.
    constant_range: Option<[f32; 2]>,
    blend: Option<&'a Blend>,
}

/// The steps that few draws have.
#[derive(Clone, Copy, Default, PartialEq)]
struct Extras {
    logic_op: Option<LogicOp>,
    /// For each channel that is stored in more bits than it has, the number that it has.
    shallow_bits: [Option<u8>; 4],
}

pub fn write<S: Simd>(
    guard: &mut TileGuard<'_>,
    how: &ColorWrite<'_>,
    color: Planes<'_>,
    second: Option<Planes<'_>>,
    entries: &[Entry],
) {
    let (format, is_multisampled) = (guard.surface.format(), guard.surface.is_multisampled());
    let (packing, writable) = (format.drawn_packing(how.srgb), format.writable(how.mask));
    let Packing { number, bits } = packing;
    let blend = how.active_blend().filter(|_| !number.is_integer());
    let extras = Extras {
        logic_op: how.logic_op.filter(|_| !matches!(number, Number::Float | Number::Srgb)),
        shallow_bits: match format {
            SurfaceFormat::Color { bits } => bits.map(|bits| (1..8).contains(&bits).then_some(bits)),
            _ => [None; 4],
        },
    };
    let is_unmasked = how.mask == [0xff; 4] || writable == format.writable([0xff; 4]);
    let writer = Writer {
        color,
        second,
        entries,
        channels: bits.iter().rposition(|&bits| bits > 0).map_or(0, |last| last + 1),
        words: packing.words(),
        is_multisampled,
        writable,
        replaces: blend.is_none() && extras.logic_op.is_none() && is_unmasked,
        source_range: if how.clamps && !number.is_integer() { Some([0.0, 1.0]) } else { number.range() },
        constant_range: number.range(),
        blend,
    };
    let tile = guard.materialize();
    let is_even = extras == Extras::default() && bits[..writer.channels].iter().all(|&own| own == bits[0]);
    macro_rules! write_even {
        ($($number:ident $bits:literal),+) => {
            match (number, bits[0]) {
                $((Number::$number, $bits) if is_even => kernel!(S, {
                    let fields = const { Packing { number: Number::$number, bits: [$bits; 4] }.fields() };
                    writer.write::<S>(tile, fields, Extras::default(), false)
                }),)+
                _ => kernel!(S, writer.write::<S>(tile, packing.fields(), extras, how.dither)),
            }
        };
    }
    write_even!(Unorm 8, Unorm 16, Srgb 8, Float 16, Float 32);
}

#[inline(always)]
fn limited<S: Simd>(color: Color<S>, range: Option<[f32; 2]>) -> Color<S> {
    match range {
        Some([low, high]) => each!(4, |c| color[c].keep(color[c].less_equal(color[c])).clamp(low, high)),
        None => color,
    }
}

/// OpenGL leaves the rounding open. Programs count on half floats never lying further from zero than what they wrote,
/// as when they compare a stored position with a depth.
#[inline(always)]
fn truncate_to_half<S: Simd>(value: F32<S>) -> F32<S> {
    const GREATEST: f32 = 65504.0;
    const DROPPED_BITS: i32 = 0x1fff;
    let truncated = value.clamp(-GREATEST, GREATEST).keep(I32::splat(!DROPPED_BITS));
    value.abs().less(F32::splat(f32::INFINITY)).select_float(truncated, value)
}

/// One vector, as blending sees it.
#[derive(Clone, Copy)]
struct Operands<S: Simd> {
    vector: usize,
    source: Color<S>,
    stored: Color<S>,
}

impl Writer<'_> {
    #[inline(always)]
    fn write<S: Simd>(&self, tile: &mut Tile, fields: [Option<Field>; 4], extras: Extras, dither: bool) {
        for (vector, entry) in self.entries.iter().enumerate() {
            if self.replaces && entry.samples == u64::MAX {
                tile.split.set(entry.block(), false);
            }
            for sample in 0..ready_samples(tile, entry, self.words, self.is_multisampled) {
                let planes = &mut tile.blocks[sample * self.words * PLANE + usize::from(entry.block())..];
                let mut color = self.source::<S>(&self.color, vector);
                if let Some(blend) = self.blend {
                    let operands = Operands { vector, source: color, stored: self.stored(planes, fields) };
                    let [red, green, blue, _] = self.blend(blend, blend.rgb, &operands);
                    color = [red, green, blue, self.blend(blend, blend.alpha, &operands)[ALPHA]];
                }
                let mut words = [I32::splat(0); 4];
                each!(4, |c| if let Some(field) = fields[c]
                    && c < self.channels
                {
                    if let Some(bits) = extras.shallow_bits[c] {
                        color[c] = quantize(color[c].clamp(0.0, 1.0), 1.0, bits, dither);
                    }
                    if field.number == Number::Float && field.bits == 16 {
                        color[c] = truncate_to_half(color[c]);
                    }
                    words[field.word % 4] = words[field.word % 4] | field.encode(color[c].bits());
                });
                let lanes = I32::<S>::mask((entry.samples >> (16 * sample)) as u16);
                each!(4, |word| if word < self.words {
                    let old = I32::load(&planes[word * PLANE]);
                    let new = match extras.logic_op {
                        Some(logic_op) => apply_logic_op(logic_op, words[word], old),
                        None => words[word],
                    };
                    planes[word * PLANE] = (old ^ (old ^ new) & lanes & self.writable[word] as i32).lanes();
                });
            }
        }
    }

    #[inline(always)]
    fn source<S: Simd>(&self, planes: &Planes<'_>, vector: usize) -> Color<S> {
        limited(each!(4, |c| I32::load(&planes[c][vector]).as_float()), self.source_range)
    }

    #[inline(always)]
    fn stored<S: Simd>(&self, planes: &[Block], fields: [Option<Field>; 4]) -> Color<S> {
        each!(4, |c| match fields[c] {
            Some(field) if c < self.channels => field.decode(I32::load(&planes[field.word * PLANE])).as_float(),
            _ => F32::splat(if c == ALPHA { 1.0 } else { 0.0 }),
        })
    }

    #[inline(always)]
    fn blend<S: Simd>(&self, blend: &Blend, function: BlendFunction, operands: &Operands<S>) -> Color<S> {
        let Operands { source, stored, .. } = *operands;
        match function.equation {
            BlendEquation::Min => return each!(4, |c| source[c].min(stored[c])),
            BlendEquation::Max => return each!(4, |c| source[c].max(stored[c])),
            _ => {}
        }
        let new = self.weigh(source, function.source, blend, operands);
        let old = self.weigh(stored, function.destination, blend, operands);
        match function.equation {
            BlendEquation::Subtract => each!(4, |c| new[c] - old[c]),
            BlendEquation::ReverseSubtract => each!(4, |c| old[c] - new[c]),
            _ => each!(4, |c| new[c] + old[c]),
        }
    }

    /// `color` times a factor. Zero gives 0 even for an infinite value.
    #[inline(always)]
    fn weigh<S: Simd>(&self, color: Color<S>, factor: BlendFactor, blend: &Blend, operands: &Operands<S>) -> Color<S> {
        use BlendFactor::*;
        let (Operands { vector, source, stored }, one) = (*operands, F32::splat(1.0));
        let mut weights = match (factor, &self.second) {
            (Zero, _) | (SecondColor | SecondAlpha, None) => return [F32::splat(0.0); 4],
            (One, _) | (OneMinusSecondColor | OneMinusSecondAlpha, None) => return color,
            (SourceAlpha, _) => return each!(4, |c| color[c] * source[ALPHA]),
            (OneMinusSourceAlpha, _) => return each!(4, |c| color[c] * (one - source[ALPHA])),
            (SourceAlphaSaturate, _) => {
                let share = source[ALPHA].min(one - stored[ALPHA]);
                [share, share, share, one]
            }
            (SourceColor | OneMinusSourceColor, _) => source,
            (DestinationColor | OneMinusDestinationColor, _) => stored,
            (DestinationAlpha | OneMinusDestinationAlpha, _) => [stored[ALPHA]; 4],
            (ConstantColor | OneMinusConstantColor, _) => limited(F32::splat4(blend.constant), self.constant_range),
            (ConstantAlpha | OneMinusConstantAlpha, _) => {
                limited([F32::splat(blend.constant[ALPHA]); 4], self.constant_range)
            }
            (SecondColor | OneMinusSecondColor, Some(second)) => self.source(second, vector),
            (SecondAlpha | OneMinusSecondAlpha, Some(second)) => [self.source(second, vector)[ALPHA]; 4],
        };
        if is_inverted(factor) {
            weights = each!(4, |c| one - weights[c]);
        }
        each!(4, |c| color[c] * weights[c])
    }
}
