#![allow(unused_variables)]

use super::*;

pub fn eval_coord<T: Number, const N: usize>(gl: &mut Context, components: [T; N]) -> Result {
    unbuilt()
}

pub fn eval_mesh1(gl: &mut Context, mode: u32, i1: i32, i2: i32) -> Result {
    unbuilt()
}

pub fn eval_mesh2(gl: &mut Context, mode: u32, i1: i32, i2: i32, j1: i32, j2: i32) -> Result {
    unbuilt()
}

pub fn eval_point1(gl: &mut Context, i: i32) -> Result {
    unbuilt()
}

pub fn eval_point2(gl: &mut Context, i: i32, j: i32) -> Result {
    unbuilt()
}

pub fn get_map(gl: &mut Context, target: u32, query: u32, out: Out) -> Result {
    unbuilt()
}

pub unsafe fn map1<T: Number>(
    gl: &mut Context,
    target: u32,
    u1: T,
    u2: T,
    stride: i32,
    order: i32,
    points: *const T,
) -> Result {
    unbuilt()
}

pub unsafe fn map2<T: Number>(
    gl: &mut Context,
    target: u32,
    u1: T,
    u2: T,
    ustride: i32,
    uorder: i32,
    v1: T,
    v2: T,
    vstride: i32,
    vorder: i32,
    points: *const T,
) -> Result {
    unbuilt()
}

pub fn map_grid1<T: Number>(gl: &mut Context, un: i32, u1: T, u2: T) -> Result {
    unbuilt()
}

pub fn map_grid2<T: Number>(gl: &mut Context, un: i32, u1: T, u2: T, vn: i32, v1: T, v2: T) -> Result {
    unbuilt()
}
