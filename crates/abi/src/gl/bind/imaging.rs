#![allow(unused_variables)]

use super::*;

pub unsafe fn color_sub_table(
    gl: &mut Context,
    target: u32,
    start: i32,
    count: i32,
    format: u32,
    data_type: u32,
    data: *const c_void,
) -> Result {
    unbuilt()
}

pub unsafe fn color_table(
    gl: &mut Context,
    target: u32,
    internalformat: u32,
    width: i32,
    format: u32,
    data_type: u32,
    table: *const c_void,
) -> Result {
    unbuilt()
}

pub fn color_table_parameter(gl: &mut Context, target: u32, pname: u32, params: Params) -> Result {
    unbuilt()
}

pub unsafe fn convolution_filter_1d(
    gl: &mut Context,
    target: u32,
    internalformat: u32,
    width: i32,
    format: u32,
    data_type: u32,
    image: *const c_void,
) -> Result {
    unbuilt()
}

pub unsafe fn convolution_filter_2d(
    gl: &mut Context,
    target: u32,
    internalformat: u32,
    width: i32,
    height: i32,
    format: u32,
    data_type: u32,
    image: *const c_void,
) -> Result {
    unbuilt()
}

pub fn convolution_parameter(gl: &mut Context, target: u32, pname: u32, params: Params) -> Result {
    unbuilt()
}

pub fn copy_color_sub_table(gl: &mut Context, target: u32, start: i32, x: i32, y: i32, width: i32) -> Result {
    unbuilt()
}

pub fn copy_color_table(gl: &mut Context, target: u32, internalformat: u32, x: i32, y: i32, width: i32) -> Result {
    unbuilt()
}

pub fn copy_convolution_filter_1d(
    gl: &mut Context,
    target: u32,
    internalformat: u32,
    x: i32,
    y: i32,
    width: i32,
) -> Result {
    unbuilt()
}

pub fn copy_convolution_filter_2d(
    gl: &mut Context,
    target: u32,
    internalformat: u32,
    x: i32,
    y: i32,
    width: i32,
    height: i32,
) -> Result {
    unbuilt()
}

pub unsafe fn get_color_table(
    gl: &mut Context,
    target: u32,
    format: u32,
    data_type: u32,
    table: *mut c_void,
) -> Result {
    unbuilt()
}

pub fn get_color_table_parameter(gl: &mut Context, target: u32, pname: u32, out: Out) -> Result {
    unbuilt()
}

pub unsafe fn get_convolution_filter(
    gl: &mut Context,
    target: u32,
    format: u32,
    data_type: u32,
    image: *mut c_void,
) -> Result {
    unbuilt()
}

pub fn get_convolution_parameter(gl: &mut Context, target: u32, pname: u32, out: Out) -> Result {
    unbuilt()
}

pub unsafe fn get_histogram(
    gl: &mut Context,
    target: u32,
    reset: u8,
    format: u32,
    data_type: u32,
    values: *mut c_void,
) -> Result {
    unbuilt()
}

pub fn get_histogram_parameter(gl: &mut Context, target: u32, pname: u32, out: Out) -> Result {
    unbuilt()
}

pub unsafe fn get_minmax(
    gl: &mut Context,
    target: u32,
    reset: u8,
    format: u32,
    data_type: u32,
    values: *mut c_void,
) -> Result {
    unbuilt()
}

pub fn get_minmax_parameter(gl: &mut Context, target: u32, pname: u32, out: Out) -> Result {
    unbuilt()
}

pub unsafe fn get_separable_filter(
    gl: &mut Context,
    target: u32,
    format: u32,
    data_type: u32,
    row: *mut c_void,
    column: *mut c_void,
    span: *mut c_void,
) -> Result {
    unbuilt()
}

pub fn histogram(gl: &mut Context, target: u32, width: i32, internalformat: u32, sink: u8) -> Result {
    unbuilt()
}

pub fn minmax(gl: &mut Context, target: u32, internalformat: u32, sink: u8) -> Result {
    unbuilt()
}

pub fn reset_histogram(gl: &mut Context, target: u32) -> Result {
    unbuilt()
}

pub fn reset_minmax(gl: &mut Context, target: u32) -> Result {
    unbuilt()
}

pub unsafe fn separable_filter_2d(
    gl: &mut Context,
    target: u32,
    internalformat: u32,
    width: i32,
    height: i32,
    format: u32,
    data_type: u32,
    row: *const c_void,
    column: *const c_void,
) -> Result {
    unbuilt()
}
