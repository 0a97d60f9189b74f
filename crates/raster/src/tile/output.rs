//! Blending, logic operations, dithering and the masked write of colours.

use super::shade::Fragments;
use super::{BATCH, Entry};
use crate::program::combine::Register;
use crate::simd::math::to_color;
use crate::simd::{F32, I32, Lanes, Simd, U16, each, kernel};
use crate::surface::{PLANE, SurfaceFormat, TileGuard};
use crate::{Blend, BlendEquation, BlendFactor, BlendFunction, FragmentState, LogicOp, SAMPLES};

type Color<S> = [U16<S>; 4];
type Words<S> = [I32<S>; 2];

/// Gives the words to store, from a fragment's colour and the words that are there.
trait Merge: Copy {
    /// It ignores what is there.
    const REPLACES: bool = false;
    /// It is for 8 bits a channel.
    const IS_PLAIN: bool = true;

    /// Whether these colours would change nothing.
    #[inline(always)]
    fn ignores<S: Simd>(self, _source: Color<S>) -> bool {
        false
    }

    fn words(self) -> usize {
        1
    }

    fn merge<S: Simd>(self, source: Color<S>, stored: Words<S>) -> Words<S>;
}

#[derive(Clone, Copy)]
struct Replace;

impl Merge for Replace {
    const REPLACES: bool = true;

    #[inline(always)]
    fn merge<S: Simd>(self, source: Color<S>, _: Words<S>) -> Words<S> {
        [U16::pack_rgba8(source); 2]
    }
}

/// Source alpha and one minus source alpha.
#[derive(Clone, Copy)]
struct Over;

impl Merge for Over {
    #[inline(always)]
    fn ignores<S: Simd>(self, source: Color<S>) -> bool {
        source[3].zeros() == u16::MAX
    }

    #[inline(always)]
    fn merge<S: Simd>(self, source: Color<S>, stored: Words<S>) -> Words<S> {
        let under = U16::unpack_rgba8(stored[0]);
        [U16::pack_rgba8(each!(4, |c| under[c].mix(source[c], source[3]))); 2]
    }
}

/// One and one.
#[derive(Clone, Copy)]
struct Add;

impl Merge for Add {
    #[inline(always)]
    fn ignores<S: Simd>(self, source: Color<S>) -> bool {
        (source[0] | source[1] | source[2] | source[3]).zeros() == u16::MAX
    }

    #[inline(always)]
    fn merge<S: Simd>(self, source: Color<S>, stored: Words<S>) -> Words<S> {
        [U16::pack_rgba8(source).add_bytes_saturating(stored[0]); 2]
    }
}

/// Any sum of two products, with the same factors for alpha, in 8 bits a channel.
#[derive(Clone, Copy)]
struct Sum(BlendFactor, BlendFactor, [u16; 4]);

impl Merge for Sum {
    #[inline(always)]
    fn merge<S: Simd>(self, source: Color<S>, stored: Words<S>) -> Words<S> {
        let under = U16::unpack_rgba8(stored[0]);
        let (a, b) = (weigh(source, self.0, source, under, self.2), weigh(under, self.1, source, under, self.2));
        [U16::pack_rgba8(each!(4, |c| a[c].saturating_add(b[c]))); 2]
    }
}

#[derive(Clone, Copy)]
struct Anything<'a> {
    format: SurfaceFormat,
    blend: Option<(&'a Blend, [u16; 4])>,
    logic_op: Option<LogicOp>,
    dither: bool,
}

impl Merge for Anything<'_> {
    const IS_PLAIN: bool = false;

    fn words(self) -> usize {
        self.format.words()
    }

    #[inline(always)]
    fn merge<S: Simd>(self, mut color: Color<S>, stored: Words<S>) -> Words<S> {
        let deep = self.words() == 2;
        if let Some((state, constant)) = self.blend {
            let under = if deep { U16::unpack_rgba16(stored) } else { U16::unpack_rgba8(stored[0]) };
            let source = color;
            for (function, channels) in [(state.rgb, 0..3), (state.alpha, 3..4)] {
                let blended = blend(function, source, under, constant);
                color[channels.clone()].copy_from_slice(&blended[channels]);
            }
        }
        if let SurfaceFormat::Color { bits } = self.format
            && self.format.is_shallow()
        {
            color = each!(4, |c| quantize(color[c], bits[c], self.dither));
        }
        let words = if deep { [color[0].join(color[1]), color[2].join(color[3])] } else { [U16::pack_rgba8(color); 2] };
        let Some(LogicOp(table)) = self.logic_op else { return words };
        let row = |bit: u8| -i32::from(table >> bit & 1);
        each!(2, |word| {
            let (new, old) = (words[word], stored[word]);
            new & (old & row(0) | !old & row(1)) | !new & (old & row(2) | !old & row(3))
        })
    }
}

/// `color` times a factor.
#[inline(always)]
fn weigh<S: Simd>(
    color: Color<S>,
    factor: BlendFactor,
    source: Color<S>,
    under: Color<S>,
    constant: [u16; 4],
) -> Color<S> {
    use BlendFactor::*;
    let weights = match factor {
        Zero => return [U16::splat(0); 4],
        One => return color,
        SourceColor => source,
        OneMinusSourceColor => each!(4, |c| !source[c]),
        DestinationColor => under,
        OneMinusDestinationColor => each!(4, |c| !under[c]),
        SourceAlpha => [source[3]; 4],
        OneMinusSourceAlpha => [!source[3]; 4],
        DestinationAlpha => [under[3]; 4],
        OneMinusDestinationAlpha => [!under[3]; 4],
        ConstantColor => each!(4, |c| U16::splat(constant[c])),
        OneMinusConstantColor => each!(4, |c| U16::splat(!constant[c])),
        ConstantAlpha => [U16::splat(constant[3]); 4],
        OneMinusConstantAlpha => [U16::splat(!constant[3]); 4],
        SourceAlphaSaturate => each!(4, |c| if c < 3 { source[3].min(!under[3]) } else { U16::splat(u16::MAX) }),
    };
    each!(4, |c| color[c].modulate(weights[c]))
}

