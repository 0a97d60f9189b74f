//! Section 3.5: polygons.
//!
//! Nothing is cut. A place is covered if the point of the triangle that is seen there lies in the clip volume.

use ferrogl_raster::{DrawState, SurfaceFormat};

use super::super::algebra::*;
use super::interval::{Interval, Truth, exactly};
use super::primitive::*;
use super::vertex::{Plane, Vertex};

/// Of a window depth in single precision.
pub const DEPTH_ERROR: f64 = 1.5e-6;
/// The renderer also clips this many pixels from the viewport's centre.
const GUARD_BAND: f64 = 16000.0;

pub struct Triangle<'a> {
    state: &'a DrawState,
    vertices: [Vertex; 3],
    planes: Vec<Plane>,
    /// Of what clipping leaves.
    corners: Vec<Place>,
    /// Nothing is clipped, and `corners` are the snapped vertices.
    is_exact: bool,
    /// Times (x, y, 1), each gives a vertex's barycentric coordinate over its w.
    shares: [Vec3; 3],
    is_back: bool,
    slack: f64,
    offset: Interval,
}

impl<'a> Triangle<'a> {
    /// `None` if nothing of it can be seen.
    pub fn new(vertices: [Vertex; 3], state: &'a DrawState, depth: Option<SurfaceFormat>) -> Option<Self> {
        let (raster, planes) = (&*state.raster, Plane::ends(state));
        let is_whole = |vertex: &&Vertex| planes.iter().all(|plane| plane.surely_keeps(vertex));
        let snapped: Vec<_> = vertices.iter().filter(is_whole).filter_map(Vertex::snapped).collect();
        let is_exact = snapped.len() == 3;
        let columns = std::array::from_fn(|i| {
            let [x, y, _, w] = vertices[i].window;
            if is_exact { [snapped[i][0] * w, snapped[i][1] * w, w] } else { [x, y, w] }
        });
        let (shares, determinant) = invert(columns);
        let guard = Plane::sides([raster.viewport.width, raster.viewport.height].map(|v| 2.0 * GUARD_BAND / v as f64));
        let corners = if is_exact { snapped } else { cut(&vertices, planes.iter().chain(&guard)) };
        if corners.is_empty() || determinant == 0.0 || is_exact && side_of(corners[0], corners[1], corners[2]) == 0.0 {
            return None;
        }
        let reach = corners.iter().map(|&corner| length(minus(corner, corners[0]))).fold(1.0, f64::max);
        let slack = reach * 1e-6 + if is_exact { 0.0 } else { SNAPPING };
        let is_back = (determinant < 0.0) ^ raster.polygon.front_is_clockwise ^ raster.upper_left_origin;
        let mut triangle =
            Self { state, vertices, planes, corners, is_exact, shares, is_back, slack, offset: exactly(0.0) };
        if raster.polygon.offset.fill {
            triangle.offset = triangle.depth_offset(depth);
        }
        Some(triangle)
    }

    /// Section 3.5.5.
    fn depth_offset(&self, format: Option<SurfaceFormat>) -> Interval {
        let [x, y] = [0, 1].map(|axis| {
            let term = |i: usize| self.depth_times_w(i) * self.shares[i][axis];
            (term(0) + term(1) + term(2)).abs()
        });
        let slope = x.max(y);
        let slope = if self.is_exact { slope } else { slope.give_or_take(0.03 * slope.high + 4.0 * DEPTH_ERROR) };
        let resolution = match format {
            Some(SurfaceFormat::Depth { bits: Some(bits) }) => exactly(libm::exp2(-f64::from(bits.min(23)))),
            _ => Interval::UNIT * f32::EPSILON,
        };
        let offset = self.state.raster.polygon.offset;
        slope * offset.factor + resolution * offset.units
    }

    fn depth_times_w(&self, vertex: usize) -> Interval {
        let [_, _, z, w] = self.vertices[vertex].window;
        exactly(z).give_or_take(DEPTH_ERROR * z.abs().max(w.abs()).max(1.0))
    }

    fn shares_at(&self, [x, y]: Spot) -> [Interval; 3] {
        self.shares.map(|[a, b, c]| x * a + y * b + c)
    }

    fn is_culled(&self) -> bool {
        let cull = self.state.raster.polygon.cull;
        if self.is_back { cull.back } else { cull.front }
    }

