//! One suite for every way of running a function.

mod disassembler;
mod generator;
mod harness;
mod loops;
mod random;
mod reference;
mod simulation;

pub use disassembler::{Disassembler, disassemble};
pub use simulation::Simulation;
