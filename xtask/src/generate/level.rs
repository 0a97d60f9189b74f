//! The kinds of context that differ in their commands, constants or extensions. Each is one bit of a mask.

const EXTENSIONS: &str = include_str!("../../../crates/ferrogl/src/context/api/extensions.txt");

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Profile {
    Compatibility,
    Core,
    Es,
}

#[derive(Clone, Copy)]
pub struct Level {
    pub profile: Profile,
    pub version: &'static str,
}

/// A set of [`LEVELS`], by their positions.
pub type Mask = u16;

/// Before 3.2, "core" stands for a context without the deprecated features.
pub const LEVELS: [Level; 14] = {
    use Profile::{Compatibility, Core, Es};
    const fn level(profile: Profile, version: &'static str) -> Level {
        Level { profile, version }
    }
    [
        level(Compatibility, "1.5"),
        level(Compatibility, "2.0"),
        level(Compatibility, "2.1"),
        level(Compatibility, "3.0"),
        level(Compatibility, "3.1"),
        level(Compatibility, "3.2"),
        level(Compatibility, "3.3"),
        level(Core, "3.0"),
        level(Core, "3.1"),
        level(Core, "3.2"),
        level(Core, "3.3"),
        level(Es, "1.1"),
        level(Es, "2.0"),
        level(Es, "3.0"),
    ]
};

pub fn mask_of(is_member: impl Fn(Level) -> bool) -> Mask {
    LEVELS.iter().enumerate().filter(|(_, level)| is_member(**level)).map(|(index, _)| 1 << index).sum()
}

pub fn extensions() -> impl Iterator<Item = Extension> {
    let rows = EXTENSIONS.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(' '));
    rows.map(|(name, words)| Extension {
        name,
        mask: mask_of(|level| words.split(' ').any(|word| level.is_named_by(word))),
    })
}

pub struct Extension {
    pub name: &'static str,
    pub mask: Mask,
}

impl Level {
    /// The registry's `api` attribute.
    pub fn api(self) -> &'static str {
        match (self.profile, self.version) {
            (Profile::Es, "1.1") => "gles1",
            (Profile::Es, _) => "gles2",
            _ => "gl",
        }
    }

    /// Whether a word of `extensions.txt` includes this level.
    fn is_named_by(self, word: &str) -> bool {
        match word {
            "core" => self.profile == Profile::Core,
            "es1" => self.api() == "gles1",
            "es2" => self.api() == "gles2",
            "es3" => self.api() == "gles2" && self.version >= "3.0",
            version => self.profile == Profile::Compatibility && self.version >= version,
        }
    }
}
