//! Section 3.4: line segments.

use ferrogl_raster::DrawState;

use super::super::algebra::*;
use super::interval::{Interval, Truth, exactly};
use super::primitive::*;
use super::triangle::DEPTH_ERROR;
use super::vertex::{Plane, Vertex};

pub struct Line {
    vertices: [Vertex; 2],
    planes: Vec<Plane>,
    /// What clipping leaves, at most: as shares of the way, and as vertices.
    kept: [f64; 2],
    ends: [Vertex; 2],
    places: [Place; 2],
    is_exact: bool,
    width: f64,
    by_samples: bool,
}

impl Line {
    /// `None` if nothing of it can be seen.
    pub fn new(vertices: [Vertex; 2], state: &DrawState, by_samples: bool) -> Option<Self> {
        let planes: Vec<_> = Plane::ends(state).into_iter().chain(Plane::sides([1.0; 2])).collect();
        let mut kept = [0.0_f64, 1.0];
        for plane in &planes {
            let [here, there] = vertices.map(|vertex| plane.distance(&vertex) + plane.error(&vertex));
            match [here >= 0.0, there >= 0.0] {
                [true, true] => {}
                [false, true] => kept[0] = kept[0].max(here / (here - there)),
                [true, false] => kept[1] = kept[1].min(here / (here - there)),
                [false, false] => return None,
            }
        }
        let ends = kept.map(|share| vertices[0].towards(&vertices[1], share));
        let snapped = vertices.map(|v| v.snapped().filter(|_| planes.iter().all(|plane| plane.surely_keeps(&v))));
        let (places, is_exact) = match snapped {
            [Some(from), Some(to)] => ([from, to], true),
            _ => (ends.map(|end| end.place()), false),
        };
        let width = f64::from(state.raster.line.width);
        let width = if by_samples { width } else { width.round().max(1.0) };
        let line = Self { vertices, planes, kept, ends, places, is_exact, width, by_samples };
        (kept[0] < kept[1] && places[0] != places[1]).then_some(line)
    }

    fn span(&self) -> Place {
        minus(self.places[1], self.places[0])
    }

    fn major_axis(&self) -> usize {
        usize::from(self.span()[1].abs() > self.span()[0].abs())
    }

    /// The t of equation 3.5. Without multisampling, a whole column of a wide line has the same.
    fn progress(&self, spot: Spot) -> Interval {
        let (from_start, span) = ([0, 1].map(|axis| spot[axis] - self.places[0][axis]), self.span());
        if self.by_samples {
            (from_start[0] * span[0] + from_start[1] * span[1]) / dot(span, span)
        } else {
            from_start[self.major_axis()] / span[self.major_axis()]
        }
    }

    /// Whether the line leaves the diamond around `center`.
    fn exits_diamond(&self, center: Place) -> Truth {
        let is_within =
            |point: Place| exactly(minus(point, center).map(f64::abs).iter().sum()).give_or_take(1e-9).is_less(0.5);
        let nearest = mix(self.places[0], self.places[1], self.progress(around(center, 0.0)).saturate().middle());
        is_within(nearest).and(is_within(self.places[1]).not())
    }
}

impl Primitive for Line {
    fn vertices(&self) -> [&Vertex; 3] {
        [0, 1, 1].map(|i| &self.vertices[i])
    }

    fn extent(&self) -> (Vec<Place>, f64) {
        (self.places.to_vec(), self.width / 2.0 + 2.0)
    }

    fn covers(&self, place: Place) -> Truth {
        if self.is_unspecified(place) {
            return Truth::EITHER;
        } else if self.is_exact && self.width == 1.0 && !self.by_samples {
            return self.exits_diamond(place);
        }
        let (span, [x, y]) = (self.span(), minus(place, self.places[0]));
        let run = if self.by_samples { length(span) } else { span[self.major_axis()].abs() };
        let aside = exactly((x * span[1] - y * span[0]).abs() / run).give_or_take(SNAPPING);
        // Without multisampling, the specification lets the ends be a pixel off.
        let spot = around(place, if self.by_samples { SNAPPING } else { 0.75 });
        let between = self.progress(spot).is_greater(0.0).and(self.progress(spot).is_less(1.0));
        let attributes = Attributes::at(self, spot);
        let kept = |plane: &Plane| attributes.get(|v| plane.distance(v), |v| plane.error(v)).is_greater(0.0);

        aside.is_less(self.width / 2.0).and(between).and(Truth::all(self.planes.iter().map(kept)))
    }

    /// Along the major axis, the t of a fragment differs from equation 3.5's by up to a quarter of a pixel.
    fn slack(&self) -> f64 {
        if self.by_samples { 2.0 * SNAPPING } else { 0.25 + SNAPPING }
    }

    /// Equation 3.6.
    fn weights(&self, spot: Spot) -> [Interval; 2] {
        let (t, [from, to]) = (self.progress(spot), self.ends.map(|end| end.window[3]));
        let share = (t / to) / (t * (1.0 / to - 1.0 / from) + 1.0 / from);
        [share * (self.kept[1] - self.kept[0]) + self.kept[0], exactly(0.0)]
    }

    fn depth(&self, spot: Spot) -> Interval {
        let [from, to] = self.ends.map(|end| end.window[2] / end.window[3]);
        let [from, to] = [from, to].map(|z| exactly(z).give_or_take(4.0 * DEPTH_ERROR * z.abs().max(1.0)));
        from.mix(to, self.progress(spot))
    }

    /// The scale factor along a line is up to √2 from the one along an axis.
    fn lod_error(&self) -> Interval {
        exactly(0.0).give_or_take(0.6)
    }

    /// Snapping can turn a short line, or change the major axis of one that was clipped.
    fn is_unspecified(&self, _: Place) -> bool {
        let [x, y] = self.span().map(f64::abs);
        (self.by_samples || !self.is_exact) && x.max(y) < 2.0 || !self.is_exact && (x - y).abs() < SNAPPING
    }
}
