//! `glBlitFramebuffer`

use super::stretch::{Span, stretch};
use crate::prelude::*;
use crate::{ClearMask, Filter};
use ferrogl_raster::{Rect, Surface};
use std::sync::Arc;

/// Two opposite corners of a rectangle, `[x0, y0, x1, y1]`. Their order can mirror it.
pub type Corners = [i32; 4];

impl Context {
    /// `glBlitFramebuffer`. Only the scissor test applies.
    pub fn blit_framebuffer(&mut self, from: Corners, to: Corners, buffers: ClearMask, filter: Filter) -> Result {
        self.listed(move |gl| gl.blit(from, to, buffers, filter))
    }

    fn blit(&mut self, from: Corners, to: Corners, buffers: ClearMask, filter: Filter) -> Result {
        ensure!(!buffers.intersects(ClearMask::ACCUM), InvalidValue, "the accumulation buffer cannot be blitted");
        let has_only_color = !buffers.intersects(ClearMask::DEPTH | ClearMask::STENCIL);
        ensure!(has_only_color || filter == Filter::Nearest, InvalidOperation, "depth and stencil need GL_NEAREST");
        let (target, source) = (self.draw_buffers()?, self.read_buffers()?);

        let mut pairs: Vec<(&Arc<Surface>, &Arc<Surface>)> = Vec::new();
        if let Some(color) = source.colors.first().filter(|_| buffers.intersects(ClearMask::COLOR)) {
            let is_same_mode = self.holds_indices(super::Access::Read) == self.is_indexed();
            ensure!(is_same_mode, InvalidOperation, "only one of the framebuffers holds colour indices");
            pairs.extend(target.colors.iter().map(|target| (color, target)));
        }
        if let Some((read, draw)) = source.depth.as_ref().zip(target.depth.as_ref())
            && buffers.intersects(ClearMask::DEPTH)
        {
            ensure!(read.format() == draw.format(), InvalidOperation, "the depth buffers differ in format");
            pairs.push((read, draw));
        }
        pairs.extend(
            source.stencil.as_ref().zip(target.stencil.as_ref()).filter(|_| buffers.intersects(ClearMask::STENCIL)),
        );

        let size = |[x0, y0, x1, y1]: Corners| [x1.abs_diff(x0), y1.abs_diff(y0)];
        let is_stretched = size(from) != size(to);
        let has_samples = source.multisampled || target.multisampled;
        ensure!(!(has_samples && is_stretched), InvalidOperation, "a blit with multisampling cannot change the size");

        let scissor = self.scissor_box().map(|Rect { x, y, width, height }| [(x, width), (y, height)]);
        let span = |axis: usize| {
            let (start, len) = scissor.map_or((0, target.size[axis]), |scissor| scissor[axis]);
            let writable = i64::from(start).max(0)..(i64::from(start) + i64::from(len)).min(target.size[axis].into());
            Span::new([from[axis], from[axis + 2]], source.size[axis], [to[axis], to[axis + 2]], writable)
        };
        let (Some(columns), Some(rows)) = (span(0)?, span(1)?) else { return Ok(()) };
        let filter = if is_stretched && !self.is_indexed() { filter } else { Filter::Nearest };
        for (read, draw) in pairs {
            if from == to && read.format() == draw.format() {
                self.renderer().copy(read, draw, Span::area(&columns, &rows));
            } else {
                stretch(self.renderer(), read, draw, &columns, &rows, filter)?;
            }
        }
        Ok(())
    }
}
