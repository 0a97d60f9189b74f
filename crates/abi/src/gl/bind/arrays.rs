use super::*;
use ferrogl::internal::ClientMemory;
use ferrogl::{Capability, DrawCall, IndexType, Primitive, VertexArray};
use std::ptr::{with_exposed_provenance, with_exposed_provenance_mut};

/// The memory that the program's array pointers and indices lead to. Only the draws below make one.
struct ProgramMemory;

impl ClientMemory for ProgramMemory {
    fn bytes(&self, address: usize, length: usize) -> Option<&[u8]> {
        address.checked_add(length)?;
        // SAFETY: a draw asks only for the elements that the program told it to use.
        unsafe { slice(with_exposed_provenance(address), length) }.ok()
    }
}

#[inline]
fn point(
    gl: &mut Context,
    array: VertexArray,
    components: i32,
    kind: u32,
    stride: i32,
    pointer: *const c_void,
) -> Result {
    let (components, stride) = (size("the size", components)?, size("the stride", stride)?);
    gl.array_pointer(array, components, kind.try_into()?, stride, pointer.expose_provenance())
}

pub fn vertex_pointer(gl: &mut Context, components: i32, kind: u32, stride: i32, pointer: *const c_void) -> Result {
    point(gl, VertexArray::Vertex, components, kind, stride, pointer)
}

pub fn normal_pointer(gl: &mut Context, kind: u32, stride: i32, pointer: *const c_void) -> Result {
    point(gl, VertexArray::Normal, 3, kind, stride, pointer)
}

pub fn color_pointer(gl: &mut Context, components: i32, kind: u32, stride: i32, pointer: *const c_void) -> Result {
    point(gl, VertexArray::Color, components, kind, stride, pointer)
}

pub fn secondary_color_pointer(
    gl: &mut Context,
    components: i32,
    kind: u32,
    stride: i32,
    pointer: *const c_void,
) -> Result {
    point(gl, VertexArray::SecondaryColor, components, kind, stride, pointer)
}

pub fn index_pointer(gl: &mut Context, kind: u32, stride: i32, pointer: *const c_void) -> Result {
    point(gl, VertexArray::Index, 1, kind, stride, pointer)
}

pub fn fog_coord_pointer(gl: &mut Context, kind: u32, stride: i32, pointer: *const c_void) -> Result {
    point(gl, VertexArray::FogCoord, 1, kind, stride, pointer)
}

pub fn tex_coord_pointer(gl: &mut Context, components: i32, kind: u32, stride: i32, pointer: *const c_void) -> Result {
    point(gl, VertexArray::TextureCoord, components, kind, stride, pointer)
}

pub fn point_size_pointer_oes(gl: &mut Context, kind: u32, stride: i32, pointer: *const c_void) -> Result {
    point(gl, VertexArray::PointSize, 1, kind, stride, pointer)
}

pub fn edge_flag_pointer(gl: &mut Context, stride: i32, pointer: *const c_void) -> Result {
    point(gl, VertexArray::EdgeFlag, 1, GL_UNSIGNED_BYTE, stride, pointer)
}

fn counted(gl: &mut Context, array: VertexArray, count: i32, point: impl FnOnce(&mut Context) -> Result) -> Result {
    let count = size("the count", count)?;
    point(gl)?;
    gl.set_array_count(array, count);
    Ok(())
}

pub fn vertex_pointer_ext(
    gl: &mut Context,
    components: i32,
    kind: u32,
    stride: i32,
    count: i32,
    pointer: *const c_void,
) -> Result {
    counted(gl, VertexArray::Vertex, count, |gl| vertex_pointer(gl, components, kind, stride, pointer))
}

pub fn normal_pointer_ext(gl: &mut Context, kind: u32, stride: i32, count: i32, pointer: *const c_void) -> Result {
    counted(gl, VertexArray::Normal, count, |gl| normal_pointer(gl, kind, stride, pointer))
}

pub fn color_pointer_ext(
    gl: &mut Context,
    components: i32,
    kind: u32,
    stride: i32,
    count: i32,
    pointer: *const c_void,
) -> Result {
    counted(gl, VertexArray::Color, count, |gl| color_pointer(gl, components, kind, stride, pointer))
}

pub fn index_pointer_ext(gl: &mut Context, kind: u32, stride: i32, count: i32, pointer: *const c_void) -> Result {
    counted(gl, VertexArray::Index, count, |gl| index_pointer(gl, kind, stride, pointer))
}

pub fn tex_coord_pointer_ext(
    gl: &mut Context,
    components: i32,
    kind: u32,
    stride: i32,
    count: i32,
    pointer: *const c_void,
) -> Result {
    counted(gl, VertexArray::TextureCoord, count, |gl| tex_coord_pointer(gl, components, kind, stride, pointer))
}

