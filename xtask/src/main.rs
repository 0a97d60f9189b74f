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

use std::path::Path;
use std::process::ExitCode;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

struct Task {
    name: &'static str,
    usage: &'static str,
    run: fn(&[String]) -> Result,
}

const TASKS: &[Task] = &[
    Task {
        name: "bench", usage: "[--help] [OPTION…] [PART…]  measure speed beside Mesa llvmpipe", run: bench::run
    },
    Task {
        name: "conformance",
        usage: "[--install] [--dev] [--sample] [--list] [TEXT…]  run the piglit tests that apply, or those with TEXT",
        run: conformance::run,
    },
    Task {
        name: "cross", usage: "TARGET VERB [ARGUMENT…]  run a Cargo command for another platform", run: cross::run
    },
    Task { name: "dist", usage: "[--dev] [PRODUCT…]  build what users download, into target/dist", run: dist::run },
    Task {
        name: "exact",
        usage: "[--install] [--dev] [--write] [PLATFORM…]  check the picture hashes, or rewrite them",
        run: exact::run,
    },
    Task { name: "fuzz", usage: "SECONDS [TARGET…]  fuzz each target under AddressSanitizer", run: fuzz::run },
    Task {
        name: "generate",
        usage: "[--check]  write the files that come from the Khronos registry",
        run: generate::run,
    },
    Task { name: "hacks", usage: "[--install] [--dev] [TEXT…]  run the xscreensaver GL hacks", run: hacks::run },
    Task {
        name: "integration",
        usage: "[--install] [--dev] [TEXT…]  run the tests that need system packages",
        run: integration::run,
    },
    Task {
        name: "memory-limits",
        usage: "[--install] [--dev] [--thin] [TEXT…]  run the scenes and hungry programs under ulimit -v",
        run: memory_limits::run,
    },
    Task {
        name: "release-check",
        usage: "[--install] [--dev] [--list] [STEP…]  run the checks that are too slow for CI",
        run: release_check::run,
    },
    Task { name: "windows", usage: "[--install] [--dev] [PLATFORM…]  check the DLLs under Wine", run: windows::run },
];

/// The workspace's top folder.
fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is a folder of the workspace")
}

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let Some(task) = TASKS.iter().find(|task| arguments.first().is_some_and(|name| name == task.name)) else {
        eprintln!("usage:");
        for task in TASKS {
            eprintln!("  cargo xtask {} {}", task.name, task.usage);
        }
        return ExitCode::from(2);
    };
    if let Err(error) = (task.run)(&arguments[1..]) {
        eprintln!("xtask {}: {error}", task.name);
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
