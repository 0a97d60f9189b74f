//! Fog.

use crate::prelude::*;
use ferrogl_raster::FogCurve;

gl_enum! {
    /// How fog thickens with distance.
    pub enum FogMode: "a fog mode" {
        Linear = GL_LINEAR,
        Exp = GL_EXP,
        Exp2 = GL_EXP2,
    }
}

gl_enum! {
    /// Whether fog depends on the distance from the eye, or on `glFogCoord`.
    pub enum FogSource: "a source of fog coordinates" {
        FragmentDepth = GL_FRAGMENT_DEPTH,
        Coord = GL_FOG_COORD,
    }
}

gl_enum! {
    /// How the distance from the eye is measured.
    pub enum FogDistance: "a fog distance mode" {
        PlaneAbsolute = GL_EYE_PLANE_ABSOLUTE_NV,
        Plane = GL_EYE_PLANE,
        Radial = GL_EYE_RADIAL_NV,
    }
}

/// A parameter of [`Context::fog`], with its value.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum FogParam {
    /// `GL_FOG_MODE`
    Mode(FogMode),
    /// `GL_FOG_DENSITY`
    Density(f32),
    /// `GL_FOG_START`
    Start(f32),
    /// `GL_FOG_END`
    End(f32),
    /// `GL_FOG_COLOR`
    Color([f32; 4]),
    /// `GL_FOG_INDEX`
    Index(f32),
    /// `GL_FOG_COORD_SRC`
    Source(FogSource),
    /// `GL_FOG_DISTANCE_MODE_NV`
    Distance(FogDistance),
}

#[derive(Clone, PartialEq)]
pub(crate) struct Fog {
    pub mode: FogMode,
    pub density: f32,
    pub start: f32,
    pub end: f32,
    pub color: [f32; 4],
    pub index: f32,
    pub source: FogSource,
    pub distance: FogDistance,
}

impl Default for Fog {
    fn default() -> Self {
        Self {
            mode: FogMode::Exp,
            density: 1.0,
            start: 0.0,
            end: 1.0,
            color: [0.0; 4],
            index: 0.0,
            source: FogSource::FragmentDepth,
            distance: FogDistance::PlaneAbsolute,
        }
    }
}

impl Topic for Fog {
    queries! { |gl|
        GL_FOG_MODE => gl.fog.mode,
        GL_FOG_DENSITY => gl.fog.density,
        GL_FOG_START => gl.fog.start,
        GL_FOG_END => gl.fog.end,
        GL_FOG_COLOR => Value::normalized(gl.fragment_color(gl.fog.color)),
        GL_FOG_INDEX => gl.fog.index,
        GL_FOG_COORD_SRC => gl.fog.source,
        GL_FOG_DISTANCE_MODE_NV => gl.fog.distance,
    }

    fn save(gl: &mut Context, saved: &mut Saved) {
        saved.field(gl, Attrib::FOG, |gl| &mut gl.fog);
    }
}

impl Context {
    /// `glFog`
    pub fn fog(&mut self, param: FogParam) -> Result {
        self.listed(move |gl| {
            let old = gl.fog.clone();
            match param {
                FogParam::Mode(mode) => gl.fog.mode = mode,
                FogParam::Density(density) => {
                    ensure!(density >= 0.0, InvalidValue, "GL_FOG_DENSITY is {density}, but must be 0 or more");
                    gl.fog.density = density;
                }
                FogParam::Start(start) => gl.fog.start = start,
                FogParam::End(end) => gl.fog.end = end,
                FogParam::Color(color) => gl.fog.color = color,
                FogParam::Index(index) => gl.fog.index = index,
                FogParam::Source(source) => gl.fog.source = source,
                FogParam::Distance(distance) => gl.fog.distance = distance,
            }
            if gl.fog != old {
                gl.dirty |= Dirty::VERTEX | Dirty::FRAGMENT;
            }
            Ok(())
        })
    }

    pub(crate) fn fog_snapshot(&self) -> Option<ferrogl_raster::Fog> {
        let Fog { mode, density, start, end, color, index, .. } = self.fog;
        let curve = match mode {
            FogMode::Linear => FogCurve::Linear { start, end },
            FogMode::Exp => FogCurve::Exp { density },
            FogMode::Exp2 => FogCurve::Exp2 { density },
        };
        let color = if self.is_indexed() { [index, 0.0, 0.0, 0.0] } else { self.fragment_color(color) };
        self.enabled(Capability::Fog).then_some(ferrogl_raster::Fog { curve, color })
    }
}
