//! Where a plan's places are in memory.

use ferrogl_simd::Lanes;

use crate::BATCH;
use crate::plan::Place;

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

impl Frame {
    /// The first vector of a place that has one for each of the batch.
    #[inline(always)]
    pub fn plane(&self, place: Place) -> *mut Lanes<u32> {
        let start = match place {
            Place::Input(_) => self.inputs.cast_mut(),
            Place::Output(_) => self.outputs,
            Place::Plane(_) => self.planes,
            Place::Constant(_) | Place::Local(_) => unreachable!("it is no plane"),
        };
        start.wrapping_byte_add(place.offset(0))
    }
}

impl Place {
    /// In bytes from the start of its kind, where kernels work on `group` vectors at a time.
    #[inline(always)]
    pub fn offset(self, group: usize) -> usize {
        const VECTOR: usize = size_of::<Lanes<u32>>();
        match self {
            Self::Constant(index) => index as usize * size_of::<u32>(),
            Self::Input(index) | Self::Output(index) => index as usize * BATCH * VECTOR,
            Self::Plane(index) => index as usize * PLANE_STRIDE * VECTOR,
            Self::Local(index) => index as usize * group * VECTOR,
        }
    }
}
