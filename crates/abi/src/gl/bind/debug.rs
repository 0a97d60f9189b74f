#![allow(unused_variables)]

use super::*;

pub unsafe fn debug_message_callback(gl: &mut Context, callback: DebugProc, user_param: *const c_void) -> Result {
    unbuilt()
}

pub unsafe fn debug_message_control(
    gl: &mut Context,
    source: u32,
    data_type: u32,
    severity: u32,
    count: i32,
    ids: *const u32,
    enabled: u8,
) -> Result {
    unbuilt()
}

pub unsafe fn debug_message_insert(
    gl: &mut Context,
    source: u32,
    data_type: u32,
    id: u32,
    severity: u32,
    length: i32,
    buf: *const c_char,
) -> Result {
    unbuilt()
}

pub unsafe fn get_debug_message_log(
    gl: &mut Context,
    count: u32,
    buf_size: i32,
    sources: *mut u32,
    types: *mut u32,
    ids: *mut u32,
    severities: *mut u32,
    lengths: *mut i32,
    message_log: *mut c_char,
) -> Result<u32> {
    unbuilt()
}

pub unsafe fn get_object_label(
    gl: &mut Context,
    identifier: u32,
    name: u32,
    buf_size: i32,
    length: *mut i32,
    label: *mut c_char,
) -> Result {
    unbuilt()
}

pub unsafe fn get_object_ptr_label(
    gl: &mut Context,
    ptr: *const c_void,
    buf_size: i32,
    length: *mut i32,
    label: *mut c_char,
) -> Result {
    unbuilt()
}

pub unsafe fn object_label(gl: &mut Context, identifier: u32, name: u32, length: i32, label: *const c_char) -> Result {
    unbuilt()
}

pub unsafe fn object_ptr_label(gl: &mut Context, ptr: *const c_void, length: i32, label: *const c_char) -> Result {
    unbuilt()
}

pub fn pop_debug_group(gl: &mut Context) -> Result {
    unbuilt()
}

pub unsafe fn push_debug_group(gl: &mut Context, source: u32, id: u32, length: i32, message: *const c_char) -> Result {
    unbuilt()
}
