//! The way in: records work, and hands it to the threads.
//!
//! Workers turn full tasks into chunks while the caller records on. When enough have gathered, they become a pass,
//! which also runs behind the caller's back. At most one pass is drawing, so memory does not grow with the frame.

use std::collections::BTreeMap;
use std::mem;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::pass::{Drawing, Pass, Transfer};
use super::pool::{self, Handle, Sharing};
use super::queue::{Intake, Source, Splitter, TASK_COST, TASK_EFFORT};
use super::recording::{Pending, Recording};
use super::stock::Stock;
use crate::geometry::bin::Chunk;
use crate::geometry::{Draw, PixelDraw, PixelSource};
use crate::memory::{OutOfMemory, Room, Target, TexelFormat, has_run_short, lock, room};
use crate::stage::DrawState;
use crate::stage::shader::FloatStages;
use crate::state::{Clear, Hits, Piece, Settings};

/// Full tasks in a pass, unless there are more threads than that.
const PASS_TASKS: usize = 40;
const MOST_PASS_TASKS: usize = 48;
/// Spare memory that this many passes have not needed is freed.
const PASSES_A_REVIEW: u32 = 64;

/// Calls take effect in order. Another renderer sees their results after `finish`.
/// Dropping a renderer finishes its work.
pub struct Renderer {
    settings: Settings,
    pub(super) recording: Recording,
    /// By their numbers, the layers after the first that have work waiting.
    pub(super) other_layers: BTreeMap<u32, Recording>,
    pass: Option<Handle>,
    /// The last pass that presents a picture.
    pub(super) presenting: Option<Underway>,
    /// The most tasks in a pass. It falls when memory runs short, and recovers slowly.
    pass_tasks: usize,
    passes_since_review: u32,
    pub(super) stock: Arc<Stock>,
    pub(super) piece: Piece,
    float_stages: FloatStages,
}

impl Renderer {
    pub fn new(settings: Settings) -> Self {
        Self {
            settings: Settings {
                threads: settings.threads.min(Settings::MAX_THREADS),
                simd: settings.simd.available(),
            },
            recording: Recording::default(),
            other_layers: BTreeMap::new(),
            pass: None,
            presenting: None,
            pass_tasks: MOST_PASS_TASKS,
            passes_since_review: 0,
            stock: Arc::default(),
            piece: Piece::default(),
            float_stages: FloatStages::default(),
        }
    }

