//! A pass draws some chunks into a target, tile by tile, and may move each tile on while it is in the cache.
//!
//! It visits only the tiles that it draws or moves, so its cost does not grow with the target.

use std::cell::Cell;
use std::sync::Arc;
use std::time::Duration;

use ferrogl_simd::{Kernel, Simd, SimdLevel, dispatch};

use super::stock::Stock;
use crate::geometry::bin::Chunk;
use crate::memory::{Mirror, Surface, TILE_SHIFT, TILE_SIDE, Target, TileSet, has_run_short, with_scratch};
use crate::state::Bounds;
use crate::statistics::Counter;
use crate::tile;
use crate::transfer::{self, Blitter, Placement, Presentation, SharedRows};

/// Guesses at the speed of one thread.
const MOVED_PIXELS_A_NANOSECOND: usize = 3;
const NANOSECONDS_A_TILE: usize = 50;
/// In pixels.
const SMALL_TRANSFER: usize = 16 << 10;

/// What happens to a tile once it is drawn.
pub enum Transfer<'a> {
    None,
    Read(&'a Surface, SharedRows<'a>),
    /// Reads only the tiles that the mirror lacks.
    ReadChanges(&'a Surface, SharedRows<'a>, &'a Mirror),
    Write(&'a Surface, Placement, &'a [u8]),
    /// Writes only the tiles that would read back otherwise.
    WriteChanges(&'a Surface, Placement, &'a [u8]),
    Copy {
        from: Arc<Surface>,
        to: Arc<Surface>,
        area: Bounds,
    },
    Blit(Box<Blitter>),
    Present(Arc<Surface>, Presentation),
    /// Draws what the surface has put off.
    CatchUp(&'a Surface),
}

impl Transfer<'_> {
    fn pixels(&self) -> Bounds {
        match self {
            Self::None => Bounds::EMPTY,
            Self::Read(_, rows) | Self::ReadChanges(_, rows, _) => rows.placement.pixels,
            Self::Write(_, placement, _) | Self::WriteChanges(_, placement, _) => placement.pixels,
            Self::Copy { area, .. } => *area,
            Self::Blit(blitter) => blitter.area,
            Self::CatchUp(surface) => surface.bounds(),
            Self::Present(_, presentation) => presentation.pixels(),
        }
    }

    /// Whether it takes less time than a pass takes to plan and share out.
    pub fn is_small(&self) -> bool {
        matches!(self, Self::Read(..) | Self::Write(..)) && self.pixels().area() <= SMALL_TRANSFER
    }

    pub fn run_at_once(&self, simd: SimdLevel) {
        struct Whole<'a>(&'a Transfer<'a>);

        impl Kernel for Whole<'_> {
            type Output = ();
            fn run<S: Simd>(self) {
                let tiles = self.0.pixels().cells(TILE_SHIFT);
                tiles.range(1).for_each(|row| tiles.range(0).for_each(|column| self.0.run::<S>([column, row])));
            }
        }
        Counter::Transfers.time(|| dispatch(simd, Whole(self)));
    }

    fn run<S: Simd>(&self, tile: [i32; 2]) {
        match self {
            Self::None => {}
            Self::CatchUp(surface) => drop(surface.view(tile)),
            Self::Read(surface, rows) => transfer::read_tile::<S>(surface, tile, rows),
            Self::ReadChanges(surface, rows, mirror) => {
                mirror.take(surface, tile);
                transfer::read_tile::<S>(surface, tile, rows);
            }
            Self::WriteChanges(surface, placement, bytes) if transfer::holds::<S>(surface, tile, placement, bytes) => {}
            Self::Write(surface, placement, bytes) | Self::WriteChanges(surface, placement, bytes) => {
                transfer::write_tile::<S>(surface, tile, placement, bytes);
                surface.note_change(tile);
            }
            Self::Copy { from, to, area } => {
                transfer::copy_tile::<S>(from, to, tile, *area);
                to.note_change(tile);
            }
            Self::Blit(blitter) => {
                blitter.blit_tile::<S>(tile);
                blitter.to.note_change(tile);
            }
            Self::Present(surface, presentation) => presentation.fill_tile::<S>(surface, tile),
        }
    }
}

/// The chunks of a pass, in order, and where they go.
pub struct Drawing {
    pub target: Arc<Target>,
    pub chunks: Vec<Chunk>,
    pub stock: Arc<Stock>,
    pub simd: SimdLevel,
}