pub fn edge_flag_pointer_ext(gl: &mut Context, stride: i32, count: i32, pointer: *const u8) -> Result {
    counted(gl, VertexArray::EdgeFlag, count, |gl| edge_flag_pointer(gl, stride, pointer.cast()))
}

pub fn interleaved_arrays(gl: &mut Context, format: u32, stride: i32, pointer: *const c_void) -> Result {
    gl.interleaved_arrays(format, size("the stride", stride)?, pointer.expose_provenance())
}

pub unsafe fn get_pointerv(gl: &mut Context, name: u32, out: *mut *mut c_void) -> Result {
    gl.outside_begin()?;
    let address = match name {
        GL_DEBUG_CALLBACK_FUNCTION => gl.debug_callback_addresses()[0],
        GL_DEBUG_CALLBACK_USER_PARAM => gl.debug_callback_addresses()[1],
        _ => gl.get_pointer(name)?,
    };
    // SAFETY: the program has room for one pointer.
    unsafe { write(out, [with_exposed_provenance_mut(address)]) }
}

pub fn enable_client_state(gl: &mut Context, array: u32) -> Result {
    if array == GL_PRIMITIVE_RESTART_NV { switch_restart(gl, true) } else { gl.enable_client_state(array.try_into()?) }
}

pub fn disable_client_state(gl: &mut Context, array: u32) -> Result {
    if array == GL_PRIMITIVE_RESTART_NV {
        switch_restart(gl, false)
    } else {
        gl.disable_client_state(array.try_into()?)
    }
}

/// `GL_NV_primitive_restart` has the capability as client state, which no display list records.
fn switch_restart(gl: &mut Context, on: bool) -> Result {
    gl.outside_begin()?;
    gl.store_enable(Capability::PrimitiveRestart, on);
    Ok(())
}

pub fn primitive_restart_index(gl: &mut Context, index: u32) -> Result {
    gl.primitive_restart_index(index)
}

pub fn primitive_restart_nv(gl: &mut Context) -> Result {
    gl.primitive_restart()
}

pub fn client_active_texture(gl: &mut Context, texture: u32) -> Result {
    gl.client_active_texture(offset_from(GL_TEXTURE0, texture))
}

pub fn lock_arrays_ext(gl: &mut Context, first: i32, count: i32) -> Result {
    gl.lock_arrays(size("the first element", first)?, size("the count", count)?)
}

pub fn unlock_arrays_ext(gl: &mut Context) -> Result {
    gl.unlock_arrays()
}

pub unsafe fn array_element(gl: &mut Context, element: i32) -> Result {
    gl.array_element_in(&ProgramMemory, size("the element", element)?)
}

#[inline]
fn arrays(mode: u32, first: i32, count: i32) -> Result<DrawCall> {
    Ok(DrawCall::arrays(mode.try_into()?, size("the first element", first)?, size("the count", count)?))
}

#[inline]
fn elements(mode: u32, count: i32, kind: u32, indices: *const c_void) -> Result<DrawCall> {
    Ok(DrawCall::elements(mode.try_into()?, size("the count", count)?, kind.try_into()?, indices.expose_provenance()))
}

pub unsafe fn draw_arrays(gl: &mut Context, mode: u32, first: i32, count: i32) -> Result {
    gl.draw_call_in(&ProgramMemory, &arrays(mode, first, count)?)
}

pub unsafe fn draw_arrays_instanced(gl: &mut Context, mode: u32, first: i32, count: i32, instances: i32) -> Result {
    gl.draw_call_in(&ProgramMemory, &arrays(mode, first, count)?.instances(side("the instance count", instances)?))
}

pub unsafe fn draw_elements(gl: &mut Context, mode: u32, count: i32, kind: u32, indices: *const c_void) -> Result {
    gl.draw_call_in(&ProgramMemory, &elements(mode, count, kind, indices)?)
}

pub unsafe fn draw_elements_base_vertex(
    gl: &mut Context,
    mode: u32,
    count: i32,
    kind: u32,
    indices: *const c_void,
    base: i32,
) -> Result {
    gl.draw_call_in(&ProgramMemory, &elements(mode, count, kind, indices)?.base_vertex(base))
}

pub unsafe fn draw_elements_instanced(
    gl: &mut Context,
    mode: u32,
    count: i32,
    kind: u32,
    indices: *const c_void,
    instances: i32,
) -> Result {
    let call = elements(mode, count, kind, indices)?.instances(side("the instance count", instances)?);
    gl.draw_call_in(&ProgramMemory, &call)
}

pub unsafe fn draw_elements_instanced_base_vertex(
    gl: &mut Context,
    mode: u32,
    count: i32,
    kind: u32,
    indices: *const c_void,
    instances: i32,
    base: i32,
) -> Result {
    let call = elements(mode, count, kind, indices)?.instances(side("the instance count", instances)?);
    gl.draw_call_in(&ProgramMemory, &call.base_vertex(base))
}

