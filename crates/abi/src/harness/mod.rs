//! Drives the C entry points from the registry's table, for the tests and for the targets of `fuzz/`.

pub mod allocator;
mod arguments;
#[cfg(target_os = "linux")]
mod attribute_lists;
mod command;
mod entropy;
mod pools;
mod program_binary;
mod programs;
mod sequence;
mod session;

pub use arguments::{Generator, Temper};
#[cfg(target_os = "linux")]
pub use attribute_lists::run_attribute_lists;
pub use command::{Argument, COMMANDS, Call, Command};
pub use entropy::Entropy;
pub use pools::{constant, matches_any};
pub use program_binary::run_program_binaries;
pub use sequence::{Focus, run_sequence};
pub use session::{APIS, COMPATIBILITY, CORE, ES_1, ES_2, ES_3, FIXED_ONLY, Session};
