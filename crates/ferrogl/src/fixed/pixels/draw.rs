//! `glDrawPixels` and `glCopyPixels`

use crate::Pixels;
use crate::fixed::feedback::PixelToken;
use crate::framebuffer::Access;
use crate::pixel::{Encoding, Extent, Layout, PixelClass, PixelImage, PixelWriter, indices_as_red, overlap};
use crate::prelude::*;
use ferrogl_raster::{
    Image, MAX_SIDE, Number, Packing, PixelDraw, PixelSource, SurfaceFormat, TexelFormat, WindowVertex,
};
use std::sync::Arc;

gl_enum! {
    /// What [`Context::copy_pixels`] copies.
    pub enum CopyType: "a kind of pixels to copy" {
        Color = GL_COLOR,
        Depth = GL_DEPTH,
        Stencil = GL_STENCIL,
        DepthStencil = GL_DEPTH_STENCIL,
    }
}

impl Context {
    /// `glDrawPixels`
    pub fn draw_pixels(&mut self, width: u32, height: u32, pixels: Pixels<'_>) -> Result {
        ensure!(!pixels.format.is_integer(), InvalidOperation, "pixels of integers cannot be drawn");
        let (class, image) = (pixels.format.class(), self.unpack(pixels, Extent::of(width, height))?);
        self.listed_with_image(image, move |gl, image| {
            gl.check_destination(class)?;
            match image.filter(|_| gl.takes_pixels(PixelToken::Draw)) {
                Some(image) => gl.draw_image(image, gl.raster_pos.vertex),
                None => Ok(()),
            }
        })
    }

    /// `glCopyPixels`. Nothing is drawn for pixels outside the read framebuffer.
    pub fn copy_pixels(&mut self, x: i32, y: i32, width: u32, height: u32, what: CopyType) -> Result {
        self.listed(move |gl| {
            let source = gl.source(match what {
                CopyType::Color => PixelClass::Color,
                CopyType::Depth => PixelClass::Depth,
                CopyType::Stencil => PixelClass::Stencil,
                CopyType::DepthStencil => PixelClass::DepthStencil,
            })?;
            gl.check_destination(source.class)?;
            let is_drawn = gl.takes_pixels(PixelToken::Copy);
            let Some(area) = overlap(source.size, x, y, Extent::of(width, height)).filter(|_| is_drawn) else {
                return Ok(());
            };
            let (origin, extent) = ([area.x, area.y], Extent::of(area.width, area.height));
            let skipped = [area.x.abs_diff(x) as usize, area.y.abs_diff(y) as usize];
            let corner = gl.moved_by_pixels(gl.raster_pos.vertex, skipped);
            if source.class == PixelClass::Color && !gl.transfers(source.class, extent) {
                let format = gl.fragment_format(source.class)?;
                let image = texels(extent, format, |writer| source.read(gl.renderer(), origin, writer))?;
                return gl.rasterize(&corner, PixelSource::Image(image));
            }
            let image = source.image(gl.renderer(), origin, extent)?;
            gl.draw_image(&image, corner)
        })
    }

    /// Whether pixels at the raster position become fragments. In feedback mode they become `token`.
    pub(super) fn takes_pixels(&mut self, token: PixelToken) -> bool {
        self.raster_pos.valid && !self.divert_pixels(token) && self.makes_fragments()
    }

    /// Sends a rectangle of fragments to the renderer.
    pub(super) fn rasterize(&mut self, vertex: &WindowVertex, source: PixelSource<'_>) -> Result {
        let zoom = self.pixel_rect.zoom;
        self.prepare_draw()?;
        let (renderer, state) = self.renderer_and_state();
        renderer.draw_pixels(PixelDraw { state, vertex, zoom, source });
        Ok(())
    }

    fn check_destination(&mut self, class: PixelClass) -> Result {
        let buffers = self.buffer_set(Access::Draw)?;
        if class.has_depth() || class.has_stencil() {
            buffers.require(class)?;
        }
        ensure!(
            class != PixelClass::Color || !self.is_indexed(),
            InvalidOperation,
            "a buffer of indices takes no colours"
        );
        Ok(())
    }

    /// The smallest texels that lose nothing which the draw buffers could show.
    fn fragment_format(&mut self, class: PixelClass) -> Result<TexelFormat> {
        let buffers = self.buffer_set(Access::Draw)?;
        let formats = || buffers.colors.iter().map(|color| color.surface.format());
        Ok(if class == PixelClass::Depth {
            TexelFormat::Depth
        } else if formats().any(|format| format.packing().number != Number::Unorm) {
            TexelFormat::Packed(Packing::RGBA_FLOAT)
        } else if formats().all(|format| matches!(format, SurfaceFormat::Color { .. })) && self.srgb_slots() == 0 {
            TexelFormat::Rgba8
        } else {
            TexelFormat::Rgba16
        })
    }

    fn moved_by_pixels(&self, mut corner: WindowVertex, pixels: [usize; 2]) -> WindowVertex {
        for ((position, zoom), pixels) in corner.position.iter_mut().zip(self.pixel_rect.zoom).zip(pixels) {
            *position += zoom * pixels as f32;
        }
        corner
    }

    fn draw_image(&mut self, image: &PixelImage, corner: WindowVertex) -> Result {
        let image = match image.class() {
            PixelClass::Index if self.is_indexed() => Some(indices_as_red(&self.transfer_indices(image)?)?),
            _ => self.transfer(image)?,
        };
        let Some(image) = image.filter(|image| !image.extent().is_empty()) else { return Ok(()) };
        if image.class().has_stencil() {
            return self.write_depth_and_stencil(&image, [corner.position[0], corner.position[1]]);
        }
        let format = self.fragment_format(image.class())?;
        let (Extent { width, height, .. }, most) = (image.extent(), MAX_SIDE as usize);
        for y in (0..height).step_by(most) {
            for x in (0..width).step_by(most) {
                let part = image.window(x, y, Extent::two(most.min(width - x), most.min(height - y)));
                let part = texels(part.extent(), format, |writer| writer.write_image(&part))?;
                self.rasterize(&self.moved_by_pixels(corner, [x, y]), PixelSource::Image(part))?;
            }
        }
        Ok(())
    }
}

/// The colours or depths that `fill` writes, in the renderer's form.
fn texels(extent: Extent, format: TexelFormat, fill: impl FnOnce(&mut PixelWriter) -> Result) -> Result<Arc<Image>> {
    let encoding = match format {
        TexelFormat::Depth => Encoding::widest(PixelClass::Depth),
        TexelFormat::Rgba8 => Encoding::RGBA8,
        TexelFormat::Rgba16 => Encoding::RGBA16,
        TexelFormat::Packed(_) => Encoding::RGBA_FLOAT,
    };
    let mut texels = Image::new(format, [extent.width as u32, extent.height as u32, 1], false)
        .map_err(|_| gl_error!(OutOfMemory, "no room for {}×{} pixels", extent.width, extent.height))?;
    let words = texels.words_mut();
    fill(&mut PixelWriter::new(Layout::tight(encoding, extent)?, bytemuck::cast_slice_mut(words))?)?;
    if format == TexelFormat::Depth {
        words.iter_mut().for_each(|word| *word = saturate(f32::from_bits(*word)).to_bits());
    }
    Ok(Arc::new(texels))
}
