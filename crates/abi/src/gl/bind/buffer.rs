#![allow(unused_variables)]

use super::*;

pub fn bind_buffer(gl: &mut Context, target: u32, buffer: u32) -> Result {
    unbuilt()
}

pub unsafe fn buffer_data(gl: &mut Context, target: u32, size: isize, data: *const c_void, usage: u32) -> Result {
    unbuilt()
}

pub unsafe fn buffer_sub_data(
    gl: &mut Context,
    target: u32,
    offset: isize,
    size: isize,
    data: *const c_void,
) -> Result {
    unbuilt()
}

pub unsafe fn delete_buffers(gl: &mut Context, n: i32, buffers: *const u32) -> Result {
    unbuilt()
}

pub fn flush_mapped_buffer_range(gl: &mut Context, target: u32, offset: isize, length: isize) -> Result {
    unbuilt()
}

pub unsafe fn gen_buffers(gl: &mut Context, n: i32, buffers: *mut u32) -> Result {
    unbuilt()
}

pub fn get_buffer_parameter(gl: &mut Context, target: u32, pname: u32, out: Out) -> Result {
    unbuilt()
}

pub unsafe fn get_buffer_pointerv(gl: &mut Context, target: u32, pname: u32, params: *mut *mut c_void) -> Result {
    unbuilt()
}

pub unsafe fn get_buffer_sub_data(
    gl: &mut Context,
    target: u32,
    offset: isize,
    size: isize,
    data: *mut c_void,
) -> Result {
    unbuilt()
}

pub fn is_buffer(gl: &mut Context, buffer: u32) -> Result<u8> {
    unbuilt()
}

pub fn map_buffer(gl: &mut Context, target: u32, access: u32) -> Result<*mut c_void> {
    unbuilt()
}

pub fn map_buffer_range(
    gl: &mut Context,
    target: u32,
    offset: isize,
    length: isize,
    access: u32,
) -> Result<*mut c_void> {
    unbuilt()
}

pub fn unmap_buffer(gl: &mut Context, target: u32) -> Result<u8> {
    unbuilt()
}
