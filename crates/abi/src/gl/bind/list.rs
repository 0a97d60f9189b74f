use super::*;
use bytemuck::pod_read_unaligned;

pub fn new_list(gl: &mut Context, name: u32, mode: u32) -> Result {
    gl.new_list(name, mode.try_into()?)
}

pub fn end_list(gl: &mut Context) -> Result {
    gl.end_list()
}

pub fn call_list(gl: &mut Context, name: u32) -> Result {
    gl.call_list(name)
}

pub unsafe fn call_lists(gl: &mut Context, count: i32, data_type: u32, offsets: *const c_void) -> Result {
    let (width, decode): (usize, fn(&[u8]) -> u32) = match data_type {
        GL_BYTE => (1, |bytes| bytes[0] as i8 as u32),
        GL_UNSIGNED_BYTE => (1, big_endian),
        GL_SHORT => (2, |bytes| pod_read_unaligned::<i16>(bytes) as u32),
        GL_UNSIGNED_SHORT => (2, |bytes| pod_read_unaligned::<u16>(bytes).into()),
        GL_INT | GL_UNSIGNED_INT => (4, pod_read_unaligned),
        GL_FLOAT => (4, |bytes| pod_read_unaligned::<f32>(bytes) as i64 as u32),
        GL_2_BYTES => (2, big_endian),
        GL_3_BYTES => (3, big_endian),
        GL_4_BYTES => (4, big_endian),
        _ => return Err(Error::bad_enum(data_type, "a type of list offsets")),
    };
    // SAFETY: the program passes `count` offsets.
    let bytes = unsafe { slice(offsets.cast::<u8>(), size("n", count)?.saturating_mul(width))? };
    let mut offsets = Vec::new();
    offsets.try_reserve_exact(bytes.len() / width)?;
    offsets.extend(bytes.chunks_exact(width).map(decode));
    gl.call_lists(&offsets)
}

fn big_endian(bytes: &[u8]) -> u32 {
    bytes.iter().fold(0, |value, byte| value << 8 | u32::from(*byte))
}

pub fn list_base(gl: &mut Context, base: u32) -> Result {
    gl.list_base(base)
}

pub fn gen_lists(gl: &mut Context, range: i32) -> Result<u32> {
    gl.gen_lists(size("range", range)? as u32)
}

pub fn delete_lists(gl: &mut Context, first: u32, range: i32) -> Result {
    gl.delete_lists(first, size("range", range)? as u32)
}

pub fn is_list(gl: &mut Context, name: u32) -> Result<u8> {
    gl.is_list(name).map(u8::from)
}
