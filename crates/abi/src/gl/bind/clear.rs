//! Clears, the accumulation buffer, and the choice of colour buffers.

use super::*;
use ferrogl::{ClearColor, ColorBufferName};

pub fn accum(gl: &mut Context, op: u32, value: f32) -> Result {
    gl.accum(op.try_into()?, value)
}

pub fn clear(gl: &mut Context, mask: u32) -> Result {
    gl.clear(buffer_mask(mask)?)
}

pub fn clear_accum(gl: &mut Context, red: f32, green: f32, blue: f32, alpha: f32) -> Result {
    gl.clear_accum([red, green, blue, alpha])
}

pub fn clear_color(gl: &mut Context, red: f32, green: f32, blue: f32, alpha: f32) -> Result {
    gl.clear_color([red, green, blue, alpha])
}

pub fn clear_depth(gl: &mut Context, depth: f64) -> Result {
    gl.clear_depth(depth)
}

pub fn clear_index(gl: &mut Context, c: f32) -> Result {
    gl.clear_index(c)
}

pub fn clear_stencil(gl: &mut Context, s: i32) -> Result {
    gl.clear_stencil(s)
}

pub fn draw_buffer(gl: &mut Context, buf: u32) -> Result {
    gl.draw_buffer(ColorBufferName::of_constant(buf)?)
}

pub fn read_buffer(gl: &mut Context, src: u32) -> Result {
    gl.read_buffer(ColorBufferName::of_constant(src)?)
}

pub unsafe fn draw_buffers(gl: &mut Context, count: i32, names: *const u32) -> Result {
    let count = size("n", count)?;
    gl.check_draw_buffer_count(count)?;
    // SAFETY: the array holds `count` names.
    let names = unsafe { slice(names, count) }?.iter().map(|&name| ColorBufferName::of_constant(name));
    gl.draw_buffers(&names.collect::<Result<Vec<_>>>()?)
}

pub fn clear_color_ii_ext(gl: &mut Context, red: i32, green: i32, blue: i32, alpha: i32) -> Result {
    gl.clear_color_of(ClearColor::Int([red, green, blue, alpha]))
}

pub fn clear_color_iui_ext(gl: &mut Context, red: u32, green: u32, blue: u32, alpha: u32) -> Result {
    gl.clear_color_of(ClearColor::Uint([red, green, blue, alpha]))
}

/// Refuses a buffer that is not one of `allowed`, and gives the index of the draw buffer.
fn cleared_buffer(buffer: u32, allowed: &[u32], index: i32) -> Result<usize> {
    if !allowed.contains(&buffer) {
        return Err(Error::bad_enum(buffer, "a buffer that takes values of this type"));
    }
    ensure!(buffer == GL_COLOR || index == 0, InvalidValue, "only colours have a draw buffer {index}");
    size("the draw buffer", index)
}

pub unsafe fn clear_bufferfv(gl: &mut Context, buffer: u32, index: i32, value: *const f32) -> Result {
    let index = cleared_buffer(buffer, &[GL_COLOR, GL_DEPTH], index)?;
    // SAFETY: the pointer leads to one depth, or to four channels.
    unsafe {
        match buffer {
            GL_DEPTH => gl.clear_depth_stencil(Some(read::<_, 1>(value)?[0]), None),
            _ => gl.clear_color_buffer(index, ClearColor::Float(read(value)?)),
        }
    }
}

pub unsafe fn clear_bufferiv(gl: &mut Context, buffer: u32, index: i32, value: *const i32) -> Result {
    let index = cleared_buffer(buffer, &[GL_COLOR, GL_STENCIL], index)?;
    // SAFETY: the pointer leads to one stencil value, or to four channels.
    unsafe {
        match buffer {
            GL_STENCIL => gl.clear_depth_stencil(None, Some(read::<_, 1>(value)?[0])),
            _ => gl.clear_color_buffer(index, ClearColor::Int(read(value)?)),
        }
    }
}

pub unsafe fn clear_bufferuiv(gl: &mut Context, buffer: u32, index: i32, value: *const u32) -> Result {
    let index = cleared_buffer(buffer, &[GL_COLOR], index)?;
    // SAFETY: the pointer leads to four channels.
    gl.clear_color_buffer(index, ClearColor::Uint(unsafe { read(value) }?))
}

pub fn clear_bufferfi(gl: &mut Context, buffer: u32, index: i32, depth: f32, stencil: i32) -> Result {
    cleared_buffer(buffer, &[GL_DEPTH_STENCIL], index)?;
    gl.clear_depth_stencil(Some(depth), Some(stencil))
}
