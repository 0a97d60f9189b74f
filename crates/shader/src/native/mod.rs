//! Kernels as machine code, with the interpreter's bits.
//!
//! One register's worth of lanes would leave the CPU waiting for each result, so every statement is written for
//! several side by side. These are its *ways*. The walk (`emitter`, `flow`) and the register allocator (`uses`,
//! `registers`) serve every instruction set. A `Machine` only encodes.

mod emitter;
mod flow;
mod machine;
mod memory;
#[cfg(any(test, target_arch = "aarch64"))]
mod neon;
mod registers;
mod uses;
#[cfg(any(test, not(target_arch = "aarch64")))]
mod x86;

#[cfg(test)]
mod encodings;

use std::ops::Range;

pub use emitter::Code;
use ferrogl_simd::{Lanes, SimdLevel};
use memory::ExecutableMemory;

use crate::plan::{Cut, Frame};

type Vector = Lanes<u32>;

/// The starts of the five `Space`s, and how many bytes of each plane to work on.
///
/// A kernel calls nothing. On x86 it follows System V on Windows too, where the compiler then saves the registers that
/// Microsoft's convention preserves. It leaves the stack alone there, so it needs no unwinding tables.
#[cfg(target_arch = "x86_64")]
type Entry = unsafe extern "sysv64" fn(*const Vector, *mut Vector, *mut Vector, *mut Vector, *const u32, usize);
#[cfg(not(target_arch = "x86_64"))]
type Entry = unsafe extern "C" fn(*const Vector, *mut Vector, *mut Vector, *mut Vector, *const u32, usize);

/// The kernels of one executable, for this CPU.
pub struct Native {
    memory: ExecutableMemory,
    entries: Vec<usize>,
    group: usize,
}

impl Native {
    /// `None` where there is no emitter for the level, or the host forbids executable memory. The CPU must have `level`.
    pub fn new(cut: &Cut, level: SimdLevel) -> Option<Self> {
        let has_emitter = cfg!(target_pointer_width = "64") && !cut.kernels.is_empty() && !memory::is_forbidden();
        let Code { bytes, entries, group } = has_emitter.then(|| code_for(cut, level))??;
        Some(Self { memory: ExecutableMemory::new(&bytes)?, entries, group })
    }

    /// How many vectors a kernel works on at a time.
    pub fn group(&self) -> usize {
        self.group
    }

    /// # Safety
    /// The frame must have room for the layout that this was made from. `vectors` must be one or more whole groups of
    /// a batch.
    #[inline(always)]
    pub unsafe fn run(&self, kernel: usize, frame: &Frame, vectors: Range<usize>) {
        // SAFETY: the emitter put a function of this type here, which touches only the layout's places.
        unsafe {
            let entry: Entry = std::mem::transmute(self.memory.entry(self.entries[kernel]));
            let Frame { inputs, outputs, planes, locals, constants } = frame.starting_at(vectors.start);
            entry(inputs, outputs, planes, locals, constants, vectors.len() * size_of::<Vector>());
        }
    }
}

pub fn code_for(cut: &Cut, level: SimdLevel) -> Option<Code> {
    match level {
        #[cfg(any(test, not(target_arch = "aarch64")))]
        SimdLevel::Avx2 => emitter::emit::<x86::Avx2>(cut),
        #[cfg(any(test, not(target_arch = "aarch64")))]
        SimdLevel::Avx512 => emitter::emit::<x86::Avx512>(cut),
        #[cfg(any(test, target_arch = "aarch64"))]
        SimdLevel::Neon => emitter::emit::<neon::Neon>(cut),
        _ => None,
    }
}
