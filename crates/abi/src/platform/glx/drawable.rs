//! Windows, pixmaps and pbuffers, and swapping.

use std::ffi::{c_uint, c_ulong};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::*;
use crate::platform::x11::Canvas;
use crate::winsys::{MAX_SWAP_INTERVAL, Surface};

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// An X window that was made current directly, as before GLX 1.3.
    PlainWindow,
    /// Filed under its own id and that of its X window, since programs mix the two.
    Window(Xid),
    Pixmap,
    Pbuffer {
        is_largest: bool,
    },
}

pub struct GlxDrawable {
    pub surface: Arc<Surface>,
    config: FbConfig,
    kind: Kind,
    event_mask: AtomicU32,
}

impl GlxDrawable {
    fn new(surface: Arc<Surface>, config: FbConfig, kind: Kind) -> Arc<Self> {
        Arc::new(Self { surface, config, kind, event_mask: 0.into() })
    }

    /// Fails with `missing` unless `native` is the kind of X drawable that `kind` needs.
    fn on_native(server: &Server, native: Xid, config: FbConfig, kind: Kind, missing: Error) -> Result<Arc<Self>> {
        let canvas = Canvas::new(&server.display, native).map_err(|failure| Error::of(failure, missing))?;
        ensure(canvas.is_window == (kind != Kind::Pixmap), missing)?;
        Ok(Self::new(canvas.into_surface(config.buffers).map_err(|failure| Error::of(failure, missing))?, config, kind))
    }
}

/// What GLX made on one connection is there for all connections to that X server.
fn known(server: &Server, id: Xid) -> Option<Arc<GlxDrawable>> {
    let own = |server: &Server| lock(&server.drawables).get(&id).cloned();
    let shared = |other: &Arc<Server>| own(other).filter(|drawable| drawable.kind != Kind::PlainWindow);
    own(server).or_else(|| server.connections().iter().find_map(shared))
}

fn file(server: &Server, drawable: Arc<GlxDrawable>) -> Result<Xid> {
    let id = server.display.new_id().ok_or(Error::Alloc)?.into();
    lock(&server.drawables).insert(id, drawable);
    Ok(id)
}

fn adopt_window(server: &Server, id: Xid, config: FbConfig) -> Result<Arc<GlxDrawable>> {
    let drawable = GlxDrawable::on_native(server, id, config, Kind::PlainWindow, Error::GlxDrawable(id))?;
    let mut drawables = lock(&server.drawables);
    // Nothing tells us when a plain window is destroyed, so each new one clears out the dead.
    drawables.retain(|&id, old| old.kind != Kind::PlainWindow || server.display.has_drawable(id));
    if let Some(old) = drawables.insert(id, drawable.clone()) {
        drawable.surface.set_swap_interval(old.surface.swap_interval());
    }
    Ok(drawable)
}

/// A plain window gets the buffers of the context that draws on it, since its visual may stand for many configs.
pub fn drawable_to_bind(server: &Server, id: Xid, config: FbConfig) -> Result<Arc<GlxDrawable>> {
    let suits = |known: &Arc<GlxDrawable>| known.kind != Kind::PlainWindow || known.config.buffers == config.buffers;
    known(server, id).filter(suits).map_or_else(|| adopt_window(server, id, config), Ok)
}

fn find(server: &Server, id: Xid) -> Result<Arc<GlxDrawable>> {
    if let Some(known) = known(server, id) {
        return Ok(known);
    }
    let config = server.display.visual_of(id).and_then(|visual| server.config_of_visual(visual.id));
    adopt_window(server, id, config.ok_or(Error::GlxDrawable(id))?)
}

fn destroy(server: &Server, id: Xid, is_right_kind: impl Fn(Kind) -> bool, error: Error) -> Result {
    let doomed = known(server, id).filter(|drawable| is_right_kind(drawable.kind)).ok_or(error)?;
    for connection in server.connections() {
        lock(&connection.drawables).retain(|_, drawable| !Arc::ptr_eq(drawable, &doomed));
    }
    Ok(())
}

