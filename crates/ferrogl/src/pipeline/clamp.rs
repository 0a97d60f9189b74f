//! Where colours are clamped to [0, 1].

use crate::prelude::*;

gl_enum! {
    /// The colours that [`Context::clamp_color`] is about.
    pub enum ClampTarget: "a kind of colour to clamp" {
        Vertex = GL_CLAMP_VERTEX_COLOR,
        Fragment = GL_CLAMP_FRAGMENT_COLOR,
        Read = GL_CLAMP_READ_COLOR,
    }
}

gl_enum! {
    /// When colours are clamped.
    pub enum ClampMode: "GL_TRUE, GL_FALSE or GL_FIXED_ONLY" {
        Always = GL_TRUE,
        Never = GL_FALSE,
        /// Unless a colour buffer holds floats.
        FixedOnly = GL_FIXED_ONLY,
    }
}

pub(crate) struct Clamps {
    vertex: ClampMode,
    fragment: ClampMode,
    read: ClampMode,
}

impl Default for Clamps {
    fn default() -> Self {
        Self { vertex: ClampMode::Always, fragment: ClampMode::FixedOnly, read: ClampMode::FixedOnly }
    }
}

impl ClampMode {
    fn applies(self, has_floats: impl FnOnce() -> bool) -> bool {
        self == Self::Always || self == Self::FixedOnly && !has_floats()
    }
}

impl Topic for Clamps {
    queries! { |gl|
        GL_CLAMP_VERTEX_COLOR => gl.clamp.vertex,
        GL_CLAMP_FRAGMENT_COLOR => gl.clamp.fragment,
        GL_CLAMP_READ_COLOR => gl.clamp.read,
        GL_RGBA_FLOAT_MODE_ARB => gl.has_unclamped_color_buffer(),
    }

    fn save(gl: &mut Context, saved: &mut Saved) {
        saved.field(gl, Attrib::LIGHTING | Attrib::ENABLE, |gl| &mut gl.clamp.vertex);
        saved.field(gl, Attrib::COLOR_BUFFER | Attrib::ENABLE, |gl| &mut gl.clamp.fragment);
        saved.field(gl, Attrib::COLOR_BUFFER | Attrib::ENABLE, |gl| &mut gl.clamp.read);
    }
}

impl Context {
    /// `glClampColor`
    pub fn clamp_color(&mut self, target: ClampTarget, mode: ClampMode) -> Result {
        match target {
            ClampTarget::Vertex => self.set(Dirty::VERTEX, |gl| &mut gl.clamp.vertex, mode),
            ClampTarget::Fragment => self.set(Dirty::FRAGMENT | Dirty::TEXTURE, |gl| &mut gl.clamp.fragment, mode),
            ClampTarget::Read => self.set(Dirty::NONE, |gl| &mut gl.clamp.read, mode),
        }
    }

    pub(crate) fn clamps_vertex_colors(&self) -> bool {
        self.clamp.vertex.applies(|| self.has_unclamped_color_buffer())
    }

    pub(crate) fn clamps_fragment_colors(&self) -> bool {
        self.clamp.fragment.applies(|| self.has_unclamped_color_buffer())
    }

    /// For `glReadPixels` from a buffer of floats, or from another.
    pub(crate) fn clamps_read_colors(&self, reads_floats: bool) -> bool {
        self.clamp.read.applies(|| reads_floats)
    }

    /// A colour of the state, as fragments and queries get it.
    pub(crate) fn fragment_color<const N: usize>(&self, color: [f32; N]) -> [f32; N] {
        if self.clamps_fragment_colors() { color.map(saturate) } else { color }
    }
}
