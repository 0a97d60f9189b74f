//! The tarball and the .deb. They hold the same tree: the command's own prefix, and the command.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::{DESCRIPTION, LICENCES, VERSION};
use crate::cross::{AARCH64, QEMU};
use crate::system::{Options, fresh_folder, output_of, succeed, target_folder};
use crate::{Result, root};

/// The oldest glibc that the files run on. Zig links against it, whatever this machine has.
pub const GLIBC: &str = "2.17";

#[derive(Clone, Copy, PartialEq)]
pub enum Machine {
    X86_64,
    Aarch64,
}

impl Machine {
    pub const NATIVE: Self = if cfg!(target_arch = "aarch64") { Self::Aarch64 } else { Self::X86_64 };

    pub fn name(self) -> &'static str {
        match self {
            Self::X86_64 => "x86_64",
            Self::Aarch64 => "aarch64",
        }
    }

    fn debian_name(self) -> &'static str {
        match self {
            Self::X86_64 => "amd64",
            Self::Aarch64 => "arm64",
        }
    }

    pub fn compiler(self) -> Command {
        if self == Self::NATIVE { Command::new("cc") } else { AARCH64.tool("gcc") }
    }

    /// Builds the command, and returns its path.
    fn build(self, options: &Options) -> Result<PathBuf> {
        let python = options.need_python(&["ziglang", "cargo-zigbuild"])?;
        let triple = format!("{}-unknown-linux-gnu", self.name());
        let mut cargo = Command::new(python.with_file_name("cargo-zigbuild"));
        if self != Self::NATIVE {
            if self != Self::Aarch64 {
                return Err("the x86_64 files are built on an x86_64 machine".into());
            }
            options.need_packages(&["qemu-user"])?;
            // All that a cross build needs but its linker, which would bring this machine's glibc back.
            let (cross, linker) = (AARCH64.cargo(options, "build")?, AARCH64.variable("LINKER"));
            cargo.envs(
                cross.get_envs().filter(|(name, _)| **name != *linker).filter_map(|(name, value)| Some((name, value?))),
            );
        }
        cargo.current_dir(root()).env("CARGO_ZIGBUILD_PYTHON_PATH", &python);
        // The names of functions are a tenth of the wheel.
        cargo.env("CARGO_PROFILE_RELEASE_STRIP", "symbols");
        cargo.args(["zigbuild", "--locked", "--package", "ferrogl-cli", "--target", &format!("{triple}.{GLIBC}")]);
        succeed(cargo.args((!options.dev).then_some("--release")))?;
        Ok(target_folder().join(triple).join(options.profile()).join("ferrogl"))
    }

    /// A new folder of `bin`, `lib` and `include`, as users get it.
    pub fn stage(self, options: &Options) -> Result<PathBuf> {
        let (command, scratch) = (self.build(options)?, fresh_folder(&format!("stage/{}", self.name()))?);
        let mut prefix = Command::new("env");
        prefix.args(if self == Self::NATIVE { &[][..] } else { &QEMU }).arg(&command).arg("prefix");
        let tree = scratch.join(format!("ferrogl-{VERSION}-linux-{}", self.name()));
        fs::rename(output_of(prefix.env("XDG_CACHE_HOME", &scratch))?.trim_end_matches('\n'), &tree)?;
        fs::create_dir(tree.join("bin"))?;
        fs::copy(command, tree.join("bin/ferrogl"))?;
        for licence in LICENCES {
            fs::copy(root().join(licence), tree.join(licence))?;
        }
        Ok(tree)
    }
}

/// A path in `target/dist`.
pub fn product_path(name: &str) -> Result<PathBuf> {
    let folder = target_folder().join("dist");
    fs::create_dir_all(&folder)?;
    Ok(folder.join(name))
}

pub fn tarball(machine: Machine, options: &Options) -> Result<PathBuf> {
    let tree = machine.stage(options)?;
    let name = tree.file_name().unwrap_or_default();
    let path = product_path(&format!("{}.tar.gz", name.display()))?;
    let mut tar = Command::new("tar");
    tar.current_dir(tree.join("..")).args(["--owner=0", "--group=0", "--sort=name", "--create", "--gzip", "--file"]);
    succeed(tar.arg(&path).arg(name))?;
    Ok(path)
}

/// The libraries go where the loader and glvnd do not look, so the system's OpenGL stays the default.
pub fn deb(machine: Machine, options: &Options) -> Result<PathBuf> {
    let (tree, architecture) = (machine.stage(options)?, machine.debian_name());
    let package = tree.with_file_name("deb");
    for folder in ["DEBIAN", "usr/bin", "usr/lib"] {
        fs::create_dir_all(package.join(folder))?;
    }
    fs::rename(tree, package.join("usr/lib/ferrogl"))?;
    symlink(Path::new("../lib/ferrogl/bin/ferrogl"), package.join("usr/bin/ferrogl"))?;
    let control = format!(
        "Package: ferrogl\nVersion: {VERSION}\nArchitecture: {architecture}\nMaintainer: The ferrogl authors\n\
         Section: graphics\nPriority: optional\nDepends: libc6 (>= {GLIBC})\nDescription: {DESCRIPTION}\n \
         `ferrogl run -- PROGRAM` runs a program on it. The system's OpenGL stays the default.\n"
    );
    fs::write(package.join("DEBIAN/control"), control)?;
    let path = product_path(&format!("ferrogl_{VERSION}_{architecture}.deb"))?;
    succeed(Command::new("dpkg-deb").args(["--root-owner-group", "-Zgzip", "--build"]).arg(package).arg(&path))?;
    Ok(path)
}
