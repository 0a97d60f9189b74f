#![allow(unused_variables)]

use super::*;

pub unsafe fn feedback_buffer(gl: &mut Context, size: i32, data_type: u32, buffer: *mut f32) -> Result {
    unbuilt()
}

pub fn init_names(gl: &mut Context) -> Result {
    unbuilt()
}

pub fn load_name(gl: &mut Context, name: u32) -> Result {
    unbuilt()
}

pub fn pass_through(gl: &mut Context, token: f32) -> Result {
    unbuilt()
}

pub fn pop_name(gl: &mut Context) -> Result {
    unbuilt()
}

pub fn push_name(gl: &mut Context, name: u32) -> Result {
    unbuilt()
}

pub fn render_mode(gl: &mut Context, mode: u32) -> Result<i32> {
    unbuilt()
}

pub unsafe fn select_buffer(gl: &mut Context, size: i32, buffer: *mut u32) -> Result {
    unbuilt()
}
