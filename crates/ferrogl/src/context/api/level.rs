//! The generated masks that say which contexts have a command, a constant or an extension, and the test of them.

use super::{Api, Profile, Version, newest_es};
use crate::prelude::*;
use std::ffi::CStr;

/// A set of the kinds of context that differ in what they have. The bits are positions in `LEVELS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Levels(pub u16);

pub(super) struct Extension {
    pub name: &'static CStr,
    pub levels: Levels,
}

macro_rules! levels {
    ($($profile:ident $major:literal $minor:literal;)+) => {
        pub(super) const LEVELS: &[Api] = &[$(Api::new(Profile::$profile, $major, $minor)),+];
    };
}

macro_rules! extensions {
    ($($name:ident in $levels:literal;)+) => {
        pub(super) const EXTENSIONS: &[Extension] =
            &[$(Extension { name: c_string!(stringify!($name)), levels: Levels($levels) }),+];
    };
}

include!("tables.rs");

/// Larger values are masks.
const CONSTANTS_END: usize = 0x9400;

/// For each value, the levels that have a constant with it. None has a value that no level names.
static LEVELS_BY_CONSTANT: [u16; CONSTANTS_END] = {
    let mut table = [0; CONSTANTS_END];
    let mut index = 0;
    while index < CONSTANTS.len() {
        let constant = &CONSTANTS[index];
        if (constant.value as usize) < CONSTANTS_END && !constant.is_mask_bit() {
            table[constant.value as usize] |= constant.levels.0;
        }
        index += 1;
    }
    table
};

impl Levels {
    /// The one level of a context. A version before the first level or after the last has that level's features.
    pub(super) fn of(api: Api) -> Self {
        let of_profile = || (0..LEVELS.len()).filter(|&index| LEVELS[index].profile == api.profile);
        let index = of_profile().rfind(|&index| LEVELS[index].version <= api.version).or(of_profile().next());
        Self(1 << index.expect("every profile has a level"))
    }

    /// Whether the two have a level in common.
    #[inline]
    pub const fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

/// The levels that a program can get a context of.
pub fn available_levels() -> Levels {
    let desktop = Version::newest().max(LEVELS[0].version);
    let is_available = |level: &Api| level.version <= if level.is_es() { newest_es(desktop) } else { desktop };
    Levels(LEVELS.iter().enumerate().filter(|(_, level)| is_available(level)).map(|(index, _)| 1 << index).sum())
}

impl Context {
    /// Refuses a command that only `levels` have, unless this context is of one of them.
    #[inline(always)]
    pub(crate) fn check_command(&self, levels: Levels) -> Result {
        if self.identity.level.intersects(levels) { Ok(()) } else { Err(self.lacks_command()) }
    }

    #[cold]
    #[inline(never)]
    fn lacks_command(&self) -> Error {
        gl_error!(InvalidOperation, "it is not part of {} or of an extension on offer", self.api()).immediate()
    }

    /// Whether the context has a constant with this value. What no level names is left for the command to refuse.
    #[inline]
    pub(crate) fn has_constant(&self, value: u32) -> bool {
        let levels = LEVELS_BY_CONSTANT.get(value as usize).copied().unwrap_or(0);
        self.identity.level.intersects(Levels(levels)) || levels == 0
    }

    /// Refuses a constant that belongs to other versions or profiles.
    #[inline]
    pub(crate) fn check_constant(&self, value: u32) -> Result {
        if self.has_constant(value) { Ok(()) } else { Err(self.lacks_constant(value)) }
    }

    #[cold]
    #[inline(never)]
    fn lacks_constant(&self, value: u32) -> Error {
        gl_error!(InvalidEnum, "{} is not part of {} or of an extension on offer", EnumName(value), self.api())
    }

    /// The names of its extensions. `glGetStringi` gives them one by one.
    pub fn extensions(&self) -> impl Iterator<Item = &'static CStr> + use<> {
        let level = self.identity.level;
        EXTENSIONS.iter().filter(move |extension| extension.levels.intersects(level)).map(|extension| extension.name)
    }
}
