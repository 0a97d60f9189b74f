//! The numbered binding points of uniform blocks and of transform feedback.

use super::{Binding, BufferTarget, Buffers, name_of};
use crate::prelude::*;
use std::ops::Range;

pub(super) const UNIFORM_BINDINGS: usize = 48;
pub(super) const FEEDBACK_BINDINGS: usize = 4;
pub(super) const UNIFORM_ALIGNMENT: usize = 16;
const FEEDBACK_ALIGNMENT: usize = 4;

/// The part of a buffer that is bound to one point.
#[derive(Clone, Default)]
pub(crate) struct BufferRange {
    pub buffer: Binding,
    offset: usize,
    /// `None` reaches to the end, wherever that is when the buffer is used.
    size: Option<usize>,
}

impl BufferRange {
    /// Those of its bytes that the buffer has now.
    pub fn range(&self) -> Range<usize> {
        let total = self.buffer.as_ref().map_or(0, |buffer| buffer.size());
        self.offset.min(total)..self.size.map_or(total, |size| self.offset.saturating_add(size).min(total))
    }
}

impl Buffers {
    pub(super) fn query_range(&self, name: u32, index: usize) -> Option<Result<Value>> {
        let points: &[BufferRange] = match name {
            GL_UNIFORM_BUFFER_BINDING | GL_UNIFORM_BUFFER_START | GL_UNIFORM_BUFFER_SIZE => &self.uniform,
            GL_TRANSFORM_FEEDBACK_BUFFER_BINDING
            | GL_TRANSFORM_FEEDBACK_BUFFER_START
            | GL_TRANSFORM_FEEDBACK_BUFFER_SIZE => &self.feedback,
            _ => return None,
        };
        Some(points.get(index).ok_or_else(|| no_such_point(index, points.len())).map(|point| match name {
            GL_UNIFORM_BUFFER_START | GL_TRANSFORM_FEEDBACK_BUFFER_START => point.offset.into(),
            GL_UNIFORM_BUFFER_SIZE | GL_TRANSFORM_FEEDBACK_BUFFER_SIZE => point.size.unwrap_or(0).into(),
            _ => name_of(&point.buffer).into(),
        }))
    }

    fn point(&mut self, target: BufferTarget, index: usize) -> Result<&mut BufferRange> {
        let points: &mut [BufferRange] = match target {
            BufferTarget::Uniform => &mut self.uniform,
            BufferTarget::TransformFeedback => {
                ensure!(!self.is_feedback_active, InvalidOperation, "transform feedback is active");
                &mut self.feedback
            }
            _ => return Err(Error::bad_enum(target.to_gl(), "GL_UNIFORM_BUFFER or GL_TRANSFORM_FEEDBACK_BUFFER")),
        };
        let count = points.len();
        points.get_mut(index).ok_or_else(|| no_such_point(index, count))
    }
}

fn no_such_point(index: usize, count: usize) -> Error {
    gl_error!(InvalidValue, "{index} is not one of the {count} binding points")
}

impl Context {
    /// `glBindBufferBase`: binds all of a buffer to a numbered point of the target, and to the target itself.
    pub fn bind_buffer_base(&mut self, target: BufferTarget, index: u32, name: u32) -> Result {
        self.bind_buffer_range(target, index, name, 0, None)
    }

    /// `glBindBufferRange`. Without a size, the range reaches to the buffer's end.
    pub fn bind_buffer_range(
        &mut self,
        target: BufferTarget,
        index: u32,
        name: u32,
        offset: usize,
        size: Option<usize>,
    ) -> Result {
        self.outside_begin()?;
        self.buffer.point(target, index as usize)?;
        let (offset, size) = if name == 0 { (0, None) } else { (offset, size) };
        let alignment = if target == BufferTarget::Uniform { UNIFORM_ALIGNMENT } else { FEEDBACK_ALIGNMENT };
        ensure!(offset.is_multiple_of(alignment), InvalidValue, "the offset {offset} is no multiple of {alignment}");
        if let Some(size) = size {
            ensure!(size > 0, InvalidValue, "the size is 0");
            let is_whole = target == BufferTarget::Uniform || size.is_multiple_of(alignment);
            ensure!(is_whole, InvalidValue, "the size {size} is no multiple of {alignment}");
        }
        let buffer = self.buffer_to_bind(name)?;
        self.flush_vertices();
        self.buffer.binding(target).clone_from(&buffer);
        *self.buffer.point(target, index as usize)? = BufferRange { buffer, offset, size };
        self.dirty |= Dirty::BLOCKS;
        Ok(())
    }
}
