//! The paletted formats of OpenGL ES 1.1: a palette, and then the indices of each level with no padding.

use super::{Base, Extent, InternalFormat, PixelType, Storage};
use crate::prelude::*;

#[derive(Clone, Copy)]
pub(crate) struct Layout {
    index_bits: usize,
    /// The bits of red, green, blue and alpha in an entry.
    entry_bits: [u32; 4],
}

impl Layout {
    pub fn of(format: InternalFormat) -> Result<Self> {
        let Storage::Paletted(index_bits, kind) = format.storage() else {
            return Err(Error::bad_enum(format.to_gl(), "a paletted format"));
        };
        let entry_bits = match kind {
            PixelType::UnsignedShort565 => [5, 6, 5, 0],
            PixelType::UnsignedShort4444 => [4; 4],
            PixelType::UnsignedShort5551 => [5, 5, 5, 1],
            _ if format.base() == Base::Rgb => [8, 8, 8, 0],
            _ => [8; 4],
        };
        Ok(Self { index_bits: index_bits.into(), entry_bits })
    }

    fn entry_bytes(self) -> usize {
        self.entry_bits.iter().sum::<u32>() as usize / 8
    }

    pub fn palette_bytes(self) -> usize {
        self.entry_bytes() << self.index_bits
    }

    pub fn index_bytes(self, level: Extent) -> usize {
        (level.pixels() * self.index_bits).div_ceil(8)
    }

    fn color(self, entry: &[u8]) -> [u8; 4] {
        let &[first, second] = entry else { return std::array::from_fn(|c| entry.get(c).copied().unwrap_or(255)) };
        let (word, mut shift) = (u32::from(u16::from_ne_bytes([first, second])), 16);
        self.entry_bits.map(|bits| {
            shift -= bits;
            let max = (1 << bits) - 1;
            ((word >> shift & max) * 255 + max / 2).checked_div(max).unwrap_or(255) as u8
        })
    }

    /// Of two indices in a byte, the first has the high bits.
    pub fn decode(self, palette: &[u8], indices: &[u8], out: &mut [[u8; 4]]) {
        let entries = palette[..self.palette_bytes()].chunks_exact(self.entry_bytes());
        let colors: Vec<_> = entries.map(|entry| self.color(entry)).collect();
        for (number, texel) in out.iter_mut().enumerate() {
            let index = match self.index_bits {
                8 => indices[number],
                _ if number.is_multiple_of(2) => indices[number / 2] >> 4,
                _ => indices[number / 2] & 0xf,
            };
            *texel = colors[usize::from(index)];
        }
    }
}
