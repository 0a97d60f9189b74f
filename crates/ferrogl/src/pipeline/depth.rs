//! The depth test.

use crate::CompareFunc;
use crate::prelude::*;
use ferrogl_raster::DepthTest;

#[derive(Clone)]
pub(crate) struct Depth {
    pub func: CompareFunc,
    pub write: bool,
}

impl Default for Depth {
    fn default() -> Self {
        Self { func: CompareFunc::Less, write: true }
    }
}

impl Topic for Depth {
    queries! { |gl|
        GL_DEPTH_FUNC => gl.depth.func,
        GL_DEPTH_WRITEMASK => gl.depth.write,
    }

    fn save(gl: &mut Context, saved: &mut Saved) {
        saved.field(gl, Attrib::DEPTH_BUFFER, |gl| &mut gl.depth);
    }
}

impl Context {
    /// `glDepthFunc`
    pub fn depth_func(&mut self, func: CompareFunc) -> Result {
        self.set(Dirty::FRAGMENT, |gl| &mut gl.depth.func, func)
    }

    /// `glDepthMask`
    pub fn depth_mask(&mut self, write: bool) -> Result {
        self.set(Dirty::FRAGMENT, |gl| &mut gl.depth.write, write)
    }

    pub(crate) fn depth_snapshot(&self) -> Option<DepthTest> {
        let Depth { func, write } = self.depth;
        self.enabled(Capability::DepthTest).then(|| DepthTest { compare: func.to_raster(), write })
    }
}
