//! Compressed texture images.

use super::texture_image::{has_border, on_target, sides};
use super::*;
use crate::gl::pixel_data::{destination_bytes, source_bytes};
use ferrogl::Blocks;

unsafe fn blocks<'a>(gl: &Context, format: u32, len: i32, data: *const c_void) -> Result<Blocks<'a>> {
    let (format, len) = (format.try_into()?, size("the image size", len)?);
    // SAFETY: `data` leads to `len` bytes, or is an offset into the unpack buffer.
    Ok(Blocks { format, len, data: unsafe { source_bytes(gl, len, data) }? })
}

unsafe fn compressed_tex_image<const N: usize>(
    gl: &mut Context,
    target: u32,
    level: i32,
    format: u32,
    size: [i32; N],
    border: i32,
    len: i32,
    data: *const c_void,
) -> Result {
    on_target(target, |target| {
        // SAFETY: `data` leads to `len` bytes, or is an offset into the unpack buffer.
        let blocks = unsafe { blocks(gl, format, len, if target.is_proxy() { std::ptr::null() } else { data }) }?;
        if let (true, &[width, height]) = (blocks.format.is_paletted(), &size[..]) {
            ensure!(!has_border(border)?, InvalidValue, "{} cannot have a border", blocks.format);
            let last_level = side("the negated level", level.saturating_neg())?;
            return gl.paletted_tex_image(target, last_level, sides([width, height])?, blocks);
        }
        gl.compressed_tex_image(target, side("the level", level)?, sides(size)?, has_border(border)?, blocks)
    })
}

pub unsafe fn get_compressed_tex_image(gl: &mut Context, target: u32, level: i32, data: *mut c_void) -> Result {
    let (target, level) = (target.try_into()?, side("the level", level)?);
    // SAFETY: the memory has room for the level's compressed size.
    let data = unsafe { destination_bytes(gl, gl.compressed_len(target, level)?, data) }?;
    gl.get_compressed_tex_image(target, level, data)
}

pub unsafe fn compressed_tex_image_1d(
    gl: &mut Context,
    target: u32,
    level: i32,
    format: u32,
    width: i32,
    border: i32,
    len: i32,
    data: *const c_void,
) -> Result {
    // SAFETY: `data` leads to `len` bytes, or is an offset into the unpack buffer.
    unsafe { compressed_tex_image(gl, target, level, format, [width], border, len, data) }
}

pub unsafe fn compressed_tex_image_2d(
    gl: &mut Context,
    target: u32,
    level: i32,
    format: u32,
    width: i32,
    height: i32,
    border: i32,
    len: i32,
    data: *const c_void,
) -> Result {
    // SAFETY: `data` leads to `len` bytes, or is an offset into the unpack buffer.
    unsafe { compressed_tex_image(gl, target, level, format, [width, height], border, len, data) }
}

pub unsafe fn compressed_tex_image_3d(
    gl: &mut Context,
    target: u32,
    level: i32,
    format: u32,
    width: i32,
    height: i32,
    depth: i32,
    border: i32,
    len: i32,
    data: *const c_void,
) -> Result {
    // SAFETY: `data` leads to `len` bytes, or is an offset into the unpack buffer.
    unsafe { compressed_tex_image(gl, target, level, format, [width, height, depth], border, len, data) }
}

pub unsafe fn compressed_tex_sub_image_1d(
    gl: &mut Context,
    target: u32,
    level: i32,
    x: i32,
    width: i32,
    format: u32,
    len: i32,
    data: *const c_void,
) -> Result {
    // SAFETY: `data` leads to `len` bytes, or is an offset into the unpack buffer.
    let blocks = unsafe { blocks(gl, format, len, data) }?;
    gl.compressed_tex_sub_image(target.try_into()?, side("the level", level)?, [x], sides([width])?, blocks)
}

pub unsafe fn compressed_tex_sub_image_2d(
    gl: &mut Context,
    target: u32,
    level: i32,
    x: i32,
    y: i32,
    width: i32,
    height: i32,
    format: u32,
    len: i32,
    data: *const c_void,
) -> Result {
    // SAFETY: `data` leads to `len` bytes, or is an offset into the unpack buffer.
    let blocks = unsafe { blocks(gl, format, len, data) }?;
    gl.compressed_tex_sub_image(target.try_into()?, side("the level", level)?, [x, y], sides([width, height])?, blocks)
}

pub unsafe fn compressed_tex_sub_image_3d(
    gl: &mut Context,
    target: u32,
    level: i32,
    x: i32,
    y: i32,
    z: i32,
    width: i32,
    height: i32,
    depth: i32,
    format: u32,
    len: i32,
    data: *const c_void,
) -> Result {
    // SAFETY: `data` leads to `len` bytes, or is an offset into the unpack buffer.
    let blocks = unsafe { blocks(gl, format, len, data) }?;
    gl.compressed_tex_sub_image(
        target.try_into()?,
        side("the level", level)?,
        [x, y, z],
        sides([width, height, depth])?,
        blocks,
    )
}
