//! Writes the rows of an image, whatever its encoding.

use super::channel::encode;
use super::element::{Element, quantize, with_element};
use super::image::{RUN, swap_red_and_blue};
use super::{Encoding, Extent, Layout, PixelClass, PixelFormat, PixelImage, PixelType, small_float};
use crate::prelude::*;

/// An image on its way out of the GL. Each `write_` method stores its values from the start of a row, and leaves
/// every other bit alone. Luminance is taken from red.
pub(crate) struct PixelWriter<'a> {
    layout: Layout,
    bytes: &'a mut [u8],
}

impl<'a> PixelWriter<'a> {
    pub fn new(layout: Layout, bytes: &'a mut [u8]) -> Result<Self> {
        super::check_len(layout.byte_len(), bytes.len())?;
        Ok(Self { layout, bytes })
    }

    pub fn extent(&self) -> Extent {
        self.layout.extent
    }

    pub fn encoding(&self) -> Encoding {
        self.layout.encoding
    }

    pub(crate) fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The bytes from the first pixel in memory on.
    pub(crate) fn pixels_mut(&mut self) -> &mut [u8] {
        &mut self.bytes[self.layout.start()..]
    }

    /// A part of the image, which must lie inside it and not be empty.
    pub fn window(&mut self, x: usize, y: usize, extent: Extent) -> PixelWriter<'_> {
        PixelWriter { layout: self.layout.window(x, y, extent), bytes: self.bytes }
    }

    pub fn row_mut(&mut self, y: usize, z: usize) -> &mut [u8] {
        &mut self.bytes[self.layout.row(y, z)]
    }

    pub fn write_rgba8(&mut self, y: usize, z: usize, colors: &[[u8; 4]]) {
        fn narrow<const N: usize>(row: &mut [u8], colors: &[[u8; 4]], convert: impl Fn([u8; 4]) -> [u8; N]) {
            for (pixel, color) in row.as_chunks_mut().0.iter_mut().zip(colors) {
                *pixel = convert(*color);
            }
        }
        let layout = self.layout;
        let row = self.row_mut(y, z);
        match layout.byte_format() {
            Some(PixelFormat::Rgba) => narrow(row, colors, |color| color),
            Some(PixelFormat::Bgra) => narrow(row, colors, swap_red_and_blue),
            Some(PixelFormat::Abgr) => narrow(row, colors, |[r, g, b, a]| [a, b, g, r]),
            Some(PixelFormat::Rgb) => narrow(row, colors, |[r, g, b, _]| [r, g, b]),
            Some(PixelFormat::Bgr) => narrow(row, colors, |[r, g, b, _]| [b, g, r]),
            Some(PixelFormat::Red | PixelFormat::Luminance) => narrow(row, colors, |[r, ..]| [r]),
            Some(PixelFormat::Alpha) => narrow(row, colors, |[.., a]| [a]),
            _ => {
                let mut floats = [[0.0; 4]; RUN];
                for (run, colors) in row.chunks_mut(RUN * layout.encoding.pixel_bits() / 8).zip(colors.chunks(RUN)) {
                    for (float, byte) in floats.as_flattened_mut().iter_mut().zip(colors.as_flattened()) {
                        *float = byte.normalized();
                    }
                    encode_colors(&layout, run, &floats[..colors.len()]);
                }
            }
        }
    }

    pub fn write_color(&mut self, y: usize, z: usize, colors: &[[f32; 4]]) {
        encode_colors(&self.layout, &mut self.bytes[self.layout.row(y, z)], colors);
    }

    /// Each is cut off at the most that its place can hold.
    pub fn write_integers(&mut self, y: usize, z: usize, colors: &[[i64; 4]]) {
        encode(&self.layout, &mut self.bytes[self.layout.row(y, z)], colors);
    }

    /// Whole numbers in place of colours, each cut off at the most that its place can hold.
    pub fn write_counts(&mut self, counts: &[[u32; 4]]) {
        let counts: Vec<_> = counts.iter().map(|count| count.map(i64::from)).collect();
        self.write_integers(0, 0, &counts);
    }

    pub fn write_depth(&mut self, y: usize, z: usize, depths: &[f32]) {
        let (kind, swap, depths) = (self.encoding().kind(), self.layout.swap_bytes, depths.iter().enumerate());
        let (rule, row) = (self.layout.signed_rule, self.row_mut(y, z));
        match kind {
            PixelType::UnsignedInt248 => depths.for_each(|(x, &depth)| {
                (quantize(depth, 0xff_ffff) << 8 | u32::load(row, x, swap) & 0xff).store(row, x, swap);
            }),
            PixelType::Float32UnsignedInt248Rev => depths.for_each(|(x, depth)| depth.store(row, 2 * x, swap)),
            _ => with_element!(kind, E => depths.for_each(|(x, &depth)| {
                E::from_component(depth, rule).store(row, x, swap);
            })),
        }
    }

    /// Colour indices, or stencil indices.
    pub fn write_index(&mut self, y: usize, z: usize, indices: &[u32]) {
        let (layout, swap, indices) = (self.layout, self.layout.swap_bytes, indices.iter().enumerate());
        let row = self.row_mut(y, z);
        match layout.encoding.kind() {
            PixelType::Bitmap => indices.for_each(|(x, index)| {
                let (byte, mask) = layout.bit(x);
                row[byte] = if index & 1 == 0 { row[byte] & !mask } else { row[byte] | mask };
            }),
            PixelType::UnsignedInt248 => indices.for_each(|(x, index)| {
                (u32::load(row, x, swap) & !0xff | index & 0xff).store(row, x, swap);
            }),
            PixelType::Float32UnsignedInt248Rev => {
                indices.for_each(|(x, index)| (index & 0xff).store(row, 2 * x + 1, swap));
            }
            kind => with_element!(kind, E => indices.for_each(|(x, &index)| E::from_index(index).store(row, x, swap))),
        }
    }

    /// Converts what the image and the writer both hold. The image is no larger than the writer.
    pub fn write_image(&mut self, image: &PixelImage) -> Result {
        fn copy<T: bytemuck::Zeroable>(
            extent: Extent,
            read: impl Fn(usize, usize, &mut [T]),
            mut write: impl FnMut(usize, usize, &[T]),
        ) -> Result {
            let mut row = try_image(extent.width)?;
            for (y, z) in extent.rows() {
                read(y, z, &mut row);
                write(y, z, &row);
            }
            Ok(())
        }
        let (extent, class) = (image.extent(), self.encoding().class());
        if self.encoding() == Encoding::RGBA8 {
            for (y, z) in extent.rows() {
                image.read_rgba8(y, z, &mut self.row_mut(y, z).as_chunks_mut().0[..extent.width]);
            }
            return Ok(());
        }
        if class == PixelClass::Color {
            return if image.layout().byte_format().or(self.layout.byte_format()).is_some() {
                copy(extent, |y, z, row| image.read_rgba8(y, z, row), |y, z, row| self.write_rgba8(y, z, row))
            } else {
                copy(extent, |y, z, row| image.read_color(y, z, row), |y, z, row| self.write_color(y, z, row))
            };
        }
        if class == PixelClass::Integer {
            return copy(
                extent,
                |y, z, row| image.read_integers(y, z, row),
                |y, z, row| self.write_integers(y, z, row),
            );
        }
        if class.has_depth() && image.class().has_depth() {
            copy(extent, |y, z, row| image.read_depth(y, z, row), |y, z, row| self.write_depth(y, z, row))?;
        }
        if class.has_index() && image.class().has_index() {
            copy(extent, |y, z, row| image.read_index(y, z, row), |y, z, row| self.write_index(y, z, row))?;
        }
        Ok(())
    }
}

fn encode_colors(layout: &Layout, row: &mut [u8], colors: &[[f32; 4]]) {
    if layout.encoding.kind().is_small_float() {
        small_float::encode(layout, row, colors);
    } else {
        encode(layout, row, colors);
    }
}
