//! Fixed function: all that the core profile lacks.
//!
//! It may use every topic but `draw`. Only `context` and `draw` call into it; the others go through `context/fixed.rs`.

pub(crate) mod accum;
pub(crate) mod bake;
pub(crate) mod clip_plane;
pub(crate) mod current;
mod draw_texture;
pub(crate) mod eval;
pub(crate) mod feedback;
pub(crate) mod fog;
pub(crate) mod imaging;
pub(crate) mod immediate;
pub(crate) mod lighting;
pub(crate) mod list;
pub(crate) mod matrix;
pub(crate) mod pixels;
pub(crate) mod raster_pos;
pub(crate) mod select;
pub(crate) mod texenv;
pub(crate) mod texgen;
