//! Colours of floats that are smaller than an `f32`: halves, and the two packed types.

use super::element::{Element, Half};
use super::image::RUN;
use super::{Layout, PixelType};
use crate::format::shared_exponent;
use bytemuck::{cast_slice, cast_slice_mut};
use ferrogl_raster::{Number, Packing};

pub(super) const PACKED_FLOATS: Packing = Packing { number: Number::Float, bits: [11, 11, 10, 0] };

/// Copies elements between a row and native ones.
fn copy_elements(layout: &Layout, from: &[u8], to: &mut [u8]) {
    to.copy_from_slice(from);
    if layout.swap_bytes {
        to.chunks_exact_mut(layout.encoding.kind().element_bytes()).for_each(<[u8]>::reverse);
    }
}

pub(super) fn decode(layout: &Layout, row: &[u8], out: &mut [[f32; 4]]) {
    let (channels, size) = (layout.encoding.format().channels(), layout.encoding.pixel_bits() / 8);
    let (mut native, mut floats) = ([0; RUN * 8], [[0.0_f32; 4]; RUN]);
    for (out, run) in out.chunks_mut(RUN).zip(row.chunks(RUN * size)) {
        copy_elements(layout, run, &mut native[..run.len()]);
        match layout.encoding.kind() {
            PixelType::UnsignedInt10F11F11FRev => PACKED_FLOATS.unpack(&native, cast_slice_mut(out)),
            PixelType::UnsignedInt5999Rev => {
                for (x, color) in out.iter_mut().enumerate() {
                    *color = shared_exponent::decode(u32::load(&native, x, false));
                }
            }
            _ => {
                Half::FOUR.unpack(&native[..run.len().next_multiple_of(8)], cast_slice_mut(&mut floats));
                for (color, pixel) in out.iter_mut().zip(floats.as_flattened().chunks_exact(channels.len())) {
                    *color = [0.0, 0.0, 0.0, 1.0];
                    channels.iter().zip(pixel).for_each(|(&channel, &value)| color[channel] = value);
                }
            }
        }
    }
}

pub(super) fn encode(layout: &Layout, row: &mut [u8], colors: &[[f32; 4]]) {
    let (channels, size) = (layout.encoding.format().channels(), layout.encoding.pixel_bits() / 8);
    let (mut native, mut floats) = ([0; RUN * 8], [[0.0_f32; 4]; RUN]);
    for (colors, run) in colors.chunks(RUN).zip(row.chunks_mut(RUN * size)) {
        let len = colors.len() * size;
        match layout.encoding.kind() {
            PixelType::UnsignedInt10F11F11FRev => PACKED_FLOATS.pack(cast_slice(colors), &mut native),
            PixelType::UnsignedInt5999Rev => {
                for (x, &color) in colors.iter().enumerate() {
                    shared_exponent::encode(color).store(&mut native, x, false);
                }
            }
            _ => {
                for (color, pixel) in colors.iter().zip(floats.as_flattened_mut().chunks_exact_mut(channels.len())) {
                    channels.iter().zip(pixel).for_each(|(&channel, value)| *value = color[channel]);
                }
                Half::FOUR.pack(cast_slice(&floats), &mut native[..len.next_multiple_of(8)]);
            }
        }
        copy_elements(layout, &native[..len], &mut run[..len]);
    }
}
