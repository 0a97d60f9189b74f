//! The way in: records work, and hands it to the threads.
//!
//! Workers turn full tasks into chunks while the caller records on. When enough have gathered, they become a pass,
//! which also runs behind the caller's back. At most one pass is under way, so memory does not grow with the frame.

use std::mem;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::pass::{Drawing, Pass, Transfer};
use super::pool::{self, Handle, Sharing};
use super::queue::{Intake, Source, Splitter, TASK_COST, TASK_EFFORT, Task};
use super::stock::Stock;
use crate::geometry::bin::Chunk;
use crate::geometry::{Draw, PixelDraw, PixelSource};
use crate::memory::{OutOfMemory, Room, Target, TargetInfo, TexelFormat, has_run_short, lock, room};
use crate::stage::DrawState;
use crate::stage::shader::FloatStages;
use crate::state::{Clear, Hits, Piece, Settings};

/// Full tasks in a pass, unless there are more threads than that.
const PASS_TASKS: usize = 40;
const MOST_PASS_TASKS: usize = 48;
/// Spare memory that this many passes have not needed is freed.
const PASSES_A_REVIEW: u32 = 64;

/// A chunk that a worker may still be filling.
struct Pending {
    job: Option<Handle>,
    chunk: Arc<Mutex<Chunk>>,
}

