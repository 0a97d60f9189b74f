//! Cuts a draw into pieces that fit a task.

use std::ops::Range;
use std::time::Duration;

use ferrogl_simd::{Kernel, Simd, SimdLevel, dispatch, kernel};

use crate::geometry::Draw;
use crate::geometry::indices::{find_index, index_extremes};
use crate::state::{Array, Bytes, Class, Indices, Mode, Part, Piece, PolygonMode, Run};

/// The triangles in a full task. Its chunk should fit the second-level cache.
pub const TASK_COST: usize = 6144;
/// About the time that one thread takes to make a chunk of a full task.
pub const TASK_EFFORT: Duration = Duration::from_micros(100);
/// A stipple pattern runs on through a strip, so this many lines of one stay together.
const STIPPLED_LINES: usize = 1 << 16;
/// More borrowed vertices than this are read where they are.
const MOST_COPIED_BYTES: usize = 1 << 20;

/// A draw of no more vertices than this is gathered, so that it may join its neighbours.
const FEW_VERTICES: usize = 48;
/// Up to this many far-apart vertices are not worth a chunk of their own.
const MOST_GATHERED: usize = 2048;

/// How a task gets a draw's borrowed bytes.
pub enum Intake {
    /// It copies these indices and these vertices.
    Ranges {
        elements: Range<u32>,
        vertices: Range<u32>,
    },
    Gathered,
    /// It does not: they are too many, and are read before the draw returns.
    InPlace,
}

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

    /// How a task gets the bytes of these parts.
    pub fn intake(&self, parts: &[Part], simd: SimdLevel) -> Intake {
        let draw = self.draw;
        let hull = |a: Range<u32>, b: Range<u32>| a.start.min(b.start)..a.end.max(b.end);
        let elements = parts.iter().map(Part::elements).reduce(hull).unwrap_or_default();
        let count: usize = parts.iter().map(|part| part.elements().len()).sum();
        let is_dense = |range: &Range<u32>| range.len() <= 2 * count + 64;
        let indices_fit = draw.indices.is_none_or(|indices| !is_borrowed(indices.bytes))
            || is_dense(&elements) && elements.len() <= MOST_COPIED_BYTES / 4;
        // Which elements instances read is not worth finding out.
        let stride =
            |array: &Array<'_>| if array.divisor == 0 || array.stride == 0 { array.stride } else { usize::MAX };
        let borrowed = draw.arrays.iter().filter(|(_, array)| is_borrowed(array.bytes));
        let stride = borrowed.map(|(_, array)| stride(array)).max().unwrap_or(0);
        if stride == 0 && indices_fit {
            return Intake::Ranges { elements, vertices: 0..0 };
        }
        let vertices = match draw.indices {
            Some(indices) if is_dense(&elements) => named_vertices(indices, elements.clone(), simd),
            Some(indices) => {
                let mut each = parts.iter().map(|part| named_vertices(indices, part.elements(), simd));
                each.next().flatten().and_then(|first| each.try_fold(first, |all, next| Some(hull(all, next?))))
            }
            None => Some(elements.clone()),
        };
        let Some(vertices) = vertices else { return Intake::InPlace };
        let fits = indices_fit && is_dense(&vertices) && vertices.len().saturating_mul(stride) <= MOST_COPIED_BYTES;
        if count <= if fits { FEW_VERTICES } else { MOST_GATHERED } && self.may_gather(vertices.end) {
            Intake::Gathered
        } else if fits {
            Intake::Ranges { elements, vertices }
        } else {
            Intake::InPlace
        }
    }

    /// Whether the vertices up to `end` exist, and nothing would show that they have been given other numbers.
    fn may_gather(&self, end: u32) -> bool {
        let has_all = |array: &Array<'_>| {
            let needed = (end as usize - 1).saturating_mul(array.stride).saturating_add(array.format.size());
            array.divisor == 0 && needed <= array.bytes.as_slice().len()
        };
        self.draw.instances == 1
            && !self.draw.arrays.is_empty()
            && self.draw.arrays.iter().all(|(_, array)| has_all(array))
            && self.draw.state.vertex_shader.as_ref().is_none_or(|bound| !bound.shader.reads_vertex_id)
    }
}

/// The elements of the arrays from the least to the greatest that some indices name. `None` if one is out of range.
fn named_vertices(indices: Indices<'_>, elements: Range<u32>, simd: SimdLevel) -> Option<Range<u32>> {
    struct Scan<'a>(Indices<'a>, Range<u32>);

    impl Kernel for Scan<'_> {
        type Output = Option<[u32; 2]>;
        fn run<S: Simd>(self) -> Self::Output {
            kernel!(S, index_extremes(self.0, self.1))
        }
    }

    let ([least, greatest], base) = (dispatch(simd, Scan(indices, elements))?, indices.base_vertex);
    Some(least.checked_add_signed(base)?..greatest.checked_add_signed(base)?.checked_add(1)?)
}

fn is_borrowed(bytes: Bytes<'_>) -> bool {
    matches!(bytes, Bytes::Borrowed(_))
}
