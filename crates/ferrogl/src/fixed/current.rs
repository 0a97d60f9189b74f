//! The current values, which each `glVertex` takes as its attributes.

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
    const FIRST_TEX_COORD: u8 = 7;
    const FIRST_MATERIAL: u8 = Self::FIRST_TEX_COORD + MAX_TEXTURE_UNITS as u8;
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
            Self(slot) if slot < Self::FIRST_MATERIAL => Attribute::TexCoord(slot - Self::FIRST_TEX_COORD),
            _ => {
                let (offset, parts) = (self.index() - Self::ARRAYS, Self::MATERIAL_PARTS);
                Attribute::Material { back: offset >= parts.len(), part: parts[offset % parts.len()] }
            }
        }
    }
}

/// A set of slots. It yields the position last, as that completes a vertex.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Slots(u32);

impl Slots {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << Slot::COUNT) - 1);

    #[inline]
    pub fn has(self, slot: Slot) -> bool {
        self.0 >> slot.0 & 1 != 0
    }

    #[inline]
    pub fn set(&mut self, slot: Slot, is_member: bool) {
        self.0 = self.0 & !(1 << slot.0) | u32::from(is_member) << slot.0;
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

/// The values themselves are in the batch of waiting vertices, which needs each old one as it is replaced.
impl Topic for crate::fixed::immediate::Immediate {
    queries! { |gl|
        GL_CURRENT_COLOR => Value::normalized(gl.current_value(Slot::COLOR)),
        GL_CURRENT_SECONDARY_COLOR => Value::normalized(gl.current_value(Slot::SECONDARY_COLOR)),
        GL_CURRENT_NORMAL => Value::normalized(gl.current_value(Slot::NORMAL).into_iter().take(3)),
        GL_CURRENT_INDEX => gl.current_value(Slot::INDEX)[0],
        GL_CURRENT_FOG_COORD => gl.current_value(Slot::FOG_COORD)[0],
        GL_CURRENT_TEXTURE_COORDS => gl.current_value(Slot::tex_coord(gl.active_unit())),
        GL_EDGE_FLAG => gl.current_value(Slot::EDGE_FLAG)[0] != 0.0,
    }

    fn save(gl: &mut Context, saved: &mut Saved) {
        saved.field(gl, Attrib::CURRENT, |gl| &mut gl.immediate.batch.values);
    }
}

impl Context {
    /// `glColor`, of three or four components. An integer type's whole range stands for 0 to 1.
    #[inline(always)]
    pub fn color<T: Number, const N: usize>(&mut self, color: [T; N]) -> Result {
        const { assert!(N >= 3, "a colour has three or four components") };
        self.attribute(Slot::COLOR, padded(color, T::normalized))
    }

    /// `glSecondaryColor`
    #[inline]
    pub fn secondary_color<T: Number>(&mut self, color: [T; 3]) -> Result {
        self.attribute(Slot::SECONDARY_COLOR, padded(color, T::normalized))
    }

    /// `glIndex`
    #[inline]
    pub fn index<T: Number>(&mut self, index: T) -> Result {
        self.attribute(Slot::INDEX, padded([index], T::to_f32))
    }

    /// `glNormal`
    #[inline(always)]
    pub fn normal<T: Number>(&mut self, normal: [T; 3]) -> Result {
        self.attribute(Slot::NORMAL, padded(normal, T::normalized))
    }

    /// `glFogCoord`
    #[inline]
    pub fn fog_coord(&mut self, coord: f32) -> Result {
        self.attribute(Slot::FOG_COORD, padded([coord], f32::to_f32))
    }

    /// `glEdgeFlag`
    #[inline]
    pub fn edge_flag(&mut self, is_boundary: bool) -> Result {
        self.attribute(Slot::EDGE_FLAG, padded([is_boundary], f32::from))
    }

    /// `glTexCoord`, of one to four components, for unit 0.
    #[inline(always)]
    pub fn tex_coord<T: Number, const N: usize>(&mut self, coords: [T; N]) -> Result {
        self.attribute(Slot::tex_coord(0), padded(coords, T::to_f32))
    }

    /// `glMultiTexCoord` for `GL_TEXTURE0 + unit`.
    #[inline(always)]
    pub fn multi_tex_coord<T: Number, const N: usize>(&mut self, unit: usize, coords: [T; N]) -> Result {
        self.attribute(Slot::tex_coord(unit_index(unit)?), padded(coords, T::to_f32))
    }

    #[inline(always)]
    pub(crate) fn attribute(&mut self, slot: Slot, value: Vec4) -> Result {
        if !self.is_compiling() && self.immediate.batch.try_set(slot, value) {
            return Ok(());
        }
        let [x, y, z, w] = value;
        self.attribute_slowly(slot, x, y, z, w)
    }

    /// The components come in registers, so that the quick path need not store them.
    #[inline(never)]
    fn attribute_slowly(&mut self, slot: Slot, x: f32, y: f32, z: f32, w: f32) -> Result {
        let value = [x, y, z, w];
        if self.is_compiling() { self.compile_attribute(slot, value) } else { self.immediate.batch.set(slot, value) }
    }

    #[inline]
    pub(crate) fn current_value(&self, slot: Slot) -> Vec4 {
        self.immediate.batch.values[slot.index()]
    }
}

#[inline]
pub(crate) fn unit_index(unit: usize) -> Result<usize> {
    crate::context::enums::numbered(unit, GL_TEXTURE0, MAX_TEXTURE_UNITS, "texture units")
}
