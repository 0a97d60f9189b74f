//! Stencil and depth-stencil rectangles, which become no fragments: only zoom, scissor and write masks apply.

use crate::pixel::{Encoding, Extent, PixelClass, PixelImage, read_surface, write_surface};
use crate::prelude::*;

/// The window pixels along one axis that a zoomed image covers, and the image pixel that each shows.
struct Span {
    start: i32,
    sources: Vec<usize>,
}

impl Span {
    /// A pixel is covered if its centre is, and a centre on an edge goes to the image pixel right of it or above it.
    fn new(start: i32, len: u32, corner: f32, zoom: f32, image_len: usize) -> Result<Option<Self>> {
        let source = |pixel: i32| {
            let place = (f64::from(pixel) + 0.5 - f64::from(corner)) / f64::from(zoom);
            let index = if zoom < 0.0 { libm::ceil(place) - 1.0 } else { libm::floor(place) };
            (0.0..image_len as f64).contains(&index).then_some(index as usize)
        };
        let end = start + len as i32;
        let Some(start) = (start..end).find(|&pixel| source(pixel).is_some()) else { return Ok(None) };
        Ok(Some(Self { start, sources: try_collected((start..end).map_while(source))? }))
    }
}

impl Context {
    pub(super) fn write_depth_and_stencil(&mut self, image: &PixelImage, corner: [f32; 2]) -> Result {
        let (buffers, zoom, size) = (self.buffers_to_write()?, self.pixel_rect.zoom, image.extent());
        let Some(area) = self.writable_area(buffers.size) else { return Ok(()) };
        let columns = Span::new(area.x, area.width, corner[0], zoom[0], size.width)?;
        let rows = Span::new(area.y, area.height, corner[1], zoom[1], size.height)?;
        let Some((columns, rows)) = columns.zip(rows) else { return Ok(()) };
        let (origin, extent) = ([columns.start, rows.start], Extent::two(columns.sources.len(), rows.sources.len()));

        if let Some(surface) = buffers.depth.as_ref().filter(|_| image.class().has_depth() && self.depth.write) {
            let (mut source, mut zoomed) = (try_image(size.width)?, try_image(extent.width)?);
            let depths = PixelImage::build(Encoding::widest(PixelClass::Depth), extent, |writer| {
                for (y, &source_y) in rows.sources.iter().enumerate() {
                    image.read_depth(source_y, 0, &mut source);
                    zoomed.iter_mut().zip(&columns.sources).for_each(|(depth, &x)| *depth = saturate(source[x]));
                    writer.write_depth(y, 0, &zoomed);
                }
                Ok(())
            })?;
            write_surface(self.renderer(), surface, origin, &depths)?;
        }

        let mask = self.stencil_write_mask();
        let Some(surface) = buffers.stencil.as_ref().filter(|_| mask != 0) else { return Ok(()) };
        let mut source = try_image(size.width)?;
        let indices = PixelImage::build(Encoding::STENCIL8, extent, |writer| {
            if mask != 0xff {
                read_surface(self.renderer(), surface, origin, writer)?;
            }
            for (y, &source_y) in rows.sources.iter().enumerate() {
                image.read_index(source_y, 0, &mut source);
                for (index, &x) in writer.row_mut(y, 0).iter_mut().zip(&columns.sources) {
                    *index = *index & !mask | source[x] as u8 & mask;
                }
            }
            Ok(())
        })?;
        write_surface(self.renderer(), surface, origin, &indices)
    }
}
