use super::*;
use std::ptr::with_exposed_provenance_mut;

pub unsafe fn gen_buffers(gl: &mut Context, count: i32, names: *mut u32) -> Result {
    // SAFETY: the program has room for `count` names.
    gl.gen_buffers(unsafe { slice_mut(names, size("the count", count)?) }?)
}

pub unsafe fn delete_buffers(gl: &mut Context, count: i32, names: *const u32) -> Result {
    // SAFETY: the program passes `count` names.
    gl.delete_buffers(unsafe { slice(names, size("the count", count)?) }?)
}

pub fn is_buffer(gl: &mut Context, name: u32) -> Result<u8> {
    Ok(gl.is_buffer(name)?.into())
}

pub fn bind_buffer(gl: &mut Context, target: u32, name: u32) -> Result {
    gl.bind_buffer(target.try_into()?, name)
}

pub unsafe fn buffer_data(gl: &mut Context, target: u32, length: isize, data: *const c_void, usage: u32) -> Result {
    let (target, length, usage) = (target.try_into()?, size("the size", length)?, usage.try_into()?);
    if data.is_null() {
        return gl.buffer_zeros(target, length, usage);
    }
    // SAFETY: the program passes `length` bytes.
    gl.buffer_data(target, unsafe { slice(data.cast(), length) }?, usage)
}

pub unsafe fn buffer_sub_data(
    gl: &mut Context,
    target: u32,
    offset: isize,
    length: isize,
    data: *const c_void,
) -> Result {
    let (target, offset, length) = (target.try_into()?, size("the offset", offset)?, size("the size", length)?);
    // SAFETY: the program passes `length` bytes.
    gl.buffer_sub_data(target, offset, unsafe { slice(data.cast(), length) }?)
}

pub unsafe fn get_buffer_sub_data(
    gl: &mut Context,
    target: u32,
    offset: isize,
    length: isize,
    data: *mut c_void,
) -> Result {
    let (target, offset, length) = (target.try_into()?, size("the offset", offset)?, size("the size", length)?);
    // SAFETY: the program has room for `length` bytes.
    gl.get_buffer_sub_data(target, offset, unsafe { slice_mut(data.cast(), length) }?)
}

pub fn get_buffer_parameter(gl: &mut Context, target: u32, name: u32, out: Out) -> Result {
    out.write(gl.get_buffer_parameter(target.try_into()?, name)?)
}

pub fn map_buffer(gl: &mut Context, target: u32, access: u32) -> Result<*mut c_void> {
    gl.map_buffer(target.try_into()?, access.try_into()?).map(with_exposed_provenance_mut)
}

pub fn map_buffer_range(
    gl: &mut Context,
    target: u32,
    offset: isize,
    length: isize,
    access: u32,
) -> Result<*mut c_void> {
    let (target, offset, length) = (target.try_into()?, size("the offset", offset)?, size("the length", length)?);
    gl.map_buffer_range(target, offset, length, access).map(with_exposed_provenance_mut)
}

pub fn flush_mapped_buffer_range(gl: &mut Context, target: u32, offset: isize, length: isize) -> Result {
    gl.flush_mapped_buffer_range(target.try_into()?, size("the offset", offset)?, size("the length", length)?)
}

pub fn unmap_buffer(gl: &mut Context, target: u32) -> Result<u8> {
    gl.unmap_buffer(target.try_into()?).map(|()| 1)
}

pub unsafe fn get_buffer_pointerv(gl: &mut Context, target: u32, name: u32, out: *mut *mut c_void) -> Result {
    if name != GL_BUFFER_MAP_POINTER {
        return Err(Error::bad_enum(name, "GL_BUFFER_MAP_POINTER"));
    }
    let address = gl.get_buffer_pointer(target.try_into()?)?;
    // SAFETY: the program has room for one pointer.
    unsafe { write(out, [with_exposed_provenance_mut(address)]) }
}

pub fn bind_buffer_base(gl: &mut Context, target: u32, index: u32, name: u32) -> Result {
    gl.bind_buffer_base(target.try_into()?, index, name)
}

pub fn bind_buffer_offset_ext(gl: &mut Context, target: u32, index: u32, name: u32, offset: isize) -> Result {
    only(target, GL_TRANSFORM_FEEDBACK_BUFFER)?;
    gl.bind_buffer_range(target.try_into()?, index, name, size("the offset", offset)?, None)
}

pub fn bind_buffer_range(gl: &mut Context, target: u32, index: u32, name: u32, offset: isize, length: isize) -> Result {
    if name == 0 {
        return bind_buffer_base(gl, target, index, name);
    }
    gl.bind_buffer_range(target.try_into()?, index, name, size("the offset", offset)?, Some(size("the size", length)?))
}

pub fn copy_buffer_sub_data(
    gl: &mut Context,
    from: u32,
    to: u32,
    from_offset: isize,
    to_offset: isize,
    length: isize,
) -> Result {
    let from = (from.try_into()?, size("the offset to read at", from_offset)?);
    let to = (to.try_into()?, size("the offset to write at", to_offset)?);
    gl.copy_buffer_sub_data(from, to, size("the size", length)?)
}

pub fn invalidate_buffer_data(gl: &mut Context, name: u32) -> Result {
    gl.invalidate_buffer(name, None)
}

pub fn invalidate_buffer_sub_data(gl: &mut Context, name: u32, offset: isize, length: isize) -> Result {
    let offset = size("the offset", offset)?;
    gl.invalidate_buffer(name, Some(offset..offset + size("the length", length)?))
}
