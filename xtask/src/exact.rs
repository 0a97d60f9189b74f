//! Checks that the scenes of `tests/exact` give the committed hashes on every platform, level and thread count.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::cross::{AARCH64, QEMU, Target, WINDOWS_32, WINDOWS_64, compile_test};
use crate::dist::windows::DLL;
use crate::system::{Options, fresh_folder, output_of, succeed};
use crate::wine::Wine;
use crate::{Result, root};

const SCENES: &str = "tests/exact/scenes.c";
const HASHES: &str = "tests/exact/hashes.txt";
const HOST: &str = "host";
const PLATFORMS: &[(&str, Option<Target>)] = &[
    (HOST, None),
    (AARCH64.name, Some(AARCH64)),
    (WINDOWS_64.name, Some(WINDOWS_64)),
    (WINDOWS_32.name, Some(WINDOWS_32)),
];
const X86_LEVELS: [&str; 3] = ["sse2", "avx2", "avx512"];
const ARM_LEVELS: [&str; 1] = ["neon"];
const THREADS: [u32; 6] = [1, 2, 3, 8, 17, 64];
const EMULATED_THREADS: [u32; 2] = [1, 64];
const INTERPRETER_THREADS: u32 = 2;

pub fn run(options: Options) -> Result {
    let mut failures = 0;
    for (name, target) in options.choose(PLATFORMS)? {
        failures += match target {
            None => {
                let ferrogl = options.build_command()?;
                let program = build_for_host(&ferrogl)?;
                compare(name, &offered_levels(&ferrogl)?, &THREADS, || capped(&[], &program))?
            }
            Some(target) if target.is_windows() => {
                let (program, wine) = (build_for(target, &options)?, Wine::start(target, &options)?);
                compare(name, &X86_LEVELS, &EMULATED_THREADS, || wine.command(&program))?
            }
            Some(target) => {
                options.need_packages(&["qemu-user"])?;
                let program = build_for(target, &options)?;
                compare(name, &ARM_LEVELS, &EMULATED_THREADS, || capped(&QEMU, &program))?
            }
        };
    }
    if failures > 0 {
        return Err(format!("{failures} runs differ from {HASHES}. If pixels were meant to move, add --write").into());
    }
    Ok(())
}

pub fn write(options: &Options) -> Result {
    if !options.words.is_empty() {
        return Err("--write takes no platform: the hashes come from this machine".into());
    }
    let (program, folder) = (build_for_host(&options.build_command()?)?, fresh_folder("exact/pictures")?);
    fs::write(root().join(HASHES), output_of(capped(&[], &program).arg(&folder))?)?;
    println!("wrote {HASHES}, and the pictures into {}", folder.display());
    Ok(())
}

/// The levels that really run on this CPU, as opposed to being mere caps.
fn offered_levels(ferrogl: &Path) -> Result<Vec<&'static str>> {
    let mut offered = Vec::new();
    for level in X86_LEVELS.into_iter().chain(ARM_LEVELS) {
        let info = output_of(Command::new(ferrogl).args(["info", "--json", "--simd", level]))?;
        offered.extend(info.contains(&format!("\"{level}\"")).then_some(level));
    }
    println!("this CPU runs {}", offered.join(", "));
    Ok(offered)
}

fn capped(runner: &[&str], program: &Path) -> Command {
    let mut command = Command::new("timeout");
    command.arg("1200").args(runner).arg(program);
    command
}

fn build_for_host(ferrogl: &Path) -> Result<PathBuf> {
    let prefix = output_of(Command::new(ferrogl).arg("prefix"))?;
    build_for_linux(Command::new("cc"), HOST, &Path::new(prefix.trim_end()).join("lib/libferrogl.so"))
}

fn build_for_linux(compiler: Command, name: &str, library: &Path) -> Result<PathBuf> {
    let folder = fresh_folder(&format!("exact/{name}"))?;
    symlink(library, folder.join("libferrogl.so"))?;
    let program = folder.join("scenes");
    // The older kind of path comes before LD_LIBRARY_PATH, which may name another ferrogl.
    succeed(
        compile_test(compiler, &root().join(SCENES), &program)
            .arg(library)
            .arg("-Wl,--disable-new-dtags,-rpath,$ORIGIN"),
    )?;
    Ok(program)
}

fn build_for(target: &Target, options: &Options) -> Result<PathBuf> {
    let library = target.build_library(options)?;
    if !target.is_windows() {
        return build_for_linux(target.tool("gcc"), target.name, &library);
    }
    let folder = fresh_folder(&format!("exact/{}", target.name))?;
    fs::copy(library, folder.join(DLL))?;
    let program = folder.join("scenes.exe");
    let mut gcc = compile_test(target.tool("gcc"), &root().join(SCENES), &program);
    succeed(gcc.args(["-msse2", "-mfpmath=sse", "-lopengl32", "-lgdi32"]))?;
    Ok(program)
}

/// Returns the number of runs that differ.
fn compare(platform: &str, levels: &[&str], thread_counts: &[u32], command: impl Fn() -> Command) -> Result<usize> {
    let (wanted, mut failures) = (fs::read_to_string(root().join(HASHES))?, 0);
    for level in levels {
        // The last run has the interpreter in place of machine code.
        for (threads, jit) in thread_counts.iter().map(|threads| (*threads, "1")).chain([(INTERPRETER_THREADS, "0")]) {
            let variables = [("FERROGL_SIMD", *level), ("FERROGL_THREADS", &threads.to_string()), ("FERROGL_JIT", jit)];
            let found = output_of(command().envs(variables))?;
            let run = format!("{platform}, FERROGL_SIMD={level} FERROGL_THREADS={threads} FERROGL_JIT={jit}");
            if found.lines().eq(wanted.lines()) {
                println!("{run}: all {} pictures agree", wanted.lines().count());
            } else {
                let differs = |line: &&str| !wanted.lines().any(|other| other == *line);
                let names: Vec<_> = found.lines().filter(differs).filter_map(|line| line.split(' ').nth(1)).collect();
                println!("{run}: DIFFERS in {}", names.join(" "));
                failures += 1;
            }
        }
    }
    Ok(failures)
}
