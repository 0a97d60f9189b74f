//! The write of colours in 16 bits a channel, with a loop of its own for each common way of blending.

use ferrogl_simd::math::to_color;
use ferrogl_simd::{F32, I32, Simd, Twin, U16, each, kernel};

use super::{Channel, ColorWrite, Entry, Planes, apply_logic_op, is_inverted, quantize, ready_samples};
use crate::memory::{BLOCKS, Block, PLANE, SurfaceFormat, TileGuard};
use crate::state::{BATCH, Blend, BlendEquation, BlendFactor, BlendFunction, LogicOp};

/// Red with green, and blue with alpha.
type Color<S> = [Twin<S>; 2];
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
        [Twin::pack_rgba8(source); 2]
    }
}

/// Source alpha and one minus source alpha.
#[derive(Clone, Copy)]
struct Over;

impl Merge for Over {
    #[inline(always)]
    fn ignores<S: Simd>(self, source: Color<S>) -> bool {
        Twin::channels(source)[3].zeros() == u16::MAX
    }

    #[inline(always)]
    fn merge<S: Simd>(self, source: Color<S>, stored: Words<S>) -> Words<S> {
        // An alpha of 1 leaves no trace of what was there, so that what it covers need not be shaded.
        let (under, rest) = (unpack(stored[0]), alpha(source).xor(Twin::splat(u16::MAX)));
        [Twin::pack_rgba8(each!(2, |i| source[i].mul_high(alpha(source)) + under[i].mul_high(rest))); 2]
    }
}

/// One and one.
#[derive(Clone, Copy)]
struct Add;

impl Merge for Add {
    #[inline(always)]
    fn ignores<S: Simd>(self, source: Color<S>) -> bool {
        let [red, green, blue, alpha] = Twin::channels(source);
        (red | green | blue | alpha).zeros() == u16::MAX
    }

    #[inline(always)]
    fn merge<S: Simd>(self, source: Color<S>, stored: Words<S>) -> Words<S> {
        [Twin::pack_rgba8(source).add_bytes_saturating(stored[0]); 2]
    }
}

/// Any sum of two products, with the same factors for alpha, in 8 bits a channel.
#[derive(Clone, Copy)]
struct Sum(BlendFactor, BlendFactor, [u16; 4]);

impl Merge for Sum {
    #[inline(always)]
    fn merge<S: Simd>(self, source: Color<S>, stored: Words<S>) -> Words<S> {
        let under = unpack(stored[0]);
        let (a, b) = (weigh(source, self.0, source, under, self.2), weigh(under, self.1, source, under, self.2));
        [Twin::pack_rgba8(each!(2, |i| a[i].saturating_add(b[i]))); 2]
    }
}

/// Any blending, in 8 bits a channel.
#[derive(Clone, Copy)]
struct Separate {
    rgb: BlendFunction,
    alpha: BlendFunction,
    constant: [u16; 4],
}

impl Merge for Separate {
    #[inline(always)]
    fn merge<S: Simd>(self, source: Color<S>, stored: Words<S>) -> Words<S> {
        let under = unpack(stored[0]);
        let [red, green, blue, _] = blend(self.rgb, source, under, self.constant);
        let [.., alpha] = blend(self.alpha, source, under, self.constant);
        [Twin::pack_rgba8(Twin::of_color([red, green, blue, alpha])); 2]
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
    fn merge<S: Simd>(self, source: Color<S>, stored: Words<S>) -> Words<S> {
        let (deep, mut color) = (self.words() == 2, Twin::channels(source));
        if let Some((state, constant)) = self.blend {
            let under = if deep { Twin::of_color(U16::unpack_rgba16(stored)) } else { unpack(stored[0]) };
            let [red, green, blue, _] = blend(state.rgb, source, under, constant);
            color = [red, green, blue, blend(state.alpha, source, under, constant)[3]];
        }
        if let SurfaceFormat::Color { bits } = self.format
            && self.format.is_shallow()
        {
            color = each!(4, |c| match bits[c] {
                bits @ 1..8 => quantize(color[c].widen().to_float(), 65535.0, bits, self.dither).to_color(),
                _ => color[c],
            });
        }
        let words = if deep {
            [color[0].join(color[1]), color[2].join(color[3])]
        } else {
            [Twin::pack_rgba8(Twin::of_color(color)); 2]
        };
        let Some(logic_op) = self.logic_op else { return words };
        each!(2, |word| apply_logic_op(logic_op, words[word], stored[word]))
    }
}

#[inline(always)]
fn unpack<S: Simd>(pixels: I32<S>) -> Color<S> {
    Twin::of_color(U16::unpack_rgba8(pixels))
}

#[inline(always)]
fn alpha<S: Simd>(color: Color<S>) -> Twin<S> {
    Twin::both(Twin::channels(color)[3])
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
        Zero | SecondColor | SecondAlpha => return [Twin::splat(0); 2],
        One | OneMinusSecondColor | OneMinusSecondAlpha => return color,
        SourceColor | OneMinusSourceColor => source,
        DestinationColor | OneMinusDestinationColor => under,
        SourceAlpha | OneMinusSourceAlpha => [alpha(source); 2],
        DestinationAlpha | OneMinusDestinationAlpha => [alpha(under); 2],
        ConstantColor | OneMinusConstantColor => Twin::of_color(each!(4, |c| U16::splat(constant[c]))),
        ConstantAlpha | OneMinusConstantAlpha => [Twin::splat(constant[3]); 2],
        SourceAlphaSaturate => {
            let share = Twin::channels(source)[3].min(!Twin::channels(under)[3]);
            Twin::of_color([share, share, share, U16::splat(u16::MAX)])
        }
    };
    each!(2, |i| color[i].modulate(weights[i].xor(Twin::splat(if is_inverted(factor) { u16::MAX } else { 0 }))))
}

