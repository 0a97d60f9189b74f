use super::*;
use ferrogl::{AttribFormat, AttribKind, unpack_attribute};

#[inline]
pub fn vertex_attrib<T: Number, const N: usize>(gl: &mut Context, index: u32, value: [T; N]) -> Result {
    gl.vertex_attrib(index, value)
}

pub fn vertex_attrib_n<T: Number>(gl: &mut Context, index: u32, value: [T; 4]) -> Result {
    gl.vertex_attrib(index, value.map(T::normalized))
}

pub fn vertex_attrib_i<T: Into<i64> + Copy, const N: usize>(gl: &mut Context, index: u32, value: [T; N]) -> Result {
    let mut padded = [0, 0, 0, 1];
    padded[..N].copy_from_slice(&value.map(|component| component.into() as i32));
    gl.vertex_attrib_integers(index, padded)
}

pub fn vertex_attrib_p(gl: &mut Context, index: u32, kind: u32, normalized: u8, word: u32, count: u8) -> Result {
    gl.vertex_attrib(index, unpacked(gl, kind, word, count, normalized != 0)?)
}

fn unpacked(gl: &Context, kind: u32, word: u32, count: u8, is_normalized: bool) -> Result<[f32; 4]> {
    unpack_attribute(gl.api(), word, kind.try_into()?, count, is_normalized)
}

pub fn vertex_p(gl: &mut Context, kind: u32, word: u32, count: u8) -> Result {
    gl.vertex(unpacked(gl, kind, word, count, false)?)
}

pub fn color_p(gl: &mut Context, kind: u32, word: u32, count: u8) -> Result {
    gl.color(unpacked(gl, kind, word, count, true)?)
}

pub fn secondary_color_p(gl: &mut Context, kind: u32, word: u32, count: u8) -> Result {
    let [red, green, blue, _] = unpacked(gl, kind, word, count, true)?;
    gl.secondary_color([red, green, blue])
}

pub fn normal_p(gl: &mut Context, kind: u32, word: u32, count: u8) -> Result {
    let [x, y, z, _] = unpacked(gl, kind, word, count, true)?;
    gl.normal([x, y, z])
}

pub fn tex_coord_p(gl: &mut Context, kind: u32, word: u32, count: u8) -> Result {
    gl.tex_coord(unpacked(gl, kind, word, count, false)?)
}

pub fn multi_tex_coord_p(gl: &mut Context, target: u32, kind: u32, word: u32, count: u8) -> Result {
    gl.multi_tex_coord(offset_from(GL_TEXTURE0, target), unpacked(gl, kind, word, count, false)?)
}

pub fn vertex_attrib_pointer(
    gl: &mut Context,
    index: u32,
    components: i32,
    component: u32,
    normalized: u8,
    stride: i32,
    pointer: *const c_void,
) -> Result {
    let kind = if normalized == 0 { AttribKind::Float } else { AttribKind::Normalized };
    let format = AttribFormat { size: size("the size", components)?, component: component.try_into()?, kind };
    gl.vertex_attrib_pointer(index, format, size("the stride", stride)?, pointer.expose_provenance())
}

pub fn vertex_attrib_i_pointer(
    gl: &mut Context,
    index: u32,
    components: i32,
    component: u32,
    stride: i32,
    pointer: *const c_void,
) -> Result {
    let format = AttribFormat {
        size: size("the size", components)?,
        component: component.try_into()?,
        kind: AttribKind::Integer,
    };
    gl.vertex_attrib_pointer(index, format, size("the stride", stride)?, pointer.expose_provenance())
}

pub fn enable_vertex_attrib_array(gl: &mut Context, index: u32) -> Result {
    gl.enable_vertex_attrib_array(index)
}

pub fn disable_vertex_attrib_array(gl: &mut Context, index: u32) -> Result {
    gl.disable_vertex_attrib_array(index)
}

pub fn vertex_attrib_divisor(gl: &mut Context, index: u32, divisor: u32) -> Result {
    gl.vertex_attrib_divisor(index, divisor)
}

pub fn get_vertex_attrib(gl: &mut Context, index: u32, name: u32, out: Out) -> Result {
    out.write(gl.get_vertex_attrib(index, name)?)
}

pub fn get_vertex_attrib_i(gl: &mut Context, index: u32, name: u32, out: Out) -> Result {
    out.write(gl.get_vertex_attrib_integers(index, name)?)
}

pub unsafe fn get_vertex_attrib_pointerv(gl: &mut Context, index: u32, name: u32, out: *mut *mut c_void) -> Result {
    let address = gl.get_vertex_attrib_pointer(index)?;
    only(name, GL_VERTEX_ATTRIB_ARRAY_POINTER)?;
    // SAFETY: the program has room for one pointer.
    unsafe { write(out, [std::ptr::with_exposed_provenance_mut(address)]) }
}
