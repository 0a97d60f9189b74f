//! Set `SCENE_SEEDS=A..B` to try other seeds, or just the one that failed.

use std::io::Write;
use std::ops::Range;

use crate::comparison::generate::{self, Scale, Theme};
use crate::comparison::random::Random;
use crate::comparison::{Pinned, check_bytes, compare_with_reference, fast, render_everywhere, require};

fn seeds(count: u64) -> Range<u64> {
    let Ok(range) = std::env::var("SCENE_SEEDS") else { return 0..count };
    let (first, end) = range.split_once("..").expect("SCENE_SEEDS looks like 7..8");
    first.parse().unwrap()..end.parse().unwrap()
}

fn check(theme: Theme, scenes: u64, most_steps: u64) {
    let mut total = Pinned::default();
    for seed in seeds(scenes) {
        let scene = generate::scene(theme, Scale::Full, seed << 8 | theme as u64, 0..=seed % most_steps);
        let pinned = require(compare_with_reference, &scene, &format!("{theme:?}, seed {seed}"));
        total = Pinned { drawn: total.drawn + pinned.drawn, closely: total.closely + pinned.closely };
    }
    println!("{theme:?}: {total:?}");
    let is_telling = total.drawn > 20_000 && total.closely * 2 > total.drawn;
    assert!(is_telling || seeds(scenes) != (0..scenes), "the reference allows too much: {total:?}");
}

#[test]
fn geometry_matches_the_reference() {
    check(Theme::Geometry, 100, 5);
}

#[test]
fn points_and_lines_match_the_reference() {
    check(Theme::Strokes, 100, 4);
}

#[test]
fn textures_match_the_reference() {
    check(Theme::Textures, 150, 2);
}

#[test]
fn fragment_operations_match_the_reference() {
    check(Theme::Fragments, 80, 10);
}

#[test]
fn overdraw_matches_the_reference() {
    check(Theme::Overdraw, 24, 24);
}

#[test]
fn crowds_of_tiny_triangles_match_the_reference() {
    check(Theme::Crowd, 8, 4);
}

#[test]
fn mixed_state_matches_the_reference() {
    check(Theme::Mixed, 50, 6);
}

#[test]
fn tiny_scenes_of_the_fuzz_target_pass() {
    for seed in seeds(2000) {
        let random = &mut Random(seed);
        check_bytes(bytemuck::cast_slice(&[random.bits(), random.bits()]));
    }
}

#[test]
fn any_state_gives_the_same_bytes_on_all_levels_and_thread_counts() {
    for seed in seeds(100) {
        require(
            render_everywhere,
            &generate::scene(Theme::Unspecified, Scale::Full, seed, 0..6),
            &format!("seed {seed}"),
        );
    }
    let mut levels: Vec<_> = fast::all_settings().map(|settings| settings.simd.name()).collect();
    levels.dedup();
    // The test harness hides what `println!` prints.
    writeln!(std::io::stderr(), "SIMD levels that ran: {}", levels.join(", ")).unwrap();
}

#[test]
fn alphas_that_differ_only_past_eight_bits_are_unequal_on_a_deep_canvas() {
    crate::comparison::check_bytes(&[0, 0, 1, 9, 9, 97, 249, 151, 158, 18, 137, 9, 105, 0, 1, 0]);
}
