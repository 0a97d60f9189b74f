//! When and on which thread work runs: draws are recorded as tasks, and drawn in passes. It may use every other folder.

mod layers;
mod pass;
mod pool;
mod postpone;
mod queue;
mod recording;
mod renderer;
mod reports;
mod stock;
mod transfers;

#[cfg(unix)]
pub use self::pool::host::{watch_for_forks, with_signals_blocked};
pub use self::renderer::{Renderer, Underway};
