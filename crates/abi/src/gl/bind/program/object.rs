//! Making, compiling and linking shaders and programs.

use super::super::*;
use super::text::{TextOut, name_at, terminated, write_optional};
use ferrogl::PROGRAM_BINARY_FORMAT;

pub fn create_shader(gl: &mut Context, kind: u32) -> Result<u32> {
    gl.create_shader(kind.try_into()?)
}

pub fn create_program(gl: &mut Context) -> Result<u32> {
    gl.create_program()
}

pub fn is_shader(gl: &mut Context, name: u32) -> Result<u8> {
    Ok(gl.is_shader(name)?.into())
}

pub fn is_program(gl: &mut Context, name: u32) -> Result<u8> {
    Ok(gl.is_program(name)?.into())
}

pub fn delete_shader(gl: &mut Context, shader: u32) -> Result {
    gl.delete_shader(shader)
}

pub fn delete_program(gl: &mut Context, program: u32) -> Result {
    gl.delete_program(program)
}

pub fn delete_object_arb(gl: &mut Context, object: u32) -> Result {
    if gl.is_shader(object)? { gl.delete_shader(object) } else { gl.delete_program(object) }
}

pub fn attach_shader(gl: &mut Context, program: u32, shader: u32) -> Result {
    gl.attach_shader(program, shader)
}

pub fn detach_shader(gl: &mut Context, program: u32, shader: u32) -> Result {
    gl.detach_shader(program, shader)
}

pub unsafe fn shader_source(
    gl: &mut Context,
    shader: u32,
    count: i32,
    strings: *const *const c_char,
    lengths: *const i32,
) -> Result {
    gl.get_shader(shader, GL_SHADER_TYPE)?;
    let count = size("the count", count)?;
    // SAFETY: `strings` has `count` elements, and so has `lengths` unless it is null.
    let (strings, lengths) =
        unsafe { (slice(strings, count)?, slice(lengths, count * usize::from(!lengths.is_null()))?) };
    let mut source = Vec::new();
    for (index, &string) in strings.iter().enumerate() {
        ensure!(!string.is_null(), InvalidOperation, "string {index} is null");
        let length = lengths.get(index).and_then(|length| usize::try_from(*length).ok());
        // SAFETY: a string has its given length, or else ends with a NUL.
        let mut text = unsafe {
            match length {
                Some(length) => slice(string.cast(), length)?,
                None => terminated(string)?.to_bytes(),
            }
        };
        // A length often counts the NUL.
        while let [rest @ .., 0] = text {
            text = rest;
        }
        source.try_reserve(text.len())?;
        source.extend_from_slice(text);
    }
    gl.shader_source(shader, source)
}

pub fn compile_shader(gl: &mut Context, shader: u32) -> Result {
    gl.compile_shader(shader)?;
    if gl.get_shader(shader, GL_COMPILE_STATUS)? == false.into() {
        crate::winsys::note_bad_shader("compile", &gl.get_shader_info_log(shader)?);
    }
    Ok(())
}

/// The compiler keeps nothing between calls.
pub fn release_shader_compiler(gl: &mut Context) -> Result {
    gl.outside_begin()
}

pub fn shader_binary(_: &mut Context, count: i32, _: *const u32, format: u32, _: *const c_void, length: i32) -> Result {
    size("the count", count).and(size("the length", length))?;
    Err(Error::bad_enum(format, "a format of shader binaries: there is none"))
}

pub unsafe fn bind_attrib_location(gl: &mut Context, program: u32, location: u32, name: *const c_char) -> Result {
    // SAFETY: the name ends with a NUL.
    gl.bind_attrib_location(program, location, &unsafe { name_at(name) }?)
}

pub unsafe fn bind_frag_data_location(gl: &mut Context, program: u32, location: u32, name: *const c_char) -> Result {
    // SAFETY: the name ends with a NUL.
    gl.bind_frag_data_location(program, location, &unsafe { name_at(name) }?)
}

pub unsafe fn bind_frag_data_location_indexed(
    gl: &mut Context,
    program: u32,
    location: u32,
    index: u32,
    name: *const c_char,
) -> Result {
    // SAFETY: the name ends with a NUL.
    gl.bind_frag_data_location_indexed(program, location, index, &unsafe { name_at(name) }?)
}

pub fn link_program(gl: &mut Context, program: u32) -> Result {
    gl.link_program(program)?;
    if gl.get_program(program, GL_LINK_STATUS)? == false.into() {
        crate::winsys::note_bad_shader("link", &gl.get_program_info_log(program)?);
    } else {
        crate::winsys::note_granted(crate::winsys::Refusal::Shader);
    }
    Ok(())
}

pub fn use_program(gl: &mut Context, program: u32) -> Result {
    gl.use_program(program)
}

pub fn validate_program(gl: &mut Context, program: u32) -> Result {
    gl.validate_program(program)
}

pub fn get_shader(gl: &mut Context, shader: u32, name: u32, out: Out) -> Result {
    out.write(gl.get_shader(shader, name)?)
}

