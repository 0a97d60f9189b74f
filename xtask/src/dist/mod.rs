//! Builds what users download, into `target/dist`.

pub mod windows;

use crate::Result;
use crate::system::Options;

type Product = fn(&Options) -> Result;

const PRODUCTS: &[(&str, Product)] = &[("windows", windows::build_both)];

/// It installs the toolchains that it lacks.
pub fn run(arguments: &[String]) -> Result {
    let options = Options { install: true, ..Options::parse(arguments, &[])? };
    options.choose(PRODUCTS)?.into_iter().try_for_each(|(_, build)| build(&options))
}
