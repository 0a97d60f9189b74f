//! Texture sampling for a batch of fragments or vertices. It reads `memory`, and knows no stage and no tile.
//!
//! A `Lookup` says where a batch samples. `plan` turns it into reads of some lanes of one vector, in groups by image.
//! `lowp` does the reads in 16 bits a channel, for the usual formats, and `highp` in floats, for every format.
//! Both read pictures of surfaces through `tiled`.
//! `shader` serves all that shaders ask, and `BoundTexture::sample_colors` serves fixed function.

mod bound;
mod cube;
mod footprint;
mod highp;
mod lowp;
mod plan;
mod shader;
mod size;
#[cfg(test)]
mod tests;
mod texture;
mod tiled;

use bytemuck::{Zeroable, zeroed_box};
use ferrogl_simd::{HalfLanes, Lanes};

pub use self::bound::BoundTexture;
pub use self::cube::MajorAxis;
pub use self::footprint::{Footprint, Footprints};
pub use self::highp::mix;
pub use self::shader::{serve, side};
pub use self::texture::{Texture, TextureUnit};
pub use self::tiled::{Positions, Words};
use crate::state::BATCH;

/// One 16-bit channel of a batch.
pub type Channel = [HalfLanes; BATCH];

/// One float for each lane of a batch.
pub type Plane = [Lanes<f32>; BATCH];

/// One float for each lane of the vectors that take part.
type Floats<'a> = &'a [Lanes<f32>];

/// One integer for each lane of the vectors that take part.
type Integers<'a> = &'a [Lanes<u32>];

/// Where fixed function samples.
#[derive(Clone, Zeroable)]
pub struct Coordinates {
    /// s, t and r.
    pub at: [Plane; 3],
    pub footprints: Footprints,
}

/// Where a batch samples, and how. What the texture has no use for may be empty.
#[derive(Clone, Copy)]
struct Lookup<'a> {
    /// The lanes that need results, for each vector.
    lanes: &'a [u16],
    at: [Floats<'a>; 3],
    layers: Floats<'a>,
    /// What depths are compared with, as the texels would hold it.
    references: Option<&'a Plane>,
    /// Without them the level of detail starts from 0.
    footprints: Option<&'a Footprints>,
    biases: Option<Floats<'a>>,
    /// In texels.
    offset: [i8; 3],
}

/// A thread's room to sample in.
pub struct Scratch {
    filters: Box<Filters>,
    footprints: Box<Footprints>,
    references: Box<Plane>,
    /// A texel's four channels, before the swizzle.
    shorts: Box<[Channel; 4]>,
    floats: Box<[Plane; 4]>,
}

#[derive(Default)]
struct Filters {
    lowp: Box<lowp::Scratch>,
    highp: highp::Scratch,
    probes: footprint::Probes,
}

impl Default for Scratch {
    fn default() -> Self {
        Self {
            filters: Box::default(),
            footprints: zeroed_box(),
            references: zeroed_box(),
            shorts: zeroed_box(),
            floats: zeroed_box(),
        }
    }
}
