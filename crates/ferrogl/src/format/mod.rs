//! Formats: those of textures and renderbuffers, those of a caller's pixels, and which API has them.
//!
//! This folder holds tables and pure functions. It touches no state of a context.

mod base;
mod codec;
mod encoding;
pub(crate) mod es;
mod extent;
pub(crate) mod paletted;
mod properties;
pub(crate) mod shared_exponent;
mod surfaces;
mod table;

pub(crate) use base::Base;
pub(crate) use codec::{BLOCK_SIDE, Block, Codec};
pub(crate) use encoding::{Encoding, PixelClass};
pub use encoding::{PixelFormat, PixelType};
pub use extent::Extent;
pub(crate) use properties::Component;
pub(crate) use surfaces::Surfaces;
pub use table::InternalFormat;
pub(crate) use table::{Naming, Storage};
