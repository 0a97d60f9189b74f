//! Living in a Windows process: unloading, the end of a thread, and what we import.

use std::ffi::c_void;

use windows_sys::Win32::System::LibraryLoader::{
    GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS, GET_MODULE_HANDLE_EX_FLAG_PIN, GetModuleHandleExW,
};

#[link(name = "ntdll")]
unsafe extern "system" {
    safe fn RtlDllShutdownInProgress() -> u8;
}

#[link(name = "advapi32")]
unsafe extern "system" {
    #[link_name = "SystemFunction036"]
    fn RtlGenRandom(bytes: *mut c_void, count: u32) -> u8;
}

/// Worker threads run our code after a `FreeLibrary`.
pub fn stay_loaded() {
    let flags = GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_PIN;
    // SAFETY: with these flags the name is any address in the module.
    unsafe { GetModuleHandleExW(flags, stay_loaded as *const u16, &mut std::ptr::null_mut()) };
}

/// Has the calling thread give up its context when it ends.
pub fn release_at_thread_exit() {
    struct Release;
    impl Drop for Release {
        fn drop(&mut self) {
            // When the process ends, Windows has already killed the workers, perhaps in the middle of a job.
            if RtlDllShutdownInProgress() == 0 {
                crate::thread::guarded(crate::winsys::abandon);
            }
        }
    }
    thread_local!(static RELEASE: Release = const { Release });
    _ = RELEASE.try_with(|_| ());
}

unsafe extern "system" fn process_prng(bytes: *mut c_void, count: usize) -> i32 {
    // SAFETY: the caller gives room for `count` bytes.
    u32::try_from(count).map_or(0, |count| unsafe { RtlGenRandom(bytes, count) }.into())
}

// The standard library imports `ProcessPrng` for hash maps, of which we have none. Wine 8 lacks its DLL and would
// refuse to load us, so we define both symbols of the import ourselves: the function and its slot.
std::arch::global_asm!(
    ".globl ProcessPrng, __imp_ProcessPrng",
    ".data",
    "__imp_ProcessPrng: .dc.a {0}",
    ".text",
    "ProcessPrng: jmp {0}",
    sym process_prng,
);
