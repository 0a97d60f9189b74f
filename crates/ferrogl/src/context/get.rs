//! `glGet*`. The rows are in the topics.

use crate::prelude::*;

fn is_of_fixed_unit(name: u32) -> bool {
    matches!(
        name,
        GL_CURRENT_TEXTURE_COORDS
            | GL_CURRENT_RASTER_TEXTURE_COORDS
            | GL_TEXTURE_MATRIX
            | GL_TRANSPOSE_TEXTURE_MATRIX
            | GL_TEXTURE_STACK_DEPTH
    )
}

impl Context {
    /// `glGetBooleanv`, `glGetIntegerv`, `glGetFloatv` and the like. `name` is one of [`consts`](crate::consts).
    pub fn get(&self, name: u32) -> Result<Value> {
        self.outside_begin()?;
        if is_of_fixed_unit(name) {
            self.fixed_unit()?;
        }
        self.query_topics(name).ok_or_else(|| Error::bad_enum(name, "the name of any state"))
    }

    /// `glGetIntegeri_v` and the like. `name` is one of [`consts`](crate::consts).
    pub fn get_indexed(&self, name: u32, index: usize) -> Result<Value> {
        self.outside_begin()?;
        self.query_topics_at(name, index).unwrap_or_else(|| Err(Error::bad_enum(name, "the name of indexed state")))
    }

    /// `glGetPointerv`, for the arrays and the feedback and selection buffers.
    pub(crate) fn get_pointer(&self, name: u32) -> Result<usize> {
        self.outside_begin()?;
        match name {
            GL_FEEDBACK_BUFFER_POINTER => Ok(self.feedback.output.address),
            GL_SELECTION_BUFFER_POINTER => Ok(self.select.output.address),
            _ => self.arrays.address(name).ok_or_else(|| Error::bad_enum(name, "the name of a pointer")),
        }
    }
}
