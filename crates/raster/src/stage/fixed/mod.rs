//! The fixed-function stages, compiled ahead of time.

pub mod color;
pub mod combine;
pub mod interpolate;
pub mod lighting;
mod texgen;
pub mod vertex;
