//! What a shader may hold. The GL reports these figures, and the `gl_Max*` constants have them.

pub const SOURCE_BYTES: usize = 4 << 20;
/// After macros are expanded.
pub const TOKENS: usize = 1_000_000;
/// Of expressions, blocks, structures, macros and `#if`.
pub const NESTING: usize = 128;
/// In one stage, after its calls are inlined.
pub const OPERATIONS: usize = 256 << 10;
/// Operations on constants leave no code, but take time. With the rest, they may come to this many.
pub(crate) const WORK: usize = 16 * OPERATIONS;
/// The variables of one invocation.
pub const VARIABLE_BYTES: usize = 64 << 10;

pub const ATTRIBUTES: u32 = 16;
pub const VARYING_COMPONENTS: u32 = 128;
/// In the default block, for each stage.
pub const UNIFORM_COMPONENTS: u32 = 16 << 10;
/// For each stage.
pub const UNIFORM_BLOCKS: u32 = 12;
pub const UNIFORM_BLOCK_BYTES: u32 = 64 << 10;
/// For each stage.
pub const TEXTURE_IMAGE_UNITS: u32 = 16;
pub const COMBINED_TEXTURE_IMAGE_UNITS: u32 = 3 * TEXTURE_IMAGE_UNITS;
pub const TEXTURE_COORDS: u32 = 8;
/// Those of fixed function.
pub const TEXTURE_UNITS: u32 = 8;
pub const MIN_TEXEL_OFFSET: i32 = -8;
pub const MAX_TEXEL_OFFSET: i32 = 7;
pub const LIGHTS: u32 = 8;
/// Also the number of clip planes.
pub const CLIP_DISTANCES: u32 = 8;
pub const DRAW_BUFFERS: u32 = 8;
pub const DUAL_SOURCE_DRAW_BUFFERS: u32 = 1;
pub const GEOMETRY_OUTPUT_VERTICES: u32 = 256;
pub const GEOMETRY_TOTAL_OUTPUT_COMPONENTS: u32 = 1024;
pub const FEEDBACK_INTERLEAVED_COMPONENTS: u32 = 64;
pub const FEEDBACK_SEPARATE_COMPONENTS: u32 = 4;
pub const FEEDBACK_SEPARATE_ATTRIBUTES: u32 = 4;
