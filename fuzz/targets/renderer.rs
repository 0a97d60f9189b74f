//! The fast renderer against the reference. The input is a theme, a seed for the canvas, and a seed for each step.

#![no_main]

#[path = "../../crates/raster/tests/renderer/comparison/mod.rs"]
#[allow(dead_code)]
mod comparison;

use comparison::generate::{Theme, scene};
use comparison::{compare_with_reference, render_everywhere, require};

const MOST_STEPS: usize = 6;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    use Theme::*;
    let themes = [Geometry, Strokes, Textures, Fragments, Overdraw, Crowd, Mixed, Unspecified];
    let mut seeds = bytes.as_chunks().0.iter().map(|seed| u64::from(u32::from_le_bytes(*seed)));
    let Some(first) = seeds.next() else { return };
    let theme = themes[first as usize % themes.len()];
    let scene = scene(theme, first, seeds.take(if theme == Crowd { 1 } else { MOST_STEPS }));
    if theme == Unspecified {
        require(render_everywhere, &scene, "this input");
    } else {
        require(compare_with_reference, &scene, "this input");
    }
});
