//! The imaging subset: colour tables, convolution, the colour matrix, histogram and minmax.

mod convolution;
mod convolve;
mod histogram;
mod minmax;
mod table;

use crate::pixel::table::ColorTable;
pub use convolution::{BorderMode, ConvolutionParam, FilterTarget};
use convolution::{Filter, FilterModes};
use ferrogl_raster::IDENTITY;
pub use histogram::HistogramTarget;
use table::TableStage;
pub use table::{ColorTableParam, ColorTableTarget, TableTarget};

use crate::pixel::transfer::ScaleBias;
use crate::pixel::{Extent, PixelClass, PixelImage};
use crate::prelude::*;
use crate::{PixelFormat, Pixels, PixelsMut};
use std::sync::Arc;

#[derive(Default)]
pub(crate) struct Imaging {
    /// In the order of `ColorTableTarget`: the three stages, then their proxies.
    tables: [Arc<ColorTable>; 6],
    table_modes: [ScaleBias; 3],
    filters: [Filter; 3],
    filter_modes: [FilterModes; 3],
    /// The real one, then the proxy.
    histograms: [histogram::Histogram; 2],
    minmax: minmax::Minmax,
}

impl Topic for Imaging {
    fn save(gl: &mut Context, saved: &mut Saved) {
        saved.field(gl, Attrib::PIXEL_MODE, |gl| &mut gl.imaging.table_modes);
        saved.field(gl, Attrib::PIXEL_MODE, |gl| &mut gl.imaging.filter_modes);
    }
}

impl Context {
    /// Whether any stage of the subset would touch such an image.
    pub(crate) fn is_imaging(&self, extent: Extent) -> bool {
        use Capability::*;
        [ColorTable, PostConvolutionColorTable, PostColorMatrixColorTable, Histogram, Minmax]
            .into_iter()
            .any(|stage| self.enabled(stage))
            || self.convolves(extent)
            || self.matrix.color() != IDENTITY
    }

    /// The stages of section 3.6.5 from the first colour table on. `None` if a sink took the colours.
    pub(crate) fn run_imaging(&mut self, mut colors: Vec<[f32; 4]>, extent: Extent) -> Result<Option<Vec<[f32; 4]>>> {
        self.look_up_colors(TableStage::First, &mut colors);
        if let Some(convolved) = self.convolve(&colors, extent)? {
            colors = convolved;
            self.transfer.after_convolution.apply(&mut colors);
        }
        self.look_up_colors(TableStage::PostConvolution, &mut colors);
        self.apply_color_matrix(&mut colors);
        self.transfer.after_color_matrix.apply(&mut colors);
        self.look_up_colors(TableStage::PostColorMatrix, &mut colors);
        let is_taken = self.sink_into_histogram(&colors) || self.sink_into_minmax(&colors);
        Ok((!is_taken).then_some(colors))
    }

    fn apply_color_matrix(&self, colors: &mut [[f32; 4]]) {
        let matrix = self.matrix.color();
        if matrix != IDENTITY {
            for color in colors {
                let [r, g, b, a] = *color;
                *color =
                    std::array::from_fn(|c| matrix[c] * r + matrix[4 + c] * g + matrix[8 + c] * b + matrix[12 + c] * a);
            }
        }
    }

    /// The contents for a table or filter. No transfer operation applies to them.
    fn unpack_entries<'a>(&self, pixels: Pixels<'a>, extent: Extent) -> Result<Option<PixelImage<'a>>> {
        check_holds_colors(pixels.format)?;
        self.unpack(pixels, extent)
    }

    fn copy_entries(&mut self, x: i32, y: i32, extent: Extent) -> Result<PixelImage<'static>> {
        let image = self.read_image(PixelClass::Color, x, y, extent)?;
        ensure!(image.class() == PixelClass::Color, InvalidOperation, "the read buffer holds indices, not colours");
        Ok(image)
    }

    fn pack_entries(&self, pixels: PixelsMut<'_>, extent: Extent, entries: impl Iterator<Item = [f32; 4]>) -> Result {
        check_holds_colors(pixels.format)?;
        let entries = try_collected(entries)?;
        self.pack(pixels, extent, |writer| {
            for (y, row) in entries.chunks(extent.width.max(1)).enumerate() {
                writer.write_color(y, 0, row);
            }
            Ok(())
        })
    }
}

fn check_holds_colors(format: PixelFormat) -> Result {
    ensure!(format.class() == PixelClass::Color, InvalidEnum, "{format} is not a format of colours");
    Ok(())
}

/// The colours of an image, or zeros for an absent one.
fn colors_or_zeros(image: Option<&PixelImage>, extent: Extent) -> Result<Vec<[f32; 4]>> {
    image.map_or_else(|| try_image(extent.pixels()), PixelImage::colors)
}
