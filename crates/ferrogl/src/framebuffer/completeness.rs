//! Whether a framebuffer object can be used, and the surfaces that it then stands for.

use super::attachment::{Attachment, DEPTH_SLOT, Description, STENCIL_SLOT};
use super::selected::{BufferSet, ColorBuffer};
use super::{Access, AttachmentPoint, Framebuffer, FramebufferTarget};
use crate::Api;
use crate::prelude::*;
use crate::texture::Lease;
use arrayvec::ArrayVec;
use ferrogl_raster::{MAX_SIDE, Renderer};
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
        /// Only OpenGL ES before 3.0 needs all attachments to have one size.
        IncompleteDimensions = GL_FRAMEBUFFER_INCOMPLETE_DIMENSIONS,
        IncompleteLayerTargets = GL_FRAMEBUFFER_INCOMPLETE_LAYER_TARGETS,
    }
}

/// A status other than complete, and the reason for it.
pub(super) struct Fault {
    status: FramebufferStatus,
    reason: String,
}

macro_rules! require {
    ($condition:expr, $status:ident, $($reason:tt)+) => {
        if !$condition {
            return Err(Fault { status: FramebufferStatus::$status, reason: format!($($reason)+) });
        }
    };
}

/// What all attachments of a complete framebuffer share.
pub(super) struct Common {
    size: [u32; 2],
    pub multisampled: bool,
    /// The layers that all attachments have, and that any has. Both are 0 unless it is layered.
    shared_layers: usize,
    most_layers: usize,
}

fn check_attachment(api: Api, slot: usize, attachment: &Attachment) -> Result<Description, Fault> {
    let point = AttachmentPoint::ALL[slot];
    let Some(image) = attachment.description().filter(|image| !image.size.contains(&0)) else {
        let reason = format!("the image at {point} has no pixels");
        return Err(Fault { status: FramebufferStatus::IncompleteAttachment, reason });
    };
    let (format, base) = (image.format, image.format.base());
    let suits = match slot {
        DEPTH_SLOT => base.has_depth(),
        STENCIL_SLOT => base.has_stencil(),
        _ => !base.has_depth() && !base.has_stencil(),
    };
    require!(suits && format.is_renderable(api), IncompleteAttachment, "{point} cannot be {format}");
    let has_surface = slot == STENCIL_SLOT || format.surface_format().is_some();
    require!(has_surface, Unsupported, "ferrogl cannot draw to the {format} at {point}");
    let fits = image.size.iter().all(|&side| side <= MAX_SIDE);
    require!(fits, Unsupported, "with its border, the image at {point} is too large");
    Ok(image)
}

impl Framebuffer {
    /// As in OpenGL 4.1, the draw and read buffers need no image: programs leave them as they are in a framebuffer
    /// that has only depth.
    pub(super) fn check(&self, api: Api) -> Result<Common, Fault> {
        let attached = self.attachments.iter().enumerate().filter_map(|(slot, each)| Some((slot, each.as_ref()?)));
        let images = attached.map(|(slot, attachment)| check_attachment(api, slot, attachment));
        let images: ArrayVec<_, { super::SLOTS }> = images.collect::<Result<_, _>>()?;
        require!(!images.is_empty(), MissingAttachment, "nothing is attached");
        let first = images[0];
        let agree = |test: fn(&Description, &Description) -> bool| images.iter().all(|image| test(image, &first));
        let is_alike = agree(|a, b| a.multisampled == b.multisampled);
        require!(is_alike, IncompleteMultisample, "only some of its attachments are multisampled");
        let is_alike = agree(|a, b| a.fixed_sample_locations == b.fixed_sample_locations);
        require!(is_alike, IncompleteMultisample, "only some of its attachments have fixed sample locations");
        let is_alike = agree(|a, b| a.layers.is_some() == b.layers.is_some());
        require!(is_alike, IncompleteLayerTargets, "only some of its attachments are layered");
        let mut layered_colors = self.attachments[..DEPTH_SLOT].iter().flatten().map(Attachment::layered_target);
        let first_target = layered_colors.next().flatten();
        let is_alike = layered_colors.all(|target| target == first_target);
        require!(is_alike, IncompleteLayerTargets, "its layered colours are different kinds of texture");
        if api.is_es() && api.is_at_least(3, 0) {
            let both = self.attachments[DEPTH_SLOT].as_ref().zip(self.attachments[STENCIL_SLOT].as_ref());
            let is_shared = both.is_none_or(|(depth, stencil)| depth.is_same_object(stencil));
            require!(is_shared, Unsupported, "in {api}, depth and stencil must be one image");
        } else if api.is_es() {
            require!(agree(|a, b| a.size == b.size), IncompleteDimensions, "its attachments differ in size");
        }
        let shared = |axis: usize| images.iter().map(|image| image.size[axis]).min().unwrap_or(0);
        let layers = images.iter().filter_map(|image| image.layers);
        Ok(Common {
            size: [shared(0), shared(1)],
            multisampled: first.multisampled,
            shared_layers: layers.clone().min().unwrap_or(0),
            most_layers: layers.max().unwrap_or(0),
        })
    }

