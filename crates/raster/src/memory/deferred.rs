//! Depths that are drawn only where something reads them.
//!
//! A small camera reads a few thousand of a shadow map's millions of texels. So the map keeps its binned triangles, and
//! a sampler works out single texels from the [`Sketch`] of a tile. Once that has cost about as much as drawing the
//! tile would, the tile is drawn. Threads never wait for each other here: at worst, two do the same work.

use std::sync::OnceLock;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use ferrogl_simd::{I32, LANES, Simd, each, kernel};

use super::{
    OutOfMemory, PictureTile, Sketch, Surface, SurfaceFormat, TILE_SHIFT, TILE_SIDE, TileGuard, attempt, tile_pixels,
};
use crate::state::{Bounds, DepthRounding};

/// Trying this many facets is no slower than loading texels that are not in the cache.
const FREE_FACETS: usize = 2;
/// Many lanes in one tile would read it this many facets sooner if it were drawn, as it would then stay in the cache.
const DENSE_READ_COST: usize = 6;
/// Drawing a tile takes about as long as trying this many facets, and as many more for each that it has.
const DRAWING_COST: usize = 768;
const DRAWING_COST_A_FACET: usize = 24;

/// Drawing that has been put off. It clears the whole surface first, so it needs nothing that was there.
pub trait Postponed: Send + Sync {
    /// It may [give up](super::give_up).
    fn draw(&self, at: [i32; 2], tile: TileGuard<'_>);
    /// `None` if the tile holds more than a sketch can.
    fn sketch(&self, at: [i32; 2]) -> Option<Sketch>;
    /// Says that a sampler got wrong depths for want of memory.
    fn report_failure(&self);
}

/// What has been worked out of a tile.
struct Progress {
    sketch: Option<Sketch>,
    /// The facets that samplers have tried. Counts from two threads may overwrite each other.
    tried: AtomicUsize,
    drawn: OnceLock<PictureTile>,
}

pub struct Deferred {
    pub(super) work: Box<dyn Postponed>,
    format: SurfaceFormat,
    rounding: DepthRounding,
    pixels: Bounds,
    tiles: Vec<OnceLock<Box<Progress>>>,
}

impl Deferred {
    pub(super) fn new(surface: &Surface, work: Box<dyn Postponed>) -> Self {
        let (format, pixels) = (surface.format(), surface.bounds());
        let rounding = DepthRounding::new(if let SurfaceFormat::Depth { bits } = format { bits } else { None });
        let tiles = (0..surface.tile_bounds().area()).map(|_| OnceLock::new()).collect();
        Self { work, format, rounding, pixels, tiles }
    }

    #[inline(always)]
    fn progress(&self, number: usize) -> Option<&Progress> {
        match self.tiles.get(number)?.get() {
            Some(progress) => Some(progress),
            None => Some(self.start(number)),
        }
    }

    #[inline(never)]
    fn start(&self, number: usize) -> &Progress {
        let sketch = self.work.sketch(self.pixels.cells(TILE_SHIFT).point(number));
        let drawn = match &sketch {
            Some(Sketch { cleared, facets }) if facets.is_empty() => PictureTile::Uniform([*cleared, 0, 0, 0]).into(),
            _ => OnceLock::new(),
        };
        let progress = Box::new(Progress { sketch, tried: AtomicUsize::new(0), drawn });
        self.tiles[number].get_or_init(|| progress)
    }

    /// A tile by its number, if it has been drawn or is known to be empty.
    #[inline(always)]
    pub fn drawn_tile(&self, number: usize) -> Option<&PictureTile> {
        self.tiles.get(number)?.get()?.drawn.get()
    }

    /// A tile by its number, drawn if it has not been. It never unwinds, since a shader's code may lie on the stack.
    #[inline(never)]
    pub fn tile(&self, number: usize) -> Option<&PictureTile> {
        let progress = self.progress(number)?;
        if let Some(drawn) = progress.drawn.get() {
            return Some(drawn);
        }
        let drawn = self.draw(self.pixels.cells(TILE_SHIFT).point(number));
        let drawn = drawn.inspect_err(|_| self.work.report_failure()).ok()?;
        Some(progress.drawn.get_or_init(|| drawn))
    }

