//! Which OpenGL a context is: its profile, version and flags, and what those offer.

mod level;
mod strings;

pub use level::{Levels, available_levels};
pub use strings::StringName;

use crate::prelude::*;
use std::fmt;

/// What a context reports unless `FERROGL_GL` says otherwise.
const DEFAULT_VERSION: Version = Version::new(3, 3);

/// The last minor version of each major one, from 1 on.
const LAST_MINORS: [u8; 4] = [5, 1, 3, 6];
const LAST_ES_MINORS: [u8; 3] = [1, 0, 2];

/// A version of OpenGL or OpenGL ES.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Version {
    /// The number before the dot.
    pub major: u8,
    /// The number after it.
    pub minor: u8,
}

impl Version {
    /// `major.minor`
    pub const fn new(major: u8, minor: u8) -> Self {
        Self { major, minor }
    }

    /// The newest version of desktop OpenGL on offer. `FERROGL_GL` lowers it, or claims a later one.
    pub fn newest() -> Self {
        let text = std::env::var_os("FERROGL_GL").unwrap_or_default();
        if text.is_empty() {
            return DEFAULT_VERSION;
        }
        text.to_string_lossy().parse().unwrap_or_else(|error| {
            crate::context::debug::print_once(&format!("FERROGL_GL: {error}; using {DEFAULT_VERSION}"));
            DEFAULT_VERSION
        })
    }

    fn exists(self, last_minors: &[u8]) -> bool {
        last_minors.get(usize::from(self.major).wrapping_sub(1)).is_some_and(|last| self.minor <= *last)
    }
}

/// Reads a version of desktop OpenGL, such as "3.3".
impl std::str::FromStr for Version {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let numbers = text.trim().split_once('.');
        let version = numbers.and_then(|(major, minor)| Some(Self::new(major.parse().ok()?, minor.parse().ok()?)));
        (version.filter(|version| version.exists(&LAST_MINORS)))
            .ok_or_else(|| gl_error!(InvalidValue, "{text:?} is not a version of OpenGL, such as 1.5, 2.1 or 3.3"))
    }
}

impl fmt::Display for Version {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}.{}", self.major, self.minor)
    }
}

/// A family of versions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Profile {
    /// Desktop OpenGL with fixed function.
    Compatibility,
    /// Desktop OpenGL without it.
    Core,
    /// OpenGL ES.
    Es,
}

/// The OpenGL that a program asks for, or that a context has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Api {
    /// A request for a desktop version before 3.2 has no say in it.
    pub profile: Profile,
    /// In a request, the least that will do.
    pub version: Version,
    /// Leaves out all that is deprecated.
    pub forward_compatible: bool,
    /// Starts with [`Capability::DebugOutput`] on.
    pub debug: bool,
}

impl Default for Api {
    /// A request for any version with fixed function.
    fn default() -> Self {
        Self::new(Profile::Compatibility, 1, 0)
    }
}

impl Api {
    /// A request without flags.
    pub const fn new(profile: Profile, major: u8, minor: u8) -> Self {
        Self { profile, version: Version::new(major, minor), forward_compatible: false, debug: false }
    }

    /// What this request gets: the newest version that can stand in for the one asked for.
    ///
    /// The error is `InvalidValue` if no such OpenGL exists, and `InvalidOperation` if it is not on offer.
    pub fn granted(self) -> Result<Self> {
        self.granted_up_to(Version::newest())
    }

