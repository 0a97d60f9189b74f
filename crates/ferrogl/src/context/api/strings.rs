//! `glGetString`. Every string is static, because programs keep the pointers after the context is gone.

use super::level::{EXTENSIONS, LEVELS};
use super::{Api, Levels, Profile};
use crate::prelude::*;
use std::ffi::CStr;

gl_enum! {
    /// What [`Context::get_string`] returns.
    pub enum StringName: "the name of a string" {
        Vendor = GL_VENDOR,
        Renderer = GL_RENDERER,
        Version = GL_VERSION,
        ShadingLanguageVersion = GL_SHADING_LANGUAGE_VERSION,
        Extensions = GL_EXTENSIONS,
    }
}

/// Room for the longest list. The build fails if it is too little.
const LIST_BYTES: usize = 4096;

/// This extension is older than WGL's own list, so programs look for it here.
const WINDOW_SYSTEM_EXTENSIONS: &[u8] = if cfg!(windows) { b"WGL_EXT_swap_control " } else { b"" };

/// For each level, its extensions with a space after each, and then zeros.
static EXTENSION_LISTS: [[u8; LIST_BYTES]; LEVELS.len()] = {
    let mut lists = [[0; LIST_BYTES]; LEVELS.len()];
    let mut level = 0;
    while level < LEVELS.len() {
        let mut rest = lists[level].as_mut_slice();
        let mut index = 0;
        while index < EXTENSIONS.len() {
            if EXTENSIONS[index].levels.intersects(Levels(1 << level)) {
                let name = EXTENSIONS[index].name.to_bytes_with_nul();
                let word;
                (word, rest) = rest.split_at_mut(name.len());
                word.copy_from_slice(name);
                word[name.len() - 1] = b' ';
            }
            index += 1;
        }
        assert!(rest.len() > WINDOW_SYSTEM_EXTENSIONS.len());
        rest.split_at_mut(WINDOW_SYSTEM_EXTENSIONS.len()).0.copy_from_slice(WINDOW_SYSTEM_EXTENSIONS);
        level += 1;
    }
    lists
};

macro_rules! version_string {
    ($($part:expr),+) => {
        c_string!(concat!($($part),+, " ferrogl ", env!("CARGO_PKG_VERSION_MAJOR"), ".", env!("CARGO_PKG_VERSION_MINOR")))
    };
}

macro_rules! version_strings {
    ($api:ident; $($major:literal $minor:literal),+; $($later_major:literal $later_minor:literal),+) => {
        match ($api.profile, $api.version.major, $api.version.minor) {
            (Profile::Es, 1, _) => version_string!("OpenGL ES-CM 1.1"),
            (Profile::Es, 2, _) => version_string!("OpenGL ES 2.0"),
            (Profile::Es, ..) => version_string!("OpenGL ES 3.0"),
            $((_, $major, $minor) => version_string!($major, ".", $minor),)+
            $(
                (Profile::Core, $later_major, $later_minor) =>
                    version_string!($later_major, ".", $later_minor, " (Core Profile)"),
                (_, $later_major, $later_minor) =>
                    version_string!($later_major, ".", $later_minor, " (Compatibility Profile)"),
            )+
            _ => version_string!("3.3"),
        }
    };
}

impl Api {
    fn version_string(self) -> &'static CStr {
        version_strings!(self; 1 0, 1 1, 1 2, 1 3, 1 4, 1 5, 2 0, 2 1, 3 0, 3 1; 3 2, 3 3, 4 0, 4 1, 4 2, 4 3, 4 4, 4 5, 4 6)
    }

    /// The newest GLSL that it compiles, as `#version` writes it. A claimed later OpenGL still has 330.
    pub fn shading_language(self) -> Option<u32> {
        Some(match (self.is_es(), self.version.major, self.version.minor) {
            (_, ..=1, _) => return None,
            (true, 2, _) => 100,
            (true, ..) => 300,
            (false, 2, 0) => 110,
            (false, 2, _) => 120,
            (false, 3, 0) => 130,
            (false, 3, 1) => 140,
            (false, 3, 2) => 150,
            (false, ..) => 330,
        })
    }

    fn shading_language_string(self) -> Option<&'static CStr> {
        Some(match self.shading_language()? {
            100 => c"OpenGL ES GLSL ES 1.00",
            300 => c"OpenGL ES GLSL ES 3.00",
            110 => c"1.10",
            120 => c"1.20",
            130 => c"1.30",
            140 => c"1.40",
            150 => c"1.50",
            _ => c"3.30",
        })
    }
}

impl Context {
    /// `glGetString`
    pub fn get_string(&self, name: StringName) -> Result<&'static CStr> {
        self.outside_begin()?;
        let api = self.api();
        let text = match name {
            StringName::Vendor | StringName::Renderer => Some(c"ferrogl"),
            StringName::Version => Some(api.version_string()),
            StringName::ShadingLanguageVersion => api.shading_language_string(),
            StringName::Extensions if api.is_core() => None,
            StringName::Extensions => {
                CStr::from_bytes_until_nul(&EXTENSION_LISTS[self.identity.level.0.ilog2() as usize]).ok()
            }
        };
        text.ok_or_else(|| gl_error!(InvalidEnum, "{api} has no string {name}"))
    }
}
