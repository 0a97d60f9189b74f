//! Turns strips, fans, loops and quads into lists of corners, and finds the vertices that they use.

use std::ops::Range;

use super::Input;
use crate::stage::program::Class;
use crate::state::{IndexWidth, Indices, Mode, Run};

const CACHE_SIZE: usize = 1024;

/// Some of a run's primitives. A quad counts as one, and a polygon as its triangles.
#[derive(Clone, Debug)]
pub struct Part {
    /// Its `first` wraps below zero where only a later stretch of the indices was kept.
    pub run: Run,
    pub primitives: Range<u32>,
}

impl Part {
    pub fn whole(mut run: Run, indices: Option<Indices<'_>>) -> Self {
        let available = indices.map_or(usize::MAX, |indices| indices.bytes.as_slice().len() / indices.width as usize);
        run.count = run.count.min(available.try_into().unwrap_or(u32::MAX).saturating_sub(run.first));
        let count = match run.mode {
            Mode::Points => run.count,
            Mode::Lines => run.count / 2,
            Mode::LineLoop => run.count * u32::from(run.count > 1),
            Mode::LineStrip => run.count.saturating_sub(1),
            Mode::Triangles => run.count / 3,
            Mode::TriangleStrip | Mode::TriangleFan | Mode::Polygon => run.count.saturating_sub(2),
            Mode::Quads => run.count / 4,
            Mode::QuadStrip => (run.count / 2).saturating_sub(1),
            _ => 0,
        };
        Self { run, primitives: 0..count }
    }

    pub fn class(&self) -> Class {
        match self.run.mode {
            Mode::Points => Class::Point,
            Mode::Lines | Mode::LineLoop | Mode::LineStrip => Class::Line,
            _ => Class::Polygon,
        }
    }

    /// The vertices or indices that it reads. It must have a primitive.
    pub fn elements(&self) -> Range<u32> {
        let Range { start, end } = self.primitives;
        let (start, end) = match self.run.mode {
            Mode::Points => (start, end),
            Mode::Lines => (2 * start, 2 * end),
            Mode::LineLoop if end == self.run.count => (0, end),
            Mode::LineLoop | Mode::LineStrip => (start, end + 1),
            Mode::Triangles => (3 * start, 3 * end),
            Mode::TriangleStrip => (start, end + 2),
            Mode::TriangleFan | Mode::Polygon => (0, end + 2),
            Mode::Quads => (4 * start, 4 * end),
            Mode::QuadStrip => (2 * start, 2 * end + 2),
            _ => (0, 0),
        };
        self.run.first.wrapping_add(start)..self.run.first.wrapping_add(end)
    }
}

/// What a line, or a triangle that is not simply filled, must know of the primitive that it came from.
#[derive(Clone, Copy)]
pub struct Outline {
    /// Bit i: the edge from corner i is on the primitive's boundary.
    pub edges: u8,
    pub obeys_edge_flags: bool,
    pub resets_stipple: bool,
    /// The place, in `Assembly::corners`, of the corner that gives flat shading its colour.
    pub provoking: u32,
}

#[derive(Default)]
pub struct Assembly {
    pub primitives: usize,
    /// Indices into `vertices`. In a filled triangle, the last corner gives flat shading its colour.
    pub corners: Vec<u32>,
    pub outlines: Vec<Outline>,
    /// Elements of the arrays.
    pub vertices: Vec<u32>,
}

impl Assembly {
    pub fn triangles(&self) -> &[[u32; 3]] {
        self.corners.as_chunks().0
    }

    /// The parts are all of one class.
    #[inline(always)]
    pub fn assemble(&mut self, input: &Input<'_>, parts: &[Part], outlined: bool) {
        self.corners.clear();
        self.outlines.clear();
        // Either diagonal of a quad is allowed. The one from the first corner gives 2D gradients the look that they have
        // on Mesa. The other gives both halves the flat colour, and passes that test depth must agree on one.
        let from_first = outlined || !input.state.raster.flat && input.state.fragment.depth.is_none();
        for part in parts {
            let start = self.corners.len();
            let is_list = matches!(part.run.mode, Mode::Points | Mode::Lines | Mode::Triangles);
            match input.indices {
                Some(indices) if is_list => append_indices(indices, part.elements(), &mut self.corners),
                indices => {
                    self.append_corners(part, outlined, from_first);
                    if let Some(indices) = indices {
                        look_up(indices, &mut self.corners[start..]);
                    }
                }
            }
            if outlined || part.class() == Class::Line {
                self.append_outlines(part, start as u32);
            }
        }
        self.primitives = self.corners.len() / (3 - parts[0].class() as usize);
        self.number_vertices(input.first_vertex);
    }

