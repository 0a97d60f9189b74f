//! The culling, mode, offset and stipple of polygons.

use crate::Face;
use crate::prelude::*;
use ferrogl_raster::{self as raster, Faces, PolygonOffset, PolygonState};

gl_enum! {
    /// The order of a front face's vertices on the screen.
    pub enum Winding: "GL_CW or GL_CCW" {
        Clockwise = GL_CW,
        CounterClockwise = GL_CCW,
    }
}

gl_enum! {
    /// Whether a polygon shows as its corners, its edges or its inside.
    pub enum PolygonMode as raster::PolygonMode: "GL_POINT, GL_LINE or GL_FILL" {
        Point = GL_POINT,
        Line = GL_LINE,
        Fill = GL_FILL,
    }
}

gl_enum! {
    /// The vertex of a primitive that its flat values come from.
    pub enum ProvokingVertex: "GL_FIRST_VERTEX_CONVENTION or GL_LAST_VERTEX_CONVENTION" {
        First = GL_FIRST_VERTEX_CONVENTION,
        Last = GL_LAST_VERTEX_CONVENTION,
    }
}

#[derive(Clone)]
struct Style {
    cull_face: Face,
    front_face: Winding,
    /// Front, then back.
    modes: [PolygonMode; 2],
    /// The factor and the units.
    offset: [f32; 2],
}

pub(crate) struct Polygon {
    style: Style,
    provoking_vertex: ProvokingVertex,
    /// Bit x of row y.
    pub stipple: [u32; 32],
}

impl Default for Polygon {
    fn default() -> Self {
        let modes = [PolygonMode::Fill; 2];
        let style = Style { cull_face: Face::Back, front_face: Winding::CounterClockwise, modes, offset: [0.0; 2] };
        Self { style, provoking_vertex: ProvokingVertex::Last, stipple: [u32::MAX; 32] }
    }
}

impl Topic for Polygon {
    queries! { |gl|
        GL_CULL_FACE_MODE => gl.polygon.style.cull_face,
        GL_FRONT_FACE => gl.polygon.style.front_face,
        GL_POLYGON_MODE => gl.polygon.style.modes,
        GL_PROVOKING_VERTEX => gl.polygon.provoking_vertex,
        GL_QUADS_FOLLOW_PROVOKING_VERTEX_CONVENTION => true,
        GL_POLYGON_OFFSET_FACTOR => gl.polygon.style.offset[0],
        GL_POLYGON_OFFSET_UNITS => gl.polygon.style.offset[1],
        GL_POLYGON_OFFSET_BIAS_EXT => gl.polygon.style.offset[1] / gl.depth_steps(),
    }

    fn save(gl: &mut Context, saved: &mut Saved) {
        saved.field(gl, Attrib::POLYGON, |gl| &mut gl.polygon.style);
        saved.field(gl, Attrib::LIGHTING, |gl| &mut gl.polygon.provoking_vertex);
        saved.field(gl, Attrib::POLYGON_STIPPLE, |gl| &mut gl.polygon.stipple);
    }
}

impl Context {
    /// `glCullFace`
    pub fn cull_face(&mut self, face: Face) -> Result {
        self.set(Dirty::RASTER, |gl| &mut gl.polygon.style.cull_face, face)
    }

    /// `glFrontFace`
    pub fn front_face(&mut self, winding: Winding) -> Result {
        self.set(Dirty::RASTER, |gl| &mut gl.polygon.style.front_face, winding)
    }

    /// `glPolygonMode`
    pub fn polygon_mode(&mut self, face: Face, mode: PolygonMode) -> Result {
        self.listed(move |gl| {
            let is_allowed = face == Face::FrontAndBack || !gl.api().is_core();
            ensure!(is_allowed, InvalidEnum, "the face is {face}, but the core profile has only GL_FRONT_AND_BACK");
            let mut modes = gl.polygon.style.modes;
            modes[face.sides()].fill(mode);
            gl.set(Dirty::RASTER, |gl| &mut gl.polygon.style.modes, modes)
        })
    }

    /// `glProvokingVertex`
    pub fn provoking_vertex(&mut self, vertex: ProvokingVertex) -> Result {
        self.set(Dirty::RASTER, |gl| &mut gl.polygon.provoking_vertex, vertex)
    }

    pub(crate) fn provokes_first(&self) -> bool {
        self.polygon.provoking_vertex == ProvokingVertex::First
    }

    /// `glPolygonOffset`
    pub fn polygon_offset(&mut self, factor: f32, units: f32) -> Result {
        self.set(Dirty::RASTER, |gl| &mut gl.polygon.style.offset, [factor, units])
    }

    /// `glPolygonOffsetEXT`, whose bias is a depth.
    pub(crate) fn polygon_offset_bias(&mut self, factor: f32, bias: f32) -> Result {
        self.listed(move |gl| gl.polygon_offset(factor, bias * gl.depth_steps()))
    }

    /// The units of polygon offset between depths 0 and 1.
    fn depth_steps(&self) -> f32 {
        let bits = self.query_topics(GL_DEPTH_BITS).and_then(|bits| bits.integers().next()).unwrap_or(0);
        (1u32 << if bits == 0 { 24 } else { bits.min(24) }) as f32
    }

    pub(crate) fn polygon_snapshot(&self) -> PolygonState {
        let style = &self.polygon.style;
        PolygonState {
            front_is_clockwise: style.front_face == Winding::Clockwise,
            cull: if self.enabled(Capability::CullFace) { style.cull_face.faces() } else { Faces::default() },
            modes: style.modes.map(PolygonMode::to_raster),
            smooth: self.enabled(Capability::PolygonSmooth),
            stipple: self.enabled(Capability::PolygonStipple).then_some(self.polygon.stipple),
            offset: PolygonOffset {
                factor: style.offset[0],
                units: style.offset[1],
                point: self.enabled(Capability::PolygonOffsetPoint),
                line: self.enabled(Capability::PolygonOffsetLine),
                fill: self.enabled(Capability::PolygonOffsetFill),
            },
        }
    }
}
