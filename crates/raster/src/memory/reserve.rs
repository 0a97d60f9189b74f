//! What happens when memory runs out.
//!
//! Large blocks are allocated fallibly, by `try_reserve` or [`grow`]. Small ones cannot all be, so [`Allocator`] keeps a
//! reserve, and gives it up piece by piece where an allocation would have failed. Work that is under way can then end.
//! New work asks for [`room`] first, and is refused until the reserve is back.

use std::alloc::{GlobalAlloc, Layout, System};
use std::panic::{self, AssertUnwindSafe};
use std::ptr::null_mut;
use std::sync::atomic::Ordering::{AcqRel, Relaxed};
use std::sync::atomic::{AtomicBool, AtomicPtr, AtomicUsize};

use super::OutOfMemory;

const PIECES: usize = 16;
const PIECE: Layout = Layout::new::<[u8; 1 << 20]>();
/// Larger allocations get no help from the reserve.
const MOST_HELPED: usize = 4 << 20;

/// The pieces are never written, so they take addresses but no physical memory.
static RESERVE: [AtomicPtr<u8>; PIECES] = [const { AtomicPtr::new(null_mut()) }; PIECES];
/// The empty places of `RESERVE`. It stays 0 in a program that has no `Allocator`.
static MISSING: AtomicUsize = AtomicUsize::new(0);
static IS_INSTALLED: AtomicBool = AtomicBool::new(false);

/// Wraps a global allocator, so that a full heap gives `GL_OUT_OF_MEMORY` even where a small allocation is the first to
/// fail. It sets 16 MiB of address space aside. The shared library has it; a Rust program may choose it:
///
/// ```
/// # use ferrogl_raster as ferrogl;
/// #[global_allocator]
/// static ALLOCATOR: ferrogl::Allocator = ferrogl::Allocator(std::alloc::System);
/// ```
#[derive(Debug, Default)]
pub struct Allocator<A = System>(pub A);

// SAFETY: every block comes from the inner allocator and goes back to it. A call that failed there changed nothing, so
// it may be repeated.
unsafe impl<A: GlobalAlloc> GlobalAlloc for Allocator<A> {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the inner allocator has the same contract.
        with_reserve(layout.size(), || unsafe { self.0.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the inner allocator has the same contract.
        with_reserve(layout.size(), || unsafe { self.0.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: the block is the inner allocator's, and stays valid after a failure.
        with_reserve(size, || unsafe { self.0.realloc(block, layout, size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the block is the inner allocator's.
        unsafe { self.0.dealloc(block, layout) }
    }
}

#[inline(always)]
fn with_reserve(size: usize, allocate: impl Fn() -> *mut u8) -> *mut u8 {
    if !IS_INSTALLED.load(Relaxed) && !IS_INSTALLED.swap(true, Relaxed) {
        MISSING.store(PIECES, Relaxed);
    }
    loop {
        let block = allocate();
        if !block.is_null() || size > MOST_HELPED || !spend_piece() {
            return block;
        }
    }
}

/// False if none is left.
#[cold]
fn spend_piece() -> bool {
    let piece = RESERVE.iter().map(|place| place.swap(null_mut(), AcqRel)).find(|piece| !piece.is_null());
    let Some(piece) = piece else { return false };
    MISSING.fetch_add(1, Relaxed);
    // SAFETY: `refill` allocated it so, and the swap has made it ours alone.
    unsafe { System.dealloc(piece, PIECE) };
    true
}

/// Takes all the missing pieces or none: the last free megabytes are of more use to the host than to us.
#[cold]
fn refill() -> bool {
    let mut pieces = [null_mut(); PIECES];
    let is_whole = pieces.iter_mut().take(MISSING.load(Relaxed)).all(|piece| {
        // SAFETY: the size is not zero.
        *piece = unsafe { System.alloc(PIECE) };
        !piece.is_null()
    });
    for piece in pieces.into_iter().filter(|piece| !piece.is_null()) {
        if is_whole && RESERVE.iter().any(|place| place.compare_exchange(null_mut(), piece, AcqRel, Relaxed).is_ok()) {
            MISSING.fetch_sub(1, Relaxed);
        } else {
            // SAFETY: it was allocated so above, and is stored nowhere.
            unsafe { System.dealloc(piece, PIECE) };
        }
    }
    is_whole
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Room {
    Plenty,
    /// Enough for work that gives its memory back, but not for anything new to keep.
    Little,
    None,
}

/// Whether an allocation has needed the reserve since it was last whole.
#[inline]
pub fn has_run_short() -> bool {
    MISSING.load(Relaxed) != 0
}

#[inline]
pub fn room() -> Room {
    if !has_run_short() || refill() {
        Room::Plenty
    } else if MISSING.load(Relaxed) <= PIECES / 2 {
        Room::Little
    } else {
        Room::None
    }
}

/// Comes before allocating anything that lasts. While memory is plentiful it costs one load.
#[inline]
pub fn check_room() -> Result<(), OutOfMemory> {
    if room() == Room::Plenty { Ok(()) } else { Err(OutOfMemory) }
}

/// Like `Vec::reserve`, but a failure ends the nearest [`attempt`]. Inner loops need no error path that way.
#[inline(always)]
pub fn grow<T>(vector: &mut Vec<T>, additional: usize) {
    if vector.try_reserve(additional).is_err() {
        give_up();
    }
}

/// Ends the nearest [`attempt`]. This is no panic: no hook runs, and nothing is printed.
#[cold]
pub fn give_up() -> ! {
    panic::resume_unwind(Box::new(OutOfMemory))
}

/// Runs work that may [`give_up`], and so leave what it borrows half changed.
pub fn attempt<T>(work: impl FnOnce() -> T) -> Result<T, OutOfMemory> {
    panic::catch_unwind(AssertUnwindSafe(work))
        .map_err(|cause| if cause.is::<OutOfMemory>() { OutOfMemory } else { panic::resume_unwind(cause) })
}
