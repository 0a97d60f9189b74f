//! Whether a framebuffer object can be used, and the surfaces that it then stands for.

use super::attachment::{Attachment, DEPTH_SLOT, STENCIL_SLOT};
use super::renderbuffer::Description;
use super::{Access, AttachmentPoint, Framebuffer, FramebufferTarget, Surfaces};
use crate::prelude::*;
use crate::texture::Lease;
use ferrogl_raster::{MAX_SIDE, Renderer, Surface, SurfaceFormat};
use std::sync::Arc;

gl_enum! {
    /// Whether a framebuffer can be used, or why not.
    pub enum FramebufferStatus: "a framebuffer status" {
        Complete = GL_FRAMEBUFFER_COMPLETE,
        /// No object is bound, and the context has no drawable.
        Undefined = GL_FRAMEBUFFER_UNDEFINED,
        IncompleteAttachment = GL_FRAMEBUFFER_INCOMPLETE_ATTACHMENT,
        MissingAttachment = GL_FRAMEBUFFER_INCOMPLETE_MISSING_ATTACHMENT,
        IncompleteMultisample = GL_FRAMEBUFFER_INCOMPLETE_MULTISAMPLE,
        Unsupported = GL_FRAMEBUFFER_UNSUPPORTED,
    }
}

/// The surfaces of a complete framebuffer object, for drawing or for reading.
pub(crate) struct FboBuffers {
    /// The draw buffer, or the read buffer.
    pub color: Option<Arc<Surface>>,
    pub depth: Option<Arc<Surface>>,
    pub stencil: Option<Arc<Surface>>,
    /// The area that all attachments share.
    pub size: [u32; 2],
    pub multisampled: bool,
}

/// A status other than complete, and the reason for it.
struct Fault(FramebufferStatus, String);

fn check_attachment(slot: usize, image: Option<Description>) -> Result<Description, Fault> {
    let point = AttachmentPoint::ALL[slot];
    let Some(image @ Description { format, .. }) = image.filter(|image| !image.size.contains(&0)) else {
        return Err(Fault(FramebufferStatus::IncompleteAttachment, format!("the image at {point} has no pixels")));
    };
    let suits = match slot {
        DEPTH_SLOT => format.base().has_depth(),
        STENCIL_SLOT => format.base().has_stencil(),
        _ => format.is_color_renderable(),
    };
    if !suits {
        return Err(Fault(FramebufferStatus::IncompleteAttachment, format!("{point} cannot be {format}")));
    }
    if slot != STENCIL_SLOT && format.surface_format().is_none() {
        return Err(Fault(FramebufferStatus::Unsupported, format!("ferrogl cannot draw to the {format} at {point}")));
    }
    if image.size.iter().any(|&side| side > MAX_SIDE) {
        return Err(Fault(
            FramebufferStatus::Unsupported,
            format!("with its border, the image at {point} is too large"),
        ));
    }
    Ok(image)
}

impl Framebuffer {
    /// The size that all attachments share, and whether they are multisampled. As in OpenGL 4.1, the draw and read
    /// buffers need no image: programs leave them as they are in a framebuffer that has only depth.
    fn check(&self) -> Result<([u32; 2], bool), Fault> {
        use FramebufferStatus::*;
        let attached = self.attachments.iter().enumerate().filter_map(|(slot, each)| Some((slot, each.as_ref()?)));
        let images = attached.map(|(slot, attachment)| check_attachment(slot, attachment.description()));
        let images = images.collect::<Result<Vec<_>, _>>()?;
        let first = images.first().ok_or_else(|| Fault(MissingAttachment, "nothing is attached".into()))?;
        if images.iter().any(|image| image.multisampled != first.multisampled) {
            return Err(Fault(IncompleteMultisample, "only some of its attachments are multisampled".into()));
        }
        let shared = |axis: usize| images.iter().map(|image| image.size[axis]).min().unwrap_or(0);
        Ok(([shared(0), shared(1)], first.multisampled))
    }

