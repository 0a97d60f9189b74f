//! How the X server lays out an image, and the conversion to and from that.

use std::ffi::c_ulong;

use ferrogl::{ColorFormat, Drawable, MemoryLayout, PixelFormat, PixelType, Side};

use crate::winsys::{Failure, Gl, zeroed_bytes};

pub const RGB_888: [c_ulong; 3] = [0xff_0000, 0xff00, 0xff];

#[derive(Clone, Copy)]
pub struct ImageFormat {
    pub depth: u8,
    /// From 1 to 4.
    pub pixel_bytes: usize,
    /// Rows are a multiple of this many bytes.
    pub row_alignment: usize,
    pub is_big_endian: bool,
    pub masks: [c_ulong; 3],
}

pub fn bgra_layout(width: u32) -> MemoryLayout {
    MemoryLayout {
        format: PixelFormat::Bgra,
        kind: PixelType::UnsignedByte,
        stride: width as usize * 4,
        top_down: true,
    }
}

impl ImageFormat {
    pub fn stride(self, width: u32) -> usize {
        (width as usize * self.pixel_bytes).next_multiple_of(self.row_alignment)
    }

    /// The layout, if the renderer can write this format directly.
    pub fn direct_layout(self, drawable: &Drawable, width: u32) -> Option<MemoryLayout> {
        let layout = MemoryLayout { stride: self.stride(width), ..bgra_layout(width) };
        if drawable.config().color == ColorFormat::Index8 {
            return (self.pixel_bytes == 1).then_some(MemoryLayout { format: PixelFormat::ColorIndex, ..layout });
        }
        (self.pixel_bytes == 4 && !self.is_big_endian && self.masks == RGB_888).then_some(layout)
    }

    /// A colour buffer as an image.
    pub fn encode(
        self,
        drawable: &Drawable,
        gl: Option<&mut Gl>,
        side: Side,
        [width, height]: [u32; 2],
    ) -> Result<Vec<u8>, Failure> {
        let mut image = zeroed_bytes(self.stride(width) * height as usize)?;
        if let Some(layout) = self.direct_layout(drawable, width) {
            drawable.store(gl, side, layout, &mut image)?;
            return Ok(image);
        }
        let layout = bgra_layout(width);
        let mut bgra = zeroed_bytes(layout.stride * height as usize)?;
        drawable.store(gl, side, layout, &mut bgra)?;
        for (from, to) in bgra.chunks(layout.stride).zip(image.chunks_mut(self.stride(width))) {
            from.as_chunks()
                .0
                .iter()
                .zip(to.chunks_exact_mut(self.pixel_bytes))
                .for_each(|(from, to)| self.pack(*from, to));
        }
        Ok(image)
    }

    /// Makes an image the front buffer's picture.
    pub fn decode(self, drawable: &Drawable, gl: Option<&mut Gl>, image: &[u8]) -> Result<(), Failure> {
        let [width, height] = drawable.size();
        let direct = self.direct_layout(drawable, width).filter(|_| self.pixel_bytes == 1);
        if let Some(indices) = direct {
            return Ok(drawable.load(gl, Side::Front, indices, image)?);
        }
        let layout = bgra_layout(width);
        let mut bgra = zeroed_bytes(layout.stride * height as usize)?;
        for (from, to) in image.chunks(self.stride(width)).zip(bgra.chunks_mut(layout.stride)) {
            from.chunks_exact(self.pixel_bytes)
                .zip(to.as_chunks_mut().0)
                .for_each(|(from, to)| *to = self.unpack(from));
        }
        Ok(drawable.load(gl, Side::Front, layout, &bgra)?)
    }

    /// The shift and the largest value of blue, green, red and alpha. Alpha has the depth's remaining bits.
    fn channels(self) -> [(u32, u64); 4] {
        let [red, green, blue] = self.masks.map(|mask| u64::from(mask as u32));
        let alpha = ((1 << self.depth) - 1) & !(red | green | blue);
        [blue, green, red, alpha].map(|mask| (mask.trailing_zeros() % 64, mask >> (mask.trailing_zeros() % 64)))
    }

    fn pack(self, bgra: [u8; 4], bytes: &mut [u8]) {
        let channel = |(value, (shift, most)): (u8, (u32, u64))| ((u64::from(value) * most + 127) / 255) << shift;
        let pixel: u64 = bgra.into_iter().zip(self.channels()).map(channel).sum();
        bytes.copy_from_slice(&pixel.to_le_bytes()[..self.pixel_bytes]);
        if self.is_big_endian {
            bytes.reverse();
        }
    }

    fn unpack(self, bytes: &[u8]) -> [u8; 4] {
        let append = |pixel: u64, &byte: &u8| pixel << 8 | u64::from(byte);
        let pixel = if self.is_big_endian { bytes.iter().fold(0, append) } else { bytes.iter().rfold(0, append) };
        self.channels()
            .map(|(shift, most)| ((pixel >> shift & most) * 255 + most / 2).checked_div(most).unwrap_or(255) as u8)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn format(depth: u8, pixel_bytes: usize, is_big_endian: bool, masks: [c_ulong; 3]) -> ImageFormat {
        ImageFormat { depth, pixel_bytes, row_alignment: 4, is_big_endian, masks }
    }

    #[test]
    fn pixels_follow_the_masks_and_the_byte_order() {
        let orange = [0, 255, 255, 255];
        for (format, expected) in [
            (format(16, 2, false, [0xf800, 0x7e0, 0x1f]), &[0xe0, 0xff][..]),
            (format(16, 2, true, [0xf800, 0x7e0, 0x1f]), &[0xff, 0xe0]),
            (format(24, 3, false, [0xff, 0xff00, 0xff_0000]), &[0xff, 0xff, 0]),
            (format(30, 4, false, [0x3ff0_0000, 0xf_fc00, 0x3ff]), &[0, 0xfc, 0xff, 0x3f]),
            (format(32, 4, true, RGB_888), &[0xff, 0xff, 0xff, 0]),
        ] {
            let mut bytes = vec![0; format.pixel_bytes];
            format.pack(orange, &mut bytes);
            assert_eq!(bytes, expected);
            assert_eq!(format.unpack(&bytes), orange);
        }
    }
}
