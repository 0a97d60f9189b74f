//! Uniform blocks and buffer textures.

use super::*;

const VERTEX: &str = "#version 140\nin vec4 position; void main() { gl_Position = position; }";
const FRAGMENT: &str = "#version 140\nlayout(std140) uniform Tints { vec4 tints[2]; }; uniform int which;
    out vec4 color; void main() { color = tints[which]; }";

fn upload(gl: &mut Context, target: BufferTarget, name: u32, rows: &[[f32; 4]]) -> Result {
    gl.bind_buffer(target, name)?;
    gl.buffer_data(target, bytemuck::cast_slice(rows), BufferUsage::DynamicDraw)
}

#[test]
fn a_block_reads_the_range_at_its_binding_point_and_nothing_beyond() -> Result {
    let gl = &mut float_context()?;
    let program = use_both(gl, VERTEX, FRAGMENT)?;
    assert_eq!(shade(gl)?, [0.0; 4]);
    upload(gl, BufferTarget::Uniform, 1, &[[1.0; 4], [2.0; 4], [3.0; 4], [4.0; 4]])?;
    gl.bind_buffer_base(BufferTarget::Uniform, 0, 1)?;
    assert_eq!(shade(gl)?, [1.0; 4]);
    gl.bind_buffer_range(BufferTarget::Uniform, 47, 1, 32, Some(16))?;
    gl.uniform_block_binding(program, 0, 47)?;
    assert_eq!(shade(gl)?, [3.0; 4]);
    for stray in [1, 2, -1, i32::MAX] {
        gl.set_uniform("which", stray)?;
        assert!([[0.0; 4], [3.0; 4]].contains(&shade(gl)?), "{stray}");
    }
    gl.set_uniform("which", 0)?;
    gl.delete_buffers(&[1])?;
    assert_eq!(shade(gl)?, [0.0; 4]);
    assert_fails(gl.uniform_block_binding(program, 0, 48), ErrorCode::InvalidValue);
    Ok(())
}

/// Adds up what the draws read, while the buffer's second row changes between them.
fn sum_while_patching(gl: &mut Context, target: BufferTarget) -> Result<[f32; 4]> {
    gl.enable(Capability::Blend)?;
    gl.blend_func(BlendFactor::One, BlendFactor::One)?;
    for value in 1..=100 {
        gl.buffer_sub_data(target, 16, bytemuck::bytes_of(&[value as f32; 4]))?;
        fill(gl)?;
    }
    float_pixel(gl)
}

#[test]
fn each_draw_sees_a_patched_block_as_it_was() -> Result {
    let gl = &mut float_context()?;
    use_both(gl, VERTEX, FRAGMENT)?;
    gl.set_uniform("which", 1)?;
    upload(gl, BufferTarget::Uniform, 1, &[[0.0; 4]; 1000])?;
    gl.bind_buffer_base(BufferTarget::Uniform, 0, 1)?;
    assert_eq!(sum_while_patching(gl, BufferTarget::Uniform)?, [5050.0; 4]);
    Ok(())
}

#[test]
fn each_draw_sees_a_patched_buffer_texture_as_it_was() -> Result {
    let gl = &mut float_context()?;
    use_both(gl, VERTEX, "#version 140\nuniform samplerBuffer s; out vec4 c; void main() { c = texelFetch(s, 1); }")?;
    upload(gl, BufferTarget::Texture, 1, &[[0.0; 4]; 1000])?;
    gl.tex_buffer(InternalFormat::Rgba32F, 1)?;
    assert_eq!(sum_while_patching(gl, BufferTarget::Texture)?, [5050.0; 4]);
    Ok(())
}
