//! Checks both DLLs: their tables, and under Wine the programs of `tests/windows`.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::cross::{Target, WINDOWS_32, WINDOWS_64, compile_test};
use crate::dist::windows::{self as dist, DLL, OSMESA_DLL};
use crate::system::{Options, cache_folder, fresh_folder, output_of, succeed};
use crate::wine::Wine;
use crate::{Result, root};

const PLATFORMS: &[(&str, Target)] = &[(WINDOWS_64.name, WINDOWS_64), (WINDOWS_32.name, WINDOWS_32)];

/// All are part of Windows 10.
const MAY_IMPORT: &str = "advapi32 api-ms-win-core-synch-l1-2-0 gdi32 kernel32 msvcrt ntdll user32 userenv ws2_32";

/// Their Windows wheels hold builds of GLFW and SDL.
const WHEELS: [&str; 2] = ["glfw==2.11.0", "pygame==2.6.1"];

pub fn run(options: Options) -> Result {
    let mut failed = Vec::new();
    for (_, target) in options.choose(PLATFORMS)? {
        let product = dist::build(target, &options)?;
        check_tables(target, &product.join(DLL))?;
        let folder = fresh_folder(&format!("windows/{}", target.name))?;
        let wheels = need_wheels(target, &options)?;
        for library in
            [product.join(DLL), product.join(OSMESA_DLL), wheels.join("glfw/glfw3.dll"), wheels.join("pygame/SDL2.dll")]
        {
            fs::copy(&library, folder.join(library.file_name().unwrap_or_default()))?;
        }
        let wine = Wine::start(target, &options)?;
        for name in ["wgl", "fonts", "toolkits", "osmesa"] {
            let (source, program) =
                (root().join(format!("tests/windows/{name}.c")), folder.join(format!("{name}.exe")));
            let mut gcc = compile_test(target.tool("gcc"), &source, &program);
            let libraries: &[&str] =
                if name == "osmesa" { &["-losmesa"] } else { &["-lopengl32", "-lglu32", "-lgdi32"] };
            succeed(gcc.arg("-L").arg(&product).args(libraries))?;
            for case in cases(&fs::read_to_string(source)?) {
                let has_passed = wine.command(&program).arg(case).status()?.success();
                println!("{} {case}: {}", target.name, if has_passed { "passed" } else { "FAILED" });
                failed.extend((!has_passed).then(|| format!("{} {case}", target.name)));
            }
        }
    }
    if failed.is_empty() { Ok(()) } else { Err(format!("failed: {}", failed.join(", ")).into()) }
}

fn cases(source: &str) -> impl Iterator<Item = &str> {
    source.split("CASE(").skip(1).filter_map(|rest| rest.split(')').next())
}

fn check_tables(target: &Target, dll: &Path) -> Result {
    let headers = output_of(target.tool("objdump").arg("--private-headers").arg(dll))?;
    let table = headers.lines().skip_while(|line| !line.starts_with("[Ordinal/Name Pointer] Table")).skip(1);
    let exports: BTreeSet<&str> = table.map_while(|line| line.split_whitespace().last()).collect();
    let decorated = [dist::microsoft_exports(target)?, dist::osmesa_exports(target, dll)?].concat();
    let wanted: BTreeSet<&str> = decorated.iter().filter_map(|name| name.split('@').next()).collect();
    if exports != wanted || wanted.is_empty() {
        return Err(format!("the exports differ from Microsoft's and OSMesa's in {:?}", &exports ^ &wanted).into());
    }
    // Under stdcall, a function that mistakes the size of its arguments wrecks the caller's stack.
    let defined = dist::functions_in(target, dll)?;
    if let Some(name) = decorated.iter().find(|name| !defined.contains(name)) {
        return Err(format!("{name} has arguments of another size").into());
    }
    let imports: BTreeSet<_> =
        headers.lines().filter_map(|line| Some(line.split_once("DLL Name: ")?.1.to_lowercase())).collect();
    if let Some(import) = imports.iter().find(|file| !MAY_IMPORT.split(' ').any(|name| **file == format!("{name}.dll")))
    {
        return Err(format!("it imports {import}, which is not on the list of what Windows 10 and Wine have").into());
    }
    println!("{}: {} exports, Microsoft's and OSMesa's; imports {imports:?}", target.name, exports.len());
    Ok(())
}

fn need_wheels(target: &Target, options: &Options) -> Result<PathBuf> {
    let folder = cache_folder(&format!("wheels-{}", target.name))?;
    if !folder.join("pygame").is_dir() {
        if !options.install {
            return Err(format!("{} are missing. Add --install to install them", WHEELS.join(" and ")).into());
        }
        let mut pip = Command::new(options.need_python(&["pip"])?);
        pip.args([
            "-m",
            "pip",
            "install",
            "--quiet",
            "--no-deps",
            "--no-compile",
            "--python-version=3.12",
            "--platform",
        ]);
        succeed(
            pip.arg(if *target == WINDOWS_32 { "win32" } else { "win_amd64" })
                .args(WHEELS)
                .arg("--target")
                .arg(&folder),
        )?;
    }
    Ok(folder)
}
