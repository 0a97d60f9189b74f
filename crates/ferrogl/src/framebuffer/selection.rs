//! `glDrawBuffer`, `glDrawBuffers` and `glReadBuffer`

use super::Access;
use super::attachment::check_color_attachment;
use super::drawable::{Config, Drawable};
use crate::prelude::*;
use ferrogl_raster::DRAW_BUFFERS;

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

/// The name for each draw buffer. For reading, only the first counts.
pub(super) type Selection = [ColorBufferName; DRAW_BUFFERS];

pub(super) fn only(name: ColorBufferName) -> Selection {
    std::array::from_fn(|slot| if slot == 0 { name } else { ColorBufferName::None })
}

impl ColorBufferName {
    /// Like `try_from`, but a colour attachment past the limit is `GL_INVALID_OPERATION`.
    pub(crate) fn of_constant(constant: u32) -> Result<Self> {
        check_color_attachment(constant)?;
        constant.try_into()
    }

    pub(super) fn has_front(self) -> bool {
        matches!(self, Self::FrontLeft | Self::Front | Self::Left | Self::FrontAndBack)
    }

    pub(super) fn has_back(self) -> bool {
        matches!(self, Self::BackLeft | Self::Back | Self::Left | Self::FrontAndBack)
    }

    pub(super) fn aux(self) -> Option<usize> {
        (Self::Aux0..=Self::Aux3).contains(&self).then(|| self as usize - Self::Aux0 as usize)
    }

    pub(super) fn attachment(self) -> Option<usize> {
        (self as usize).checked_sub(Self::Attachment0 as usize)
    }

    fn may_name_several(self) -> bool {
        (Self::Front..=Self::FrontAndBack).contains(&self)
    }
}

pub(super) fn save(gl: &mut Context, saved: &mut Saved) {
    for (access, group) in [(Access::Draw, Attrib::COLOR_BUFFER), (Access::Read, Attrib::PIXEL_MODE)] {
        if saved.groups.intersects(group) {
            let chosen = gl.framebuffer.chosen[access as usize];
            let of_object = gl.framebuffer.object(access).map(|object| object.selected[access as usize]);
            saved.on_pop(move |gl| {
                gl.choose_for_drawables(access, chosen);
                of_object.into_iter().for_each(|selection| gl.choose_for_object(access, selection));
            });
        }
    }
}

impl Context {
    /// `glDrawBuffer`
    pub fn draw_buffer(&mut self, name: ColorBufferName) -> Result {
        self.listed(move |gl| gl.choose_buffers(Access::Draw, only(name)))
    }

    /// `glDrawBuffers`: the buffer for each of a fragment shader's colours. Those that are left out get none.
    pub fn draw_buffers(&mut self, names: &[ColorBufferName]) -> Result {
        let count = names.len();
        let selection: Selection =
            std::array::from_fn(|slot| names.get(slot).copied().unwrap_or(ColorBufferName::None));
        self.listed(move |gl| {
            gl.check_draw_buffer_count(count)?;
            let (is_es, is_object) = (gl.api().is_es(), gl.framebuffer.object(Access::Draw).is_some());
            for (slot, name) in selection.into_iter().enumerate().filter(|&(_, name)| name != ColorBufferName::None) {
                let is_single = !name.may_name_several() || is_es && name == ColorBufferName::Back;
                ensure!(is_single, InvalidEnum, "{name} may stand for several buffers");
                ensure!(!selection[..slot].contains(&name), InvalidOperation, "{name} comes twice");
                let is_in_place = !(is_es && is_object) || name.attachment() == Some(slot);
                ensure!(is_in_place, InvalidOperation, "in OpenGL ES, draw buffer {slot} cannot be {name}");
            }
            gl.choose_buffers(Access::Draw, selection)
        })
    }

    /// What `glDrawBuffers` checks before it reads any name.
    #[doc(hidden)]
    pub fn check_draw_buffer_count(&self, count: usize) -> Result {
        ensure!(
            count <= DRAW_BUFFERS,
            InvalidValue,
            "{count} buffers are more than GL_MAX_DRAW_BUFFERS, {DRAW_BUFFERS}"
        );
        let takes_one = self.api().is_es() && self.framebuffer.object(Access::Draw).is_none();
        ensure!(!takes_one || count == 1, InvalidOperation, "in OpenGL ES, a drawable takes exactly one draw buffer");
        Ok(())
    }

    /// `glReadBuffer`
    pub fn read_buffer(&mut self, name: ColorBufferName) -> Result {
        self.listed(move |gl| {
            let is_known = !gl.api().is_es() || !name.has_front();
            ensure!(is_known, InvalidEnum, "OpenGL ES calls a drawable's buffer GL_BACK, and not {name}");
            gl.choose_buffers(Access::Read, only(name))
        })
    }

    fn choose_buffers(&mut self, access: Access, selection: Selection) -> Result {
        let mut names = selection.into_iter().filter(|&name| name != ColorBufferName::None);
        if self.framebuffer.object(access).is_some() {
            if let Some(name) = names.find(|name| name.attachment().is_none()) {
                return Err(gl_error!(InvalidOperation, "a framebuffer object is bound, and it has no {name}"));
            }
            self.choose_for_object(access, selection);
            return Ok(());
        }
        // With no drawable, the choice is for one that comes later.
        let config = self.drawable_in_use(access).map(Drawable::config);
        let config = config.unwrap_or(Config { double_buffered: true, ..Config::default() });
        if let Some(name) = names.find(|&name| !self.has_buffer(config, name)) {
            return Err(gl_error!(InvalidOperation, "no framebuffer object is bound, and the drawable has no {name}"));
        }
        self.choose_for_drawables(access, Some(selection));
        Ok(())
    }

    fn choose_for_drawables(&mut self, access: Access, chosen: Option<Selection>) {
        if std::mem::replace(&mut self.framebuffer.chosen[access as usize], chosen) != chosen {
            self.drawables_changed();
        }
    }

    fn choose_for_object(&mut self, access: Access, selection: Selection) {
        if let Some(object) = self.framebuffer.object_mut(access)
            && std::mem::replace(&mut object.selected[access as usize], selection) != selection
        {
            self.framebuffers_changed();
        }
    }

    fn has_back_buffer(&self, config: Config) -> bool {
        config.double_buffered || config.back_is_front || self.api().is_es()
    }

    fn has_buffer(&self, config: Config, name: ColorBufferName) -> bool {
        name == ColorBufferName::None
            || name.has_front()
            || name.has_back() && self.has_back_buffer(config)
            || name.aux().is_some_and(|index| index < config.aux_buffers.into())
    }

    pub(super) fn selected_buffers(&self, access: Access) -> Selection {
        if let Some(object) = self.framebuffer.object(access) {
            return object.selected[access as usize];
        }
        let Some(config) = self.drawable_in_use(access).map(Drawable::config) else {
            return only(ColorBufferName::None);
        };
        let initial = if self.has_back_buffer(config) { ColorBufferName::Back } else { ColorBufferName::Front };
        // The choice may have been made for another drawable.
        let exist = |names: &Selection| names.iter().all(|&name| self.has_buffer(config, name));
        self.framebuffer.chosen[access as usize].filter(exist).unwrap_or(only(initial))
    }
}
