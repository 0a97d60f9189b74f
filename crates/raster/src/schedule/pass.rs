//! A pass draws some chunks into a target, tile by tile, and may move each tile on while it is in the cache.

use std::cell::Cell;
use std::sync::{Arc, Mutex};

use ferrogl_simd::{Kernel, Simd, SimdLevel, dispatch};

use crate::geometry::bin::Chunk;
use crate::memory::{Surface, TILE_SHIFT, Target, lock, with_scratch};
use crate::state::Bounds;
use crate::statistics::Counter;
use crate::tile;
use crate::transfer::{
    Placement, Presentation, SharedRows, {self},
};

/// Fewer pixels than this are done before a worker would have woken.
const PIXELS_WORTH_SHARING: usize = 16 << 10;

pub type SpareChunks = Arc<Mutex<Vec<Chunk>>>;

/// What happens to a tile once it is drawn.
pub enum Transfer<'a> {
    None,
    Read(&'a Surface, SharedRows<'a>),
    Write(&'a Surface, Placement, &'a [u8]),
    Copy { from: Arc<Surface>, to: Arc<Surface>, area: Bounds },
    Present(Arc<Surface>, Presentation),
}

impl Transfer<'_> {
    fn pixels(&self) -> Bounds {
        match self {
            Self::None => Bounds::EMPTY,
            Self::Read(_, rows) => rows.placement.pixels,
            Self::Write(_, placement, _) => placement.pixels,
            Self::Copy { area, .. } => *area,
            Self::Present(_, presentation) => presentation.rows().map(|rows| rows.placement.pixels).unwrap_or_default(),
        }
    }

    fn run<S: Simd>(&self, tile: [i32; 2]) {
        match self {
            Self::None => {}
            Self::Read(surface, rows) => transfer::read_tile::<S>(surface, tile, rows),
            Self::Write(surface, placement, bytes) => transfer::write_tile(surface, tile, placement, bytes),
            Self::Copy { from, to, area } => transfer::copy_tile::<S>(from, to, tile, *area),
            Self::Present(surface, presentation) => {
                presentation.rows().into_iter().for_each(|rows| transfer::read_tile::<S>(surface, tile, rows))
            }
        }
    }
}

pub struct Pass<'a> {
    target: Arc<Target>,
    chunks: Vec<Chunk>,
    spare: SpareChunks,
    transfer: Transfer<'a>,
    simd: SimdLevel,
    drawn: Bounds,
    moved: Bounds,
    /// The tiles of one item of the job. Many that are only cleared are not worth claiming one by one.
    stretch: usize,
    pixels: usize,
}

impl<'a> Pass<'a> {
    pub fn new(
        target: Arc<Target>,
        chunks: Vec<Chunk>,
        spare: SpareChunks,
        transfer: Transfer<'a>,
        simd: SimdLevel,
    ) -> Self {
        let drawn = chunks.iter().fold(Bounds::EMPTY, |tiles, chunk| tiles.union(chunk.tiles));
        let moved = transfer.pixels().cells(TILE_SHIFT);
        let pixels = chunks.iter().map(Chunk::pixels).sum::<usize>() + transfer.pixels().area() / 4;
        let stretch = (drawn.union(moved).area() / 256).clamp(1, 8);
        Self { target, chunks, spare, transfer, simd, drawn, moved, stretch, pixels }
    }

    pub fn items(&self) -> usize {
        self.drawn.union(self.moved).area().div_ceil(self.stretch)
    }

    pub fn is_worth_sharing(&self) -> bool {
        self.pixels >= PIXELS_WORTH_SHARING
    }

    pub fn run(&self, item: usize) {
        struct Item<'a>(&'a Pass<'a>, usize);

        impl Kernel for Item<'_> {
            type Output = ();
            fn run<S: Simd>(self) {
                thread_local!(static SCRATCH: Cell<Option<Box<tile::Scratch>>> = const { Cell::new(None) });
                let Item(pass, item) = self;
                let tiles = pass.drawn.union(pass.moved);
                for at in (item * pass.stretch..tiles.area()).take(pass.stretch).map(|number| tiles.point(number)) {
                    if pass.drawn.contains(at) {
                        let draw = |scratch: &mut _| tile::draw::<S>(&pass.target, &pass.chunks, at, scratch);
                        Counter::Tiles.time(|| with_scratch(&SCRATCH, draw));
                    }
                    if pass.moved.contains(at) {
                        Counter::Transfers.time(|| pass.transfer.run::<S>(at));
                    }
                }
            }
        }
        dispatch(self.simd, Item(self, item));
    }
}

impl Drop for Pass<'_> {
    fn drop(&mut self) {
        self.chunks.iter_mut().for_each(Chunk::reset);
        lock(&self.spare).append(&mut self.chunks);
    }
}
