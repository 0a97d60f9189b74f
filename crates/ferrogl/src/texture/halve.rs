//! Filters an image, or a part of it, down to the next mipmap level.

use super::convert::{conform, round_shared_exponents};
use super::region::Region;
use super::shape::Shape;
use crate::format::{InternalFormat, Storage};
use crate::prelude::*;
use bytemuck::{cast_slice, cast_slice_mut};
use ferrogl_raster::{self as raster, Packing, TexelFormat};
use std::array::from_fn;

/// An image and the next level of it. Each texel is the mean of the source over the box that it covers, and a border
/// is filtered along itself.
pub(super) struct Halving<'a> {
    pub source: &'a [u8],
    pub from: Shape,
    pub to: Shape,
}

/// The run of source texels that one texel covers along an axis.
#[derive(Clone, Copy)]
struct Taps {
    first: usize,
    count: usize,
    weights: [f32; 3],
}

impl Taps {
    fn iter(&self) -> impl Iterator<Item = (usize, f32)> {
        (self.first..).zip(self.weights[..self.count].iter().copied())
    }
}

impl Halving<'_> {
    /// The texels that depend on a region of the source.
    pub fn affected_by(&self, changed: Region) -> Region {
        if self.from.border {
            return self.to.whole();
        }
        Region::of_ranges(from_fn(|axis| {
            let (long, short, range) =
                (self.from.extent.sides()[axis], self.to.extent.sides()[axis], changed.range(axis));
            // Along an odd side, each texel reaches one source texel further.
            if long == short {
                range
            } else {
                range.start.saturating_sub(long % 2) / 2..range.end.div_ceil(2).min(short)
            }
        }))
    }

    /// Computes a region of `target`, the bytes of the smaller image.
    pub fn run(&self, region: Region, target: &mut [u8]) -> Result {
        let (format, extent) = (self.from.format, self.from.extent);
        let is_flat = extent.depth == self.to.extent.depth && self.from.target.spatial_axes() > 1;
        let is_even = is_flat && !self.from.border && extent.width.is_multiple_of(2) && extent.height.is_multiple_of(2);
        if format.is_integer() || matches!(format.storage(), Storage::Indices(_)) {
            self.pick(region, target)
        } else if is_even && format.texel_format() == TexelFormat::Rgba8 && !format.is_srgb() {
            self.average_even_bytes(region, cast_slice_mut(target));
            Ok(())
        } else {
            self.filter(region, target)
        }
    }

    fn taps(&self, region: Region) -> Result<[Vec<Taps>; 3]> {
        let along = |axis: usize| {
            let (margin, long, short) =
                (self.from.margins()[axis], self.from.interior()[axis], self.to.interior()[axis]);
            let single = |first| Taps { first, count: 1, weights: [1.0, 0.0, 0.0] };
            let taps = |place: usize| match place.checked_sub(margin) {
                _ if long == short => single(place),
                None => single(0),
                Some(i) if i == short => single(long + margin),
                Some(i) if long == 2 * short => Taps { first: margin + 2 * i, count: 2, weights: [0.5, 0.5, 0.0] },
                Some(i) => {
                    let weights = [short - i, short, i + 1].map(|share| share as f32 / long as f32);
                    Taps { first: margin + 2 * i, count: 3, weights }
                }
            };
            try_collected(region.range(axis).map(taps))
        };
        Ok([along(0)?, along(1)?, along(2)?])
    }

    /// The mean of integers or palette indices has no meaning, so one of them is taken.
    fn pick(&self, region: Region, target: &mut [u8]) -> Result {
        let ([xs, ys, zs], size) = (self.taps(region)?, self.to.texel_bytes());
        for row in region.rows(self.to) {
            for (texel, x) in target[row.bytes(size)].chunks_exact_mut(size).zip(&xs) {
                let index = self.from.index([x.first, ys[row.y].first, zs[row.z].first]);
                texel.copy_from_slice(&self.source[index * size..][..size]);
            }
        }
        Ok(())
    }

    /// The common case, with two channels in each half of a word.
    fn average_even_bytes(&self, region: Region, target: &mut [u32]) {
        const EVEN_BYTES: u32 = 0x00ff_00ff;
        const HALVES: u32 = 0x0002_0002;
        let ([left, bottom, front], source) = (region.origin, cast_slice::<_, u32>(self.source));
        for row in region.rows(self.to) {
            let start = self.from.index([2 * left, 2 * (bottom + row.y), front + row.z]);
            let [lower, upper] = [start, start + self.from.extent.width].map(|start| source[start..].as_chunks().0);
            for ((texel, &[a, b]), &[c, d]) in target[row.texels].iter_mut().zip(lower).zip(upper) {
                let mean = |shift: u32| {
                    let sum: u32 = [a, b, c, d].iter().map(|word| word >> shift & EVEN_BYTES).sum();
                    (sum + HALVES) >> 2 & EVEN_BYTES
                };
                *texel = mean(0) | mean(8) << 8;
            }
        }
    }

    fn filter(&self, region: Region, target: &mut [u8]) -> Result {
        let ([xs, ys, zs], format, size) = (self.taps(region)?, self.to.format, self.to.texel_bytes());
        let Some((first, last)) = xs.first().zip(xs.last()) else { return Ok(()) };
        let (left, width) = (first.first, last.first + last.count - first.first);
        let (mut line, mut merged) = (try_zeroed::<[f32; 4]>(width)?, try_zeroed::<[f32; 4]>(width)?);
        let mut means = try_zeroed::<[f32; 4]>(xs.len())?;
        for row in region.rows(self.to) {
            merged.fill([0.0; 4]);
            for (z, z_weight) in zs[row.z].iter() {
                for (y, y_weight) in ys[row.y].iter() {
                    widen(format, &self.source[self.from.index([left, y, z]) * size..][..width * size], &mut line);
                    for (sum, value) in merged.as_flattened_mut().iter_mut().zip(line.as_flattened()) {
                        *sum += z_weight * y_weight * value;
                    }
                }
            }
            for (mean, taps) in means.iter_mut().zip(&xs) {
                let add = |sum: [f32; 4], (x, weight): (usize, f32)| from_fn(|c| sum[c] + weight * merged[x - left][c]);
                *mean = taps.iter().fold([0.0; 4], add);
            }
            narrow(format, &mut means, &mut target[row.bytes(size)]);
        }
        Ok(())
    }
}