fn check_range(start: u32, end: u32) -> Result {
    ensure!(start <= end, InvalidValue, "the range ends at {end}, before its start at {start}");
    Ok(())
}

pub unsafe fn draw_range_elements(
    gl: &mut Context,
    mode: u32,
    start: u32,
    end: u32,
    count: i32,
    kind: u32,
    indices: *const c_void,
) -> Result {
    check_range(start, end)?;
    gl.draw_call_in(&ProgramMemory, &elements(mode, count, kind, indices)?)
}

pub unsafe fn draw_range_elements_base_vertex(
    gl: &mut Context,
    mode: u32,
    start: u32,
    end: u32,
    count: i32,
    kind: u32,
    indices: *const c_void,
    base: i32,
) -> Result {
    check_range(start, end)?;
    gl.draw_call_in(&ProgramMemory, &elements(mode, count, kind, indices)?.base_vertex(base))
}

pub unsafe fn multi_draw_arrays(
    gl: &mut Context,
    mode: u32,
    firsts: *const i32,
    counts: *const i32,
    draws: i32,
) -> Result {
    let mode: Primitive = mode.try_into()?;
    // SAFETY: the program passes a first element and a count for each draw.
    let (firsts, counts) = unsafe { (sizes("a first element", firsts, draws)?, sizes("a count", counts, draws)?) };
    if counts.is_empty() {
        return gl.draw_arrays(mode, 0, 0);
    }
    let mut draws = firsts.iter().zip(counts);
    draws.try_for_each(|(&first, &count)| gl.draw_arrays_in(&ProgramMemory, mode, first as usize, count as usize))
}

pub unsafe fn multi_draw_elements(
    gl: &mut Context,
    mode: u32,
    counts: *const i32,
    kind: u32,
    indices: *const *const c_void,
    draws: i32,
) -> Result {
    // SAFETY: the program's arguments are passed on as they came.
    unsafe { multi_draw_indexed(gl, mode, counts, kind, indices, draws, std::iter::repeat(0)) }
}

pub unsafe fn multi_draw_elements_base_vertex(
    gl: &mut Context,
    mode: u32,
    counts: *const i32,
    kind: u32,
    indices: *const *const c_void,
    draws: i32,
    bases: *const i32,
) -> Result {
    // SAFETY: the program passes a base vertex for each draw, as it does a count and an address.
    unsafe {
        let bases = slice(bases, size("the number of draws", draws)?)?;
        multi_draw_indexed(gl, mode, counts, kind, indices, draws, bases.iter().copied())
    }
}

unsafe fn multi_draw_indexed(
    gl: &mut Context,
    mode: u32,
    counts: *const i32,
    kind: u32,
    indices: *const *const c_void,
    draws: i32,
    bases: impl Iterator<Item = i32>,
) -> Result {
    let (mode, kind): (Primitive, IndexType) = (mode.try_into()?, kind.try_into()?);
    // SAFETY: the program passes a count and an address for each draw.
    let (counts, indices) = unsafe { (sizes("a count", counts, draws)?, slice(indices, draws as usize)?) };
    if counts.is_empty() {
        return gl.draw_arrays(mode, 0, 0);
    }
    counts.iter().zip(indices).zip(bases).try_for_each(|((&count, indices), base)| {
        let call = DrawCall::elements(mode, count as usize, kind, indices.expose_provenance());
        gl.draw_call_in(&ProgramMemory, &call.base_vertex(base))
    })
}

/// Checks all before the first draw, since a refused command must draw nothing.
unsafe fn sizes<'a>(what: &str, values: *const i32, draws: i32) -> Result<&'a [i32]> {
    // SAFETY: there is a value for each draw.
    let values = unsafe { slice(values, size("the number of draws", draws)?) }?;
    values.iter().try_for_each(|&value| size(what, value).map(drop))?;
    Ok(values)
}

pub unsafe fn gen_vertex_arrays(gl: &mut Context, count: i32, names: *mut u32) -> Result {
    // SAFETY: the program has room for `count` names.
    gl.gen_vertex_arrays(unsafe { slice_mut(names, size("the count", count)?) }?)
}

pub unsafe fn delete_vertex_arrays(gl: &mut Context, count: i32, names: *const u32) -> Result {
    // SAFETY: the program passes `count` names.
    gl.delete_vertex_arrays(unsafe { slice(names, size("the count", count)?) }?)
}

pub fn is_vertex_array(gl: &mut Context, name: u32) -> Result<u8> {
    Ok(gl.is_vertex_array(name)?.into())
}

pub fn bind_vertex_array(gl: &mut Context, name: u32) -> Result {
    gl.bind_vertex_array(name)
}
