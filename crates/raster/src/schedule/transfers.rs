//! The renderer's ways to move pixels. Each joins the pass that draws what has been recorded.

use std::sync::Arc;

use super::Renderer;
use super::pass::Transfer;
use crate::memory::{Image, Mirror, OutOfMemory, Surface, tile_pixels};
use crate::state::{Bounds, Rect};
use crate::transfer::{Blit, Blitter, Placement, Presentation, Presenter, Rows, SharedRows};

impl Renderer {
    /// Copies pixels out, on all threads. Bytes for pixels outside the surface stay as they are.
    /// Samples resolve to their mean colour, or to the first one's integers, depth or stencil value.
    /// Does nothing if the layout does not suit the surface or the bytes are too few.
    pub fn read(&mut self, surface: &Arc<Surface>, area: Rect, rows: Rows, bytes: &mut [u8]) {
        if let Some(placement) = Placement::new(surface, area, rows, bytes.len()) {
            self.run_pass(Transfer::Read(surface, SharedRows::new(bytes, placement)));
        }
    }

    /// Like `read`, but of one sample.
    pub fn read_sample(&mut self, surface: &Arc<Surface>, sample: u8, area: Rect, rows: Rows, bytes: &mut [u8]) {
        if let Some(placement) = Placement::new(surface, area, rows, bytes.len()) {
            self.run_pass(Transfer::Read(surface, SharedRows::new(bytes, placement.of_sample(surface, sample))));
        }
    }

    /// Like `read`, but only of the tiles that have changed since the mirror was last used. The bytes must hold what
    /// that call left there, in the same rows; otherwise pass a new mirror.
    pub fn read_changes(
        &mut self,
        surface: &Arc<Surface>,
        area: Rect,
        rows: Rows,
        bytes: &mut [u8],
        mirror: &mut Mirror,
    ) {
        let Some(placement) = Placement::new(surface, area, rows, bytes.len()) else { return };
        let rows = SharedRows::new(bytes, placement);
        match mirror.follow(surface, placement.pixels) {
            Ok(()) => self.run_pass(Transfer::ReadChanges(surface, rows, mirror)),
            Err(OutOfMemory) => self.run_pass(Transfer::Read(surface, rows)),
        }
    }

    /// Finishes, and lists the parts of the surface that have changed since the mirror was last used.
    pub fn changes(&mut self, surface: &Arc<Surface>, mirror: &mut Mirror) -> Vec<Rect> {
        self.finish();
        if mirror.follow(surface, surface.bounds()).is_err() {
            return vec![surface.bounds().into()];
        }
        let mut runs: Vec<Bounds> = Vec::new();
        mirror.find_changes(surface, |at| {
            mirror.take(surface, at);
            let pixels = tile_pixels(at).intersect(surface.bounds());
            match runs.last_mut() {
                Some(run) if [run.max[0] + 1, run.min[1]] == pixels.min => run.max = pixels.max,
                _ => runs.push(pixels),
            }
        });
        runs.dedup_by(|above, below| {
            let joins = above.range(0) == below.range(0) && above.min[1] == below.max[1] + 1;
            *below = if joins { below.union(*above) } else { *below };
            joins
        });
        runs.into_iter().map(Rect::from).collect()
    }

    /// Replaces pixels, in all their samples, with no test or mask. The rules of `read` apply.
    pub fn write(&mut self, surface: &Arc<Surface>, area: Rect, rows: Rows, bytes: &[u8]) {
        if let Some(placement) = Placement::new(surface, area, rows, bytes.len()) {
            self.run_pass(Transfer::Write(surface, placement, bytes));
        }
    }

    /// Like `write`, but to one sample.
    pub fn write_sample(&mut self, surface: &Arc<Surface>, sample: u8, area: Rect, rows: Rows, bytes: &[u8]) {
        if let Some(placement) = Placement::new(surface, area, rows, bytes.len()) {
            self.run_pass(Transfer::Write(surface, placement.of_sample(surface, sample), bytes));
        }
    }

    /// Like `write`, but a tile stays as it is if reading it would give these bytes.
    pub fn write_changes(&mut self, surface: &Arc<Surface>, area: Rect, rows: Rows, bytes: &[u8]) {
        if let Some(placement) = Placement::new(surface, area, rows, bytes.len()) {
            self.run_pass(Transfer::WriteChanges(surface, placement, bytes));
        }
    }

    /// Reads the whole surface into the presenter without waiting. At most one picture is under way: the next
    /// `present`, `read` or `finish` waits for it.
    pub fn present(&mut self, surface: &Arc<Surface>, rows: Rows, presenter: Box<dyn Presenter>) {
        // The presenter may lend out the memory that the last one had.
        self.presenting = None;
        self.start_pass(Transfer::Present(Arc::clone(surface), Presentation::new(presenter, surface, rows)));
        self.presenting = Some(self.underway());
    }

    /// Copies an area to the same place in another surface of the same kind. Samples resolve, spread or are kept.
    pub fn copy(&mut self, from: &Arc<Surface>, to: &Arc<Surface>, area: Rect) {
        let area = from.bounds().intersect(to.bounds()).intersect(area.into());
        if from.format().converts_to(to.format()) && !area.is_empty() && !Arc::ptr_eq(from, to) {
            self.start_pass(Transfer::Copy { from: Arc::clone(from), to: Arc::clone(to), area });
        }
    }

    /// Copies an area to any place, which may overlap it in the same surface. The rules of `copy` apply.
    pub fn blit(&mut self, from: &Arc<Surface>, to: &Arc<Surface>, blit: &Blit) {
        let area = blit.area(from, to);
        if area.is_empty() || !from.format().converts_to(to.format()) {
            return;
        }
        if blit.is_plain_copy(from, to) {
            return self.copy(from, to, area.into());
        }
        match self.surface_image(from) {
            Ok(source) => {
                self.start_pass(Transfer::Blit(Box::new(Blitter::new(*blit, from, source, Arc::clone(to), area))));
            }
            Err(OutOfMemory) => self.report_failure(),
        }
    }

    /// Like `surface_image`, with a slice for each surface. There must be one at least, and all must have one format
    /// and size.
    pub fn layered_image(&mut self, layers: &[Arc<Surface>]) -> Result<Image, OutOfMemory> {
        let (first, others) = layers.split_first().expect("there is a layer");
        let mut image = self.surface_image(first)?;
        for layer in others {
            image.append_layers(self.surface_image(layer)?);
        }
        Ok(image)
    }

    /// A surface as it is now, for sampling. Nothing is copied, unless it is drawn to while the image lasts.
    pub fn surface_image(&mut self, surface: &Arc<Surface>) -> Result<Image, OutOfMemory> {
        self.finish();
        if surface.is_partly_deferred() {
            self.run_pass(Transfer::CatchUp(surface));
        }
        Image::of_surface(surface)
    }
}
