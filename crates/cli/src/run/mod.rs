//! `ferrogl run`: starts a program on ferrogl, and stays to see how it went.

mod frames;
mod listener;
mod program;
mod statistics;

use std::ffi::OsString;
use std::num::NonZeroU64;
use std::path::PathBuf;
use std::process::{Command, ExitCode};

use clap::Args;

use crate::environment::Settings;
use crate::failure::{Explain, Failure, say};
use frames::Frames;
use listener::Listener;
use program::Program;
use statistics::Statistics;

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Options {
    #[command(flatten)]
    settings: Settings,
    /// Save each frame that the program presents as DIR/000001.png and so on
    #[arg(long, value_name = "DIR")]
    frames: Option<PathBuf>,
    /// Stop the program after N saved frames, and exit with 0
    #[arg(long, value_name = "N", requires = "frames", value_parser = frame_count)]
    count: Option<NonZeroU64>,
    /// The program and its arguments
    #[arg(value_name = "CMD", trailing_var_arg = true)]
    command: Vec<OsString>,
}

const EXAMPLES: &str = "\
Examples:
  ferrogl run -- glxgears
  MUJOCO_GL=egl ferrogl run --threads 4 -- python train.py
  ferrogl run --debug -- ./program                      why is the picture black?
  xvfb-run ferrogl run --frames shots --count 10 -- glxgears";

fn frame_count(text: &str) -> Result<NonZeroU64, &'static str> {
    text.trim().parse().map_err(|_| "expected a whole number, 1 or more")
}

pub fn run(options: Options) -> Result<ExitCode, Failure> {
    let Some((name, arguments)) = options.command.split_first() else {
        return Err(Failure::usage("no program to run. Give one after --, as in: ferrogl run -- glxgears"));
    };
    let mut command = Command::new(name);
    command.args(arguments).envs(options.settings.for_program()?);
    let frames = options.frames.map(|folder| Frames::new(folder, options.count)).transpose()?;
    let listener = Listener::open(frames).explain("cannot open a socket for the library's reports")?;
    let statistics = options.settings.wants_statistics().then(Statistics::new).transpose()?;
    command.envs(listener.variables()).envs(statistics.as_ref().map(Statistics::variable));

    let program = Program::start(command)?;
    let listening = listener.serve(program.stopper()).explain("cannot listen for the library's reports")?;
    let status = program.wait().explain("cannot wait for the program")?;
    let heard = listening.finish()?;

    if let Some(statistics) = statistics {
        statistics.print();
    }
    let name = name.display();
    match (heard.used, heard.refused) {
        (used, Some(cause)) if !used || !status.success() => say(format_args!("{name} failed because {cause}")),
        (true, _) => {}
        (false, _) => say(format_args!(
            "{name} ended without using ferrogl. If it drew, it used another OpenGL: one linked statically or \
             shipped beside it, or the system's after LD_LIBRARY_PATH was dropped (sudo and containers do that)"
        )),
    }
    if let Some(frames) = heard.frames {
        say(frames.summary());
        if frames.is_full() {
            return Ok(ExitCode::SUCCESS);
        }
    }
    Ok(program::exit_like(status))
}
