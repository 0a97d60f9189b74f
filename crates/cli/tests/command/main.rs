//! Tests of the `ferrogl` command, and of the shared library through it.

mod arguments;
mod demo;
mod prefix;
mod support;
mod system;
mod verdicts;
