//! The current values, which each `glVertex` takes as its attributes.

use crate::prelude::*;
use crate::vertex::{Slot, padded, unit_index};
use ferrogl_raster::Vec4;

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
    pub(crate) fn attribute_or_vertex(&mut self, slot: Slot, value: Vec4) -> Result {
        if slot == Slot::POSITION { self.emit(value) } else { self.attribute(slot, value) }
    }
}
