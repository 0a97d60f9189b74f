#![allow(unused_variables)]

use super::*;

pub fn get_tex_env(gl: &mut Context, target: u32, pname: u32, out: Out) -> Result {
    unbuilt()
}

pub fn tex_env(gl: &mut Context, target: u32, pname: u32, params: Params) -> Result {
    unbuilt()
}
