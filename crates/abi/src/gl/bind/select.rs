use super::*;
use std::ptr::with_exposed_provenance_mut;

pub fn feedback_buffer(gl: &mut Context, length: i32, kind: u32, buffer: *mut f32) -> Result {
    gl.feedback_buffer_at(room(length, buffer)?, kind.try_into()?, buffer.expose_provenance())
}

pub fn select_buffer(gl: &mut Context, length: i32, buffer: *mut u32) -> Result {
    gl.select_buffer_at(room(length, buffer)?, buffer.expose_provenance())
}

fn room<T>(length: i32, buffer: *mut T) -> Result<usize> {
    ensure!(length == 0 || !buffer.is_null(), InvalidValue, "the buffer is null");
    size("the size", length)
}

/// The specification leaves the buffers undefined until this call, so it is the one that writes them.
pub unsafe fn render_mode(gl: &mut Context, mode: u32) -> Result<i32> {
    let gathered = gl.render_mode(mode.try_into()?)?;
    // SAFETY: the program lent these buffers until now, and there are no more values than it gave room for.
    unsafe {
        deliver(&gathered.feedback, gl.get_pointer(GL_FEEDBACK_BUFFER_POINTER)?)?;
        deliver(&gathered.selection, gl.get_pointer(GL_SELECTION_BUFFER_POINTER)?)?;
    }
    Ok(if gathered.overflowed { -1 } else { (gathered.feedback.len() + gathered.hits) as i32 })
}

unsafe fn deliver<T: Copy>(values: &[T], address: usize) -> Result {
    if values.is_empty() {
        return Ok(());
    }
    // SAFETY: the caller's promise.
    unsafe { write(with_exposed_provenance_mut(address), values.iter().copied()) }
}

pub fn pass_through(gl: &mut Context, token: f32) -> Result {
    gl.pass_through(token)
}

pub fn init_names(gl: &mut Context) -> Result {
    gl.init_names()
}

pub fn push_name(gl: &mut Context, name: u32) -> Result {
    gl.push_name(name)
}

pub fn pop_name(gl: &mut Context) -> Result {
    gl.pop_name()
}

pub fn load_name(gl: &mut Context, name: u32) -> Result {
    gl.load_name(name)
}
