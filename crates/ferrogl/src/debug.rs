//! Debug output.

use crate::prelude::*;

#[derive(Default)]
pub(crate) struct Debug {}

impl Topic for Debug {}

impl Context {
    /// Explains a silent cause of a wrong picture. `message` runs only if debug output is on.
    pub(crate) fn warn(&mut self, _message: impl FnOnce(&Self) -> String) {}

    pub(crate) fn log_error(&mut self, _command: &str, _error: &Error) {}
}

#[doc(hidden)]
#[cold]
pub fn warn_without_context(_command: &str) {}

pub(crate) fn print_once(_message: &str) {}