#[unsafe(no_mangle)]
pub extern "C" fn glXCreateWindow(display: OpenDisplay, config: Handle, window: Xid, _list: AttributeList) -> Xid {
    let create = |server: &Server| {
        let drawable = GlxDrawable::on_native(
            server,
            window,
            server.config(config)?,
            Kind::Window(window),
            Error::Window(window),
        )?;
        ensure(known(server, window).is_none_or(|old| old.kind == Kind::PlainWindow), Error::Alloc)?;
        let id = file(server, drawable.clone())?;
        lock(&server.drawables).insert(window, drawable);
        Ok(id)
    };
    request(display, Opcode::CreateWindow, create)
}

#[unsafe(no_mangle)]
pub extern "C" fn glXDestroyWindow(display: OpenDisplay, window: Xid) {
    let destroy = |server: &Server| {
        let is_window = |kind| matches!(kind, Kind::Window(_) | Kind::PlainWindow);
        let kind = known(server, window).map(|drawable| drawable.kind);
        destroy(server, window, is_window, Error::GlxWindow(window))?;
        // A `GLXWindow` ends with its X window.
        ensure(
            !matches!(kind, Some(Kind::Window(native)) if !server.display.has_drawable(native)),
            Error::GlxWindow(window),
        )
    };
    request(display, Opcode::DestroyWindow, destroy)
}

fn create_pixmap(server: &Server, config: FbConfig, pixmap: Xid) -> Result<Xid> {
    file(server, GlxDrawable::on_native(server, pixmap, config, Kind::Pixmap, Error::Pixmap(pixmap))?)
}

fn destroy_pixmap(server: &Server, pixmap: Xid) -> Result {
    destroy(server, pixmap, |kind| kind == Kind::Pixmap, Error::GlxPixmap(pixmap))
}

#[unsafe(no_mangle)]
pub extern "C" fn glXCreatePixmap(display: OpenDisplay, config: Handle, pixmap: Xid, _list: AttributeList) -> Xid {
    request(display, Opcode::CreatePixmap, |server| create_pixmap(server, server.config(config)?, pixmap))
}