    /// The settings in effect.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub(super) fn sharing(&self, effort: Duration) -> Sharing {
        Sharing { helpers: if has_run_short() { 0 } else { self.settings.threads.get() - 1 }, effort }
    }

    /// Fails once after any work was left undone for want of memory. Work that is under way may still fail later.
    pub fn take_failure(&self) -> Result<(), OutOfMemory> {
        if self.stock.take_failure() { Err(OutOfMemory) } else { Ok(()) }
    }

    /// Makes the next `take_failure` fail.
    pub fn report_failure(&self) {
        self.stock.report_failure();
    }

    /// Whether there is memory for more work. A task that has begun may always go on.
    #[inline]
    fn has_room(&mut self) -> bool {
        !has_run_short() || self.recording.task.cost != 0 || self.make_room()
    }

    /// Draws what is recorded, and frees all that the renderer can do without.
    #[cold]
    fn make_room(&mut self) -> bool {
        if room() == Room::Plenty {
            return true;
        }
        self.finish();
        self.stock.free_all();
        self.pass_tasks = self.pass_tasks.div_ceil(4);
        let has_room = room() != Room::None;
        if !has_room {
            self.report_failure();
        }
        has_room
    }

    /// Cheap when the surfaces are the same as before.
    pub fn set_target(&mut self, target: &Target) {
        if !self.recording.is_for(target) {
            self.flush();
            self.recording.aim_at(target);
        }
    }

    pub fn clear(&mut self, clear: &Clear) {
        if self.has_room() {
            self.recording.task.push_clear(clear);
            self.pass_on_full_task();
        }
    }

    /// The state with a shader in place of its fixed fragment stage. `None` if memory ran out.
    #[inline(never)]
    fn with_float_stage(&mut self, state: &DrawState) -> Option<DrawState> {
        let bound =
            self.float_stages.bind(&state.fragment, self.settings).inspect_err(|_| self.report_failure()).ok()?;
        Some(DrawState { fragment_shader: Some(bound), ..state.clone() })
    }

    pub fn draw_pixels(&mut self, draw: PixelDraw<'_>) {
        let has_floats =
            matches!(&draw.source, PixelSource::Image(image) if matches!(image.format(), TexelFormat::Packed(_)));
        if draw.state.fragment_shader.is_none()
            && (has_floats || FloatStages::are_needed(&draw.state.fragment, &self.recording.info))
        {
            if let Some(state) = &self.with_float_stage(draw.state) {
                self.draw_pixels(PixelDraw { state, ..draw });
            }
        } else if self.has_room() {
            self.stock.attempt(|| self.recording.task.push_pixels(draw));
            self.pass_on_full_task();
        }
    }

    pub fn draw(&mut self, draw: &Draw<'_>) {
        if draw.state.fragment_shader.is_none() && FloatStages::are_needed(&draw.state.fragment, &self.recording.info) {
            if let Some(state) = &self.with_float_stage(draw.state) {
                self.draw(&Draw { state, ..*draw });
            }
        } else if !self.recording.info.bounds.is_empty() {
            self.record(draw, None);
        }
    }

    /// Adds the depths of the primitives to `hits`, in place of drawing them.
    pub fn select(&mut self, draw: &Draw<'_>, hits: &Arc<Hits>) {
        self.record(draw, Some(hits));
    }

    fn record(&mut self, draw: &Draw<'_>, hits: Option<&Arc<Hits>>) {
        let mut splitter = Splitter::new(draw);
        let mut piece = mem::take(&mut self.piece);
        while !splitter.is_finished() && self.has_room() {
            let cost = splitter.take(TASK_COST - self.recording.task.cost + TASK_COST / 8, &mut piece);
            if piece.parts.is_empty() {
                continue;
            }
            let intake = splitter.intake(&piece.parts, self.settings.simd);
            if let Intake::InPlace = intake {
                self.draw_in_place(draw, hits.map(|hits| &**hits), &mut splitter, &piece, cost);
                continue;
            }
            let task = &mut self.recording.task;
            task.cost += cost;
            let is_pushed = self.stock.attempt(|| {
                let held = match intake {
                    Intake::Ranges { elements, vertices } => task.push_ranges(draw, &piece, elements, vertices),
                    _ => task.push_gathered(draw, &piece),
                };
                task.push_draw(draw.state, held, hits);
            });
            if !is_pushed {
                // What the draw has left in the task must not come between two that merge.
                self.start_task(Duration::ZERO);
            }
            self.pass_on_full_task();
        }
        self.piece = piece;
    }

    /// Reads the caller's memory on all threads, for `first` and as much more of the draw as fits the pass.
    fn draw_in_place(
        &mut self,
        draw: &Draw<'_>,
        hits: Option<&Hits>,
        splitter: &mut Splitter<'_>,
        first: &Piece,
        cost: usize,
    ) {
        self.start_task(Duration::ZERO);
        let mut pieces = vec![first.clone()];
        self.recording.pending_cost += cost.max(TASK_COST / 16);
        while !splitter.is_finished() && !self.is_pass_full() {
            let mut piece = Piece::default();
            self.recording.pending_cost += splitter.take(TASK_COST, &mut piece);
            pieces.push(piece);
        }
        let chunks: Vec<_> = pieces.iter().map(|_| self.new_chunk()).collect();
        let (info, simd, stock) = (self.recording.info, self.settings.simd, &*self.stock);
        pool::run(pieces.len(), self.sharing(TASK_EFFORT * pieces.len() as u32), |piece| {
            let input = draw.input(&pieces[piece]);
            let source = match hits {
                Some(hits) => Source::Select(input, hits),
                None => Source::Draw(input),
            };
            source.fill(&mut lock(&chunks[piece]), &info, simd, stock)
        });
        self.recording.pending.extend(chunks.into_iter().map(|chunk| Pending { job: None, chunk }));
        self.pass_on_full_pass();
    }

    fn new_chunk(&self) -> Arc<Mutex<Chunk>> {
        Arc::new(Mutex::new(self.stock.chunks.take()))
    }

    pub(super) fn most_pass_cost(&self) -> usize {
        TASK_COST * self.settings.threads.get().max(PASS_TASKS).min(self.pass_tasks)
    }

    fn is_pass_full(&self) -> bool {
        self.recording.pending_cost >= self.most_pass_cost()
    }

    fn pass_on_full_task(&mut self) {
        if self.recording.task.cost >= TASK_COST {
            self.start_task(TASK_EFFORT);
            self.pass_on_full_pass();
        }
    }

    fn pass_on_full_pass(&mut self) {
        if self.is_pass_full() {
            let mut drawing = self.gather();
            if drawing.may_be_postponed() && !has_run_short() {
                self.recording.held = mem::take(&mut drawing.chunks);
            } else {
                self.start_drawing(drawing, Transfer::None, None);
            }
        }
    }

    /// With no `effort`, the caller makes the chunk itself.
    fn start_task(&mut self, effort: Duration) {
        if self.recording.task.cost == 0 {
            return;
        }
        self.recording.pending_cost += self.recording.task.cost;
        let task = Mutex::new(mem::replace(&mut self.recording.task, self.stock.tasks.take()));
        let (chunk, stock, info, simd) =
            (self.new_chunk(), Arc::clone(&self.stock), self.recording.info, self.settings.simd);
        let filled = Arc::clone(&chunk);
        let job = pool::start(1, self.sharing(effort), move |_| {
            let mut task = mem::take(&mut *lock(&task));
            Source::Task(&task).fill(&mut lock(&filled), &info, simd, &stock);
            task.reset();
            stock.tasks.put(task);
        });
        self.recording.pending.push(Pending { job, chunk });
    }

    /// Ends all earlier work, and gathers what has been recorded since.
    fn gather(&mut self) -> Drawing {
        self.flush_other_layers();
        let last = (self.recording.task.cost != 0).then(|| {
            let mut chunk = self.stock.chunks.take();
            Source::Task(&self.recording.task).fill(&mut chunk, &self.recording.info, self.settings.simd, &self.stock);
            self.recording.task.reset();
            chunk
        });
        self.pass.iter().chain(self.recording.jobs()).for_each(Handle::help);
        self.wait_for_pass();
        let chunks: Vec<_> = self.recording.take_chunks().chain(last).collect();
        if !chunks.is_empty() {
            self.review_memory();
        }
        Drawing {
            target: Arc::clone(&self.recording.target),
            chunks,
            stock: Arc::clone(&self.stock),
            simd: self.settings.simd,
        }
    }

    fn review_memory(&mut self) {
        self.passes_since_review = (self.passes_since_review + 1) % PASSES_A_REVIEW;
        if self.passes_since_review == 0 {
            self.stock.free_unused();
            self.pass_tasks = MOST_PASS_TASKS.min(self.pass_tasks + 1);
        }
    }

    pub(super) fn start_pass(&mut self, transfer: Transfer<'static>) {
        // Many programs flush just before they swap, and the swap should still not wait for the drawing.
        let may_follow = matches!(transfer, Transfer::Present(..)) && !self.has_recorded();
        let earlier = self.pass.take_if(|_| may_follow);
        let drawing = self.gather();
        self.start_drawing(drawing, transfer, earlier);
    }

    fn start_drawing(&mut self, drawing: Drawing, transfer: Transfer<'static>, earlier: Option<Handle>) {
        let pass = Pass::new(drawing, transfer);
        self.pass = pool::start(pass.items(), self.sharing(pass.effort()), move |item| {
            earlier.iter().for_each(Handle::wait);
            pass.run(item);
        });
    }

    pub(super) fn run_pass(&mut self, transfer: Transfer<'_>) {
        if !self.has_recorded() && transfer.is_small() {
            self.wait_for_pass();
            self.stock.attempt(|| transfer.run_at_once(self.settings.simd));
            return;
        }
        let pass = Pass::new(self.gather(), transfer);
        pool::run(pass.items(), self.sharing(pass.effort()), |item| pass.run(item));
    }

    /// The pass that is running behind the caller's back, if there is one.
    pub fn underway(&self) -> Underway {
        Underway { _pass: self.pass.as_ref().map(Handle::share) }
    }

    pub(super) fn wait_for_pass(&mut self) {
        self.pass = None;
    }

    fn has_recorded(&self) -> bool {
        !self.recording.is_empty() || !self.other_layers.is_empty()
    }

    /// Does the geometry that no worker has been given. A caller that is about to wait for the pass does this first.
    pub fn bin_recorded(&mut self) {
        self.start_task(Duration::ZERO);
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
        self.wait_for_pass();
    }
}

/// Work that has started. Dropping this, on any thread, helps with the work and waits for its end.
pub struct Underway {
    _pass: Option<Handle>,
}

impl Drop for Renderer {
    fn drop(&mut self) {
        ferrogl_simd::with_default_float_mode(|| self.finish());
    }
}
