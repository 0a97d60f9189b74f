//! Keeps the library from importing a DLL that Wine 8 lacks.

use std::ffi::c_void;

#[link(name = "advapi32")]
unsafe extern "system" {
    #[link_name = "SystemFunction036"]
    fn RtlGenRandom(bytes: *mut c_void, count: u32) -> u8;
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
