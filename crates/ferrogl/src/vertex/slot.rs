//! A number for each attribute of a vertex, and sets of those numbers.

use crate::prelude::*;
use ferrogl_raster::{Attribute, MaterialPart, Vec4};

/// The components that a command leaves out.
pub(crate) const PADDING: Vec4 = [0.0, 0.0, 0.0, 1.0];

/// One attribute of a vertex.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slot(u8);

impl Slot {
    pub const POSITION: Self = Self(0);
    pub const NORMAL: Self = Self(1);
    pub const COLOR: Self = Self(2);
    pub const SECONDARY_COLOR: Self = Self(3);
    pub const FOG_COORD: Self = Self(4);
    pub const EDGE_FLAG: Self = Self(5);
    pub const INDEX: Self = Self(6);
    pub const POINT_SIZE: Self = Self(7);
    const FIRST_TEX_COORD: u8 = 8;
    const FIRST_GENERIC: u8 = Self::FIRST_TEX_COORD + MAX_TEXTURE_UNITS as u8;
    const FIRST_MATERIAL: u8 = Self::FIRST_GENERIC + MAX_VERTEX_ATTRIBS as u8;
    const MATERIAL_PARTS: [MaterialPart; 5] = [
        MaterialPart::Emission,
        MaterialPart::Ambient,
        MaterialPart::Diffuse,
        MaterialPart::Specular,
        MaterialPart::ShininessAndIndices,
    ];

    /// How many can come from a vertex array: all but the materials.
    pub const ARRAYS: usize = Self::FIRST_MATERIAL as usize;
    pub const COUNT: usize = Self::ARRAYS + 2 * Self::MATERIAL_PARTS.len();

    pub const fn tex_coord(unit: usize) -> Self {
        Self(Self::FIRST_TEX_COORD + unit as u8)
    }

    /// A shader's attribute. Number 0 has its own array and current value, but is drawn as [`Self::POSITION`].
    pub const fn generic(index: usize) -> Self {
        Self(Self::FIRST_GENERIC + index as u8)
    }

    pub fn material(side: usize, part: MaterialPart) -> Self {
        Self(Self::FIRST_MATERIAL + (side * Self::MATERIAL_PARTS.len()) as u8 + part as u8)
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn is_material(self) -> bool {
        self.0 >= Self::FIRST_MATERIAL
    }

    /// The colour and the index are one attribute to the renderer, which gets only one of them.
    #[inline]
    pub fn attribute(self) -> Attribute {
        match self {
            Self::POSITION => Attribute::Position,
            Self::NORMAL => Attribute::Normal,
            Self::COLOR | Self::INDEX => Attribute::Color,
            Self::SECONDARY_COLOR => Attribute::SecondaryColor,
            Self::FOG_COORD => Attribute::FogCoord,
            Self::EDGE_FLAG => Attribute::EdgeFlag,
            Self::POINT_SIZE => Attribute::PointSize,
            Self(slot) if slot < Self::FIRST_GENERIC => Attribute::TexCoord(slot - Self::FIRST_TEX_COORD),
            Self(Self::FIRST_GENERIC) => Attribute::Position,
            Self(slot) if slot < Self::FIRST_MATERIAL => Attribute::Generic(slot - Self::FIRST_GENERIC),
            _ => {
                let (offset, parts) = (self.index() - Self::ARRAYS, Self::MATERIAL_PARTS);
                Attribute::Material { back: offset >= parts.len(), part: parts[offset % parts.len()] }
            }
        }
    }
}

/// A set of slots. It yields the position last, as that completes a vertex.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Slots(u64);

impl Slots {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << Slot::COUNT) - 1);
    pub const GENERIC: Self = Self((1 << Slot::FIRST_MATERIAL) - (1 << Slot::FIRST_GENERIC));
    /// All that the fixed vertex stage can read.
    pub const FIXED: Self = Self(Self::ALL.0 & !Self::GENERIC.0);

    #[inline]
    pub fn has(self, slot: Slot) -> bool {
        self.0 >> slot.0 & 1 != 0
    }

    #[inline]
    pub fn set(&mut self, slot: Slot, is_member: bool) {
        self.0 = self.0 & !(1 << slot.0) | u64::from(is_member) << slot.0;
    }

    #[inline]
    pub fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Iterator for Slots {
    type Item = Slot;

    #[inline]
    fn next(&mut self) -> Option<Slot> {
        let slot = Slot(self.0.checked_ilog2()? as u8);
        self.set(slot, false);
        Some(slot)
    }
}

/// A value for each slot.
pub(crate) type Values = [Vec4; Slot::COUNT];

pub(crate) fn initial_values() -> Values {
    let mut values = [PADDING; Slot::COUNT];
    values[Slot::NORMAL.index()][2] = 1.0;
    values[Slot::COLOR.index()] = [1.0; 4];
    values[Slot::EDGE_FLAG.index()][0] = 1.0;
    values[Slot::INDEX.index()][0] = 1.0;
    values
}

#[inline]
pub(crate) fn padded<T: Copy, const N: usize>(components: [T; N], convert: impl Fn(T) -> f32) -> Vec4 {
    const { assert!(N >= 1 && N <= 4, "an attribute has one to four components") };
    std::array::from_fn(|index| if index < N { convert(components[index]) } else { PADDING[index] })
}

#[inline]
pub(crate) fn unit_index(unit: usize) -> Result<usize> {
    crate::context::enums::numbered(unit, GL_TEXTURE0, MAX_TEXTURE_UNITS, "texture units")
}
