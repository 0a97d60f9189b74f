use super::*;

pub unsafe fn gen_queries(gl: &mut Context, count: i32, names: *mut u32) -> Result {
    // SAFETY: the program has room for `count` names.
    gl.gen_queries(unsafe { slice_mut(names, size("n", count)?)? })
}

pub unsafe fn delete_queries(gl: &mut Context, count: i32, names: *const u32) -> Result {
    // SAFETY: the program passes `count` names.
    gl.delete_queries(unsafe { slice(names, size("n", count)?)? })
}

pub fn is_query(gl: &mut Context, name: u32) -> Result<u8> {
    gl.is_query(name).map(u8::from)
}

pub fn begin_query(gl: &mut Context, target: u32, name: u32) -> Result {
    gl.begin_query(target.try_into()?, name)
}

pub fn end_query(gl: &mut Context, target: u32) -> Result {
    gl.end_query(target.try_into()?)
}

pub fn get_query(gl: &mut Context, target: u32, pname: u32, out: Out) -> Result {
    out.write(gl.get_query(target.try_into()?, pname)?)
}

pub fn get_query_object(gl: &mut Context, name: u32, pname: u32, out: Out) -> Result {
    match pname {
        GL_QUERY_RESULT => out.write(gl.query_result(name)?),
        // Waiting keeps the answer, and so what the program draws next, independent of timing.
        GL_QUERY_RESULT_AVAILABLE => gl.query_result(name).and_then(|_| out.write(true)),
        _ => Err(Error::bad_enum(pname, "GL_QUERY_RESULT or GL_QUERY_RESULT_AVAILABLE")),
    }
}

pub fn query_counter(gl: &mut Context, name: u32, target: u32) -> Result {
    only(target, GL_TIMESTAMP)?;
    gl.query_counter(name)
}

pub fn begin_conditional_render(gl: &mut Context, name: u32, mode: u32) -> Result {
    gl.begin_conditional_render(name, mode.try_into()?)
}

pub fn end_conditional_render(gl: &mut Context) -> Result {
    gl.end_conditional_render()
}
