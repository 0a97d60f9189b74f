//! The path of a draw to the renderer: it gathers the state of every topic, and may use them all.

mod arrays;
mod builtin;
mod capture;
pub(crate) mod fragment;
mod resources;
mod shading;
mod slices;
mod snapshot;

pub use slices::Vertices;

use crate::RenderMode;
use crate::context::backlog::Backlog;
use crate::fixed::feedback::Feedback;
use crate::fixed::select::Select;
use crate::prelude::*;
use crate::vertex::{ArrayList, Geometry, Slots, Values};
use ferrogl_raster::{DrawState, Renderer, Run, Target};
use std::sync::Arc;

#[derive(Default)]
pub(crate) struct Draw {
    /// Up to date after `refresh_state`.
    pub state: DrawState,
    /// The attributes that can affect the outcome under that state. The arrays of the others are never read:
    /// programs leave them enabled after freeing them.
    pub needed: Slots,
    /// The vertex stage is a shader, which needs no array of positions.
    pub is_shaded: bool,
    /// The condition of `glBeginConditionalRender` has failed.
    pub is_skipped: bool,
    pub mode: RenderMode,
    pub backlog: Backlog,
    pub capture: capture::Capture,
    shading: shading::Shading,
    /// A shader reads the numbers of vertices or primitives, which start anew in each block.
    pub counts_primitives: bool,
    /// A target for each layer, if the framebuffer has layers and a geometry shader chooses among them.
    layers: Vec<Target>,
    /// For a uniform block that has none.
    no_bytes: Arc<Vec<u8>>,
}

impl Topic for Draw {
    queries! { |gl|
        GL_RENDER_MODE => gl.draw.mode,
    }
}

impl Draw {
    /// Vertices with no arrays yet, which have these current values.
    #[inline(always)]
    pub fn geometry<'a, 'b>(
        &self,
        values: &'a Values,
        runs: &'a [Run],
        arrays: &'b mut ArrayList<'a>,
    ) -> Geometry<'a, 'b> {
        let mut geometry = Geometry::new(values, self.state.vertex.indexed, runs, arrays);
        if self.is_shaded {
            geometry.repeat_current_values(self.needed, values);
        }
        geometry
    }

    /// It takes parts of the context, since the geometry may borrow another.
    #[inline]
    pub fn submit(
        &mut self,
        geometry: &Geometry,
        renderer: &mut Renderer,
        feedback: &mut Feedback,
        select: &mut Select,
    ) -> Result {
        if self.is_skipped {
            return Ok(());
        }
        let draw = geometry.under(&self.state);
        if self.capture.is_on {
            self.capture.take(&draw, renderer)?;
            if self.capture.discards {
                return Ok(());
            }
        }
        match self.mode {
            RenderMode::Render if self.layers.is_empty() => renderer.draw(&draw),
            RenderMode::Render => renderer.draw_layers(&draw, &self.layers),
            RenderMode::Select => renderer.select(&draw, select.hits()),
            RenderMode::Feedback => feedback.take(&draw, renderer),
        }
        Ok(())
    }
}

impl Context {
    /// Draws the waiting vertices, then makes the renderer's target and the snapshots ready for another draw.
    #[inline]
    pub(crate) fn prepare_draw(&mut self) -> Result {
        self.flush_vertices();
        self.prepare_target()?;
        self.refresh_state()
    }

    /// Not in feedback or selection mode.
    pub(crate) fn is_rendering(&self) -> bool {
        self.draw.mode == RenderMode::Render
    }

    /// Whether clears and pixel rectangles reach the framebuffer.
    pub(crate) fn makes_fragments(&self) -> bool {
        !self.draw.is_skipped && !self.enabled(Capability::RasterizerDiscard)
    }

    /// For a draw of pixels, after `prepare_draw`.
    pub(crate) fn renderer_and_state(&mut self) -> (&mut Renderer, &DrawState) {
        (&mut self.raw_renderer, &self.draw.state)
    }
}
