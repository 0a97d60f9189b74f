#![allow(unused_variables)]

use super::*;

pub fn bind_framebuffer(gl: &mut Context, target: u32, framebuffer: u32) -> Result {
    unbuilt()
}

pub fn bind_framebuffer_ext(gl: &mut Context, target: u32, framebuffer: u32) -> Result {
    unbuilt()
}

pub fn bind_renderbuffer(gl: &mut Context, target: u32, renderbuffer: u32) -> Result {
    unbuilt()
}

pub fn bind_renderbuffer_ext(gl: &mut Context, target: u32, renderbuffer: u32) -> Result {
    unbuilt()
}

pub fn blit_framebuffer(
    gl: &mut Context,
    src_x0: i32,
    src_y0: i32,
    src_x1: i32,
    src_y1: i32,
    dst_x0: i32,
    dst_y0: i32,
    dst_x1: i32,
    dst_y1: i32,
    mask: u32,
    filter: u32,
) -> Result {
    unbuilt()
}

pub fn check_framebuffer_status(gl: &mut Context, target: u32) -> Result<u32> {
    unbuilt()
}

pub unsafe fn delete_framebuffers(gl: &mut Context, n: i32, framebuffers: *const u32) -> Result {
    unbuilt()
}

pub unsafe fn delete_renderbuffers(gl: &mut Context, n: i32, renderbuffers: *const u32) -> Result {
    unbuilt()
}

pub fn framebuffer_renderbuffer(
    gl: &mut Context,
    target: u32,
    attachment: u32,
    renderbuffertarget: u32,
    renderbuffer: u32,
) -> Result {
    unbuilt()
}

pub fn framebuffer_texture_1d(
    gl: &mut Context,
    target: u32,
    attachment: u32,
    textarget: u32,
    texture: u32,
    level: i32,
) -> Result {
    unbuilt()
}

pub fn framebuffer_texture_2d(
    gl: &mut Context,
    target: u32,
    attachment: u32,
    textarget: u32,
    texture: u32,
    level: i32,
) -> Result {
    unbuilt()
}

pub fn framebuffer_texture_3d(
    gl: &mut Context,
    target: u32,
    attachment: u32,
    textarget: u32,
    texture: u32,
    level: i32,
    zoffset: i32,
) -> Result {
    unbuilt()
}

pub fn framebuffer_texture_layer(
    gl: &mut Context,
    target: u32,
    attachment: u32,
    texture: u32,
    level: i32,
    layer: i32,
) -> Result {
    unbuilt()
}

pub unsafe fn gen_framebuffers(gl: &mut Context, n: i32, framebuffers: *mut u32) -> Result {
    unbuilt()
}

pub unsafe fn gen_renderbuffers(gl: &mut Context, n: i32, renderbuffers: *mut u32) -> Result {
    unbuilt()
}

pub fn get_framebuffer_attachment_parameter(
    gl: &mut Context,
    target: u32,
    attachment: u32,
    pname: u32,
    out: Out,
) -> Result {
    unbuilt()
}

pub fn get_renderbuffer_parameter(gl: &mut Context, target: u32, pname: u32, out: Out) -> Result {
    unbuilt()
}

pub fn is_framebuffer(gl: &mut Context, framebuffer: u32) -> Result<u8> {
    unbuilt()
}

pub fn is_renderbuffer(gl: &mut Context, renderbuffer: u32) -> Result<u8> {
    unbuilt()
}

pub fn renderbuffer_storage(gl: &mut Context, target: u32, internalformat: u32, width: i32, height: i32) -> Result {
    unbuilt()
}

pub fn renderbuffer_storage_multisample(
    gl: &mut Context,
    target: u32,
    samples: i32,
    internalformat: u32,
    width: i32,
    height: i32,
) -> Result {
    unbuilt()
}
