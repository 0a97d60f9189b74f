//! Contexts, and what is current.

use std::sync::Arc;

use ferrogl::Profile;

use super::*;
use crate::winsys::{Context, Names, Request, Surfaces};

pub struct EglContext {
    pub display: Handle,
    config_id: i32,
    context: Arc<Context>,
}

thread_local! {
    static API: Cell<i32> = const { Cell::new(OPENGL_ES_API) };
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
    attempt(|| ensure(matches!(api, OPENGL_API | OPENGL_ES_API), BAD_PARAMETER).map(|()| API.set(api)))
}

#[unsafe(no_mangle)]
pub extern "C" fn eglQueryAPI() -> i32 {
    entry(|| Ok(API.get()))
}

fn request(list: &[(i32, i32)]) -> Result<Request> {
    const DESKTOP_FLAGS: i32 = CONTEXT_OPENGL_FORWARD_COMPATIBLE_BIT_KHR | CONTEXT_OPENGL_ROBUST_ACCESS_BIT_KHR;
    let is_es = API.get() == OPENGL_ES_API;
    let known_flags = CONTEXT_OPENGL_DEBUG_BIT_KHR | if is_es { 0 } else { DESKTOP_FLAGS };
    let mut profile_mask = CONTEXT_OPENGL_CORE_PROFILE_BIT;
    let (mut request, mut is_robust, mut loses_context) = (Request::default(), false, false);
    for &(name, value) in list {
        match (name, value) {
            (CONTEXT_MAJOR_VERSION, _) => request.major = value,
            (CONTEXT_MINOR_VERSION, _) => request.minor = value,
            (CONTEXT_OPENGL_PROFILE_MASK, _) if !is_es => profile_mask = value,
            (CONTEXT_OPENGL_DEBUG, 0 | 1) => request.debug = value == 1,
            (CONTEXT_OPENGL_FORWARD_COMPATIBLE, 0 | 1) if !is_es => request.forward_compatible = value == 1,
            (CONTEXT_OPENGL_ROBUST_ACCESS, 0 | 1) => is_robust = value == 1,
            (CONTEXT_OPENGL_RESET_NOTIFICATION_STRATEGY, NO_RESET_NOTIFICATION | LOSE_CONTEXT_ON_RESET) => {
                loses_context = value == LOSE_CONTEXT_ON_RESET;
            }
            (CONTEXT_FLAGS_KHR, _) if value & !known_flags == 0 => {
                request.debug = value & CONTEXT_OPENGL_DEBUG_BIT_KHR != 0;
                request.forward_compatible = value & CONTEXT_OPENGL_FORWARD_COMPATIBLE_BIT_KHR != 0;
                is_robust = value & CONTEXT_OPENGL_ROBUST_ACCESS_BIT_KHR != 0;
            }
            _ => return Err(BAD_ATTRIBUTE),
        }
    }
    // Both would promise `GL_ARB_robustness`.
    if is_robust || loses_context {
        winsys::note_refusal(
            Refusal::Context,
            "it asked for a robust context, which is not on offer: turn that wish off",
        );
        return Err(BAD_MATCH);
    }
    request.profile = match profile_mask {
        _ if is_es => Profile::Es,
        CONTEXT_OPENGL_CORE_PROFILE_BIT => Profile::Core,
        CONTEXT_OPENGL_COMPATIBILITY_PROFILE_BIT => Profile::Compatibility,
        _ if request.has_profiles() => return Err(BAD_MATCH),
        _ => Profile::Compatibility,
    };
    Ok(request)
}

#[unsafe(no_mangle)]
pub extern "C" fn eglCreateContext(display: Handle, config: Handle, sharer: Handle, list: AttributeList) -> Handle {
    entry(|| {
        let session = session(display)?;
        let config = (config != 0).then(|| EglConfig::find(&session, config)).transpose()?;
        let sharer = (sharer != 0).then(|| find_context(display, sharer)).transpose()?;
        let request = request(&read_list(list)?)?;
        let context =
            Context::new(config.map(|config| config.buffers), sharer.as_ref().map(|sharer| &*sharer.context), request)
                .map_err(|_| BAD_MATCH)?;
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
        let surfaces = if draw == 0 { None } else { Some(Surfaces { draw: surface(draw)?, read: surface(read)? }) };
        ensure(!surfaces.iter().flat_map(Surfaces::iter).any(winsys::is_bound_on_another_thread), BAD_ACCESS)?;
        let (before, names) = (current_names(), Names { display, context, draw, read });
        crate::platform::make_current(&record.context, surfaces, names, record.clone()).map_err(code)?;
        refresh_texture(before);
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn eglReleaseThread() -> Boolean {
    attempt(|| {
        winsys::release::<EglContext>();
        API.set(OPENGL_ES_API);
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
pub extern "C" fn eglQueryContext(display: Handle, context: Handle, name: i32, value: Place<i32>) -> Boolean {
    let query = || {
        let record = find_context(display, context)?;
        match name {
            CONFIG_ID => Ok(record.config_id),
            CONTEXT_CLIENT_TYPE => Ok(if record.context.api.is_es() { OPENGL_ES_API } else { OPENGL_API }),
            CONTEXT_CLIENT_VERSION => Ok(record.context.api.version.major.into()),
            RENDER_BUFFER => {
                let surfaces = winsys::current_surfaces().filter(|_| current_names().context == context);
                Ok(surfaces.map_or(NONE, |surfaces| render_buffer(&surfaces.draw)))
            }
            _ => Err(BAD_ATTRIBUTE),
        }
    };
    answer(value, query)
}
