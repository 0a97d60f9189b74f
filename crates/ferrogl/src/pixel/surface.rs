//! Moves pixels between the renderer's surfaces and images of any encoding.

use std::sync::Arc;

use arrayvec::ArrayVec;
use ferrogl_raster::{self as raster, Rect, Renderer, Rows, Surface, SurfaceFormat};

use super::{Encoding, Extent, Layout, PixelClass, PixelFormat, PixelImage, PixelType, PixelWriter};
use crate::prelude::*;

/// The buffers that hold one class of pixels: one, or depth and then stencil.
pub(crate) type ClassSurfaces = ArrayVec<Arc<Surface>, 2>;

/// The part of an image with its corner at `(x, y)` that lies on a surface of this size.
pub(crate) fn overlap(size: [u32; 2], x: i32, y: i32, extent: Extent) -> Option<Rect> {
    let span = |start: i32, len: usize, limit: u32| {
        let end = (i64::from(start) + len as i64).min(limit.into());
        let len = end - i64::from(start.max(0));
        (len > 0).then_some((start.max(0), len as u32))
    };
    let ((x, width), (y, height)) = (span(x, extent.width, size[0])?, span(y, extent.height, size[1])?);
    Some(Rect { x, y, width, height })
}

/// The encoding that holds a surface's pixels exactly.
pub(crate) fn native_encoding(surface: &Surface) -> Encoding {
    match surface.format() {
        SurfaceFormat::Color { .. } => Encoding::RGBA8,
        SurfaceFormat::DeepColor { .. } => Encoding::RGBA16,
        SurfaceFormat::Packed(packing) => match packing.number {
            raster::Number::Sint => Encoding::RGBA_INT,
            raster::Number::Uint => Encoding::RGBA_UINT,
            _ => Encoding::RGBA_FLOAT,
        },
        SurfaceFormat::Depth { .. } => Encoding::widest(PixelClass::Depth),
        SurfaceFormat::Stencil => Encoding::STENCIL8,
    }
}

/// The layout in the renderer's terms, if it can convert between that and the surface unaided.
pub(crate) fn direct_rows(layout: &Layout, surface: &Surface) -> Option<Rows> {
    let direct = match (layout.byte_format(), layout.encoding) {
        (Some(PixelFormat::Rgba), _) => raster::Layout::Rgba8,
        (Some(PixelFormat::Bgra), _) => raster::Layout::Bgra8,
        (Some(PixelFormat::Rgb), _) => raster::Layout::Rgb8,
        (Some(PixelFormat::Bgr), _) => raster::Layout::Bgr8,
        (Some(PixelFormat::StencilIndex), _) => raster::Layout::Stencil,
        _ if layout.swap_bytes => return None,
        (_, Encoding::RGBA16) => raster::Layout::Rgba16,
        (_, Encoding::RGBA_FLOAT) => raster::Layout::RgbaFloat,
        (_, depth) if (depth.format(), depth.kind()) == (PixelFormat::DepthComponent, PixelType::Float) => {
            raster::Layout::Depth
        }
        (_, encoding) if encoding.format().is_luminance() => return None,
        _ => {
            let held = surface.format().packing().number;
            raster::Layout::Packed(layout.packing().filter(|packing| packing.number == held || !held.is_integer())?)
        }
    };
    let rows_overlap = layout.row_stride() < layout.row(0, 0).len();
    (!rows_overlap).then_some(Rows { layout: direct, stride: layout.row_stride(), top_down: layout.top_down })
}

/// Reads the area that starts at `(x, y)`. Pixels outside the surface stay as they are in the writer.
pub(crate) fn read_surface(
    renderer: &mut Renderer,
    surface: &Arc<Surface>,
    [x, y]: [i32; 2],
    writer: &mut PixelWriter,
) -> Result {
    let Some(area) = overlap(surface.size(), x, y, writer.extent()) else { return Ok(()) };
    let extent = Extent::two(area.width as usize, area.height as usize);
    let mut writer = writer.window(area.x.abs_diff(x) as usize, area.y.abs_diff(y) as usize, extent);
    if let Some(rows) = direct_rows(writer.layout(), surface) {
        renderer.read(surface, area, rows, writer.pixels_mut());
        return Ok(renderer.take_failure()?);
    }
    let read = |native: &mut PixelWriter| read_surface(renderer, surface, [area.x, area.y], native);
    let image = PixelImage::build(native_encoding(surface), extent, read)?;
    if writer.encoding().class() != PixelClass::Index {
        return writer.write_image(&image);
    }
    let mut indices = try_image(extent.width)?;
    for (y, z) in extent.rows() {
        for (index, red) in indices.iter_mut().zip(image.row(y, z).iter().step_by(4)) {
            *index = u32::from(*red);
        }
        writer.write_index(y, z, &indices);
    }
    Ok(())
}

/// Replaces the area that starts at `(x, y)`, with no test or mask.
pub(crate) fn write_surface(
    renderer: &mut Renderer,
    surface: &Arc<Surface>,
    [x, y]: [i32; 2],
    image: &PixelImage,
) -> Result {
    let Some(area) = overlap(surface.size(), x, y, image.extent()) else { return Ok(()) };
    let extent = Extent::two(area.width as usize, area.height as usize);
    let image = image.window(area.x.abs_diff(x) as usize, area.y.abs_diff(y) as usize, extent);
    if let Some(rows) = direct_rows(image.layout(), surface) {
        renderer.write(surface, area, rows, image.pixels());
        return Ok(());
    }
    let native = match image.class() {
        PixelClass::Index => indices_as_red(&image)?,
        _ => PixelImage::build(native_encoding(surface), extent, |native| native.write_image(&image))?,
    };
    write_surface(renderer, surface, [area.x, area.y], &native)
}

/// The renderer keeps a colour index in the red byte.
pub(crate) fn indices_as_red(image: &PixelImage) -> Result<PixelImage<'static>> {
    let mut indices = try_image(image.extent().width)?;
    PixelImage::build(Encoding::RGBA8, image.extent(), |writer| {
        for (y, z) in image.extent().rows() {
            image.read_index(y, z, &mut indices);
            for (pixel, &index) in writer.row_mut(y, z).as_chunks_mut().0.iter_mut().zip(&indices) {
                *pixel = [index as u8, 0, 0, 255];
            }
        }
        Ok(())
    })
}
