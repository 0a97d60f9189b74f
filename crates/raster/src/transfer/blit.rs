//! Copies an area to another place, mirrored or stretched. Each tile of the target reads a picture of the source.

use std::ops::Range;
use std::sync::Arc;

use ferrogl_simd::{F32, I32, Simd, Twin, U16, each, kernel};

use super::copy::Sink;
use super::resolve::Resolver;
use crate::memory::{
    Codec, Image, Packing, Pixels, Surface, SurfaceFormat, TILE_BLOCKS, TILE_SIDE, TiledPicture, blocks_in, tile_pixels,
};
use crate::sampler::{Positions, Words, mix};
use crate::state::{Bounds, Filter, Rect, SAMPLES};

/// Which pixels a blit moves, and how.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blit {
    /// Two opposite corners, `[x0, y0, x1, y1]`, in the source and in the target. Their order can mirror the area.
    pub from: [i32; 4],
    pub to: [i32; 4],
    pub scissor: Option<Rect>,
    /// Integers, depths, stencil values and samples always take the nearest.
    pub filter: Filter,
    /// The source's colours of 8 bits lie on the sRGB curve.
    pub decodes_srgb: bool,
    /// The target's do.
    pub encodes_srgb: bool,
}

/// The places between two pixels are in this many parts.
const PARTS: u32 = 256;

impl Blit {
    /// Where the centre of a pixel of the target lies in the source.
    fn center(&self, axis: usize, pixel: i32) -> f64 {
        let [from, to] = [self.from, self.to].map(|corners| [corners[axis], corners[axis + 2]].map(f64::from));
        from[0] + (f64::from(pixel) - to[0] + 0.5) * (from[1] - from[0]) / (to[1] - to[0])
    }

    fn is_stretched(&self) -> bool {
        let size = |[x0, y0, x1, y1]: [i32; 4]| [x1.abs_diff(x0), y1.abs_diff(y0)];
        size(self.from) != size(self.to)
    }

    /// The pixels of the target that are written. Those that would come from outside the source are left out.
    pub(crate) fn area(&self, from: &Surface, to: &Surface) -> Bounds {
        let writable = to.bounds().scissored(self.scissor);
        let [columns, rows] = [0, 1].map(|axis| {
            let (start, end) = (self.to[axis], self.to[axis + 2]);
            let mut pixels = start.min(end).max(writable.min[axis])..start.max(end).min(writable.max[axis] + 1);
            let source = 0.0..f64::from(from.size()[axis]);
            let is_inside =
                |&pixel: &i32| self.from[axis] != self.from[axis + 2] && source.contains(&self.center(axis, pixel));
            let first = pixels.find(is_inside)?;
            Some([first, pixels.rfind(is_inside).unwrap_or(first)])
        });
        columns.zip(rows).map_or(Bounds::EMPTY, |(x, y)| Bounds { min: [x[0], y[0]], max: [x[1], y[1]] })
    }

    /// Whether a copy of each pixel to its own place does the same.
    pub(crate) fn is_plain_copy(&self, from: &Surface, to: &Surface) -> bool {
        let resolves = from.is_multisampled() && !to.is_multisampled();
        let [decodes, encodes] = [(from, self.decodes_srgb), (to, self.encodes_srgb)]
            .map(|(surface, srgb)| surface.format().drawn_packing(srgb) != surface.format().packing());
        self.from == self.to && decodes == encodes && !(decodes && resolves)
    }
}

/// A blit that is ready for its tiles.
pub(crate) struct Blitter {
    pub to: Arc<Surface>,
    pub area: Bounds,
    blit: Blit,
    source: Image,
    format: SurfaceFormat,
    is_multisampled: bool,
}

/// The source pixels that each column, or each row, of a tile mixes.
struct Taps {
    first: [[u32; 4]; TILE_BLOCKS],
    second: [[u32; 4]; TILE_BLOCKS],
    /// Of the second, in `PARTS`.
    share: [[u32; 4]; TILE_BLOCKS],
}

/// The values of a block's columns and rows, in its lanes.
#[inline(always)]
fn spread<S: Simd>([columns, rows]: [&[[u32; 4]; TILE_BLOCKS]; 2], block: u8) -> [I32<S>; 2] {
    let (columns, rows) = (columns[usize::from(block) % TILE_BLOCKS], rows[usize::from(block) / TILE_BLOCKS]);
    [I32::from_quarters([columns; 4]), I32::from_quarters(each!(4, |row| [rows[row]; 4]))]
}

#[inline(always)]
fn positions<S: Simd>(lines: [&[[u32; 4]; TILE_BLOCKS]; 2], block: u8) -> Positions<S> {
    let [x, y] = spread(lines, block);
    Positions::new(x, y)
}

impl Blitter {
    /// `source` is a picture of `from`, whose format converts to that of `to`.
    pub fn new(blit: Blit, from: &Surface, source: Image, to: Arc<Surface>, area: Bounds) -> Self {
        let (format, is_multisampled) = (from.format(), from.is_multisampled());
        let may_mix = format.is_color() && !format.packing().number.is_integer() && !is_multisampled;
        let filter = if may_mix && blit.is_stretched() { blit.filter } else { Filter::Nearest };
        Self { to, area, blit: Blit { filter, ..blit }, source, format, is_multisampled }
    }