#[inline(always)]
fn blend<S: Simd>(function: BlendFunction, source: Color<S>, under: Color<S>, constant: [u16; 4]) -> [U16<S>; 4] {
    let [new, old] = [Twin::channels(source), Twin::channels(under)];
    match function.equation {
        BlendEquation::Min => return each!(4, |c| new[c].min(old[c])),
        BlendEquation::Max => return each!(4, |c| new[c].max(old[c])),
        _ => {}
    }
    let a = Twin::channels(weigh(source, function.source, source, under, constant));
    let b = Twin::channels(weigh(under, function.destination, source, under, constant));
    match function.equation {
        BlendEquation::Subtract => each!(4, |c| a[c].saturating_sub(b[c])),
        BlendEquation::ReverseSubtract => each!(4, |c| b[c].saturating_sub(a[c])),
        _ => each!(4, |c| a[c].saturating_add(b[c])),
    }
}

/// The colours of a batch.
#[derive(Clone, Copy)]
pub enum Source<'a> {
    Shorts([&'a Channel; 4]),
    Floats(Planes<'a>),
}

impl Source<'_> {
    #[inline(always)]
    fn load<S: Simd>(self, vector: usize) -> Color<S> {
        Twin::of_color(match self {
            Self::Shorts(channels) => each!(4, |c| U16::load(&channels[c][vector])),
            // In this order a NaN stays one, and so becomes 0.
            Self::Floats(planes) => {
                each!(4, |c| F32::splat(1.0).min(I32::load(&planes[c][vector]).as_float()).to_color())
            }
        })
    }
}

const fn sum(source: BlendFactor, destination: BlendFactor) -> BlendFunction {
    BlendFunction { equation: BlendEquation::Add, source, destination }
}

const OVER: BlendFunction = sum(BlendFactor::SourceAlpha, BlendFactor::OneMinusSourceAlpha);
const PREMULTIPLIED_OVER: BlendFunction = sum(BlendFactor::One, BlendFactor::OneMinusSourceAlpha);

/// The surface must be one that `takes_short_colors`.
pub fn write<S: Simd>(tile: &mut TileGuard<'_>, how: &ColorWrite<'_>, color: Source<'_>, entries: &[Entry]) {
    let (format, blend) = (tile.surface.format(), how.active_blend());
    let constant = blend.map_or([0; 4], |blend| each!(4, |c| to_color(blend.constant[c])));
    let output = Output { color, entries, mask: how.mask };
    macro_rules! write_with {
        ($merge:expr) => {
            kernel!(S, output.write::<S, _>(tile, $merge))
        };
    }
    if format.words() > 1 || format.is_shallow() || how.logic_op.is_some() {
        let blend = blend.map(|blend| (blend, constant));
        return write_with!(Anything { format, blend, logic_op: how.logic_op, dither: how.dither });
    }
    let Some(&Blend { rgb, alpha, .. }) = blend else { return write_with!(Replace) };
    // Naming the common factors lets the compiler drop the choice from the loop.
    if rgb == alpha && rgb.equation == BlendEquation::Add {
        use BlendFactor::*;
        return match (rgb.source, rgb.destination) {
            (SourceAlpha, OneMinusSourceAlpha) => write_with!(Over),
            (One, One) => write_with!(Add),
            (SourceAlpha, One) => write_with!(Sum(SourceAlpha, One, constant)),
            (One, OneMinusSourceAlpha) => write_with!(Sum(One, OneMinusSourceAlpha, constant)),
            (DestinationColor, Zero) | (Zero, SourceColor) => write_with!(Sum(DestinationColor, Zero, constant)),
            (source, destination) => write_with!(Sum(source, destination, constant)),
        };
    }
    match (rgb, alpha) {
        (OVER, PREMULTIPLIED_OVER) => write_with!(Separate { rgb: OVER, alpha: PREMULTIPLIED_OVER, constant }),
        (OVER, _) => write_with!(Separate { rgb: OVER, alpha, constant }),
        _ => write_with!(Separate { rgb, alpha, constant }),
    }
}

#[derive(Clone, Copy)]
struct Output<'a> {
    color: Source<'a>,
    entries: &'a [Entry],
    mask: [u8; 4],
}

impl Output<'_> {
    #[inline(always)]
    fn write<S: Simd, M: Merge>(self, guard: &mut TileGuard<'_>, merge: M) {
        let (words, multisampled) = (merge.words(), guard.surface.is_multisampled());
        let writable = guard.surface.format().writable(self.mask);
        let opaque = guard.surface.format().initial()[0];
        let is_unmasked = writable[0] | opaque == u32::MAX;
        let tile = guard.materialize();
        if M::IS_PLAIN && is_unmasked && !multisampled {
            let blocks: &mut [Block; BLOCKS] = tile.blocks.first_chunk_mut().expect("the tile has a plane");
            for (vector, entry) in self.entries.iter().enumerate().take(BATCH) {
                let source = self.color.load::<S>(vector);
                let block = &mut blocks[usize::from(entry.block())];
                let (stored, lanes) = (I32::load(block), I32::mask(entry.samples as u16));
                *block = lanes.select(merge.merge(source, [stored; 2])[0] | opaque as i32, stored).lanes();
            }
            return;
        }
        for (vector, entry) in self.entries.iter().enumerate().take(BATCH) {
            let source = self.color.load::<S>(vector);
            let (samples, block) = (entry.samples, entry.block());
            if merge.ignores(source) {
                continue;
            }
            if M::REPLACES && samples == u64::MAX && is_unmasked {
                tile.split.set(block, false);
            }
            for sample in 0..ready_samples(tile, entry, words, multisampled) {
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
