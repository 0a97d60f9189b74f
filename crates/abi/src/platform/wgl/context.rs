//! Contexts, and making them current.

use std::sync::Arc;

use ferrogl::Profile;

use super::canvas::Target;
use super::*;
use crate::winsys::{Context, Names, Request, Surfaces};

const MAJOR_VERSION: i32 = 0x2091;
const MINOR_VERSION: i32 = 0x2092;
const LAYER_PLANE: i32 = 0x2093;
const FLAGS: i32 = 0x2094;
const PROFILE_MASK: i32 = 0x9126;
const DEBUG_BIT: i32 = 1;
const FORWARD_COMPATIBLE_BIT: i32 = 2;
const CORE_BIT: i32 = 1;
const COMPATIBILITY_BIT: i32 = 2;
const ES_BIT: i32 = 4;

// Drivers set the high word on the extensions' codes, and toolkits compare with that.
const INVALID_VERSION: u32 = 0xc007_2095;
const INVALID_PROFILE: u32 = 0xc007_2096;

pub struct Record(Arc<Context>);

fn find(handle: Handle) -> Result<Arc<Record>> {
    handles::get(handle).ok_or(Error(ERROR_INVALID_HANDLE))
}

fn create(dc: HDC, sharer: Option<&Context>, request: Request) -> Result<Handle> {
    let config = Target::of(dc)?.config;
    let context = Context::new(Some(config), sharer, request).map_err(|_| Error(INVALID_VERSION))?;
    Ok(handles::insert(Record(context)))
}

#[unsafe(no_mangle)]
pub extern "system" fn wglCreateContext(dc: HDC) -> Handle {
    answer(|| create(dc, None, Request::default()))
}

pub extern "system" fn wglCreateContextAttribsARB(dc: HDC, sharer: Handle, list: AttributeList) -> Handle {
    answer(|| {
        let mut request = Request::default();
        for (name, value) in list.read(0)? {
            match name {
                MAJOR_VERSION => request.major = value,
                MINOR_VERSION => request.minor = value,
                LAYER_PLANE if value == 0 => {}
                FLAGS if value & !(DEBUG_BIT | FORWARD_COMPATIBLE_BIT) == 0 => {
                    request.debug = value & DEBUG_BIT != 0;
                    request.forward_compatible = value & FORWARD_COMPATIBLE_BIT != 0;
                }
                PROFILE_MASK => {
                    request.profile = match value {
                        CORE_BIT => Profile::Core,
                        COMPATIBILITY_BIT => Profile::Compatibility,
                        ES_BIT => Profile::Es,
                        _ => return Err(Error(INVALID_PROFILE)),
                    }
                }
                _ => return Err(Error(ERROR_INVALID_PARAMETER)),
            }
        }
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
        let surfaces = Surfaces { draw: Target::of(draw)?.surface(draw)?, read: Target::of(read)?.surface(read)? };
        let names = Names { context: handle, draw: draw as Handle, read: read as Handle, ..Names::default() };
        Ok(crate::platform::make_current(&record.0, Some(surfaces), names, record.clone())?)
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
