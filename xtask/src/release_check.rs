//! What a release must pass besides CI: the checks that are too slow for every change.

use std::process::Command;
use std::time::Instant;

use crate::cross::AARCH64;
use crate::system::{Options, succeed};
use crate::{Result, conformance, exact, fuzz, hacks, install, memory_limits, root, windows};

/// A step is given `--install` and `--dev` if the task was.
type Step = fn(Options) -> Result;

const STEPS: &[(&str, Step)] = &[
    ("release-tests", release_tests),
    ("windows", windows::run),
    ("exact", exact::run),
    ("exact-dev", |options| exact::run(Options { dev: true, ..options })),
    ("neon-tests", neon_tests),
    ("emitters", emitters),
    ("conformance", |options| {
        conformance::run(conformance::Arguments { is_sample: false, is_listing: false, options })
    }),
    ("hacks", hacks::run),
    ("memory-limits", |options| memory_limits::run(options, false)),
    ("cargo-install", install::from_git),
    ("cargo-package", install::crates),
    ("window-example", install::window_example),
    ("tarball", install::from_tarball),
    ("deb", install::from_deb),
    ("wheel", install::from_wheel),
    ("ray", install::cluster),
    ("fuzz", |_| fuzz::run(720.try_into()?, &[])),
];

/// Some tests of memory use are too slow for a development build.
fn release_tests(_: Options) -> Result {
    succeed(Command::new(env!("CARGO")).current_dir(root()).args(["test", "--release", "--package", "ferrogl-abi"]))
}

/// Each NEON operation against its formula, on more awkward values than pictures reach, and the NEON emitter.
fn neon_tests(options: Options) -> Result {
    options.need_packages(&["qemu-user"])?;
    succeed(AARCH64.cargo(&options, "test")?.args([
        "--package",
        "ferrogl-simd",
        "--package",
        "ferrogl-shader",
        "--lib",
    ]))
}

/// Every encoding against a disassembler, AVX-512 kernels in a simulation, and many more random shaders than CI runs.
fn emitters(options: Options) -> Result {
    options.need_packages(&["binutils-x86-64-linux-gnu", "binutils-aarch64-linux-gnu"])?;
    let arguments = ["test", "--package", "ferrogl-shader", "--lib", "--", "--ignored"];
    succeed(Command::new(env!("CARGO")).current_dir(root()).args(arguments))
}

pub fn run(options: Options, is_listing: bool) -> Result {
    if is_listing {
        STEPS.iter().for_each(|(name, _)| println!("{name}"));
        return Ok(());
    }
    let (mut summary, mut failed) = (String::new(), Vec::new());
    for (name, step) in options.choose(STEPS)? {
        println!("== {name}");
        let start = Instant::now();
        let verdict = step(Options { words: Vec::new(), ..options.clone() }).inspect_err(|_| failed.push(*name));
        let verdict = verdict.map_or_else(|error| format!("FAILED: {error}"), |()| "passed".into());
        summary += &format!("{name:<16}{:>5} s  {verdict}\n", start.elapsed().as_secs());
    }
    print!("\n{summary}");
    if failed.is_empty() { Ok(()) } else { Err(format!("failed: {}", failed.join(" ")).into()) }
}
