//! `glInterleavedArrays`

use super::{ArrayType, VertexArray};
use crate::prelude::*;

#[derive(Clone, Copy)]
enum Color {
    None,
    Bytes,
    Floats(usize),
}

/// Table 2.5 of the specification: the texture coordinates, the colour, the normal's and the position's components.
fn layout(format: u32) -> Result<(usize, Color, usize, usize)> {
    Ok(match format {
        GL_V2F => (0, Color::None, 0, 2),
        GL_V3F => (0, Color::None, 0, 3),
        GL_C4UB_V2F => (0, Color::Bytes, 0, 2),
        GL_C4UB_V3F => (0, Color::Bytes, 0, 3),
        GL_C3F_V3F => (0, Color::Floats(3), 0, 3),
        GL_N3F_V3F => (0, Color::None, 3, 3),
        GL_C4F_N3F_V3F => (0, Color::Floats(4), 3, 3),
        GL_T2F_V3F => (2, Color::None, 0, 3),
        GL_T4F_V4F => (4, Color::None, 0, 4),
        GL_T2F_C4UB_V3F => (2, Color::Bytes, 0, 3),
        GL_T2F_C3F_V3F => (2, Color::Floats(3), 0, 3),
        GL_T2F_N3F_V3F => (2, Color::None, 3, 3),
        GL_T2F_C4F_N3F_V3F => (2, Color::Floats(4), 3, 3),
        GL_T4F_C4F_N3F_V4F => (4, Color::Floats(4), 3, 4),
        _ => return Err(Error::bad_enum(format, "an interleaved format")),
    })
}

impl Context {
    /// `glInterleavedArrays`
    pub(crate) fn interleaved_arrays(&mut self, format: u32, stride: usize, address: usize) -> Result {
        let floats = |count| (count, ArrayType::Float, count * size_of::<f32>());
        let (tex_coord, color, normal, position) = layout(format)?;
        let color = match color {
            Color::None => floats(0),
            Color::Bytes => (4, ArrayType::UnsignedByte, 4),
            Color::Floats(count) => floats(count),
        };
        let parts = [
            (VertexArray::TextureCoord, floats(tex_coord)),
            (VertexArray::Color, color),
            (VertexArray::Normal, floats(normal)),
            (VertexArray::Vertex, floats(position)),
        ];
        let stride = if stride == 0 { parts.iter().map(|(_, (.., bytes))| bytes).sum() } else { stride };
        // The pointers come first, since they can be refused.
        let mut offset = 0;
        for (array, (size, kind, bytes)) in parts.into_iter().filter(|(_, (size, ..))| *size > 0) {
            self.array_pointer(array, size, kind, stride, address.wrapping_add(offset))?;
            offset += bytes;
        }
        VertexArray::ALL.iter().try_for_each(|&array| {
            self.switch_array(array, parts.iter().any(|(part, (size, ..))| *part == array && *size > 0))
        })
    }
}
