#![allow(unused_variables)]

use super::*;

pub fn clip_control(gl: &mut Context, origin: u32, depth: u32) -> Result {
    unbuilt()
}

pub unsafe fn clip_plane(gl: &mut Context, plane: u32, equation: *const f64) -> Result {
    unbuilt()
}

pub fn depth_range(gl: &mut Context, n: f64, f: f64) -> Result {
    unbuilt()
}

pub fn frustum(gl: &mut Context, left: f64, right: f64, bottom: f64, top: f64, z_near: f64, z_far: f64) -> Result {
    unbuilt()
}

pub unsafe fn get_clip_plane(gl: &mut Context, plane: u32, equation: *mut f64) -> Result {
    unbuilt()
}

pub fn load_identity(gl: &mut Context) -> Result {
    unbuilt()
}

pub unsafe fn load_matrix<T: Number>(gl: &mut Context, m: *const T) -> Result {
    unbuilt()
}

pub unsafe fn load_transpose_matrix<T: Number>(gl: &mut Context, m: *const T) -> Result {
    unbuilt()
}

pub fn matrix_mode(gl: &mut Context, mode: u32) -> Result {
    unbuilt()
}

pub unsafe fn mult_matrix<T: Number>(gl: &mut Context, m: *const T) -> Result {
    unbuilt()
}

pub unsafe fn mult_transpose_matrix<T: Number>(gl: &mut Context, m: *const T) -> Result {
    unbuilt()
}

pub fn ortho(gl: &mut Context, left: f64, right: f64, bottom: f64, top: f64, z_near: f64, z_far: f64) -> Result {
    unbuilt()
}

pub fn pop_matrix(gl: &mut Context) -> Result {
    unbuilt()
}

pub fn push_matrix(gl: &mut Context) -> Result {
    unbuilt()
}

pub fn rotate<T: Number>(gl: &mut Context, angle: T, x: T, y: T, z: T) -> Result {
    unbuilt()
}

pub fn scale<T: Number>(gl: &mut Context, x: T, y: T, z: T) -> Result {
    unbuilt()
}

pub fn translate<T: Number>(gl: &mut Context, x: T, y: T, z: T) -> Result {
    unbuilt()
}

pub fn viewport(gl: &mut Context, x: i32, y: i32, width: i32, height: i32) -> Result {
    unbuilt()
}
