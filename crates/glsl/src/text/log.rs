//! Errors and warnings, and how a log shows them.

use std::fmt::Write;

use super::source::{Position, Source};

/// A log keeps this many warnings.
const MOST_WARNINGS: usize = 32;
/// A long line is cut to this many bytes on each side of the caret.
const CONTEXT: usize = 100;

#[derive(Debug)]
pub struct Message {
    pub at: Position,
    pub text: String,
}

/// Compiling stops at its first error.
pub type Result<T> = std::result::Result<T, Box<Message>>;

#[cold]
pub fn message(at: Position, text: std::fmt::Arguments) -> Box<Message> {
    Box::new(Message { at, text: text.to_string() })
}

/// Returns an error at a position.
macro_rules! fail {
    ($at:expr, $($text:tt)*) => {
        return Err($crate::text::log::message($at, format_args!($($text)*)))
    };
}

/// Returns an error at a position, unless a condition holds.
macro_rules! require {
    ($condition:expr, $at:expr, $($text:tt)*) => {
        if !$condition {
            $crate::text::log::fail!($at, $($text)*)
        }
    };
}

pub(crate) use {fail, require};

/// Refuses one more level where `depth` are open.
pub fn nest(depth: usize, at: Position, what: &str) -> Result<()> {
    let limit = crate::limits::NESTING;
    require!(depth < limit, at, "the nesting of {what} is past the limit of {limit}");
    Ok(())
}

#[derive(Default)]
pub struct Warnings(Vec<Message>);

impl Warnings {
    pub fn add(&mut self, at: Position, text: std::fmt::Arguments) {
        if self.0.len() < MOST_WARNINGS {
            self.0.push(*message(at, text));
        }
    }

    pub fn into_log(self, error: Option<&Message>, source: &Source) -> String {
        let mut log = String::new();
        let warnings = self.0.iter().map(|warning| ("warning", warning));
        for (severity, message) in warnings.chain(error.map(|error| ("error", error))) {
            describe(&mut log, severity, message, source);
        }
        log
    }
}

fn describe(log: &mut String, severity: &str, message: &Message, source: &Source) {
    let number = source.line_number(message.at);
    let (line, column) = source.line(message.at);
    let first = column.saturating_sub(CONTEXT);
    // One character for each byte keeps the caret in its place.
    let shown: String = line[first..line.len().min(column + CONTEXT)]
        .iter()
        .map(|&byte| match byte {
            b' '..=b'~' => byte as char,
            b'\t' => ' ',
            _ => '?',
        })
        .collect();
    let _ = writeln!(log, "{}:{}({}): {severity}: {}", number.string, number.line, column + 1, message.text);
    let _ = writeln!(log, "    {shown}\n    {:>width$}", '^', width = column - first + 1);
}
