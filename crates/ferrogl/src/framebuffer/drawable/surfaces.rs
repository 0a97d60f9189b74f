//! Finds the surfaces of a bound drawable that the names of colour buffers stand for.

use super::Drawable;
use crate::framebuffer::selected::{BoundTarget, BufferSet, ColorBuffer, ColorWrite};
use crate::framebuffer::{Access, ColorBufferName};
use crate::prelude::*;

impl Context {
    pub(in crate::framebuffer) fn required_drawable(&self, access: Access) -> Result<&Drawable> {
        self.drawable_in_use(access).ok_or_else(|| {
            gl_error!(InvalidFramebufferOperation, "the context has no drawable, and no framebuffer object is bound")
        })
    }

    /// Gives the front and back buffers their own pixels, if colours are about to be written.
    pub(in crate::framebuffer) fn ready_drawable(&mut self, write: ColorWrite) -> Result<BoundTarget> {
        let (drawable, names) = (self.required_drawable(Access::Draw)?.clone(), self.selected_buffers(Access::Draw));
        if write == ColorWrite::Nothing {
            return Ok(BoundTarget::Unknown);
        }
        let is_single = !drawable.config().double_buffered;
        let draws_front = names.iter().any(|name| name.has_front() || is_single && name.has_back());
        let replaces_back = write == ColorWrite::All && names.into_iter().any(ColorBufferName::has_back);
        drawable.separate(&mut self.raw_renderer, !replaces_back);
        if draws_front {
            drawable.damage_front();
        }
        Ok(BoundTarget::Drawable { revision: drawable.revision(), draws_front })
    }

    pub(in crate::framebuffer) fn drawable_buffers(&self, access: Access) -> Result<BufferSet> {
        let drawable = self.required_drawable(access)?;
        let (config, names, buffers) = (drawable.config(), self.selected_buffers(access), drawable.buffers());
        let colors = (0..).zip(names).flat_map(|(slot, name)| {
            let named = [
                (name.has_front() || name.has_back() && !config.double_buffered).then(|| buffers.front()),
                buffers.back().filter(|_| name.has_back()),
                name.aux().and_then(|index| buffers.aux.get(index)),
            ];
            let format = config.internal_format();
            named.into_iter().flatten().map(move |surface| ColorBuffer { slot, surface: surface.clone(), format })
        });
        Ok(BufferSet {
            colors: colors.take(if access == Access::Read { 1 } else { ferrogl_raster::DRAW_BUFFERS }).collect(),
            depth: buffers.depth.clone(),
            stencil: buffers.stencil.clone(),
            size: buffers.size,
            multisampled: config.samples > 0,
            ..BufferSet::default()
        })
    }
}
