//! Cuts a draw into pieces that fit a task.

use std::ops::Range;

use ferrogl_simd::{Kernel, Simd, SimdLevel, dispatch, kernel};

use crate::geometry::Draw;
use crate::geometry::indices::{find_index, index_extremes};
use crate::state::{Array, Bytes, Class, Indices, Mode, Part, Piece, PolygonMode, Run};

/// The triangles in a full task. Its chunk should fit the second-level cache.
pub const TASK_COST: usize = 6144;
/// A stipple pattern runs on through a strip, so this many lines of one stay together.
const STIPPLED_LINES: usize = 1 << 16;
/// More borrowed vertices than this are read where they are.
const MOST_COPIED_BYTES: usize = 1 << 20;

pub struct Splitter<'a> {
    draw: &'a Draw<'a>,
    instance: u32,
    next_run: usize,
    /// What follows a restart in the last run, and the number of its first primitive.
    after_restart: Option<(Run, u32)>,
    rest: Option<Part>,
}

impl<'a> Splitter<'a> {
    pub fn new(draw: &'a Draw<'a>) -> Self {
        Self { draw, instance: 0, next_run: 0, after_restart: None, rest: None }
    }

    fn cost_of_each(&self, mode: Mode) -> usize {
        let state = self.draw.state;
        if let Some(emitted) = state.vertex_shader.as_ref().and_then(|bound| bound.shader.max_emitted()) {
            return 2 + emitted as usize / 2;
        }
        let polygon = &state.raster.polygon;
        let triangle = if polygon.modes == [PolygonMode::Fill; 2] && !polygon.smooth { 1 } else { 12 };
        match mode.class() {
            Class::Polygon if mode.has_quads() => 2 * triangle,
            Class::Polygon => triangle,
            _ => 4,
        }
    }

    pub fn is_finished(&self) -> bool {
        self.instance >= self.draw.instances
    }

    fn has_more_of_instance(&self) -> bool {
        self.rest.is_some() || self.after_restart.is_some() || self.next_run < self.draw.runs.len()
    }

    /// Up to the next restart, or to the end of the next run.
    fn next_part(&mut self) -> Part {
        let (mut run, first_id) = self.after_restart.take().unwrap_or_else(|| {
            self.next_run += 1;
            (self.draw.runs[self.next_run - 1], 0)
        });
        let indices = self.draw.indices;
        let available = indices.map_or(usize::MAX, |indices| indices.bytes.as_slice().len() / indices.width as usize);
        run.count = run.count.min(available.try_into().unwrap_or(u32::MAX).saturating_sub(run.first));
        let end = run.first + run.count;
        if let Some(indices @ Indices { restart: Some(restart), .. }) = indices.filter(|_| run.count != 0)
            && let Some(place) = find_index(indices, run.first..end, restart)
        {
            run.count = place - run.first;
            let counted = if run.mode == Mode::Polygon { run.primitives().min(1) } else { run.primitives() };
            self.after_restart = Some((Run { first: place + 1, count: end - place - 1, ..run }, first_id + counted));
        }
        Part { first_id, ..Part::whole(run) }
    }

    /// Fills `piece` with the next primitives, for about `budget`, and returns their cost.
    /// Where a whole instance fits, as many as fit go together.
    pub fn take(&mut self, budget: usize, piece: &mut Piece) -> usize {
        piece.parts.clear();
        let starts_instance = self.next_run == 0;
        let mut cost = 0;
        while cost < budget && self.has_more_of_instance() {
            let mut part = self.rest.take().unwrap_or_else(|| self.next_part());
            let each = self.cost_of_each(part.run.mode);
            let is_continuous =
                matches!(part.run.mode, Mode::LineStrip | Mode::LineLoop | Mode::LineStripAdjacency | Mode::Polygon);
            let stippled = is_continuous && self.draw.state.raster.line.stipple.is_some();
            let room = if stippled { STIPPLED_LINES } else { (budget - cost).div_ceil(each) };
            if part.primitives.len() > room {
                let cut = part.primitives.start + room as u32;
                self.rest = Some(Part { primitives: cut..part.primitives.end, ..part });
                part.primitives.end = cut;
            }
            cost += each * part.primitives.len();
            piece.parts.extend(Some(part).filter(|part| !part.primitives.is_empty()));
        }
        piece.instances = self.instance..self.instance + 1;
        if !self.has_more_of_instance() {
            let left = self.draw.instances - self.instance;
            if starts_instance && left > 1 {
                piece.instances.end =
                    self.instance + budget.checked_div(cost).map_or(left, |fit| left.min(fit.max(1) as u32));
            }
            (self.instance, self.next_run) = (piece.instances.end, 0);
        }
        cost * piece.instances.len()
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
        // Which elements instances read is not worth finding out.
        let stride =
            |array: &Array<'_>| if array.divisor == 0 || array.stride == 0 { array.stride } else { usize::MAX };
        let borrowed = self.draw.arrays.iter().filter(|(_, array)| is_borrowed(array.bytes));
        let Some(stride @ 1..) = borrowed.map(|(_, array)| stride(array)).max() else { return Some([elements, 0..0]) };
        let vertices = match self.draw.indices {
            Some(indices) => {
                let [least, greatest] = dispatch(simd, Scan(indices, elements.clone()))?;
                let base = indices.base_vertex;
                least.checked_add_signed(base)?..greatest.checked_add_signed(base)?.checked_add(1)?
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