#[unsafe(no_mangle)]
pub extern "C" fn glXCreateGLXPixmap(display: OpenDisplay, visual: Input<VisualInfo>, pixmap: Xid) -> Xid {
    request(display, Opcode::CreateGlxPixmap, |server| {
        create_pixmap(server, server.config_of_info(&visual).ok_or(Error::Value(0))?, pixmap)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn glXDestroyPixmap(display: OpenDisplay, pixmap: Xid) {
    request(display, Opcode::DestroyPixmap, |server| destroy_pixmap(server, pixmap))
}

#[unsafe(no_mangle)]
pub extern "C" fn glXDestroyGLXPixmap(display: OpenDisplay, pixmap: Xid) {
    request(display, Opcode::DestroyGlxPixmap, |server| destroy_pixmap(server, pixmap))
}

#[unsafe(no_mangle)]
pub extern "C" fn glXCreatePbuffer(display: OpenDisplay, config: Handle, list: AttributeList) -> Xid {
    let create = |server: &Server| {
        let config = server.config(config)?;
        let (mut size, mut is_largest) = ([0; 2], false);
        for (name, value) in read_list(list)? {
            match name {
                PBUFFER_WIDTH | PBUFFER_HEIGHT => {
                    size[usize::from(name == PBUFFER_HEIGHT)] =
                        u32::try_from(value).map_err(|_| Error::Value(value))?;
                }
                LARGEST_PBUFFER => is_largest = value != 0,
                // The contents are always preserved, and servers ignore the names that they do not know.
                _ => {}
            }
        }
        let surface = Surface::pbuffer(config.buffers, size, is_largest).map_err(|_| Error::Alloc)?;
        file(server, GlxDrawable::new(surface, config, Kind::Pbuffer { is_largest }))
    };
    request(display, Opcode::CreatePbuffer, create)
}

#[unsafe(no_mangle)]
pub extern "C" fn glXDestroyPbuffer(display: OpenDisplay, pbuffer: Xid) {
    let is_pbuffer = |kind| matches!(kind, Kind::Pbuffer { .. });
    request(display, Opcode::DestroyPbuffer, |server| destroy(server, pbuffer, is_pbuffer, Error::GlxPbuffer(pbuffer)))
}

#[unsafe(no_mangle)]
pub extern "C" fn glXQueryDrawable(display: OpenDisplay, id: Xid, name: c_int, value: Place<c_uint>) {
    let read = |server: &Server| {
        let drawable = find(server, id)?;
        Ok(match name {
            WIDTH | HEIGHT => {
                let size = winsys::with_gl_on(&drawable.surface, |gl| drawable.surface.query_size(gl));
                Some(size.map_err(|failure| Error::of(failure, Error::GlxDrawable(id)))?[usize::from(name == HEIGHT)])
            }
            FBCONFIG_ID => Some(drawable.config.id as u32),
            SCREEN => Some(drawable.config.visual.screen as u32),
            PRESERVED_CONTENTS => Some(1),
            LARGEST_PBUFFER => Some((drawable.kind == Kind::Pbuffer { is_largest: true }).into()),
            EVENT_MASK => Some(drawable.event_mask.load(Relaxed)),
            SWAP_INTERVAL_EXT => Some(drawable.surface.swap_interval()),
            MAX_SWAP_INTERVAL_EXT => Some(MAX_SWAP_INTERVAL),
            _ => None,
        })
    };
    if let Some(answer) = request(display, Opcode::GetDrawableAttributes, read) {
        value.put(answer);
    }
}

/// The only event tells of a clobbered pbuffer, which never happens here.
#[unsafe(no_mangle)]
pub extern "C" fn glXSelectEvent(display: OpenDisplay, id: Xid, mask: c_ulong) {
    let select = |server: &Server| find(server, id).map(|drawable| drawable.event_mask.store(mask as u32, Relaxed));
    request(display, Opcode::ChangeDrawableAttributes, select)
}

#[unsafe(no_mangle)]
pub extern "C" fn glXGetSelectedEvent(display: OpenDisplay, id: Xid, mask: Place<c_ulong>) {
    let read = |server: &Server| Ok(find(server, id)?.event_mask.load(Relaxed));
    mask.put(request(display, Opcode::GetDrawableAttributes, read).into())
}

#[unsafe(no_mangle)]
pub extern "C" fn glXSwapBuffers(display: OpenDisplay, id: Xid) {
    let swap = |server: &Server| {
        // The current drawable stays usable once destroyed, and through any connection.
        let current = winsys::current_surfaces()
            .filter(|_| id != 0 && current_names().draw == id as Handle)
            .map(|surfaces| surfaces.draw);
        let surface = current.map_or_else(|| find(server, id).map(|drawable| drawable.surface.clone()), Ok)?;
        winsys::swap_buffers(&surface).map_err(|failure| Error::of(failure, Error::GlxDrawable(id)))?;
        // The frame travels on the connection that made the drawable, and requests on this one must not overtake it.
        if !lock(&server.drawables).get(&id).is_some_and(|own| Arc::ptr_eq(&own.surface, &surface)) {
            surface.wait_for_native();
        }
        Ok(())
    };
    request(display, Opcode::SwapBuffers, swap)
}

#[unsafe(no_mangle)]
pub extern "C" fn glXSwapIntervalEXT(display: OpenDisplay, id: Xid, interval: c_int) {
    let set = |server: &Server| {
        let drawable = find(server, id).map_err(|_| Error::Window(id))?;
        let interval = u32::try_from(interval).map_err(|_| Error::Value(interval))?;
        drawable.surface.set_swap_interval(interval);
        Ok(())
    };
    request(display, Opcode::VendorPrivate, set)
}

fn current_drawable() -> Option<Arc<GlxDrawable>> {
    guarded(|| known(&*current_server()?, glXGetCurrentDrawable())).flatten()
}

#[unsafe(no_mangle)]
pub extern "C" fn glXSwapIntervalMESA(interval: c_int) -> c_int {
    let Ok(interval) = u32::try_from(interval) else { return BAD_VALUE };
    let Some(drawable) = current_drawable() else { return BAD_CONTEXT };
    drawable.surface.set_swap_interval(interval);
    0
}

#[unsafe(no_mangle)]
pub extern "C" fn glXGetSwapIntervalMESA() -> c_int {
    current_drawable().map_or(0, |drawable| drawable.surface.swap_interval() as c_int)
}

#[unsafe(no_mangle)]
pub extern "C" fn glXSwapIntervalSGI(interval: c_int) -> c_int {
    if interval == 0 { BAD_VALUE } else { glXSwapIntervalMESA(interval) }
}
