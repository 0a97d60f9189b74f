//! Filters an image down to the next mipmap level.

use super::Storage;
use super::shape::{Shape, sides};
use super::texels::new_image;
use crate::prelude::*;
use bytemuck::{cast_slice, cast_slice_mut};
use ferrogl_raster::{Image, TexelFormat};
use std::array::from_fn;

/// Each texel is the mean of the source over the box that it covers. A border is filtered along itself.
pub(super) fn halve(source: &Image, from: &Shape, to: &Shape) -> Result<Image> {
    let mut image = new_image(to)?;
    let (input, output) = (source.words(), image.words_mut());
    let is_even_plane = !from.border && from.extent.depth == 1 && (from.extent.width | from.extent.height) & 1 == 0;
    match from.format.texel_format() {
        // The mean of palette indices has no meaning, so one of them is taken.
        _ if matches!(from.format.storage(), Storage::Indices(_)) => {
            let [xs, ys, zs] = taps(from, to)?;
            for (row, (y, z)) in output.chunks_exact_mut(xs.len()).zip(to.extent.rows()) {
                for (index, x) in row.iter_mut().zip(&xs) {
                    *index = input[from.index([x.first, ys[y].first, zs[z].first])];
                }
            }
        }
        TexelFormat::Rgba8 if is_even_plane => halve_even_bytes(input, from.extent.width, output),
        TexelFormat::Rgba8 => filter::<u8, 4>(input, from, output, to, |mean| (mean + 0.5) as u8)?,
        TexelFormat::Rgba16 => filter::<u16, 4>(input, from, output, to, |mean| (mean + 0.5) as u16)?,
        TexelFormat::Depth => filter::<f32, 1>(input, from, output, to, saturate)?,
        TexelFormat::Packed(_) => unreachable!("no internal format has packed texels"),
    }
    Ok(image)
}

/// The common case, with two channels in each half of a word.
fn halve_even_bytes(input: &[u32], width: usize, output: &mut [u32]) {
    const LOW: u32 = 0x00ff_00ff;
    for (row, pair) in output.chunks_exact_mut(width / 2).zip(input.chunks_exact(2 * width)) {
        let (lower, upper) = pair.split_at(width);
        for ((texel, &[a, b]), &[c, d]) in row.iter_mut().zip(lower.as_chunks().0).zip(upper.as_chunks().0) {
            let mean = |shift: u32| {
                let sum = (a >> shift & LOW) + (b >> shift & LOW) + (c >> shift & LOW) + (d >> shift & LOW);
                (sum + 0x0002_0002) >> 2 & LOW
            };
            *texel = mean(0) | mean(8) << 8;
        }
    }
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

fn taps(from: &Shape, to: &Shape) -> Result<[Vec<Taps>; 3]> {
    let along = |axis: usize| {
        let (margin, long, short) = (from.margins()[axis], from.interior()[axis], to.interior()[axis]);
        let single = |first| Taps { first, count: 1, weights: [1.0, 0.0, 0.0] };
        let taps = |place: usize| match place.checked_sub(margin) {
            None => single(0),
            Some(i) if i == short => single(long + margin),
            Some(_) if long == 1 => single(margin),
            Some(i) if long == 2 * short => Taps { first: margin + 2 * i, count: 2, weights: [0.5, 0.5, 0.0] },
            Some(i) => {
                let weights = [short - i, short, i + 1].map(|share| share as f32 / long as f32);
                Taps { first: margin + 2 * i, count: 3, weights }
            }
        };
        try_collected((0..sides(to.extent)[axis]).map(taps))
    };
    Ok([along(0)?, along(1)?, along(2)?])
}

fn filter<T: Number, const CHANNELS: usize>(
    input: &[u32],
    from: &Shape,
    output: &mut [u32],
    to: &Shape,
    round: impl Fn(f32) -> T,
) -> Result {
    let (input, output): (&[T], &mut [T]) = (cast_slice(input), cast_slice_mut(output));
    let [xs, ys, zs] = taps(from, to)?;
    let mut merged: Vec<f32> = try_zeroed(from.extent.width * CHANNELS)?;
    for (row, (y, z)) in output.chunks_exact_mut(xs.len() * CHANNELS).zip(to.extent.rows()) {
        merged.fill(0.0);
        for (z, z_weight) in zs[z].iter() {
            for (y, y_weight) in ys[y].iter() {
                let source = &input[from.index([0, y, z]) * CHANNELS..];
                merged.iter_mut().zip(source).for_each(|(sum, value)| *sum += z_weight * y_weight * value.to_f32());
            }
        }
        let merged = merged.as_chunks::<CHANNELS>().0;
        for (texel, taps) in row.as_chunks_mut::<CHANNELS>().0.iter_mut().zip(&xs) {
            let add = |sum: [f32; CHANNELS], (x, weight): (usize, f32)| from_fn(|c| sum[c] + weight * merged[x][c]);
            *texel = taps.iter().fold([0.0; CHANNELS], add).map(&round);
        }
    }
    Ok(())
}
