//! Pixels and texels at rest: tiled surfaces, images in rows, and their formats. It may use `state`.

mod blocks;
mod changes;
mod debt;
mod deferred;
mod format;
mod image;
mod lending;
mod packing;
mod picture;
mod recode;
mod reserve;
mod sharing;
mod sketch;
mod slab;
mod surface;
mod target;
mod tile_set;

pub(crate) use self::blocks::{Pixels, blocks_in};
pub use self::changes::Mirror;
pub(crate) use self::deferred::{Deferred, Postponed};
pub use self::format::SurfaceFormat;
pub(crate) use self::format::Value;
pub use self::image::{Image, TexelFormat};
pub(crate) use self::image::{PADDING, TexelGrid};
pub(crate) use self::packing::{Codec, Field, with_known_field};
pub use self::packing::{Number, Packing};
pub(crate) use self::picture::{PictureTile, TiledPicture};
pub(crate) use self::recode::{Recoder, SurfaceRecoder, deinterleave, interleave};
pub use self::reserve::{Allocator, check_room};
pub(crate) use self::reserve::{Room, attempt, give_up, grow, has_run_short, room};
pub(crate) use self::sharing::{lock, with_scratch};
pub(crate) use self::sketch::{Facet, Sketch, SketchEdge};
pub(crate) use self::slab::Blocks;
pub use self::surface::Surface;
pub(crate) use self::surface::{
    BLOCKS, Block, BlockSet, PLANE, TILE_BLOCKS, TILE_SHIFT, TILE_SIDE, Tile, TileGuard, TileView, locate, tile_pixels,
};
pub(crate) use self::target::TargetInfo;
pub use self::target::{ColorTarget, Target};
pub(crate) use self::tile_set::TileSet;

/// An allocation failed, or would be larger than the limits allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfMemory;
