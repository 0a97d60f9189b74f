//! Where the rows of an image lie in memory.

use std::ops::Range;

use super::small_float::PACKED_FLOATS;
use super::{Encoding, Extent, PixelClass, PixelFormat, PixelType, SignedRule};
use crate::prelude::*;
use ferrogl_raster::{Number, Packing};

/// The `glPixelStore` modes of one direction.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Storage {
    pub swap_bytes: bool,
    pub lsb_first: bool,
    pub invert: bool,
    pub row_length: u32,
    pub image_height: u32,
    pub skip_pixels: u32,
    pub skip_rows: u32,
    pub skip_images: u32,
    pub alignment: u32,
    /// The context's version chooses this, and no mode.
    pub signed_rule: SignedRule,
}

impl Storage {
    /// No padding anywhere.
    pub const TIGHT: Self = Self {
        swap_bytes: false,
        lsb_first: false,
        invert: false,
        row_length: 0,
        image_height: 0,
        skip_pixels: 0,
        skip_rows: 0,
        skip_images: 0,
        alignment: 1,
        signed_rule: SignedRule::Symmetric,
    };
}

impl Default for Storage {
    fn default() -> Self {
        Self { alignment: 4, ..Self::TIGHT }
    }
}

/// An encoding, a size and storage modes, resolved to byte offsets that are known not to overflow.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout {
    pub encoding: Encoding,
    pub extent: Extent,
    pub swap_bytes: bool,
    pub lsb_first: bool,
    pub signed_rule: SignedRule,
    /// Row 0 is the last one in memory.
    pub top_down: bool,
    /// The bits of a bitmap row's first byte that come before its first pixel.
    pub first_bit: usize,
    start: usize,
    row_bytes: usize,
    row_stride: usize,
    image_stride: usize,
    len: usize,
}

impl Layout {
    pub fn new(encoding: Encoding, extent: Extent, storage: &Storage) -> Result<Self> {
        let or = |mode: u32, size: usize| if mode == 0 { size as u128 } else { mode.into() };
        let row_bits = or(storage.row_length, extent.width) * encoding.pixel_bits() as u128;
        let stride = row_bits.div_ceil(8).next_multiple_of(storage.alignment.into());
        Self::with_stride(encoding, extent, storage, stride)
    }

    pub fn tight(encoding: Encoding, extent: Extent) -> Result<Self> {
        Self::new(encoding, extent, &Storage::TIGHT)
    }

    /// Like `new`, with the distance between rows given in bytes.
    pub fn with_stride(encoding: Encoding, extent: Extent, storage: &Storage, row_stride: u128) -> Result<Self> {
        let bits = encoding.pixel_bits() as u128;
        let skip_bits = u128::from(storage.skip_pixels) * bits;
        let (image_rows, skip_images) = match (extent.dimensions, storage.image_height) {
            (3, 0) => (extent.height as u128, storage.skip_images),
            (3, rows) => (rows.into(), storage.skip_images),
            _ => (0, 0),
        };
        let image_stride = row_stride.saturating_mul(image_rows);
        let offset = |y: u128, z: u128| row_stride.saturating_mul(y).saturating_add(image_stride.saturating_mul(z));
        let start = offset(storage.skip_rows.into(), skip_images.into()).saturating_add(skip_bits / 8);
        let row_bytes = (skip_bits % 8 + extent.width as u128 * bits).div_ceil(8);
        let len = match extent.is_empty() {
            true => 0,
            false => offset(extent.height as u128 - 1, extent.depth as u128 - 1)
                .saturating_add(start)
                .saturating_add(row_bytes),
        };
        ensure!(
            len <= isize::MAX as u128,
            InvalidValue,
            "the image and its pixel storage modes span more than the address space"
        );
        // A value that these casts cut is only ever multiplied by zero, or belongs to an empty image.
        Ok(Self {
            encoding,
            extent,
            swap_bytes: storage.swap_bytes && encoding.kind().element_bytes() > 1,
            lsb_first: storage.lsb_first,
            signed_rule: storage.signed_rule,
            top_down: storage.invert,
            first_bit: (skip_bits % 8) as usize,
            start: start as usize,
            row_bytes: row_bytes as usize,
            row_stride: row_stride as usize,
            image_stride: image_stride as usize,
            len: len as usize,
        })
    }

