//! Debug output: `KHR_debug` and `FERROGL_DEBUG`.

mod console;
mod label;
mod message;

pub(crate) use console::print_once;
pub use console::{switch_from_env, warn_on_console, warn_without_context};
pub use label::ObjectKind;
pub(crate) use label::{Labels, check_label};
pub use message::{DebugMessage, DebugSelection, DebugSeverity, DebugSource, DebugType};

use crate::prelude::*;
use message::Filter;
use std::collections::VecDeque;

/// With the terminating NUL.
const MAX_MESSAGE_LENGTH: usize = 4096;
const MAX_LOGGED_MESSAGES: usize = 128;
/// With the default group.
const MAX_GROUP_DEPTH: usize = 64;

/// Receives the debug messages, in place of the log.
pub type DebugCallback = Box<dyn FnMut(&DebugMessage) + Send>;

#[derive(Default)]
pub(crate) struct Debug {
    filter: Filter,
    /// For each open group, the message that ends it and the filter from before it.
    groups: Vec<(DebugMessage, Filter)>,
    log: VecDeque<DebugMessage>,
    callback: Option<DebugCallback>,
    wrapper: Option<CallbackWrapper>,
    callback_addresses: [usize; 2],
    /// Of the objects that contexts do not share.
    labels: Labels,
}

impl Topic for Debug {
    queries! { |gl|
        GL_DEBUG_LOGGED_MESSAGES => gl.debug.log.len(),
        GL_DEBUG_NEXT_LOGGED_MESSAGE_LENGTH => gl.debug.log.front().map_or(0, |message| message.text.len() + 1),
        GL_DEBUG_GROUP_STACK_DEPTH => gl.debug.groups.len() + 1,
        GL_MAX_DEBUG_MESSAGE_LENGTH => MAX_MESSAGE_LENGTH,
        GL_MAX_DEBUG_LOGGED_MESSAGES => MAX_LOGGED_MESSAGES,
        GL_MAX_DEBUG_GROUP_STACK_DEPTH => MAX_GROUP_DEPTH,
        GL_MAX_LABEL_LENGTH => label::MAX_LABEL_LENGTH,
    }
}

type CallbackWrapper = fn(&mut dyn FnMut());

impl Context {
    /// Has each call of the debug callback made by `wrapper`. The C library hides the busy context meanwhile.
    pub(crate) fn wrap_debug_callback(&mut self, wrapper: Option<CallbackWrapper>) {
        self.debug.wrapper = wrapper;
    }

    /// `glDebugMessageCallback`. Messages flow while [`Capability::DebugOutput`] is on.
    pub fn debug_message_callback(&mut self, callback: Option<DebugCallback>) -> Result {
        self.outside_begin()?;
        self.debug.callback = callback;
        Ok(())
    }

    /// `GL_DEBUG_CALLBACK_FUNCTION` and `GL_DEBUG_CALLBACK_USER_PARAM`, kept for `glGetPointerv`.
    pub(crate) fn debug_callback_addresses(&mut self) -> &mut [usize; 2] {
        &mut self.debug.callback_addresses
    }

    /// `glDebugMessageControl`
    pub fn debug_message_control(&mut self, selection: DebugSelection, on: bool) -> Result {
        self.outside_begin()?;
        self.debug.filter.switch(selection, on)
    }

    /// `glDebugMessageInsert`
    pub fn debug_message_insert(&mut self, message: DebugMessage) -> Result {
        self.outside_begin()?;
        check_inserted(&message)?;
        self.send(message);
        Ok(())
    }

    /// `glGetDebugMessageLog`: takes the oldest message, if `accept` wants it.
    pub fn take_debug_message(&mut self, accept: impl FnOnce(&DebugMessage) -> bool) -> Result<Option<DebugMessage>> {
        self.outside_begin()?;
        Ok(self.debug.log.pop_front_if(|message| accept(message)))
    }

    /// `glPushDebugGroup`
    pub fn push_debug_group(&mut self, source: DebugSource, id: u32, text: &[u8]) -> Result {
        self.outside_begin()?;
        let severity = DebugSeverity::Notification;
        let message = DebugMessage { source, kind: DebugType::PushGroup, id, severity, text: text.to_vec() };
        check_inserted(&message)?;
        ensure!(self.debug.groups.len() + 1 < MAX_GROUP_DEPTH, StackOverflow, "{MAX_GROUP_DEPTH} groups are open");
        let closing = DebugMessage { kind: DebugType::PopGroup, ..message.clone() };
        self.debug.groups.push((closing, self.debug.filter.clone()));
        self.send(message);
        Ok(())
    }

    /// `glPopDebugGroup`
    pub fn pop_debug_group(&mut self) -> Result {
        self.outside_begin()?;
        let (message, filter) = self.debug.groups.pop().ok_or_else(|| gl_error!(StackUnderflow, "no group is open"))?;
        self.debug.filter = filter;
        self.send(message);
        Ok(())
    }

    /// Whether anyone reads warnings, for checks that cost time.
    #[inline]
    pub(crate) fn is_debugging(&self) -> bool {
        self.enabled(Capability::DebugOutput) || console::is_on()
    }

    /// Explains a silent cause of a wrong picture. `message` runs only if debug output is on.
    pub(crate) fn warn(&mut self, message: impl FnOnce(&Self) -> String) {
        if self.is_debugging() {
            self.explain(DebugType::Other, 0, DebugSeverity::Medium, message(self));
        }
    }

    pub(crate) fn log_error(&mut self, command: &str, error: &Error) {
        if self.is_debugging() {
            let text = format!("{command}: {error} ({})", error.code());
            self.explain(DebugType::Error, error.code().to_gl(), DebugSeverity::High, text);
        }
    }

    #[cold]
    fn explain(&mut self, kind: DebugType, id: u32, severity: DebugSeverity, text: String) {
        warn_on_console(format_args!("{text}"));
        self.send(DebugMessage { source: DebugSource::Api, kind, id, severity, text: text.into_bytes() });
    }

    fn send(&mut self, message: DebugMessage) {
        if !self.enabled(Capability::DebugOutput) || !self.debug.filter.passes(&message) {
            return;
        }
        if let Some(callback) = &mut self.debug.callback {
            self.debug.wrapper.unwrap_or(|call| call())(&mut || callback(&message));
        } else if self.debug.log.len() < MAX_LOGGED_MESSAGES {
            self.debug.log.push_back(message);
        }
    }
}

fn check_inserted(message: &DebugMessage) -> Result {
    ensure!(
        matches!(message.source, DebugSource::Application | DebugSource::ThirdParty),
        InvalidEnum,
        "{} is not GL_DEBUG_SOURCE_APPLICATION or GL_DEBUG_SOURCE_THIRD_PARTY",
        message.source
    );
    let length = message.text.len();
    ensure!(length < MAX_MESSAGE_LENGTH, InvalidValue, "a message must be shorter than {MAX_MESSAGE_LENGTH} bytes");
    Ok(())
}