    /// The surfaces in use. `layer` counts only for layered attachments, and those that lack it are left out.
    fn buffers(
        &self,
        renderer: &mut Renderer,
        access: Access,
        layer: usize,
        leases: &mut Vec<Lease>,
    ) -> Result<BufferSet> {
        let has_layer = |attachment: &&Attachment| {
            layer == 0 || attachment.description().and_then(|image| image.layers).is_some_and(|count| layer < count)
        };
        let mut surfaces = |slot: usize| match self.attachments[slot].as_ref().filter(has_layer) {
            Some(attachment) => attachment.surfaces(renderer, layer, (access == Access::Draw).then_some(&mut *leases)),
            None => Ok(Default::default()),
        };
        let (depth, stencil) = (surfaces(DEPTH_SLOT)?.main, surfaces(STENCIL_SLOT)?.stencil);
        let mut buffers = BufferSet { depth, stencil, ..BufferSet::default() };
        for (slot, name) in (0..).zip(self.selected[access as usize]) {
            let Some(index) = name.attachment() else { continue };
            let image = self.attachments[index].as_ref().and_then(Attachment::description);
            if let Some((surface, image)) = surfaces(index)?.main.zip(image) {
                buffers.colors.push(ColorBuffer { slot, surface, format: image.format });
            }
        }
        Ok(buffers)
    }
}

impl Context {
    /// `glCheckFramebufferStatus`
    pub fn check_framebuffer_status(&mut self, target: FramebufferTarget) -> Result<FramebufferStatus> {
        self.outside_begin()?;
        let access = target.access();
        Ok(match self.framebuffer.object(access).map(|object| object.check(self.api())) {
            None if self.drawable_in_use(access).is_none() => FramebufferStatus::Undefined,
            None | Some(Ok(_)) => FramebufferStatus::Complete,
            Some(Err(Fault { status, reason })) => {
                let name = self.framebuffer.bound[access as usize];
                self.warn(|_| format!("framebuffer {name} is {status}: {reason}"));
                status
            }
        })
    }

    /// Finds the surfaces of the bound object, and keeps them until anything changes.
    #[cold]
    pub(super) fn resolve(&mut self, access: Access) -> Result<Arc<BufferSet>> {
        let api = self.api();
        let (state, renderer) = (&mut self.framebuffer, &mut self.raw_renderer);
        let name = state.bound[access as usize];
        let Some(object) = state.objects.get(name) else { return Ok(Arc::default()) };
        let refusal = |Fault { status, reason }| {
            gl_error!(InvalidFramebufferOperation, "framebuffer {name} is {status}: {reason}")
        };
        let Common { size, multisampled, shared_layers, most_layers } = object.check(api).map_err(refusal)?;
        let mut of_layer = |layer| object.buffers(renderer, access, layer, &mut state.leases);
        let drawn_layers = 0..if access == Access::Draw { most_layers } else { 0 };
        let layers = drawn_layers.map(|layer| Ok(of_layer(layer)?.target())).collect::<Result<_>>()?;
        let buffers = Arc::new(BufferSet { size, multisampled, layers, shared_layers, ..of_layer(0)? });
        state.resolved[access as usize] = Some(buffers.clone());
        Ok(buffers)
    }
}