/// Calls take effect in order. Another renderer sees their results after `finish`.
/// Dropping a renderer finishes its work.
pub struct Renderer {
    settings: Settings,
    /// Kept to see whether the next one is the same. Passes use `target`, its normal form.
    given_target: Target,
    target: Arc<Target>,
    pub(super) info: TargetInfo,
    task: Task,
    pending: Vec<Pending>,
    pending_cost: usize,
    /// Chunks of full passes that wait for the rest, so that all can be put off together.
    held: Vec<Chunk>,
    pass: Option<Handle>,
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
            given_target: Target::default(),
            target: Arc::default(),
            info: TargetInfo::default(),
            task: Task::default(),
            pending: Vec::new(),
            pending_cost: 0,
            held: Vec::new(),
            pass: None,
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
        !has_run_short() || self.task.cost != 0 || self.make_room()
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
        if !self.given_target.is_same(target) {
            self.flush();
            self.given_target = target.clone();
            self.target = Arc::new(target.normalized());
            self.info = self.target.info();
        }
    }

    pub fn clear(&mut self, clear: &Clear) {
        if self.has_room() {
            self.task.push_clear(clear);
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
            && (has_floats || FloatStages::are_needed(&draw.state.fragment, &self.info))
        {
            if let Some(state) = &self.with_float_stage(draw.state) {
                self.draw_pixels(PixelDraw { state, ..draw });
            }
        } else if self.has_room() {
            self.stock.attempt(|| self.task.push_pixels(draw));
            self.pass_on_full_task();
        }
    }

    pub fn draw(&mut self, draw: &Draw<'_>) {
        if draw.state.fragment_shader.is_none() && FloatStages::are_needed(&draw.state.fragment, &self.info) {
            if let Some(state) = &self.with_float_stage(draw.state) {
                self.draw(&Draw { state, ..*draw });
            }
        } else if !self.info.bounds.is_empty() {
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
            let cost = splitter.take(TASK_COST - self.task.cost + TASK_COST / 8, &mut piece);
            if piece.parts.is_empty() {
                continue;
            }
            let intake = splitter.intake(&piece.parts, self.settings.simd);
            if let Intake::InPlace = intake {
                self.draw_in_place(draw, hits.map(|hits| &**hits), &mut splitter, &piece, cost);
                continue;
            }
            let task = &mut self.task;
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
        self.pending_cost += cost.max(TASK_COST / 16);
        while !splitter.is_finished() && !self.is_pass_full() {
            let mut piece = Piece::default();
            self.pending_cost += splitter.take(TASK_COST, &mut piece);
            pieces.push(piece);
        }
        let chunks: Vec<_> = pieces.iter().map(|_| self.new_chunk()).collect();
        let (info, simd, stock) = (self.info, self.settings.simd, &*self.stock);
        pool::run(pieces.len(), self.sharing(TASK_EFFORT * pieces.len() as u32), |piece| {
            let input = draw.input(&pieces[piece]);
            let source = match hits {
                Some(hits) => Source::Select(input, hits),
                None => Source::Draw(input),
            };
            source.fill(&mut lock(&chunks[piece]), &info, simd, stock)
        });
        self.pending.extend(chunks.into_iter().map(|chunk| Pending { job: None, chunk }));
        self.pass_on_full_pass();
    }

    fn new_chunk(&self) -> Arc<Mutex<Chunk>> {
        Arc::new(Mutex::new(self.stock.chunks.take()))
    }

    fn is_pass_full(&self) -> bool {
        self.pending_cost >= TASK_COST * self.settings.threads.get().max(PASS_TASKS).min(self.pass_tasks)
    }

    fn pass_on_full_task(&mut self) {
        if self.task.cost >= TASK_COST {
            self.start_task(TASK_EFFORT);
            self.pass_on_full_pass();
        }
    }

    fn pass_on_full_pass(&mut self) {
        if self.is_pass_full() {
            let mut drawing = self.gather();
            if drawing.may_be_postponed() && !has_run_short() {
                self.held = mem::take(&mut drawing.chunks);
            } else {
                self.start_drawing(drawing, Transfer::None);
            }
        }
    }

    /// With no `effort`, the caller makes the chunk itself.
    fn start_task(&mut self, effort: Duration) {
        if self.task.cost == 0 {
            return;
        }
        self.pending_cost += self.task.cost;
        let task = Mutex::new(mem::replace(&mut self.task, self.stock.tasks.take()));
        let (chunk, stock, info, simd) = (self.new_chunk(), Arc::clone(&self.stock), self.info, self.settings.simd);
        let filled = Arc::clone(&chunk);
        let job = pool::start(1, self.sharing(effort), move |_| {
            let mut task = mem::take(&mut *lock(&task));
            Source::Task(&task).fill(&mut lock(&filled), &info, simd, &stock);
            task.reset();
            stock.tasks.put(task);
        });
        self.pending.push(Pending { job, chunk });
    }

    /// Ends all earlier work, and gathers what has been recorded since.
    fn gather(&mut self) -> Drawing {
        let last = (self.task.cost != 0).then(|| {
            let mut chunk = self.stock.chunks.take();
            Source::Task(&self.task).fill(&mut chunk, &self.info, self.settings.simd, &self.stock);
            self.task.reset();
            chunk
        });
        self.pass.iter().chain(self.pending.iter().filter_map(|pending| pending.job.as_ref())).for_each(Handle::help);
        self.wait_for_pass();
        let finish = |Pending { job, chunk }| {
            drop(job);
            mem::take(&mut *lock(&chunk))
        };
        let chunks: Vec<_> = self.held.drain(..).chain(self.pending.drain(..).map(finish)).chain(last).collect();
        self.pending_cost = 0;
        if !chunks.is_empty() {
            self.review_memory();
        }
        Drawing { target: Arc::clone(&self.target), chunks, stock: Arc::clone(&self.stock), simd: self.settings.simd }
    }

    fn review_memory(&mut self) {
        self.passes_since_review = (self.passes_since_review + 1) % PASSES_A_REVIEW;
        if self.passes_since_review == 0 {
            self.stock.free_unused();
            self.pass_tasks = MOST_PASS_TASKS.min(self.pass_tasks + 1);
        }
    }

    pub(super) fn start_pass(&mut self, transfer: Transfer<'static>) {
        let drawing = self.gather();
        self.start_drawing(drawing, transfer);
    }

    fn start_drawing(&mut self, drawing: Drawing, transfer: Transfer<'static>) {
        let pass = Pass::new(drawing, transfer);
        self.pass = pool::start(pass.items(), self.sharing(pass.effort()), move |item| pass.run(item));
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
        self.task.cost != 0 || !self.pending.is_empty() || !self.held.is_empty()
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
