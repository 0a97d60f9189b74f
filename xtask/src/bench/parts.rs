//! What is measured, a table a part.

use std::path::PathBuf;
use std::thread;

use super::Table;
use super::runner::{Figures, Runner, Work};
use super::setup::{GAMES, HACKS, Recordings, SHADERS};
use crate::Result;

type Part = fn(&mut Runner) -> Result<Table>;

pub const ALL: &[(&str, Part)] = &[
    ("scenes", |runner| programs(runner, &runner.setup.compile("scenes")?, FRAMES)),
    ("robots", |runner| programs(runner, &runner.setup.robots()?, FRAMES)),
    ("games", |runner| replays(runner, &GAMES)),
    ("hacks", |runner| replays(runner, &HACKS)),
    ("science", |runner| programs(runner, &runner.setup.science()?, FEW_FRAMES)),
    ("shaders", |runner| replays(runner, &SHADERS)),
    ("habits", |runner| habits(runner, "habits")),
    ("osmesa", |runner| habits(runner, "osmesa")),
    ("simd", simd_levels),
    ("cliffs", |runner| cliffs(runner, "cliffs")),
    ("shader-cliffs", |runner| cliffs(runner, "shading")),
    ("compiling", compiling),
    ("threads", threads),
    ("growth", growth),
];

pub const MEAN: &str = "geometric mean";
/// After the first.
const FRAMES: u32 = 15;
const FEW_FRAMES: u32 = 7;

fn ratio(value: f64) -> String {
    format!("{value:.2}×")
}

fn geometric_mean(values: &[f64]) -> f64 {
    libm::exp(values.iter().map(|&value| libm::log(value)).sum::<f64>() / values.len() as f64)
}

/// A row for each case: the speed-up, then each column's figure for both sides, with this many decimals.
fn against_llvmpipe(runner: &mut Runner, cases: &[(String, Work)], more: &[(&str, &str, usize)]) -> Result<Table> {
    let columns = [&[("ms a frame", "frame_ms=", 2)], more].concat();
    let headings = columns.iter().flat_map(|(name, ..)| [format!("ferrogl {name}"), format!("llvmpipe {name}")]);
    let mut table = Table::new(&["case".into(), "speed-up".into()].into_iter().chain(headings).collect::<Vec<_>>());
    let mut speedups = Vec::new();
    for (case, work) in cases {
        let (ours, theirs) = runner.compare(std::slice::from_ref(&runner.ferrogl.clone()), work)?;
        let speedup = theirs.frame_ms()? / ours[0].frame_ms()?;
        let mut cells = vec![ratio(speedup)];
        for &(_, label, decimals) in &columns {
            cells.extend([ours[0].after(label)?, theirs.after(label)?].map(|value| format!("{value:.decimals$}")));
        }
        table.row(case, &cells);
        speedups.push(speedup);
    }
    table.row(MEAN, &[vec![ratio(geometric_mean(&speedups))], vec![String::new(); 2 * columns.len()]].concat());
    Ok(table)
}

fn every_case(runner: &Runner, program: &[PathBuf], frames: u32) -> Result<Vec<(String, Work)>> {
    let with_work = |case: String| (case.clone(), Work::new(program, &[], &case, frames));
    Ok(runner.cases(program)?.into_iter().map(with_work).collect())
}

fn programs(runner: &mut Runner, program: &[PathBuf], frames: u32) -> Result<Table> {
    let cases = every_case(runner, program, frames)?;
    against_llvmpipe(runner, &cases, &[("first frame, ms", "first_ms=", 0), ("peak MiB", "peak_mib=", 0)])
}

fn habits(runner: &mut Runner, program: &str) -> Result<Table> {
    let cases = every_case(runner, &runner.setup.compile(program)?, 5)?;
    against_llvmpipe(runner, &cases, &[("CPU ms a frame", "cpu_ms=", 1), ("peak MiB", "peak_mib=", 0)])
}

fn replays(runner: &mut Runner, group: &Recordings) -> Result<Table> {
    let (server, mut cases) = (runner.replay_server()?, Vec::new());
    for case in runner.chosen(group.programs)? {
        let trace = runner.setup.trace(group, &case)?;
        cases.push((case, Work::Replay { trace, display: server.display.clone() }));
    }
    against_llvmpipe(runner, &cases, &[])
}

fn cliffs(runner: &mut Runner, program: &str) -> Result<Table> {
    let cases = every_case(runner, &runner.setup.compile(program)?, FEW_FRAMES)?;
    against_llvmpipe(runner, &cases, &[("CPU ms a frame", "cpu_ms=", 1)])
}

