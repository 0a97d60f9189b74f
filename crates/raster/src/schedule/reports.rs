//! The renderer's ways to report primitives at once, in place of drawing them.

use std::collections::BTreeSet;
use std::sync::Mutex;

use super::Renderer;
use super::pool;
use super::queue::{Source, Splitter, TASK_COST, TASK_EFFORT};
use crate::geometry::Draw;
use crate::memory::{grow, lock};
use crate::stage::input::Input;
use crate::state::{FeedbackFormat, Piece, WindowVertex};

/// Pieces in a round for each thread. More would leave the cache before the caller has read their words.
const PIECES_A_THREAD: usize = 4;
const MOST_PIECES: usize = 64;

type Fill<'a> = &'a mut dyn FnMut(Source<'_, '_>);

/// What one piece of a draw has to report.
#[derive(Default)]
pub struct Report {
    piece: Piece,
    words: Vec<u32>,
    corners: usize,
    primitives: u64,
}

impl Renderer {
    /// Gives `write` the floats of a feedback buffer, in order. Quads and polygons come as triangles.
    pub fn feedback(&mut self, draw: &Draw<'_>, format: FeedbackFormat, write: &mut (dyn FnMut(&[f32]) + Send)) {
        let make = |input: Input<'_>, report: &mut Report, fill: Fill<'_>| {
            fill(Source::Feedback { input, format, words: &mut report.words });
        };
        self.inspect_in_parallel(draw, &make, &mut |report| write(bytemuck::cast_slice(&report.words)));
    }

    /// Every value of a lone point, whatever the fragment state. `None` if it is clipped.
    pub fn locate(&mut self, draw: &Draw<'_>) -> Option<WindowVertex> {
        let mut found = None;
        self.inspect(draw, &mut |input, fill| fill(Source::Point(input, &mut found)));
        found
    }

    /// Transform feedback. `write` gets the captured words of whole primitives, one vertex after another, and the
    /// vertices of a primitive. Returns the number of primitives, even if nothing is captured.
    pub fn capture(&mut self, draw: &Draw<'_>, write: &mut (dyn FnMut(&[u32], usize) + Send)) -> u64 {
        let make = |input: Input<'_>, Report { words, corners, primitives, .. }: &mut Report, fill: Fill<'_>| {
            let report = &mut |some: &[u32], corners_each| {
                grow(words, some.len());
                words.extend_from_slice(some);
                *corners = corners_each;
            };
            fill(Source::Capture { input, report, primitives });
        };
        let mut count = 0;
        self.inspect_in_parallel(draw, &make, &mut |report| {
            count += report.primitives;
            if !report.words.is_empty() {
                write(&report.words, report.corners);
            }
        });
        count
    }

    /// The layers that the draw has primitives for, in order.
    pub(super) fn layers(&mut self, draw: &Draw<'_>) -> Vec<u32> {
        if !draw.state.vertex_shader.as_ref().is_some_and(|bound| bound.shader.writes_layer()) {
            return vec![0];
        }
        let mut layers = BTreeSet::new();
        self.inspect(draw, &mut |input, fill| fill(Source::Layers(input, &mut layers)));
        layers.into_iter().collect()
    }

    /// Takes a source that leaves no primitives through geometry.
    fn fill_and_forget(&self) -> impl Fn(Source<'_, '_>) + Sync {
        let (stock, info, simd) = (&*self.stock, &self.recording.info, self.settings().simd);
        move |source| {
            let mut chunk = stock.chunks.take();
            source.fill(&mut chunk, info, simd, stock);
            chunk.reset();
            stock.chunks.put(chunk);
        }
    }

    /// Takes each piece of a draw through geometry on this thread, as the source that `choose` makes of it.
    fn inspect(&mut self, draw: &Draw<'_>, choose: &mut dyn FnMut(Input<'_>, Fill<'_>)) {
        let mut splitter = Splitter::new(draw);
        while !splitter.is_finished() {
            splitter.take(TASK_COST, &mut self.piece);
            choose(draw.input(&self.piece), &mut self.fill_and_forget());
        }
    }

    /// Any thread may `make` the report of a piece. They are `read` in order, a round while the next is made.
    fn inspect_in_parallel(
        &self,
        draw: &Draw<'_>,
        make: &(dyn Fn(Input<'_>, &mut Report, Fill<'_>) + Sync),
        read: &mut (dyn FnMut(&Report) + Send),
    ) {
        let (mut splitter, fill, spares) = (Splitter::new(draw), self.fill_and_forget(), &self.stock.reports);
        let most_pieces = MOST_PIECES.min(PIECES_A_THREAD * self.settings().threads.get());
        let mut read_all = |round: &mut Vec<Mutex<Report>>| {
            for report in round.drain(..) {
                let mut report = std::mem::take(&mut *lock(&report));
                read(&report);
                report.words.clear();
                spares.put(Report { primitives: 0, ..report });
            }
        };
        let (mut round, mut unread) = (Vec::new(), Vec::new());
        while !splitter.is_finished() {
            while !splitter.is_finished() && round.len() < most_pieces {
                let mut report = spares.take();
                splitter.take(TASK_COST, &mut report.piece);
                round.push(Mutex::new(report));
            }
            let reads = usize::from(!unread.is_empty());
            let read_last_round = Mutex::new(|| read_all(&mut unread));
            pool::run(reads + round.len(), self.sharing(TASK_EFFORT * round.len() as u32), |item| {
                let Some(number) = item.checked_sub(reads) else { return lock(&read_last_round)() };
                let report = &mut *lock(&round[number]);
                let piece = std::mem::take(&mut report.piece);
                make(draw.input(&piece), report, &mut |source| fill(source));
                report.piece = piece;
            });
            std::mem::swap(&mut round, &mut unread);
        }
        read_all(&mut unread);
    }
}
