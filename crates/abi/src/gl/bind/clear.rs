use super::*;
use ferrogl::ColorBufferName;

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
    gl.draw_buffer(buffer_name(buf)?)
}

pub fn read_buffer(gl: &mut Context, src: u32) -> Result {
    gl.read_buffer(buffer_name(src)?)
}

fn buffer_name(name: u32) -> Result<ColorBufferName> {
    let is_past_limit = (GL_COLOR_ATTACHMENT8..=GL_COLOR_ATTACHMENT15).contains(&name);
    ensure!(!is_past_limit, InvalidOperation, "a framebuffer object has only 8 colour attachments");
    name.try_into()
}
