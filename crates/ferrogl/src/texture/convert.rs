//! Converts a row of texels to and from pixels of any encoding. Compressed formats count as their decoded texels.

use crate::format::{InternalFormat, Storage, shared_exponent};
use crate::pixel::{Layout, PixelImage, PixelWriter, quantize};
use crate::prelude::*;
use bytemuck::{cast_slice, cast_slice_mut};
use ferrogl_raster::{self as raster, Packing, TexelFormat, round_depth};

/// Holds the room that the rows of one command need.
pub(super) struct Converter {
    format: InternalFormat,
    way: Way,
    /// Four floats or four integers for each texel.
    values: Vec<[u32; 4]>,
    integers: Vec<[i64; 4]>,
}

#[derive(Clone, Copy)]
enum Way {
    /// The pixels have the very bits of the texels.
    Copy,
    Bytes,
    Shorts,
    Floats(Packing),
    Integers(Packing),
    Depths,
    Indices {
        bits: u8,
    },
}

/// Rounds colours to those that the format can tell apart, where its texels could hold more.
pub(super) fn round_shared_exponents(format: InternalFormat, colors: &mut [[f32; 4]]) {
    if format.storage() == Storage::SharedExponent {
        colors.iter_mut().for_each(|color| *color = shared_exponent::decode(shared_exponent::encode(*color)));
    }
}

/// Rounds depths to the format's bits, and spreads colours as samplers must find them.
pub(super) fn conform(format: InternalFormat, texels: &mut [u8]) {
    match format.texel_format() {
        TexelFormat::Rgba8 => format.base().expand_words(cast_slice_mut(texels)),
        TexelFormat::Rgba16 => format.base().expand(cast_slice_mut(texels), u16::MAX),
        TexelFormat::Depth => {
            let bits = format.fixed_depth_bits();
            cast_slice_mut::<_, f32>(texels).iter_mut().for_each(|depth| *depth = round_depth(*depth, bits));
        }
        TexelFormat::Packed(_) => {}
    }
}

impl Converter {
    /// For rows of pixels that lie as `pixels` says.
    pub fn new(format: InternalFormat, pixels: &Layout) -> Result<Self> {
        let way = match (format.texel_format(), format.storage()) {
            (_, Storage::Indices(bits)) => Way::Indices { bits },
            (TexelFormat::Rgba8, _) => Way::Bytes,
            (TexelFormat::Rgba16, _) => Way::Shorts,
            (TexelFormat::Depth, _) => Way::Depths,
            (TexelFormat::Packed(packing), Storage::SharedExponent) => Way::Floats(packing),
            (TexelFormat::Packed(packing), _) if pixels.packing() == Some(packing) => Way::Copy,
            (TexelFormat::Packed(packing), _) if packing.number.is_integer() => Way::Integers(packing),
            (TexelFormat::Packed(packing), _) => Way::Floats(packing),
        };
        let room_if = |is_needed: bool| if is_needed { pixels.extent.width } else { 0 };
        Ok(Self {
            format,
            way,
            values: try_image(room_if(!matches!(way, Way::Copy | Way::Depths | Way::Indices { .. })))?,
            integers: try_image(room_if(matches!(way, Way::Integers(_))))?,
        })
    }

    pub fn store(&mut self, pixels: &PixelImage, y: usize, z: usize, texels: &mut [u8]) {
        match self.way {
            Way::Copy => texels.copy_from_slice(pixels.row(y, z)),
            Way::Bytes => pixels.read_rgba8(y, z, cast_slice_mut(texels)),
            Way::Shorts => {
                pixels.read_color(y, z, cast_slice_mut(&mut self.values));
                for (short, &float) in cast_slice_mut::<_, u16>(texels).iter_mut().zip(cast_slice(&self.values)) {
                    *short = quantize(float, u16::MAX.into()) as u16;
                }
            }
            Way::Floats(packing) => {
                pixels.read_color(y, z, cast_slice_mut(&mut self.values));
                round_shared_exponents(self.format, cast_slice_mut(&mut self.values));
                packing.pack(&self.values, texels);
            }
            Way::Integers(packing) => {
                let is_signed = packing.number == raster::Number::Sint;
                let (least, greatest) =
                    if is_signed { (i32::MIN.into(), i32::MAX.into()) } else { (0, u32::MAX.into()) };
                pixels.read_integers(y, z, &mut self.integers);
                for (word, &integer) in self.values.as_flattened_mut().iter_mut().zip(self.integers.as_flattened()) {
                    *word = integer.clamp(least, greatest) as u32;
                }
                packing.pack(&self.values, texels);
            }
            Way::Depths => pixels.read_depth(y, z, cast_slice_mut(texels)),
            Way::Indices { bits } => {
                let indices = cast_slice_mut(texels);
                pixels.read_index(y, z, indices);
                indices.iter_mut().for_each(|index| *index &= (1 << bits) - 1);
            }
        }
        conform(self.format, texels);
    }

    /// Luminance and intensity come as red alone, as `glGetTexImage` has it.
    pub fn load(&mut self, texels: &[u8], pixels: &mut PixelWriter, y: usize, z: usize) {
        let base = self.format.base();
        match self.way {
            Way::Copy => pixels.row_mut(y, z).copy_from_slice(texels),
            Way::Bytes if !base.is_gray() => pixels.write_rgba8(y, z, cast_slice(texels)),
            Way::Bytes => {
                let bytes = &mut cast_slice_mut(&mut self.values)[..texels.len()];
                bytes.copy_from_slice(texels);
                base.contract(cast_slice_mut(bytes), u8::MAX);
                pixels.write_rgba8(y, z, cast_slice(bytes));
            }
            Way::Shorts => {
                for (float, &short) in cast_slice_mut(&mut self.values).iter_mut().zip(cast_slice::<_, u16>(texels)) {
                    *float = short.normalized();
                }
                base.contract(cast_slice_mut(&mut self.values), 1.0_f32);
                pixels.write_color(y, z, cast_slice(&self.values));
            }
            Way::Floats(packing) => {
                packing.unpack(texels, &mut self.values);
                pixels.write_color(y, z, cast_slice(&self.values));
            }
            Way::Integers(packing) => {
                let is_signed = packing.number == raster::Number::Sint;
                packing.unpack(texels, &mut self.values);
                for (integer, &word) in self.integers.as_flattened_mut().iter_mut().zip(self.values.as_flattened()) {
                    *integer = if is_signed { word.cast_signed().into() } else { word.into() };
                }
                pixels.write_integers(y, z, &self.integers);
            }
            Way::Depths => pixels.write_depth(y, z, cast_slice(texels)),
            Way::Indices { .. } => pixels.write_index(y, z, cast_slice(texels)),
        }
    }
}
