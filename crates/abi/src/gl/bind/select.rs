use super::*;
use std::ptr::with_exposed_provenance_mut;

/// Feedback may run to hundreds of megabytes, so it goes straight into the program's buffer.
pub unsafe fn feedback_buffer(gl: &mut Context, length: i32, kind: u32, buffer: *mut f32) -> Result {
    let address = buffer.expose_provenance();
    let deliver = move |place: usize, values: &[f32]| {
        let start = with_exposed_provenance_mut::<f32>(address).wrapping_add(place).cast::<u8>();
        // SAFETY: the program lends the buffer while feedback mode is on, and the values end within its length.
        unsafe { start.copy_from_nonoverlapping(values.as_ptr().cast(), size_of_val(values)) };
    };
    gl.feedback_buffer_at(room(length, buffer)?, kind.try_into()?, address, Some(Box::new(deliver)))
}

pub fn select_buffer(gl: &mut Context, length: i32, buffer: *mut u32) -> Result {
    gl.select_buffer_at(room(length, buffer)?, buffer.expose_provenance())
}

fn room<T>(length: i32, buffer: *mut T) -> Result<usize> {
    ensure!(length == 0 || !buffer.is_null(), InvalidValue, "the buffer is null");
    size("the size", length)
}

/// The specification leaves the selection buffer undefined until this call, so it is the one that writes it.
pub unsafe fn render_mode(gl: &mut Context, mode: u32) -> Result<i32> {
    let gathered = gl.render_mode(mode.try_into()?)?;
    if !gathered.selection.is_empty() {
        let buffer = with_exposed_provenance_mut(gl.get_pointer(GL_SELECTION_BUFFER_POINTER)?);
        // SAFETY: the program lent the buffer until now, and there are no more values than it gave room for.
        unsafe { write(buffer, gathered.selection) }?;
    }
    Ok(if gathered.overflowed { -1 } else { (gathered.feedback_count + gathered.hits) as i32 })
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
