//! The fixed-function stages, compiled ahead of time.

mod color;
mod combine;
pub mod fragment;
mod interpolate;
pub mod lighting;
pub mod registers;
mod texgen;
pub mod vertex;
