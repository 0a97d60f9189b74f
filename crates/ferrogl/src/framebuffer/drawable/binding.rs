//! The drawables that a context is bound to.

use super::{ColorFormat, Config, Drawable};
use crate::framebuffer::Access;
use crate::prelude::*;

#[derive(Default)]
pub(crate) struct Drawables {
    /// The one to draw on, then the one to read from.
    bound: Option<[Drawable; 2]>,
    was_ever_bound: bool,
}

impl Topic for Drawables {}

impl Context {
    /// A context that is bound to a new drawable of its own.
    pub fn offscreen(config: Config, width: u32, height: u32) -> Result<Self> {
        let (mut gl, drawable) = (Self::new(), Drawable::new(config, width, height)?);
        gl.bind_drawables(Some((&drawable, &drawable)));
        Ok(gl)
    }

    /// Chooses the drawables to draw on and to read from. With none, only framebuffer objects can be used.
    /// The first that a context draws on sets its viewport and scissor box.
    pub fn bind_drawables(&mut self, draw_and_read: Option<(&Drawable, &Drawable)>) {
        self.flush_vertices();
        self.drawable.bound = draw_and_read.map(|(draw, read)| [draw.clone(), read.clone()]);
        self.drawables_changed();
        if let Some((draw, _)) = draw_and_read
            && !std::mem::replace(&mut self.drawable.was_ever_bound, true)
        {
            self.fit_viewport(draw.size());
            self.fit_scissor_box(draw.size());
        }
        self.dirty = Dirty::ALL;
    }

    /// The drawable that is bound for drawing.
    pub fn drawable(&self) -> Option<&Drawable> {
        self.drawable.bound.as_ref().map(|[draw, _]| draw)
    }

    /// The drawable that commands use, unless a framebuffer object takes its place.
    pub(crate) fn drawable_in_use(&self, access: Access) -> Option<&Drawable> {
        let bound = self.drawable.bound.as_ref()?;
        (self.framebuffer.bound[access as usize] == 0).then_some(&bound[access as usize])
    }

    pub(crate) fn holds_indices(&self, access: Access) -> bool {
        self.drawable_in_use(access).is_some_and(|drawable| drawable.config().color == ColorFormat::Index8)
    }

    /// Whether the framebuffer being drawn to holds colour indices.
    pub(crate) fn is_indexed(&self) -> bool {
        self.holds_indices(Access::Draw)
    }
}
