//! Contexts, and what is current.

use std::sync::Arc;

use super::*;
use crate::winsys::{Context, Names, Request};

pub struct EglContext {
    pub display: Handle,
    config_id: i32,
    context: Arc<Context>,
}

thread_local! {
    static API: Cell<i32> = const { Cell::new(NONE) };
}

fn find_context(display: Handle, handle: Handle) -> Result<Arc<EglContext>> {
    session(display)?;
    winsys::find_context::<EglContext>(handle).filter(|context| context.display == display).ok_or(BAD_CONTEXT)
}

pub fn current_names() -> Names {
    winsys::current_names::<EglContext>()
}

#[unsafe(no_mangle)]
pub extern "C" fn eglBindAPI(api: i32) -> Boolean {
    attempt(|| {
        if api == OPENGL_ES_API {
            winsys::note_refusal("OpenGL ES");
        }
        ensure(api == OPENGL_API, BAD_PARAMETER).map(|()| API.set(api))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn eglQueryAPI() -> i32 {
    entry(|| Ok(API.get()))
}

fn request(list: &[(i32, i32)]) -> Result<Request> {
    const KNOWN_FLAGS: i32 =
        CONTEXT_OPENGL_DEBUG_BIT_KHR | CONTEXT_OPENGL_FORWARD_COMPATIBLE_BIT_KHR | CONTEXT_OPENGL_ROBUST_ACCESS_BIT_KHR;
    let (mut request, mut is_robust, mut loses_context) = (Request::default(), false, false);
    for &(name, value) in list {
        match (name, value) {
            (CONTEXT_MAJOR_VERSION, _) => request.version[0] = value,
            (CONTEXT_MINOR_VERSION, _) => request.version[1] = value,
            // Profiles start at 3.2, and the mask is ignored below that.
            (CONTEXT_OPENGL_PROFILE_MASK, _) => {}
            (CONTEXT_OPENGL_DEBUG, 0 | 1) => request.debug = value == 1,
            (CONTEXT_OPENGL_FORWARD_COMPATIBLE, 0 | 1) => request.forward_compatible = value == 1,
            (CONTEXT_OPENGL_ROBUST_ACCESS, 0 | 1) => is_robust = value == 1,
            (CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY, NO_RESET_NOTIFICATION | LOSE_CONTEXT_ON_RESET) => {
                loses_context = value == LOSE_CONTEXT_ON_RESET;
            }
            (CONTEXT_FLAGS_KHR, _) if value & !KNOWN_FLAGS == 0 => {
                request.debug = value & CONTEXT_OPENGL_DEBUG_BIT_KHR != 0;
                request.forward_compatible = value & CONTEXT_OPENGL_FORWARD_COMPATIBLE_BIT_KHR != 0;
                is_robust = value & CONTEXT_OPENGL_ROBUST_ACCESS_BIT_KHR != 0;
            }
            _ => return Err(BAD_ATTRIBUTE),
        }
    }
    // Both would promise `GL_ARB_robustness`.
    ensure(!is_robust && !loses_context, BAD_MATCH)?;
    request.check().map_err(|_| BAD_MATCH)
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn eglCreateContext(display: Handle, config: Handle, sharer: Handle, list: *const i32) -> Handle {
    entry(|| {
        let session = session(display)?;
        ensure(API.get() == OPENGL_API, BAD_MATCH)?;
        let config = (config != 0).then(|| EglConfig::find(&session, config)).transpose()?;
        let sharer = (sharer != 0).then(|| find_context(display, sharer)).transpose()?;
        // SAFETY: the caller's promise.
        let request = request(&unsafe { read_list(list) }?)?;
        let context =
            Context::new(config.map(|config| config.buffers), sharer.as_ref().map(|sharer| &*sharer.context), request);
        Ok(handles::insert(EglContext { display, config_id: config.map_or(0, |config| config.id), context }))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn eglDestroyContext(display: Handle, context: Handle) -> Boolean {
    attempt(|| {
        find_context(display, context).and_then(|_| handles::remove::<EglContext>(context).map(drop).ok_or(BAD_CONTEXT))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn eglMakeCurrent(display: Handle, draw: Handle, read: Handle, context: Handle) -> Boolean {
    attempt(|| {
        ensure_display(display)?;
        if context == 0 {
            ensure([draw, read] == [0; 2], BAD_MATCH)?;
            winsys::release::<EglContext>();
            return Ok(());
        }
        let record = find_context(display, context)?;
        ensure((draw == 0) == (read == 0), BAD_MATCH)?;
        let surface = |handle| find_surface(display, handle).map(|found| found.surface.clone());
        let surfaces = if draw == 0 { None } else { Some([surface(draw)?, surface(read)?]) };
        ensure(!surfaces.iter().flatten().any(winsys::is_bound_on_another_thread), BAD_ACCESS)?;
        winsys::make_current(&record.context, surfaces, Names { display, context, draw, read }, record.clone())
            .map_err(code)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn eglReleaseThread() -> Boolean {
    attempt(|| {
        winsys::release::<EglContext>();
        API.set(NONE);
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn eglGetCurrentContext() -> Handle {
    entry(|| Ok(current_names().context))
}

#[unsafe(no_mangle)]
pub extern "C" fn eglGetCurrentDisplay() -> Handle {
    entry(|| Ok(current_names().display))
}

#[unsafe(no_mangle)]
pub extern "C" fn eglGetCurrentSurface(which: i32) -> Handle {
    entry(|| match which {
        DRAW => Ok(current_names().draw),
        READ => Ok(current_names().read),
        _ => Err(BAD_PARAMETER),
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn eglQueryContext(display: Handle, context: Handle, name: i32, value: *mut i32) -> Boolean {
    let query = || {
        let record = find_context(display, context)?;
        match name {
            CONFIG_ID => Ok(record.config_id),
            CONTEXT_CLIENT_TYPE => Ok(OPENGL_API),
            CONTEXT_CLIENT_VERSION => Ok(1),
            RENDER_BUFFER => {
                let surfaces = winsys::current_surfaces().filter(|_| current_names().context == context);
                Ok(surfaces.map_or(NONE, |[draw, _]| render_buffer(&draw)))
            }
            _ => Err(BAD_ATTRIBUTE),
        }
    };
    // SAFETY: the caller's promise.
    unsafe { answer(value, query) }
}
