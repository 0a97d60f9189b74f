//! An error is a GL code and a sentence.

use std::fmt;

/// What a command returns.
pub type Result<T = (), E = Error> = std::result::Result<T, E>;

gl_enum! {
    /// What `glGetError` returns for an [`Error`].
    pub enum ErrorCode: "an error code" {
        InvalidEnum = GL_INVALID_ENUM,
        InvalidValue = GL_INVALID_VALUE,
        InvalidOperation = GL_INVALID_OPERATION,
        StackOverflow = GL_STACK_OVERFLOW,
        StackUnderflow = GL_STACK_UNDERFLOW,
        OutOfMemory = GL_OUT_OF_MEMORY,
        InvalidFramebufferOperation = GL_INVALID_FRAMEBUFFER_OPERATION,
        TableTooLarge = GL_TABLE_TOO_LARGE,
    }
}

/// Why a command was refused. A refused command changes nothing.
// Boxed, so that the `Result` of a hot command fits a register.
#[derive(Clone, Debug)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    code: ErrorCode,
    message: String,
    is_immediate: bool,
}

impl Error {
    #[cold]
    pub(crate) fn new(code: ErrorCode, message: fmt::Arguments) -> Self {
        Self(Box::new(Details { code, message: message.to_string(), is_immediate: code == ErrorCode::OutOfMemory }))
    }

    /// `GL_INVALID_ENUM`, worded as "GL_FOG is not `what`".
    #[cold]
    pub(crate) fn bad_enum(value: u32, what: &str) -> Self {
        gl_error!(InvalidEnum, "{} is not {what}", super::enums::EnumName(value))
    }

    /// Marks an error that is raised at once even while a display list is compiled, instead of being stored in it.
    pub(crate) fn immediate(mut self) -> Self {
        self.0.is_immediate = true;
        self
    }

    pub(crate) fn is_immediate(&self) -> bool {
        self.0.is_immediate
    }

    /// What `glGetError` would return. `Display` gives the sentence, whose wording may change.
    pub fn code(&self) -> ErrorCode {
        self.0.code
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0.message)
    }
}

impl std::error::Error for Error {}

impl From<std::collections::TryReserveError> for Error {
    fn from(_: std::collections::TryReserveError) -> Self {
        gl_error!(OutOfMemory, "there is not enough memory")
    }
}
