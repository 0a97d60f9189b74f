//! Runs programs under `ulimit -v`. Each must draw the right picture or be told that memory is short.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::Result;
use crate::bench::compile;
use crate::system::{Options, fresh_folder, output_of, succeed};

/// Each with its cases, or with none for all of them.
const PROGRAMS: [(&str, &[&str]); 4] = [
    ("scenes", &[]),
    ("hunger", &[]),
    ("shading", &["base", "target-rgba32f", "geometry-shader", "transform-feedback", "instances"]),
    ("compiling", &[]),
];
const THREADS: [u32; 2] = [2, 64];
const LEAST_MIB: u32 = 100;
const MOST_MIB: u32 = 4096;
/// From this limit on, every case has room, and so must draw.
const AMPLE_MIB: u32 = 500;
/// How `timing.h` exits after a refused context or `GL_OUT_OF_MEMORY`.
const REFUSED: i32 = 3;

/// Words choose cases.
pub fn run(options: Options, is_thin: bool) -> Result {
    let steps_a_doubling = if is_thin { 1 } else { 8 };
    options.need_packages(&["libgl-dev", "libegl-dev"])?;
    let (ferrogl, folder) = (options.build_command()?, fresh_folder("memory-limits")?);
    let next = |&limit: &u32| (limit < MOST_MIB).then(|| MOST_MIB.min(limit + limit / steps_a_doubling));
    let limits: Vec<_> = std::iter::successors(Some(LEAST_MIB), next).collect();
    let mut faults = 0;
    for (name, chosen) in PROGRAMS {
        let program = compile(name, &folder)?;
        let is_chosen = |case: &&str| options.selects(case) && (chosen.is_empty() || chosen.contains(case));
        for case in output_of(&mut Command::new(&program))?.lines().filter(is_chosen) {
            faults += sweep(&ferrogl, &program, case, &limits)?;
        }
    }
    if faults == 0 { Ok(()) } else { Err(format!("{faults} runs went wrong").into()) }
}

/// Returns the number of runs that went wrong.
fn sweep(ferrogl: &Path, program: &Path, case: &str, limits: &[u32]) -> Result<usize> {
    let picture = program.with_file_name(format!("{case}.ppm"));
    let under = |kibibytes: &str| {
        let mut command = Command::new("timeout");
        command.arg("120").arg(ferrogl).args(["run", "--", "sh", "-c", "ulimit -v $0 && exec \"$@\" >/dev/null"]);
        command.arg(kibibytes).arg(program).arg("-o").arg(&picture).args([case, "1"]);
        command
    };
    succeed(&mut under("unlimited"))?;
    let right = fs::read(&picture)?;
    let (mut drawn, mut refused, mut faults) = (0, 0, 0);
    for (limit, threads) in limits.iter().flat_map(|&limit| THREADS.map(|threads| (limit, threads))) {
        let mut command = under(&(limit << 10).to_string());
        let output = command.env("FERROGL_THREADS", threads.to_string()).env("MALLOC_ARENA_MAX", "512").output()?;
        match output.status.code() {
            Some(0) if fs::read(&picture)? == right => drawn += 1,
            Some(REFUSED) if limit < AMPLE_MIB => refused += 1,
            code => {
                let fault = if code == Some(0) { "a wrong picture".into() } else { output.status.to_string() };
                let errors = String::from_utf8_lossy(&output.stderr);
                println!("{case}, {limit} MiB, {threads} threads: {fault}\n{}", errors.trim_end());
                faults += 1;
            }
        }
    }
    println!("{case:<20}{drawn} drawn, {refused} refused, {faults} wrong");
    Ok(faults)
}
