//! ferrogl as a shared library. Pointers become slices here, and numbers become enums.

#![allow(dead_code, unused_imports)] // Until every topic has landed.

pub mod current;
pub mod gl;
mod winsys;
