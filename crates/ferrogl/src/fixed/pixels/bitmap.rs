//! `glBitmap`, and the polygon stipple, which is stored like one.

use crate::fixed::feedback::PixelToken;
use crate::pixel::{Extent, PixelImage};
use crate::prelude::*;
use crate::{PixelData, PixelDataMut, PixelFormat, PixelType, Pixels, PixelsMut};
use ferrogl_raster::{PixelSource, SUBPIXEL_BITS};

const STIPPLE_SIDE: usize = 32;

fn bits(data: PixelData<'_>) -> Pixels<'_> {
    Pixels { format: PixelFormat::ColorIndex, kind: PixelType::Bitmap, data }
}

/// Positions snap to the subpixel grid first, as vertices do, so that 9.99999 from a projection counts as 10.
fn pixel_holding(position: f32) -> f32 {
    libm::floorf(position + 0.5 / (1 << SUBPIXEL_BITS) as f32)
}

impl Context {
    /// `glBitmap`: draws with the point `origin` of the bitmap at the raster position, and moves that by `advance`.
    pub fn bitmap(
        &mut self,
        width: u32,
        height: u32,
        origin: [f32; 2],
        advance: [f32; 2],
        data: PixelData<'_>,
    ) -> Result {
        let image = self.unpack(bits(data), Extent::of(width, height))?.filter(|image| !image.extent().is_empty());
        self.listed_with_image(image, move |gl, image| {
            gl.prepare_target()?;
            if gl.takes_pixels(PixelToken::Bitmap)
                && let Some(image) = image
            {
                gl.draw_bitmap(image, origin)?;
            }
            if gl.raster_pos.valid {
                let position = &mut gl.raster_pos.vertex.position;
                (position[0], position[1]) = (position[0] + advance[0], position[1] + advance[1]);
            }
            Ok(())
        })
    }

    fn draw_bitmap(&mut self, image: &PixelImage, origin: [f32; 2]) -> Result {
        let Extent { width, height, .. } = image.extent();
        let (row_bytes, mut bits) = (width.div_ceil(8), std::mem::take(&mut self.pixel_rect.bits));
        let len = row_bytes.saturating_mul(height);
        bits.try_reserve(len.saturating_sub(bits.len()))?;
        bits.resize(len, 0);
        for (y, row) in bits.chunks_mut(row_bytes).enumerate() {
            image.read_bits(y, row);
        }
        let mut corner = self.raster_pos.vertex;
        for (position, origin) in corner.position.iter_mut().zip(origin) {
            *position = pixel_holding(*position - origin);
        }
        self.rasterize(&corner, PixelSource::Bitmap { width: width as u32, height: height as u32, bits: &bits })?;
        self.pixel_rect.bits = bits;
        Ok(())
    }

    /// `glPolygonStipple`: a bitmap of 32×32.
    pub fn polygon_stipple(&mut self, data: PixelData<'_>) -> Result {
        let pattern = self.unpack(bits(data), Extent::two(STIPPLE_SIDE, STIPPLE_SIDE))?.map(|image| {
            std::array::from_fn(|y| {
                let mut row = [0; STIPPLE_SIDE / 8];
                image.read_bits(y, &mut row);
                u32::from_be_bytes(row).reverse_bits()
            })
        });
        match pattern {
            Some(pattern) => self.set(Dirty::RASTER, |gl| &mut gl.polygon.stipple, pattern),
            None => self.listed(|_| Ok(())),
        }
    }

    /// `glGetPolygonStipple`
    pub fn get_polygon_stipple(&self, data: PixelDataMut<'_>) -> Result {
        self.outside_begin()?;
        let pixels = PixelsMut { format: PixelFormat::ColorIndex, kind: PixelType::Bitmap, data };
        self.pack(pixels, Extent::two(STIPPLE_SIDE, STIPPLE_SIDE), |writer| {
            for (y, row) in self.polygon.stipple.into_iter().enumerate() {
                writer.write_index(y, 0, &std::array::from_fn::<_, STIPPLE_SIDE, _>(|x| row >> x));
            }
            Ok(())
        })
    }
}
