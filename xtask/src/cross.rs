//! Builds for other platforms, and sets up what that takes: a C toolchain, and Rust's standard library.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::system::{Options, cache_folder, output_of, succeed, target_folder};
use crate::{Result, root};

#[derive(PartialEq)]
pub struct Target {
    pub name: &'static str,
    pub triple: &'static str,
    /// What the names of its GNU tools start with.
    tools: &'static str,
    packages: &'static [&'static str],
}

pub const WINDOWS_64: Target = Target {
    name: "windows-x86_64",
    triple: "x86_64-pc-windows-gnu",
    tools: "x86_64-w64-mingw32",
    packages: &["gcc-mingw-w64-x86-64-win32"],
};

pub const WINDOWS_32: Target = Target {
    name: "windows-i686",
    triple: "i686-pc-windows-gnu",
    tools: "i686-w64-mingw32",
    packages: &["gcc-mingw-w64-i686-win32"],
};

pub const AARCH64: Target = Target {
    name: "linux-aarch64",
    triple: "aarch64-unknown-linux-gnu",
    tools: "aarch64-linux-gnu",
    packages: &["gcc-aarch64-linux-gnu", "libc6-dev-arm64-cross"],
};

/// Runs an aarch64 program. It needs the package `qemu-user`.
pub const QEMU: [&str; 3] = ["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu"];

impl Target {
    pub fn is_windows(&self) -> bool {
        self.triple.contains("windows")
    }

    /// One of its GNU tools, such as "gcc".
    pub fn tool(&self, name: &str) -> Command {
        Command::new(format!("{}-{name}", self.tools))
    }

    /// The name of one of Cargo's variables for it, such as "LINKER".
    pub fn variable(&self, key: &str) -> String {
        format!("CARGO_TARGET_{}_{key}", self.triple.to_uppercase().replace('-', "_"))
    }

    /// `cargo VERB --target …`, once the toolchain is there.
    pub fn cargo(&self, options: &Options, verb: &str) -> Result<Command> {
        options.need_packages(self.packages)?;
        let mut cargo = Command::new(env!("CARGO"));
        cargo.current_dir(root()).args([verb, "--target", self.triple]).args((!options.dev).then_some("--release"));
        cargo.env(self.variable("LINKER"), self.tool("gcc").get_program());
        if *self == AARCH64 {
            cargo.env(self.variable("RUNNER"), QEMU.join(" "));
        }
        if let Some(sysroot) = self.need_standard_library(options)? {
            // Unlike the other variables for flags, this one can hold a space. Build scripts are not given it.
            cargo.env("CARGO_ENCODED_RUSTFLAGS", format!("--sysroot={}", sysroot.display()));
        }
        Ok(cargo)
    }

    /// Builds the shared library, and returns its path.
    pub fn build_library(&self, options: &Options) -> Result<PathBuf> {
        succeed(self.cargo(options, "build")?.args(["--package", "ferrogl-abi", "--features", "allocator"]))?;
        let file = if self.is_windows() { "ferrogl_abi.dll" } else { "libferrogl_abi.so" };
        Ok(target_folder().join(self.triple).join(options.profile()).join(file))
    }

    /// Returns a sysroot of our own, unless the toolchain has the target.
    fn need_standard_library(&self, options: &Options) -> Result<Option<PathBuf>> {
        if Path::new(&rustc(&["--print", "target-libdir", "--target", self.triple])?).is_dir() {
            return Ok(None);
        }
        let version = rustc(&["--version"])?.split(' ').nth(1).ok_or("rustc gives no version")?.to_owned();
        let folder = cache_folder(&format!("rust-{version}"))?;
        let sysroot = folder.join("sysroot");
        let libraries = sysroot.join("lib/rustlib").join(self.triple).join("lib");
        if libraries.is_dir() {
            return Ok(Some(sysroot));
        }
        if !options.install {
            return Err(format!("Rust lacks the target {}. Add --install to install it", self.triple).into());
        }
        // Whoever has micromamba may well have a Rust that rustup does not manage.
        match conda_sources(&folder, &version) {
            Some(sources) => self.build_standard_library(&sources, &folder, &libraries).map(|()| Some(sysroot)),
            None => succeed(Command::new("rustup").args(["target", "add", self.triple])).map(|()| None),
        }
    }

