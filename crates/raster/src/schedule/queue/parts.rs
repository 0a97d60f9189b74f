//! Cuts a draw into pieces that fit a task.

use std::ops::Range;

use ferrogl_simd::{Kernel, Simd, SimdLevel, dispatch, kernel};

use crate::geometry::Draw;
use crate::geometry::assemble::{Part, index_extremes};
use crate::state::{Bytes, Indices, Mode, PolygonMode};

/// The triangles in a full task. Its chunk should fit the second-level cache.
pub const TASK_COST: usize = 6144;
/// A stipple pattern runs on through a strip, so this many lines of one stay together.
const STIPPLED_LINES: usize = 1 << 16;
/// More borrowed vertices than this are read where they are.
const MOST_COPIED_BYTES: usize = 1 << 20;

pub struct Splitter<'a> {
    draw: &'a Draw<'a>,
    next_run: usize,
    rest: Option<Part>,
}

impl<'a> Splitter<'a> {
    pub fn new(draw: &'a Draw<'a>) -> Self {
        Self { draw, next_run: 0, rest: None }
    }

    fn cost_of_each(&self, mode: Mode) -> usize {
        let polygon = &self.draw.state.raster.polygon;
        let triangle = if polygon.modes == [PolygonMode::Fill; 2] && !polygon.smooth { 1 } else { 12 };
        match mode {
            Mode::Points | Mode::Lines | Mode::LineLoop | Mode::LineStrip => 4,
            Mode::Quads | Mode::QuadStrip => 2 * triangle,
            _ => triangle,
        }
    }

    pub fn is_finished(&self) -> bool {
        self.rest.is_none() && self.next_run == self.draw.runs.len()
    }

    /// Fills `parts` with the next primitives, for about `budget`, and returns their cost.
    pub fn take(&mut self, budget: usize, parts: &mut Vec<Part>) -> usize {
        parts.clear();
        let mut cost = 0;
        while cost < budget && !self.is_finished() {
            let mut part = self.rest.take().unwrap_or_else(|| {
                self.next_run += 1;
                Part::whole(self.draw.runs[self.next_run - 1], self.draw.indices)
            });
            let each = self.cost_of_each(part.run.mode);
            let is_continuous = matches!(part.run.mode, Mode::LineStrip | Mode::LineLoop | Mode::Polygon);
            let stippled = is_continuous && self.draw.state.raster.line.stipple.is_some();
            let room = if stippled { STIPPLED_LINES } else { (budget - cost).div_ceil(each) };
            if part.primitives.len() > room {
                let cut = part.primitives.start + room as u32;
                self.rest = Some(Part { run: part.run, primitives: cut..part.primitives.end });
                part.primitives.end = cut;
            }
            cost += each * part.primitives.len();
            parts.extend(Some(part).filter(|part| !part.primitives.is_empty()));
        }
        cost
    }

    /// The indices and the vertices that a task must copy for these parts; `None` if they are too many.
    pub fn to_copy(&self, parts: &[Part], simd: SimdLevel) -> Option<[Range<u32>; 2]> {
        struct Scan<'a>(Indices<'a>, Range<u32>);

        impl Kernel for Scan<'_> {
            type Output = Option<[u32; 2]>;
            fn run<S: Simd>(self) -> Self::Output {
                kernel!(S, index_extremes(self.0, self.1))
            }
        }

        let elements = parts.iter().map(Part::elements).reduce(|a, b| a.start.min(b.start)..a.end.max(b.end))?;
        if self.draw.indices.is_some_and(|indices| is_borrowed(indices.bytes)) && elements.len() > MOST_COPIED_BYTES / 4
        {
            return None;
        }
        let borrowed = self.draw.arrays.iter().filter(|(_, array)| is_borrowed(array.bytes));
        let Some(stride) = borrowed.map(|(_, array)| array.stride).max() else { return Some([elements, 0..0]) };
        let vertices = match self.draw.indices {
            Some(indices) => {
                let [least, greatest] = dispatch(simd, Scan(indices, elements.clone()))?;
                least..greatest.checked_add(1)?
            }
            None => elements.clone(),
        };
        let is_dense = vertices.len() <= 2 * elements.len() + 64;
        (is_dense && vertices.len().checked_mul(stride)? <= MOST_COPIED_BYTES).then_some([elements, vertices])
    }
}

fn is_borrowed(bytes: Bytes<'_>) -> bool {
    matches!(bytes, Bytes::Borrowed(_))
}
