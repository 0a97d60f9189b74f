//! The rules common to all commands: refused inside `glBegin`, recorded in a display list, error stored.

use crate::prelude::*;

/// How a command behaves inside `glBegin` and `glNewList`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// Recorded in a list. Refused inside `glBegin`.
    Listed,
    /// Recorded in a list. Allowed inside `glBegin`.
    Anywhere,
    /// Never recorded. Refused inside `glBegin`.
    Immediate,
}

/// The body of a command that a display list can hold.
pub(crate) trait Listable: Fn(&mut Context) -> Result + Send + Sync + 'static {}

impl<F: Fn(&mut Context) -> Result + Send + Sync + 'static> Listable for F {}

impl Context {
    /// The first line of a [`Rule::Immediate`] command.
    #[inline]
    pub(crate) fn outside_begin(&self) -> Result {
        ensure!(!self.inside_begin, InvalidOperation, "it is not allowed between glBegin and glEnd");
        Ok(())
    }

    /// Runs or records a [`Rule::Listed`] command. Vertices that wait are drawn before `body` runs,
    /// and commands that it calls are not recorded again.
    #[inline]
    pub(crate) fn listed(&mut self, body: impl Listable) -> Result {
        self.listed_anywhere(move |gl| {
            gl.outside_begin()?;
            gl.flush_vertices();
            body(gl)
        })
    }

    /// Runs or records a [`Rule::Anywhere`] command.
    #[inline]
    pub(crate) fn listed_anywhere(&mut self, body: impl Listable) -> Result {
        if self.is_compiling() { self.compile(body) } else { body(self) }
    }

    /// A whole [`Rule::Listed`] command that only stores a value. Storing the same value again dirties nothing.
    #[inline]
    pub(crate) fn set<T>(
        &mut self,
        dirty: Dirty,
        field: impl Fn(&mut Self) -> &mut T + Send + Sync + 'static,
        value: T,
    ) -> Result
    where
        T: Copy + PartialEq + Send + Sync + 'static,
    {
        self.listed_anywhere(move |gl| {
            gl.outside_begin()?;
            if *field(gl) != value {
                gl.flush_vertices();
                *field(gl) = value;
                gl.dirty |= dirty;
            }
            Ok(())
        })
    }

    /// Takes the error of the C entry point `command`, for `glGetError`. An argument that was refused before the
    /// command could be recorded fails when the list runs, as the specification has it.
    #[cold]
    pub(crate) fn fail(&mut self, command: &str, rule: Rule, error: Error) {
        if error.code() == ErrorCode::OutOfMemory && rule != Rule::Immediate && self.is_compiling() {
            self.give_up_list();
        }
        let is_deferred = self.is_compiling() && !error.is_immediate();
        let outcome = match rule {
            Rule::Listed if is_deferred => self.listed(move |_| Err(error.clone())),
            Rule::Anywhere if is_deferred => self.listed_anywhere(move |_| Err(error.clone())),
            Rule::Listed | Rule::Immediate => self.outside_begin().and(Err(error)),
            Rule::Anywhere => Err(error),
        };
        if let Err(error) = outcome {
            self.error.get_or_insert(error.code());
            self.log_error(command, &error);
        }
    }

    /// `glGetError`. Only the C entry points store errors.
    pub(crate) fn take_error(&mut self) -> Result<Option<ErrorCode>> {
        self.outside_begin()?;
        Ok(self.error.take().or_else(|| self.raw_renderer.take_failure().err().map(|_| ErrorCode::OutOfMemory)))
    }

    /// Whether commands are being recorded. One with borrowed data then has to copy it for [`Self::listed`].
    #[inline]
    pub(crate) fn is_compiling(&self) -> bool {
        self.list.is_open()
    }

    /// Records a command, and runs it under `GL_COMPILE_AND_EXECUTE`.
    #[inline(never)]
    pub(crate) fn compile(&mut self, body: impl Listable) -> Result {
        let outcome = self.execute_too(&body);
        self.record_command(body).and(outcome)
    }
}
