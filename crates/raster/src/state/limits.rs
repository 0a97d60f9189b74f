//! The limits of the renderer.

/// Texture units.
pub const UNITS: usize = 8;
/// Samples a pixel of a multisampled surface.
pub const SAMPLES: usize = 4;
/// The longest side of a surface, a viewport or an image (without its border).
pub const MAX_SIDE: u32 = 16384;
/// The most texels of a buffer texture.
pub const MAX_BUFFER_TEXELS: u32 = 1 << 27;
/// The largest point size and line width.
pub const MAX_POINT_SIZE: f32 = 255.0;
/// The most probes that anisotropic filtering takes.
pub const MAX_ANISOTROPY: f32 = 16.0;
/// Bits of a window coordinate below the pixel.
pub const SUBPIXEL_BITS: u32 = 8;

/// Planes that a program may clip by, besides those of the view.
pub const CLIP_PLANES: usize = 8;
/// Vectors of vertices or fragments that go through each stage together.
pub const BATCH: usize = ferrogl_shader::BATCH;
/// Colour buffers that a draw can give different colours.
pub const DRAW_BUFFERS: usize = 8;
