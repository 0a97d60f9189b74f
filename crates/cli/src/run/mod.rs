//! `ferrogl run`: starts a program on ferrogl, and stays to see how it went.

mod expectation;
mod frames;
mod listener;
mod program;
mod signals;
mod statistics;
pub mod witness;

use std::env;
use std::ffi::{OsStr, OsString};
use std::num::NonZeroU64;
use std::path::PathBuf;
use std::process::{Command, ExitCode};

use clap::{ArgGroup, Args};

use crate::environment::Settings;
use crate::failure::{Explain, Failure, say};
use frames::Frames;
use listener::{Heard, Listener};
use program::Program;
use statistics::Statistics;

#[derive(Args)]
#[command(after_help = EXAMPLES, group = ArgGroup::new("pictures").args(["frames", "expect"]).multiple(true))]
pub struct Options {
    #[command(flatten)]
    settings: Settings,
    /// Save each frame that the program presents as DIR/000001.png and so on
    #[arg(long, value_name = "DIR")]
    frames: Option<PathBuf>,
    /// Compare each frame with those that --frames saved in DIR, and exit with 1 if one is different, missing or extra
    #[arg(long, value_name = "DIR")]
    expect: Option<PathBuf>,
    /// Stop the program after N frames, which counts as success
    #[arg(long, value_name = "N", requires = "pictures", value_parser = frame_count)]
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
  xvfb-run ferrogl run --frames shots --count 10 -- glxgears
  ferrogl run --expect shots -- ./program               a screenshot test";

fn frame_count(text: &str) -> Result<NonZeroU64, &'static str> {
    text.trim().parse().map_err(|_| "expected a whole number, 1 or more")
}

pub fn run(options: Options) -> Result<ExitCode, Failure> {
    let Some((name, arguments)) = options.command.split_first() else {
        return Err(Failure::usage("no program to run. Give one after --, as in: ferrogl run -- glxgears"));
    };
    let mut command = Command::new(name);
    command.args(arguments).envs(options.settings.for_program()?);
    let frames = Frames::new(options.frames, options.expect, options.count)?;
    let listener = Listener::open(frames).explain("cannot open a socket for the library's reports")?;
    let statistics = options.settings.wants_statistics().then(Statistics::new).transpose()?;
    command.envs(listener.variables()).envs(statistics.as_ref().map(Statistics::variable));

    let program = Program::start(command)?;
    let listening = listener.serve(program.stopper()).explain("cannot listen for the library's reports")?;
    let status = program.wait().explain("cannot wait for the program")?;
    let mut heard = listening.finish()?;

    if let Some(statistics) = statistics {
        statistics.print();
    }
    let was_stopped = heard.frames.as_ref().is_some_and(Frames::is_full);
    let is_as_expected = heard.frames.take().is_none_or(Frames::conclude);
    let has_failed = !was_stopped && !status.success();
    if let Some(verdict) = verdict(name, &heard, has_failed, is_as_expected) {
        say(verdict);
    }
    Ok(match (is_as_expected, was_stopped) {
        (false, _) => ExitCode::FAILURE,
        (true, true) => ExitCode::SUCCESS,
        (true, false) => program::exit_like(status),
    })
}

/// The last line, if ferrogl has anything to do with how the program ended.
fn verdict(name: &OsStr, heard: &Heard, has_failed: bool, is_as_expected: bool) -> Option<String> {
    let (name, is_set) = (name.display(), |variable| env::var_os(variable).is_some_and(|value| !value.is_empty()));
    Some(match (heard.used, heard.refusals.last().map(|refusal| &refusal.cause)) {
        (false, Some(cause)) => format!("{name} ended without using ferrogl: {cause}"),
        (true, Some(cause)) if has_failed || !is_as_expected => format!("{name} failed after a refusal: {cause}"),
        (true, _) => return None,
        // Toolkits give up before they call us, when they find no display or no Wayland among our platforms.
        (false, None) if has_failed && is_set("WAYLAND_DISPLAY") => format!(
            "{name} ended without using ferrogl. If it needs a window: those open only on X11, not on Wayland. Unset \
             WAYLAND_DISPLAY, so that it uses Xwayland"
        ),
        (false, None) if has_failed && !is_set("DISPLAY") => format!(
            "{name} ended without using ferrogl. If it needs a window: DISPLAY is not set, so start it under `xvfb-run`"
        ),
        (false, None) => format!(
            "{name} ended without using ferrogl. If it drew, it used another OpenGL: one linked statically or shipped \
             beside it, or the system's after LD_LIBRARY_PATH was dropped (sudo and containers do that)"
        ),
    })
}
