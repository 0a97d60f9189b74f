//! Contexts, and what is current.

use std::ffi::c_ulong;

use ferrogl::Profile;

use super::*;
use crate::winsys::{Context, Names, Request, Surfaces, VersionError};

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
    let context = Context::new(Some(config.buffers), sharer.as_ref().map(|sharer| &*sharer.context), request).map_err(
        |error| match error {
            VersionError::Undefined if request.profile == Profile::Es => Error::GlxProfile,
            VersionError::Undefined => Error::Match,
            VersionError::TooNew => Error::GlxFbConfig,
        },
    )?;
    Ok(handles::insert(GlxContext { config, context }))
}

#[unsafe(no_mangle)]
pub extern "C" fn glXCreateContext(
    display: OpenDisplay,
    visual: Input<VisualInfo>,
    sharer: Handle,
    _direct: Bool,
) -> Handle {
    request(display, Opcode::CreateContext, |server| {
        let config = server.config_of_info(&visual).ok_or(Error::Value(0))?;
        create(config, render_type(&config), sharer, Request::default())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn glXCreateNewContext(
    display: OpenDisplay,
    config: Handle,
    render_type: c_int,
    sharer: Handle,
    _direct: Bool,
) -> Handle {
    let create = |server: &Server| create(server.config(config)?, render_type, sharer, Request::default());
    request(display, Opcode::CreateNewContext, create)
}

fn create_with(config: FbConfig, sharer: Handle, list: &[(c_int, c_int)]) -> Result<Handle> {
    let (mut request, mut render_type) = (Request::default(), RGBA_TYPE);
    for &(name, value) in list {
        match name {
            CONTEXT_MAJOR_VERSION_ARB => request.major = value,
            CONTEXT_MINOR_VERSION_ARB => request.minor = value,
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
                request.profile = match value {
                    CONTEXT_CORE_PROFILE_BIT_ARB => Profile::Core,
                    CONTEXT_COMPATIBILITY_PROFILE_BIT_ARB => Profile::Compatibility,
                    CONTEXT_ES_PROFILE_BIT_EXT => Profile::Es,
                    _ => return Err(Error::GlxProfile),
                }
            }
            _ => return Err(Error::Value(name)),
        }
    }
    create(config, render_type, sharer, request)
}

#[unsafe(no_mangle)]
pub extern "C" fn glXCreateContextAttribsARB(
    display: OpenDisplay,
    config: Handle,
    sharer: Handle,
    _direct: Bool,
    list: AttributeList,
) -> Handle {
    request(display, Opcode::CreateContextAttribs, |server| {
        create_with(server.config(config)?, sharer, &read_list(list)?)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn glXDestroyContext(display: OpenDisplay, context: Handle) {
    // Programs destroy a context that they failed to create, and other libraries let them.
    if context != 0 {
        let destroy = |_: &Server| find_context(context).map(|_| drop(handles::remove::<GlxContext>(context)));
        request(display, Opcode::DestroyContext, destroy)
    }
}

fn make_current(server: &Server, draw: Xid, read: Xid, context: Handle) -> Result<Bool> {
    // The drawables should be `None` too, but toolkits pass their window, and other libraries let them.
    if context == 0 {
        winsys::release::<GlxContext>();
        return Ok(1);
    }
    let record = find_context(context)?;
    // From OpenGL 3.0 on, a context can do without a drawable.
    let api = record.context.api;
    ensure((draw == 0) == (read == 0) && (draw != 0 || api.is_es() || api.is_at_least(3, 0)), Error::Match)?;
    let surface = |id| drawable_to_bind(server, id, record.config).map(|drawable| drawable.surface.clone());
    let surfaces = if draw == 0 { None } else { Some(Surfaces { draw: surface(draw)?, read: surface(read)? }) };
    let names =
        Names { display: server.display.handle() as Handle, context, draw: draw as Handle, read: read as Handle };
    let bound = crate::platform::make_current(&record.context, surfaces, names, record.clone());
    bound.map(|()| 1).map_err(|failure| Error::of(failure, Error::GlxDrawable(draw)))
}

#[unsafe(no_mangle)]
pub extern "C" fn glXMakeCurrent(display: OpenDisplay, drawable: Xid, context: Handle) -> Bool {
    request(display, Opcode::MakeCurrent, |server| make_current(server, drawable, drawable, context))
}

#[unsafe(no_mangle)]
pub extern "C" fn glXMakeContextCurrent(display: OpenDisplay, draw: Xid, read: Xid, context: Handle) -> Bool {
    request(display, Opcode::MakeContextCurrent, |server| make_current(server, draw, read, context))
}

#[unsafe(no_mangle)]
pub extern "C" fn glXCopyContext(display: OpenDisplay, source: Handle, target: Handle, groups: c_ulong) {
    let copy = |_: &Server| {
        let (source, target) = (find_context(source)?, find_context(target)?);
        ensure(source.config.visual.screen == target.config.visual.screen, Error::Match)?;
        winsys::copy_context(&source.context, &target.context, groups as u32)
            .map_err(|failure| Error::of(failure, Error::Match))
    };
    request(display, Opcode::CopyContext, copy)
}

#[unsafe(no_mangle)]
pub extern "C" fn glXIsDirect(display: OpenDisplay, context: Handle) -> Bool {
    request(display, Opcode::IsDirect, |_| find_context(context).map(|_| 1))
}

#[unsafe(no_mangle)]
pub extern "C" fn glXQueryContext(display: OpenDisplay, context: Handle, name: c_int, value: Place<c_int>) -> c_int {
    let read = |_: &Server| {
        let config = find_context(context)?.config;
        Ok(Some(match name {
            FBCONFIG_ID => Ok(config.id),
            RENDER_TYPE => Ok(render_type(&config)),
            SCREEN => Ok(config.visual.screen),
            _ => Err(BAD_ATTRIBUTE),
        }))
    };
    answer(request(display, Opcode::QueryContext, read).or(Some(Err(BAD_CONTEXT))), value)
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
