//! Sampler objects.

use super::texture::{integer_param, param};
use super::*;

pub unsafe fn gen_samplers(gl: &mut Context, count: i32, names: *mut u32) -> Result {
    // SAFETY: the array has room for `count` names.
    gl.gen_samplers(unsafe { slice_mut(names, size("the count", count)?) }?)
}

pub unsafe fn delete_samplers(gl: &mut Context, count: i32, names: *const u32) -> Result {
    // SAFETY: the array holds `count` names.
    gl.delete_samplers(unsafe { slice(names, size("the count", count)?) }?)
}

pub fn is_sampler(gl: &mut Context, name: u32) -> Result<u8> {
    gl.is_sampler(name).map(u8::from)
}

pub fn bind_sampler(gl: &mut Context, unit: u32, name: u32) -> Result {
    gl.bind_sampler(unit as usize, name)
}

pub fn sampler_parameter(gl: &mut Context, sampler: u32, name: u32, params: Params) -> Result {
    gl.sampler_parameter(sampler, param(gl, name, params)?)
}

pub fn sampler_parameter_i(gl: &mut Context, sampler: u32, name: u32, params: Params) -> Result {
    gl.sampler_parameter(sampler, integer_param(gl, name, params)?)
}

pub fn get_sampler_parameter(gl: &mut Context, sampler: u32, name: u32, out: Out) -> Result {
    out.write(gl.get_sampler_parameter(sampler, name)?)
}

pub fn get_sampler_parameter_i(gl: &mut Context, sampler: u32, name: u32, out: Out) -> Result {
    out.write(gl.get_sampler_parameter_integers(sampler, name)?)
}
