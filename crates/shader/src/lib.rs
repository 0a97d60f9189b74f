//! Shaders, from a scalar IR to results for many lanes at once. This crate knows no GL and no shading language.

mod builder;
mod error;
mod interface;
pub mod ir;

pub use builder::Builder;
pub use error::{Error, MAX_ARRAY_BYTES, MAX_LOOP_TURNS, MAX_OPERATIONS};
pub use interface::{
    Attribute, BATCH, Host, Input, Interpolation, Lod, Output, Plane, TextureAccess, TextureOp, TextureShape, Varying,
};
pub use ir::{Array, Function, Label, Type, Value, Variable};
