//! Random functions give the same bits unoptimised, interpreted and as machine code.

use std::ops::Range;

use ferrogl_simd::SimdLevel;

use super::comparison;
use super::comparison::generator::{Random, function};
use super::comparison::harness::outputs_of;
use super::comparison::reference::invoke;
use super::simulation::simulated;
use crate::{Executable, Function, Output, Scratch};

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
fn skipping_weightless_work_changes_only_odd_products() {
    let (mut scratch, mut compared, mut skipping) = (Scratch::default(), 0, 0);
    for seed in 0..200 {
        let random = &mut Random::new(seed, Vec::new());
        let mut function = function(random, false);
        let listing = |function: &Function| Executable::listing(function, &outputs_of(function)).unwrap();
        let before = listing(&function);
        (0..).zip(&mut function.outputs).for_each(|(slot, (output, _))| *output = Output::Color { slot, component: 0 });
        if listing(&function) == before {
            continue;
        }
        skipping += 1;
        let (wanted, mut case) = (outputs_of(&function), random.case());
        case.uniforms.iter_mut().filter(|_| seed % 2 == 0 && random.below(2) == 0).for_each(|word| *word = 0);
        let executable = Executable::new(&function, &wanted, SimdLevel::Avx512, true).unwrap();
        for (lane, found) in case.running().zip(case.run(&executable, &mut scratch).traces) {
            let mut is_odd = false;
            let expected = invoke(&function, &wanted, &case, lane, &mut || is_odd = true);
            assert!(is_odd || found == expected, "seed {seed}, lane {lane}");
            compared += usize::from(!is_odd);
        }
    }
    assert!(skipping > 30 && compared > 300, "{skipping} functions, {compared} lanes");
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
