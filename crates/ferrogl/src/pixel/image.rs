//! Reads the rows of an image, whatever its encoding.

use std::ops::Range;
use std::sync::Arc;

use super::channel::decode;
use super::element::{Element, quantize_to_byte, with_element};
use super::{Encoding, Extent, Layout, PixelClass, PixelFormat, PixelType, PixelWriter, small_float};
use crate::prelude::*;

/// How many pixels are converted at a time where a conversion has two steps.
pub(super) const RUN: usize = 64;

/// The caller's memory, or a copy that outlives the call.
#[derive(Clone, Debug)]
pub(crate) enum Bytes<'a> {
    Borrowed(&'a [u8]),
    Shared(Arc<Vec<u8>>, Range<usize>),
}

impl From<Vec<u8>> for Bytes<'_> {
    fn from(bytes: Vec<u8>) -> Self {
        let all = 0..bytes.len();
        Self::Shared(Arc::new(bytes), all)
    }
}

impl Bytes<'_> {
    pub fn into_owned(self) -> Result<Bytes<'static>> {
        match self {
            Self::Shared(bytes, range) => Ok(Bytes::Shared(bytes, range)),
            Self::Borrowed(bytes) => Ok(try_copied(bytes)?.into()),
        }
    }
}

impl std::ops::Deref for Bytes<'_> {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        match self {
            Self::Borrowed(bytes) => bytes,
            Self::Shared(bytes, range) => &bytes[range.clone()],
        }
    }
}

/// An image on its way into the GL. Row 0 is the bottom one. Each `read_` method fills `out` from the start of a
/// row, and `out` may be shorter than the row.
#[derive(Clone, Debug)]
pub(crate) struct PixelImage<'a> {
    layout: Layout,
    bytes: Bytes<'a>,
}

impl PixelImage<'static> {
    /// A new image that `fill` writes. What it leaves out is zero.
    pub fn build(encoding: Encoding, extent: Extent, fill: impl FnOnce(&mut PixelWriter) -> Result) -> Result<Self> {
        let layout = Layout::tight(encoding, extent)?;
        let mut bytes = try_image(layout.byte_len())?;
        fill(&mut PixelWriter::new(layout, &mut bytes)?)?;
        Ok(Self { layout, bytes: bytes.into() })
    }
}

impl<'a> PixelImage<'a> {
    pub fn new(layout: Layout, bytes: Bytes<'a>) -> Result<Self> {
        super::check_len(layout.byte_len(), bytes.len())?;
        Ok(Self { layout, bytes })
    }

    pub fn extent(&self) -> Extent {
        self.layout.extent
    }

    pub fn encoding(&self) -> Encoding {
        self.layout.encoding
    }

    pub fn class(&self) -> PixelClass {
        self.layout.encoding.class()
    }

    pub(crate) fn layout(&self) -> &Layout {
        &self.layout
    }

