#![allow(unused_variables)]

use super::*;

pub fn begin(gl: &mut Context, mode: u32) -> Result {
    unbuilt()
}

pub fn color<T: Number, const N: usize>(gl: &mut Context, components: [T; N]) -> Result {
    unbuilt()
}

pub fn edge_flag(gl: &mut Context, flag: u8) -> Result {
    unbuilt()
}

pub unsafe fn edge_flagv(gl: &mut Context, flag: *const u8) -> Result {
    unbuilt()
}

pub fn end(gl: &mut Context) -> Result {
    unbuilt()
}

pub fn fog_coord<T: Number, const N: usize>(gl: &mut Context, components: [T; N]) -> Result {
    unbuilt()
}

pub fn index<T: Number, const N: usize>(gl: &mut Context, components: [T; N]) -> Result {
    unbuilt()
}

pub fn multi_tex_coord<T: Number, const N: usize>(gl: &mut Context, target: u32, components: [T; N]) -> Result {
    unbuilt()
}

pub fn normal<T: Number, const N: usize>(gl: &mut Context, components: [T; N]) -> Result {
    unbuilt()
}

pub fn rect<T: Number>(gl: &mut Context, x1: T, y1: T, x2: T, y2: T) -> Result {
    unbuilt()
}

pub unsafe fn rect_corners<T: Number>(gl: &mut Context, v1: *const T, v2: *const T) -> Result {
    unbuilt()
}

pub fn secondary_color<T: Number, const N: usize>(gl: &mut Context, components: [T; N]) -> Result {
    unbuilt()
}

pub fn tex_coord<T: Number, const N: usize>(gl: &mut Context, components: [T; N]) -> Result {
    unbuilt()
}

pub fn vertex<T: Number, const N: usize>(gl: &mut Context, components: [T; N]) -> Result {
    unbuilt()
}
