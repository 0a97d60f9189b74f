//! Builds what users download, into `target/dist`.

pub mod linux;
pub mod wheel;
pub mod windows;

use crate::Result;
use crate::system::Options;
use linux::Machine;
use std::path::PathBuf;

const VERSION: &str = env!("CARGO_PKG_VERSION");
const DESCRIPTION: &str = "OpenGL on the CPU";
const LICENCES: [&str; 2] = ["LICENSE-APACHE", "LICENSE-MIT"];

type Product = fn(&Options) -> Result;

const PRODUCTS: &[(&str, Product)] = &[
    ("wheel", |options| build_linux(&[wheel::build], Machine::NATIVE, options)),
    ("tarball", |options| build_linux(&[linux::tarball], Machine::NATIVE, options)),
    ("deb", |options| build_linux(&[linux::deb], Machine::NATIVE, options)),
    ("aarch64", |options| build_linux(&[wheel::build, linux::tarball, linux::deb], Machine::Aarch64, options)),
    ("windows", windows::build_both),
];

type Package = fn(Machine, &Options) -> Result<PathBuf>;

fn build_linux(packages: &[Package], machine: Machine, options: &Options) -> Result {
    packages.iter().try_for_each(|build| build(machine, options).map(|path| println!("wrote {}", path.display())))
}

/// It installs the toolchains that it lacks.
pub fn run(options: Options) -> Result {
    let options = Options { install: true, ..options };
    options.choose(PRODUCTS)?.into_iter().try_for_each(|(_, build)| build(&options))
}
