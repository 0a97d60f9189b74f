//! Turns strips, fans, loops and quads into lists of corners, and finds the vertices that they use.

use std::ops::Range;

use super::indices::{append_indices, extremes, look_up};
use crate::memory::grow;
use crate::stage::input::Vertices;
use crate::state::{Class, Indices, Mode, Part};

const CACHE_SIZE: usize = 1024;

/// What a line, or a triangle that is not simply filled, must know of the primitive that it came from.
#[derive(Clone, Copy)]
pub struct Outline {
    /// Bit i: the edge from corner i is on the primitive's boundary.
    pub edges: u8,
    pub obeys_edge_flags: bool,
    pub resets_stipple: bool,
}

/// What the corners are for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Drawing,
    /// Each triangle has its provoking vertex first or last, as the convention says, so that it can be drawn again.
    Capturing,
    /// The same, and neighbours are corners too.
    GeometryShader,
}

/// What is wanted besides the corners.
#[derive(Clone, Copy)]
pub struct Needs {
    pub purpose: Purpose,
    /// For triangles. Lines always get them.
    pub outlines: bool,
    /// Polygons and strips of quads keep the order of their edges.
    pub as_fans: bool,
    pub edge_flags: bool,
    pub provoking: bool,
    pub provokes_first: bool,
    pub ids: bool,
}

#[derive(Default)]
pub struct Assembly {
    pub class: Class,
    pub primitives: usize,
    pub corners_each: usize,
    /// Places in `vertices`.
    pub corners: Vec<u32>,
    /// Each of these three has one element for each primitive, or none.
    pub outlines: Vec<Outline>,
    /// The vertex that has the flat values. It is empty if that is always the last corner.
    pub provoking: Vec<u32>,
    pub ids: Vec<u32>,
    pub vertices: Vertices,
}

impl Assembly {
    pub fn triangles(&self) -> &[[u32; 3]] {
        self.corners.as_chunks().0
    }

    /// The parts are all of one class. `first_vertex` is the index that names the arrays' first element.
    #[inline(always)]
    pub fn assemble(&mut self, parts: &[Part], indices: Option<Indices<'_>>, first_vertex: u32, needs: Needs) {
        self.corners.clear();
        self.outlines.clear();
        self.provoking.clear();
        self.ids.clear();
        self.class = parts[0].class();
        let keeps_neighbours = needs.purpose == Purpose::GeometryShader && parts[0].run.mode.has_neighbours();
        self.corners_each = self.class.corners() * if keeps_neighbours { 2 } else { 1 };
        let is_drawn = needs.purpose == Purpose::Drawing;
        // A polygon's first vertex provokes it, so that one comes last, unless the edges must come in order.
        let as_fans = needs.as_fans || !is_drawn && needs.provokes_first;
        let finds_provoking = needs.provoking
            && !keeps_neighbours
            && (needs.provokes_first || as_fans || parts.iter().any(|part| part.run.mode == Mode::Quads));
        for part in parts {
            let start = self.corners.len();
            let is_list = matches!(part.run.mode, Mode::Points | Mode::Lines | Mode::Triangles);
            match indices {
                Some(indices) if is_list => append_indices(indices, part.elements(), &mut self.corners),
                indices => {
                    append_corners(&mut self.corners, part, as_fans, keeps_neighbours);
                    if let Some(indices) = indices {
                        look_up(indices, &mut self.corners[start..]);
                    }
                }
            }
            if is_drawn && (needs.outlines && self.class == Class::Polygon || self.class == Class::Line) {
                self.append_outlines(part, needs.edge_flags);
            }
            if finds_provoking {
                self.append_provoking(part, start as u32, as_fans, needs.provokes_first);
            }
            if needs.ids {
                let halves = if part.run.mode.has_quads() { 2 } else { 1 };
                self.ids
                    .extend(part.primitives.clone().flat_map(|number| std::iter::repeat_n(part.id(number), halves)));
            }
        }
        self.primitives = self.corners.len() / self.corners_each;
        self.number_vertices(first_vertex);
        self.provoking.iter_mut().for_each(|place| *place = self.corners[*place as usize]);
        if !is_drawn && needs.provokes_first && self.class == Class::Polygon {
            self.turn_provoking_first();
        }
    }