impl Drop for Drawing {
    fn drop(&mut self) {
        for mut chunk in self.chunks.drain(..) {
            chunk.reset();
            self.stock.chunks.put(chunk);
        }
    }
}

/// A tile that a pass has work in.
struct Visit {
    at: [i32; 2],
    is_drawn: bool,
    is_moved: bool,
}

pub struct Pass<'a> {
    drawing: Drawing,
    transfer: Transfer<'a>,
    visits: Vec<Visit>,
    /// Many tiles that are only cleared are not worth claiming one by one.
    visits_an_item: usize,
}

impl<'a> Pass<'a> {
    pub fn new(mut drawing: Drawing, transfer: Transfer<'a>) -> Self {
        if drawing.may_be_postponed() && !has_run_short() {
            drawing.postpone();
        } else {
            drawing.cancel_needless_work();
        }
        let area = transfer.pixels().cells(TILE_SHIFT);
        let visits: Vec<_> = if drawing.chunks.is_empty() && !matches!(transfer, Transfer::ReadChanges(..)) {
            (0..area.area()).map(|number| Visit { at: area.point(number), is_drawn: false, is_moved: true }).collect()
        } else {
            Self::find_visits(&drawing, &transfer, area)
        };
        let visits_an_item = (visits.len() / 256).clamp(1, 8);
        Self { drawing, transfer, visits, visits_an_item }
    }

    /// `area` holds the tiles of the transfer.
    fn find_visits(drawing: &Drawing, transfer: &Transfer<'_>, area: Bounds) -> Vec<Visit> {
        let bounds = drawing.chunks.iter().fold(area, |tiles, chunk| tiles.union(chunk.tiles));
        let (mut drawn, mut moved) = (TileSet::within(bounds), TileSet::within(bounds));
        drawing.chunks.iter().for_each(|chunk| chunk.mark_tiles(&mut drawn));
        let mut moves_drawn = false;
        if let Transfer::ReadChanges(surface, _, mirror) = *transfer {
            mirror.find_changes(surface, |at| moved.insert(at));
            moves_drawn = drawing.target.surfaces().any(|drawn| std::ptr::eq(&**drawn, surface));
        } else {
            moved.insert_all(area);
        }
        let visit = |at| Visit {
            at,
            is_drawn: drawn.contains(at),
            is_moved: moved.contains(at) || moves_drawn && area.contains(at),
        };
        drawn.union(&moved).map(visit).collect()
    }

    pub fn items(&self) -> usize {
        self.visits.len().div_ceil(self.visits_an_item)
    }

    /// A low guess at the time that one thread takes.
    pub fn effort(&self) -> Duration {
        let tiles = self.visits.iter().filter(|visit| visit.is_moved).count();
        let pixels = self.transfer.pixels().area().min(tiles * (TILE_SIDE * TILE_SIDE) as usize);
        let nanoseconds = pixels / MOVED_PIXELS_A_NANOSECOND + self.visits.len() * NANOSECONDS_A_TILE;
        self.drawing.chunks.iter().map(Chunk::effort).sum::<Duration>() + Duration::from_nanos(nanoseconds as u64)
    }

    pub fn run(&self, item: usize) {
        struct Item<'a>(&'a Pass<'a>, &'a [Visit]);

        impl Kernel for Item<'_> {
            type Output = ();
            fn run<S: Simd>(self) {
                let Item(pass, visits) = self;
                for visit in visits {
                    pass.drawing.stock.attempt(|| pass.visit::<S>(visit));
                }
            }
        }
        let visits = self.visits.chunks(self.visits_an_item).nth(item).unwrap_or_default();
        dispatch(self.drawing.simd, Item(self, visits));
    }

    fn visit<S: Simd>(&self, &Visit { at, is_drawn, is_moved }: &Visit) {
        thread_local!(static SCRATCH: Cell<Option<Box<tile::Scratch>>> = const { Cell::new(None) });
        let Drawing { target, chunks, .. } = &self.drawing;
        if is_drawn {
            let draw = |scratch: &mut _| tile::draw::<S>(target, chunks, at, scratch);
            Counter::Tiles.time(|| with_scratch(&SCRATCH, draw));
            target.surfaces().for_each(|surface| surface.note_change(at));
        }
        if is_moved {
            Counter::Transfers.time(|| self.transfer.run::<S>(at));
        }
    }
}
