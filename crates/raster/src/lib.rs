//! The renderer behind ferrogl. It takes validated, typed state, and knows no `GLenum`.
//!
//! A draw flows one way: record (`queue`) → `geometry` → `bin` → `tile` → memory (`surface`).
//! Window coordinates have their origin at the bottom left, and matrices are column-major.

mod bin;
mod bounds;
mod draw;
mod float_mode;
mod geometry;
mod image;
mod pass;
mod picture;
mod pool;
mod primitive;
mod program;
mod queue;
mod renderer;
mod settings;
mod simd;
mod state;
mod statistics;
mod surface;
mod texture;
mod tile;
mod transfer;

pub use bounds::Rect;
pub use draw::*;
pub use float_mode::with_default_float_mode;
pub use image::{Image, TexelFormat};
#[cfg(unix)]
pub use pool::host::watch_for_forks;
pub use renderer::Renderer;
pub use settings::{Settings, SettingsError, SimdLevel};
pub use state::*;
pub use statistics::Statistics;
pub use surface::{Surface, SurfaceFormat, Target};
pub use transfer::{Layout, Presenter, Rows};

/// Texture units.
pub const UNITS: usize = 8;
/// Samples a pixel of a multisampled surface.
pub const SAMPLES: usize = 4;
/// The longest side of a surface, a viewport or an image (without its border).
pub const MAX_SIDE: u32 = 16384;
/// The largest point size and line width.
pub const MAX_POINT_SIZE: f32 = 255.0;
/// The most probes that anisotropic filtering takes.
pub const MAX_ANISOTROPY: f32 = 16.0;
/// Bits of a window coordinate below the pixel.
pub const SUBPIXEL_BITS: u32 = 8;

/// An allocation failed, or would be larger than the limits allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfMemory;