    fn build_standard_library(&self, sources: &Path, folder: &Path, libraries: &Path) -> Result {
        println!("building Rust's standard library for {}, once, into {}", self.triple, libraries.display());
        let package = folder.join(format!("build-{}", self.triple));
        let staged = package.join("staged");
        fs::create_dir_all(&staged)?;
        let manifest = "[package]\nname = 'empty'\nedition = '2024'\n[lib]\npath = 'lib.rs'\n[workspace]\n";
        fs::write(package.join("Cargo.toml"), manifest)?;
        fs::write(package.join("lib.rs"), "")?;
        let crates = if self.is_windows() { "-Zbuild-std=std" } else { "-Zbuild-std=std,panic_abort,test" };
        let mut cargo = Command::new(env!("CARGO"));
        cargo.current_dir(&package).args(["build", "--quiet", "--release", "--target-dir", "target", crates]);
        cargo.args(["--target", self.triple]).env("__CARGO_TESTS_ONLY_SRC_ROOT", sources);
        // Link-time optimisation needs the bitcode.
        succeed(cargo.env("RUSTC_BOOTSTRAP", "1").env("CARGO_ENCODED_RUSTFLAGS", "-Cembed-bitcode=yes"))?;
        for entry in fs::read_dir(package.join("target").join(self.triple).join("release/deps"))? {
            let entry = entry?;
            let name = entry.file_name().display().to_string();
            if name.starts_with("lib") && !name.starts_with("libempty-") {
                fs::rename(entry.path(), staged.join(name))?;
            }
        }
        for object in ["rsbegin", "rsend"].into_iter().filter(|_| self.is_windows()) {
            let mut rustc = Command::new("rustc");
            rustc.args(["--target", self.triple, "-O", "--emit", "obj", "-o"]).arg(staged.join(format!("{object}.o")));
            succeed(rustc.arg(sources.join(format!("rtstartup/{object}.rs"))).env("RUSTC_BOOTSTRAP", "1"))?;
        }
        fs::create_dir_all(libraries)?;
        fs::rename(staged, libraries)?;
        Ok(fs::remove_dir_all(package)?)
    }
}

/// Has a C compiler build a test program against our own headers. The caller adds the libraries.
pub fn compile_test(mut compiler: Command, source: &Path, program: &Path) -> Command {
    compiler.current_dir(root()).args(["-O1", "-Wall", "-Werror", "-ffp-contract=off"]);
    compiler.args(["-Icrates/cli/prefix/include", "-Icrates/cli/tests/programs", "-o"]).args([program, source]);
    compiler
}

fn rustc(arguments: &[&str]) -> Result<String> {
    let program = env::var_os("RUSTC").unwrap_or("rustc".into());
    Ok(output_of(Command::new(program).args(arguments))?.trim().into())
}

/// The standard library's sources from conda-forge, which has no build of it for these targets.
fn conda_sources(folder: &Path, version: &str) -> Option<PathBuf> {
    let sources = folder.join("sources/lib/rustlib/src/rust/library");
    if !sources.is_dir() {
        let mut conda = Command::new("micromamba");
        conda.args(["create", "--quiet", "--yes", "--no-deps", "--channel", "conda-forge", "--prefix"]);
        succeed(conda.arg(folder.join("sources")).arg(format!("rust-src={version}"))).ok()?;
    }
    Some(sources)
}

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(value_parser = TARGETS.map(|target| target.name), ignore_case = true)]
    target: String,
    /// Such as build or test
    verb: String,
    /// For Cargo
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    arguments: Vec<String>,
}

const TARGETS: [Target; 3] = [WINDOWS_64, WINDOWS_32, AARCH64];

pub fn run(Arguments { target, verb, arguments }: Arguments) -> Result {
    let target =
        TARGETS.iter().find(|each| each.name.eq_ignore_ascii_case(&target)).ok_or("there is no such target")?;
    succeed(target.cargo(&Options { install: true, dev: true, words: Vec::new() }, &verb)?.args(arguments))
}
