//! The way in: records work, and hands it to the threads.
//!
//! Workers turn full tasks into chunks while the caller records on. When enough have gathered, they become a pass,
//! which also runs behind the caller's back. At most one pass is under way, so memory does not grow with the frame.

use std::mem;
use std::sync::{Arc, Mutex};

use super::pass::{Pass, SpareChunks, Transfer};
use super::pool::{
    Handle, {self},
};
use super::queue::{Source, Splitter, TASK_COST, Task};
use crate::geometry::assemble::Part;
use crate::geometry::bin::Chunk;
use crate::geometry::{Draw, PixelDraw};
use crate::memory::{Image, OutOfMemory, Surface, Target, TargetInfo, lock};
use crate::schedule::Settings;
use crate::state::{Clear, Feedback, Rect};
use crate::transfer::{Placement, Presentation, Presenter, Rows, SharedRows};

/// Full tasks in a pass, unless there are more threads than that.
const PASS_TASKS: usize = 40;
const MOST_PASS_TASKS: usize = 48;

/// A chunk that a worker may still be filling.
struct Pending {
    job: Option<Handle>,
    chunk: Arc<Mutex<Chunk>>,
}

/// Calls take effect in order. Another renderer sees their results after `finish`.
/// Dropping a renderer finishes its work.
pub struct Renderer {
    settings: Settings,
    /// As it was given, and as passes use it.
    given_target: Target,
    target: Arc<Target>,
    info: TargetInfo,
    task: Task,
    pending: Vec<Pending>,
    pending_cost: usize,
    pass: Option<Handle>,
    spare_chunks: SpareChunks,
    spare_tasks: Arc<Mutex<Vec<Task>>>,
    parts: Vec<Part>,
}

impl Renderer {
    pub fn new(settings: Settings) -> Self {
        Self {
            settings: Settings {
                threads: settings.threads.min(Settings::MAX_THREADS),
                simd: settings.simd.available(),
            },
            given_target: Target::default(),
            target: Arc::default(),
            info: TargetInfo::default(),
            task: Task::default(),
            pending: Vec::new(),
            pending_cost: 0,
            pass: None,
            spare_chunks: Arc::default(),
            spare_tasks: Arc::default(),
            parts: Vec::new(),
        }
    }

