//! The scissor test.

use crate::prelude::*;
use ferrogl_raster::Rect;

#[derive(Clone, Default)]
pub(crate) struct Scissor {
    pub rect: Rect,
}

impl Topic for Scissor {
    queries! { |gl|
        GL_SCISSOR_BOX => {
            let Rect { x, y, width, height } = gl.scissor.rect;
            [x, y, width as i32, height as i32]
        },
    }

    fn save(gl: &mut Context, saved: &mut Saved) {
        saved.field(gl, Attrib::SCISSOR, |gl| &mut gl.scissor);
    }
}

impl Context {
    /// `glScissor`
    pub fn scissor(&mut self, x: i32, y: i32, width: u32, height: u32) -> Result {
        let [width, height] = [width, height].map(|side| side.min(i32::MAX as u32));
        self.set(Dirty::RASTER, |gl| &mut gl.scissor.rect, Rect { x, y, width, height })
    }

    /// The scissor box, if the test is on.
    pub(crate) fn scissor_box(&self) -> Option<Rect> {
        self.enabled(Capability::ScissorTest).then_some(self.scissor.rect)
    }

    /// Sets the box to the whole of the context's first drawable.
    pub(crate) fn fit_scissor_box(&mut self, [width, height]: [u32; 2]) {
        self.scissor.rect = Rect { x: 0, y: 0, width, height };
        self.dirty |= Dirty::RASTER;
    }
}
