use super::*;
use ferrogl::Fence;

pub fn fence_sync(gl: &mut Context, condition: u32, flags: u32) -> Result<usize> {
    only(condition, GL_SYNC_GPU_COMMANDS_COMPLETE)?;
    check_flags(flags, 0)?;
    Ok(gl.fence_sync()?.0)
}

fn check_flags(flags: u32, known: u32) -> Result {
    ensure!(flags & !known == 0, InvalidValue, "the flags {flags:#x} have unknown bits");
    Ok(())
}

pub fn is_sync(gl: &mut Context, sync: usize) -> Result<u8> {
    gl.is_sync(Fence(sync)).map(u8::from)
}

pub fn delete_sync(gl: &mut Context, sync: usize) -> Result {
    if sync == 0 { gl.outside_begin() } else { gl.delete_sync(Fence(sync)) }
}

/// The one command that fails with a result other than zero.
pub fn client_wait_sync(gl: &mut Context, sync: usize, flags: u32, timeout: u64) -> Result<u32> {
    let outcome = check_flags(flags, GL_SYNC_FLUSH_COMMANDS_BIT)
        .and_then(|()| if timeout == 0 { gl.wait_sync(Fence(sync)) } else { gl.client_wait_sync(Fence(sync)) });
    let Err(error) = outcome else { return Ok(GL_ALREADY_SIGNALED) };
    gl.fail("glClientWaitSync", crate::gl::Rule::Immediate, error);
    Ok(GL_WAIT_FAILED)
}

pub fn wait_sync(gl: &mut Context, sync: usize, flags: u32, timeout: u64) -> Result {
    check_flags(flags, 0)?;
    ensure!(timeout == u64::MAX, InvalidValue, "the timeout is {timeout}, but must be GL_TIMEOUT_IGNORED");
    gl.wait_sync(Fence(sync))
}

pub unsafe fn get_synciv(
    gl: &mut Context,
    sync: usize,
    name: u32,
    room: i32,
    length: *mut i32,
    values: *mut i32,
) -> Result {
    let value = gl.get_sync(Fence(sync), name)?;
    let count = size("bufSize", room)?.min(1);
    if count > 0 {
        // SAFETY: the program has room for at least the one value.
        unsafe { write(values, value.integers()) }?;
    }
    // SAFETY: `length` is not null, so it has room for one integer.
    if length.is_null() { Ok(()) } else { unsafe { write(length, [count as i32]) } }
}
