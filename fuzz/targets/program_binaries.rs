#![no_main]

use ferrogl_abi::harness::*;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    _ = run_program_binaries(Entropy::from_bytes(bytes.to_vec()), bytes.len().div_ceil(10));
});
