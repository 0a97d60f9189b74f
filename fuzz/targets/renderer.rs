//! The fast renderer against the reference.

#![no_main]

#[path = "../../crates/raster/tests/renderer/comparison/mod.rs"]
#[allow(dead_code)]
mod comparison;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| comparison::check_bytes(bytes));
