//! The `ferrogl` command.

mod demo;
mod environment;
mod failure;
mod info;
mod picture;
mod prefix;
mod run;

use std::io::{self, Write};
use std::os::unix::ffi::OsStrExt;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use failure::{Explain, Failure};
use prefix::Prefix;

/// OpenGL on the CPU
#[derive(Parser)]
#[command(name = "ferrogl", version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    action: Action,
}

const EXAMPLES: &str = "\
Examples:
  ferrogl demo                        draw the gallery
  ferrogl run -- glxgears             run a program on ferrogl
  ferrogl info                        see what this machine gets";

const PREFIX_EXAMPLES: &str = "\
Examples:
  P=$(ferrogl prefix)
  cc -I\"$P/include\" program.c -L\"$P/lib\" -lOSMesa
  cmake -DCMAKE_PREFIX_PATH=\"$P\" ..";

#[derive(Subcommand)]
enum Action {
    /// Draw a gallery of PNG files, and print the time that each frame takes
    Demo(demo::Options),
    /// Run a program with ferrogl as its OpenGL
    Run(run::Options),
    /// Print the version, contexts, SIMD level, threads, limits and extensions
    Info(info::Options),
    /// Print the lines that make a shell or a job script use ferrogl
    Env(environment::Options),
    /// Print the folder that holds ferrogl's lib/, include/ and lib/pkgconfig/
    #[command(after_help = PREFIX_EXAMPLES)]
    Prefix,
}

fn main() -> ExitCode {
    if std::env::args_os().eq([run::witness::NAME]) {
        return run::witness::serve();
    }
    let outcome = match Arguments::parse().action {
        Action::Demo(options) => demo::run(&options),
        Action::Run(options) => run::run(options),
        Action::Info(options) => info::describe(&options).and_then(|text| print(text.as_bytes())),
        Action::Env(options) => environment::script(&options).and_then(|script| print(&script)),
        Action::Prefix => {
            Prefix::unpack().and_then(|prefix| print(&[prefix.path().as_os_str().as_bytes(), b"\n"].concat()))
        }
    };
    outcome.unwrap_or_else(Failure::report)
}

fn print(text: &[u8]) -> Result<ExitCode, Failure> {
    match io::stdout().write_all(text) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {}
        written => written.explain("cannot write to standard output")?,
    }
    Ok(ExitCode::SUCCESS)
}
