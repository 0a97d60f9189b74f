//! The arguments of a draw from vertex arrays.

use super::Primitive;
use ferrogl_raster::IndexWidth;

gl_enum! {
    /// The type of the indices of a draw.
    pub enum IndexType: "GL_UNSIGNED_BYTE, GL_UNSIGNED_SHORT or GL_UNSIGNED_INT" {
        UnsignedByte = GL_UNSIGNED_BYTE,
        UnsignedShort = GL_UNSIGNED_SHORT,
        UnsignedInt = GL_UNSIGNED_INT,
    }
}

impl IndexType {
    #[inline]
    pub(crate) fn width(self) -> IndexWidth {
        match self {
            Self::UnsignedByte => IndexWidth::U8,
            Self::UnsignedShort => IndexWidth::U16,
            Self::UnsignedInt => IndexWidth::U32,
        }
    }
}

/// The arguments of [`Context::draw_call`](crate::Context::draw_call), which stands for every `glDraw*` command on arrays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DrawCall {
    pub(crate) mode: Primitive,
    /// The first element of the arrays, or the address of the indices.
    pub(crate) start: usize,
    pub(crate) count: usize,
    pub(crate) index_type: Option<IndexType>,
    pub(crate) base_vertex: i32,
    pub(crate) instances: Option<u32>,
}

impl DrawCall {
    /// `count` vertices in order, from element `first` on.
    #[inline]
    pub fn arrays(mode: Primitive, first: usize, count: usize) -> Self {
        Self { mode, start: first, count, index_type: None, base_vertex: 0, instances: None }
    }

    /// The vertices of `count` indices, at an offset in the bound [`BufferTarget::ElementArray`](crate::BufferTarget::ElementArray).
    #[inline]
    pub fn elements(mode: Primitive, count: usize, kind: IndexType, offset: usize) -> Self {
        Self { index_type: Some(kind), ..Self::arrays(mode, offset, count) }
    }

    /// Adds this to each index.
    #[inline]
    pub fn base_vertex(self, base_vertex: i32) -> Self {
        Self { base_vertex, ..self }
    }

    /// Draws the vertices this many times. A display list cannot hold such a draw.
    #[inline]
    pub fn instances(self, instances: u32) -> Self {
        Self { instances: Some(instances), ..self }
    }

    /// The element of the arrays that the renderer counts from.
    #[inline]
    pub(crate) fn first(&self) -> usize {
        if self.index_type.is_some() { 0 } else { self.start }
    }
}
