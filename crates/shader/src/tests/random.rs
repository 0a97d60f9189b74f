//! Random functions give the same bits unoptimised, interpreted and as machine code.

use std::ops::Range;

use ferrogl_simd::SimdLevel;

use super::generator::{Random, function};
use super::harness::{executables, outputs_of};
use super::reference::invoke;
use super::simulation::simulated;
use crate::{Executable, Scratch};

fn compare_with_the_reference(seeds: Range<u64>) {
    let mut scratch = Scratch::default();
    for seed in seeds {
        let random = &mut Random(seed);
        let function = function(random, false);
        let mut wanted = outputs_of(&function);
        wanted.retain(|_| random.below(4) > 0);
        let executables = executables(&function, &wanted);
        for case in [random.case(), random.case()] {
            let expected: Vec<_> = case.running().map(|lane| invoke(&function, &wanted, &case, lane)).collect();
            for (way, executable) in &executables {
                let results = case.run(executable, &mut scratch);
                assert!(!results.hit_loop_limit, "seed {seed}, {way}");
                for ((found, expected), lane) in results.traces.iter().zip(&expected).zip(case.running()) {
                    let listing = || Executable::listing(&function, &wanted).unwrap();
                    assert_eq!(found, expected, "seed {seed}, {way}, lane {lane}\n{function}\n{}", listing());
                }
            }
        }
    }
}

/// Derivatives in divergent code have no reference, but they must not depend on how lanes are grouped.
fn compare_derivatives(seeds: Range<u64>) {
    for seed in seeds {
        let random = &mut Random(seed);
        let function = function(random, true);
        let mut case = random.case();
        case.lanes.fill(u16::MAX);
        println!("seed {seed}");
        case.run_every_way(&function);
    }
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
    for seed in 0..1500 {
        let random = &mut Random(seed);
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
    compare_with_the_reference(800..60_000);
    compare_derivatives(200..20_000);
}
