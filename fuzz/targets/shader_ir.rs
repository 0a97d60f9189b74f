//! Valid shaders, unoptimised, interpreted and as machine code. The input makes the generator's first choices.

#![no_main]

#[path = "../../crates/shader/src/tests/comparison/mod.rs"]
#[allow(dead_code)]
mod comparison;

use comparison::generator::Random;
// The comparison takes these names from the root of its crate.
use ferrogl_shader::*;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let random = &mut Random::new(0, bytes.as_chunks().0.iter().rev().map(|pair| u16::from_le_bytes(*pair)).collect());
    if random.below(4) == 0 {
        comparison::compare_derivatives(random, "this input");
    } else {
        comparison::compare_with_the_reference(random, &mut Scratch::default(), "this input");
    }
});
