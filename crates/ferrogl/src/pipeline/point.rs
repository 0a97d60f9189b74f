//! The size of points.

use crate::ClipOrigin;
use crate::prelude::*;
use ferrogl_raster::{MAX_POINT_SIZE, PointState};

/// Smooth points and lines may be narrower than a pixel.
pub(crate) const SMOOTH_SIZES: [f32; 2] = [SIZE_GRANULARITY, MAX_POINT_SIZE];
pub(crate) const ALIASED_SIZES: [f32; 2] = [1.0, MAX_POINT_SIZE];
pub(crate) const SIZE_GRANULARITY: f32 = 0.125;

/// A parameter of [`Context::point_parameter`], with its value.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum PointParam {
    /// `GL_POINT_SIZE_MIN`
    SizeMin(f32),
    /// `GL_POINT_SIZE_MAX`
    SizeMax(f32),
    /// `GL_POINT_FADE_THRESHOLD_SIZE`
    FadeThresholdSize(f32),
    /// `GL_POINT_DISTANCE_ATTENUATION`. The constant, linear and quadratic factors.
    DistanceAttenuation([f32; 3]),
    /// `GL_POINT_SPRITE_COORD_ORIGIN`
    SpriteOrigin(ClipOrigin),
}

#[derive(Clone, Default)]
pub(crate) struct Point {
    /// Without what `glEnable` decides.
    pub state: PointState,
}

impl Topic for Point {
    queries! { |gl|
        GL_POINT_SIZE => gl.point.state.size,
        GL_POINT_SIZE_MIN => gl.point.state.min_size,
        GL_POINT_SIZE_MAX => gl.point.state.max_size,
        GL_POINT_FADE_THRESHOLD_SIZE => gl.point.state.fade_threshold,
        GL_POINT_DISTANCE_ATTENUATION => gl.point.state.attenuation,
        GL_POINT_SPRITE_COORD_ORIGIN =>
            if gl.point.state.sprite_from_bottom { ClipOrigin::LowerLeft } else { ClipOrigin::UpperLeft },
        GL_ALIASED_POINT_SIZE_RANGE => ALIASED_SIZES,
        GL_SMOOTH_POINT_SIZE_RANGE => SMOOTH_SIZES,
        GL_SMOOTH_POINT_SIZE_GRANULARITY => SIZE_GRANULARITY,
    }

    fn save(gl: &mut Context, saved: &mut Saved) {
        saved.field(gl, Attrib::POINT, |gl| &mut gl.point);
    }
}

impl Context {
    /// `glPointSize`
    pub fn point_size(&mut self, size: f32) -> Result {
        self.listed(move |gl| {
            ensure!(size > 0.0, InvalidValue, "the size is {size}, but must be more than 0");
            gl.set(Dirty::RASTER, |gl| &mut gl.point.state.size, size)
        })
    }

    /// `glPointParameter`
    pub fn point_parameter(&mut self, param: PointParam) -> Result {
        let (name, field, size): (_, fn(&mut Self) -> &mut f32, _) = match param {
            PointParam::SizeMin(size) => ("GL_POINT_SIZE_MIN", |gl| &mut gl.point.state.min_size, size),
            PointParam::SizeMax(size) => ("GL_POINT_SIZE_MAX", |gl| &mut gl.point.state.max_size, size),
            PointParam::FadeThresholdSize(size) => {
                ("GL_POINT_FADE_THRESHOLD_SIZE", |gl| &mut gl.point.state.fade_threshold, size)
            }
            PointParam::SpriteOrigin(origin) => {
                return self.set(
                    Dirty::RASTER,
                    |gl| &mut gl.point.state.sprite_from_bottom,
                    origin == ClipOrigin::LowerLeft,
                );
            }
            PointParam::DistanceAttenuation(factors) => {
                return self.set(Dirty::RASTER, |gl| &mut gl.point.state.attenuation, factors);
            }
        };
        self.listed(move |gl| {
            ensure!(size >= 0.0, InvalidValue, "{name} is {size}, but must be 0 or more");
            gl.set(Dirty::RASTER, field, size)
        })
    }

    pub(crate) fn point_snapshot(&self, replaced_coords: [bool; MAX_TEXTURE_UNITS]) -> PointState {
        let api = self.api();
        PointState {
            program_size: self.enabled(Capability::ProgramPointSize) || api.is_es(),
            smooth: self.enabled(Capability::PointSmooth),
            sprite: (self.enabled(Capability::PointSprite) || !api.has_fixed_function()).then_some(replaced_coords),
            ..self.point.state
        }
    }
}
