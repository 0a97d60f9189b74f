//! Images on their way into and out of the GL: formats, types, storage modes and the conversions between them.
//!
//! It may use `buffer` and `format`. Pixel transfer reaches the imaging subset through the context.

mod channel;
mod client;
mod element;
mod image;
mod layout;
mod small_float;
mod store;
mod surface;
pub(crate) mod table;
pub(crate) mod transfer;
mod writer;

pub(crate) use crate::format::{Encoding, Extent, PixelClass, PixelFormat, PixelType};
use client::check_len;
pub use client::{Direction, PixelData, PixelDataMut, Pixels, PixelsMut};
pub(crate) use element::{Element, Half, SignedRule, quantize, quantize_to_byte, with_element};
pub(crate) use image::{Bytes, PixelImage};
pub(crate) use layout::{Layout, Storage};
pub(crate) use store::PixelStore;
pub use store::PixelStoreMode;
pub(crate) use surface::{
    ClassSurfaces, direct_rows, indices_as_red, native_encoding, overlap, read_surface, write_surface,
};
pub(crate) use writer::PixelWriter;