    fn taps(&self, axis: usize, pixels: Range<i32>) -> Taps {
        let none = [[0; 4]; TILE_BLOCKS];
        let (mut taps, last) = (Taps { first: none, second: none, share: none }, self.source.size()[axis] - 1);
        for pixel in pixels {
            let center = (self.blit.center(axis, pixel) * f64::from(PARTS)) as u32;
            let place = if self.blit.filter == Filter::Linear { center.saturating_sub(PARTS / 2) } else { center };
            let (block, within) = ((pixel % TILE_SIDE / 4) as usize, (pixel % 4) as usize);
            taps.first[block][within] = place / PARTS;
            taps.second[block][within] = (place / PARTS + 1).min(last);
            taps.share[block][within] = place % PARTS;
        }
        taps
    }

    pub fn blit_tile<S: Simd>(&self, at: [i32; 2]) {
        let Some(picture) = self.source.layers.first() else { return };
        let pixels = self.area.intersect(tile_pixels(at));
        let [x, y] = [0, 1].map(|axis| self.taps(axis, pixels.range(axis)));
        let packing = self.format.drawn_packing(self.blit.decodes_srgb);
        let mixes_floats = self.blit.filter == Filter::Linear && packing != Packing::RGBA8;
        let mut target = self.to.tile(at);
        let blocks = blocks_in(pixels.relative_to(target.extent.min));
        let given = if mixes_floats { packing.widest() } else { packing };
        let mut sink = Sink::new(&mut target, pixels, self.format, given, self.blit.encodes_srgb);
        let (words, mut colors) = (packing.words(), [Pixels::default(); SAMPLES]);
        if self.is_multisampled {
            let resolver = (!self.to.is_multisampled()).then(|| Resolver::new(self.format, packing));
            kernel!(S, {
                for (block, lanes) in blocks {
                    let at = positions::<S>([&x.first, &y.first], block);
                    let count = load_samples(picture, at, lanes, resolver.as_ref(), &mut colors);
                    sink.put::<S>(block, lanes, &mut colors[..count]);
                }
            });
        } else if self.blit.filter == Filter::Nearest {
            kernel!(S, {
                let mut found = [I32::splat(0); 4];
                for (block, lanes) in blocks {
                    picture.pixels(positions::<S>([&x.first, &y.first], block), lanes, &mut found[..words]);
                    for (to, word) in colors[0].iter_mut().zip(&found[..words]) {
                        *to = word.lanes();
                    }
                    sink.put::<S>(block, lanes, &mut colors[..1]);
                }
            });
        } else {
            let codec = packing.codec();
            kernel!(S, {
                let mut corners = [[I32::splat(0); 4]; 4];
                for (block, lanes) in blocks {
                    let at = [spread::<S>([&x.first, &y.first], block), spread::<S>([&x.second, &y.second], block)];
                    for (corner, found) in corners.iter_mut().enumerate() {
                        picture.pixels(
                            Positions::new(at[corner % 2][0], at[corner / 2][1]),
                            lanes,
                            &mut found[..words],
                        );
                    }
                    let shares = spread::<S>([&x.share, &y.share], block);
                    if mixes_floats {
                        mix_values(&codec, &corners, shares, &mut colors[0]);
                    } else {
                        colors[0][0] = mix_bytes(each!(4, |corner| corners[corner][0]), shares).lanes();
                    }
                    sink.put::<S>(block, lanes, &mut colors[..1]);
                }
            });
        }
    }
}

/// Returns how many of `colors` it has set: one if the samples are resolved or all the same.
#[inline(always)]
fn load_samples<S: Simd>(
    picture: &TiledPicture,
    at: Positions<S>,
    lanes: u16,
    resolver: Option<&Resolver>,
    colors: &mut [Pixels; SAMPLES],
) -> usize {
    let (mut samples, words) = ([[I32::splat(0); 4]; SAMPLES], picture.format().words());
    let mut differences = I32::splat(0);
    for sample in 0..SAMPLES {
        picture.merge_samples(at, sample, lanes, &mut samples[sample][..words]);
        for (&own, &first) in samples[sample].iter().zip(&samples[0]).take(words) {
            differences = differences | own ^ first;
        }
    }
    let count = match resolver {
        _ if differences.equal(I32::splat(0)).signs() == u16::MAX => 1,
        Some(resolver) => {
            samples[0] = resolver.resolve(&samples);
            1
        }
        None => SAMPLES,
    };
    for (color, sample) in colors.iter_mut().zip(&samples).take(count) {
        *color = each!(4, |word| sample[word].lanes());
    }
    count
}

#[inline(always)]
fn mix_bytes<S: Simd>(corners: [I32<S>; 4], shares: [I32<S>; 2]) -> I32<S> {
    let [across, up] = each!(2, |axis| Twin::both(shares[axis].narrow() * (0x1_0000 / PARTS) as u16));
    let [a, b, c, d] = each!(4, |corner| Twin::of_color(U16::unpack_rgba8(corners[corner])));
    Twin::pack_rgba8(each!(2, |i| a[i].mix(b[i], across).mix(c[i].mix(d[i], across), up)))
}

/// Leaves a float in each word.
#[inline(always)]
fn mix_values<S: Simd>(codec: &Codec, corners: &[Words<S>; 4], shares: [I32<S>; 2], out: &mut Pixels) {
    let [across, up] = each!(2, |axis| shares[axis].to_float() * (1.0 / PARTS as f32));
    for (channel, out) in out.iter_mut().enumerate() {
        let mut values = [F32::splat(0.0); 4];
        for (value, words) in values.iter_mut().zip(corners) {
            *value = codec.decode(words, channel).as_float();
        }
        *out = mix(mix(values[0], values[1], across), mix(values[2], values[3], across), up).bits().lanes();
    }
}
