//! Finds the surfaces that commands draw on and read from, in a drawable or a framebuffer object.

use super::Drawable;
use crate::prelude::*;
use crate::{Access, FboBuffers};
use ferrogl_raster::{Surface, Target};
use std::sync::Arc;

/// The selected buffers of a complete framebuffer.
pub(crate) struct BufferSet {
    /// At most one, for reading.
    pub colors: Vec<Arc<Surface>>,
    pub depth: Option<Arc<Surface>>,
    pub stencil: Option<Arc<Surface>>,
    pub size: [u32; 2],
    pub multisampled: bool,
}

impl BufferSet {
    fn of_object(object: &FboBuffers) -> Self {
        Self {
            colors: object.color.iter().cloned().collect(),
            depth: object.depth.clone(),
            stencil: object.stencil.clone(),
            size: object.size,
            multisampled: object.multisampled,
        }
    }
}

/// What the renderer was last pointed at.
#[derive(Default)]
pub(super) enum BoundTarget {
    #[default]
    Unknown,
    Drawable {
        revision: u32,
        draws_front: bool,
    },
    Object(Arc<FboBuffers>),
}

/// What a command is about to do to the colour buffers.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ColorWrite {
    Nothing,
    Some,
    /// Replace every bit of every pixel.
    All,
}

impl Context {
    /// Points the renderer at the draw framebuffer, or fails if that is incomplete. Comes before every draw.
    #[inline]
    pub(crate) fn prepare_target(&mut self) -> Result {
        self.prepare_target_for(ColorWrite::Some)
    }

    pub(crate) fn prepare_target_for(&mut self, write: ColorWrite) -> Result {
        match (self.fbo_buffers(Access::Draw)?, &self.drawable.target, &self.drawable.bound) {
            (Some(object), BoundTarget::Object(bound), _) if Arc::ptr_eq(&object, bound) => {}
            (Some(object), ..) => self.retarget(BufferSet::of_object(&object), BoundTarget::Object(object)),
            (None, BoundTarget::Drawable { revision, draws_front }, Some([drawable, _]))
                if *revision == drawable.revision() =>
            {
                if *draws_front {
                    drawable.damage_front();
                }
            }
            (None, ..) => self.target_drawable(write)?,
        }
        Ok(())
    }

    #[cold]
    fn target_drawable(&mut self, write: ColorWrite) -> Result {
        let (drawable, name) = (self.required_drawable(Access::Draw)?, self.selected_buffer(Access::Draw));
        let mut target = BoundTarget::Unknown;
        if write != ColorWrite::Nothing {
            drawable.separate(&mut self.raw_renderer, !(write == ColorWrite::All && name.has_back()));
            target = BoundTarget::Drawable { revision: drawable.revision(), draws_front: name.has_front() };
            if name.has_front() {
                drawable.damage_front();
            }
        }
        self.retarget(self.drawable_buffers(&drawable, Access::Draw), target);
        Ok(())
    }

    fn retarget(&mut self, BufferSet { colors, depth, stencil, .. }: BufferSet, target: BoundTarget) {
        self.raw_renderer.set_target(&Target { colors: colors.into_iter().map(Into::into).collect(), depth, stencil });
        self.drawable.target = target;
        self.dirty = Dirty::ALL;
    }

    /// The buffers to write to without drawing, with all earlier draws recorded.
    pub(crate) fn draw_buffers(&mut self) -> Result<BufferSet> {
        self.flush_vertices();
        self.prepare_target()?;
        self.buffer_set(Access::Draw)
    }

    /// The buffers to read from, with all earlier draws recorded.
    pub(crate) fn read_buffers(&mut self) -> Result<BufferSet> {
        self.flush_vertices();
        self.buffer_set(Access::Read)
    }

    pub(crate) fn buffer_set(&mut self, access: Access) -> Result<BufferSet> {
        Ok(match self.fbo_buffers(access)? {
            Some(object) => BufferSet::of_object(&object),
            None => self.drawable_buffers(&self.required_drawable(access)?, access),
        })
    }

    fn required_drawable(&self, access: Access) -> Result<Drawable> {
        self.drawable_in_use(access).cloned().ok_or_else(|| {
            gl_error!(InvalidFramebufferOperation, "the context has no drawable, and no framebuffer object is bound")
        })
    }

    fn drawable_buffers(&self, drawable: &Drawable, access: Access) -> BufferSet {
        let (name, buffers) = (self.selected_buffer(access), drawable.buffers());
        let named = [
            name.has_front().then(|| buffers.front()),
            buffers.back().filter(|_| name.has_back()),
            name.aux().and_then(|index| buffers.aux.get(index)),
        ];
        let most = if access == Access::Read { 1 } else { named.len() };
        BufferSet {
            colors: named.into_iter().flatten().take(most).cloned().collect(),
            depth: buffers.depth.clone(),
            stencil: buffers.stencil.clone(),
            size: buffers.size,
            multisampled: drawable.config().samples > 0,
        }
    }
}