/// Colours on the sRGB curve are averaged as the light that they stand for.
fn packing(format: InternalFormat) -> Packing {
    let packing = format.texel_format().packing();
    if format.is_srgb() { Packing { number: raster::Number::Srgb, ..packing } } else { packing }
}

/// Bytes and shorts stay whole numbers, which floats add without error.
fn widen(format: InternalFormat, texels: &[u8], out: &mut [[f32; 4]]) {
    fn convert<T: Number>(levels: &[T], out: &mut [[f32; 4]]) {
        out.as_flattened_mut().iter_mut().zip(levels).for_each(|(out, level)| *out = level.to_f32());
    }
    match packing(format) {
        Packing::RGBA8 => convert(texels, out),
        Packing::RGBA16 => convert::<u16>(cast_slice(texels), out),
        packing => packing.unpack(texels, cast_slice_mut(out)),
    }
}

fn narrow(format: InternalFormat, means: &mut [[f32; 4]], texels: &mut [u8]) {
    round_shared_exponents(format, means);
    let levels = means.as_flattened().iter().map(|mean| mean + 0.5);
    match packing(format) {
        Packing::RGBA8 => texels.iter_mut().zip(levels).for_each(|(byte, level)| *byte = level as u8),
        Packing::RGBA16 => cast_slice_mut(texels).iter_mut().zip(levels).for_each(|(out, level)| *out = level as u16),
        packing => packing.pack(cast_slice(means), texels),
    }
    conform(format, texels);
}
