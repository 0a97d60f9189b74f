//! `opengl32.dll` and its import libraries.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::Result;
use crate::cross::{Target, WINDOWS_32, WINDOWS_64};
use crate::system::{Options, fresh_folder, output_of, succeed};

pub const DLL: &str = "opengl32.dll";

pub fn build_both(options: &Options) -> Result {
    [WINDOWS_64, WINDOWS_32].iter().try_for_each(|target| build(target, options).map(drop))
}

/// Returns the folder that it wrote.
pub fn build(target: &Target, options: &Options) -> Result<PathBuf> {
    options.need_packages(&["llvm"])?;
    let library = target.build_library(options)?;
    let folder = fresh_folder(&format!("dist/{}", target.name))?;
    fs::copy(library, folder.join(DLL))?;

    let definition = folder.join("opengl32.def");
    fs::write(&definition, format!("LIBRARY {DLL}\nEXPORTS\n{}\n", microsoft_exports(target)?.join("\n")))?;
    // Unlike GNU's, this tool writes the format that Microsoft's linker reads too.
    let mut dlltool = Command::new("llvm-dlltool");
    dlltool.current_dir(&folder).args(["-k", "-m", if *target == WINDOWS_32 { "i386" } else { "i386:x86-64" }]);
    succeed(dlltool.args(["-l", "opengl32.lib", "-d"]).arg(&definition))?;
    fs::remove_file(definition)?;
    fs::copy(folder.join("opengl32.lib"), folder.join("libopengl32.a"))?;
    println!("wrote {}", folder.display());
    Ok(folder)
}

/// What Microsoft's DLL exports, from the toolchain's import library for it. For 32 bits each name ends with the size
/// of its arguments, as in `glBegin@4`.
pub fn microsoft_exports(target: &Target) -> Result<Vec<String>> {
    let library = output_of(target.tool("gcc").arg("-print-file-name=libopengl32.a"))?;
    functions_in(target, library.trim().as_ref())
}

/// The global functions in a file's symbol table, without the underscore that 32 bits put first.
pub fn functions_in(target: &Target, file: &Path) -> Result<Vec<String>> {
    let symbols = output_of(target.tool("nm").arg(file))?;
    Ok(symbols.lines().filter_map(|line| Some(line.split_once(" T ")?.1.trim_start_matches('_').into())).collect())
}
