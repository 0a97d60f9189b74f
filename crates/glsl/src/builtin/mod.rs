//! What the language has without a declaration: operators, functions, variables, constants and the GL's state.
//!
//! These are tables, and each row has the versions that have it. Arithmetic is written once, against the IR's builder.
//! The checker folds constants with the same code, so a constant has the bits that it would have at run time.

pub mod functions;
mod math;
pub mod operators;
pub mod state;
pub mod texture;
pub mod variables;
