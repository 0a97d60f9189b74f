//! Queries about the variables and blocks of a linked program.

use super::super::*;
use super::text::{TextOut, name_at, names_at};
use ferrogl::internal::Rule;

/// A query by name. After an error it returns `none`, since 0 would be a valid answer.
unsafe fn look_up<T>(
    gl: &mut Context,
    command: &str,
    name: *const c_char,
    none: T,
    query: impl FnOnce(&Context, &str) -> Result<T>,
) -> Result<T> {
    // SAFETY: the name ends with a NUL.
    Ok(unsafe { name_at(name) }.and_then(|name| query(gl, &name)).unwrap_or_else(|error| {
        gl.fail(command, Rule::Immediate, error);
        none
    }))
}

pub unsafe fn get_attrib_location(gl: &mut Context, program: u32, name: *const c_char) -> Result<i32> {
    // SAFETY: the name ends with a NUL.
    unsafe { look_up(gl, "glGetAttribLocation", name, -1, |gl, name| gl.get_attrib_location(program, name)) }
}

pub unsafe fn get_uniform_location(gl: &mut Context, program: u32, name: *const c_char) -> Result<i32> {
    // SAFETY: the name ends with a NUL.
    unsafe { look_up(gl, "glGetUniformLocation", name, -1, |gl, name| gl.get_uniform_location(program, name)) }
}

pub unsafe fn get_frag_data_location(gl: &mut Context, program: u32, name: *const c_char) -> Result<i32> {
    // SAFETY: the name ends with a NUL.
    unsafe { look_up(gl, "glGetFragDataLocation", name, -1, |gl, name| gl.get_frag_data_location(program, name)) }
}

pub unsafe fn get_frag_data_index(gl: &mut Context, program: u32, name: *const c_char) -> Result<i32> {
    // SAFETY: the name ends with a NUL.
    unsafe { look_up(gl, "glGetFragDataIndex", name, -1, |gl, name| gl.get_frag_data_index(program, name)) }
}

pub unsafe fn get_uniform_block_index(gl: &mut Context, program: u32, name: *const c_char) -> Result<u32> {
    let query = |gl: &Context, name: &str| Ok(gl.get_uniform_block_index(program, name)?.unwrap_or(GL_INVALID_INDEX));
    // SAFETY: the name ends with a NUL.
    unsafe { look_up(gl, "glGetUniformBlockIndex", name, GL_INVALID_INDEX, query) }
}

pub unsafe fn get_active_attrib(
    gl: &mut Context,
    program: u32,
    index: u32,
    room: i32,
    length: *mut i32,
    size: *mut i32,
    kind: *mut u32,
    name: *mut c_char,
) -> Result {
    // SAFETY: `name` has `room` bytes, and each of the others is null or has room for one value.
    unsafe { TextOut::new(room, length, name)?.write_variable(gl.get_active_attrib(program, index)?, size, kind) }
}

pub unsafe fn get_active_uniform(
    gl: &mut Context,
    program: u32,
    index: u32,
    room: i32,
    length: *mut i32,
    size: *mut i32,
    kind: *mut u32,
    name: *mut c_char,
) -> Result {
    // SAFETY: `name` has `room` bytes, and each of the others is null or has room for one value.
    unsafe { TextOut::new(room, length, name)?.write_variable(gl.get_active_uniform(program, index)?, size, kind) }
}

pub unsafe fn get_active_uniform_name(
    gl: &mut Context,
    program: u32,
    index: u32,
    room: i32,
    length: *mut i32,
    name: *mut c_char,
) -> Result {
    // SAFETY: `name` has `room` bytes.
    unsafe { TextOut::new(room, length, name) }?.write(gl.get_active_uniform(program, index)?.name)
}

pub unsafe fn get_active_uniform_block_name(
    gl: &mut Context,
    program: u32,
    index: u32,
    room: i32,
    length: *mut i32,
    name: *mut c_char,
) -> Result {
    // SAFETY: `name` has `room` bytes.
    unsafe { TextOut::new(room, length, name) }?.write(gl.get_active_uniform_block_name(program, index)?)
}

pub unsafe fn get_active_uniform_blockiv(
    gl: &mut Context,
    program: u32,
    index: u32,
    name: u32,
    out: *mut i32,
) -> Result {
    // SAFETY: `out` has room for the parameter's values.
    unsafe { Out::new(out) }.write(gl.get_active_uniform_block(program, index, name)?)
}

pub unsafe fn get_uniform_indices(
    gl: &mut Context,
    program: u32,
    count: i32,
    names: *const *const c_char,
    out: *mut u32,
) -> Result {
    // SAFETY: `names` has `count` strings, and `out` has room for as many indices.
    let (names, out) = unsafe { (names_at(names, count)?, slice_mut(out, count as usize)?) };
    for (out, index) in out.iter_mut().zip(gl.get_uniform_indices(program, &names)?) {
        *out = index.unwrap_or(GL_INVALID_INDEX);
    }
    Ok(())
}

pub unsafe fn get_active_uniformsiv(
    gl: &mut Context,
    program: u32,
    count: i32,
    indices: *const u32,
    name: u32,
    out: *mut i32,
) -> Result {
    // SAFETY: `indices` has `count` elements.
    let values = gl.get_active_uniforms(program, unsafe { slice(indices, size("the count", count)?) }?, name)?;
    // SAFETY: `out` has room for one value an index.
    unsafe { slice_mut(out, values.len()) }?.copy_from_slice(&values);
    Ok(())
}
