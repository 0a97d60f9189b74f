#![allow(unused_variables)]

use super::*;

pub fn cull_face(gl: &mut Context, mode: u32) -> Result {
    unbuilt()
}

pub fn front_face(gl: &mut Context, mode: u32) -> Result {
    unbuilt()
}

pub fn line_stipple(gl: &mut Context, factor: i32, pattern: u16) -> Result {
    unbuilt()
}

pub fn line_width(gl: &mut Context, width: f32) -> Result {
    unbuilt()
}

pub fn point_parameter(gl: &mut Context, pname: u32, params: Params) -> Result {
    unbuilt()
}

pub fn point_size(gl: &mut Context, size: f32) -> Result {
    unbuilt()
}

pub fn polygon_mode(gl: &mut Context, face: u32, mode: u32) -> Result {
    unbuilt()
}

pub fn polygon_offset(gl: &mut Context, factor: f32, units: f32) -> Result {
    unbuilt()
}

pub fn polygon_offset_ext(gl: &mut Context, factor: f32, bias: f32) -> Result {
    unbuilt()
}

pub fn raster_pos<T: Number, const N: usize>(gl: &mut Context, components: [T; N]) -> Result {
    unbuilt()
}

pub fn window_pos<T: Number, const N: usize>(gl: &mut Context, components: [T; N]) -> Result {
    unbuilt()
}
