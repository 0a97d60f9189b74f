//! The surfaces that commands draw on and read from, whether of a drawable or of a framebuffer object.

use super::Access;
use crate::format::InternalFormat;
use crate::prelude::*;
use arrayvec::ArrayVec;
use ferrogl_raster::{ColorTarget, DRAW_BUFFERS, Surface, Target};
use std::sync::Arc;

#[derive(Clone)]
pub(crate) struct ColorBuffer {
    /// The draw buffer whose colour it gets.
    pub slot: u8,
    pub surface: Arc<Surface>,
    pub format: InternalFormat,
}

/// The selected buffers of a complete framebuffer. Of a layered one, those of layer 0.
#[derive(Default)]
pub(crate) struct BufferSet {
    /// At most one, for reading.
    pub colors: ArrayVec<ColorBuffer, DRAW_BUFFERS>,
    pub depth: Option<Arc<Surface>>,
    pub stencil: Option<Arc<Surface>>,
    /// The area that all attachments share.
    pub size: [u32; 2],
    pub multisampled: bool,
    /// Empty unless it is layered and bound for drawing.
    pub layers: Vec<Target>,
    /// How many of them every attachment has. Draws reach only those, and clears reach all.
    pub shared_layers: usize,
}

impl BufferSet {
    pub(super) fn target(&self) -> Target {
        let color = |color: &ColorBuffer| ColorTarget { slot: color.slot, surface: color.surface.clone() };
        Target {
            colors: self.colors.iter().map(color).collect(),
            depth: self.depth.clone(),
            stencil: self.stencil.clone(),
        }
    }
}

/// A drawable's selected buffers, which hold until its revision changes.
pub(super) struct DrawableBuffers {
    revision: u32,
    buffers: Arc<BufferSet>,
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
    Object(Arc<BufferSet>),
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

    pub(super) fn prepare_target_for(&mut self, write: ColorWrite) -> Result {
        let state = &self.framebuffer;
        match (&state.target, &state.resolved[Access::Draw as usize], self.drawable()) {
            (BoundTarget::Object(bound), Some(object), _) if Arc::ptr_eq(object, bound) => Ok(()),
            (BoundTarget::Drawable { revision, draws_front }, _, Some(drawable))
                if state.bound[Access::Draw as usize] == 0 && *revision == drawable.revision() =>
            {
                if *draws_front && write != ColorWrite::Nothing {
                    drawable.damage_front();
                }
                Ok(())
            }
            _ => self.retarget(write),
        }
    }

    #[cold]
    fn retarget(&mut self, write: ColorWrite) -> Result {
        let is_object = self.framebuffer.object(Access::Draw).is_some();
        let of_drawable = (!is_object).then(|| self.ready_drawable(write)).transpose()?;
        let buffers = self.buffer_set(Access::Draw)?;
        self.raw_renderer.set_target(&buffers.target());
        self.framebuffer.target = of_drawable.unwrap_or(BoundTarget::Object(buffers));
        self.dirty = Dirty::ALL;
        Ok(())
    }

    /// The buffers to write to without drawing, with all earlier draws recorded.
    pub(crate) fn buffers_to_write(&mut self) -> Result<Arc<BufferSet>> {
        self.flush_vertices();
        self.prepare_target()?;
        self.buffer_set(Access::Draw)
    }

    /// The buffers to read from, with all earlier draws recorded.
    pub(crate) fn buffers_to_read(&mut self) -> Result<Arc<BufferSet>> {
        self.flush_vertices();
        self.buffer_set(Access::Read)
    }

    /// It is the same `Arc` for as long as nothing changes.
    pub(crate) fn buffer_set(&mut self, access: Access) -> Result<Arc<BufferSet>> {
        match &self.framebuffer.resolved[access as usize] {
            Some(buffers) => Ok(buffers.clone()),
            None if self.framebuffer.object(access).is_some() => self.resolve(access),
            None => self.resolve_drawable(access),
        }
    }

    fn resolve_drawable(&mut self, access: Access) -> Result<Arc<BufferSet>> {
        let revision = self.required_drawable(access)?.revision();
        if let Some(known) =
            self.framebuffer.of_drawables[access as usize].as_ref().filter(|it| it.revision == revision)
        {
            return Ok(known.buffers.clone());
        }
        let buffers = Arc::new(self.drawable_buffers(access)?);
        self.framebuffer.of_drawables[access as usize] = Some(DrawableBuffers { revision, buffers: buffers.clone() });
        Ok(buffers)
    }

    /// Comes after a change to the bound drawables, or to the choice among their buffers.
    pub(super) fn drawables_changed(&mut self) {
        self.framebuffer.of_drawables = Default::default();
        self.framebuffer.target = BoundTarget::Unknown;
    }
}

impl super::Framebuffers {
    /// The renderer's target for each layer, after [`Context::prepare_target`]. Empty unless the framebuffer is layered.
    pub(crate) fn layer_targets(&self) -> &[Target] {
        self.resolved[Access::Draw as usize].as_ref().map_or(&[], |buffers| &buffers.layers[..buffers.shared_layers])
    }
}
