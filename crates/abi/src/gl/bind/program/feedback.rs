//! The commands of transform feedback.

use super::super::*;
use super::text::{TextOut, names_at};

pub unsafe fn transform_feedback_varyings(
    gl: &mut Context,
    program: u32,
    count: i32,
    names: *const *const c_char,
    mode: u32,
) -> Result {
    let mode = mode.try_into()?;
    // SAFETY: `names` has `count` strings.
    gl.transform_feedback_varyings(program, &unsafe { names_at(names, count) }?, mode)
}

pub unsafe fn get_transform_feedback_varying(
    gl: &mut Context,
    program: u32,
    index: u32,
    room: i32,
    length: *mut i32,
    size: *mut i32,
    kind: *mut u32,
    name: *mut c_char,
) -> Result {
    let varying = gl.get_transform_feedback_varying(program, index)?;
    // SAFETY: `name` has `room` bytes, and each of the others is null or has room for one value.
    unsafe { TextOut::new(room, length, name)?.write_variable(varying, size, kind) }
}

pub unsafe fn gen_transform_feedbacks(gl: &mut Context, count: i32, names: *mut u32) -> Result {
    // SAFETY: `names` has room for `count` names.
    gl.gen_transform_feedbacks(unsafe { slice_mut(names, size("the count", count)?) }?)
}

pub unsafe fn delete_transform_feedbacks(gl: &mut Context, count: i32, names: *const u32) -> Result {
    // SAFETY: `names` has `count` names.
    gl.delete_transform_feedbacks(unsafe { slice(names, size("the count", count)?) }?)
}

pub fn is_transform_feedback(gl: &mut Context, name: u32) -> Result<u8> {
    Ok(gl.is_transform_feedback(name)?.into())
}

pub fn bind_transform_feedback(gl: &mut Context, target: u32, name: u32) -> Result {
    only(target, GL_TRANSFORM_FEEDBACK)?;
    gl.bind_transform_feedback(name)
}

pub fn begin_transform_feedback(gl: &mut Context, primitive: u32) -> Result {
    gl.begin_transform_feedback(primitive.try_into()?)
}

pub fn end_transform_feedback(gl: &mut Context) -> Result {
    gl.end_transform_feedback()
}

pub fn pause_transform_feedback(gl: &mut Context) -> Result {
    gl.pause_transform_feedback()
}

pub fn resume_transform_feedback(gl: &mut Context) -> Result {
    gl.resume_transform_feedback()
}

pub unsafe fn draw_transform_feedback(gl: &mut Context, mode: u32, name: u32) -> Result {
    ferrogl::Primitive::try_from(mode)?;
    let count = gl.transform_feedback_vertices(name)?;
    // SAFETY: the program's arrays hold the vertices that it recorded.
    unsafe { draw_arrays(gl, mode, 0, count.try_into().unwrap_or(i32::MAX)) }
}
