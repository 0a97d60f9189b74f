//! Snapshots of drawing state. Each `Default` is OpenGL's initial state.

mod fragment;
mod raster;
mod texture;
mod vertex;

use std::sync::Arc;

pub use fragment::*;
pub use raster::*;
pub use texture::*;
pub use vertex::*;

pub type Vec4 = [f32; 4];
pub type Matrix = [f32; 16];

pub const IDENTITY: Matrix = [1., 0., 0., 0., 0., 1., 0., 0., 0., 0., 1., 0., 0., 0., 0., 1.];

/// All that a draw depends on. What changes between most draws is held by value. The rest is shared:
/// make a new `Arc` only when its contents change.
#[derive(Clone, Debug)]
pub struct DrawState {
    pub modelview: Matrix,
    /// Front, then back.
    pub materials: [Material; 2],
    pub vertex: Arc<VertexState>,
    pub raster: Arc<RasterState>,
    pub fragment: Arc<FragmentState>,
}

impl Default for DrawState {
    fn default() -> Self {
        Self {
            modelview: IDENTITY,
            materials: Default::default(),
            vertex: Arc::default(),
            raster: Arc::default(),
            fragment: Arc::default(),
        }
    }
}

/// A set of polygon faces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Faces {
    pub front: bool,
    pub back: bool,
}

/// How an incoming value must compare with a stored one to pass.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Compare {
    Never,
    Less,
    Equal,
    LessEqual,
    Greater,
    NotEqual,
    GreaterEqual,
    #[default]
    Always,
}
