//! What rasterisation gives for any primitive.

use super::interval::{Interval, Truth, exactly};
use super::vertex::Vertex;

pub type Place = [f64; 2];
/// A place, give or take some rounding.
pub type Spot = [Interval; 2];

/// How far snapping may have moved what is seen of a vertex that clipping made, in pixels.
pub const SNAPPING: f64 = 3.0 / 256.0;

pub fn around(place: Place, error: f64) -> Spot {
    place.map(|v| exactly(v).give_or_take(error))
}

pub trait Primitive {
    fn vertices(&self) -> [&Vertex; 3];

    /// Points whose box, with this margin, holds all that it covers.
    fn extent(&self) -> (Vec<Place>, f64);

    fn covers(&self, place: Place) -> Truth;

    /// How far from a fragment's place its values may be taken.
    fn slack(&self) -> f64;

    /// The shares of the second and the third vertex in an attribute.
    fn weights(&self, spot: Spot) -> [Interval; 2];

    fn depth(&self, spot: Spot) -> Interval;

    /// What an implementation may add to the level of detail that `weights` implies.
    fn lod_error(&self) -> Interval {
        exactly(0.0).give_or_take(0.02)
    }

    /// Whether the pixel with this centre is left to the implementation.
    fn is_unspecified(&self, _center: Place) -> bool {
        false
    }

    fn is_back(&self) -> bool {
        false
    }
}

/// A primitive's attributes at one spot.
pub struct Attributes<'a> {
    vertices: [&'a Vertex; 3],
    weights: [Interval; 2],
}

impl<'a> Attributes<'a> {
    pub fn at(primitive: &'a dyn Primitive, spot: Spot) -> Self {
        Self { vertices: primitive.vertices(), weights: primitive.weights(spot) }
    }

    /// `error` bounds that of the attribute at a vertex.
    pub fn get(&self, attribute: impl Fn(&Vertex) -> f64, error: impl Fn(&Vertex) -> f64) -> Interval {
        let ([a, b, c], [second, third]) = (self.vertices.map(attribute), self.weights);
        let shares = [(second + third).complement(), second, third];
        let error = (0..3).map(|i| shares[i].abs().high * error(self.vertices[i])).sum();
        (second * (b - a) + third * (c - a) + a).give_or_take(error)
    }
}
