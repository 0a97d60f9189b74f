//! Pixels and texels at rest: tiled surfaces, images in rows, and their formats. It may use `state`.

mod format;
mod image;
mod picture;
mod sharing;
mod surface;
mod target;

pub use self::format::SurfaceFormat;
pub(crate) use self::format::Value;
pub use self::image::{Image, TexelFormat};
pub(crate) use self::image::{PADDING, TexelGrid};
pub(crate) use self::picture::{PictureTile, TiledPicture};
pub(crate) use self::sharing::{lock, with_scratch};
pub use self::surface::Surface;
pub(crate) use self::surface::{
    BLOCKS, Block, PLANE, TILE_BLOCKS, TILE_SHIFT, TILE_SIDE, Tile, TileGuard, locate, tile_pixels,
};
pub(crate) use self::target::TargetInfo;
pub use self::target::{ColorTarget, Target};

/// An allocation failed, or would be larger than the limits allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfMemory;
