#![allow(unused_variables)]

use super::*;

pub fn call_list(gl: &mut Context, list: u32) -> Result {
    unbuilt()
}

pub unsafe fn call_lists(gl: &mut Context, n: i32, data_type: u32, lists: *const c_void) -> Result {
    unbuilt()
}

pub fn delete_lists(gl: &mut Context, list: u32, range: i32) -> Result {
    unbuilt()
}

pub fn end_list(gl: &mut Context) -> Result {
    unbuilt()
}

pub fn gen_lists(gl: &mut Context, range: i32) -> Result<u32> {
    unbuilt()
}

pub fn is_list(gl: &mut Context, list: u32) -> Result<u8> {
    unbuilt()
}

pub fn list_base(gl: &mut Context, base: u32) -> Result {
    unbuilt()
}

pub fn new_list(gl: &mut Context, list: u32, mode: u32) -> Result {
    unbuilt()
}
