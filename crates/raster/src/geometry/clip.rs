//! Primitives taken one by one: clipping, culling, polygon mode and flat shading.

use ferrogl_simd::each;
use ferrogl_simd::math::plane_distance;

use super::assemble::Assembly;
use super::bin::Chunk;
use super::cull::positive_area_is_back;
use super::flat::FlatValues;
use crate::stage::fetch::element;
use crate::stage::input::Input;
use crate::stage::layout::VertexLayout;
use crate::stage::pipeline::DepthOffset;
use crate::stage::position::{LEAST_W, Positions, Viewport, outside};
use crate::stage::primitive::{PlanePoint, Planes, TO_PIXELS};
use crate::state::{Attribute, CLIP_PLANES, PolygonMode, Vec4};

/// A vertex in the window.
#[derive(Clone, Copy, Default)]
pub struct Corner {
    pub clip: Vec4,
    pub at: [i32; 2],
    pub depth: f32,
    pub inverse_w: f32,
    /// Where its rows start in the chunk.
    pub rows: u32,
    /// A boundary edge starts here.
    pub edge: bool,
}

impl Corner {
    pub fn point(&self) -> PlanePoint<f32> {
        PlanePoint { at: self.at.map(|v| v as f32 * TO_PIXELS), depth: self.depth, inverse_w: self.inverse_w }
    }
}

/// Twice the signed area, in fixed point.
pub fn area([a, b, c]: [&Corner; 3]) -> i64 {
    let side = |corner: &Corner| each!(2, |axis| i64::from(corner.at[axis] - a.at[axis]));
    side(b)[0] * side(c)[1] - side(b)[1] * side(c)[0]
}

/// Takes what is left of primitives. The last corner has the flat values.
pub trait Sink {
    /// It draws. A filled polygon then shows neither where it was cut, nor the flat values of its first corners.
    const RASTERIZES: bool = false;

    /// `None` where polygon offset does not apply.
    fn offset(&self) -> Option<DepthOffset> {
        None
    }
    fn polygon(&mut self, chunk: &mut Chunk, corners: &[Corner], back: bool);
    fn reset_stipple(&mut self) {}
    fn line(&mut self, chunk: &mut Chunk, ends: [&Corner; 2], back: bool);
    fn point(&mut self, chunk: &mut Chunk, center: &Corner, back: bool);
}

/// A vertex during clipping.
#[derive(Clone, Copy)]
struct Vertex {
    clip: Vec4,
    /// From each user clip plane.
    distances: [f32; CLIP_PLANES],
    rows: u32,
    edge: bool,
}

#[derive(Clone, Copy)]
enum Plane {
    /// At or past this distance is inside.
    Clip(Vec4, f32),
    User(usize),
}

impl Plane {
    fn distance(self, vertex: &Vertex) -> f32 {
        match self {
            Self::Clip(plane, least) => plane_distance(plane, vertex.clip) - least,
            Self::User(number) => vertex.distances[number],
        }
    }
}

pub struct Clipper<'a> {
    input: &'a Input<'a>,
    viewport: &'a Viewport,
    layout: &'a VertexLayout,
    assembly: &'a Assembly,
    positions: &'a Positions,
    rows: &'a [u32],
    kept: Vec<Vertex>,
    cut: Vec<Vertex>,
    corners: Vec<Corner>,
}

impl<'a> Clipper<'a> {
    pub fn new(
        input: &'a Input<'a>,
        viewport: &'a Viewport,
        layout: &'a VertexLayout,
        assembly: &'a Assembly,
        positions: &'a Positions,
        rows: &'a [u32],
    ) -> Self {
        Self { input, viewport, layout, assembly, positions, rows, kept: vec![], cut: vec![], corners: vec![] }
    }

    fn vertex(&self, number: u32, edge: bool) -> Vertex {
        Vertex {
            clip: self.positions.clip(number),
            distances: self.positions.distances(number),
            rows: self.rows[number as usize],
            edge,
        }
    }

