//! How primitives become fragments.

use super::Faces;
use crate::state::{MAX_POINT_SIZE, Rect, UNITS};

#[derive(Clone, Debug, PartialEq)]
pub struct RasterState {
    pub viewport: Rect,
    /// Near, then far.
    pub depth_range: [f32; 2],
    pub depth_clamp: bool,
    /// Clip-space z runs from 0 to w, not from -w.
    pub zero_to_one_depth: bool,
    /// Clip-space y points down. The front face stays as the program sees it.
    pub upper_left_origin: bool,
    pub scissor: Option<Rect>,
    /// Rasterise by samples, where the target has them.
    pub multisample: bool,
    pub flat: bool,
    /// What is flat comes from a primitive's first vertex, not from its last.
    pub provokes_first: bool,
    pub point: PointState,
    pub line: LineState,
    pub polygon: PolygonState,
}

impl Default for RasterState {
    fn default() -> Self {
        Self {
            viewport: Rect::default(),
            depth_range: [0.0, 1.0],
            depth_clamp: false,
            zero_to_one_depth: false,
            upper_left_origin: false,
            scissor: None,
            multisample: true,
            flat: false,
            provokes_first: false,
            point: PointState::default(),
            line: LineState::default(),
            polygon: PolygonState::default(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct PointState {
    pub size: f32,
    pub smooth: bool,
    pub min_size: f32,
    pub max_size: f32,
    pub fade_threshold: f32,
    /// Constant, linear, quadratic.
    pub attenuation: [f32; 3],
    /// For point sprites: the units whose coordinates are replaced.
    pub sprite: Option<[bool; UNITS]>,
    /// A sprite's t is 0 at its bottom, not at its top.
    pub sprite_from_bottom: bool,
    /// The size comes from the shader, where that writes one.
    pub program_size: bool,
}

impl PointState {
    pub(crate) fn is_attenuated(&self) -> bool {
        self.attenuation != [1.0, 0.0, 0.0]
    }
}

impl Default for PointState {
    fn default() -> Self {
        Self {
            size: 1.0,
            smooth: false,
            min_size: 0.0,
            max_size: MAX_POINT_SIZE,
            fade_threshold: 1.0,
            attenuation: [1.0, 0.0, 0.0],
            sprite: None,
            sprite_from_bottom: false,
            program_size: false,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct LineState {
    pub width: f32,
    pub smooth: bool,
    pub stipple: Option<LineStipple>,
}

impl Default for LineState {
    fn default() -> Self {
        Self { width: 1.0, smooth: false, stipple: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineStipple {
    pub pattern: u16,
    /// 1 to 256.
    pub factor: u16,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PolygonState {
    pub front_is_clockwise: bool,
    pub cull: Faces,
    /// Front, then back.
    pub modes: [PolygonMode; 2],
    pub smooth: bool,
    /// Bit `x % 32` of row `y % 32` keeps the pixel at (x, y).
    pub stipple: Option<[u32; 32]>,
    pub offset: PolygonOffset,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PolygonMode {
    Point,
    Line,
    #[default]
    Fill,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PolygonOffset {
    pub factor: f32,
    pub units: f32,
    pub point: bool,
    pub line: bool,
    pub fill: bool,
}
