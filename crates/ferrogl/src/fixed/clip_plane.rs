//! The clip planes. Their switches are also those of a shader's clip distances.

use crate::prelude::*;

#[derive(Default)]
pub(crate) struct ClipPlanes {
    /// In eye coordinates.
    pub equations: [[f32; 4]; MAX_CLIP_PLANES],
}

impl Topic for ClipPlanes {
    fn save(gl: &mut Context, saved: &mut Saved) {
        saved.field(gl, Attrib::TRANSFORM, |gl| &mut gl.clip_planes.equations);
    }
}

impl Context {
    /// `glClipPlane` for `GL_CLIP_PLANE0 + index`. The modelview matrix of this moment places the plane.
    pub fn clip_plane(&mut self, index: usize, equation: [f32; 4]) -> Result {
        self.listed(move |gl| {
            gl.clip_planes.equations[clip_plane_index(index)?] = gl.matrix.modelview.top.transform_plane(equation);
            gl.dirty |= Dirty::VERTEX;
            Ok(())
        })
    }

    /// `glGetClipPlane`: the plane in eye coordinates.
    pub fn get_clip_plane(&self, index: usize) -> Result<[f32; 4]> {
        self.outside_begin()?;
        Ok(self.clip_planes.equations[clip_plane_index(index)?])
    }
}

fn clip_plane_index(index: usize) -> Result<usize> {
    crate::context::enums::numbered(index, GL_CLIP_PLANE0, MAX_CLIP_PLANES, "clip planes")
}
