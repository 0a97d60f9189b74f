//! Writes the committed files that follow from the Khronos registry.

mod binding;
mod registry;
mod rules;
mod rust;

use crate::{Result, root};
use registry::Registry;
use std::fs;

pub fn run(arguments: &[String]) -> Result {
    let check = match arguments {
        [] => false,
        [flag] if flag == "--check" => true,
        _ => return Err("the only option is --check".into()),
    };
    let registry = Registry::load()?;
    let outputs = [
        ("crates/ferrogl/src/consts.rs", rust::constants(&registry)),
        ("crates/abi/src/gl/commands.rs", rust::commands(&registry)),
        ("crates/abi/src/gl/unsupported_names.rs", rust::unsupported_names(&registry)),
    ];
    for (name, text) in outputs {
        let path = root().join(name);
        if fs::read_to_string(&path).is_ok_and(|old| old == text) {
            continue;
        }
        if check {
            return Err(format!("{name} is stale: run `cargo xtask generate`").into());
        }
        fs::write(path, text)?;
        println!("wrote {name}");
    }
    Ok(())
}
