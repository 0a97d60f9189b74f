//! Converts a finished picture into memory that a window system shows.

use std::mem;
use std::sync::Mutex;

use ferrogl_simd::Simd;

use super::{Placement, Rows, SharedRows, read_tile};
use crate::memory::{Surface, SurfaceFormat, Value, lock};
use crate::state::{Bounds, Rect};

/// Takes a finished picture, on whichever thread finishes it.
pub trait Presenter: Send {
    /// The memory to convert the picture into.
    fn pixels(&mut self) -> &mut [u8];

    /// What `present` was given when this memory was last filled, or else the default.
    fn take_plain_tiles(&mut self) -> PlainTiles;

    fn present(self: Box<Self>, plain_tiles: PlainTiles);
}

/// The tiles of a presenter's memory that have one colour. A background then need not be written for every frame.
#[derive(Default)]
pub struct PlainTiles {
    picture: Option<(SurfaceFormat, [u32; 2], Rows)>,
    colors: Vec<Mutex<Option<Value>>>,
}

impl PlainTiles {
    /// Starts afresh unless the memory holds a picture of this kind.
    fn follow(&mut self, surface: &Surface, rows: Rows) {
        let picture = Some((surface.format(), surface.size(), rows));
        if self.picture != picture {
            *self = Self { picture, colors: (0..surface.tile_bounds().area()).map(|_| Mutex::default()).collect() };
        }
    }
}

/// A presenter whose pixels are being written. Dropping it presents them.
pub struct Presentation {
    rows: Option<SharedRows<'static>>,
    plain_tiles: PlainTiles,
    /// A raw pointer, since moving a box would invalidate the borrow in `rows`.
    presenter: *mut dyn Presenter,
}

// SAFETY: it owns the presenter, which is `Send`.
unsafe impl Send for Presentation {}
// SAFETY: a shared reference never reaches the presenter.
unsafe impl Sync for Presentation {}

impl Presentation {
    pub(crate) fn new(mut presenter: Box<dyn Presenter>, surface: &Surface, rows: Rows) -> Self {
        let (mut plain_tiles, [width, height]) = (presenter.take_plain_tiles(), surface.size());
        plain_tiles.follow(surface, rows);
        let presenter = Box::into_raw(presenter);
        // SAFETY: the presenter lives, and is left alone, until `drop` has ended this borrow.
        let bytes = unsafe { (*presenter).pixels() };
        let placement = Placement::new(surface, Rect { x: 0, y: 0, width, height }, rows, bytes.len());
        Self { rows: placement.map(|placement| SharedRows::new(bytes, placement)), plain_tiles, presenter }
    }

    pub fn pixels(&self) -> Bounds {
        self.rows.as_ref().map(|rows| rows.placement.pixels).unwrap_or_default()
    }

    pub fn fill_tile<S: Simd>(&self, surface: &Surface, at: [i32; 2]) {
        let Some(rows) = &self.rows else { return };
        let color = surface.view(at).uniform();
        let mut held = lock(&self.plain_tiles.colors[surface.tile_bounds().number(at)]);
        // It is taken first, since a read may stop halfway for want of memory.
        if held.take() != color || color.is_none() {
            read_tile::<S>(surface, at, rows);
        }
        *held = color;
    }
}

impl Drop for Presentation {
    fn drop(&mut self) {
        self.rows = None;
        // SAFETY: it came from `Box::into_raw`, and nothing borrows from it any more.
        unsafe { Box::from_raw(self.presenter) }.present(mem::take(&mut self.plain_tiles));
    }
}
