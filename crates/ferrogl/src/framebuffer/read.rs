//! `glReadPixels`, and the reads behind the copy commands.

use super::{Access, BufferSet};
use crate::format::{InternalFormat, es};
use crate::pixel::{
    ClassSurfaces, Encoding, Extent, PixelClass, PixelImage, PixelWriter, native_encoding, overlap, read_surface,
};
use crate::prelude::*;
use crate::{PixelFormat, PixelsMut};
use ferrogl_raster::{self as raster, Renderer};

/// What a command reads from.
pub(crate) struct Source {
    pub surfaces: ClassSurfaces,
    pub class: PixelClass,
    pub size: [u32; 2],
    /// Of the read buffer, if the class is of colours.
    pub color_format: Option<InternalFormat>,
}

impl BufferSet {
    /// The buffers that a command on pixels of this class cannot do without.
    pub(crate) fn require(&self, class: PixelClass) -> Result<ClassSurfaces> {
        let color = self.colors.first().map(|color| &color.surface);
        let needs = [
            (!class.has_depth() && !class.has_stencil(), color, "selected colour"),
            (class.has_depth(), self.depth.as_ref(), "depth"),
            (class.has_stencil(), self.stencil.as_ref(), "stencil"),
        ];
        let found = needs.into_iter().filter(|(is_needed, ..)| *is_needed).map(|(_, surface, name)| {
            surface.cloned().ok_or_else(|| gl_error!(InvalidOperation, "the framebuffer has no {name} buffer"))
        });
        found.collect()
    }
}

impl Source {
    pub fn read(&self, renderer: &mut Renderer, origin: [i32; 2], writer: &mut PixelWriter) -> Result {
        self.surfaces.iter().try_for_each(|surface| read_surface(renderer, surface, origin, writer))
    }

    pub fn image(&self, renderer: &mut Renderer, origin: [i32; 2], extent: Extent) -> Result<PixelImage<'static>> {
        let encoding = match self.class {
            PixelClass::Index | PixelClass::DepthStencil => Encoding::widest(self.class),
            _ => native_encoding(&self.surfaces[0]),
        };
        PixelImage::build(encoding, extent, |writer| self.read(renderer, origin, writer))
    }

    fn has_colors_outside_unit_range(&self) -> bool {
        self.color_format.is_some_and(|format| matches!(format.number(), raster::Number::Float | raster::Number::Snorm))
    }
}

impl Context {
    /// `glReadPixels`. Pixels outside the framebuffer stay as they are in `pixels`.
    pub fn read_pixels(&mut self, x: i32, y: i32, width: u32, height: u32, pixels: PixelsMut<'_>) -> Result {
        self.outside_begin()?;
        let (format, kind, extent) = (pixels.format, pixels.kind, Extent::of(width, height));
        if self.api().is_es() {
            es::check_readable_enums(format, kind)?;
        }
        let destination = self.pack_destination(pixels, self.read_extent(format, extent))?;
        let source = self.source(format.class())?;
        if let Some(internal) = source.color_format.filter(|_| self.api().is_es()) {
            es::check_readable(internal, format, kind)?;
        }
        let clamps = source.color_format.is_some_and(|internal| self.clamps_read_colors(!internal.is_fixed_point()));
        let has_to_clamp = clamps && source.class == PixelClass::Color && source.has_colors_outside_unit_range();
        destination.write(|writer| {
            if format.is_luminance() || has_to_clamp || self.transfers(source.class, extent) {
                self.read_transferred(&source, [x, y], extent, clamps, writer)
            } else {
                source.read(self.renderer(), [x, y], writer)
            }
        })
    }

    /// The size of the image that `glReadPixels` stores, which convolution may shrink.
    pub(crate) fn read_extent(&self, format: PixelFormat, extent: Extent) -> Extent {
        if format.class() == PixelClass::Color { self.transferred_extent(extent) } else { extent }
    }

    /// An area of the read framebuffer before pixel transfer, with zeros where it lies outside.
    /// A request for colours gets indices from a buffer of indices.
    pub(crate) fn read_image(
        &mut self,
        class: PixelClass,
        x: i32,
        y: i32,
        extent: Extent,
    ) -> Result<PixelImage<'static>> {
        self.source(class)?.image(self.renderer(), [x, y], extent)
    }

    pub(crate) fn source(&mut self, wanted: PixelClass) -> Result<Source> {
        let buffers = self.buffers_to_read()?;
        let resolves = !buffers.multisampled || self.drawable_in_use(Access::Read).is_some();
        ensure!(resolves, InvalidOperation, "a multisampled framebuffer object must be resolved by a blit to be read");
        let holds_indices = self.holds_indices(Access::Read);
        ensure!(wanted != PixelClass::Index || holds_indices, InvalidOperation, "the read buffer holds no indices");
        let class = if wanted == PixelClass::Color && holds_indices { PixelClass::Index } else { wanted };
        let is_color = !class.has_depth() && !class.has_stencil();
        let color_format = buffers.colors.first().filter(|_| is_color).map(|color| color.format);
        if let Some(format) = color_format {
            let agrees = format.is_integer() == (class == PixelClass::Integer);
            ensure!(agrees, InvalidOperation, "the read buffer is {format}, and integers convert only to integers");
        }
        Ok(Source { surfaces: buffers.require(class)?, class, size: buffers.size, color_format })
    }

    fn read_transferred(
        &mut self,
        source: &Source,
        [x, y]: [i32; 2],
        extent: Extent,
        clamps: bool,
        writer: &mut PixelWriter,
    ) -> Result {
        let Some(area) = overlap(source.size, x, y, extent) else { return Ok(()) };
        let image = source.image(self.renderer(), [area.x, area.y], Extent::of(area.width, area.height))?;
        let format = writer.encoding().format();
        let image = match format.class() {
            PixelClass::Color | PixelClass::Integer => self.transfer(&image)?,
            _ => Some(self.transfer_indices(&image)?),
        };
        let Some(image) = image.filter(|image| !image.extent().is_empty()) else { return Ok(()) };
        let mut writer = writer.window(area.x.abs_diff(x) as usize, area.y.abs_diff(y) as usize, image.extent());
        let Extent { width, .. } = image.extent();
        match format.class() {
            PixelClass::Color => {
                let mut colors = try_image(width)?;
                for (y, z) in image.extent().rows() {
                    image.read_color(y, z, &mut colors);
                    if format.is_luminance() {
                        colors.iter_mut().for_each(|color| color[0] += color[1] + color[2]);
                    }
                    if clamps {
                        colors.as_flattened_mut().iter_mut().for_each(|value| *value = saturate(*value));
                    }
                    writer.write_color(y, z, &colors);
                }
            }
            PixelClass::Integer => {
                let mut colors = try_image(width)?;
                for (y, z) in image.extent().rows() {
                    image.read_integers(y, z, &mut colors);
                    colors.iter_mut().for_each(|color| color[0] += color[1] + color[2]);
                    writer.write_integers(y, z, &colors);
                }
            }
            _ => writer.write_image(&image)?,
        }
        Ok(())
    }
}
