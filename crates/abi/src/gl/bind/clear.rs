#![allow(unused_variables)]

use super::*;

pub fn accum(gl: &mut Context, op: u32, value: f32) -> Result {
    unbuilt()
}

pub fn clear(gl: &mut Context, mask: u32) -> Result {
    unbuilt()
}

pub fn clear_accum(gl: &mut Context, red: f32, green: f32, blue: f32, alpha: f32) -> Result {
    unbuilt()
}

pub fn clear_color(gl: &mut Context, red: f32, green: f32, blue: f32, alpha: f32) -> Result {
    unbuilt()
}

pub fn clear_depth(gl: &mut Context, depth: f64) -> Result {
    unbuilt()
}

pub fn clear_index(gl: &mut Context, c: f32) -> Result {
    unbuilt()
}

pub fn clear_stencil(gl: &mut Context, s: i32) -> Result {
    unbuilt()
}

pub fn draw_buffer(gl: &mut Context, buf: u32) -> Result {
    unbuilt()
}

pub fn read_buffer(gl: &mut Context, src: u32) -> Result {
    unbuilt()
}
