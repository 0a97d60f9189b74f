//! Converts rows of pixels between a surface's words and a caller's bytes.

use ferrogl_simd::{I32, Lanes, Simd, each, kernel};

use super::{Layout, Row};
use crate::memory::{Number, Packing, Recoder, SurfaceFormat, SurfaceRecoder, deinterleave, interleave};

impl Layout {
    /// Layouts with blue first have the packing of those with red first.
    pub(super) fn packing(self) -> Packing {
        match self {
            Self::Rgba8 | Self::Bgra8 | Self::Rgb8 | Self::Bgr8 => Packing::RGBA8,
            Self::Rgba16 => Packing::RGBA16,
            Self::RgbaFloat => Packing::RGBA_FLOAT,
            Self::Packed(packing) => packing,
            Self::Depth => Packing::RED_FLOAT,
            Self::Stencil => Packing { number: Number::Uint, bits: [8, 0, 0, 0] },
        }
    }

    pub(super) fn bytes(self) -> usize {
        if matches!(self, Self::Rgb8 | Self::Bgr8) { 3 } else { self.packing().bytes() }
    }

    pub(super) fn has_blue_first(self) -> bool {
        matches!(self, Self::Bgra8 | Self::Bgr8)
    }

    pub(super) fn suits(self, format: SurfaceFormat) -> bool {
        match self {
            Self::Depth => matches!(format, SurfaceFormat::Depth { .. }),
            Self::Stencil => format == SurfaceFormat::Stencil,
            _ => format.converts_to(SurfaceFormat::Packed(self.packing())),
        }
    }
}

#[inline(always)]
pub fn swap_red_and_blue<S: Simd>(pixels: I32<S>) -> I32<S> {
    pixels & !0xff_00ff | (pixels & 0xff) << 16 | pixels >> 16 & 0xff
}

/// From a surface's words to a caller's bytes.
pub struct Reader {
    layout: Layout,
    recoder: Recoder,
}

impl Reader {
    pub fn new(format: SurfaceFormat, layout: Layout) -> Self {
        Self { layout, recoder: Recoder::new(format.packing(), layout.packing()) }
    }

    /// `row` is used up. `out` has room for all of its pixels, or for the first.
    #[inline(always)]
    pub fn convert<S: Simd>(&self, row: &mut Row, out: &mut [u8]) {
        let size = self.layout.bytes();
        self.recoder.run::<S>(&mut row[..out.len().div_ceil(16 * size)]);
        if self.layout.has_blue_first() {
            for pixels in row.iter_mut() {
                pixels[0] = swap_red_and_blue(I32::<S>::load(&pixels[0])).lanes();
            }
        }
        if size == 3 {
            drop_fourth_bytes(&each!(4, |sixteen| row[sixteen][0]), out)
        } else {
            interleave::<S>(row, size, out)
        }
    }
}

/// Four pixels make three words.
#[inline(always)]
pub fn drop_fourth_bytes(words: &[Lanes<u32>; 4], out: &mut [u8]) {
    let pixels: &[[u32; 4]; 16] = bytemuck::cast_ref(words);
    let twelve_bytes = |[a, b, c, d]: [u32; 4]| -> [u8; 12] {
        bytemuck::cast([a & 0xff_ffff | b << 24, b >> 8 & 0xffff | c << 16, c >> 16 & 0xff | d << 8])
    };
    let (twelves, rest) = out.as_chunks_mut::<12>();
    twelves.iter_mut().zip(pixels).for_each(|(out, &four)| *out = twelve_bytes(four));
    if let Some(&four) = pixels.get(twelves.len()) {
        rest.copy_from_slice(&twelve_bytes(four)[..rest.len()]);
    }
}

/// From a caller's bytes to a surface's words.
pub struct Writer {
    layout: Layout,
    recoder: SurfaceRecoder,
}

impl Writer {
    pub fn new(layout: Layout, format: SurfaceFormat) -> Self {
        Self { layout, recoder: SurfaceRecoder::new(layout.packing(), format, false) }
    }

    pub fn convert<S: Simd>(&self, bytes: &[u8], row: &mut Row) {
        let size = self.layout.bytes();
        let row = &mut row[..bytes.len().div_ceil(16 * size)];
        kernel!(S, {
            deinterleave::<S>(bytes, size, row);
            for [first, ..] in row.iter_mut() {
                let pixels = I32::<S>::load(first) | if size == 3 { 0xff << 24 } else { 0 };
                *first = if self.layout.has_blue_first() { swap_red_and_blue(pixels) } else { pixels }.lanes();
            }
        });
        self.recoder.run::<S>(row);
    }
}
