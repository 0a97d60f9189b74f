//! Shaders, from a scalar IR to results for many lanes at once. This crate knows no GL and no shading language.
//!
//! A front end makes a [`Function`] with a [`Builder`]. [`Executable::new`] takes it through these folders in turn:
//!
//! | folder | its job |
//! | --- | --- |
//! | `ssa` | optimises what one invocation does |
//! | `masked` | makes it work on many lanes, with masks for branches |
//! | `plan` | gives each value a place, and cuts the code into kernels of pure arithmetic and calls into Rust |
//! | `native` | turns kernels into machine code |
//! | `run` | follows the plan for a batch of lanes, and interprets the kernels that have no machine code |

mod builder;
mod error;
mod executable;
mod interface;
pub mod ir;
mod masked;
mod native;
mod plan;
mod run;
mod ssa;
#[cfg(test)]
mod tests;

pub use builder::Builder;
pub use error::{Error, MAX_ARRAY_BYTES, MAX_LOOP_TURNS, MAX_OPERATIONS};
pub use executable::{Effects, Executable};
pub use interface::{
    Attribute, BATCH, Blocks, Host, Input, Interpolation, Lod, Output, Plane, TextureAccess, TextureOp, TextureShape,
    Varying,
};
pub use ir::{Array, Function, Label, Type, Value, Variable};
pub use run::{Outcome, Run, Scratch};
