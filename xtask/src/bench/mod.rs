//! Runs the same work on ferrogl and on Mesa llvmpipe, in turn, and prints Markdown tables.

mod chart;
mod parts;
mod runner;
mod setup;

use std::fs;
use std::path::PathBuf;

use self::runner::Runner;
pub use self::setup::compile;
use crate::Result;
use crate::system::{Options, cache_folder, target_folder};

const HELP: &str = "\
cargo xtask bench [OPTION…] [PART[:TEXT]…]

Parts, all of them by default. TEXT chooses the cases that have it in their names.
  scenes         nine kinds of program: time, first frame and peak memory
  robots         MuJoCo on six models of dm_control and Gymnasium
  games          recorded games
  hacks          recorded screen savers
  science        VTK, pyrender and vispy, which draw with shaders
  shaders        recorded scenes of glmark2
  habits         small reads, patches, tiny draws and other habits of real programs
  osmesa         habits of programs that draw into an OSMesa buffer
  simd           the scenes on each SIMD level
  cliffs         one draw, with one more state at a time
  shader-cliffs  the same with shaders: samplers, targets, stages and many small draws
  compiling      compiling, linking and first using shaders of 100 to 10,000 lines
  threads        two threads against two processes, and the share that only the caller can do
  growth         ten times the triangles, and ten times the pixels

Options
  --install        install missing packages, and the current Mesa with micromamba
  --dev            use the development profile
  --ferrogl=FILE   use this command, and build none
  --cache=FOLDER   where mesa/ and the recordings are kept
  --python=FILE    an interpreter that has the packages of robots or science
  --rounds=N       keep the best of N runs (2)

The tables also go to target/bench/PART.md. The chart, target/bench/speed.svg, shows the latest run of
each of the first six parts.";

#[derive(clap::Args)]
#[command(override_help = HELP)]
pub struct Arguments {
    #[arg(long)]
    ferrogl: Option<PathBuf>,
    #[arg(long)]
    cache: Option<PathBuf>,
    #[arg(long)]
    python: Option<PathBuf>,
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
    #[command(flatten)]
    options: Options,
}

pub fn run(Arguments { ferrogl, cache, python, rounds, mut options }: Arguments) -> Result {
    let mut filters = Vec::new();
    for word in &mut options.words {
        let colon = word.find(':').unwrap_or(word.len());
        filters.push(word.split_off(colon).trim_start_matches(':').trim().to_lowercase());
    }
    let chosen = options.choose(parts::ALL)?;

    let folder = target_folder().join("bench");
    fs::create_dir_all(&folder)?;
    let cache = std::path::absolute(cache.map_or_else(|| cache_folder("bench"), Ok)?)?;
    let ferrogl = ferrogl.map_or_else(|| options.build_command(), Ok)?;
    let mut runner = Runner::new(setup::Setup { options, folder: folder.clone(), cache, python }, ferrogl, rounds)?;
    println!("{}\n", runner.describe()?);
    for (number, (name, part)) in chosen.into_iter().enumerate() {
        runner.filter = filters.get(number).cloned().unwrap_or_default();
        println!("### {name}\n");
        let table = part(&mut runner)?;
        println!();
        fs::write(folder.join(format!("{name}.md")), table.text)?;
    }
    chart::draw(&folder)
}

/// A Markdown table, printed as it grows.
#[derive(Default)]
struct Table {
    text: String,
}

impl Table {
    fn new(headings: &[impl AsRef<str>]) -> Self {
        let mut table = Self::default();
        let headings: Vec<_> = headings.iter().map(|heading| heading.as_ref().to_owned()).collect();
        table.row(&headings[0], &headings[1..]);
        table.row("---", &vec!["---:".to_owned(); headings.len() - 1]);
        table
    }

    fn row(&mut self, name: &str, cells: &[String]) {
        let line = format!("| {name} | {} |\n", cells.join(" | "));
        print!("{line}");
        self.text += &line;
    }

    /// The first and the second cell of each row under the headings.
    fn read(text: &str) -> impl Iterator<Item = (&str, &str)> {
        let rows = text.lines().skip(2).map(|line| line.split('|').map(str::trim));
        rows.filter_map(|mut cells| cells.nth(1).zip(cells.next()))
    }
}
