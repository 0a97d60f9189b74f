//! Texels by their whole coordinates.

use ferrogl_simd::{I32, Simd, kernel};

use super::filter::{self, Mixing};
use super::load::Source;
use super::taps::Taps;
use super::{Results, STRIDE, Scratch, Stages, wanted};
use crate::sampler::plan::Read;
use crate::sampler::{BoundTexture, Integers};
use crate::state::{BATCH, SAMPLES, TextureKind};

/// Which texels a batch fetches.
pub struct Fetch<'a> {
    pub lanes: &'a [u16],
    /// The coordinates, and after them the layer.
    pub at: [Option<Integers<'a>>; 3],
    /// For a multisample texture, the sample.
    pub level: Option<Integers<'a>>,
    pub offset: [i8; 3],
}

/// The lanes in which a value lies from 0 up to `end`.
#[inline(always)]
fn below<S: Simd>(value: I32<S>, end: u32) -> u16 {
    (!value & I32::splat(end as i32).greater(value)).signs()
}

/// `channels` has a bit for each channel that is wanted. Returns the lanes whose texels exist. The others get anything.
pub fn fetch<S: Simd>(
    bound: &BoundTexture,
    fetch: &Fetch<'_>,
    channels: u8,
    scratch: &mut Scratch,
    out: &mut Results,
) -> [u16; BATCH] {
    let (texture, Stages { taps, texels }) = (&*bound.texture, &mut *scratch.stages);
    let is_multisample = texture.kind == TextureKind::Multisample;
    let images = texture.images.len() as u32;
    kernel!(S, {
        let Some(levels) = fetch.level else { return scratch.plan.make_plain(fetch.lanes) };
        let mut lanes = [0; BATCH];
        for (vector, (lanes, &wanted)) in lanes.iter_mut().zip(fetch.lanes).enumerate() {
            let mut number = I32::<S>::load(&levels[vector]);
            *lanes = wanted & below(number, if is_multisample { SAMPLES as u32 } else { images });
            if let Some(layers) = fetch.at[2].filter(|_| is_multisample) {
                let layer = I32::load(&layers[vector]);
                *lanes &= below(layer, images);
                number = number + layer * SAMPLES as i32;
            }
            scratch.plan.choose_images(vector, number.narrow());
        }
        scratch.plan.make_of_chosen::<S>(&lanes[..fetch.lanes.len()]);
    });
    let axes = if is_multisample { 2 } else { fetch.at.iter().flatten().count() };
    let mut found = [0; BATCH];
    for group in scratch.plan.groups() {
        let image = texture.images.get(if is_multisample { group.image / SAMPLES } else { group.image });
        let size = match (&texture.buffer, image) {
            (Some(buffer), _) => [buffer.texels(), 1, 1],
            (_, Some(image)) => image.size(),
            _ => continue,
        };
        for all_reads in group.reads.chunks(STRIDE) {
            let mut reads = [Read::default(); STRIDE];
            let reads = &mut reads[..all_reads.len()];
            reads.copy_from_slice(all_reads);
            for (axis, (taps, given)) in taps.iter_mut().zip(fetch.at.iter().flatten()).enumerate().take(axes) {
                let border = i32::from(axis < bound.axes() && image.is_some_and(|image| image.has_border()));
                let offset = i32::from(fetch.offset[axis]) + border;
                kernel!(S, find::<S>(given, offset, size[axis], reads, taps));
            }
            reads.iter().for_each(|read| found[read.vector()] |= read.lanes);
            match (&texture.buffer, image) {
                (Some(buffer), _) => texels.load_from_buffer::<S>(buffer.bytes(), bound.texel_bytes, &taps[0], reads),
                (_, Some(image)) => {
                    let source = Source { bound, image, reads, taps, axes, mixed_axes: 0 };
                    match is_multisample {
                        true => texels.load_samples::<S>(source, group.image % SAMPLES),
                        false => texels.load::<S>(source),
                    }
                }
                _ => {}
            }
            for channel in wanted(channels) {
                if let Some(field) = bound.codec.fields[channel] {
                    filter::run::<S>(Mixing { bound, reads, taps, axes: 0 }, texels, field, None, &mut out[channel]);
                }
            }
        }
    }
    found
}

/// Takes the lanes that lie outside from the reads.
#[inline(always)]
fn find<S: Simd>(given: Integers<'_>, offset: i32, side: u32, reads: &mut [Read], taps: &mut Taps) {
    for (read, out) in reads.iter_mut().zip(&mut taps.texels[0]) {
        let texel = I32::<S>::load(&given[read.vector()]) + offset;
        read.lanes &= below(texel, side);
        *out = texel.lanes();
    }
}
