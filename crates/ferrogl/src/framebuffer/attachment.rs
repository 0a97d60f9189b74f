//! Attaching images to framebuffer objects.

use super::renderbuffer::Renderbuffer;
use super::{Access, FramebufferTarget};
use crate::format::{InternalFormat, Surfaces};
use crate::prelude::*;
use crate::texture::{Lease, Level, TextureObject};
use crate::{ImageTarget, TextureTarget};
use ferrogl_raster::Renderer;
use std::ops::RangeInclusive;
use std::sync::Arc;

pub(super) const COLOR_ATTACHMENTS: usize = 8;
pub(super) const DEPTH_SLOT: usize = AttachmentPoint::Depth as usize;
pub(super) const STENCIL_SLOT: usize = AttachmentPoint::Stencil as usize;
pub(super) const SLOTS: usize = COLOR_ATTACHMENTS + 2;

gl_enum! {
    /// Where a framebuffer object holds an image.
    pub enum AttachmentPoint: "an attachment point of framebuffer objects" {
        Color0 = GL_COLOR_ATTACHMENT0,
        Color1 = GL_COLOR_ATTACHMENT1,
        Color2 = GL_COLOR_ATTACHMENT2,
        Color3 = GL_COLOR_ATTACHMENT3,
        Color4 = GL_COLOR_ATTACHMENT4,
        Color5 = GL_COLOR_ATTACHMENT5,
        Color6 = GL_COLOR_ATTACHMENT6,
        Color7 = GL_COLOR_ATTACHMENT7,
        Depth = GL_DEPTH_ATTACHMENT,
        Stencil = GL_STENCIL_ATTACHMENT,
        DepthStencil = GL_DEPTH_STENCIL_ATTACHMENT,
    }
}

impl AttachmentPoint {
    /// Like `try_from`, but a colour attachment past the limit is `GL_INVALID_OPERATION`.
    pub(crate) fn of_constant(constant: u32) -> Result<Self> {
        check_color_attachment(constant)?;
        constant.try_into()
    }

    pub(super) fn slots(self) -> RangeInclusive<usize> {
        if self == Self::DepthStencil { DEPTH_SLOT..=STENCIL_SLOT } else { self as usize..=self as usize }
    }
}

pub(super) fn check_color_attachment(constant: u32) -> Result {
    let is_past_limit = (GL_COLOR_ATTACHMENT0 + COLOR_ATTACHMENTS as u32..GL_DEPTH_ATTACHMENT).contains(&constant);
    ensure!(!is_past_limit, InvalidOperation, "a framebuffer object has only {COLOR_ATTACHMENTS} colour attachments");
    Ok(())
}

/// The layers of a level that are attached. The faces of a cube map count as layers.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Layers {
    One(usize),
    /// A geometry shader chooses among them.
    All,
}

impl Layers {
    /// The layer that a draw to the framebuffer's layer `drawn` reaches.
    pub fn choose(self, drawn: usize) -> usize {
        if let Self::One(layer) = self { layer } else { drawn }
    }
}

#[derive(Clone)]
pub(super) enum Attachment {
    Renderbuffer(Arc<Renderbuffer>),
    Texture { object: Arc<TextureObject>, level: u32, layers: Layers },
}

/// What completeness needs to know of an attached image.
#[derive(Clone, Copy)]
pub(super) struct Description {
    pub format: InternalFormat,
    pub size: [u32; 2],
    pub multisampled: bool,
    pub fixed_sample_locations: bool,
    /// `None` unless it is attached as layered.
    pub layers: Option<usize>,
}

/// The face and the layer within it.
fn locate(target: TextureTarget, layer: usize) -> (usize, usize) {
    if target == TextureTarget::CubeMap { (layer, 0) } else { (0, layer) }
}

impl Attachment {
    /// `None` if there is no such image.
    pub fn description(&self) -> Option<Description> {
        let (object, level, layers) = match self {
            Self::Renderbuffer(renderbuffer) => return renderbuffer.description(),
            Self::Texture { object, level, layers } => (object, *level, *layers),
        };
        let (face, layer) = locate(object.target, layers.choose(0));
        let shape = match layers {
            Layers::One(_) => object.lock().level(face, level).map(Level::shape)?,
            Layers::All => object.lock().shape_of_faces(level).ok()?,
        };
        (layer < shape.layers()).then_some(Description {
            format: shape.format,
            size: shape.layer_size(),
            multisampled: shape.target.is_multisample(),
            fixed_sample_locations: shape.fixed_sample_locations,
            layers: (layers == Layers::All).then_some(shape.layers() * shape.target.faces()),
        })
    }

    /// A caller that will draw to them must take a lease.
    pub fn surfaces(&self, renderer: &mut Renderer, layer: usize, leases: Option<&mut Vec<Lease>>) -> Result<Surfaces> {
        match self {
            Self::Renderbuffer(renderbuffer) => Ok(renderbuffer.surfaces()),
            Self::Texture { object, level, layers } => {
                let (face, layer) = locate(object.target, layers.choose(layer));
                object.lock().surfaces(renderer, face, *level, layer, leases)
            }
        }
    }

    pub fn layered_target(&self) -> Option<TextureTarget> {
        if let Self::Texture { object, layers: Layers::All, .. } = self { Some(object.target) } else { None }
    }

    pub fn is_same_object(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Renderbuffer(own), Self::Renderbuffer(other)) => Arc::ptr_eq(own, other),
            (Self::Texture { object: own, .. }, Self::Texture { object: other, .. }) => Arc::ptr_eq(own, other),
            _ => false,
        }
    }
}

