//! What all enums that stand for GL constants have in common.

use crate::consts;
use ferrogl_raster::{Compare, Faces};
use std::fmt;

/// An enum whose variants stand for GL constants. `TryFrom<u32>` converts the other way.
/// Other crates cannot implement it.
pub trait GlEnum: crate::sealed::Sealed + Copy + 'static {
    /// Every variant.
    const ALL: &'static [Self];

    /// The constant that it stands for.
    fn to_gl(self) -> u32;

    /// Like `try_from`, without the cost of a message.
    fn find(value: u32) -> Option<Self> {
        Self::ALL.iter().copied().find(|variant| variant.to_gl() == value)
    }
}

/// A row of the generated table of constants.
pub struct Constant {
    /// With `GL_`.
    pub name: &'static str,
    /// Many constants share one.
    pub value: u32,
    /// Who has it.
    pub levels: super::api::Levels,
}

impl Constant {
    /// The bits of masks share their values with unrelated constants.
    pub(crate) const fn is_mask_bit(&self) -> bool {
        matches!(self.name.as_bytes(), [.., b'_', b'B', b'I', b'T'] | [.., b'_', b'B', b'I', b'T', b'_', _, _, _])
    }
}

/// Shows a number as the GL constant that it is, for messages.
pub struct EnumName(pub u32);

impl fmt::Display for EnumName {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        // Small numbers have many unrelated names.
        let mut constants = consts::CONSTANTS.iter().filter(|each| each.value >= 0x100 && !each.is_mask_bit());
        match constants.find(|each| each.value == self.0) {
            Some(constant) => formatter.write_str(constant.name),
            None => write!(formatter, "{:#06X}", self.0),
        }
    }
}

gl_enum! {
    /// The comparison of the alpha, stencil, depth and shadow tests.
    pub enum CompareFunc as Compare: "a comparison function" {
        Never = GL_NEVER,
        Less = GL_LESS,
        Equal = GL_EQUAL,
        LessEqual = GL_LEQUAL,
        Greater = GL_GREATER,
        NotEqual = GL_NOTEQUAL,
        GreaterEqual = GL_GEQUAL,
        Always = GL_ALWAYS,
    }
}

gl_enum! {
    /// The sides of a polygon that a command applies to.
    pub enum Face: "GL_FRONT, GL_BACK or GL_FRONT_AND_BACK" {
        Front = GL_FRONT,
        Back = GL_BACK,
        FrontAndBack = GL_FRONT_AND_BACK,
    }
}

impl Face {
    /// Indices into a pair of front and back values.
    pub(crate) fn sides(self) -> std::ops::Range<usize> {
        usize::from(self == Self::Back)..1 + usize::from(self != Self::Front)
    }

    pub(crate) fn faces(self) -> Faces {
        Faces { front: self != Self::Back, back: self != Self::Front }
    }
}

/// Checks `index` as that of one of `count` constants in a row, such as `GL_LIGHT0` to `GL_LIGHT7`.
#[inline]
pub(crate) fn numbered(index: usize, first: u32, count: usize, what: &str) -> crate::Result<usize> {
    let constant = EnumName(first.wrapping_add(index as u32));
    ensure!(index < count, InvalidEnum, "{constant} is not one of the {count} {what}");
    Ok(index)
}
