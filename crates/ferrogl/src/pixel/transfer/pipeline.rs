//! Runs an image through the transfer operations of section 3.6.5, in their order.

use super::{PixelMap, Transfer};
use crate::pixel::{Encoding, Extent, PixelClass, PixelImage, PixelWriter};
use crate::prelude::*;

impl Transfer {
    fn changes_depths(&self) -> bool {
        (self.depth_scale, self.depth_bias) != (1.0, 0.0)
    }

    fn moves_indices(&self) -> bool {
        (self.index_shift, self.index_offset) != (0, 0)
    }

    fn shift_and_offset(&self, index: u32) -> u32 {
        let places = self.index_shift.unsigned_abs();
        let shifted = if self.index_shift < 0 { index.unbounded_shr(places) } else { index.unbounded_shl(places) };
        shifted.wrapping_add_signed(self.index_offset)
    }
}

impl Context {
    /// Whether [`Self::transfer`] would do anything to such an image.
    pub(crate) fn transfers(&self, class: PixelClass, extent: Extent) -> bool {
        let modes = &self.transfer;
        match class {
            PixelClass::Index => true,
            PixelClass::Integer => false,
            PixelClass::Color => {
                modes.map_color
                    || !modes.color.is_identity()
                    || !modes.after_color_matrix.is_identity()
                    || self.needs_imaging(extent)
            }
            _ => {
                class.has_depth() && modes.changes_depths()
                    || class.has_stencil() && (modes.moves_indices() || modes.map_stencil)
            }
        }
    }

    /// The image after all transfer operations, not yet clamped. Colour indices become colours, and convolution may
    /// shrink it. `None` if a histogram or minmax sink took it.
    pub(crate) fn transfer<'a>(&mut self, image: &PixelImage<'a>) -> Result<Option<PixelImage<'a>>> {
        match image.class() {
            class if !self.transfers(class, image.extent()) => Ok(Some(image.clone())),
            PixelClass::Color | PixelClass::Index => self.transfer_colors(image),
            _ => self.transfer_indices(image).map(Some),
        }
    }

    /// The transfer of everything but colours. Colour indices stay indices.
    pub(crate) fn transfer_indices<'a>(&self, image: &PixelImage<'a>) -> Result<PixelImage<'a>> {
        let (modes, class, extent) = (&self.transfer, image.class(), image.extent());
        let map = match class {
            PixelClass::Index => modes.map_color.then_some(PixelMap::IndexToIndex),
            _ => modes.map_stencil.then_some(PixelMap::StencilToStencil),
        };
        if !class.has_depth() && !modes.moves_indices() && map.is_none() {
            return Ok(image.clone());
        }
        let (mut depths, mut indices) = (try_image(extent.width)?, try_image(extent.width)?);
        PixelImage::build(Encoding::widest(class), extent, |writer| {
            for (y, z) in extent.rows() {
                if class.has_depth() {
                    image.read_depth(y, z, &mut depths);
                    depths
                        .iter_mut()
                        .for_each(|depth| *depth = saturate(*depth * modes.depth_scale + modes.depth_bias));
                    writer.write_depth(y, z, &depths);
                }
                if class.has_index() {
                    image.read_index(y, z, &mut indices);
                    for index in &mut indices {
                        let moved = modes.shift_and_offset(*index);
                        *index = map.map_or(moved, |map| self.pixel_maps.index(map, moved));
                    }
                    writer.write_index(y, z, &indices);
                }
            }
            Ok(())
        })
    }

    fn transfer_colors(&mut self, image: &PixelImage) -> Result<Option<PixelImage<'static>>> {
        let extent = image.extent();
        let Some(colors) = self.through_imaging(self.mapped_colors(image)?, extent)? else { return Ok(None) };
        let extent = self.transferred_extent(extent);
        let copy = |writer: &mut PixelWriter| {
            writer.pixels_mut().copy_from_slice(bytemuck::cast_slice(&colors));
            Ok(())
        };
        PixelImage::build(Encoding::RGBA_FLOAT, extent, copy).map(Some)
    }

    /// The stages before the imaging subset's.
    fn mapped_colors(&self, image: &PixelImage) -> Result<Vec<[f32; 4]>> {
        let (modes, extent) = (&self.transfer, image.extent());
        if image.class() == PixelClass::Color {
            let mut colors = image.colors()?;
            modes.color.apply(&mut colors);
            if modes.map_color {
                colors.iter_mut().for_each(|color| *color = self.pixel_maps.color(*color));
            }
            return Ok(colors);
        }
        let (mut colors, mut indices) = (try_image(extent.pixels())?, try_image(extent.width)?);
        for ((y, z), row) in extent.rows().zip(colors.chunks_mut(extent.width.max(1))) {
            image.read_index(y, z, &mut indices);
            for (color, &index) in row.iter_mut().zip(&indices) {
                *color = self.pixel_maps.index_to_color(modes.shift_and_offset(index));
            }
        }
        Ok(colors)
    }
}
