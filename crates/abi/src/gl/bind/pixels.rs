#![allow(unused_variables)]

use super::*;

pub unsafe fn bitmap(
    gl: &mut Context,
    width: i32,
    height: i32,
    xorig: f32,
    yorig: f32,
    xmove: f32,
    ymove: f32,
    bitmap: *const u8,
) -> Result {
    unbuilt()
}

pub fn copy_pixels(gl: &mut Context, x: i32, y: i32, width: i32, height: i32, data_type: u32) -> Result {
    unbuilt()
}

pub unsafe fn draw_pixels(
    gl: &mut Context,
    width: i32,
    height: i32,
    format: u32,
    data_type: u32,
    pixels: *const c_void,
) -> Result {
    unbuilt()
}

pub unsafe fn get_pixel_map<T: Number>(gl: &mut Context, map: u32, values: *mut T) -> Result {
    unbuilt()
}

pub unsafe fn pixel_map<T: Number>(gl: &mut Context, map: u32, mapsize: i32, values: *const T) -> Result {
    unbuilt()
}

pub fn pixel_store(gl: &mut Context, pname: u32, params: Params) -> Result {
    unbuilt()
}

pub fn pixel_transfer(gl: &mut Context, pname: u32, params: Params) -> Result {
    unbuilt()
}

pub fn pixel_zoom(gl: &mut Context, xfactor: f32, yfactor: f32) -> Result {
    unbuilt()
}

pub unsafe fn read_pixels(
    gl: &mut Context,
    x: i32,
    y: i32,
    width: i32,
    height: i32,
    format: u32,
    data_type: u32,
    pixels: *mut c_void,
) -> Result {
    unbuilt()
}
