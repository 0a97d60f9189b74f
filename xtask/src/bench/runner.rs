//! Runs a workload on a renderer, and reads its figures.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;
use std::{fs, thread};

use super::setup::Setup;
use crate::Result;
use crate::system::{Xvfb, output_of};

/// A renderer, and the words that put a program on it.
#[derive(Clone)]
pub struct Side {
    renderer: &'static str,
    prefix: Vec<OsString>,
}

impl Side {
    /// `variable` is NAME=VALUE.
    pub fn with(&self, variable: &str) -> Self {
        Self { prefix: [&["env".into(), variable.into()], &self.prefix[..]].concat(), ..*self }
    }

    /// What a command prints, on standard output and then on standard error.
    fn output(&self, words: &[OsString]) -> Result<String> {
        let mut command = Command::new(&self.prefix[0]);
        command.args(&self.prefix[1..]).args(words);
        let output = command.output().map_err(|error| format!("cannot run {:?}: {error}", self.prefix[0]))?;
        let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        if output.status.success() { Ok(text) } else { Err(format!("{command:?}: {}\n{text}", output.status).into()) }
    }

    /// The same, for a command that names its renderer.
    fn checked_output(&self, words: &[OsString]) -> Result<String> {
        let text = self.output(words)?;
        // The command's own messages do not count.
        let is_ours = text.lines().any(|line| line.contains(self.renderer) && !line.starts_with("ferrogl:"));
        if is_ours { Ok(text) } else { Err(format!("{words:?} did not run on {}:\n{text}", self.renderer).into()) }
    }

