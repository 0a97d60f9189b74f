#![allow(unused_variables)]

use super::*;

pub fn get_tex_gen(gl: &mut Context, coord: u32, pname: u32, out: Out) -> Result {
    unbuilt()
}

pub fn tex_gen(gl: &mut Context, coord: u32, pname: u32, params: Params) -> Result {
    unbuilt()
}