/// A frame compiles, links and first uses a new program. llvmpipe would take minutes over the longest.
fn compiling(runner: &mut Runner) -> Result<Table> {
    let mut table = Table::new(&["case", "speed-up", "ferrogl ms", "llvmpipe ms"]);
    for (case, work) in every_case(runner, &runner.setup.compile("compiling")?, 3)? {
        let ferrogl = runner.ferrogl.clone();
        let cells = if case == "10000-lines" {
            let ours = runner.in_turn(&[(&ferrogl, &work)])?[0].frame_ms()?;
            [String::new(), format!("{ours:.1}"), String::new()]
        } else {
            let (ours, theirs) = runner.compare(&[ferrogl], &work)?;
            let (ours, theirs) = (ours[0].frame_ms()?, theirs.frame_ms()?);
            [ratio(theirs / ours), format!("{ours:.1}"), format!("{theirs:.1}")]
        };
        table.row(&case, &cells);
    }
    Ok(table)
}

/// llvmpipe keeps the best instructions that it has for this CPU.
fn simd_levels(runner: &mut Runner) -> Result<Table> {
    let levels = runner.simd_levels()?;
    let sides: Vec<_> = levels.iter().map(|level| runner.ferrogl.with(&format!("FERROGL_SIMD={level}"))).collect();
    let mut table = Table::new(&[&["case"], &levels[..]].concat());
    let mut columns = vec![Vec::new(); levels.len()];
    for (case, work) in every_case(runner, &runner.setup.compile("scenes")?, FRAMES)? {
        let (ours, theirs) = runner.compare(&sides, &work)?;
        let mut cells = Vec::new();
        for (ours, column) in ours.iter().zip(&mut columns) {
            let speedup = theirs.frame_ms()? / ours.frame_ms()?;
            column.push(speedup);
            cells.push(ratio(speedup));
        }
        table.row(&case, &cells);
    }
    table.row(MEAN, &columns.iter().map(|column| ratio(geometric_mean(column))).collect::<Vec<_>>());
    Ok(table)
}

fn threads(runner: &mut Runner) -> Result<Table> {
    const LONG: u32 = 3 * FRAMES;
    let scenes = runner.setup.compile("scenes")?;
    let [one, two] = [1, 2].map(|threads| runner.ferrogl.with(&format!("FERROGL_THREADS={threads}")));
    let counting = one.with("FERROGL_STATS=1");
    let mut table =
        Table::new(&["case", "two threads, frames/s", "two processes, frames/s", "ratio", "caller's own share"]);
    for case in runner.chosen(["mesh", "molecule", "chrome", "terrain"])? {
        let [short, long] = [1, LONG].map(|frames| Work::new(&scenes, &[], &case, frames));
        let together = 1000.0 / runner.in_turn(&[(&two, &long)])?[0].frame_ms()?;
        let (mut apart, mut serial) = (0.0_f64, 1.0_f64);
        for _ in 0..runner.rounds {
            let rate = || one.measure(&long).and_then(|run| Ok(1000.0 / run.frame_ms()?)).map_err(|e| e.to_string());
            let (first, second) = thread::scope(|scope| {
                let other = scope.spawn(rate);
                (rate(), other.join().expect("measuring does not panic"))
            });
            apart = apart.max(first? + second?);

            // What lies outside the stages that any thread may run. The short run cancels the first frame.
            let (short, long) = (counting.measure(&short)?, counting.measure(&long)?);
            let shared = (stage_ms(&long)? - stage_ms(&short)?) / f64::from(LONG - 1);
            serial = serial.min((1.0 - shared / long.after("mean_ms=")?).max(0.0));
        }
        let (share, serial) = (format!("{:.0}%", 100.0 * together / apart), format!("{:.1}%", 100.0 * serial));
        table.row(&case, &[format!("{together:.1}"), format!("{apart:.1}"), share, serial]);
    }
    Ok(table)
}

fn stage_ms(run: &Figures) -> Result<f64> {
    ["geometry ", "tiles ", "transfers "].into_iter().map(|stage| run.after(stage)).sum()
}

/// Triangles grow in a small picture, so that pixels do not hide their cost.
fn growth(runner: &mut Runner) -> Result<Table> {
    let scenes = runner.setup.compile("scenes")?;
    let triangles = ("triangles", [["-s", "640x360", "-d", "0.3"], ["-s", "640x360", "-d", "3"]]);
    let pixels = ("pixels", [["-s", "1214x683", "-d", "1"], ["-s", "3840x2160", "-d", "1"]]);
    let growths = [(triangles, ["mesh", "immediate", "molecule"]), (pixels, ["chrome", "lightmap", "sprites"])];
    let chosen = runner.chosen(growths.iter().flat_map(|(_, cases)| cases))?;
    let mut table = Table::new(&["case", "ten times the", "ms before", "ms after", "cost"]);
    for ((what, options), cases) in growths {
        for case in cases.into_iter().filter(|case| chosen.iter().any(|name| name == case)) {
            let [small, large] = options.map(|options| Work::new(&scenes, &options, case, FRAMES));
            let runs = runner.in_turn(&[(&runner.ferrogl, &small), (&runner.ferrogl, &large)])?;
            let (before, after) = (runs[0].frame_ms()?, runs[1].frame_ms()?);
            table.row(case, &[what.into(), format!("{before:.2}"), format!("{after:.2}"), ratio(after / before)]);
        }
    }
    Ok(table)
}
