//! The limits on a shader, and why one is refused.

use std::fmt;

/// In one function, with every call inlined.
pub const MAX_OPERATIONS: usize = 256 << 10;
/// In all the arrays of one invocation.
pub const MAX_ARRAY_BYTES: usize = 64 << 10;
/// In all the loops of one invocation. After that many, its loops end.
pub const MAX_LOOP_TURNS: u32 = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    TooManyOperations,
    ArraysTooLarge,
    /// Very many variables cross very many branches.
    FlowTooComplex,
    /// More than a renderer has room for between two stages.
    TooManyVaryings,
    OutOfMemory,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooManyOperations => write!(f, "more than the limit of {MAX_OPERATIONS} operations after inlining"),
            Self::ArraysTooLarge => write!(f, "more than the limit of {MAX_ARRAY_BYTES} bytes of variables"),
            Self::FlowTooComplex => write!(f, "more than the limit of variables that change across branches"),
            Self::TooManyVaryings => write!(f, "more than the limit of varying components"),
            Self::OutOfMemory => write!(f, "out of memory"),
        }
    }
}

impl std::error::Error for Error {}

/// Work that needs less memory than this does not ask first. The library's allocator has a reserve for it.
pub(crate) const UNCHECKED_BYTES: usize = 4 << 20;

/// Comes before work that allocates in too many places to check each.
pub(crate) fn check_room(bytes: usize) -> Result<(), Error> {
    let mut trial = Vec::<u8>::new();
    let fits = bytes <= UNCHECKED_BYTES || trial.try_reserve_exact(bytes).is_ok();
    // The compiler may drop an allocation that nothing uses, and take it to succeed.
    std::hint::black_box(trial);
    if fits { Ok(()) } else { Err(Error::OutOfMemory) }
}