    #[inline(always)]
    fn unclipped(&self, number: u32, edge: bool) -> Corner {
        let [x, y, depth, inverse_w] = self.positions.window[number as usize];
        let at = [x.to_bits() as i32, y.to_bits() as i32];
        Corner { clip: self.positions.clip(number), at, depth, inverse_w, rows: self.rows[number as usize], edge }
    }

    fn projected(&self, vertex: &Vertex) -> Option<Corner> {
        let (at, depth, inverse_w) = self.viewport.project(vertex.clip);
        let corner = Corner { clip: vertex.clip, at, depth, inverse_w, rows: vertex.rows, edge: vertex.edge };
        (vertex.clip.iter().all(|c| c.is_finite()) && inverse_w > 0.0).then_some(corner)
    }

    /// The planes for these outcodes, and whether an edge along each is seen. The sides come last, as cutting at
    /// the others can move a vertex past them. They are the view's own if `exact`, else the guard band's.
    fn planes(&self, outcodes: u32, exact: bool) -> impl Iterator<Item = (Plane, bool)> + use<'a> {
        let is_out = move |bit: u32| outcodes >> bit & 1 != 0;
        let user = (0..CLIP_PLANES).map(Plane::User).zip(outside::FIRST_USER..);
        let depth = [
            (Plane::Clip([0.0, 0.0, 1.0, self.viewport.near_w], 0.0), outside::NEAR),
            (Plane::Clip([0.0, 0.0, -1.0, 1.0], 0.0), outside::FAR),
        ];
        let [x, y] = if exact { [1.0; 2] } else { self.viewport.guard };
        let sides = [[1.0, 0.0, 0.0, x], [-1.0, 0.0, 0.0, x], [0.0, 1.0, 0.0, y], [0.0, -1.0, 0.0, y]];
        let seen = user.chain(depth).filter(move |(_, bit)| is_out(*bit));
        let unseen =
            sides.map(|side| Plane::Clip(side, 0.0)).into_iter().chain([Plane::Clip([0.0, 0.0, 0.0, 1.0], LEAST_W)]);
        seen.map(|(plane, _)| (plane, true)).chain(unseen.map(|plane| (plane, false)))
    }

    /// Always from the inside out, so that neighbours agree on the new vertex.
    fn intersection(&self, chunk: &mut Chunk, plane: Plane, inside: &Vertex, outside: &Vertex) -> Vertex {
        let distances = [inside, outside].map(|vertex| f64::from(plane.distance(vertex)));
        let share = distances[0] / (distances[0] - distances[1]);
        let between = |a: f32, b: f32| (f64::from(a) + (f64::from(b) - f64::from(a)) * share) as f32;
        let mix = |a: Vec4, b: Vec4| each!(4, |c| between(a[c], b[c]));
        let rows = chunk.allocate_rows(self.layout.rows as usize);
        for row in 1..self.layout.rows {
            let [a, b] = [inside, outside].map(|vertex| chunk.rows[(vertex.rows + row) as usize]);
            chunk.rows[(rows + row) as usize] = if self.layout.flat.contains(row) { a } else { mix(a, b) };
        }
        let distances = std::array::from_fn(|plane| between(inside.distances[plane], outside.distances[plane]));
        Vertex { clip: mix(inside.clip, outside.clip), distances, rows, edge: outside.edge }
    }

    /// Gives some corners the flat values of a primitive.
    #[inline(always)]
    fn flatten(&self, chunk: &mut Chunk, corners: &mut [Corner], primitive: usize) {
        if !self.layout.flat.is_empty() {
            let values = FlatValues::of(self.assembly, primitive, self.rows);
            corners.iter_mut().for_each(|corner| corner.rows = values.apply(chunk, self.layout, corner.rows));
        }
    }

    #[inline(always)]
    pub fn point(&mut self, number: usize, chunk: &mut Chunk, sink: &mut impl Sink) {
        let vertex = self.assembly.corners[number];
        if self.positions.outcode(vertex) == 0 {
            let mut center = self.unclipped(vertex, true);
            if !self.assembly.ids.is_empty() {
                center.rows = FlatValues::of(self.assembly, number, self.rows).apply(chunk, self.layout, center.rows);
            }
            sink.point(chunk, &center, false);
        }
    }

    pub fn line(&mut self, number: usize, chunk: &mut Chunk, sink: &mut impl Sink) {
        if self.assembly.outlines[number].resets_stipple {
            sink.reset_stipple();
        }
        let numbers = each!(2, |end| self.assembly.corners[2 * number + end]);
        let [first, second] = each!(2, |end| self.positions.outcode(numbers[end]));
        if first | second == 0 {
            let mut ends = each!(2, |end| self.unclipped(numbers[end], true));
            self.flatten(chunk, &mut ends[1..], number);
            return sink.line(chunk, ends.each_ref(), false);
        } else if first & second & !(1 << outside::GUARD) != 0 {
            return;
        }
        let mut ends = numbers.map(|vertex| self.vertex(vertex, true));
        for (plane, _) in self.planes(first | second, true) {
            match ends.map(|end| plane.distance(&end) >= 0.0) {
                [true, true] => {}
                [true, false] => ends[1] = self.intersection(chunk, plane, &ends[0], &ends[1]),
                [false, true] => ends[0] = self.intersection(chunk, plane, &ends[1], &ends[0]),
                [false, false] => return,
            }
        }
        if let [Some(start), Some(end)] = ends.map(|end| self.projected(&end)) {
            let mut ends = [start, end];
            self.flatten(chunk, &mut ends[1..], number);
            sink.line(chunk, ends.each_ref(), false);
        }
    }

    /// All the triangles. Those that are filled and need no clipping take a short way.
    #[inline(always)]
    pub fn triangles(&mut self, chunk: &mut Chunk, sink: &mut impl Sink) {
        let raster = &*self.input.state.raster;
        let is_plain = self.assembly.outlines.is_empty() && self.layout.flat.is_empty();
        for (number, &numbers) in self.assembly.triangles().iter().enumerate() {
            if is_plain {
                let [a, b, c] = each!(3, |k| self.positions.outcode(numbers[k]));
                if a & b & c & !(1 << outside::GUARD) != 0 {
                    continue;
                }
                let corners = each!(3, |k| self.unclipped(numbers[k], true));
                let size = if a | b | c == 0 { area(corners.each_ref()) } else { 0 };
                if size != 0 {
                    let back = (size > 0) == positive_area_is_back(raster);
                    if !raster.polygon.cull.has(back) {
                        sink.polygon(chunk, &corners, back);
                    }
                    continue;
                }
            }
            self.triangle(number, chunk, sink);
        }
    }

    #[inline(never)]
    pub fn triangle<T: Sink>(&mut self, number: usize, chunk: &mut Chunk, sink: &mut T) {
        let numbers = self.assembly.triangles()[number];
        let outline = self.assembly.outlines.get(number);
        let mut edges = [true; 3];
        if let Some(outline) = outline {
            if outline.resets_stipple {
                sink.reset_stipple();
            }
            let flags = if outline.obeys_edge_flags { self.edge_flags(numbers) } else { [true; 3] };
            edges = each!(3, |k| flags[k] && outline.edges >> k & 1 != 0);
        }
        let outcodes = each!(3, |k| self.positions.outcode(numbers[k]));
        if outcodes[0] & outcodes[1] & outcodes[2] & !(1 << outside::GUARD) != 0 {
            return;
        }
        let outcodes = outcodes[0] | outcodes[1] | outcodes[2];
        // Feedback and outlines show where a polygon was cut. Filling does not, so it can use the guard band.
        let exact = outline.is_some() || !T::RASTERIZES;
        if outcodes & if exact { u32::MAX } else { !outside::SIDES } == 0 {
            let mut corners = each!(3, |k| self.unclipped(numbers[k], edges[k]));
            return self.polygon(&mut corners, number, chunk, sink);
        }
        self.cut_triangle(each!(3, |k| self.vertex(numbers[k], edges[k])), outcodes, exact, chunk);
        let mut corners = std::mem::take(&mut self.corners);
        corners.clear();
        corners.extend(self.kept.iter().map_while(|vertex| self.projected(vertex)));
        if corners.len() >= 3 && corners.len() == self.kept.len() {
            self.polygon(&mut corners, number, chunk, sink);
        }
        self.corners = corners;
    }

    fn edge_flags(&self, numbers: [u32; 3]) -> [bool; 3] {
        self.input.array(Attribute::EdgeFlag).map_or([self.input.current.edge_flag; 3], |array| {
            numbers.map(|vertex| element(array, self.assembly.vertices.numbers[vertex as usize])[0] != 0.0)
        })
    }

    fn cut_triangle(&mut self, vertices: [Vertex; 3], outcodes: u32, exact: bool, chunk: &mut Chunk) {
        self.kept.clear();
        self.kept.extend(vertices);
        for (plane, is_seen) in self.planes(outcodes, exact) {
            let is_inside = |vertex: &Vertex| plane.distance(vertex) >= 0.0;
            if self.kept.iter().all(is_inside) {
                continue;
            }
            self.cut.clear();
            for (from, to) in self.kept.iter().zip(self.kept.iter().cycle().skip(1)) {
                match (is_inside(from), is_inside(to)) {
                    (true, true) => self.cut.push(*from),
                    (true, false) => {
                        let leaving = Vertex { edge: is_seen, ..self.intersection(chunk, plane, from, to) };
                        self.cut.extend([*from, leaving]);
                    }
                    (false, true) => {
                        let entering = self.intersection(chunk, plane, to, from);
                        self.cut.push(entering);
                    }
                    (false, false) => {}
                }
            }
            std::mem::swap(&mut self.kept, &mut self.cut);
        }
    }

    fn polygon<T: Sink>(&self, corners: &mut [Corner], number: usize, chunk: &mut Chunk, sink: &mut T) {
        let raster = &*self.input.state.raster;
        let polygon = &raster.polygon;
        let total: i64 = fan(corners).map(area).sum();
        let is_positive = if total == 0 { self.thin_area(corners) > 0.0 } else { total > 0 };
        let back = is_positive == positive_area_is_back(raster);
        if polygon.cull.has(back) {
            return;
        }
        let mode = polygon.modes[usize::from(back)];
        // Only the last corner of a lone filled triangle is looked at.
        let first = if T::RASTERIZES && corners.len() == 3 && self.assembly.outlines.is_empty() { 2 } else { 0 };
        self.flatten(chunk, &mut corners[first..], number);
        if mode == PolygonMode::Fill {
            return sink.polygon(chunk, corners, back);
        }
        let is_offset = if mode == PolygonMode::Line { polygon.offset.line } else { polygon.offset.point };
        if let Some(offset) = sink.offset().filter(|_| is_offset) {
            offset_depths(corners, offset);
        }
        for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)).filter(|(from, _)| from.edge) {
            if mode == PolygonMode::Line { sink.line(chunk, [from, to], back) } else { sink.point(chunk, from, back) }
        }
    }

    /// Has the sign of the area of a polygon that snapping has flattened.
    fn thin_area(&self, corners: &[Corner]) -> f64 {
        let at = |corner: &Corner| each!(2, |a| f64::from(corner.clip[a] * corner.inverse_w * self.viewport.scale[a]));
        fan(corners)
            .map(|triangle| triangle.map(at))
            .fold(0.0, |sum, [a, b, c]| sum + (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]))
    }
}

pub fn fan(corners: &[Corner]) -> impl Iterator<Item = [&Corner; 3]> {
    corners[1..].windows(2).map(|pair| [&corners[0], &pair[0], &pair[1]])
}

/// Applies polygon offset to the corners themselves.
fn offset_depths(corners: &mut [Corner], offset: DepthOffset) {
    let Some(largest) = fan(corners).max_by_key(|triangle| area(*triangle).abs()) else { return };
    let points = largest.map(Corner::point);
    let size = if area(largest) == 0 { f32::INFINITY } else { area(largest) as f32 * TO_PIXELS * TO_PIXELS };
    let shift = Planes::of_triangle(points, size).depth_offset(points, offset);
    corners.iter_mut().for_each(|corner| corner.depth += shift);
}
