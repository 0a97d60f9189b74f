//! One suite for every way of running a function.

mod generator;
mod harness;
mod loops;
mod random;
mod reference;
