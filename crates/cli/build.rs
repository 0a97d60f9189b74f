//! Tells the binary where the shared library is, so that it can embed it: `cargo install` installs no library.

use std::env::var;
use std::error::Error;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;

const LIBRARY: &str = "libferrogl_abi.so";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let out = PathBuf::from(var("OUT_DIR")?);
    let library = match out.ancestors().nth(3).map(|profile| profile.join("deps")).filter(|deps| deps.is_dir()) {
        Some(deps) => built_as_dependency(&deps),
        None => build_again(&out)?,
    };
    println!("cargo::rustc-env=FERROGL_LIBRARY={}", library.display());
    Ok(())
}

/// Cargo links the library, in our profile, before it compiles the binary.
fn built_as_dependency(deps: &Path) -> PathBuf {
    let library = deps.join(LIBRARY);
    // `cargo check` links nothing, yet `include_bytes!` needs a file. This leaves a real one alone.
    drop(File::create_new(&library));
    library
}

/// The layout of the build directory is not a stable part of Cargo. Where it differs, pay for a second compile.
fn build_again(out: &Path) -> Result<PathBuf, Box<dyn Error>> {
    let (target, profile) = (var("TARGET")?, var("PROFILE")?);
    let status = Command::new(var("CARGO")?)
        .args(["build", "--locked", "--package", "ferrogl-abi", "--features", "allocator", "--target", &target])
        .args((profile == "release").then_some("--release"))
        .env("CARGO_TARGET_DIR", out)
        .env("CARGO_BUILD_BUILD_DIR", out)
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .status()?;
    if !status.success() {
        return Err("the shared library did not build".into());
    }
    for input in ["../abi", "../ferrogl", "../raster", "../simd", "../../Cargo.toml", "../../Cargo.lock"] {
        println!("cargo::rerun-if-changed={input}");
    }
    Ok(out.join(target).join(profile).join(LIBRARY))
}
