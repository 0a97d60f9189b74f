//! Plain descriptions of what to draw and how. Each `Default` is OpenGL's initial state. It uses no other folder.

mod bounds;
mod comparison;
mod draw;
mod fragment;
mod limits;
mod raster;
mod texture;
mod vertex;

pub use ferrogl_simd::{Matrix, Vec4};

pub(crate) use self::bounds::Bounds;
pub use self::bounds::Rect;
pub(crate) use self::comparison::Comparison;
pub use self::draw::{
    Array, ArrayFormat, Attribute, Bytes, Clear, Current, Feedback, IndexWidth, Indices, MaterialPart, Mode, Run,
    Scalar, WindowVertex,
};
pub use self::fragment::{
    Blend, BlendEquation, BlendFactor, BlendFunction, DepthTest, Fog, FogCurve, LogicOp, Multisample, Stencil,
    StencilOp,
};
pub(crate) use self::limits::BATCH;
pub use self::limits::{MAX_ANISOTROPY, MAX_POINT_SIZE, MAX_SIDE, SAMPLES, SUBPIXEL_BITS, UNITS};
pub use self::raster::{LineState, LineStipple, PointState, PolygonMode, PolygonOffset, PolygonState, RasterState};
pub use self::texture::{
    Argument, Combine, CombineFunction, Combiner, DepthMode, Filter, Sampler, Source, TextureKind, Wrap,
};
pub use self::vertex::{
    ColorMaterial, FogSource, Light, Lighting, Material, NormalScaling, TexCoordState, TexGen, VertexState,
};

pub const IDENTITY: Matrix = [1., 0., 0., 0., 0., 1., 0., 0., 0., 0., 1., 0., 0., 0., 0., 1.];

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
