#![allow(unused_variables)]

use super::*;

pub fn begin_query(gl: &mut Context, target: u32, id: u32) -> Result {
    unbuilt()
}

pub unsafe fn delete_queries(gl: &mut Context, n: i32, ids: *const u32) -> Result {
    unbuilt()
}

pub fn end_query(gl: &mut Context, target: u32) -> Result {
    unbuilt()
}

pub unsafe fn gen_queries(gl: &mut Context, n: i32, ids: *mut u32) -> Result {
    unbuilt()
}

pub fn get_query_object(gl: &mut Context, id: u32, pname: u32, out: Out) -> Result {
    unbuilt()
}

pub fn get_query(gl: &mut Context, target: u32, pname: u32, out: Out) -> Result {
    unbuilt()
}

pub fn is_query(gl: &mut Context, id: u32) -> Result<u8> {
    unbuilt()
}
