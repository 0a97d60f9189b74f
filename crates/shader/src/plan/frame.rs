//! Where a plan's places are in memory.

use ferrogl_simd::Lanes;

use super::Place;
use crate::BATCH;

/// The most vectors that a kernel works on at a time.
pub const MOST_GROUPED: usize = 4;
/// In vectors. A power of two would put the same vector of every plane into the same set of the cache.
pub const PLANE_STRIDE: usize = BATCH + 1;

/// The start of each kind of place. These are raw pointers because a step reads and writes within one kind.
pub struct Frame {
    pub inputs: *const Lanes<u32>,
    pub outputs: *mut Lanes<u32>,
    pub planes: *mut Lanes<u32>,
    pub locals: *mut Lanes<u32>,
    pub constants: *const u32,
}

/// A field of `Frame`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Space {
    Inputs,
    Outputs,
    Planes,
    Locals,
    Constants,
}

#[derive(Clone, Copy, Debug)]
pub struct Address {
    pub space: Space,
    /// In bytes.
    pub offset: usize,
}

impl Frame {
    /// With the planes starting at this vector.
    #[inline(always)]
    pub fn starting_at(&self, vector: usize) -> Self {
        let (outputs, planes) = (self.outputs.wrapping_add(vector), self.planes.wrapping_add(vector));
        Self { inputs: self.inputs.wrapping_add(vector), outputs, planes, ..*self }
    }

    /// The first vector of a place that has one for each of the batch.
    #[inline(always)]
    pub fn plane(&self, place: Place) -> *mut Lanes<u32> {
        let start = match place {
            Place::Input(_) => self.inputs.cast_mut(),
            Place::Output(_) => self.outputs,
            Place::Plane(_) => self.planes,
            Place::Constant(_) | Place::Local(_) => unreachable!("it is no plane"),
        };
        start.wrapping_byte_add(place.address(0).offset)
    }
}

impl Place {
    /// Where kernels work on `group` vectors at a time.
    #[inline(always)]
    pub fn address(self, group: usize) -> Address {
        const VECTOR: usize = size_of::<Lanes<u32>>();
        let (space, index, stride) = match self {
            Self::Constant(index) => (Space::Constants, index, size_of::<u32>()),
            Self::Input(index) => (Space::Inputs, index, BATCH * VECTOR),
            Self::Output(index) => (Space::Outputs, index, BATCH * VECTOR),
            Self::Plane(index) => (Space::Planes, index, PLANE_STRIDE * VECTOR),
            Self::Local(index) => (Space::Locals, index, group * VECTOR),
        };
        Address { space, offset: index as usize * stride }
    }
}
