//! Decides which passes are put off until their depths are read, and keeps their chunks meanwhile.

#[cfg(test)]
mod tests;

use std::cell::Cell;
use std::sync::Arc;

use ferrogl_simd::{Kernel, Simd, dispatch};

use super::pass::Drawing;
use crate::geometry::bin::Chunk;
use crate::memory::{Postponed, Sketch, Surface, SurfaceFormat, TileGuard, with_scratch};
use crate::state::Clear;
use crate::tile::{self, Sketcher};

/// A surface of fewer tiles is drawn sooner than it is sketched.
const LEAST_TILES: usize = 64;
/// The chunks that a surface keeps take no more memory than its pixels would, and never more than this.
const MOST_BYTES: usize = 48 << 20;

impl Drawing {
    /// Frees what the depth surface has put off, if the chunks would only clear it away.
    pub fn cancel_needless_work(&self) {
        // An occlusion query or a colour may depend on the depths from before a later clear.
        let is_first =
            |depth: &&Arc<Surface>| self.chunks[0].first_clear().is_some_and(|clear| clears_all(clear, depth));
        self.cleared_depths().filter(is_first).into_iter().for_each(|depth| depth.cancel_debt());
    }

    /// The depth surface, if the chunks clear all of it.
    fn cleared_depths(&self) -> Option<&Arc<Surface>> {
        let depth = self.target.depth.as_ref()?;
        let mut clears = self.chunks.iter().flat_map(|chunk| &chunk.clears);
        (clears.any(|clear| clears_all(clear, depth)) && self.target.info().bounds == depth.bounds()).then_some(depth)
    }

    /// Whether the chunks leave no trace but in the depths of a large surface, and depend on nothing that is there.
    pub fn may_be_postponed(&self) -> bool {
        let only_depths = |chunk: &Chunk| {
            chunk.pipelines.iter().all(|pipeline| pipeline.needs_only_depths())
                && (self.target.stencil.is_none() || chunk.clears.iter().all(|clear| clear.stencil.is_none()))
        };
        let suits = |depth: &Arc<Surface>| {
            let bytes: usize = self.chunks.iter().map(Chunk::bytes).sum();
            let most_bytes = MOST_BYTES.min(depth.bounds().area() * size_of::<f32>());
            depth.may_defer() && depth.tile_bounds().area() >= LEAST_TILES && bytes <= most_bytes
        };
        self.target.colors.is_empty() && self.cleared_depths().is_some_and(suits) && self.chunks.iter().all(only_depths)
    }

    /// Hands the chunks to the depth surface. They must be ones that [may be](Self::may_be_postponed).
    pub fn postpone(&mut self) {
        let Some(depth) = &self.target.depth else { return };
        // Neither the surface nor an earlier picture of it may be kept alive from here.
        let (mut chunks, target) = (std::mem::take(&mut self.chunks), Arc::default());
        chunks.iter_mut().flat_map(|chunk| &mut chunk.pipelines).for_each(|pipeline| pipeline.release_resources());
        let drawing = Drawing { target, chunks, stock: Arc::clone(&self.stock), simd: self.simd };
        let bits = if let SurfaceFormat::Depth { bits } = depth.format() { bits } else { None };
        depth.defer(Box::new(Kept { drawing, bits }));
    }
}

fn clears_all(clear: &Clear, depth: &Surface) -> bool {
    clear.depth.is_some() && depth.bounds().scissored(clear.scissor) == depth.bounds()
}

struct Kept {
    drawing: Drawing,
    bits: Option<u8>,
}

impl Postponed for Kept {
    fn draw(&self, at: [i32; 2], tile: TileGuard<'_>) {
        struct Draw<'a, 'b>(&'b [Chunk], [i32; 2], TileGuard<'a>);

        impl Kernel for Draw<'_, '_> {
            type Output = ();
            fn run<S: Simd>(self) {
                // Not the scratch of passes, which the thread may be using for the tile that samples this one.
                thread_local!(static SCRATCH: Cell<Option<Box<tile::Scratch>>> = const { Cell::new(None) });
                let Draw(chunks, at, depths) = self;
                with_scratch(&SCRATCH, |scratch| tile::draw_depths::<S>(depths, chunks, at, scratch))
            }
        }
        dispatch(self.drawing.simd, Draw(&self.drawing.chunks, at, tile))
    }

    fn sketch(&self, at: [i32; 2]) -> Option<Sketch> {
        struct Work<'a>(&'a Kept, [i32; 2]);

        impl Kernel for Work<'_> {
            type Output = Option<Sketch>;
            fn run<S: Simd>(self) -> Self::Output {
                thread_local!(static SKETCHER: Cell<Option<Box<Sketcher>>> = const { Cell::new(None) });
                let Work(kept, at) = self;
                with_scratch(&SKETCHER, |sketcher| sketcher.sketch::<S>(&kept.drawing.chunks, at, kept.bits))
            }
        }
        dispatch(self.drawing.simd, Work(self, at))
    }

    fn report_failure(&self) {
        self.drawing.stock.report_failure();
    }
}
