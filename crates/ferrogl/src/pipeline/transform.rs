//! The viewport and clip control.

use crate::prelude::*;
use ferrogl_raster::{MAX_SIDE, Rect};

gl_enum! {
    /// The corner of the viewport where clip coordinates (-1, -1) land.
    pub enum ClipOrigin: "GL_LOWER_LEFT or GL_UPPER_LEFT" {
        LowerLeft = GL_LOWER_LEFT,
        UpperLeft = GL_UPPER_LEFT,
    }
}

gl_enum! {
    /// The depths that the view volume spans.
    pub enum ClipDepth: "GL_NEGATIVE_ONE_TO_ONE or GL_ZERO_TO_ONE" {
        NegativeOneToOne = GL_NEGATIVE_ONE_TO_ONE,
        ZeroToOne = GL_ZERO_TO_ONE,
    }
}

pub(crate) struct Transform {
    pub viewport: Rect,
    pub depth_range: [f64; 2],
    pub clip_control: (ClipOrigin, ClipDepth),
}

impl Default for Transform {
    fn default() -> Self {
        Self {
            viewport: Rect::default(),
            depth_range: [0.0, 1.0],
            clip_control: (ClipOrigin::LowerLeft, ClipDepth::NegativeOneToOne),
        }
    }
}

impl Topic for Transform {
    queries! { |gl|
        GL_VIEWPORT => {
            let Rect { x, y, width, height } = gl.transform.viewport;
            [x, y, width as i32, height as i32]
        },
        GL_DEPTH_RANGE => Value::normalized(gl.transform.depth_range),
        GL_CLIP_ORIGIN => gl.transform.clip_control.0,
        GL_CLIP_DEPTH_MODE => gl.transform.clip_control.1,
        GL_MAX_VIEWPORT_DIMS => [MAX_SIDE; 2],
        GL_MAX_CLIP_PLANES => MAX_CLIP_PLANES,
    }

    fn save(gl: &mut Context, saved: &mut Saved) {
        saved.field(gl, Attrib::VIEWPORT, |gl| &mut gl.transform.viewport);
        saved.field(gl, Attrib::VIEWPORT, |gl| &mut gl.transform.depth_range);
        saved.field(gl, Attrib::TRANSFORM, |gl| &mut gl.transform.clip_control);
    }
}

impl Context {
    /// `glViewport`
    pub fn viewport(&mut self, x: i32, y: i32, width: u32, height: u32) -> Result {
        let viewport = Rect { x, y, width: width.min(MAX_SIDE), height: height.min(MAX_SIDE) };
        self.set(Dirty::RASTER, |gl| &mut gl.transform.viewport, viewport)
    }

    /// Sets the viewport to the whole of a first drawable.
    pub(crate) fn fit_viewport(&mut self, [width, height]: [u32; 2]) {
        self.transform.viewport = Rect { x: 0, y: 0, width, height };
        self.dirty |= Dirty::RASTER;
    }

    /// `glDepthRange`
    pub fn depth_range(&mut self, near: f64, far: f64) -> Result {
        self.set(Dirty::RASTER, |gl| &mut gl.transform.depth_range, [near, far].map(saturate))
    }

    /// `glClipControl`
    pub fn clip_control(&mut self, origin: ClipOrigin, depth: ClipDepth) -> Result {
        self.set(Dirty::RASTER, |gl| &mut gl.transform.clip_control, (origin, depth))
    }
}
