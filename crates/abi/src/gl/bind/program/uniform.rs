//! The values of uniforms, and the binding points of blocks.

use super::super::*;
use ferrogl::UniformValue;
use ferrogl::internal::UniformForm;

pub fn uniform<T, const N: usize>(gl: &mut Context, location: i32, value: [T; N]) -> Result
where
    [T; N]: UniformValue,
{
    gl.uniform(location, value)
}

pub unsafe fn uniform_array<T: UniformValue>(
    gl: &mut Context,
    location: i32,
    count: i32,
    values: *const T,
    components: u8,
) -> Result {
    // SAFETY: `values` has `count` vectors.
    unsafe { set(gl, location, count, T::FORM.shaped(1, components), false, values.cast()) }
}

pub unsafe fn uniform_matrix(
    gl: &mut Context,
    location: i32,
    count: i32,
    transpose: u8,
    values: *const f32,
    columns: u8,
    rows: u8,
) -> Result {
    // SAFETY: `values` has `count` matrices.
    unsafe { set(gl, location, count, f32::FORM.shaped(columns, rows), transpose != 0, values.cast()) }
}

unsafe fn set(
    gl: &mut Context,
    location: i32,
    count: i32,
    form: UniformForm,
    is_transposed: bool,
    words: *const u32,
) -> Result {
    let count = size("the count", count)?;
    // A program that has no such uniform need not have its values either.
    let length = if location == -1 { 0 } else { count.saturating_mul(form.components()) };
    // SAFETY: `words` has `count` values of this form.
    gl.uniform_words(location, form, is_transposed, unsafe { slice(words, length) }?)
}

pub fn get_uniform(gl: &mut Context, program: u32, location: i32, out: Out) -> Result {
    out.write(gl.get_uniform(program, location)?)
}

pub fn uniform_block_binding(gl: &mut Context, program: u32, index: u32, binding: u32) -> Result {
    gl.uniform_block_binding(program, index, binding)
}
