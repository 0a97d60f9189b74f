#![allow(unused_variables)]

use super::*;

pub fn array_element(gl: &mut Context, i: i32) -> Result {
    unbuilt()
}

pub fn bind_vertex_array(gl: &mut Context, array: u32) -> Result {
    unbuilt()
}

pub fn client_active_texture(gl: &mut Context, texture: u32) -> Result {
    unbuilt()
}

pub unsafe fn color_pointer(
    gl: &mut Context,
    size: i32,
    data_type: u32,
    stride: i32,
    pointer: *const c_void,
) -> Result {
    unbuilt()
}

pub unsafe fn color_pointer_ext(
    gl: &mut Context,
    size: i32,
    data_type: u32,
    stride: i32,
    count: i32,
    pointer: *const c_void,
) -> Result {
    unbuilt()
}

pub unsafe fn delete_vertex_arrays(gl: &mut Context, n: i32, arrays: *const u32) -> Result {
    unbuilt()
}

pub fn disable_client_state(gl: &mut Context, array: u32) -> Result {
    unbuilt()
}

pub fn draw_arrays(gl: &mut Context, mode: u32, first: i32, count: i32) -> Result {
    unbuilt()
}

pub unsafe fn draw_elements(gl: &mut Context, mode: u32, count: i32, data_type: u32, indices: *const c_void) -> Result {
    unbuilt()
}

pub unsafe fn draw_range_elements(
    gl: &mut Context,
    mode: u32,
    start: u32,
    end: u32,
    count: i32,
    data_type: u32,
    indices: *const c_void,
) -> Result {
    unbuilt()
}

pub unsafe fn edge_flag_pointer(gl: &mut Context, stride: i32, pointer: *const c_void) -> Result {
    unbuilt()
}

pub unsafe fn edge_flag_pointer_ext(gl: &mut Context, stride: i32, count: i32, pointer: *const u8) -> Result {
    unbuilt()
}

pub fn enable_client_state(gl: &mut Context, array: u32) -> Result {
    unbuilt()
}

pub unsafe fn fog_coord_pointer(gl: &mut Context, data_type: u32, stride: i32, pointer: *const c_void) -> Result {
    unbuilt()
}

pub unsafe fn gen_vertex_arrays(gl: &mut Context, n: i32, arrays: *mut u32) -> Result {
    unbuilt()
}

pub unsafe fn index_pointer(gl: &mut Context, data_type: u32, stride: i32, pointer: *const c_void) -> Result {
    unbuilt()
}

pub unsafe fn index_pointer_ext(
    gl: &mut Context,
    data_type: u32,
    stride: i32,
    count: i32,
    pointer: *const c_void,
) -> Result {
    unbuilt()
}

pub unsafe fn interleaved_arrays(gl: &mut Context, format: u32, stride: i32, pointer: *const c_void) -> Result {
    unbuilt()
}

pub fn is_vertex_array(gl: &mut Context, array: u32) -> Result<u8> {
    unbuilt()
}

pub fn lock_arrays_ext(gl: &mut Context, first: i32, count: i32) -> Result {
    unbuilt()
}

pub unsafe fn multi_draw_arrays(
    gl: &mut Context,
    mode: u32,
    first: *const i32,
    count: *const i32,
    drawcount: i32,
) -> Result {
    unbuilt()
}

pub unsafe fn multi_draw_elements(
    gl: &mut Context,
    mode: u32,
    count: *const i32,
    data_type: u32,
    indices: *const *const c_void,
    drawcount: i32,
) -> Result {
    unbuilt()
}

pub unsafe fn normal_pointer(gl: &mut Context, data_type: u32, stride: i32, pointer: *const c_void) -> Result {
    unbuilt()
}

pub unsafe fn normal_pointer_ext(
    gl: &mut Context,
    data_type: u32,
    stride: i32,
    count: i32,
    pointer: *const c_void,
) -> Result {
    unbuilt()
}

pub unsafe fn secondary_color_pointer(
    gl: &mut Context,
    size: i32,
    data_type: u32,
    stride: i32,
    pointer: *const c_void,
) -> Result {
    unbuilt()
}

pub unsafe fn tex_coord_pointer(
    gl: &mut Context,
    size: i32,
    data_type: u32,
    stride: i32,
    pointer: *const c_void,
) -> Result {
    unbuilt()
}

pub unsafe fn tex_coord_pointer_ext(
    gl: &mut Context,
    size: i32,
    data_type: u32,
    stride: i32,
    count: i32,
    pointer: *const c_void,
) -> Result {
    unbuilt()
}

pub fn unlock_arrays_ext(gl: &mut Context) -> Result {
    unbuilt()
}

pub unsafe fn vertex_pointer(
    gl: &mut Context,
    size: i32,
    data_type: u32,
    stride: i32,
    pointer: *const c_void,
) -> Result {
    unbuilt()
}

pub unsafe fn vertex_pointer_ext(
    gl: &mut Context,
    size: i32,
    data_type: u32,
    stride: i32,
    count: i32,
    pointer: *const c_void,
) -> Result {
    unbuilt()
}

pub unsafe fn get_pointerv(gl: &mut Context, pname: u32, params: *mut *mut c_void) -> Result {
    unbuilt()
}
