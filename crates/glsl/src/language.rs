//! The dialect that a shader is written in, and the sets of dialects that have a feature.

use std::fmt;

use crate::text::log::{Result, require};
use crate::text::source::Position;
use crate::{Extension, Extensions, Stage};

#[derive(Clone, Copy, Debug)]
pub struct Language {
    pub stage: Stage,
    pub version: u16,
    pub es: bool,
    /// It has the built-ins that meet fixed function.
    pub compatibility: bool,
    /// Those that are enabled.
    pub extensions: Extensions,
    /// It has `#pragma STDGL invariant(all)`.
    pub all_invariant: bool,
}

/// Later than any version.
pub const NEVER: u16 = u16::MAX;

/// The dialects that have something.
#[derive(Clone, Copy, Debug)]
pub struct Versions {
    desktop: u16,
    es: u16,
    /// An extension that gives it to earlier versions.
    extension: Option<Extension>,
    /// The core profile and GLSL ES 3.00 dropped it.
    compatibility_only: bool,
    dropped_from_es: bool,
    stage: Option<Stage>,
    /// Older fragment shaders cannot choose a level of detail.
    explicit_lod: bool,
}

/// From these versions of GLSL and GLSL ES on.
pub const fn since(desktop: u16, es: u16) -> Versions {
    Versions {
        desktop,
        es,
        extension: None,
        compatibility_only: false,
        dropped_from_es: false,
        stage: None,
        explicit_lod: false,
    }
}

/// Only where the extension is enabled.
pub const fn with(extension: Extension) -> Versions {
    NOWHERE.or(extension)
}

pub const EVERYWHERE: Versions = since(110, 100);
pub const NOWHERE: Versions = since(NEVER, NEVER);
pub const DESKTOP: Versions = since(110, NEVER);
pub const COMPATIBILITY: Versions = DESKTOP.compatibility_only();
/// With arrays as values, and matrices that are not square.
pub const V120: Versions = since(120, 300);
/// With real integers, `switch`, `in` and `out`.
pub const V130: Versions = since(130, 300);
pub const V150: Versions = since(150, NEVER);
pub const UNIFORM_BLOCKS: Versions = since(140, 300).or(Extension::UniformBufferObject);
pub const LOCATIONS: Versions = since(330, 300).or(Extension::ExplicitAttribLocation);
pub const COORD_CONVENTIONS: Versions = V150.or(Extension::FragmentCoordConventions);
const FRAGMENT_LOD: Versions = V130.or(Extension::TextureLod);

impl Versions {
    pub const fn or(self, extension: Extension) -> Versions {
        Versions { extension: Some(extension), ..self }
    }

    pub const fn compatibility_only(self) -> Versions {
        Versions { compatibility_only: true, ..self }
    }

    /// GLSL ES 3.00 lacks it.
    pub const fn dropped_from_es(self) -> Versions {
        Versions { dropped_from_es: true, ..self }
    }

    pub const fn with_explicit_lod(self) -> Versions {
        Versions { explicit_lod: true, ..self }
    }

    pub const fn only_in(self, stage: Stage) -> Versions {
        Versions { stage: Some(stage), ..self }
    }
}

impl Language {
    pub fn has(&self, versions: Versions) -> bool {
        let (first, dropped) = match self.es {
            true => (versions.es, versions.dropped_from_es && self.version >= 300),
            false => (versions.desktop, versions.compatibility_only && !self.compatibility),
        };
        let extended = versions.extension.is_some_and(|extension| self.extensions.contains(extension));
        let in_stage = versions.stage.is_none_or(|stage| stage == self.stage);
        (self.version >= first || extended) && !dropped && in_stage && !self.lacks_lod(versions)
    }

    fn lacks_lod(&self, versions: Versions) -> bool {
        versions.explicit_lod && self.stage == Stage::Fragment && !self.has(FRAGMENT_LOD)
    }

    /// Fails, and says where `what` can be had, unless the language has it.
    pub fn require(&self, versions: Versions, at: Position, what: impl fmt::Display) -> Result<()> {
        require!(self.has(versions), at, "{what} {}", Lack { language: *self, versions });
        Ok(())
    }

    pub fn is_es_100(&self) -> bool {
        self.es && self.version == 100
    }

    pub fn is_es_300(&self) -> bool {
        self.es && self.version >= 300
    }

    pub fn is_110(&self) -> bool {
        !self.es && self.version == 110
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "GLSL {}{}.{:02}", if self.es { "ES " } else { "" }, self.version / 100, self.version % 100)
    }
}

/// Why a language lacks something.
struct Lack {
    language: Language,
    versions: Versions,
}

impl fmt::Display for Lack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Lack { language, versions } = *self;
        if let Some(stage) = versions.stage.filter(|&stage| stage != language.stage) {
            return write!(f, "is only for {} shaders", stage.name());
        }
        let (place, versions) =
            if language.lacks_lod(versions) { ("fragment shaders of ", FRAGMENT_LOD) } else { ("", versions) };
        write!(f, "is not in {place}{language}")?;
        let version = if language.es { versions.es } else { versions.desktop };
        let later = (version != NEVER && version > language.version).then_some(Language { version, ..language });
        match (later, versions.extension.filter(|extension| extension.is_es() == language.es)) {
            (Some(later), Some(extension)) => write!(f, ": it needs {later} or {}", extension.name()),
            (Some(later), None) => write!(f, ": it needs {later}"),
            (None, Some(extension)) => write!(f, " without {}", extension.name()),
            (None, None) if versions.compatibility_only && !language.es => f.write_str(" with the core profile"),
            (None, None) => Ok(()),
        }
    }
}