#[inline(always)]
fn blend<S: Simd>(function: BlendFunction, source: Color<S>, under: Color<S>, constant: [u16; 4]) -> Color<S> {
    let a = weigh(source, function.source, source, under, constant);
    let b = weigh(under, function.destination, source, under, constant);
    match function.equation {
        BlendEquation::Add => each!(4, |c| a[c].saturating_add(b[c])),
        BlendEquation::Subtract => each!(4, |c| a[c].saturating_sub(b[c])),
        BlendEquation::ReverseSubtract => each!(4, |c| b[c].saturating_sub(a[c])),
        BlendEquation::Min => each!(4, |c| source[c].min(under[c])),
        BlendEquation::Max => each!(4, |c| source[c].max(under[c])),
    }
}

/// To the nearest value that `bits` can hold or, with dithering, to one of the two nearest.
#[inline(always)]
fn quantize<S: Simd>(channel: U16<S>, bits: u8, dither: bool) -> U16<S> {
    if !(1..8).contains(&bits) {
        return channel;
    }
    let bayer = Lanes([0., 8., 2., 10., 12., 4., 14., 6., 3., 11., 1., 9., 15., 7., 13., 5.]);
    let threshold = if dither { (F32::<S>::load(&bayer) + 0.5) / 16.0 } else { F32::splat(0.5) };
    let steps = f32::from((1u8 << bits) - 1);
    ((channel.widen().to_float() * (steps / 65535.0) + threshold).floor() / steps).to_color()
}

pub fn write<S: Simd>(
    tile: &mut TileGuard<'_>,
    state: &FragmentState,
    fragments: &Fragments,
    color: [Register; 4],
    slots: &[Entry],
) {
    let format = tile.surface.format();
    let blend = state.blend.as_ref().filter(|_| state.logic_op.is_none() && !state.indexed);
    let constant = blend.map_or([0; 4], |blend| blend.constant.map(to_color));
    let output = Output { fragments, color, slots, mask: state.write_mask };
    let is_plain = format.words() == 1 && !format.is_shallow() && state.logic_op.is_none();
    match blend {
        None if is_plain => kernel!(S, output.write::<S, _>(tile, Replace)),
        Some(Blend { rgb, alpha, .. }) if is_plain && rgb == alpha && rgb.equation == BlendEquation::Add => {
            match (rgb.source, rgb.destination) {
                (BlendFactor::SourceAlpha, BlendFactor::OneMinusSourceAlpha) => {
                    kernel!(S, output.write::<S, _>(tile, Over))
                }
                (BlendFactor::One, BlendFactor::One) => kernel!(S, output.write::<S, _>(tile, Add)),
                (source, destination) => kernel!(S, output.write::<S, _>(tile, Sum(source, destination, constant))),
            }
        }
        _ => {
            let blend = blend.map(|blend| (blend, constant));
            kernel!(
                S,
                output.write::<S, _>(tile, Anything { format, blend, logic_op: state.logic_op, dither: state.dither })
            );
        }
    }
}

#[derive(Clone, Copy)]
struct Output<'a> {
    fragments: &'a Fragments,
    color: [Register; 4],
    slots: &'a [Entry],
    mask: [u8; 4],
}

impl Output<'_> {
    #[inline(always)]
    fn write<S: Simd, M: Merge>(self, guard: &mut TileGuard<'_>, merge: M) {
        let (words, multisampled) = (merge.words(), guard.surface.is_multisampled());
        let writable = guard.surface.format().writable(self.mask);
        let is_unmasked = writable[0] | guard.surface.format().initial()[0] == u32::MAX;
        let (fixed, all_samples) = (guard.surface.format().initial(), if multisampled { u64::MAX } else { 0xffff });
        let tile = guard.materialize();
        let color = each!(4, |c| &self.fragments.registers[usize::from(self.color[c])]);
        for (slot, &Entry { samples, block, .. }) in self.slots.iter().enumerate().take(BATCH) {
            let source = each!(4, |c| U16::<S>::load(&color[c][slot]));
            if merge.ignores(source) {
                continue;
            }
            let is_whole = samples == all_samples && is_unmasked;
            if multisampled && is_whole && M::REPLACES {
                tile.split.set(block, false);
            }
            let is_split = multisampled && (samples != samples.rotate_left(16) || tile.split.contains(block));
            if is_whole && !is_split && M::IS_PLAIN {
                let stored = &mut tile.blocks[usize::from(block)];
                *stored = (merge.merge(source, [I32::load(stored); 2])[0] | fixed[0] as i32).lanes();
                continue;
            }
            if is_split {
                tile.split_block(block, words);
            }
            let planes = if is_split { SAMPLES } else { 1 };
            for sample in 0..planes {
                let at = sample * words * PLANE + usize::from(block);
                let stored = each!(2, |word| I32::<S>::load(&tile.blocks[at + word.min(words - 1) * PLANE]));
                let (new, lanes) = (merge.merge(source, stored), I32::mask((samples >> (16 * sample)) as u16));
                for word in 0..words {
                    let changed = (stored[word] ^ new[word]) & lanes & writable[word] as i32;
                    tile.blocks[at + word * PLANE] = (stored[word] ^ changed).lanes();
                }
            }
        }
    }
}
