//! Compares every way of running a random function. The fuzz target `shader_ir` includes this folder.

pub mod generator;
pub mod harness;
pub mod reference;

use generator::{Random, function};
use harness::{executables, outputs_of};

use crate::{Executable, Scratch};

/// `name` tells how to repeat it.
pub fn compare_with_the_reference(random: &mut Random, scratch: &mut Scratch, name: &str) {
    let function = function(random, false);
    let mut wanted = outputs_of(&function);
    wanted.retain(|_| random.below(4) > 0);
    let executables = executables(&function, &wanted);
    for case in [random.case(), random.case()] {
        let expected: Vec<_> =
            case.running().map(|lane| reference::invoke(&function, &wanted, &case, lane, &mut || ())).collect();
        for (way, executable) in &executables {
            let results = case.run(executable, scratch);
            assert!(!results.hit_loop_limit, "{name}, {way}");
            for ((found, expected), lane) in results.traces.iter().zip(&expected).zip(case.running()) {
                let listing = || Executable::listing(&function, &wanted).unwrap();
                assert_eq!(found, expected, "{name}, {way}, lane {lane}\n{function}\n{}", listing());
            }
        }
    }
}

/// Derivatives in divergent code have no reference, but they must not depend on how lanes are grouped.
pub fn compare_derivatives(random: &mut Random, name: &str) {
    let function = function(random, true);
    let mut case = random.case();
    case.lanes.fill(u16::MAX);
    case.run_named(&function, name);
}