    pub fn measure(&self, work: &Work) -> Result<Figures> {
        match work {
            Work::Program(words) => Ok(Figures(self.checked_output(words)?)),
            Work::Replay { trace, display } => {
                let side = self.with(&format!("DISPLAY={display}"));
                let report = Figures(side.output(&["glretrace".into(), "--benchmark".into(), trace.into()])?);
                Ok(Figures(format!("frame_ms={}", 1000.0 / report.after("average of ")?)))
            }
        }
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Work {
    /// A command that prints what the programs of `timing.h` print.
    Program(Vec<OsString>),
    Replay {
        trace: PathBuf,
        display: String,
    },
}

impl Work {
    pub fn new(program: &[PathBuf], options: &[&str], case: &str, frames: u32) -> Self {
        let arguments = options.iter().copied().chain([case]).map(OsString::from).chain([frames.to_string().into()]);
        Self::Program(program.iter().map(OsString::from).chain(arguments).collect())
    }
}

/// What some runs printed.
#[derive(Clone, Default)]
pub struct Figures(String);

impl Figures {
    /// The least number that follows `label` in any run.
    pub fn after(&self, label: &str) -> Result<f64> {
        let numbers = self.0.split(label).skip(1).filter_map(|rest| rest.split_whitespace().next()?.parse().ok());
        numbers.reduce(f64::min).ok_or_else(|| format!("there is no {label:?} in:\n{}", self.0).into())
    }

    pub fn frame_ms(&self) -> Result<f64> {
        self.after("frame_ms=")
    }
}

pub struct Runner {
    pub setup: Setup,
    pub ferrogl: Side,
    /// The text that the names of cases must have.
    pub filter: String,
    pub rounds: u32,
    llvmpipes: Vec<Side>,
    /// So that parts that share a workload run it on llvmpipe once.
    llvmpipe_figures: HashMap<Work, Figures>,
}

impl Runner {
    pub fn new(setup: Setup, ferrogl: PathBuf, rounds: u32) -> Result<Self> {
        let system = Side { renderer: "llvmpipe", prefix: vec!["env".into(), "LIBGL_ALWAYS_SOFTWARE=1".into()] };
        let system = system.with("MESA_SHADER_CACHE_DISABLE=true");
        let current = setup.current_mesa()?.map(|lib| system.with(&format!("LD_LIBRARY_PATH={}", lib.display())));
        Ok(Self {
            setup,
            ferrogl: Side { renderer: "ferrogl", prefix: vec![ferrogl.into(), "run".into(), "--".into()] },
            filter: String::new(),
            rounds,
            llvmpipes: current.into_iter().chain([system]).collect(),
            llvmpipe_figures: HashMap::new(),
        })
    }

    fn sides(&self) -> impl Iterator<Item = &Side> {
        [&self.ferrogl].into_iter().chain(&self.llvmpipes)
    }

    /// The machine and the renderers, as a Markdown list.
    pub fn describe(&self) -> Result<String> {
        let processors = fs::read_to_string("/proc/cpuinfo")?;
        let model = processors.lines().find_map(|line| line.strip_prefix("model name")?.split_once(": "));
        let (model, cores) = (model.map_or("", |(_, model)| model), thread::available_parallelism()?);
        let mut text = format!("- {cores} cores: {model}");
        let work = Work::new(&self.setup.compile("cliffs")?, &["-s", "16x16"], "base", 1);
        for side in self.sides() {
            text += &format!("\n- {}", side.measure(&work)?.0.lines().next().unwrap_or_default());
        }
        Ok(text + &format!("\n- the best of {} runs", self.rounds))
    }

    /// Those of `all` that the filter chooses.
    pub fn chosen(&self, all: impl IntoIterator<Item = impl ToString>) -> Result<Vec<String>> {
        let all: Vec<_> = all.into_iter().map(|case| case.to_string()).collect();
        let chosen: Vec<_> = all.iter().filter(|case| case.contains(&self.filter)).cloned().collect();
        if chosen.is_empty() {
            Err(format!("{:?} is in none of {}", self.filter, all.join(", ")).into())
        } else {
            Ok(chosen)
        }
    }

    pub fn cases(&self, program: &[PathBuf]) -> Result<Vec<String>> {
        self.chosen(output_of(Command::new(&program[0]).args(&program[1..]))?.lines())
    }

    /// Starts an X server. A replay does not name its renderer, so this checks that each side gets its own there.
    pub fn replay_server(&self) -> Result<Xvfb> {
        let server = self.setup.server("1280x1024")?;
        for side in self.sides() {
            side.with(&format!("DISPLAY={}", server.display)).checked_output(&["glxinfo".into(), "-B".into()])?;
        }
        Ok(server)
    }

    /// Those that really run on this CPU.
    pub fn simd_levels(&self) -> Result<Vec<&'static str>> {
        let mut levels = Vec::new();
        for level in ["sse2", "avx2", "avx512", "neon"] {
            let info = output_of(Command::new(&self.ferrogl.prefix[0]).arg("info").env("FERROGL_SIMD", level))?;
            levels.extend(info.contains(&format!("SIMD: {level}\n")).then_some(level));
        }
        Ok(levels)
    }

    /// Runs the jobs in turn, round after round, so that a busy moment does not favour one of them.
    pub fn in_turn(&self, jobs: &[(&Side, &Work)]) -> Result<Vec<Figures>> {
        let mut figures = vec![Figures::default(); jobs.len()];
        for _ in 0..self.rounds {
            for ((side, work), figures) in jobs.iter().zip(&mut figures) {
                figures.0 += &(side.measure(work)?.0 + "\n");
            }
        }
        Ok(figures)
    }

    /// The figures of each of `ours`, and the best of any llvmpipe.
    pub fn compare(&mut self, ours: &[Side], work: &Work) -> Result<(Vec<Figures>, Figures)> {
        let theirs = if self.llvmpipe_figures.contains_key(work) { &[] } else { &self.llvmpipes[..] };
        let mut figures = self.in_turn(&ours.iter().chain(theirs).map(|side| (side, work)).collect::<Vec<_>>())?;
        let theirs = Figures(figures.drain(ours.len()..).map(|figures| figures.0).collect());
        Ok((figures, self.llvmpipe_figures.entry(work.clone()).or_insert(theirs).clone()))
    }
}
