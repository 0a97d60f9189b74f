//! Images on their way into and out of the GL: formats, types, storage modes and the conversions between them.
//!
//! It may use `format`. Its commands reach buffer objects and framebuffers through the context.

mod channel;
mod client;
mod element;
mod format;
mod image;
mod layout;
pub(crate) mod rect;
mod small_float;
mod store;
mod surface;
pub(crate) mod transfer;
mod writer;

use client::check_len;
pub use client::{Direction, PixelData, PixelDataMut, Pixels, PixelsMut};
pub(crate) use element::{Element, Half, SignedRule, quantize, with_element};
pub(crate) use format::{Encoding, PixelClass};
pub use format::{PixelFormat, PixelType};
pub(crate) use image::{Bytes, PixelImage};
pub use layout::Extent;
pub(crate) use layout::{Layout, Storage};
pub(crate) use store::PixelStore;
pub use store::PixelStoreMode;
pub(crate) use surface::{direct_rows, indices_as_red, native_encoding, overlap, read_surface, write_surface};
pub(crate) use writer::PixelWriter;
