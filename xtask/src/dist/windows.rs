//! `opengl32.dll` and its import library.

use std::fs;
use std::path::PathBuf;

use crate::Result;
use crate::cross::{Target, WINDOWS_32, WINDOWS_64};
use crate::system::{Options, fresh_folder};

pub fn build_both(options: &Options) -> Result {
    [WINDOWS_64, WINDOWS_32].iter().try_for_each(|target| build(target, options).map(drop))
}

/// Returns the folder that it wrote.
pub fn build(target: &Target, options: &Options) -> Result<PathBuf> {
    let library = target.build_library(options)?;
    let folder = fresh_folder(&format!("dist/{}", target.name))?;
    fs::copy(library, folder.join("opengl32.dll"))?;
    println!("wrote {}", folder.display());
    Ok(folder)
}