    /// The settings in effect.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    fn helpers(&self) -> usize {
        self.settings.threads.get() - 1
    }

    /// Cheap when the surfaces are the same as before.
    pub fn set_target(&mut self, target: &Target) {
        if !self.given_target.is_same(target) {
            self.flush();
            self.given_target = target.clone();
            self.target = Arc::new(target.normalized());
            self.info = self.target.info();
        }
    }

    pub fn clear(&mut self, clear: &Clear) {
        self.task.push_clear(clear);
        self.pass_on_full_task();
    }

    pub fn draw_pixels(&mut self, draw: PixelDraw<'_>) {
        self.task.push_pixels(draw);
        self.pass_on_full_task();
    }

    pub fn draw(&mut self, draw: &Draw<'_>) {
        let mut splitter = Splitter::new(draw);
        let mut parts = mem::take(&mut self.parts);
        while !splitter.is_finished() && !self.info.bounds.is_empty() {
            let cost = splitter.take(TASK_COST - self.task.cost + TASK_COST / 8, &mut parts);
            if parts.is_empty() {
                continue;
            }
            if let Some([elements, vertices]) = splitter.to_copy(&parts, self.settings.simd) {
                self.task.push_draw(draw, &parts, elements, vertices);
                self.task.cost += cost;
                self.pass_on_full_task();
            } else {
                self.draw_in_place(draw, &mut splitter, &parts, cost);
            }
        }
        self.parts = parts;
    }

    /// Reads the caller's memory on all threads, for `first` and as much more of the draw as fits the pass.
    fn draw_in_place(&mut self, draw: &Draw<'_>, splitter: &mut Splitter<'_>, first: &[Part], cost: usize) {
        self.start_task(0);
        let mut pieces = vec![first.to_vec()];
        self.pending_cost += cost.max(TASK_COST / 16);
        while !splitter.is_finished() && !self.is_pass_full() {
            let mut parts = Vec::new();
            self.pending_cost += splitter.take(TASK_COST, &mut parts);
            pieces.push(parts);
        }
        let chunks: Vec<_> = pieces.iter().map(|_| self.new_chunk()).collect();
        let (info, simd) = (self.info, self.settings.simd);
        pool::run(pieces.len(), self.helpers(), |piece| {
            Source::Draw(draw, &pieces[piece]).fill(&mut lock(&chunks[piece]), &info, simd)
        });
        self.pending.extend(chunks.into_iter().map(|chunk| Pending { job: None, chunk }));
        if self.is_pass_full() {
            self.flush();
        }
    }

    /// Reports the primitives in place of drawing them, after polygon mode and offset. Quads and polygons come as
    /// triangles. Every field of the vertices is computed, whatever the fragment state.
    pub fn feedback(&mut self, draw: &Draw<'_>, report: &mut dyn FnMut(Feedback<'_>)) {
        let mut splitter = Splitter::new(draw);
        let mut chunk = lock(&self.spare_chunks).pop().unwrap_or_default();
        while !splitter.is_finished() {
            splitter.take(TASK_COST, &mut self.parts);
            Source::Feedback(draw, &self.parts, report).fill(&mut chunk, &self.info, self.settings.simd);
            chunk.reset();
        }
        lock(&self.spare_chunks).push(chunk);
    }

    fn new_chunk(&self) -> Arc<Mutex<Chunk>> {
        Arc::new(Mutex::new(lock(&self.spare_chunks).pop().unwrap_or_default()))
    }

    fn is_pass_full(&self) -> bool {
        self.pending_cost >= TASK_COST * self.settings.threads.get().clamp(PASS_TASKS, MOST_PASS_TASKS)
    }

    fn pass_on_full_task(&mut self) {
        if self.task.cost >= TASK_COST {
            self.start_task(self.helpers());
            if self.is_pass_full() {
                self.flush();
            }
        }
    }

    fn start_task(&mut self, helpers: usize) {
        if self.task.cost == 0 {
            return;
        }
        self.pending_cost += self.task.cost;
        let next = lock(&self.spare_tasks).pop().unwrap_or_default();
        let task = Mutex::new(mem::replace(&mut self.task, next));
        let (chunk, spare, info, simd) =
            (self.new_chunk(), Arc::clone(&self.spare_tasks), self.info, self.settings.simd);
        let filled = Arc::clone(&chunk);
        let job = pool::start(1, helpers, move |_| {
            let mut task = mem::take(&mut *lock(&task));
            Source::Task(&task).fill(&mut lock(&filled), &info, simd);
            task.reset();
            lock(&spare).push(task);
        });
        self.pending.push(Pending { job: Some(job), chunk });
    }

    /// Ends all earlier work, and gathers what has been recorded since.
    fn next_pass<'a>(&mut self, transfer: Transfer<'a>) -> (Pass<'a>, usize) {
        self.start_task(0);
        self.pass.iter().chain(self.pending.iter().filter_map(|pending| pending.job.as_ref())).for_each(Handle::help);
        self.pass = None;
        let finish = |Pending { job, chunk }| {
            drop(job);
            mem::take(&mut *lock(&chunk))
        };
        let chunks = self.pending.drain(..).map(finish).collect();
        self.pending_cost = 0;
        let pass =
            Pass::new(Arc::clone(&self.target), chunks, Arc::clone(&self.spare_chunks), transfer, self.settings.simd);
        let helpers = if pass.is_worth_sharing() { self.helpers() } else { 0 };
        (pass, helpers)
    }

    fn start_pass(&mut self, transfer: Transfer<'static>) {
        let (pass, helpers) = self.next_pass(transfer);
        self.pass = Some(pool::start(pass.items(), helpers, move |item| pass.run(item)));
    }

    fn run_pass(&mut self, transfer: Transfer<'_>) {
        let (pass, helpers) = self.next_pass(transfer);
        pool::run(pass.items(), helpers, |item| pass.run(item));
    }

    fn has_recorded(&self) -> bool {
        self.task.cost != 0 || !self.pending.is_empty()
    }

    /// Starts all recorded work, and may return before it is done.
    pub fn flush(&mut self) {
        if self.has_recorded() {
            self.start_pass(Transfer::None);
        }
    }

    pub fn finish(&mut self) {
        if self.has_recorded() {
            self.run_pass(Transfer::None);
        }
        self.pass = None;
    }

    /// Copies pixels out, on all threads. Bytes for pixels outside the surface stay as they are.
    /// Samples resolve to their mean colour, or to the first one's depth or stencil value.
    /// Does nothing if the layout does not suit the surface or the bytes are too few.
    pub fn read(&mut self, surface: &Arc<Surface>, area: Rect, rows: Rows, bytes: &mut [u8]) {
        if let Some(placement) = Placement::new(surface, area, rows, bytes.len()) {
            self.run_pass(Transfer::Read(surface, SharedRows::new(bytes, placement)));
        }
    }

    /// Replaces pixels, in all their samples, with no test or mask. The rules of `read` apply.
    pub fn write(&mut self, surface: &Arc<Surface>, area: Rect, rows: Rows, bytes: &[u8]) {
        if let Some(placement) = Placement::new(surface, area, rows, bytes.len()) {
            self.run_pass(Transfer::Write(surface, placement, bytes));
        }
    }

    /// Reads the whole surface into the presenter without waiting. At most one picture is under way: the next
    /// `present`, `read` or `finish` waits for it.
    pub fn present(&mut self, surface: &Arc<Surface>, rows: Rows, presenter: Box<dyn Presenter>) {
        // The presenter may lend out the memory that the last one had.
        self.pass = None;
        let [width, height] = surface.size();
        let place = |length| Placement::new(surface, Rect { x: 0, y: 0, width, height }, rows, length);
        self.start_pass(Transfer::Present(Arc::clone(surface), Presentation::new(presenter, place)));
    }

    /// Copies an area to the same place in another surface of the same kind. Samples resolve, spread or are kept.
    pub fn copy(&mut self, from: &Arc<Surface>, to: &Arc<Surface>, area: Rect) {
        let area = from.bounds().intersect(to.bounds()).intersect(area.into());
        let [a, b] = [from, to].map(|surface| surface.format());
        let same_kind = a.is_color() && b.is_color() || mem::discriminant(&a) == mem::discriminant(&b);
        if same_kind && !area.is_empty() && !Arc::ptr_eq(from, to) {
            self.start_pass(Transfer::Copy { from: Arc::clone(from), to: Arc::clone(to), area });
        }
    }

    /// A depth surface as it is now, for sampling. Nothing is copied, unless it is drawn to while the image lasts.
    pub fn depth_image(&mut self, surface: &Arc<Surface>) -> Result<Image, OutOfMemory> {
        self.finish();
        Ok(Image::from_depth_tiles(surface.size(), surface.picture()?))
    }
}

impl Drop for Renderer {
    fn drop(&mut self) {
        ferrogl_simd::with_default_float_mode(|| self.finish());
    }
}
