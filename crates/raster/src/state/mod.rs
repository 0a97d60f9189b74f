//! Plain descriptions of what to draw and how. Each `Default` is OpenGL's initial state. It uses no other folder.

mod arrays;
mod bounds;
mod comparison;
mod depth;
mod draw;
mod fragment;
mod limits;
mod part;
mod raster;
mod settings;
mod texture;
mod vertex;

pub use ferrogl_simd::{Matrix, Vec4};

pub use self::arrays::{
    Array, ArrayFormat, Attribute, Bytes, Conversion, Current, IndexWidth, Indices, MaterialPart, Scalar,
};
pub(crate) use self::bounds::Bounds;
pub use self::bounds::Rect;
pub(crate) use self::comparison::Comparison;
pub(crate) use self::depth::DepthRounding;
pub use self::depth::round_depth;
pub use self::draw::{Clear, ColorClear, ColorValue, FeedbackFormat, Hits, Mode, Run, WindowVertex};
pub use self::fragment::{
    Blend, BlendEquation, BlendFactor, BlendFunction, DepthTest, Fog, FogCurve, LogicOp, Multisample, Stencil,
    StencilOp,
};
pub(crate) use self::limits::{BATCH, CLIP_PLANES};
pub use self::limits::{
    DRAW_BUFFERS, MAX_ANISOTROPY, MAX_BUFFER_TEXELS, MAX_POINT_SIZE, MAX_SIDE, SAMPLES, SUBPIXEL_BITS, UNITS,
};
pub(crate) use self::part::{Class, Part, Piece};
pub use self::raster::{LineState, LineStipple, PointState, PolygonMode, PolygonOffset, PolygonState, RasterState};
pub use self::settings::{Settings, SettingsError};
pub use self::texture::{
    Argument, Combine, CombineFunction, Combiner, DepthMode, Filter, Sampler, Source, Swizzle, TextureKind, Wrap,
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

impl Faces {
    pub(crate) fn has(self, back: bool) -> bool {
        if back { self.back } else { self.front }
    }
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