    /// Makes one copy of everything for each instance.
    pub fn repeat(&mut self, instances: Range<u32>) {
        let Self { corners, provoking, outlines, ids, vertices, .. } = self;
        let (copies, count) = (instances.len(), vertices.numbers.len());
        if copies < 2 {
            return;
        }
        fn repeat<T: Copy>(list: &mut Vec<T>, copies: usize) {
            let total = list.len() * copies;
            grow(list, total - list.len());
            while list.len() < total {
                list.extend_from_within(..list.len().min(total - list.len()));
            }
        }
        for places in [corners, provoking].into_iter().filter(|places| !places.is_empty()) {
            let each = places.len();
            repeat(places, copies);
            for (places, first) in places.chunks_exact_mut(each).zip((0..).step_by(count)) {
                places.iter_mut().for_each(|place| *place += first);
            }
        }
        repeat(outlines, copies);
        repeat(ids, copies);
        repeat(&mut vertices.numbers, copies);
        instances.for_each(|instance| vertices.instances.extend(std::iter::repeat_n(instance, count)));
        self.primitives *= copies;
    }

    fn append_outlines(&mut self, part: &Part, has_edge_flags: bool) {
        use Mode::*;
        let mode = part.run.mode;
        let obeys_edge_flags = has_edge_flags && matches!(mode, Triangles | Quads | Polygon);
        let mut push = |edges, resets_stipple| self.outlines.push(Outline { edges, obeys_edge_flags, resets_stipple });
        for number in part.primitives.clone() {
            match mode {
                Points => {}
                Lines | LinesAdjacency => push(1, true),
                LineStrip | LineLoop | LineStripAdjacency => push(1, number == 0),
                Triangles | TriangleStrip | TriangleFan | TrianglesAdjacency | TriangleStripAdjacency => {
                    push(0b111, true)
                }
                Polygon => {
                    push(u8::from(number == 0) | 0b010 | u8::from(number + 3 == part.run.count) << 2, number == 0)
                }
                Quads | QuadStrip => {
                    push(0b011, true);
                    push(0b110, false);
                }
            }
        }
    }

    /// Lists places in `corners`, where the part's begin at `start`.
    fn append_provoking(&mut self, part: &Part, start: u32, as_fans: bool, provokes_first: bool) {
        use Mode::*;
        let (mode, corners) = (part.run.mode, self.corners_each as u32);
        let halves = if mode.has_quads() { 2 } else { 1 };
        for (number, first) in part.primitives.clone().zip((start..).step_by(halves * self.corners_each)) {
            let corner = match (mode, provokes_first) {
                (Polygon, _) if as_fans => 0,
                (Polygon, _) => 2,
                (Quads, false) => 5,
                (_, false) => corners - 1,
                (TriangleStrip | TriangleStripAdjacency, true) => number % 2,
                (TriangleFan, true) => 1,
                (QuadStrip, true) => u32::from(!as_fans),
                (_, true) => 0,
            };
            self.provoking.extend(std::iter::repeat_n(first + corner, halves));
        }
    }

    fn turn_provoking_first(&mut self) {
        for (corners, provoking) in self.corners.as_chunks_mut::<3>().0.iter_mut().zip(&self.provoking) {
            let place = corners.iter().position(|corner| corner == provoking);
            corners.rotate_left(place.unwrap_or(0));
        }
    }