    /// The colour, depth and stencil attachments that are in use.
    fn in_use(&self, access: Access) -> [Option<&Attachment>; 3] {
        let slots = [self.selected[access as usize].map(usize::from), Some(DEPTH_SLOT), Some(STENCIL_SLOT)];
        slots.map(|slot| self.attachments[slot?].as_ref())
    }
}

impl Attachment {
    fn surfaces(&self, renderer: &mut Renderer, access: Access, leases: &mut Vec<Lease>) -> Result<Surfaces> {
        Ok(match self {
            Self::Renderbuffer(renderbuffer) => {
                renderbuffer.storage.lock().as_ref().map(|(_, surfaces)| surfaces.clone()).unwrap_or_default()
            }
            Self::Texture { object, face, level, layer } => {
                let leases = (access == Access::Draw).then_some(leases);
                object.lock().surfaces(renderer, *face, *level, *layer as usize, leases)?
            }
        })
    }
}

impl Context {
    /// `glCheckFramebufferStatus`
    pub fn check_framebuffer_status(&mut self, target: FramebufferTarget) -> Result<FramebufferStatus> {
        self.outside_begin()?;
        let access = target.access();
        Ok(match self.framebuffer.object(access).map(Framebuffer::check) {
            None if self.drawable_in_use(access).is_none() => FramebufferStatus::Undefined,
            None | Some(Ok(_)) => FramebufferStatus::Complete,
            Some(Err(Fault(status, reason))) => {
                let name = self.framebuffer.bound[access as usize];
                self.warn(|_| format!("framebuffer {name} is {status}: {reason}"));
                status
            }
        })
    }

    /// The surfaces of the bound object, if one is bound. It is the same `Arc` for as long as nothing changes.
    #[inline]
    pub(crate) fn fbo_buffers(&mut self, access: Access) -> Result<Option<Arc<FboBuffers>>> {
        if self.framebuffer.bound[access as usize] != 0 && self.framebuffer.resolved[access as usize].is_none() {
            self.resolve(access)?;
        }
        Ok(self.framebuffer.resolved[access as usize].clone())
    }

    #[cold]
    fn resolve(&mut self, access: Access) -> Result {
        let (state, renderer) = (&mut self.framebuffer, &mut self.raw_renderer);
        let name = state.bound[access as usize];
        let Some(object) = state.objects.get(name) else { return Ok(()) };
        let (size, multisampled) = object.check().map_err(|Fault(status, reason)| {
            gl_error!(InvalidFramebufferOperation, "framebuffer {name} is {status}: {reason}")
        })?;
        let [color, depth, stencil] = object.in_use(access).map(|attachment| match attachment {
            Some(attachment) => attachment.surfaces(renderer, access, &mut state.leases),
            None => Ok(Surfaces::default()),
        });
        let buffers =
            FboBuffers { color: color?.main, depth: depth?.main, stencil: stencil?.stencil, size, multisampled };
        state.resolved[access as usize] = Some(Arc::new(buffers));
        Ok(())
    }

    /// The formats of the bound draw object's buffers, and whether they are multisampled.
    pub(crate) fn fbo_draw_formats(&self) -> (Vec<SurfaceFormat>, bool) {
        let Some(object) = self.framebuffer.object(Access::Draw) else { return Default::default() };
        let [color, depth, stencil] = object.in_use(Access::Draw).map(|attachment| attachment?.description());
        let any_color = || object.attachments[..DEPTH_SLOT].iter().find_map(|each| each.as_ref()?.description());
        let formats = [color.or_else(any_color), depth].into_iter().filter_map(|image| image?.format.surface_format());
        let stencil = stencil.filter(|image| image.format.base().has_stencil()).map(|_| SurfaceFormat::Stencil);
        (formats.chain(stencil).collect(), object.check().is_ok_and(|(_, multisampled)| multisampled))
    }
}
