//! The state of the vertex arrays, as queries and the attribute stack see it.

use super::{Arrays, VertexArray};
use crate::buffer::name_of;
use crate::prelude::*;

/// Any number draws as quickly. This one is reported because some programs allocate by it.
const RECOMMENDED_ELEMENTS: usize = 1 << 20;

/// The names of an array's size, type, stride, buffer binding and pointer; 0 where it has no such state.
#[rustfmt::skip]
const STATE_NAMES: [(VertexArray, [u32; 5]); 9] = [
    (VertexArray::Vertex, [GL_VERTEX_ARRAY_SIZE, GL_VERTEX_ARRAY_TYPE, GL_VERTEX_ARRAY_STRIDE,
        GL_VERTEX_ARRAY_BUFFER_BINDING, GL_VERTEX_ARRAY_POINTER]),
    (VertexArray::Normal, [0, GL_NORMAL_ARRAY_TYPE, GL_NORMAL_ARRAY_STRIDE,
        GL_NORMAL_ARRAY_BUFFER_BINDING, GL_NORMAL_ARRAY_POINTER]),
    (VertexArray::Color, [GL_COLOR_ARRAY_SIZE, GL_COLOR_ARRAY_TYPE, GL_COLOR_ARRAY_STRIDE,
        GL_COLOR_ARRAY_BUFFER_BINDING, GL_COLOR_ARRAY_POINTER]),
    (VertexArray::SecondaryColor, [GL_SECONDARY_COLOR_ARRAY_SIZE, GL_SECONDARY_COLOR_ARRAY_TYPE,
        GL_SECONDARY_COLOR_ARRAY_STRIDE, GL_SECONDARY_COLOR_ARRAY_BUFFER_BINDING, GL_SECONDARY_COLOR_ARRAY_POINTER]),
    (VertexArray::FogCoord, [0, GL_FOG_COORD_ARRAY_TYPE, GL_FOG_COORD_ARRAY_STRIDE,
        GL_FOG_COORD_ARRAY_BUFFER_BINDING, GL_FOG_COORD_ARRAY_POINTER]),
    (VertexArray::EdgeFlag, [0, 0, GL_EDGE_FLAG_ARRAY_STRIDE,
        GL_EDGE_FLAG_ARRAY_BUFFER_BINDING, GL_EDGE_FLAG_ARRAY_POINTER]),
    (VertexArray::Index, [0, GL_INDEX_ARRAY_TYPE, GL_INDEX_ARRAY_STRIDE,
        GL_INDEX_ARRAY_BUFFER_BINDING, GL_INDEX_ARRAY_POINTER]),
    (VertexArray::PointSize, [0, GL_POINT_SIZE_ARRAY_TYPE_OES, GL_POINT_SIZE_ARRAY_STRIDE_OES,
        GL_POINT_SIZE_ARRAY_BUFFER_BINDING_OES, GL_POINT_SIZE_ARRAY_POINTER_OES]),
    (VertexArray::TextureCoord, [GL_TEXTURE_COORD_ARRAY_SIZE, GL_TEXTURE_COORD_ARRAY_TYPE,
        GL_TEXTURE_COORD_ARRAY_STRIDE, GL_TEXTURE_COORD_ARRAY_BUFFER_BINDING, GL_TEXTURE_COORD_ARRAY_POINTER]),
];

impl Topic for Arrays {
    fn query(gl: &Context, name: u32) -> Option<Value> {
        let arrays = &gl.arrays;
        for (array, [size, kind, stride, binding, _]) in STATE_NAMES {
            let pointer = arrays.pointer(array);
            return Some(match name {
                0 => break,
                _ if !gl.api().has_fixed_function() => break,
                _ if name == array.to_gl() => arrays.is_enabled(array).into(),
                _ if name == size => pointer.size().into(),
                _ if name == kind => pointer.kind.into(),
                _ if name == stride => pointer.stride.into(),
                _ if name == binding => name_of(&pointer.buffer).into(),
                _ => continue,
            });
        }
        Some(match name {
            GL_CLIENT_ACTIVE_TEXTURE => (GL_TEXTURE0 + arrays.client_unit as u32).into(),
            GL_VERTEX_ARRAY_BINDING => arrays.objects.bound.into(),
            GL_MAX_VERTEX_ATTRIBS => MAX_VERTEX_ATTRIBS.into(),
            // The renderer counts vertices in 32 bits, and the last index restarts.
            GL_MAX_ELEMENT_INDEX => u64::from(u32::MAX - 1).into(),
            GL_PRIMITIVE_RESTART_NV => gl.enabled(Capability::PrimitiveRestart).into(),
            GL_PRIMITIVE_RESTART_INDEX | GL_PRIMITIVE_RESTART_INDEX_NV => arrays.restart_index.into(),
            GL_ARRAY_ELEMENT_LOCK_FIRST_EXT => arrays.locked.unwrap_or_default()[0].into(),
            GL_ARRAY_ELEMENT_LOCK_COUNT_EXT => arrays.locked.unwrap_or_default()[1].into(),
            GL_MAX_ELEMENTS_VERTICES | GL_MAX_ELEMENTS_INDICES => RECOMMENDED_ELEMENTS.into(),
            GL_VERTEX_ARRAY_COUNT_EXT => arrays.pointer(VertexArray::Vertex).count.into(),
            GL_NORMAL_ARRAY_COUNT_EXT => arrays.pointer(VertexArray::Normal).count.into(),
            GL_COLOR_ARRAY_COUNT_EXT => arrays.pointer(VertexArray::Color).count.into(),
            GL_INDEX_ARRAY_COUNT_EXT => arrays.pointer(VertexArray::Index).count.into(),
            GL_TEXTURE_COORD_ARRAY_COUNT_EXT => arrays.pointer(VertexArray::TextureCoord).count.into(),
            GL_EDGE_FLAG_ARRAY_COUNT_EXT => arrays.pointer(VertexArray::EdgeFlag).count.into(),
            _ => return None,
        })
    }

    fn save(gl: &mut Context, saved: &mut Saved) {
        if saved.client_groups.intersects(ClientAttrib::VERTEX_ARRAY) {
            let (client_unit, locked) = (gl.arrays.client_unit, gl.arrays.locked);
            let (restarts, restart_index) = (gl.enabled(Capability::PrimitiveRestart), gl.arrays.restart_index);
            let restore_object = gl.save_vertex_array();
            saved.on_pop(move |gl| {
                (gl.arrays.client_unit, gl.arrays.locked) = (client_unit, locked);
                gl.arrays.restart_index = restart_index;
                gl.store_enable(Capability::PrimitiveRestart, restarts);
                restore_object(gl);
            });
        }
    }
}

impl Arrays {
    /// The address or offset that a constant such as `GL_VERTEX_ARRAY_POINTER` names.
    pub fn address(&self, name: u32) -> Option<usize> {
        STATE_NAMES.iter().find(|(_, [.., pointer])| *pointer == name).map(|(array, _)| self.pointer(*array).address)
    }
}
