#![allow(unused_variables)]

use super::*;

pub fn active_texture(gl: &mut Context, texture: u32) -> Result {
    unbuilt()
}

pub unsafe fn are_textures_resident(gl: &mut Context, n: i32, textures: *const u32, residences: *mut u8) -> Result<u8> {
    unbuilt()
}

pub fn bind_texture(gl: &mut Context, target: u32, texture: u32) -> Result {
    unbuilt()
}

pub unsafe fn compressed_tex_image_1d(
    gl: &mut Context,
    target: u32,
    level: i32,
    internalformat: u32,
    width: i32,
    border: i32,
    image_size: i32,
    data: *const c_void,
) -> Result {
    unbuilt()
}

pub unsafe fn compressed_tex_image_2d(
    gl: &mut Context,
    target: u32,
    level: i32,
    internalformat: u32,
    width: i32,
    height: i32,
    border: i32,
    image_size: i32,
    data: *const c_void,
) -> Result {
    unbuilt()
}

pub unsafe fn compressed_tex_image_3d(
    gl: &mut Context,
    target: u32,
    level: i32,
    internalformat: u32,
    width: i32,
    height: i32,
    depth: i32,
    border: i32,
    image_size: i32,
    data: *const c_void,
) -> Result {
    unbuilt()
}

pub unsafe fn compressed_tex_sub_image_1d(
    gl: &mut Context,
    target: u32,
    level: i32,
    xoffset: i32,
    width: i32,
    format: u32,
    image_size: i32,
    data: *const c_void,
) -> Result {
    unbuilt()
}

pub unsafe fn compressed_tex_sub_image_2d(
    gl: &mut Context,
    target: u32,
    level: i32,
    xoffset: i32,
    yoffset: i32,
    width: i32,
    height: i32,
    format: u32,
    image_size: i32,
    data: *const c_void,
) -> Result {
    unbuilt()
}

pub unsafe fn compressed_tex_sub_image_3d(
    gl: &mut Context,
    target: u32,
    level: i32,
    xoffset: i32,
    yoffset: i32,
    zoffset: i32,
    width: i32,
    height: i32,
    depth: i32,
    format: u32,
    image_size: i32,
    data: *const c_void,
) -> Result {
    unbuilt()
}

pub fn copy_tex_image_1d(
    gl: &mut Context,
    target: u32,
    level: i32,
    internalformat: u32,
    x: i32,
    y: i32,
    width: i32,
    border: i32,
) -> Result {
    unbuilt()
}

pub fn copy_tex_image_2d(
    gl: &mut Context,
    target: u32,
    level: i32,
    internalformat: u32,
    x: i32,
    y: i32,
    width: i32,
    height: i32,
    border: i32,
) -> Result {
    unbuilt()
}

pub fn copy_tex_sub_image_1d(
    gl: &mut Context,
    target: u32,
    level: i32,
    xoffset: i32,
    x: i32,
    y: i32,
    width: i32,
) -> Result {
    unbuilt()
}

pub fn copy_tex_sub_image_2d(
    gl: &mut Context,
    target: u32,
    level: i32,
    xoffset: i32,
    yoffset: i32,
    x: i32,
    y: i32,
    width: i32,
    height: i32,
) -> Result {
    unbuilt()
}

pub fn copy_tex_sub_image_3d(
    gl: &mut Context,
    target: u32,
    level: i32,
    xoffset: i32,
    yoffset: i32,
    zoffset: i32,
    x: i32,
    y: i32,
    width: i32,
    height: i32,
) -> Result {
    unbuilt()
}

pub unsafe fn delete_textures(gl: &mut Context, n: i32, textures: *const u32) -> Result {
    unbuilt()
}

pub unsafe fn gen_textures(gl: &mut Context, n: i32, textures: *mut u32) -> Result {
    unbuilt()
}

pub fn generate_mipmap(gl: &mut Context, target: u32) -> Result {
    unbuilt()
}

pub unsafe fn get_compressed_tex_image(gl: &mut Context, target: u32, level: i32, img: *mut c_void) -> Result {
    unbuilt()
}

pub unsafe fn get_tex_image(
    gl: &mut Context,
    target: u32,
    level: i32,
    format: u32,
    data_type: u32,
    pixels: *mut c_void,
) -> Result {
    unbuilt()
}

pub fn get_tex_level_parameter(gl: &mut Context, target: u32, level: i32, pname: u32, out: Out) -> Result {
    unbuilt()
}

pub fn get_tex_parameter(gl: &mut Context, target: u32, pname: u32, out: Out) -> Result {
    unbuilt()
}

pub fn is_texture(gl: &mut Context, texture: u32) -> Result<u8> {
    unbuilt()
}

pub unsafe fn prioritize_textures(gl: &mut Context, n: i32, textures: *const u32, priorities: *const f32) -> Result {
    unbuilt()
}

pub unsafe fn tex_image_1d(
    gl: &mut Context,
    target: u32,
    level: i32,
    internalformat: i32,
    width: i32,
    border: i32,
    format: u32,
    data_type: u32,
    pixels: *const c_void,
) -> Result {
    unbuilt()
}

pub unsafe fn tex_image_2d(
    gl: &mut Context,
    target: u32,
    level: i32,
    internalformat: i32,
    width: i32,
    height: i32,
    border: i32,
    format: u32,
    data_type: u32,
    pixels: *const c_void,
) -> Result {
    unbuilt()
}

pub unsafe fn tex_image_3d(
    gl: &mut Context,
    target: u32,
    level: i32,
    internalformat: i32,
    width: i32,
    height: i32,
    depth: i32,
    border: i32,
    format: u32,
    data_type: u32,
    pixels: *const c_void,
) -> Result {
    unbuilt()
}

pub fn tex_parameter(gl: &mut Context, target: u32, pname: u32, params: Params) -> Result {
    unbuilt()
}

pub unsafe fn tex_sub_image_1d(
    gl: &mut Context,
    target: u32,
    level: i32,
    xoffset: i32,
    width: i32,
    format: u32,
    data_type: u32,
    pixels: *const c_void,
) -> Result {
    unbuilt()
}

pub unsafe fn tex_sub_image_2d(
    gl: &mut Context,
    target: u32,
    level: i32,
    xoffset: i32,
    yoffset: i32,
    width: i32,
    height: i32,
    format: u32,
    data_type: u32,
    pixels: *const c_void,
) -> Result {
    unbuilt()
}

pub unsafe fn tex_sub_image_3d(
    gl: &mut Context,
    target: u32,
    level: i32,
    xoffset: i32,
    yoffset: i32,
    zoffset: i32,
    width: i32,
    height: i32,
    depth: i32,
    format: u32,
    data_type: u32,
    pixels: *const c_void,
) -> Result {
    unbuilt()
}
