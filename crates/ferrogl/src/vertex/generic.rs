//! The numbered attributes that shaders read: their arrays and their current values.

use super::{AttribFormat, Slot, padded};
use crate::buffer::name_of;
use crate::prelude::*;
use ferrogl_raster::{Conversion, Vec4};

#[inline]
fn generic_slot(index: u32) -> Result<Slot> {
    let index = index as usize;
    ensure!(index < MAX_VERTEX_ATTRIBS, InvalidValue, "attribute {index} is not one of the {MAX_VERTEX_ATTRIBS}");
    Ok(Slot::generic(index))
}

impl Context {
    /// `glVertexAttrib`, of one to four components. Attribute 0 inside [`begin`](Self::begin) makes a vertex.
    #[inline]
    pub fn vertex_attrib<T: Number, const N: usize>(&mut self, index: u32, value: [T; N]) -> Result {
        self.set_generic(generic_slot(index)?, padded(value, T::to_f32))
    }

    /// `glVertexAttribI`. An unsigned attribute gets the same bits.
    pub fn vertex_attrib_integers(&mut self, index: u32, value: [i32; 4]) -> Result {
        self.set_generic(generic_slot(index)?, bytemuck::cast(value))
    }

    /// `glVertexAttribPointer` and `glVertexAttribIPointer`, at an offset in the bound
    /// [`BufferTarget::Array`](crate::BufferTarget::Array). A stride of 0 means no gaps.
    pub fn vertex_attrib_pointer(&mut self, index: u32, format: AttribFormat, stride: usize, offset: usize) -> Result {
        self.outside_begin()?;
        self.set_pointer(generic_slot(index)?, format.checked(self.api())?, format.component, stride, offset)
    }

    /// `glEnableVertexAttribArray`
    pub fn enable_vertex_attrib_array(&mut self, index: u32) -> Result {
        let slot = self.generic_array(index)?;
        self.arrays.pointers.enabled.set(slot, true);
        Ok(())
    }

    /// `glDisableVertexAttribArray`
    pub fn disable_vertex_attrib_array(&mut self, index: u32) -> Result {
        let slot = self.generic_array(index)?;
        self.arrays.pointers.enabled.set(slot, false);
        Ok(())
    }

    /// `glVertexAttribDivisor`: so many instances share an element. With 0, each vertex has its own.
    pub fn vertex_attrib_divisor(&mut self, index: u32, divisor: u32) -> Result {
        let slot = self.generic_array(index)?;
        self.arrays.pointers.slots[slot.index()].divisor = divisor;
        Ok(())
    }

    fn generic_array(&self, index: u32) -> Result<Slot> {
        self.outside_begin()?;
        generic_slot(index)
    }

    /// `glGetVertexAttrib`
    pub fn get_vertex_attrib(&self, index: u32, name: u32) -> Result<Value> {
        let slot = self.generic_array(index)?;
        let pointer = &self.arrays.pointers.slots[slot.index()];
        let conversion = pointer.format.conversion;
        Ok(match name {
            GL_CURRENT_VERTEX_ATTRIB => self.current_generic(index)?.into(),
            GL_VERTEX_ATTRIB_ARRAY_ENABLED => self.arrays.pointers.enabled.has(slot).into(),
            GL_VERTEX_ATTRIB_ARRAY_SIZE => pointer.size().into(),
            GL_VERTEX_ATTRIB_ARRAY_STRIDE => pointer.stride.into(),
            GL_VERTEX_ATTRIB_ARRAY_TYPE => pointer.kind.into(),
            GL_VERTEX_ATTRIB_ARRAY_NORMALIZED => {
                matches!(conversion, Conversion::Normalized | Conversion::Symmetric).into()
            }
            GL_VERTEX_ATTRIB_ARRAY_INTEGER => (conversion == Conversion::Integer).into(),
            GL_VERTEX_ATTRIB_ARRAY_DIVISOR => pointer.divisor.into(),
            GL_VERTEX_ATTRIB_ARRAY_BUFFER_BINDING => name_of(&pointer.buffer).into(),
            _ => return Err(Error::bad_enum(name, "a parameter of an attribute")),
        })
    }

    /// `glGetVertexAttribI`, which takes the current value for integers.
    pub fn get_vertex_attrib_integers(&self, index: u32, name: u32) -> Result<Value> {
        match name {
            GL_CURRENT_VERTEX_ATTRIB => Ok(self.current_generic(index)?.map(f32::to_bits).into()),
            _ => self.get_vertex_attrib(index, name),
        }
    }

    fn current_generic(&self, index: u32) -> Result<Vec4> {
        let slot = self.generic_array(index)?;
        let is_position = index == 0 && self.api().has_fixed_function() && !self.api().is_at_least(3, 1);
        ensure!(!is_position, InvalidOperation, "attribute 0 is the position, which has no current value");
        Ok(self.current_value(slot))
    }

    /// `glGetVertexAttribPointerv`: the offset of an attribute's array.
    pub fn get_vertex_attrib_pointer(&self, index: u32) -> Result<usize> {
        Ok(self.arrays.pointers.slots[self.generic_array(index)?.index()].address)
    }
}
