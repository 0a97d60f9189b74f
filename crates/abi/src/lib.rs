//! ferrogl as a shared library. Pointers become slices here, and numbers become enums.

#![allow(dead_code, unused_imports)] // Until every topic has landed.

pub mod current;
#[cfg(target_os = "linux")]
mod egl;
#[cfg(target_os = "linux")]
mod fortran;
pub mod gl;
#[cfg(target_os = "linux")]
mod glx;
mod osmesa;
mod winsys;
#[cfg(target_os = "linux")]
mod x11;

#[cfg(any(test, fuzzing))]
pub mod harness;
#[cfg(test)]
mod tests;
