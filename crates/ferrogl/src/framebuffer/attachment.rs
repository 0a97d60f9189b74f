//! Attaching images to framebuffer objects, and asking about them.

use super::renderbuffer::{Description, Renderbuffer};
use super::{Access, FramebufferTarget};
use crate::prelude::*;
use crate::texture::{Component, Storage, TextureObject};
use crate::{ImageTarget, TextureTarget};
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
    fn slots(self) -> RangeInclusive<usize> {
        if self == Self::DepthStencil { DEPTH_SLOT..=STENCIL_SLOT } else { self as usize..=self as usize }
    }
}

#[derive(Clone)]
pub(super) enum Attachment {
    Renderbuffer(Arc<Renderbuffer>),
    Texture { object: Arc<TextureObject>, face: usize, level: u32, layer: u32 },
}

impl Attachment {
    /// `None` if there is no such image.
    pub fn description(&self) -> Option<Description> {
        match self {
            Self::Renderbuffer(renderbuffer) => renderbuffer.description(),
            Self::Texture { object, face, level, layer } => {
                let shape = object.lock().level(*face, *level)?.shape();
                let size = [shape.extent.width as u32, shape.extent.height as u32];
                let description = Description { format: shape.format, size, multisampled: false };
                ((*layer as usize) < shape.extent.depth).then_some(description)
            }
        }
    }

    fn is_same_object(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Renderbuffer(own), Self::Renderbuffer(other)) => Arc::ptr_eq(own, other),
            (Self::Texture { object: own, .. }, Self::Texture { object: other, .. }) => Arc::ptr_eq(own, other),
            _ => false,
        }
    }

    fn get(&self, name: u32) -> Option<Value> {
        Some(match (name, self) {
            (GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE, Self::Renderbuffer(_)) => GL_RENDERBUFFER.into(),
            (GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE, Self::Texture { .. }) => GL_TEXTURE.into(),
            (GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME, Self::Renderbuffer(renderbuffer)) => renderbuffer.name.into(),
            (GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME, Self::Texture { object, .. }) => object.name.into(),
            (GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_LEVEL, Self::Texture { level, .. }) => (*level).into(),
            (GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_LAYER, Self::Texture { layer, .. }) => (*layer).into(),
            (GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_CUBE_MAP_FACE, Self::Texture { object, face, .. }) => {
                if object.target == TextureTarget::CubeMap { ImageTarget::FACES[*face].into() } else { 0.into() }
            }
            _ => return None,
        })
    }
}

/// What the queries on an attachment's format report.
#[derive(Default)]
struct Contents {
    /// Red, green, blue, alpha, depth and stencil, in the order of the queries' names.
    bits: [u8; 6],
    component_type: u32,
    is_srgb: bool,
}

impl Contents {
    fn of(image: Description, slot: usize) -> Self {
        use Component::*;
        Self {
            bits: [Red, Green, Blue, Alpha, Depth, Stencil].map(|component| image.bits(component)),
            component_type: match image.format.storage() {
                _ if slot == STENCIL_SLOT => GL_INDEX,
                Storage::Float => GL_FLOAT,
                _ => GL_UNSIGNED_NORMALIZED,
            },
            is_srgb: image.format.is_srgb(),
        }
    }

    fn get(&self, name: u32) -> Result<Value> {
        Ok(match name {
            GL_FRAMEBUFFER_ATTACHMENT_RED_SIZE..=GL_FRAMEBUFFER_ATTACHMENT_STENCIL_SIZE => {
                self.bits[(name - GL_FRAMEBUFFER_ATTACHMENT_RED_SIZE) as usize].into()
            }
            GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE => self.component_type.into(),
            GL_FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING => if self.is_srgb { GL_SRGB_EXT } else { GL_LINEAR }.into(),
            _ => return Err(Error::bad_enum(name, "a parameter of this attachment")),
        })
    }
}

fn get_of_nothing(point: u32, name: u32) -> Result<Value> {
    let is_known = matches!(name, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE | GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME);
    ensure!(is_known, InvalidOperation, "{} has no image, so it has no {}", EnumName(point), EnumName(name));
    Ok(0.into())
}

