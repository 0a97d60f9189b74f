//! Moves pixels between surfaces and plain memory, a tile at a time. It may use `state`, `memory` and
//! `sampler`.

mod blit;
mod compare;
mod convert;
mod copy;
mod present;
mod read;
mod resolve;
mod shared_rows;
mod write;

use ferrogl_simd::LANES;

pub use self::blit::Blit;
pub(crate) use self::blit::Blitter;
pub(crate) use self::compare::holds;
pub(crate) use self::copy::copy_tile;
pub use self::present::{PlainTiles, Presentation, Presenter};
pub(crate) use self::read::read_tile;
pub use self::shared_rows::SharedRows;
pub(crate) use self::write::write_tile;
use crate::memory::{Packing, Pixels, Surface, TILE_SIDE};
use crate::state::{Bounds, Rect, SAMPLES};

/// The form of a pixel in a caller's memory. Any two colours convert, but integers only to integers as signed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Bytes in this order.
    Rgba8,
    Bgra8,
    Rgb8,
    Bgr8,
    /// Four native `u16`.
    Rgba16,
    /// Four native `f32`.
    RgbaFloat,
    Packed(Packing),
    /// A native `f32`.
    Depth,
    /// One byte.
    Stencil,
}

/// How a rectangle's pixels lie in a slice of bytes, which needs no alignment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rows {
    pub layout: Layout,
    /// Bytes from one row to the next.
    pub stride: usize,
    /// The first row is the top one.
    pub top_down: bool,
}

/// A rectangle of a surface, and its place in some bytes.
#[derive(Clone, Copy)]
pub(crate) struct Placement {
    area: Rect,
    rows: Rows,
    /// The part of the area that lies in the surface.
    pub pixels: Bounds,
    /// `None` for all samples of each pixel.
    sample: Option<usize>,
}

impl Placement {
    /// `None` unless the layout suits the surface, and the rows fit into `length` bytes without overlapping.
    pub fn new(surface: &Surface, area: Rect, rows: Rows, length: usize) -> Option<Self> {
        let suits = rows.layout.suits(surface.format());
        let row = (area.width as usize).checked_mul(rows.layout.bytes())?;
        let needed = (area.height as usize).checked_sub(1)?.checked_mul(rows.stride)?.checked_add(row)?;
        let pixels = surface.bounds().intersect(area.into());
        (suits && needed <= length && (row <= rows.stride || area.height == 1) && !pixels.is_empty()).then_some(Self {
            area,
            rows,
            pixels,
            sample: None,
        })
    }

    pub fn of_sample(self, surface: &Surface, sample: u8) -> Self {
        Self { sample: surface.is_multisampled().then_some(usize::from(sample) % SAMPLES), ..self }
    }

    /// The bytes of a row of some of the pixels.
    #[inline(always)]
    fn bytes_of(&self, pixels: Bounds, y: i32) -> std::ops::Range<usize> {
        let from_bottom = y.abs_diff(self.area.y) as usize;
        let row = if self.rows.top_down { self.area.height as usize - 1 - from_bottom } else { from_bottom };
        let start = row * self.rows.stride + pixels.min[0].abs_diff(self.area.x) as usize * self.rows.layout.bytes();
        start..start + pixels.side(0) * self.rows.layout.bytes()
    }
}

/// Up to one row of a tile, from its first pixel that is moved.
type Row = [Pixels; TILE_SIDE as usize / LANES];
