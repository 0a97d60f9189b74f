//! `opengl32.dll`, the same file as `osmesa.dll`, and their import libraries.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::Result;
use crate::cross::{Target, WINDOWS_32, WINDOWS_64};
use crate::system::{Options, fresh_folder, output_of, succeed};

pub const DLL: &str = "opengl32.dll";
pub const OSMESA_DLL: &str = "osmesa.dll";

pub fn build_both(options: &Options) -> Result {
    [WINDOWS_64, WINDOWS_32].iter().try_for_each(|target| build(target, options).map(drop))
}

/// Returns the folder that it wrote.
pub fn build(target: &Target, options: &Options) -> Result<PathBuf> {
    options.need_packages(&["llvm"])?;
    let library = target.build_library(options)?;
    let folder = fresh_folder(&format!("dist/{}", target.name))?;
    let microsofts = microsoft_exports(target)?;
    let mut offscreen = osmesa_exports(target, &library)?;
    offscreen.extend(microsofts.iter().filter(|name| name.starts_with("gl")).cloned());
    for (dll, exports) in [(DLL, microsofts), (OSMESA_DLL, offscreen)] {
        fs::copy(&library, folder.join(dll))?;
        let stem = dll.trim_end_matches(".dll");
        let (definition, import_library) = (folder.join(format!("{stem}.def")), folder.join(format!("{stem}.lib")));
        fs::write(&definition, format!("LIBRARY {dll}\nEXPORTS\n{}\n", exports.join("\n")))?;
        // Unlike GNU's, this tool writes the format that Microsoft's linker reads too.
        let mut dlltool = Command::new("llvm-dlltool");
        dlltool.args(["-k", "-m", if *target == WINDOWS_32 { "i386" } else { "i386:x86-64" }]);
        succeed(dlltool.arg("-l").arg(&import_library).arg("-d").arg(&definition))?;
        fs::remove_file(definition)?;
        fs::copy(import_library, folder.join(format!("lib{stem}.a")))?;
    }
    println!("wrote {}", folder.display());
    Ok(folder)
}

/// What Microsoft's DLL exports, from the toolchain's import library for it. For 32 bits each name ends with the size
/// of its arguments, as in `glBegin@4`.
pub fn microsoft_exports(target: &Target) -> Result<Vec<String>> {
    let library = output_of(target.tool("gcc").arg("-print-file-name=libopengl32.a"))?;
    functions_in(target, library.trim().as_ref())
}

/// The OSMesa functions that a DLL defines, named in the same way.
pub fn osmesa_exports(target: &Target, dll: &Path) -> Result<Vec<String>> {
    Ok(functions_in(target, dll)?.into_iter().filter(|name| name.starts_with("OSMesa")).collect())
}

/// The global functions in a file's symbol table, without the underscore that 32 bits put first.
pub fn functions_in(target: &Target, file: &Path) -> Result<Vec<String>> {
    let symbols = output_of(target.tool("nm").arg(file))?;
    Ok(symbols.lines().filter_map(|line| Some(line.split_once(" T ")?.1.trim_start_matches('_').into())).collect())
}
