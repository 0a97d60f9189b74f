//! Pages of code. They are writable while they are filled and executable afterwards, never both.
//!
//! Each executable has a private mapping of its own. So there is no shared pool or lock for a forked child to inherit.

use std::ptr::NonNull;
use std::sync::atomic::{AtomicBool, Ordering};

/// A security module logs each refusal, so the host is not asked twice.
static IS_FORBIDDEN: AtomicBool = AtomicBool::new(false);

pub fn is_forbidden() -> bool {
    IS_FORBIDDEN.load(Ordering::Relaxed)
}

pub struct ExecutableMemory {
    start: NonNull<u8>,
    length: usize,
}

// SAFETY: it owns its pages, and nothing writes them after `new`.
unsafe impl Send for ExecutableMemory {}
// SAFETY: as above.
unsafe impl Sync for ExecutableMemory {}

impl ExecutableMemory {
    pub fn new(code: &[u8]) -> Option<Self> {
        let memory = Self { start: system::map(code.len())?, length: code.len() };
        // SAFETY: the pages are fresh, writable and long enough.
        let is_sealed = unsafe {
            memory.start.as_ptr().copy_from_nonoverlapping(code.as_ptr(), code.len());
            system::seal(memory.start, memory.length)
        };
        if !is_sealed && std::io::Error::last_os_error().kind() != std::io::ErrorKind::OutOfMemory {
            IS_FORBIDDEN.store(true, Ordering::Relaxed);
        }
        is_sealed.then_some(memory)
    }

    /// The address of an instruction, which this thread may now run.
    #[inline(always)]
    pub fn entry(&self, offset: usize) -> *const u8 {
        // Another core wrote the code, and this one may have fetched what the address held before.
        #[cfg(target_arch = "aarch64")]
        // SAFETY: the barrier changes no state.
        unsafe {
            std::arch::asm!("isb", options(nostack, preserves_flags));
        }
        self.start.as_ptr().wrapping_add(offset)
    }
}

impl Drop for ExecutableMemory {
    fn drop(&mut self) {
        // SAFETY: `map` gave these pages, and code runs only while it is borrowed.
        unsafe { system::unmap(self.start, self.length) }
    }
}

#[cfg(unix)]
mod system {
    use std::ptr::{NonNull, null_mut};

    use libc::{MAP_ANONYMOUS, MAP_FAILED, MAP_PRIVATE, PROT_EXEC, PROT_READ, PROT_WRITE};

    pub fn map(length: usize) -> Option<NonNull<u8>> {
        // SAFETY: with no address given, the system replaces no mapping.
        let start =
            unsafe { libc::mmap(null_mut(), length, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) };
        NonNull::new(start.cast()).filter(|_| start != MAP_FAILED)
    }

    /// # Safety
    /// The pages must come from `map`.
    pub unsafe fn seal(start: NonNull<u8>, length: usize) -> bool {
        #[cfg(target_arch = "aarch64")]
        unsafe extern "C" {
            fn __clear_cache(start: *mut u8, end: *mut u8);
        }
        // SAFETY: both touch only these pages.
        unsafe {
            #[cfg(target_arch = "aarch64")]
            __clear_cache(start.as_ptr(), start.as_ptr().add(length));
            libc::mprotect(start.as_ptr().cast(), length, PROT_READ | PROT_EXEC) == 0
        }
    }

    /// # Safety
    /// The pages must come from `map`, and be in use no more.
    pub unsafe fn unmap(start: NonNull<u8>, length: usize) {
        // SAFETY: they are a whole mapping of ours.
        unsafe { libc::munmap(start.as_ptr().cast(), length) };
    }
}

/// Windows has an emitter only on x86, whose caches need no flushing.
#[cfg(windows)]
mod system {
    use std::ptr::{NonNull, null};

    use windows_sys::Win32::System::Memory::{
        MEM_COMMIT, MEM_RELEASE, MEM_RESERVE, PAGE_EXECUTE_READ, PAGE_READWRITE, VirtualAlloc, VirtualFree,
        VirtualProtect,
    };

    pub fn map(length: usize) -> Option<NonNull<u8>> {
        if cfg!(not(target_arch = "x86_64")) {
            return None;
        }
        // SAFETY: with no address given, the system replaces no mapping.
        NonNull::new(unsafe { VirtualAlloc(null(), length, MEM_COMMIT | MEM_RESERVE, PAGE_READWRITE) }.cast())
    }

    /// # Safety
    /// The pages must come from `map`.
    pub unsafe fn seal(start: NonNull<u8>, length: usize) -> bool {
        let mut before = 0;
        // SAFETY: it touches only these pages and `before`.
        unsafe { VirtualProtect(start.as_ptr().cast(), length, PAGE_EXECUTE_READ, &mut before) != 0 }
    }

    /// # Safety
    /// The pages must come from `map`, and be in use no more.
    pub unsafe fn unmap(start: NonNull<u8>, _: usize) {
        // SAFETY: they are a whole allocation of ours.
        unsafe { VirtualFree(start.as_ptr().cast(), 0, MEM_RELEASE) };
    }
}
