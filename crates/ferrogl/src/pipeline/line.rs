//! The width and stipple of lines.

use crate::pipeline::point::{ALIASED_SIZES, SIZE_GRANULARITY, SMOOTH_SIZES};
use crate::prelude::*;
use ferrogl_raster::{LineState, LineStipple, MAX_POINT_SIZE};

#[derive(Clone)]
pub(crate) struct Line {
    width: f32,
    stipple: LineStipple,
}

impl Default for Line {
    fn default() -> Self {
        Self { width: 1.0, stipple: LineStipple { pattern: u16::MAX, factor: 1 } }
    }
}

impl Topic for Line {
    queries! { |gl|
        GL_LINE_WIDTH => gl.line.width,
        GL_LINE_STIPPLE_PATTERN => gl.line.stipple.pattern,
        GL_LINE_STIPPLE_REPEAT => gl.line.stipple.factor,
        GL_ALIASED_LINE_WIDTH_RANGE => ALIASED_SIZES,
        GL_SMOOTH_LINE_WIDTH_RANGE => SMOOTH_SIZES,
        GL_SMOOTH_LINE_WIDTH_GRANULARITY => SIZE_GRANULARITY,
    }

    fn save(gl: &mut Context, saved: &mut Saved) {
        saved.field(gl, Attrib::LINE, |gl| &mut gl.line);
    }
}

impl Context {
    /// `glLineWidth`
    pub fn line_width(&mut self, width: f32) -> Result {
        self.listed(move |gl| {
            ensure!(width > 0.0, InvalidValue, "the width is {width}, but must be more than 0");
            let is_deprecated = width > 1.0 && gl.api().forward_compatible;
            ensure!(!is_deprecated, InvalidValue, "the width is {width}, but a forward-compatible context allows 1");
            gl.set(Dirty::RASTER, |gl| &mut gl.line.width, width)
        })
    }

    /// `glLineStipple`. Each bit of the pattern, from the lowest, stands for `factor` pixels.
    pub fn line_stipple(&mut self, factor: i32, pattern: u16) -> Result {
        self.set(Dirty::RASTER, |gl| &mut gl.line.stipple, LineStipple { pattern, factor: factor.clamp(1, 256) as u16 })
    }

    pub(crate) fn line_snapshot(&self) -> LineState {
        LineState {
            width: self.line.width.min(MAX_POINT_SIZE),
            smooth: self.enabled(Capability::LineSmooth),
            stipple: self.enabled(Capability::LineStipple).then_some(self.line.stipple),
        }
    }
}