pub fn get_program(gl: &mut Context, program: u32, name: u32, out: Out) -> Result {
    out.write(gl.get_program(program, name)?)
}

pub fn get_object_parameter_arb(gl: &mut Context, object: u32, name: u32, out: Out) -> Result {
    out.write(match name {
        GL_OBJECT_TYPE_ARB if gl.is_shader(object)? => GL_SHADER_OBJECT_ARB.into(),
        GL_OBJECT_TYPE_ARB if gl.is_program(object)? => GL_PROGRAM_OBJECT_ARB.into(),
        _ if gl.is_shader(object)? => gl.get_shader(object, name)?,
        _ => gl.get_program(object, name)?,
    })
}

pub fn get_handle_arb(gl: &mut Context, name: u32) -> Result<u32> {
    only(name, GL_PROGRAM_OBJECT_ARB)?;
    Ok(gl.get(GL_CURRENT_PROGRAM)?.integers().next().unwrap_or(0) as u32)
}

pub unsafe fn get_attached_shaders(
    gl: &mut Context,
    program: u32,
    room: i32,
    count: *mut i32,
    out: *mut u32,
) -> Result {
    let room = size("maxCount", room)?;
    let mut shaders = gl.get_attached_shaders(program)?;
    shaders.truncate(if out.is_null() { 0 } else { room });
    // SAFETY: `count` is null or valid, and `out` has room for the shaders that are left.
    unsafe {
        slice_mut(out, shaders.len())?.copy_from_slice(&shaders);
        write_optional(count, shaders.len() as i32);
    }
    Ok(())
}

pub unsafe fn get_shader_source(
    gl: &mut Context,
    shader: u32,
    room: i32,
    length: *mut i32,
    out: *mut c_char,
) -> Result {
    // SAFETY: `out` has `room` bytes.
    unsafe { TextOut::new(room, length, out) }?.write(gl.get_shader_source(shader)?)
}

pub unsafe fn get_shader_info_log(
    gl: &mut Context,
    name: u32,
    room: i32,
    length: *mut i32,
    out: *mut c_char,
) -> Result {
    // SAFETY: `out` has `room` bytes.
    unsafe { TextOut::new(room, length, out) }?.write(gl.get_shader_info_log(name)?)
}

pub unsafe fn get_program_info_log(
    gl: &mut Context,
    name: u32,
    room: i32,
    length: *mut i32,
    out: *mut c_char,
) -> Result {
    // SAFETY: `out` has `room` bytes.
    unsafe { TextOut::new(room, length, out) }?.write(gl.get_program_info_log(name)?)
}

pub unsafe fn get_info_log_arb(gl: &mut Context, object: u32, room: i32, length: *mut i32, out: *mut c_char) -> Result {
    let get = if gl.is_shader(object)? { get_shader_info_log } else { get_program_info_log };
    // SAFETY: the two take the same arguments as this.
    unsafe { get(gl, object, room, length, out) }
}

pub unsafe fn get_shader_precision_format(
    gl: &mut Context,
    kind: u32,
    precision: u32,
    range: *mut i32,
    bits: *mut i32,
) -> Result {
    let format = gl.get_shader_precision_format(kind.try_into()?, precision)?;
    // SAFETY: `range` has room for two values, and `bits` for one.
    unsafe { write(range, format.range).and(write(bits, [format.precision])) }
}

pub fn program_parameteri(gl: &mut Context, program: u32, name: u32, value: i32) -> Result {
    gl.get_program(program, GL_LINK_STATUS)?;
    if name != GL_PROGRAM_BINARY_RETRIEVABLE_HINT {
        return Err(Error::bad_enum(name, "GL_PROGRAM_BINARY_RETRIEVABLE_HINT"));
    }
    ensure!(matches!(value, 0 | 1), InvalidValue, "the value is {value}, but must be GL_FALSE or GL_TRUE");
    gl.program_binary_retrievable_hint(program, value == 1)
}

pub unsafe fn get_program_binary(
    gl: &mut Context,
    program: u32,
    room: i32,
    length: *mut i32,
    format: *mut u32,
    out: *mut c_void,
) -> Result {
    let (room, binary) = (size("bufSize", room)?, gl.get_program_binary(program)?);
    ensure!(binary.len() <= room, InvalidOperation, "bufSize is {room}, but the binary has {} bytes", binary.len());
    // SAFETY: the binary fits `out`, and each of the others is null or has room for one value.
    unsafe {
        slice_mut(out.cast(), binary.len())?.copy_from_slice(&binary);
        write_optional(length, binary.len() as i32);
        write_optional(format, PROGRAM_BINARY_FORMAT);
    }
    Ok(())
}

pub unsafe fn program_binary(
    gl: &mut Context,
    program: u32,
    format: u32,
    binary: *const c_void,
    length: i32,
) -> Result {
    // SAFETY: `binary` has `length` bytes.
    gl.program_binary(program, format, unsafe { slice(binary.cast(), size("the length", length)?) }?)
}

pub use get_attached_shaders as get_attached_objects_arb;