    /// Not in the surface's own memory, which may hold a later picture by now.
    fn draw(&self, at: [i32; 2]) -> Result<PictureTile, OutOfMemory> {
        let sheet = Surface::new(self.format, [TILE_SIDE as u32; 2], false)?;
        let tile = TileGuard { extent: self.pixels.intersect(tile_pixels(at)), ..sheet.tile([0, 0]) };
        attempt(|| self.work.draw(at, tile))?;
        let drawn = sheet.tile([0, 0]).tile.lend();
        Ok(drawn)
    }

    /// The bits of the depths at some pixels. Lanes outside the surface, or not in `lanes`, get anything.
    #[inline(never)]
    pub fn depths<S: Simd>(&self, at: [I32<S>; 2], lanes: u16) -> I32<S> {
        kernel!(S, self.squares::<S, 1>(at, lanes)[0])
    }

    /// Like `depths`, for the four pixels from each on that bilinear filtering mixes, in rows.
    #[inline(never)]
    pub fn corners<S: Simd>(&self, at: [I32<S>; 2], lanes: u16) -> [I32<S>; 4] {
        kernel!(S, {
            let [x, y] = each!(2, |axis| (at[axis] & (TILE_SIDE - 1)).equal(I32::splat(TILE_SIDE - 1)));
            let (crosses, mut corners) = (x | y, self.squares::<S, 4>(at, lanes & !(x | y).signs()));
            if crosses.signs() & lanes != 0 {
                for (corner, number) in corners.iter_mut().zip(0..) {
                    let found = self.depths([at[0] + number % 2, at[1] + number / 2], crosses.signs() & lanes);
                    *corner = crosses.select(found, *corner);
                }
            }
            corners
        })
    }

    /// As `Sketch::depths`, but each lane's square may lie in a tile of its own.
    #[inline(always)]
    fn squares<S: Simd, const PIXELS: usize>(&self, at: [I32<S>; 2], mut lanes: u16) -> [I32<S>; PIXELS] {
        let columns = I32::splat(self.pixels.cells(TILE_SHIFT).side(0) as i32);
        let numbers = (at[1] >> TILE_SHIFT).dot_halves(columns) + (at[0] >> TILE_SHIFT);
        let (listed, mut depths) = (numbers.lanes::<i32>(), [I32::splat(0); PIXELS]);
        while lanes != 0 {
            let number = listed.0[lanes.trailing_zeros() as usize % LANES];
            let is_here = numbers.equal(I32::splat(number));
            let here = lanes & is_here.signs();
            lanes &= !here;
            let Some(progress) = self.progress(number as usize) else { continue };
            let mut found = depths;
            match progress.sketch_to_use(here, PIXELS.isqrt()) {
                Some(sketch) => found = sketch.depths(at, here, self.rounding),
                None => match progress.drawn.get().or_else(|| self.tile(number as usize)) {
                    Some(PictureTile::Uniform(value)) => found = [I32::splat(value[0] as i32); PIXELS],
                    Some(PictureTile::Blocks { blocks, .. }) => {
                        for (found, pixel) in found.iter_mut().zip(0..) {
                            let places = word_in_plane([at[0] + pixel % 2, at[1] + pixel / 2]);
                            *found = I32::gather(bytemuck::cast_slice(blocks), places);
                        }
                    }
                    None => continue,
                },
            }
            for (depth, found) in depths.iter_mut().zip(found) {
                *depth = is_here.select(found, *depth);
            }
        }
        depths
    }
}

/// Each pixel's place in a plane of its tile.
#[inline(always)]
fn word_in_plane<S: Simd>([x, y]: [I32<S>; 2]) -> I32<S> {
    let (x, y) = (x & (TILE_SIDE - 1), y & (TILE_SIDE - 1));
    let (block, lane) = ((y & !3) << TILE_SHIFT | (x & !3) << 2, (y & 3) << 2 | x & 3);
    block | lane
}

impl Progress {
    /// For a read by `lanes`, in which each facet counts `weight` times. `None` once the tile had better be drawn.
    #[inline(always)]
    fn sketch_to_use(&self, lanes: u16, weight: usize) -> Option<&Sketch> {
        let sketch = self.sketch.as_ref()?;
        let is_dense = lanes.count_ones() as usize >= LANES / 2;
        if sketch.facets.len() > FREE_FACETS || is_dense && !sketch.facets.is_empty() {
            let tried = self.tried.load(Relaxed);
            if tried > DRAWING_COST + DRAWING_COST_A_FACET * sketch.facets.len() {
                return None;
            }
            self.tried.store(tried + weight * sketch.facets.len() + usize::from(is_dense) * DENSE_READ_COST, Relaxed);
        }
        Some(sketch)
    }
}