fn one_layer(target: TextureTarget, layer: u32) -> Result<Layers> {
    ensure!(layer < target.max_layers(), InvalidValue, "no {target} has a layer {layer}");
    Ok(Layers::One(layer as usize))
}

impl Context {
    /// `glFramebufferRenderbuffer`. The name 0 detaches.
    pub fn framebuffer_renderbuffer(&mut self, target: FramebufferTarget, point: AttachmentPoint, name: u32) -> Result {
        self.outside_begin()?;
        let renderbuffer = self.shared.renderbuffers().get(name).cloned();
        ensure!(name == 0 || renderbuffer.is_some(), InvalidOperation, "{name} is not the name of a renderbuffer");
        self.attach(target, point, renderbuffer.map(Attachment::Renderbuffer))
    }

    /// `glFramebufferTexture1D`, `2D` or `3D`. `layer` is 0 unless the texture is 3D or an array. The name 0 detaches.
    pub fn framebuffer_texture(
        &mut self,
        target: FramebufferTarget,
        point: AttachmentPoint,
        image: ImageTarget,
        name: u32,
        level: u32,
        layer: u32,
    ) -> Result {
        self.attach_texture(target, point, name, level, |kind| {
            let suits = !image.is_proxy() && image.texture() == kind;
            ensure!(suits, InvalidOperation, "texture {name} is a {kind}, not a {image}");
            one_layer(kind, layer).map(|layers| if kind.faces() > 1 { Layers::One(image.face()) } else { layers })
        })
    }

    /// `glFramebufferTextureLayer`: one layer of a 3D texture or an array. The name 0 detaches.
    pub fn framebuffer_texture_layer(
        &mut self,
        target: FramebufferTarget,
        point: AttachmentPoint,
        name: u32,
        level: u32,
        layer: u32,
    ) -> Result {
        self.attach_texture(target, point, name, level, |kind| {
            ensure!(kind.max_layers() > 1, InvalidOperation, "texture {name} is a {kind}, which has no layers");
            one_layer(kind, layer)
        })
    }

    /// `glFramebufferTexture`: a whole level, among whose layers or faces a geometry shader chooses. The name 0 detaches.
    pub fn framebuffer_texture_level(
        &mut self,
        target: FramebufferTarget,
        point: AttachmentPoint,
        name: u32,
        level: u32,
    ) -> Result {
        ensure!(name == 0 || self.is_texture(name)?, InvalidValue, "{name} is not the name of a texture");
        let layers =
            |kind: TextureTarget| if kind.max_layers() > 1 || kind.faces() > 1 { Layers::All } else { Layers::One(0) };
        self.attach_texture(target, point, name, level, |kind| Ok(layers(kind)))
    }

    fn attach_texture(
        &mut self,
        target: FramebufferTarget,
        point: AttachmentPoint,
        name: u32,
        level: u32,
        layers: impl FnOnce(TextureTarget) -> Result<Layers>,
    ) -> Result {
        self.outside_begin()?;
        if name == 0 {
            return self.attach(target, point, None);
        }
        let object = self.shared.textures().get(name).cloned();
        let object = object.ok_or_else(|| gl_error!(InvalidOperation, "{name} is not the name of a texture"))?;
        ensure!(object.target != TextureTarget::Buffer, InvalidOperation, "a buffer texture cannot be drawn to");
        let layers = layers(object.target)?;
        object.target.check_level(level)?;
        object.lock().mark_attached();
        self.attach(target, point, Some(Attachment::Texture { object, level, layers }))
    }

    fn attach(&mut self, target: FramebufferTarget, point: AttachmentPoint, attachment: Option<Attachment>) -> Result {
        self.framebuffers_changed();
        let object = self.framebuffer.object_mut(target.access());
        let object = object.ok_or_else(|| gl_error!(InvalidOperation, "no framebuffer object is bound to {target}"))?;
        object.attachments[point.slots()].fill(attachment);
        Ok(())
    }

    /// Takes a deleted object from the bound framebuffers. The others keep it alive.
    pub(super) fn detach(&mut self, is_deleted: impl Fn(&Attachment) -> bool) {
        self.framebuffers_changed();
        for access in [Access::Draw, Access::Read] {
            for slot in self.framebuffer.object_mut(access).into_iter().flat_map(|object| &mut object.attachments) {
                slot.take_if(|attachment| is_deleted(attachment));
            }
        }
    }

    pub(crate) fn detach_texture(&mut self, deleted: &Arc<TextureObject>) {
        self.detach(|attached| matches!(attached, Attachment::Texture { object, .. } if Arc::ptr_eq(object, deleted)));
    }

    /// `glInvalidateFramebuffer` and the like. `points` are [`consts`](crate::consts), since the buffers of a drawable
    /// have names of their own. The pixels stay as they are.
    pub fn invalidate_framebuffer(&self, target: FramebufferTarget, points: &[u32]) -> Result {
        self.outside_begin()?;
        let is_object = self.framebuffer.object(target.access()).is_some();
        points.iter().try_for_each(|&point| match point {
            _ if is_object => AttachmentPoint::of_constant(point).map(drop),
            GL_COLOR | GL_DEPTH | GL_STENCIL => Ok(()),
            GL_FRONT_LEFT..=GL_BACK_RIGHT | GL_AUX0..=GL_AUX3 | GL_ACCUM => self.check_constant(point),
            _ => Err(Error::bad_enum(point, "a buffer of a drawable, and no framebuffer object is bound")),
        })
    }
}
