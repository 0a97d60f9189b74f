//! The renderer against a reference, and against itself on every SIMD level and several thread counts.

mod comparison;
mod known_pictures;
mod random_scenes;
mod shaders;
mod transfers;
