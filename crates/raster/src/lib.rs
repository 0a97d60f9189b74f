//! The renderer behind ferrogl. It takes validated, typed state, and knows no `GLenum`.
//!
//! Each folder imports only those before it: `state`, `memory`, `sampler`, `stage`, `geometry`, `tile`, `transfer`,
//! `schedule`. Window coordinates have their origin at the bottom left, and matrices are column-major.

mod geometry;
mod memory;
mod sampler;
mod schedule;
mod stage;
mod state;
mod statistics;
mod tile;
mod transfer;

pub use ferrogl_simd::{SimdLevel, with_default_float_mode};
pub use geometry::{Draw, PixelDraw, PixelSource};
pub use memory::{
    Allocator, ColorTarget, Image, Mirror, OutOfMemory, Surface, SurfaceFormat, Target, TexelFormat, check_room,
};
pub use sampler::{Texture, TextureUnit};
#[cfg(unix)]
pub use schedule::watch_for_forks;
pub use schedule::{Renderer, Settings, SettingsError};
pub use stage::fetch::element;
pub use stage::{DrawState, FragmentState};
pub use state::{
    Argument, Array, ArrayFormat, Attribute, Blend, BlendEquation, BlendFactor, BlendFunction, Bytes, Clear,
    ColorMaterial, Combine, CombineFunction, Combiner, Compare, Conversion, Current, DRAW_BUFFERS, DepthMode,
    DepthTest, Faces, Feedback, Filter, Fog, FogCurve, FogSource, IDENTITY, IndexWidth, Indices, Light, Lighting,
    LineState, LineStipple, LogicOp, MAX_ANISOTROPY, MAX_POINT_SIZE, MAX_SIDE, Material, MaterialPart, Matrix, Mode,
    Multisample, NormalScaling, PointState, PolygonMode, PolygonOffset, PolygonState, RasterState, Rect, Run, SAMPLES,
    SUBPIXEL_BITS, Sampler, Scalar, Source, Stencil, StencilOp, TexCoordState, TexGen, TextureKind, UNITS, Vec4,
    VertexState, WindowVertex, Wrap, round_depth,
};
pub use statistics::Statistics;
pub use transfer::{Layout, Presenter, Rows};
