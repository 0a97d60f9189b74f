//! Contexts, and making them current.

use std::sync::Arc;

use super::canvas::Target;
use super::*;
use crate::winsys::{Context, Names, Request};

const MAJOR_VERSION: i32 = 0x2091;
const MINOR_VERSION: i32 = 0x2092;
const LAYER_PLANE: i32 = 0x2093;
const FLAGS: i32 = 0x2094;
const PROFILE_MASK: i32 = 0x9126;
const DEBUG_BIT: i32 = 1;
const FORWARD_COMPATIBLE_BIT: i32 = 2;

// Drivers set the high word on the extensions' codes, and toolkits compare with that.
const INVALID_VERSION: u32 = 0xc007_2095;
const INVALID_PROFILE: u32 = 0xc007_2096;

pub struct Record(Arc<Context>);

fn find(handle: Handle) -> Result<Arc<Record>> {
    handles::get(handle).ok_or(Error(ERROR_INVALID_HANDLE))
}

fn create(dc: HDC, sharer: Option<&Context>, request: Request) -> Result<Handle> {
    let config = Target::of(dc)?.config;
    Ok(handles::insert(Record(Context::new(Some(config), sharer, request))))
}

#[unsafe(no_mangle)]
pub extern "system" fn wglCreateContext(dc: HDC) -> Handle {
    answer(|| create(dc, None, Request::default()))
}

/// # Safety
/// `list` must be null or end with 0.
pub unsafe extern "system" fn wglCreateContextAttribsARB(dc: HDC, sharer: Handle, list: *const i32) -> Handle {
    answer(|| {
        let mut request = Request::default();
        // SAFETY: the caller's promise.
        for (name, value) in unsafe { attributes::read(list, 0) }? {
            match name {
                MAJOR_VERSION => request.version[0] = value,
                MINOR_VERSION => request.version[1] = value,
                LAYER_PLANE if value == 0 => {}
                FLAGS if value & !(DEBUG_BIT | FORWARD_COMPATIBLE_BIT) == 0 => {
                    request.debug = value & DEBUG_BIT != 0;
                    request.forward_compatible = value & FORWARD_COMPATIBLE_BIT != 0;
                }
                // Below version 3.2, either profile gives the same context.
                PROFILE_MASK => ensure(matches!(value, 1 | 2), INVALID_PROFILE)?,
                _ => return Err(Error(ERROR_INVALID_PARAMETER)),
            }
        }
        let request = request.check().map_err(|_| Error(INVALID_VERSION))?;
        let sharer = (sharer != 0).then(|| find(sharer)).transpose().map_err(|_| Error(ERROR_INVALID_OPERATION))?;
        create(dc, sharer.as_ref().map(|sharer| &*sharer.0), request)
    })
}

#[unsafe(no_mangle)]
pub extern "system" fn wglDeleteContext(handle: Handle) -> BOOL {
    succeeds(|| {
        let record = find(handle)?;
        if wglGetCurrentContext() == handle {
            winsys::release::<Record>();
        }
        let _claim = record.0.claim()?;
        handles::remove::<Record>(handle);
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub extern "system" fn wglMakeCurrent(dc: HDC, handle: Handle) -> BOOL {
    wglMakeContextCurrentARB(dc, dc, handle)
}

pub extern "system" fn wglMakeContextCurrentARB(draw: HDC, read: HDC, handle: Handle) -> BOOL {
    let bind = || {
        let record = find(handle)?;
        let surfaces = [Target::of(draw)?.surface(draw)?, Target::of(read)?.surface(read)?];
        let names = Names { context: handle, draw: draw as Handle, read: read as Handle, ..Names::default() };
        Ok(winsys::make_current(&record.0, Some(surfaces), names, record.clone())?)
    };
    succeeds(|| {
        let outcome = if handle == 0 { Ok(()) } else { bind() };
        // In WGL alone, a failure leaves the thread with no context.
        if handle == 0 || outcome.is_err() {
            winsys::release::<Record>();
        }
        outcome
    })
}

#[unsafe(no_mangle)]
pub extern "system" fn wglGetCurrentContext() -> Handle {
    winsys::current_names::<Record>().context
}

#[unsafe(no_mangle)]
pub extern "system" fn wglGetCurrentDC() -> HDC {
    winsys::current_names::<Record>().draw as HDC
}

pub extern "system" fn wglGetCurrentReadDCARB() -> HDC {
    winsys::current_names::<Record>().read as HDC
}

/// `joiner` must have no objects of its own.
#[unsafe(no_mangle)]
pub extern "system" fn wglShareLists(owner: Handle, joiner: Handle) -> BOOL {
    succeeds(|| {
        let (owner, joiner) = (find(owner)?, find(joiner)?);
        ensure(winsys::with_context(&joiner.0, |gl| joiner.0.join(gl, &owner.0))?, ERROR_INVALID_OPERATION)
    })
}

#[unsafe(no_mangle)]
pub extern "system" fn wglCopyContext(source: Handle, target: Handle, groups: u32) -> BOOL {
    succeeds(|| Ok(winsys::copy_context(&find(source)?.0, &find(target)?.0, groups)?))
}
