//! `glDrawBuffer` and `glReadBuffer`

use super::target::BoundTarget;
use super::{Config, Drawable};
use crate::Access;
use crate::prelude::*;

gl_enum! {
    /// Colour buffers to draw on or to read from. No drawable has right buffers.
    pub enum ColorBufferName: "the name of a colour buffer" {
        None = GL_NONE,
        FrontLeft = GL_FRONT_LEFT,
        FrontRight = GL_FRONT_RIGHT,
        BackLeft = GL_BACK_LEFT,
        BackRight = GL_BACK_RIGHT,
        Front = GL_FRONT,
        Back = GL_BACK,
        Left = GL_LEFT,
        Right = GL_RIGHT,
        FrontAndBack = GL_FRONT_AND_BACK,
        Aux0 = GL_AUX0,
        Aux1 = GL_AUX1,
        Aux2 = GL_AUX2,
        Aux3 = GL_AUX3,
        Attachment0 = GL_COLOR_ATTACHMENT0,
        Attachment1 = GL_COLOR_ATTACHMENT1,
        Attachment2 = GL_COLOR_ATTACHMENT2,
        Attachment3 = GL_COLOR_ATTACHMENT3,
        Attachment4 = GL_COLOR_ATTACHMENT4,
        Attachment5 = GL_COLOR_ATTACHMENT5,
        Attachment6 = GL_COLOR_ATTACHMENT6,
        Attachment7 = GL_COLOR_ATTACHMENT7,
    }
}

impl ColorBufferName {
    pub(super) fn has_front(self) -> bool {
        matches!(self, Self::FrontLeft | Self::Front | Self::Left | Self::FrontAndBack)
    }

    pub(super) fn has_back(self) -> bool {
        matches!(self, Self::BackLeft | Self::Back | Self::Left | Self::FrontAndBack)
    }

    pub(super) fn aux(self) -> Option<usize> {
        (Self::Aux0..=Self::Aux3).contains(&self).then(|| self as usize - Self::Aux0 as usize)
    }

    fn attachment(self) -> Option<u8> {
        (self as u8).checked_sub(Self::Attachment0 as u8)
    }

    fn exists_in(self, config: Config) -> bool {
        self == Self::None
            || self.has_front()
            || self.has_back() && config.double_buffered
            || self.aux().is_some_and(|index| index < config.aux_buffers.into())
    }
}

impl Context {
    /// `glDrawBuffer`
    pub fn draw_buffer(&mut self, name: ColorBufferName) -> Result {
        self.listed(move |gl| gl.choose_buffer(Access::Draw, name))
    }

    /// `glReadBuffer`
    pub fn read_buffer(&mut self, name: ColorBufferName) -> Result {
        self.listed(move |gl| gl.choose_buffer(Access::Read, name))
    }

    fn choose_buffer(&mut self, access: Access, name: ColorBufferName) -> Result {
        if self.fbo_selection(access).is_some() {
            let is_attachment = name == ColorBufferName::None || name.attachment().is_some();
            ensure!(is_attachment, InvalidOperation, "a framebuffer object is bound, and it has no {name}");
            self.select_fbo_buffer(access, name.attachment());
            return Ok(());
        }
        // With no drawable, the choice is for one that comes later.
        let config = self.drawable_in_use(access).map(Drawable::config);
        let exists = name.exists_in(config.unwrap_or(Config { double_buffered: true, ..Config::default() }));
        ensure!(exists, InvalidOperation, "no framebuffer object is bound, and the drawable has no {name}");
        self.drawable.chosen[access as usize] = Some(name);
        self.drawable.target = BoundTarget::Unknown;
        Ok(())
    }

    pub(super) fn selected_buffer(&self, access: Access) -> ColorBufferName {
        if let Some(attachment) = self.fbo_selection(access) {
            let first = ColorBufferName::Attachment0 as usize;
            return attachment.map_or(ColorBufferName::None, |index| ColorBufferName::ALL[first + usize::from(index)]);
        }
        let Some(config) = self.drawable_in_use(access).map(Drawable::config) else { return ColorBufferName::None };
        let initial = if config.double_buffered { ColorBufferName::Back } else { ColorBufferName::Front };
        // The choice may have been made for another drawable.
        self.drawable.chosen[access as usize].filter(|name| name.exists_in(config)).unwrap_or(initial)
    }
}
