#![allow(unused_variables)]

use super::*;

pub fn color_material(gl: &mut Context, face: u32, mode: u32) -> Result {
    unbuilt()
}

pub fn get_light(gl: &mut Context, light: u32, pname: u32, out: Out) -> Result {
    unbuilt()
}

pub fn get_material(gl: &mut Context, face: u32, pname: u32, out: Out) -> Result {
    unbuilt()
}

pub fn light_model(gl: &mut Context, pname: u32, params: Params) -> Result {
    unbuilt()
}

pub fn light(gl: &mut Context, light: u32, pname: u32, params: Params) -> Result {
    unbuilt()
}

pub fn material(gl: &mut Context, face: u32, pname: u32, params: Params) -> Result {
    unbuilt()
}

pub fn shade_model(gl: &mut Context, mode: u32) -> Result {
    unbuilt()
}