    /// Left and bottom edges own the places that lie on them. Snapped coordinates make this arithmetic exact.
    fn covers_exactly(&self, place: Place) -> bool {
        let mut corners = [0, 1, 2].map(|i| self.corners[i]);
        if side_of(corners[0], corners[1], corners[2]) < 0.0 {
            corners.reverse();
        }
        (0..3).all(|i| {
            let (from, to) = (corners[i], corners[(i + 1) % 3]);
            let owns = to[1] < from[1] || to[1] == from[1] && to[0] > from[0];
            side_of(from, to, place) > 0.0 || side_of(from, to, place) == 0.0 && owns
        })
    }
}

impl Primitive for Triangle<'_> {
    fn vertices(&self) -> [&Vertex; 3] {
        self.vertices.each_ref()
    }

    fn extent(&self) -> (Vec<Place>, f64) {
        (self.corners.clone(), 1.0)
    }

    fn covers(&self, place: Place) -> Truth {
        let view = self.state.raster.viewport;
        let in_view = (0.0..f64::from(view.width)).contains(&(place[0] - f64::from(view.x)))
            && (0.0..f64::from(view.height)).contains(&(place[1] - f64::from(view.y)));
        if self.is_exact || !in_view {
            return (in_view && !self.is_culled() && self.covers_exactly(place)).into();
        }
        let spot = around(place, self.slack);
        let inside = Truth::all(self.shares_at(spot).map(|share| share.is_greater(0.0)));
        if !inside.may_hold {
            return inside;
        }
        let attributes = Attributes::at(self, spot);
        let kept = |plane: &Plane| attributes.get(|v| plane.distance(v), |v| plane.error(v)).is_greater(0.0);
        // Snapping can turn a sliver over.
        let is_shown = !self.is_culled() || self.is_unspecified(place.map(|v| v.floor() + 0.5));
        inside.and(Truth::all(self.planes.iter().map(kept))).and(is_shown)
    }

    fn slack(&self) -> f64 {
        self.slack
    }

    /// Equation 3.8.
    fn weights(&self, spot: Spot) -> [Interval; 2] {
        let [a, b, c] = self.shares_at(spot);
        [b, c].map(|share| share / (a + b + c))
    }

    fn depth(&self, spot: Spot) -> Interval {
        let shares = self.shares_at(spot);
        (0..3).fold(self.offset, |sum, i| sum + shares[i] * self.depth_times_w(i))
    }

    fn lod_error(&self) -> Interval {
        exactly(0.0).give_or_take(if self.is_exact { 0.02 } else { 0.06 })
    }

    /// A clipped polygon may be split between any of its corners. Where two such lines run close together there
    /// may be a sliver, whose slopes snapping ruins.
    fn is_unspecified(&self, center: Place) -> bool {
        let corners = &self.corners;
        let chords = (0..corners.len()).flat_map(|i| (0..i).map(move |j| [corners[i], corners[j]]));
        !self.is_exact && chords.filter(|&chord| distance_to(chord, center) < 1.5).count() > 1
    }

    fn is_back(&self) -> bool {
        self.is_back
    }
}

/// Positive if `place` is on the left.
fn side_of(from: Place, to: Place, place: Place) -> f64 {
    (to[0] - from[0]) * (place[1] - from[1]) - (to[1] - from[1]) * (place[0] - from[0])
}

fn distance_to([from, to]: [Place; 2], place: Place) -> f64 {
    let span = minus(to, from);
    let share = dot(minus(place, from), span) / dot(span, span).max(1e-12);
    length(minus(place, mix(from, to, share.clamp(0.0, 1.0))))
}

/// The corners of the part that is inside all planes.
fn cut<'a>(vertices: &[Vertex], planes: impl Iterator<Item = &'a Plane>) -> Vec<Place> {
    let mut polygon = vertices.to_vec();
    for plane in planes {
        let mut kept = Vec::new();
        for (from, to) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
            let [here, there] = [from, to].map(|vertex| plane.distance(vertex));
            kept.extend((here >= 0.0).then_some(*from));
            kept.extend(((here >= 0.0) != (there >= 0.0)).then(|| from.towards(to, here / (here - there))));
        }
        polygon = kept;
    }
    polygon.iter().map(Vertex::place).collect()
}
