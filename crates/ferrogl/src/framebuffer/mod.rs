//! Framebuffers: the objects with their renderbuffers, the drawables of window systems, clears, blits and reads.
//!
//! It may use `format`, `pixel` and `texture`. It reaches the fragment state through the context.

mod attachment;
mod blit;
pub(crate) mod clear;
mod completeness;
pub(crate) mod drawable;
mod formats;
mod inspect;
mod read;
mod renderbuffer;
mod selected;
mod selection;

pub use attachment::AttachmentPoint;
pub use blit::Corners;
pub use completeness::FramebufferStatus;
pub(crate) use renderbuffer::SharedRenderbuffers;
pub(crate) use selected::BufferSet;
pub use selection::ColorBufferName;

use crate::prelude::*;
use crate::texture::Lease;
use attachment::{Attachment, COLOR_ATTACHMENTS, SLOTS};
use drawable::Drawable;
use ferrogl_raster::{DRAW_BUFFERS, MAX_SIDE, SAMPLES};
use renderbuffer::Renderbuffer;
use selected::{BoundTarget, DrawableBuffers};
use selection::{Selection, only};
use std::sync::Arc;

gl_enum! {
    /// The binding for drawing, the one for reading, or both.
    pub enum FramebufferTarget: "a framebuffer target" {
        /// For binding, both of the others. For all else, the same as `Draw`.
        Both = GL_FRAMEBUFFER,
        Draw = GL_DRAW_FRAMEBUFFER,
        Read = GL_READ_FRAMEBUFFER,
    }
}

/// One of the two framebuffers that a context uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Access {
    Draw,
    Read,
}

impl FramebufferTarget {
    fn access(self) -> Access {
        if self == Self::Read { Access::Read } else { Access::Draw }
    }
}

struct Framebuffer {
    attachments: [Option<Attachment>; SLOTS],
    /// By `Access`.
    selected: [Selection; 2],
}

impl Default for Framebuffer {
    fn default() -> Self {
        Self { attachments: Default::default(), selected: [only(ColorBufferName::Attachment0); 2] }
    }
}

#[derive(Default)]
pub(crate) struct Framebuffers {
    objects: Names<Framebuffer>,
    /// By `Access`. 0 is the drawable.
    bound: [u32; 2],
    /// By `Access`: the surfaces of the bound objects, from their first use until anything changes.
    resolved: [Option<Arc<BufferSet>>; 2],
    /// By `Access`: the same for the bound drawables.
    of_drawables: [Option<DrawableBuffers>; 2],
    target: BoundTarget,
    /// By `Access`: what the program chose for drawables. Until then it is the back buffer, if there is one.
    chosen: [Option<Selection>; 2],
    /// On the textures that the resolved draw framebuffer draws to.
    leases: Vec<Lease>,
    renderbuffer: Option<Arc<Renderbuffer>>,
}

impl Topic for Framebuffers {
    fn query(gl: &Context, name: u32) -> Option<Value> {
        let draw_buffer = name.wrapping_sub(GL_DRAW_BUFFER0) as usize;
        Some(match name {
            GL_DRAW_FRAMEBUFFER_BINDING => gl.framebuffer.bound[Access::Draw as usize].into(),
            GL_READ_FRAMEBUFFER_BINDING => gl.framebuffer.bound[Access::Read as usize].into(),
            GL_RENDERBUFFER_BINDING => gl.framebuffer.renderbuffer.as_ref().map_or(0, |bound| bound.name).into(),
            GL_DRAW_BUFFER => gl.selected_buffers(Access::Draw)[0].into(),
            GL_READ_BUFFER => gl.selected_buffers(Access::Read)[0].into(),
            _ if draw_buffer < DRAW_BUFFERS => gl.selected_buffers(Access::Draw)[draw_buffer].into(),
            GL_MAX_COLOR_ATTACHMENTS => COLOR_ATTACHMENTS.into(),
            GL_MAX_DRAW_BUFFERS => DRAW_BUFFERS.into(),
            GL_MAX_RENDERBUFFER_SIZE => MAX_SIDE.into(),
            GL_MAX_SAMPLES => SAMPLES.into(),
            _ => return formats::query(gl, name),
        })
    }

    fn save(gl: &mut Context, saved: &mut Saved) {
        selection::save(gl, saved);
    }
}

impl Framebuffers {
    fn object(&self, access: Access) -> Option<&Framebuffer> {
        self.objects.get(self.bound[access as usize])
    }

    fn object_mut(&mut self, access: Access) -> Option<&mut Framebuffer> {
        self.objects.get_mut(self.bound[access as usize])
    }
}

impl Context {
    /// `glGenFramebuffers`
    pub fn gen_framebuffers(&mut self, names: &mut [u32]) -> Result {
        self.outside_begin()?;
        self.framebuffer.objects.generate(names);
        Ok(())
    }

    /// `glIsFramebuffer`
    pub fn is_framebuffer(&self, name: u32) -> Result<bool> {
        self.outside_begin()?;
        Ok(self.framebuffer.objects.get(name).is_some())
    }

    /// `glBindFramebufferEXT`. Any unused name becomes a framebuffer object, and 0 is the drawable.
    pub fn bind_framebuffer(&mut self, target: FramebufferTarget, name: u32) -> Result {
        self.outside_begin()?;
        self.framebuffers_changed();
        if name != 0 {
            self.framebuffer.objects.get_or_insert_with(name, Framebuffer::default);
        }
        match target {
            FramebufferTarget::Both => self.framebuffer.bound = [name; 2],
            _ => self.framebuffer.bound[target.access() as usize] = name,
        }
        Ok(())
    }

    /// `glBindFramebuffer`, which outside OpenGL ES takes only generated names.
    pub(crate) fn bind_generated_framebuffer(&mut self, target: FramebufferTarget, name: u32) -> Result {
        let is_known = name == 0 || self.api().is_es() || self.framebuffer.objects.is_used(name);
        ensure!(is_known, InvalidOperation, "{name} is not a name from glGenFramebuffers");
        self.bind_framebuffer(target, name)
    }

    /// `glDeleteFramebuffers`
    pub fn delete_framebuffers(&mut self, names: &[u32]) -> Result {
        self.outside_begin()?;
        self.framebuffers_changed();
        for &name in names {
            self.framebuffer.objects.remove(name);
            self.forget_label(crate::ObjectKind::Framebuffer, name);
            self.framebuffer.bound = self.framebuffer.bound.map(|bound| if bound == name { 0 } else { bound });
        }
        Ok(())
    }

    /// Comes before any change to a binding, an attachment or an attached image.
    pub(crate) fn framebuffers_changed(&mut self) {
        self.flush_vertices();
        self.framebuffer.resolved = [None, None];
        if !self.framebuffer.leases.is_empty() {
            self.framebuffer.leases.clear();
            // A snapshot that kept the old texels would force a copy of them when they catch up.
            self.release_fragment_state();
        }
    }
}
