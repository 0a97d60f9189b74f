//! Contexts, and what is current.

use std::ffi::c_ulong;

use super::*;
use crate::winsys::{Context, Names, Request, VersionError};

pub struct GlxContext {
    config: FbConfig,
    context: Arc<Context>,
}

fn find_context(handle: Handle) -> Result<Arc<GlxContext>> {
    winsys::find_context(handle).ok_or(Error::GlxContext)
}

pub fn current_names() -> Names {
    winsys::current_names::<GlxContext>()
}

fn render_type(config: &FbConfig) -> c_int {
    if config.is_index() { COLOR_INDEX_TYPE } else { RGBA_TYPE }
}

fn create(config: FbConfig, wanted_type: c_int, sharer: Handle, request: Request) -> Result<Handle> {
    ensure(matches!(wanted_type, RGBA_TYPE | COLOR_INDEX_TYPE), Error::Value(wanted_type))?;
    ensure(wanted_type == render_type(&config), Error::Match)?;
    let sharer = (sharer != 0).then(|| find_context(sharer)).transpose()?;
    let context = Context::new(Some(config.buffers), sharer.as_ref().map(|sharer| &*sharer.context), request);
    Ok(handles::insert(GlxContext { config, context }))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn glXCreateContext(
    display: XlibDisplay,
    visual: *const VisualInfo,
    sharer: Handle,
    _direct: Bool,
) -> Handle {
    // SAFETY: the caller's promises.
    unsafe {
        request(display, Opcode::CreateContext, |server| {
            let config = config_of(server, visual).ok_or(Error::Value(0))?;
            create(config, render_type(&config), sharer, Request::default())
        })
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn glXCreateNewContext(
    display: XlibDisplay,
    config: Handle,
    render_type: c_int,
    sharer: Handle,
    _direct: Bool,
) -> Handle {
    let create = |server: &Server| create(server.config(config)?, render_type, sharer, Request::default());
    // SAFETY: the caller's promise.
    unsafe { request(display, Opcode::CreateNewContext, create) }
}

fn create_with(config: FbConfig, sharer: Handle, list: &[(c_int, c_int)]) -> Result<Handle> {
    let (mut request, mut render_type) = (Request::default(), RGBA_TYPE);
    for &(name, value) in list {
        match name {
            CONTEXT_MAJOR_VERSION_ARB => request.version[0] = value,
            CONTEXT_MINOR_VERSION_ARB => request.version[1] = value,
            RENDER_TYPE => render_type = value,
            CONTEXT_FLAGS_ARB => {
                ensure(
                    value & !(CONTEXT_DEBUG_BIT_ARB | CONTEXT_FORWARD_COMPATIBLE_BIT_ARB) == 0,
                    Error::Value(value),
                )?;
                request.debug = value & CONTEXT_DEBUG_BIT_ARB != 0;
                request.forward_compatible = value & CONTEXT_FORWARD_COMPATIBLE_BIT_ARB != 0;
            }
            CONTEXT_PROFILE_MASK_ARB => {
                ensure(
                    matches!(value, CONTEXT_CORE_PROFILE_BIT_ARB | CONTEXT_COMPATIBILITY_PROFILE_BIT_ARB),
                    Error::GlxProfile,
                )?;
            }
            _ => return Err(Error::Value(name)),
        }
    }
    let request = request.check().map_err(|error| match error {
        VersionError::Undefined => Error::Match,
        VersionError::TooNew => Error::GlxFbConfig,
    })?;
    create(config, render_type, sharer, request)
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn glXCreateContextAttribsARB(
    display: XlibDisplay,
    config: Handle,
    sharer: Handle,
    _direct: Bool,
    list: *const c_int,
) -> Handle {
    // SAFETY: the caller's promises.
    unsafe {
        request(display, Opcode::CreateContextAttribs, |server| {
            create_with(server.config(config)?, sharer, &read_list(list)?)
        })
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn glXDestroyContext(display: XlibDisplay, context: Handle) {
    // Programs destroy a context that they failed to create, and other libraries let them.
    if context != 0 {
        let destroy = |_: &Server| find_context(context).map(|_| drop(handles::remove::<GlxContext>(context)));
        // SAFETY: the caller's promise.
        unsafe { request(display, Opcode::DestroyContext, destroy) }
    }
}

fn make_current(server: &Server, draw: Xid, read: Xid, context: Handle) -> Result<Bool> {
    // The drawables should be `None` too, but toolkits pass their window, and other libraries let them.
    if context == 0 {
        winsys::release::<GlxContext>();
        return Ok(1);
    }
    let record = find_context(context)?;
    ensure(draw != 0 && read != 0, Error::Match)?;
    let surface = |id| drawable_to_bind(server, id, record.config).map(|drawable| drawable.surface.clone());
    let surfaces = [surface(draw)?, surface(read)?];
    let names =
        Names { display: server.display.handle() as Handle, context, draw: draw as Handle, read: read as Handle };
    let bound = winsys::make_current(&record.context, Some(surfaces), names, record.clone());
    bound.map(|()| 1).map_err(|failure| Error::of(failure, Error::GlxDrawable(draw)))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn glXMakeCurrent(display: XlibDisplay, drawable: Xid, context: Handle) -> Bool {
    // SAFETY: the caller's promise.
    unsafe { request(display, Opcode::MakeCurrent, |server| make_current(server, drawable, drawable, context)) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn glXMakeContextCurrent(display: XlibDisplay, draw: Xid, read: Xid, context: Handle) -> Bool {
    // SAFETY: the caller's promise.
    unsafe { request(display, Opcode::MakeContextCurrent, |server| make_current(server, draw, read, context)) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn glXCopyContext(display: XlibDisplay, source: Handle, target: Handle, groups: c_ulong) {
    let copy = |_: &Server| {
        let (source, target) = (find_context(source)?, find_context(target)?);
        ensure(source.config.visual.screen == target.config.visual.screen, Error::Match)?;
        winsys::copy_context(&source.context, &target.context, groups as u32)
            .map_err(|failure| Error::of(failure, Error::Match))
    };
    // SAFETY: the caller's promise.
    unsafe { request(display, Opcode::CopyContext, copy) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn glXIsDirect(display: XlibDisplay, context: Handle) -> Bool {
    // SAFETY: the caller's promise.
    unsafe { request(display, Opcode::IsDirect, |_| find_context(context).map(|_| 1)) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn glXQueryContext(
    display: XlibDisplay,
    context: Handle,
    name: c_int,
    value: *mut c_int,
) -> c_int {
    let read = |_: &Server| {
        let config = find_context(context)?.config;
        Ok(Some(match name {
            FBCONFIG_ID => Ok(config.id),
            RENDER_TYPE => Ok(render_type(&config)),
            SCREEN => Ok(config.visual.screen),
            _ => Err(BAD_ATTRIBUTE),
        }))
    };
    // SAFETY: the caller's promises.
    unsafe { answer(request(display, Opcode::QueryContext, read).or(Some(Err(BAD_CONTEXT))), value) }
}

#[unsafe(no_mangle)]
pub extern "C" fn glXGetCurrentContext() -> Handle {
    current_names().context
}

#[unsafe(no_mangle)]
pub extern "C" fn glXGetCurrentDisplay() -> XlibDisplay {
    current_names().display as XlibDisplay
}

#[unsafe(no_mangle)]
pub extern "C" fn glXGetCurrentDisplayEXT() -> XlibDisplay {
    glXGetCurrentDisplay()
}

#[unsafe(no_mangle)]
pub extern "C" fn glXGetCurrentDrawable() -> Xid {
    current_names().draw as Xid
}

#[unsafe(no_mangle)]
pub extern "C" fn glXGetCurrentReadDrawable() -> Xid {
    current_names().read as Xid
}

/// The current context's display, unless the program has closed it.
pub fn current_server() -> Option<Arc<Server>> {
    handles::get(current_names().display)
}

#[unsafe(no_mangle)]
pub extern "C" fn glXWaitGL() {
    guarded(winsys::wait_for_gl);
}

#[unsafe(no_mangle)]
pub extern "C" fn glXWaitX() {
    guarded(|| {
        current_server()?.display.sync();
        winsys::wait_for_native().ok()
    });
}
