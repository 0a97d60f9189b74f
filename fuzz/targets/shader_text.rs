//! The compiler, the linker and the assembler, on the bytes as text and on a sample that the bytes edit.

#![no_main]

#[path = "../../crates/glsl/tests/language/fuzzing.rs"]
mod fuzzing;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    fuzzing::exercise(bytes);
    fuzzing::exercise(&fuzzing::mutated(bytes));
});
