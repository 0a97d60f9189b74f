//! Waiting: for the client, for native drawing, and on fences. Also images, which no extension of ours can use.

use super::*;

/// Making one finishes the commands before it, so it is signalled from the start.
pub struct Fence {
    pub display: Handle,
}

fn ensure_fence(display: Handle, fence: Handle) -> Result {
    session(display)?;
    ensure(handles::get::<Fence>(fence).is_some_and(|fence| fence.display == display), BAD_PARAMETER)
}

#[unsafe(no_mangle)]
pub extern "C" fn eglWaitClient() -> Boolean {
    attempt(|| {
        winsys::wait_for_gl();
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn eglWaitGL() -> Boolean {
    eglWaitClient()
}

#[unsafe(no_mangle)]
pub extern "C" fn eglWaitNative(engine: i32) -> Boolean {
    attempt(|| {
        ensure(engine == CORE_NATIVE_ENGINE, BAD_PARAMETER)?;
        winsys::wait_for_native().map_err(|_| BAD_CURRENT_SURFACE)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn eglCreateSync(display: Handle, kind: i32, list: AttributeList<Attribute>) -> Handle {
    entry(|| {
        session(display)?;
        ensure(kind == SYNC_FENCE, BAD_PARAMETER)?;
        ensure(read_list(list)?.is_empty(), BAD_ATTRIBUTE)?;
        ensure(current_names().display == display, BAD_MATCH)?;
        winsys::wait_for_gl();
        Ok(handles::insert(Fence { display }))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn eglDestroySync(display: Handle, fence: Handle) -> Boolean {
    attempt(|| ensure_fence(display, fence).map(|()| drop(handles::remove::<Fence>(fence))))
}

#[unsafe(no_mangle)]
pub extern "C" fn eglClientWaitSync(display: Handle, fence: Handle, _flags: i32, _timeout: u64) -> i32 {
    entry(|| ensure_fence(display, fence).map(|()| CONDITION_SATISFIED))
}

#[unsafe(no_mangle)]
pub extern "C" fn eglWaitSync(display: Handle, fence: Handle, flags: i32) -> Boolean {
    attempt(|| {
        ensure_fence(display, fence)?;
        ensure(current_names().context != 0, BAD_MATCH)?;
        ensure(flags == 0, BAD_PARAMETER)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn eglGetSyncAttrib(display: Handle, fence: Handle, name: i32, value: Place<Attribute>) -> Boolean {
    let query = || {
        ensure_fence(display, fence)?;
        match name {
            SYNC_TYPE => Ok(SYNC_FENCE as Attribute),
            SYNC_STATUS => Ok(SIGNALED as Attribute),
            SYNC_CONDITION => Ok(SYNC_PRIOR_COMMANDS_COMPLETE as Attribute),
            _ => Err(BAD_ATTRIBUTE),
        }
    };
    answer(value, query)
}

#[unsafe(no_mangle)]
pub extern "C" fn eglCreateImage(
    display: Handle,
    _context: Handle,
    _target: i32,
    _buffer: Handle,
    _list: AttributeList<Attribute>,
) -> Handle {
    entry(|| session(display).and(Err(BAD_PARAMETER)))
}

#[unsafe(no_mangle)]
pub extern "C" fn eglDestroyImage(display: Handle, _image: Handle) -> Boolean {
    attempt(|| session(display).and(Err(BAD_PARAMETER)))
}