impl Context {
    /// `glFramebufferRenderbuffer`. The name 0 detaches.
    pub fn framebuffer_renderbuffer(&mut self, target: FramebufferTarget, point: AttachmentPoint, name: u32) -> Result {
        self.outside_begin()?;
        let renderbuffer = self.shared.renderbuffers().get(name).cloned();
        ensure!(name == 0 || renderbuffer.is_some(), InvalidOperation, "{name} is not the name of a renderbuffer");
        self.attach(target, point, renderbuffer.map(Attachment::Renderbuffer))
    }

    /// `glFramebufferTexture1D`, `2D`, `3D` and `Layer`. `layer` is 0 unless the texture is 3D. The name 0 detaches.
    pub fn framebuffer_texture(
        &mut self,
        target: FramebufferTarget,
        point: AttachmentPoint,
        image: ImageTarget,
        name: u32,
        level: u32,
        layer: u32,
    ) -> Result {
        self.outside_begin()?;
        if name == 0 {
            return self.attach(target, point, None);
        }
        let object = self.shared.textures().get(name).cloned();
        let object = object.ok_or_else(|| gl_error!(InvalidOperation, "{name} is not the name of a texture"))?;
        let kind = object.target;
        ensure!(
            !image.is_proxy() && image.texture() == kind,
            InvalidOperation,
            "texture {name} is a {kind}, not a {image}"
        );
        kind.check_level(level)?;
        let layers = if kind == TextureTarget::Texture3D { kind.max_side() } else { 1 };
        ensure!(layer < layers, InvalidValue, "no {kind} has a layer {layer}");
        object.lock().mark_attached();
        self.attach(target, point, Some(Attachment::Texture { object, face: image.face(), level, layer }))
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

    /// `glGetFramebufferAttachmentParameter`. `point` and `name` are [`consts`](crate::consts), since the buffers of
    /// a drawable have names of their own.
    pub fn get_framebuffer_attachment_parameter(
        &self,
        target: FramebufferTarget,
        point: u32,
        name: u32,
    ) -> Result<Value> {
        self.outside_begin()?;
        let Some(object) = self.framebuffer.object(target.access()) else {
            return self.get_drawable_attachment(target.access(), point, name);
        };
        let (slot, last) = AttachmentPoint::try_from(point)?.slots().into_inner();
        let attachment = match (&object.attachments[slot], &object.attachments[last]) {
            (None, None) => return get_of_nothing(point, name),
            (Some(first), Some(last)) if first.is_same_object(last) => first,
            _ => return Err(gl_error!(InvalidOperation, "the depth and stencil attachments are different objects")),
        };
        let contents = || attachment.description().map(|image| Contents::of(image, slot)).unwrap_or_default();
        attachment.get(name).map_or_else(|| contents().get(name), Ok)
    }

    fn get_drawable_attachment(&self, access: Access, point: u32, name: u32) -> Result<Value> {
        let drawable = self.drawable_in_use(access);
        let config = drawable.map(crate::Drawable::config).unwrap_or_default();
        let [red, green, blue, alpha] = config.color.bits();
        let color = [red, green, blue, alpha, 0, 0];
        let (exists, bits) = match point {
            GL_FRONT_LEFT => (true, color),
            GL_BACK_LEFT => (config.double_buffered, color),
            GL_FRONT_RIGHT | GL_BACK_RIGHT => (false, color),
            GL_AUX0..=GL_AUX3 => (point - GL_AUX0 < config.aux_buffers.into(), color),
            GL_DEPTH => (config.depth_bits > 0, [0, 0, 0, 0, config.depth_bits, 0]),
            GL_STENCIL => (config.stencil_bits > 0, [0, 0, 0, 0, 0, config.stencil_bits]),
            _ => return Err(Error::bad_enum(point, "a buffer of a drawable, and no framebuffer object is bound")),
        };
        let has_indices = point == GL_STENCIL || point != GL_DEPTH && self.holds_indices(access);
        let component_type = if has_indices { GL_INDEX } else { GL_UNSIGNED_NORMALIZED };
        match name {
            _ if drawable.is_none() || !exists => get_of_nothing(point, name),
            GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE => Ok(GL_FRAMEBUFFER_DEFAULT.into()),
            _ => Contents { bits, component_type, is_srgb: false }.get(name),
        }
    }
}
