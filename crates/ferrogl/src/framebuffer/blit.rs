//! `glBlitFramebuffer`

use super::selected::ColorBuffer;
use super::{Access, BufferSet};
use crate::prelude::*;
use crate::{ClearMask, Filter};
use ferrogl_raster::{Blit, Surface};
use std::sync::Arc;

/// Two opposite corners of a rectangle, `[x0, y0, x1, y1]`. Their order can mirror it.
pub type Corners = [i32; 4];

fn size([x0, y0, x1, y1]: Corners) -> [u32; 2] {
    [x1.abs_diff(x0), y1.abs_diff(y0)]
}

impl Context {
    /// `glBlitFramebuffer`. Only the scissor test applies.
    pub fn blit_framebuffer(&mut self, from: Corners, to: Corners, buffers: ClearMask, filter: Filter) -> Result {
        self.listed(move |gl| gl.blit(from, to, buffers, filter))
    }

    fn blit(&mut self, from: Corners, to: Corners, buffers: ClearMask, filter: Filter) -> Result {
        ensure!(!buffers.intersects(ClearMask::ACCUM), InvalidValue, "the accumulation buffer cannot be blitted");
        let has_only_color = !buffers.intersects(ClearMask::DEPTH | ClearMask::STENCIL);
        ensure!(has_only_color || filter == Filter::Nearest, InvalidOperation, "depth and stencil need GL_NEAREST");
        let (target, source) = (self.buffers_to_write()?, self.buffers_to_read()?);
        self.check_blitted_samples(&source, from, &target, to)?;

        let filter = if self.is_indexed() { Filter::Nearest } else { filter };
        let scissor = self.writable_area(target.size);
        let plain = Blit { from, to, scissor, filter: filter.to_raster(), decodes_srgb: false, encodes_srgb: false };
        let mut blits: Vec<(&Arc<Surface>, &Arc<Surface>, Blit)> = Vec::new();
        if let Some(read) = source.colors.first().filter(|_| buffers.intersects(ClearMask::COLOR)) {
            for drawn in &target.colors {
                self.check_blitted_colors(read, drawn, filter)?;
                let [decodes_srgb, encodes_srgb] = [read, drawn].map(|it| it.format.is_srgb() && self.converts_srgb());
                blits.push((&read.surface, &drawn.surface, Blit { decodes_srgb, encodes_srgb, ..plain }));
            }
        }
        for (mask, read, drawn) in
            [(ClearMask::DEPTH, &source.depth, &target.depth), (ClearMask::STENCIL, &source.stencil, &target.stencil)]
        {
            if let Some((read, drawn)) = read.as_ref().zip(drawn.as_ref()).filter(|_| buffers.intersects(mask)) {
                ensure!(read.format() == drawn.format(), InvalidOperation, "the depth buffers differ in format");
                blits.push((read, drawn, plain));
            }
        }
        let is_in_place = blits.iter().any(|(read, drawn, _)| Arc::ptr_eq(read, drawn));
        ensure!(!(is_in_place && self.api().is_es()), InvalidOperation, "OpenGL ES cannot blit a buffer to itself");
        if scissor.is_some() && !self.draw.is_skipped {
            blits.iter().for_each(|(read, drawn, blit)| self.raw_renderer.blit(read, drawn, blit));
        }
        Ok(())
    }

    fn check_blitted_samples(&self, source: &BufferSet, from: Corners, target: &BufferSet, to: Corners) -> Result {
        let has_samples = source.multisampled || target.multisampled;
        ensure!(
            !has_samples || size(from) == size(to),
            InvalidOperation,
            "a blit with multisampling cannot change the size"
        );
        let only_resolves = !target.multisampled && (!source.multisampled || from == to);
        ensure!(only_resolves || !self.api().is_es(), InvalidOperation, "OpenGL ES can only resolve samples, in place");
        Ok(())
    }

    fn check_blitted_colors(&self, read: &ColorBuffer, drawn: &ColorBuffer, filter: Filter) -> Result {
        let is_same_mode = self.holds_indices(Access::Read) == self.is_indexed();
        ensure!(is_same_mode, InvalidOperation, "only one of the framebuffers holds colour indices");
        let (from, to) = (read.format, drawn.format);
        let converts = from.number() == to.number() || !from.is_integer() && !to.is_integer();
        ensure!(converts, InvalidOperation, "{from} cannot be blitted to {to}");
        ensure!(filter == Filter::Nearest || !from.is_integer(), InvalidOperation, "{from} needs GL_NEAREST");
        let is_alike = read.surface.format() == drawn.surface.format();
        let must_be_alike = self.api().is_es() && read.surface.is_multisampled();
        ensure!(is_alike || !must_be_alike, InvalidOperation, "OpenGL ES cannot resolve {from} to {to}");
        Ok(())
    }
}
