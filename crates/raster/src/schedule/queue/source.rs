//! Takes a task or a piece of a draw through geometry.

use std::cell::Cell;
use std::collections::BTreeSet;

use ferrogl_simd::{Kernel, Simd, SimdLevel, dispatch};

use super::Task;
use crate::geometry::bin::Chunk;
use crate::geometry::{self, Geometry};
use crate::memory::{TargetInfo, with_scratch};
use crate::schedule::stock::Stock;
use crate::stage::input::Input;
use crate::state::{FeedbackFormat, Hits, WindowVertex};
use crate::statistics::Counter;

/// What to put into a chunk.
pub enum Source<'a, 'b> {
    Task(&'a Task),
    /// Straight from the caller's memory.
    Draw(Input<'a>),
    /// This and the rest leave no primitives in the chunk.
    Select(Input<'a>, &'b Hits),
    Feedback {
        input: Input<'a>,
        format: FeedbackFormat,
        words: &'b mut Vec<u32>,
    },
    Point(Input<'a>, &'b mut Option<WindowVertex>),
    Capture {
        input: Input<'a>,
        report: &'b mut dyn FnMut(&[u32], usize),
        primitives: &'b mut u64,
    },
    Layers(Input<'a>, &'b mut BTreeSet<u32>),
}

impl Source<'_, '_> {
    /// If memory runs out, the chunk is left empty and the stock is told.
    pub fn fill(self, chunk: &mut Chunk, target: &TargetInfo, simd: SimdLevel, stock: &Stock) {
        struct Fill<'a, 'b, 'c>(Source<'a, 'b>, &'c mut Chunk, &'c mut geometry::Scratch, &'c TargetInfo);

        impl Kernel for Fill<'_, '_, '_> {
            type Output = ();
            fn run<S: Simd>(self) {
                let Fill(source, chunk, scratch, target) = self;
                let mut geometry = Geometry::new(chunk, scratch, target);
                match source {
                    Source::Task(task) => task.run::<S>(&mut geometry, target),
                    Source::Draw(input) => geometry.draw::<S>(input.state, &input),
                    Source::Select(input, hits) => geometry.select::<S>(input.state, &input, hits),
                    Source::Feedback { input, format, words } => geometry.feedback::<S>(&input, format, words),
                    Source::Point(input, found) => geometry.locate::<S>(&input, found),
                    Source::Capture { input, report, primitives } => {
                        *primitives += geometry.capture::<S>(&input, report)
                    }
                    Source::Layers(input, layers) => geometry.find_layers::<S>(&input, layers),
                }
            }
        }

        thread_local!(static SCRATCH: Cell<Option<Box<geometry::Scratch>>> = const { Cell::new(None) });
        let is_filled = stock.attempt(|| {
            chunk.start(target.bounds);
            let fill = |scratch: &mut _| dispatch(simd, Fill(self, chunk, scratch, target));
            Counter::Geometry.time(|| with_scratch(&SCRATCH, fill));
        });
        if !is_filled {
            *chunk = Chunk::default();
        }
    }
}
