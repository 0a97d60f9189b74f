//! A quicker way to the current context, for one thread at a time.
//!
//! On x86-64 Linux and Windows a shared library reaches its thread-local variables through a call that costs as much
//! as all the rest of `glVertex`. The models that avoid the call can make `dlopen` fail. So the first thread to bind a
//! context also leaves it here, beside the address of its own control block.

use ferrogl::Context;
use std::ptr::null_mut;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicPtr, AtomicUsize};

const NOBODY: usize = 0;

static OWNER: AtomicUsize = AtomicUsize::new(NOBODY);
/// Only the owner uses it.
static CONTEXT: AtomicPtr<Context> = AtomicPtr::new(null_mut());

/// The calling thread's context, or null if it has to look elsewhere.
#[inline(always)]
pub fn get() -> *mut Context {
    if this_thread().is_some_and(|thread| thread == OWNER.load(Relaxed)) { CONTEXT.load(Relaxed) } else { null_mut() }
}

pub fn set(context: *mut Context) {
    let Some(thread) = this_thread() else { return };
    if context.is_null() {
        _ = OWNER.compare_exchange(thread, NOBODY, Release, Relaxed);
    } else if OWNER.compare_exchange(NOBODY, thread, Acquire, Relaxed).err().is_none_or(|owner| owner == thread) {
        CONTEXT.store(context, Relaxed);
    }
}

/// For the child of a `fork`, where the owner may be gone and a new thread may get its address.
#[cfg(unix)]
pub fn forget_owner() {
    OWNER.store(NOBODY, Relaxed);
}

#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
#[inline(always)]
fn this_thread() -> Option<usize> {
    let address;
    // SAFETY: the ELF ABI for thread-local storage puts the control block's own address at its start.
    unsafe { std::arch::asm!("mov {}, fs:0", out(reg) address, options(nostack, preserves_flags, pure, nomem)) };
    Some(address)
}

#[cfg(windows)]
#[inline(always)]
fn this_thread() -> Option<usize> {
    let address;
    // SAFETY: a thread's information block holds its own address at this offset.
    unsafe {
        #[cfg(target_arch = "x86_64")]
        std::arch::asm!("mov {}, gs:0x30", out(reg) address, options(nostack, preserves_flags, pure, nomem));
        #[cfg(target_arch = "x86")]
        std::arch::asm!("mov {}, fs:0x18", out(reg) address, options(nostack, preserves_flags, pure, nomem));
    }
    Some(address)
}

#[cfg(not(any(windows, all(target_os = "linux", target_arch = "x86_64"))))]
fn this_thread() -> Option<usize> {
    None
}
