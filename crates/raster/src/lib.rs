//! The renderer behind ferrogl. It takes validated, typed state, and knows no `GLenum`.
//!
//! Each folder imports only those before it: `state`, `memory`, `sampler`, `stage`, `geometry`, `tile`, `transfer`,
//! `schedule`. Window coordinates have their origin at the bottom left, and matrices are column-major.

mod geometry;
mod memory;
#[cfg(test)]
#[path = "../tests/renderer/comparison/random.rs"]
mod random;
mod sampler;
mod schedule;
mod stage;
mod state;
mod statistics;
mod tile;
mod transfer;

pub use ferrogl_simd::{SimdLevel, vectorized, with_default_float_mode};
pub use geometry::{Draw, PixelDraw, PixelSource};
pub use memory::{
    Allocator, ColorTarget, Image, Mirror, Number, OutOfMemory, Packing, Surface, SurfaceFormat, Target, TexelFormat,
    check_room,
};
pub use sampler::{BoundTexture, Texture, TextureUnit};
pub use schedule::{Renderer, Underway};
#[cfg(unix)]
pub use schedule::{watch_for_forks, with_signals_blocked};
pub use stage::fetch::element;
pub use stage::primitive::SAMPLE_OFFSETS;
pub use stage::shader::{Bound, FragmentShader, GeometryStage, Resources, UniformBlock, VertexShader, VertexStages};
pub use stage::{DrawState, FragmentState};
pub use state::{
    Argument, Array, ArrayFormat, Attribute, Blend, BlendEquation, BlendFactor, BlendFunction, Bytes, Clear,
    ColorClear, ColorMaterial, ColorValue, Combine, CombineFunction, Combiner, Compare, Conversion, Current,
    DRAW_BUFFERS, DepthMode, DepthTest, Faces, FeedbackFormat, Filter, Fog, FogCurve, FogSource, Hits, IDENTITY,
    IndexWidth, Indices, Light, Lighting, LineState, LineStipple, LogicOp, MAX_ANISOTROPY, MAX_BUFFER_TEXELS,
    MAX_POINT_SIZE, MAX_SIDE, Material, MaterialPart, Matrix, Mode, Multisample, NormalScaling, PointState,
    PolygonMode, PolygonOffset, PolygonState, RasterState, Rect, Run, SAMPLES, SUBPIXEL_BITS, Sampler, Scalar,
    Settings, SettingsError, Source, Stencil, StencilOp, Swizzle, TexCoordState, TexGen, TextureKind, UNITS, Vec4,
    VertexState, WindowVertex, Wrap, round_depth,
};
pub use statistics::Statistics;
pub use transfer::{Blit, Layout, PlainTiles, Presenter, Rows};
