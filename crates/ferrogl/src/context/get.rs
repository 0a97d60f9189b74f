//! `glGet*` and `glGetString`. The rows are in the topics.

use crate::prelude::*;
use std::ffi::CStr;

gl_enum! {
    /// What [`Context::get_string`] returns.
    pub enum StringName: "the name of a string" {
        Vendor = GL_VENDOR,
        Renderer = GL_RENDERER,
        Version = GL_VERSION,
        Extensions = GL_EXTENSIONS,
    }
}

/// Oldest first, since old games copy the string into buffers that are too short.
static EXTENSIONS: &CStr = {
    const LINES: &[u8] = concat!(include_str!("extensions.txt"), "\0").as_bytes();
    const WORDS: [u8; LINES.len()] = {
        let mut words = [0; LINES.len()];
        let mut at = 0;
        while at < words.len() {
            words[at] = if LINES[at].is_ascii_whitespace() { b' ' } else { LINES[at] };
            at += 1;
        }
        words
    };
    c_string(&WORDS)
};

static VERSION: &CStr = c_string(
    concat!("1.5 ferrogl ", env!("CARGO_PKG_VERSION_MAJOR"), ".", env!("CARGO_PKG_VERSION_MINOR"), "\0").as_bytes(),
);

const fn c_string(bytes: &'static [u8]) -> &'static CStr {
    match CStr::from_bytes_with_nul(bytes) {
        Ok(text) => text,
        Err(_) => panic!("the text must end with its only NUL"),
    }
}

impl Context {
    /// `glGetBooleanv`, `glGetIntegerv`, `glGetFloatv` and `glGetDoublev`. `name` is one of [`consts`](crate::consts).
    pub fn get(&self, name: u32) -> Result<Value> {
        self.outside_begin()?;
        self.query_topics(name).ok_or_else(|| Error::bad_enum(name, "state of OpenGL 1.5 or of an extension on offer"))
    }

    /// `glGetString`
    pub fn get_string(&self, name: StringName) -> Result<&'static CStr> {
        self.outside_begin()?;
        Ok(match name {
            StringName::Vendor | StringName::Renderer => c"ferrogl",
            StringName::Version => VERSION,
            StringName::Extensions => EXTENSIONS,
        })
    }
}
