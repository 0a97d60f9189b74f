//! How the command fails: one sentence on standard error, and a status.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

#[derive(Debug)]
pub struct Failure {
    message: String,
    status: u8,
}

impl Failure {
    pub fn new(message: impl Display) -> Self {
        Self { message: message.to_string(), status: 1 }
    }

    /// The user asked for something that makes no sense. The status is the one that clap uses for that.
    pub fn usage(message: impl Display) -> Self {
        Self::new(message).with_status(2)
    }

    pub fn with_status(self, status: u8) -> Self {
        Self { status, ..self }
    }

    pub fn report(self) -> ExitCode {
        say(&self.message);
        ExitCode::from(self.status)
    }
}

/// Unlike `eprintln!`, this survives a closed standard error.
pub fn say(message: impl Display) {
    drop(writeln!(io::stderr(), "ferrogl: {message}"));
}

pub trait Explain<T> {
    /// Puts what was being tried in front of the error.
    fn explain(self, attempt: impl Display) -> Result<T, Failure>;
}

impl<T, E: Display> Explain<T> for Result<T, E> {
    fn explain(self, attempt: impl Display) -> Result<T, Failure> {
        self.map_err(|error| Failure::new(format_args!("{attempt}: {error}")))
    }
}