    /// Outlined quads and polygons become fans, whose boundary edges come in order.
    #[inline(always)]
    fn append_corners(&mut self, part: &Part, outlined: bool, from_first: bool) {
        #[inline(always)]
        fn append<const N: usize>(corners: &mut Vec<u32>, part: &Part, primitive: impl Fn(u32) -> [u32; N]) {
            let start = corners.len();
            corners.resize(start + N * part.primitives.len(), 0);
            for (corners, number) in corners[start..].as_chunks_mut::<N>().0.iter_mut().zip(part.primitives.clone()) {
                *corners = primitive(number).map(|corner| part.run.first.wrapping_add(corner));
            }
        }
        let corners = &mut self.corners;
        let quad = |first: u32, order: [u32; 6]| order.map(|corner| first + corner);
        match (part.run.mode, outlined) {
            (Mode::Points | Mode::Lines | Mode::Triangles, _) => corners.extend(part.elements()),
            (Mode::LineStrip, _) => append(corners, part, |i| [i, i + 1]),
            (Mode::LineLoop, _) => append(corners, part, |i| [i, if i + 1 == part.run.count { 0 } else { i + 1 }]),
            (Mode::TriangleStrip, _) => append(corners, part, |i| [i + i % 2, i + 1 - i % 2, i + 2]),
            (Mode::TriangleFan, _) | (Mode::Polygon, true) => append(corners, part, |i| [0, i + 1, i + 2]),
            (Mode::Polygon, false) => append(corners, part, |i| [i + 1, i + 2, 0]),
            (Mode::Quads, _) if from_first => append(corners, part, |i| quad(4 * i, [0, 1, 2, 0, 2, 3])),
            (Mode::Quads, _) => append(corners, part, |i| quad(4 * i, [0, 1, 3, 1, 2, 3])),
            (Mode::QuadStrip, false) => append(corners, part, |i| quad(2 * i, [2, 0, 3, 0, 1, 3])),
            (Mode::QuadStrip, true) => append(corners, part, |i| quad(2 * i, [0, 1, 3, 0, 3, 2])),
            _ => {}
        }
    }

    fn append_outlines(&mut self, part: &Part, mut at: u32) {
        let mode = part.run.mode;
        let obeys_edge_flags = matches!(mode, Mode::Triangles | Mode::Quads | Mode::Polygon);
        let mut push = |edges, resets_stipple, provoking| {
            self.outlines.push(Outline { edges, obeys_edge_flags, resets_stipple, provoking });
        };
        for number in part.primitives.clone() {
            at += match mode {
                Mode::Points
                | Mode::LinesAdjacency
                | Mode::LineStripAdjacency
                | Mode::TrianglesAdjacency
                | Mode::TriangleStripAdjacency => 1,
                Mode::Lines | Mode::LineStrip | Mode::LineLoop => {
                    push(1, mode == Mode::Lines || number == 0, at + 1);
                    2
                }
                Mode::Triangles | Mode::TriangleStrip | Mode::TriangleFan => {
                    push(0b111, true, at + 2);
                    3
                }
                Mode::Polygon => {
                    push(u8::from(number == 0) | 0b010 | u8::from(number + 3 == part.run.count) << 2, number == 0, at);
                    3
                }
                Mode::Quads | Mode::QuadStrip => {
                    let provoking = at + if mode == Mode::Quads { 5 } else { 2 };
                    push(0b011, true, provoking);
                    push(0b110, false, provoking);
                    6
                }
            };
        }
    }

    #[inline(always)]
    fn number_vertices(&mut self, first_vertex: u32) {
        self.vertices.clear();
        let Some([least, greatest]) = extremes(self.corners.iter().copied()) else { return };
        if ((greatest - least) as usize) < self.corners.len() + 16 {
            self.vertices.extend((0..greatest - least + 1).map(|i| (least + i).wrapping_sub(first_vertex)));
            self.corners.iter_mut().for_each(|corner| *corner -= least);
        } else {
            self.number_scattered_vertices(first_vertex);
        }
    }

    /// A vertex that has dropped out of the cache is merely transformed twice.
    #[inline(never)]
    fn number_scattered_vertices(&mut self, first_vertex: u32) {
        let mut cache = [u32::MAX; CACHE_SIZE];
        for corner in &mut self.corners {
            let vertex = corner.wrapping_sub(first_vertex);
            let cached = &mut cache[(vertex.wrapping_mul(0x9e37_79b1) >> 22) as usize % CACHE_SIZE];
            if self.vertices.get(*cached as usize) != Some(&vertex) {
                *cached = self.vertices.len() as u32;
                self.vertices.push(vertex);
            }
            *corner = *cached;
        }
    }
}

#[inline(always)]
fn extremes(values: impl Iterator<Item = u32>) -> Option<[u32; 2]> {
    // Folded as an array, the two would share a register, and the loop would stay scalar.
    let (mut least, mut greatest) = (u32::MAX, 0);
    for value in values {
        (least, greatest) = (least.min(value), greatest.max(value));
    }
    (least <= greatest).then_some([least, greatest])
}

/// Evaluates `$body` with `$values` as a slice of byte arrays, and `$decode` as the function that reads one.
macro_rules! with_indices {
    ($indices:expr, |$values:ident, $decode:ident| $body:expr) => {{
        let bytes = $indices.bytes.as_slice();
        match $indices.width {
            IndexWidth::U8 => with_indices!(bytes, u8, $values, $decode, $body),
            IndexWidth::U16 => with_indices!(bytes, u16, $values, $decode, $body),
            IndexWidth::U32 => with_indices!(bytes, u32, $values, $decode, $body),
        }
    }};
    ($bytes:ident, $index:ty, $values:ident, $decode:ident, $body:expr) => {{
        let $values = $bytes.as_chunks::<{ size_of::<$index>() }>().0;
        let $decode = |bytes: &[u8; size_of::<$index>()]| u32::from(<$index>::from_ne_bytes(*bytes));
        $body
    }};
}

#[inline(always)]
fn append_indices(indices: Indices<'_>, range: Range<u32>, corners: &mut Vec<u32>) {
    let range = range.start as usize..range.end as usize;
    with_indices!(indices, |values, decode| corners.extend(values[range].iter().map(decode)));
}

fn look_up(indices: Indices<'_>, corners: &mut [u32]) {
    with_indices!(indices, |values, decode| corners.iter_mut().for_each(|at| *at = decode(&values[*at as usize])));
}

/// The least and the greatest index in a range.
#[inline(always)]
pub fn index_extremes(indices: Indices<'_>, range: Range<u32>) -> Option<[u32; 2]> {
    let range = range.start as usize..range.end as usize;
    with_indices!(indices, |values, decode| extremes(values[range].iter().map(decode)))
}
