//! Random functions give the same bits unoptimised, interpreted and as machine code.

use std::ops::Range;

use ferrogl_simd::SimdLevel;

use super::comparison;
use super::comparison::generator::{Random, function};
use super::comparison::harness::outputs_of;
use super::simulation::simulated;
use crate::Scratch;

fn compare_with_the_reference(seeds: Range<u64>) {
    let mut scratch = Scratch::default();
    for seed in seeds {
        comparison::compare_with_the_reference(
            &mut Random::new(seed, Vec::new()),
            &mut scratch,
            &format!("seed {seed}"),
        );
    }
}

fn compare_derivatives(seeds: Range<u64>) {
    seeds.for_each(|seed| comparison::compare_derivatives(&mut Random::new(seed, Vec::new()), &format!("seed {seed}")));
}

#[test]
fn random_functions_match_the_unoptimised_ir() {
    compare_with_the_reference(0..800);
}

#[test]
fn random_functions_with_derivatives_agree() {
    compare_derivatives(0..200);
}

#[test]
#[ignore = "needs objdump; part of `cargo xtask release-check`"]
fn simulated_avx512_matches_the_interpreter() {
    let mut scratch = Scratch::default();
    for seed in 0..1000 {
        let random = &mut Random::new(seed, Vec::new());
        let function = function(random, seed % 2 == 0);
        let (wanted, mut case) = (outputs_of(&function), random.case());
        if seed % 2 == 0 {
            case.lanes.fill(u16::MAX);
        }
        let expected = case.run_every_way(&function);
        for level in [SimdLevel::Avx512, SimdLevel::Avx2] {
            assert_eq!(
                case.run(&simulated(&function, &wanted, level), &mut scratch),
                expected,
                "seed {seed}, {level:?}"
            );
        }
    }
}

#[test]
#[ignore = "takes minutes; part of `cargo xtask release-check`"]
fn many_more_random_functions() {
    compare_with_the_reference(800..30_000);
    compare_derivatives(200..10_000);
}
