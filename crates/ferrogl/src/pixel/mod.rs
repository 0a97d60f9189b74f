//! Images on their way into and out of the GL: formats, types, storage modes and the conversions between them.

mod client;
mod element;
mod format;
mod image;
mod layout;
pub(crate) mod rect;
mod store;
mod surface;
pub(crate) mod transfer;
mod writer;

use client::check_len;
pub use client::{Direction, PixelData, PixelDataMut, Pixels, PixelsMut};
pub(crate) use element::{Element, quantize, with_element};
pub(crate) use format::{Encoding, PixelClass};
pub use format::{PixelFormat, PixelType};
pub(crate) use image::{Bytes, PixelImage};
pub use layout::Extent;
pub(crate) use layout::{Layout, Storage};
pub use store::*;
pub(crate) use surface::*;
pub(crate) use writer::PixelWriter;
