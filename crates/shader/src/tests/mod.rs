//! One suite for every way of running a function.

mod behaviour;
mod comparison;
mod disassembler;
#[cfg(target_os = "linux")]
mod guest;
mod limits;
mod listings;
mod loops;
mod maths;
mod random;
mod simulation;

pub use disassembler::{Disassembler, disassemble};
pub use simulation::Simulation;

use crate::{Builder, Type, Value};

/// `for (int i = 0; i < turns; i++)`
fn repeat(b: &mut Builder, turns: Value, body: impl FnOnce(&mut Builder, Value)) {
    let counter = b.variable(Type::Int);
    b.store(counter, 0);
    let turning = b.begin_loop();
    let count = b.load(counter);
    let is_done = b.greater_equal(count, turns);
    b.exit_if(is_done, turning);
    body(b, count);
    let next = b.add(count, 1);
    b.store(counter, next);
    b.end();
}

/// Stores a value in the output with this number.
fn put(b: &mut Builder, number: usize, value: Value) {
    let variable = b.output(comparison::harness::output(number), value.ty());
    b.store(variable, value);
}
