//! The commands of `ARB_vertex_program`, `ARB_fragment_program` and `EXT_gpu_program_parameters`.

use super::super::*;
use ferrogl::ParameterSet;

pub unsafe fn gen_programs_arb(gl: &mut Context, count: i32, names: *mut u32) -> Result {
    // SAFETY: `names` has room for `count` names.
    gl.gen_assembly_programs(unsafe { slice_mut(names, size("the count", count)?) }?)
}

pub unsafe fn delete_programs_arb(gl: &mut Context, count: i32, names: *const u32) -> Result {
    // SAFETY: `names` has `count` names.
    gl.delete_assembly_programs(unsafe { slice(names, size("the count", count)?) }?)
}

pub fn is_program_arb(gl: &mut Context, name: u32) -> Result<u8> {
    Ok(gl.is_assembly_program(name)?.into())
}

pub fn bind_program_arb(gl: &mut Context, target: u32, name: u32) -> Result {
    gl.bind_assembly_program(target.try_into()?, name)
}

pub unsafe fn program_string_arb(
    gl: &mut Context,
    target: u32,
    format: u32,
    length: i32,
    text: *const c_void,
) -> Result {
    let target = target.try_into()?;
    if format != GL_PROGRAM_FORMAT_ASCII_ARB {
        return Err(Error::bad_enum(format, "GL_PROGRAM_FORMAT_ASCII_ARB"));
    }
    // SAFETY: `text` has `length` bytes.
    gl.load_assembly_program(target, unsafe { slice(text.cast::<u8>(), size("the length", length)?) }?)
}

pub unsafe fn get_program_string_arb(gl: &mut Context, target: u32, name: u32, out: *mut c_void) -> Result {
    let text = gl.get_assembly_program_text(target.try_into()?)?;
    if name != GL_PROGRAM_STRING_ARB {
        return Err(Error::bad_enum(name, "GL_PROGRAM_STRING_ARB"));
    }
    // SAFETY: `out` has room for `GL_PROGRAM_LENGTH_ARB` bytes.
    unsafe { slice_mut(out.cast(), text.len()) }?.copy_from_slice(&text);
    Ok(())
}

pub fn get_program_arb(gl: &mut Context, target: u32, name: u32, out: Out) -> Result {
    out.write(gl.get_assembly_program(target.try_into()?, name)?)
}

pub fn program_env_parameter_arb<T: Number>(gl: &mut Context, target: u32, index: u32, value: [T; 4]) -> Result {
    gl.assembly_parameters(target.try_into()?, ParameterSet::Env, index, &[value.map(T::to_f32)])
}

pub fn program_local_parameter_arb<T: Number>(gl: &mut Context, target: u32, index: u32, value: [T; 4]) -> Result {
    gl.assembly_parameters(target.try_into()?, ParameterSet::Local, index, &[value.map(T::to_f32)])
}

pub unsafe fn program_env_parameters4fv_ext(
    gl: &mut Context,
    target: u32,
    first: u32,
    count: i32,
    values: *const f32,
) -> Result {
    // SAFETY: `values` has `count` vectors.
    let values = unsafe { slice(values.cast(), size("the count", count)?) }?;
    gl.assembly_parameters(target.try_into()?, ParameterSet::Env, first, values)
}

pub unsafe fn program_local_parameters4fv_ext(
    gl: &mut Context,
    target: u32,
    first: u32,
    count: i32,
    values: *const f32,
) -> Result {
    // SAFETY: `values` has `count` vectors.
    let values = unsafe { slice(values.cast(), size("the count", count)?) }?;
    gl.assembly_parameters(target.try_into()?, ParameterSet::Local, first, values)
}

pub fn get_program_env_parameter_arb(gl: &mut Context, target: u32, index: u32, out: Out) -> Result {
    out.write(gl.get_assembly_parameter(target.try_into()?, ParameterSet::Env, index)?)
}

pub fn get_program_local_parameter_arb(gl: &mut Context, target: u32, index: u32, out: Out) -> Result {
    out.write(gl.get_assembly_parameter(target.try_into()?, ParameterSet::Local, index)?)
}