    #[inline(always)]
    fn number_vertices(&mut self, first_vertex: u32) {
        self.vertices.numbers.clear();
        self.vertices.instances.clear();
        let Some([least, greatest]) = extremes(self.corners.iter().copied()) else { return };
        if ((greatest - least) as usize) < self.corners.len() + 16 {
            self.vertices.numbers.extend((0..greatest - least + 1).map(|i| (least + i).wrapping_sub(first_vertex)));
            self.corners.iter_mut().for_each(|corner| *corner -= least);
        } else {
            self.number_scattered_vertices(first_vertex);
        }
    }

    /// A vertex that has dropped out of the cache is merely transformed twice.
    #[inline(never)]
    fn number_scattered_vertices(&mut self, first_vertex: u32) {
        let (mut cache, numbers) = ([u32::MAX; CACHE_SIZE], &mut self.vertices.numbers);
        for corner in &mut self.corners {
            let vertex = corner.wrapping_sub(first_vertex);
            let cached = &mut cache[(vertex.wrapping_mul(0x9e37_79b1) >> 22) as usize % CACHE_SIZE];
            if numbers.get(*cached as usize) != Some(&vertex) {
                *cached = numbers.len() as u32;
                numbers.push(vertex);
            }
            *corner = *cached;
        }
    }
}

/// Appends the elements at the corners of a part's triangles, lines or points. A quad is always cut from its first corner.
#[inline(always)]
fn append_corners(corners: &mut Vec<u32>, part: &Part, as_fans: bool, keeps_neighbours: bool) {
    use Mode::*;
    #[inline(always)]
    fn append<const N: usize>(corners: &mut Vec<u32>, part: &Part, primitive: impl Fn(u32) -> [u32; N]) {
        let start = corners.len();
        corners.resize(start + N * part.primitives.len(), 0);
        for (corners, number) in corners[start..].as_chunks_mut::<N>().0.iter_mut().zip(part.primitives.clone()) {
            *corners = primitive(number).map(|corner| part.run.first.wrapping_add(corner));
        }
    }
    let quad = |first: u32, order: [u32; 6]| order.map(|corner| first + corner);
    let in_strip = |i: u32| [i + i % 2, i + 1 - i % 2, i + 2];
    match part.run.mode {
        Points | Lines | Triangles => corners.extend(part.elements()),
        LineStrip => append(corners, part, |i| [i, i + 1]),
        LineLoop => append(corners, part, |i| [i, if i + 1 == part.run.count { 0 } else { i + 1 }]),
        TriangleStrip => append(corners, part, in_strip),
        Polygon if !as_fans => append(corners, part, |i| [i + 1, i + 2, 0]),
        TriangleFan | Polygon => append(corners, part, |i| [0, i + 1, i + 2]),
        Quads => append(corners, part, |i| quad(4 * i, [0, 1, 2, 0, 2, 3])),
        QuadStrip if as_fans => append(corners, part, |i| quad(2 * i, [0, 1, 3, 0, 3, 2])),
        QuadStrip => append(corners, part, |i| quad(2 * i, [2, 0, 3, 0, 1, 3])),
        LinesAdjacency | TrianglesAdjacency if keeps_neighbours => corners.extend(part.elements()),
        LinesAdjacency => append(corners, part, |i| [4 * i + 1, 4 * i + 2]),
        TrianglesAdjacency => append(corners, part, |i| [6 * i, 6 * i + 2, 6 * i + 4]),
        LineStripAdjacency if keeps_neighbours => append(corners, part, |i| [i, i + 1, i + 2, i + 3]),
        LineStripAdjacency => append(corners, part, |i| [i + 1, i + 2]),
        TriangleStripAdjacency if keeps_neighbours => append(corners, part, |i| {
            let first = 2 * i;
            let before = if i == 0 { 1 } else { first - 2 };
            let (beside, after) = (first + 3, if i + 1 == part.run.primitives() { first + 5 } else { first + 6 });
            match i % 2 {
                0 => [first, before, first + 2, after, first + 4, beside],
                _ => [first + 2, before, first, beside, first + 4, after],
            }
        }),
        TriangleStripAdjacency => append(corners, part, |i| in_strip(i).map(|corner| 2 * corner)),
    }
}
