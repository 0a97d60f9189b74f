//! Section 3.3: points.

use ferrogl_raster::DrawState;

use super::super::algebra::*;
use super::interval::{Interval, Truth, exactly};
use super::primitive::*;
use super::triangle::DEPTH_ERROR;
use super::vertex::{Plane, Vertex};

pub struct Point {
    vertex: Vertex,
    is_kept: Truth,
    size: f64,
    by_samples: bool,
}

impl Point {
    /// `None` if it is clipped.
    pub fn new(vertex: Vertex, state: &DrawState, by_samples: bool) -> Option<Self> {
        let keeps = |plane: Plane| exactly(plane.distance(&vertex)).give_or_take(plane.error(&vertex)).is_greater(0.0);
        let is_kept = Truth::all(Plane::ends(state).into_iter().chain(Plane::sides([1.0; 2])).map(keeps));
        is_kept.may_hold.then_some(Self { vertex, is_kept, size: state.raster.point.size.into(), by_samples })
    }
}

impl Primitive for Point {
    fn vertices(&self) -> [&Vertex; 3] {
        [&self.vertex; 3]
    }

    fn extent(&self) -> (Vec<Place>, f64) {
        (vec![self.vertex.place()], self.size / 2.0 + 2.0)
    }

    fn covers(&self, place: Place) -> Truth {
        if self.by_samples {
            // The renderer's disc is a polygon, whose rim is up to an eighth of a pixel inside the circle.
            let radius = (exactly(self.size / 2.0) - Interval::UNIT / 8.0).give_or_take(SNAPPING);
            return exactly(length(minus(place, self.vertex.place()))).is_less(radius).and(self.is_kept);
        }
        let side = self.size.round().max(1.0);
        let at = self.vertex.snapped().map_or(around(self.vertex.place(), SNAPPING), |at| around(at, 0.0));
        let center = at.map(|v| v.map(|v| if side % 2.0 == 1.0 { v.floor() + 0.5 } else { (v + 0.5).floor() }));
        Truth::all([0, 1].map(|axis| (center[axis] - place[axis]).abs().is_less(side / 2.0))).and(self.is_kept)
    }

    fn slack(&self) -> f64 {
        0.0
    }

    fn weights(&self, _: Spot) -> [Interval; 2] {
        [exactly(0.0); 2]
    }

    fn depth(&self, _: Spot) -> Interval {
        exactly(self.vertex.window[2] / self.vertex.window[3]).give_or_take(2.0 * DEPTH_ERROR)
    }
}
