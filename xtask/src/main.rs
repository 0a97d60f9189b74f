//! The project's chores: `cargo xtask TASK`.

mod bench;
mod conformance;
mod cross;
mod dist;
mod exact;
mod fuzz;
mod generate;
mod hacks;
mod install;
mod integration;
mod memory_limits;
mod release_check;
mod system;
mod windows;
mod wine;

use std::num::NonZeroU32;
use std::path::Path;
use std::process::ExitCode;

use clap::Parser;

use system::Options;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

/// The project's chores
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Measure speed beside Mesa llvmpipe
    Bench(bench::Arguments),
    /// Run the piglit tests, or those with a NAME in theirs
    Conformance(conformance::Arguments),
    /// Run a Cargo command for another platform
    Cross(cross::Arguments),
    /// Build what users download, into target/dist
    Dist(Options),
    /// Check the picture hashes on each platform
    Exact {
        /// Rewrite the hashes
        #[arg(long)]
        write: bool,
        #[command(flatten)]
        options: Options,
    },
    /// Fuzz each target under AddressSanitizer
    Fuzz {
        /// For each target
        seconds: NonZeroU32,
        targets: Vec<String>,
    },
    /// Write the files that come from the Khronos registry
    Generate {
        /// Only check that they are up to date
        #[arg(long)]
        check: bool,
    },
    /// Run the xscreensaver GL hacks
    Hacks(Options),
    /// Run the tests that need system packages
    Integration(Options),
    /// Draw under many limits on memory
    MemoryLimits {
        /// Try only one limit for each doubling
        #[arg(long)]
        thin: bool,
        #[command(flatten)]
        options: Options,
    },
    /// Run the checks that are too slow for CI
    ReleaseCheck {
        /// Only name the steps
        #[arg(long)]
        list: bool,
        #[command(flatten)]
        options: Options,
    },
    /// Check the DLLs under Wine
    Windows(Options),
}

/// The workspace's top folder.
fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is a folder of the workspace")
}

fn main() -> ExitCode {
    let outcome = match Task::parse() {
        Task::Bench(arguments) => bench::run(arguments),
        Task::Conformance(arguments) => conformance::run(arguments),
        Task::Cross(arguments) => cross::run(arguments),
        Task::Dist(options) => dist::run(options),
        Task::Exact { write: true, options } => exact::write(&options),
        Task::Exact { write: false, options } => exact::run(options),
        Task::Fuzz { seconds, targets } => fuzz::run(seconds, &targets),
        Task::Generate { check } => generate::run(check),
        Task::Hacks(options) => hacks::run(options),
        Task::Integration(options) => integration::run(options),
        Task::MemoryLimits { thin, options } => memory_limits::run(options, thin),
        Task::ReleaseCheck { list, options } => release_check::run(options, list),
        Task::Windows(options) => windows::run(options),
    };
    if let Err(error) = outcome {
        eprintln!("xtask: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
