#![no_main]

use ferrogl_abi::harness::*;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    run_sequence(Entropy::from_bytes(bytes.to_vec()), Focus::CompressedTextures, bytes.len().div_ceil(128));
});
