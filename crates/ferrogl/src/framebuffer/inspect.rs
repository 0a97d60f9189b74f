//! `glGetFramebufferAttachmentParameter`

use super::attachment::{Attachment, Layers, STENCIL_SLOT};
use super::{Access, AttachmentPoint, Drawable, FramebufferTarget};
use crate::format::{Component, InternalFormat};
use crate::prelude::*;
use crate::{ImageTarget, TextureTarget};

/// What the queries on an attachment's format report.
#[derive(Default)]
struct Contents {
    color_bits: [u8; 4],
    depth_bits: u8,
    stencil_bits: u8,
    component_type: u32,
    is_srgb: bool,
}

impl Contents {
    fn of(format: InternalFormat) -> Self {
        Self {
            color_bits: Component::RGBA.map(|component| format.attachment_bits(component)),
            depth_bits: format.bits(Component::Depth),
            stencil_bits: format.bits(Component::Stencil),
            component_type: format.component_type(),
            is_srgb: format.is_srgb(),
        }
    }

    fn get(&self, name: u32) -> Result<Value> {
        Ok(match name {
            GL_FRAMEBUFFER_ATTACHMENT_RED_SIZE..=GL_FRAMEBUFFER_ATTACHMENT_ALPHA_SIZE => {
                self.color_bits[(name - GL_FRAMEBUFFER_ATTACHMENT_RED_SIZE) as usize].into()
            }
            GL_FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE => self.depth_bits.into(),
            GL_FRAMEBUFFER_ATTACHMENT_STENCIL_SIZE => self.stencil_bits.into(),
            GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE => self.component_type.into(),
            GL_FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING => if self.is_srgb { GL_SRGB } else { GL_LINEAR }.into(),
            _ => return Err(Error::bad_enum(name, "a parameter of this attachment")),
        })
    }
}

impl Attachment {
    fn get(&self, name: u32) -> Option<Value> {
        let Self::Texture { object, level, layers } = self else {
            return match (name, self) {
                (GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE, _) => Some(GL_RENDERBUFFER.into()),
                (GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME, Self::Renderbuffer(renderbuffer)) => {
                    Some(renderbuffer.name.into())
                }
                _ => None,
            };
        };
        let (layer, is_cube) = (layers.choose(0), object.target == TextureTarget::CubeMap);
        Some(match name {
            GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE => GL_TEXTURE.into(),
            GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME => object.name.into(),
            GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_LEVEL => (*level).into(),
            GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_LAYER => if is_cube { 0 } else { layer }.into(),
            GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_CUBE_MAP_FACE if is_cube => ImageTarget::FACES[layer].into(),
            GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_CUBE_MAP_FACE => GL_NONE.into(),
            GL_FRAMEBUFFER_ATTACHMENT_LAYERED => (*layers == Layers::All).into(),
            _ => return None,
        })
    }
}

impl Context {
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
        let (slot, last) = AttachmentPoint::of_constant(point)?.slots().into_inner();
        let attachment = match (&object.attachments[slot], &object.attachments[last]) {
            (None, None) => return self.get_of_nothing(point, name),
            (Some(first), Some(last)) if first.is_same_object(last) => first,
            _ => return Err(gl_error!(InvalidOperation, "the depth and stencil attachments are different objects")),
        };
        let has_one_type = slot == last || name != GL_FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE;
        ensure!(has_one_type, InvalidOperation, "depth and stencil have different types");
        let mut contents = attachment.description().map(|image| Contents::of(image.format)).unwrap_or_default();
        if slot == STENCIL_SLOT {
            contents.component_type = self.stencil_type();
        }
        attachment.get(name).map_or_else(|| contents.get(name), Ok)
    }

    fn stencil_type(&self) -> u32 {
        if self.api().has_fixed_function() { GL_INDEX } else { GL_UNSIGNED_INT }
    }

    fn is_early_es(&self) -> bool {
        self.api().is_es() && !self.api().is_at_least(3, 0)
    }

    fn get_of_nothing(&self, point: u32, name: u32) -> Result<Value> {
        let (point, asked) = (EnumName(point), EnumName(name));
        match name {
            GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE => Ok(GL_NONE.into()),
            _ if self.is_early_es() => Err(gl_error!(InvalidEnum, "{point} has no image, so it has no {asked}")),
            GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME => Ok(0.into()),
            _ => Err(gl_error!(InvalidOperation, "{point} has no image, so it has no {asked}")),
        }
    }

    fn get_drawable_attachment(&self, access: Access, point: u32, name: u32) -> Result<Value> {
        ensure!(!self.is_early_es(), InvalidOperation, "no framebuffer object is bound");
        let drawable = self.drawable_in_use(access);
        let config = drawable.map(Drawable::config).unwrap_or_default();
        let mut color = Contents { color_bits: config.color.bits(), ..Contents::of(config.internal_format()) };
        if self.holds_indices(access) {
            color.component_type = GL_INDEX;
        }
        let depth =
            Contents { depth_bits: config.depth_bits, component_type: GL_UNSIGNED_NORMALIZED, ..Contents::default() };
        let stencil =
            Contents { stencil_bits: config.stencil_bits, component_type: self.stencil_type(), ..Contents::default() };
        let contents = match point {
            GL_FRONT_LEFT => Some(color),
            GL_BACK if self.api().is_es() => Some(color),
            GL_BACK_LEFT => (config.double_buffered || config.back_is_front).then_some(color),
            GL_FRONT_RIGHT | GL_BACK_RIGHT => None,
            GL_AUX0..=GL_AUX3 => (point - GL_AUX0 < config.aux_buffers.into()).then_some(color),
            GL_DEPTH => (config.depth_bits > 0).then_some(depth),
            GL_STENCIL => (config.stencil_bits > 0).then_some(stencil),
            _ => return Err(Error::bad_enum(point, "a buffer of a drawable, and no framebuffer object is bound")),
        };
        match contents.filter(|_| drawable.is_some()) {
            None => self.get_of_nothing(point, name),
            Some(_) if name == GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE => Ok(GL_FRAMEBUFFER_DEFAULT.into()),
            Some(contents) => contents.get(name),
        }
    }
}