    /// The bytes from the caller's address to the end of the last pixel.
    pub fn byte_len(&self) -> usize {
        self.len
    }

    /// Where the first pixel in memory is.
    pub fn start(&self) -> usize {
        self.start.min(self.len)
    }

    pub fn row_stride(&self) -> usize {
        self.row_stride
    }

    pub fn row(&self, y: usize, z: usize) -> Range<usize> {
        if self.len == 0 {
            return 0..0;
        }
        let y = if self.top_down { self.extent.height - 1 - y } else { y };
        let start = self.start + y * self.row_stride + z * self.image_stride;
        start..start + self.row_bytes
    }

    /// The same memory seen as a smaller image, which must lie inside this one and not be empty.
    pub fn window(&self, x: usize, y: usize, Extent { width, height, .. }: Extent) -> Self {
        let bits = self.encoding.pixel_bits() as u64;
        let skip_bits = self.first_bit as u64 + x as u64 * bits;
        let skip_rows = if self.top_down { self.extent.height - height - y } else { y };
        Self {
            extent: Extent { width, height, ..self.extent },
            first_bit: (skip_bits % 8) as usize,
            start: self.start + skip_rows * self.row_stride + (skip_bits / 8) as usize,
            row_bytes: (skip_bits % 8 + width as u64 * bits).div_ceil(8) as usize,
            ..*self
        }
    }

    /// The same image with nothing skipped and no padding.
    pub fn compacted(&self) -> Option<Self> {
        let image_stride = self.row_bytes.checked_mul(self.extent.height)?;
        let len = if self.len == 0 { 0 } else { image_stride.checked_mul(self.extent.depth)? };
        Some(Self { start: 0, row_stride: self.row_bytes, image_stride, len, ..*self })
    }

    /// The format, if every component is one unsigned byte and they lie in the format's order.
    pub fn byte_format(&self) -> Option<PixelFormat> {
        let reversed = cfg!(target_endian = "little") != self.swap_bytes;
        match (self.encoding.kind(), self.encoding.format()) {
            _ if self.encoding.class() == PixelClass::Integer => None,
            (PixelType::UnsignedByte, format) => Some(format),
            (PixelType::UnsignedInt8888Rev, format) if reversed => Some(format),
            (PixelType::UnsignedInt8888, format) if !reversed => Some(format),
            _ => None,
        }
    }

    /// The renderer's description of such colours, if it has one. Luminance counts as red.
    pub fn packing(&self) -> Option<Packing> {
        use PixelType::*;
        let (kind, channels) = (self.encoding.kind(), self.encoding.format().channels());
        let is_integer = match self.encoding.class() {
            _ if self.swap_bytes || !channels.is_sorted() => return None,
            PixelClass::Color => false,
            PixelClass::Integer => true,
            _ => return None,
        };
        let number = match (kind, is_integer) {
            (UnsignedInt10F11F11FRev, _) => return Some(PACKED_FLOATS),
            (UnsignedByte | UnsignedShort | UnsignedInt2101010Rev, false) => Number::Unorm,
            (Byte | Short, false) if self.signed_rule == SignedRule::Symmetric => Number::Snorm,
            (Float | HalfFloat | HalfFloatOes, false) => Number::Float,
            (UnsignedByte | UnsignedShort | UnsignedInt | UnsignedInt2101010Rev, true) => Number::Uint,
            (Byte | Short | Int, true) => Number::Sint,
            _ => return None,
        };
        let mut bits = [0; 4];
        for (place, &channel) in channels.iter().enumerate() {
            bits[channel] = kind.fields().get(place).map_or(8 * kind.element_bytes() as u8, |field| field.bits);
        }
        Some(Packing { number, bits }).filter(|packing| 8 * packing.bytes() == self.encoding.pixel_bits())
    }

    /// The byte and the mask of pixel `x` in a bitmap row.
    pub fn bit(&self, x: usize) -> (usize, u8) {
        let bit = self.first_bit + x;
        (bit / 8, if self.lsb_first { 1 << (bit % 8) } else { 0x80 >> (bit % 8) })
    }
}
