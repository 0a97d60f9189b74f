//! What happens to primitives before they are rasterised: transform feedback, and the queries that count them.

use crate::prelude::*;
use crate::program::{Code, Recording};
use crate::{Primitive, QueryTarget};
use ferrogl_glsl::{GeometryInput, GeometryLayout, GeometryOutput};
use ferrogl_raster::{self as raster, Mode, Renderer, Run};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// All but the recording is up to date after `refresh_state`.
#[derive(Default)]
pub(crate) struct Capture {
    /// That of the bound transform feedback object.
    pub recording: Option<Recording>,
    /// Whether draws need anything of this module.
    pub(super) is_on: bool,
    /// No primitive goes on to be rasterised.
    pub(super) discards: bool,
    /// Only some modes can be drawn.
    limits_modes: bool,
    /// A draw that does not fit the buffers is an error, as in OpenGL ES.
    must_fit: bool,
    generated: Option<Arc<AtomicU64>>,
    written: Option<Arc<AtomicU64>>,
}

impl Capture {
    pub fn running(&self) -> Option<&Recording> {
        self.recording.as_ref().filter(|recording| !recording.is_paused)
    }

    #[inline(never)]
    pub(super) fn take(&mut self, draw: &raster::Draw, renderer: &mut Renderer) -> Result {
        let mut recording = self.recording.as_mut().filter(|recording| !recording.is_paused);
        if recording.is_none() && self.generated.is_none() {
            return Ok(());
        }
        if let Some(recording) = recording.as_deref().filter(|_| self.must_fit) {
            check_fit(draw, recording)?;
        }
        let (mut written, mut outcome) = (0, Ok(()));
        let generated = renderer.capture(draw, &mut |words, _| match recording.as_mut().map(|it| it.write(words)) {
            Some(Ok(primitives)) => written += primitives as u64,
            Some(Err(error)) => outcome = Err(error),
            None => {}
        });
        for (counter, count) in [(&self.generated, generated), (&self.written, written)] {
            counter.iter().for_each(|counter| _ = counter.fetch_add(count, Relaxed));
        }
        outcome
    }
}

fn check_fit(draw: &raster::Draw, recording: &Recording) -> Result {
    ensure!(draw.indices.is_none(), InvalidOperation, "OpenGL ES records no draw with indices");
    let corners = recording.corners() as u32;
    let primitives = |&Run { mode, count, .. }: &Run| match mode {
        Mode::LineLoop if count > 1 => count,
        Mode::LineStrip | Mode::TriangleStrip | Mode::TriangleFan => count.saturating_sub(corners - 1),
        _ => count / corners,
    };
    let each: u64 = draw.runs.iter().map(primitives).map(u64::from).sum();
    let (wanted, room) = (each * u64::from(draw.instances), recording.room());
    ensure!(
        wanted <= room as u64,
        InvalidOperation,
        "{wanted} primitives are drawn, but the buffers have room for {room}"
    );
    Ok(())
}

impl Primitive {
    /// What a geometry shader must take as its input. None takes quads or polygons.
    fn geometry_input(self) -> Option<GeometryInput> {
        Some(match self {
            Self::Points => GeometryInput::Points,
            Self::Lines | Self::LineLoop | Self::LineStrip => GeometryInput::Lines,
            Self::LinesAdjacency | Self::LineStripAdjacency => GeometryInput::LinesAdjacency,
            Self::Triangles | Self::TriangleStrip | Self::TriangleFan => GeometryInput::Triangles,
            Self::TrianglesAdjacency | Self::TriangleStripAdjacency => GeometryInput::TrianglesAdjacency,
            Self::Quads | Self::QuadStrip | Self::Polygon => return None,
        })
    }

    /// Points, lines or triangles: what transform feedback gets from a draw in this mode.
    fn recorded_as(self, geometry: Option<GeometryLayout>) -> Self {
        match (geometry.map(|layout| layout.output), self.geometry_input()) {
            (Some(GeometryOutput::Points), _) | (None, Some(GeometryInput::Points)) => Self::Points,
            (Some(GeometryOutput::LineStrip), _) => Self::Lines,
            (None, Some(GeometryInput::Lines | GeometryInput::LinesAdjacency)) => Self::Lines,
            _ => Self::Triangles,
        }
    }
}

impl Context {
    pub(super) fn refresh_capture(&mut self) {
        let lacks_vertex_stage = !self.draw.is_shaded && !self.api().has_fixed_function();
        if lacks_vertex_stage {
            self.warn(|gl| format!("nothing is drawn, since {} needs a program with a vertex shader", gl.api()));
        }
        let (has_geometry, is_es) = (self.geometry_layout().is_some(), self.api().is_es());
        let discards = lacks_vertex_stage || self.enabled(Capability::RasterizerDiscard);
        let capture = &mut self.draw.capture;
        let is_recording = capture.running().is_some();
        capture.generated = self.query.counter(QueryTarget::PrimitivesGenerated).cloned();
        capture.written = self.query.counter(QueryTarget::TransformFeedbackPrimitivesWritten).cloned();
        capture.is_on = is_recording || discards || capture.generated.is_some();
        (capture.discards, capture.limits_modes, capture.must_fit) = (discards, is_recording || has_geometry, is_es);
    }

    fn geometry_layout(&self) -> Option<GeometryLayout> {
        match self.draw.shading.vertex_code()? {
            Code::Linked(executable) => executable.geometry_layout(),
            Code::Assembly(..) => None,
        }
    }

    /// Whether [`Self::check_mode`] can fail.
    #[inline]
    pub(crate) fn limits_modes(&self) -> bool {
        self.draw.capture.limits_modes
    }

    /// Whether the geometry shader and transform feedback take this mode. Follows `prepare_draw`.
    #[inline]
    pub(crate) fn check_mode(&self, mode: Primitive) -> Result {
        if self.limits_modes() { self.check_limited_mode(mode) } else { Ok(()) }
    }

    #[inline(never)]
    fn check_limited_mode(&self, mode: Primitive) -> Result {
        let geometry = self.geometry_layout();
        if let Some(GeometryLayout { input, .. }) = geometry {
            let fits = mode.geometry_input() == Some(input);
            ensure!(fits, InvalidOperation, "the mode is {mode}, but the geometry shader takes {input:?}");
        }
        if let Some(Recording { primitive, .. }) = self.draw.capture.running() {
            let made = mode.recorded_as(geometry);
            ensure!(
                made == *primitive,
                InvalidOperation,
                "the draw makes {made}, but transform feedback records {primitive}"
            );
        }
        Ok(())
    }
}