    /// A part of the image, which must lie inside it and not be empty.
    pub fn window(&self, x: usize, y: usize, extent: Extent) -> PixelImage<'_> {
        PixelImage { layout: self.layout.window(x, y, extent), bytes: Bytes::Borrowed(&self.bytes) }
    }

    /// The image without its tie to the caller's memory. Only its own pixels are copied.
    pub fn into_owned(self) -> Result<PixelImage<'static>> {
        if let Bytes::Shared(..) = self.bytes {
            return Ok(PixelImage { layout: self.layout, bytes: self.bytes.into_owned()? });
        }
        let layout = self.layout.compacted().ok_or_else(|| gl_error!(OutOfMemory, "the image is too large to copy"))?;
        let mut copy = try_image(layout.byte_len())?;
        for (y, z) in layout.extent.rows() {
            copy[layout.row(y, z)].copy_from_slice(self.row(y, z));
        }
        Ok(PixelImage { layout, bytes: copy.into() })
    }

    /// The bytes from the first pixel in memory on.
    pub(crate) fn pixels(&self) -> &[u8] {
        &self.bytes[self.layout.start()..]
    }

    pub fn row(&self, y: usize, z: usize) -> &[u8] {
        &self.bytes[self.layout.row(y, z)]
    }

    /// Colours, clamped and rounded to bytes.
    pub fn read_rgba8(&self, y: usize, z: usize, out: &mut [[u8; 4]]) {
        fn expand<const N: usize>(row: &[u8], out: &mut [[u8; 4]], convert: impl Fn([u8; N]) -> [u8; 4]) {
            for (out, pixel) in out.iter_mut().zip(row.as_chunks().0) {
                *out = convert(*pixel);
            }
        }
        let (row, kind) = (self.row(y, z), self.encoding().kind());
        match self.layout.byte_format() {
            Some(PixelFormat::Rgba) => expand(row, out, |pixel| pixel),
            Some(PixelFormat::Bgra) => expand(row, out, swap_red_and_blue),
            Some(PixelFormat::Abgr) => expand(row, out, |[a, b, g, r]| [r, g, b, a]),
            Some(PixelFormat::Rgb) => expand(row, out, |[r, g, b]| [r, g, b, 255]),
            Some(PixelFormat::Bgr) => expand(row, out, |[b, g, r]| [r, g, b, 255]),
            Some(PixelFormat::Luminance) => expand(row, out, |[l]| splat(l, 255)),
            Some(PixelFormat::LuminanceAlpha) => expand(row, out, |[l, a]| splat(l, a)),
            Some(PixelFormat::Alpha) => expand(row, out, |[a]| splat(0, a)),
            Some(PixelFormat::Red) => expand(row, out, |[r]| (u32::from(r) | 0xff00_0000).to_le_bytes()),
            Some(PixelFormat::Rg) => expand(row, out, |[r, g]| [r, g, 0, 255]),
            _ if kind.is_packed_color() && kind.element_bytes() <= 2 => self.unpack_shorts(row, out),
            _ if kind.is_packed_color() && !kind.is_small_float() => self.unpack_words(row, out),
            _ => {
                let mut colors = [[0.0; 4]; RUN];
                for (out, run) in out.chunks_mut(RUN).zip(row.chunks(RUN * self.encoding().pixel_bits() / 8)) {
                    self.decode_colors(run, &mut colors[..out.len()]);
                    for (out, &component) in out.as_flattened_mut().iter_mut().zip(colors.as_flattened()) {
                        *out = quantize_to_byte(component);
                    }
                }
            }
        }
    }

    /// Stays within 16 bits, which every instruction set multiplies quickly.
    fn unpack_shorts(&self, row: &[u8], out: &mut [[u8; 4]]) {
        // With this many bits, a multiplier rounds each level of up to six bits as the quotient would.
        const FRACTION: u32 = 7;
        let (channels, kind) = (self.encoding().format().channels(), self.encoding().kind());
        let (mut packed, mut planes) = ([0; RUN], [[0xff_u16; RUN]; 4]);
        for (out, run) in out.chunks_mut(RUN).zip(row.chunks(RUN * kind.element_bytes())) {
            with_element!(kind, E => for (packed, pixel) in packed.iter_mut().zip(run.chunks_exact(E::BYTES)) {
                *packed = E::load(pixel, 0, self.layout.swap_bytes).to_index() as u16;
            });
            for (field, &channel) in kind.fields().iter().zip(channels) {
                let factor = (255_u32 << FRACTION << field.bits).div_ceil(field.max()) as u16;
                let (raise, mask) = (16 - field.shift - field.bits, !(u16::MAX >> field.bits));
                for (byte, packed) in planes[channel].iter_mut().zip(&packed) {
                    let scaled = ((u32::from(packed << raise & mask) * u32::from(factor)) >> 16) as u16;
                    *byte = (scaled + (1 << (FRACTION - 1))) >> FRACTION;
                }
            }
            let [red, green, blue, alpha] = &planes;
            for (out, x) in out.iter_mut().zip(0..RUN) {
                *out = bytemuck::cast([red[x] | green[x] << 8, blue[x] | alpha[x] << 8].map(u16::to_le));
            }
        }
    }

    fn unpack_words(&self, row: &[u8], out: &mut [[u8; 4]]) {
        // With this many bits, a multiplier rounds each level of up to ten bits as the quotient would.
        const FRACTION: u32 = 22;
        let (channels, kind) = (self.encoding().format().channels(), self.encoding().kind());
        for (out, run) in out.chunks_mut(RUN).zip(row.chunks(RUN * kind.element_bytes())) {
            let (mut packed, mut colors) = ([0; RUN], [if channels.len() == 3 { 0xff00_0000_u32 } else { 0 }; RUN]);
            for (packed, pixel) in packed.iter_mut().zip(run.chunks_exact(u32::BYTES)) {
                *packed = u32::load(pixel, 0, self.layout.swap_bytes);
            }
            for (field, &channel) in kind.fields().iter().zip(channels) {
                let factor = ((255 << FRACTION) + field.max() / 2) / field.max();
                for (color, packed) in colors.iter_mut().zip(packed) {
                    let scaled = (packed >> field.shift & field.max()) * factor + (1 << (FRACTION - 1));
                    *color |= scaled >> FRACTION << (8 * channel);
                }
            }
            out.iter_mut().zip(colors).for_each(|(out, color)| *out = color.to_le_bytes());
        }
    }

    /// Colours, not clamped. Missing components are 0, or 1 for alpha, and luminance goes to red, green and blue.
    pub fn read_color(&self, y: usize, z: usize, out: &mut [[f32; 4]]) {
        self.decode_colors(self.row(y, z), out);
    }

    /// All the colours, row after row.
    pub fn colors(&self) -> Result<Vec<[f32; 4]>> {
        let extent = self.extent();
        let mut colors = try_image(extent.pixels())?;
        for ((y, z), row) in extent.rows().zip(colors.chunks_mut(extent.width.max(1))) {
            self.read_color(y, z, row);
        }
        Ok(colors)
    }

    fn decode_colors(&self, row: &[u8], out: &mut [[f32; 4]]) {
        if self.encoding().kind().is_small_float() {
            small_float::decode(&self.layout, row, out);
        } else {
            decode(&self.layout, row, out);
        }
        self.spread_luminance(out);
    }

    /// Like `read_color`, for the class of integers.
    pub fn read_integers(&self, y: usize, z: usize, out: &mut [[i64; 4]]) {
        decode(&self.layout, self.row(y, z), out);
        self.spread_luminance(out);
    }

    fn spread_luminance<T: Copy>(&self, colors: &mut [[T; 4]]) {
        if self.encoding().format().is_luminance() {
            for color in colors {
                (color[1], color[2]) = (color[0], color[0]);
            }
        }
    }

    /// Depths, not clamped.
    pub fn read_depth(&self, y: usize, z: usize, out: &mut [f32]) {
        let (row, swap, out) = (self.row(y, z), self.layout.swap_bytes, out.iter_mut().enumerate());
        match self.encoding().kind() {
            PixelType::UnsignedInt248 => {
                out.for_each(|(x, out)| *out = (u32::load(row, x, swap) >> 8) as f32 / 16_777_215.0);
            }
            PixelType::Float32UnsignedInt248Rev => out.for_each(|(x, out)| *out = f32::load(row, 2 * x, swap)),
            kind => with_element!(kind, E => out.for_each(|(x, out)| {
                *out = E::load(row, x, swap).to_component(self.layout.signed_rule);
            })),
        }
    }

    /// Colour indices, or stencil indices. Negative ones come in two's complement.
    pub fn read_index(&self, y: usize, z: usize, out: &mut [u32]) {
        let (row, swap, out) = (self.row(y, z), self.layout.swap_bytes, out.iter_mut().enumerate());
        match self.encoding().kind() {
            PixelType::Bitmap => out.for_each(|(x, out)| {
                let (byte, mask) = self.layout.bit(x);
                *out = u32::from(row[byte] & mask != 0);
            }),
            PixelType::UnsignedInt248 => out.for_each(|(x, out)| *out = u32::load(row, x, swap) & 0xff),
            PixelType::Float32UnsignedInt248Rev => {
                out.for_each(|(x, out)| *out = u32::load(row, 2 * x + 1, swap) & 0xff);
            }
            kind => with_element!(kind, E => out.for_each(|(x, out)| *out = E::load(row, x, swap).to_index())),
        }
    }

    /// A row of a bitmap, eight pixels a byte, the leftmost in the most significant bit. Spare bits are zero.
    pub fn read_bits(&self, y: usize, out: &mut [u8]) {
        let row = self.row(y, 0);
        let byte = |index: usize| {
            let byte = row.get(index).copied().unwrap_or(0);
            if self.layout.lsb_first { byte.reverse_bits() } else { byte }
        };
        for (index, out) in out.iter_mut().enumerate() {
            let pair = u16::from_be_bytes([byte(index), byte(index + 1)]);
            let pixels = self.extent().width.saturating_sub(8 * index).min(8);
            *out = ((pair << self.layout.first_bit) >> 8) as u8 & (0xff00_u16 >> pixels) as u8;
        }
    }
}

/// Works on the whole word, a form that the compiler vectorises on every instruction set.
#[inline]
pub(super) fn swap_red_and_blue(pixel: [u8; 4]) -> [u8; 4] {
    let word = u32::from_le_bytes(pixel);
    (word & 0xff00_ff00 | (word & 0x00ff_00ff).rotate_left(16)).to_le_bytes()
}

#[inline]
fn splat(luminance: u8, alpha: u8) -> [u8; 4] {
    ((u32::from(luminance) * 0x01_0101) | u32::from(alpha) << 24).to_le_bytes()
}
