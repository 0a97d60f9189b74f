//! An allocator that counts bytes and can refuse large blocks. Both apply to the whole process.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

static LARGEST_BLOCK: AtomicUsize = AtomicUsize::new(usize::MAX);
static LIVE: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

pub fn refuse_blocks_above(bytes: usize) {
    LARGEST_BLOCK.store(bytes, Relaxed);
}

pub fn live_bytes() -> usize {
    LIVE.load(Relaxed)
}

/// The most bytes that were live at once during `work`.
pub fn peak_bytes(work: impl FnOnce()) -> usize {
    PEAK.store(live_bytes(), Relaxed);
    work();
    PEAK.load(Relaxed)
}

fn counted(size: usize, allocate: impl FnOnce() -> *mut u8) -> *mut u8 {
    let block = if size <= LARGEST_BLOCK.load(Relaxed) { allocate() } else { std::ptr::null_mut() };
    if !block.is_null() {
        PEAK.fetch_max(LIVE.fetch_add(size, Relaxed) + size, Relaxed);
    }
    block
}

struct Counting;

#[global_allocator]
static ALLOCATOR: ferrogl::Allocator<Counting> = ferrogl::Allocator(Counting);

// SAFETY: every block comes from the system's allocator and goes back to it.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: `System` has the same contract.
        counted(layout.size(), || unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: `System` has the same contract.
        counted(layout.size(), || unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        LIVE.fetch_sub(layout.size(), Relaxed);
        // SAFETY: every block came from `System`.
        unsafe { System.dealloc(block, layout) }
    }
}