    /// [`Self::granted`], with `newest` in place of [`Version::newest`].
    pub fn granted_up_to(self, newest: Version) -> Result<Self> {
        let last_minors: &[u8] = if self.is_es() { &LAST_ES_MINORS } else { &LAST_MINORS };
        ensure!(self.version.exists(last_minors), InvalidValue, "there is no {self}");
        let has_deprecations = !self.is_es() && self.is_at_least(3, 0);
        ensure!(has_deprecations || !self.forward_compatible, InvalidValue, "{self} cannot be forward-compatible");
        let (profile, version) = match self.profile {
            Profile::Es if self.version.major == 1 => (Profile::Es, Version::new(1, 1)),
            Profile::Es => (Profile::Es, newest_es(newest)),
            // No later version has all that this one keeps.
            _ if self.forward_compatible && !self.is_at_least(3, 1) => (Profile::Core, self.version.min(newest)),
            _ if self.forward_compatible => (Profile::Core, newest),
            Profile::Core if self.is_at_least(3, 2) => (Profile::Core, newest),
            Profile::Core | Profile::Compatibility => (Profile::Compatibility, newest),
        };
        let family = if self.is_es() { "OpenGL ES" } else { "OpenGL" };
        ensure!(
            self.version <= version,
            InvalidOperation,
            "{self} was asked for, but the newest is {family} {version}"
        );
        Ok(Self { profile, version, ..self })
    }

    /// Whether the profile is [`Profile::Es`].
    pub fn is_es(self) -> bool {
        self.profile == Profile::Es
    }

    /// Whether the profile is [`Profile::Core`].
    pub fn is_core(self) -> bool {
        self.profile == Profile::Core
    }

    /// Whether the version, of whichever profile, is this or later.
    pub fn is_at_least(self, major: u8, minor: u8) -> bool {
        self.version >= Version::new(major, minor)
    }

    /// Whether it can draw without shaders: the compatibility profile and ES 1.1.
    pub fn has_fixed_function(self) -> bool {
        self.profile == Profile::Compatibility || self.version.major == 1
    }
}

/// The newest ES that the features of a desktop version make up.
fn newest_es(desktop: Version) -> Version {
    match desktop {
        Version { major: 1, .. } => Version::new(1, 1),
        _ if desktop < Version::new(3, 3) => Version::new(2, 0),
        _ => Version::new(3, 0),
    }
}

impl fmt::Display for Api {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.profile {
            Profile::Compatibility => write!(formatter, "OpenGL {}", self.version),
            Profile::Core => write!(formatter, "OpenGL {} core", self.version),
            Profile::Es => write!(formatter, "OpenGL ES {}", self.version),
        }
    }
}

/// The API of a context, and its bit in the generated masks.
pub(crate) struct Identity {
    api: Api,
    level: Levels,
}

impl Default for Identity {
    fn default() -> Self {
        Self::of(Api { version: Version::newest(), ..Api::default() })
    }
}

impl Identity {
    fn of(api: Api) -> Self {
        Self { api, level: Levels::of(api) }
    }

    fn flags(&self) -> u32 {
        let flag = |is_set: bool, bit: u32| if is_set { bit } else { 0 };
        flag(self.api.forward_compatible, GL_CONTEXT_FLAG_FORWARD_COMPATIBLE_BIT)
            | flag(self.api.debug, GL_CONTEXT_FLAG_DEBUG_BIT)
    }
}

impl Topic for Identity {
    queries! { |gl|
        GL_MAJOR_VERSION => gl.api().version.major,
        GL_MINOR_VERSION => gl.api().version.minor,
        GL_NUM_EXTENSIONS => gl.extensions().count(),
        GL_CONTEXT_FLAGS => gl.identity.flags(),
        GL_CONTEXT_PROFILE_MASK =>
            if gl.api().is_core() { GL_CONTEXT_CORE_PROFILE_BIT } else { GL_CONTEXT_COMPATIBILITY_PROFILE_BIT },
    }
}

impl Context {
    /// A context with no drawable, which has exactly `api`. [`Api::granted`] turns a request into one.
    ///
    /// The methods follow that API's rules, such as the core profile's need of a vertex array object. Only the C entry
    /// points refuse the commands and constants that it lacks.
    pub fn with_api(api: Api, group: ShareGroup) -> Self {
        let mut gl = Self::sharing(group);
        gl.identity = Identity::of(api);
        if api.is_es() {
            // `GL_OES_texture_cube_map` has no linear modes.
            gl.texgen = crate::fixed::texgen::TexGen::with_mode(crate::TexGenMode::ReflectionMap);
        }
        if api.debug {
            gl.set_debug_context();
        }
        gl
    }

    /// Its profile, version and flags.
    #[inline]
    pub fn api(&self) -> Api {
        self.identity.api
    }
}
