//! Pbuffers, windows and pixmaps.

use std::sync::Arc;
use std::sync::atomic::{AtomicI32, Ordering::Relaxed};

use ferrogl::{ColorFormat, Config};

use super::*;
use crate::platform::x11::{Canvas, ffi::Xid};
use crate::winsys::{Native, Surface};

const UNKNOWN: i32 = -1;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Pbuffer { is_largest: bool },
    Window(Xid),
    Pixmap(Xid),
}

pub struct EglSurface {
    pub display: Handle,
    pub surface: Arc<Surface>,
    pub texture: TextureUse,
    config_id: i32,
    kind: Kind,
    // Kept only to be read back: a swap always preserves the buffer, and always resolves with a box filter.
    swap_behavior: AtomicI32,
    resolve: AtomicI32,
}

pub fn find_surface(display: Handle, handle: Handle) -> Result<Arc<EglSurface>> {
    session(display)?;
    handles::get::<EglSurface>(handle).filter(|surface| surface.display == display).ok_or(BAD_SURFACE)
}

pub fn render_buffer(surface: &Surface) -> i32 {
    if surface.drawable.config().double_buffered || surface.is_pbuffer() { BACK_BUFFER } else { SINGLE_BUFFER }
}

fn register(display: Handle, config: EglConfig, kind: Kind, surface: Arc<Surface>, texture: TextureUse) -> Handle {
    let (swap_behavior, resolve) = (BUFFER_PRESERVED.into(), MULTISAMPLE_RESOLVE_DEFAULT.into());
    handles::insert(EglSurface { display, surface, texture, config_id: config.id, kind, swap_behavior, resolve })
}

/// The attributes that every kind of surface takes. Of OpenVG's, only the defaults are on offer.
fn apply_common(buffers: &mut Config, name: i32, value: i32) -> Result {
    match (name, value) {
        (GL_COLORSPACE, GL_COLORSPACE_LINEAR | GL_COLORSPACE_SRGB) => {
            buffers.srgb = value == GL_COLORSPACE_SRGB;
            ensure(!buffers.srgb || buffers.color != ColorFormat::Rgb565, BAD_MATCH)
        }
        (VG_COLORSPACE, GL_COLORSPACE_SRGB) | (VG_ALPHA_FORMAT, VG_ALPHA_FORMAT_NONPRE) => Ok(()),
        (VG_COLORSPACE, GL_COLORSPACE_LINEAR) | (VG_ALPHA_FORMAT, VG_ALPHA_FORMAT_PRE) => Err(BAD_MATCH),
        _ => Err(BAD_ATTRIBUTE),
    }
}

/// OpenGL ES has no name but `GL_BACK` for a lone colour buffer.
fn make_single(buffers: &mut Config, is_single: bool) {
    (buffers.double_buffered, buffers.back_is_front) = (!is_single, is_single);
}

#[unsafe(no_mangle)]
pub extern "C" fn eglCreatePbufferSurface(display: Handle, config: Handle, list: AttributeList) -> Handle {
    entry(|| {
        let mut config = EglConfig::find(&*session(display)?, config)?;
        make_single(&mut config.buffers, true);
        let (mut size, mut is_largest, mut texture) = ([0; 2], false, TextureUse::default());
        for (name, value) in read_list(list)? {
            match (name, value) {
                (WIDTH | HEIGHT, _) => {
                    size[usize::from(name == HEIGHT)] = u32::try_from(value).map_err(|_| BAD_PARAMETER)?
                }
                (LARGEST_PBUFFER, _) => is_largest = value != 0,
                (TEXTURE_FORMAT, NO_TEXTURE | TEXTURE_RGB | TEXTURE_RGBA) => texture.format = value,
                (TEXTURE_TARGET, NO_TEXTURE | TEXTURE_2D) => texture.target = value,
                (MIPMAP_TEXTURE, _) => texture.has_mipmaps = value != 0,
                _ => apply_common(&mut config.buffers, name, value)?,
            }
        }
        texture.check(&config)?;
        let surface = Surface::pbuffer(config.buffers, size, is_largest).map_err(code)?;
        Ok(register(display, config, Kind::Pbuffer { is_largest }, surface, texture))
    })
}

/// Fails with `missing` unless the display has such a drawable.
fn canvas(session: &Session, id: Xid, is_window: bool, missing: i32) -> Result<Canvas> {
    match Canvas::new(session.x11.as_ref().ok_or(missing)?, id) {
        Ok(canvas) if canvas.is_window == is_window => Ok(canvas),
        Ok(_) | Err(Failure::Lost) => Err(missing),
        Err(failure) => Err(code(failure)),
    }
}

fn create_native(
    display: Handle,
    config: Handle,
    is_window: bool,
    id: Xid,
    list: Result<Vec<(i32, i32)>>,
) -> Result<Handle> {
    let session = session(display)?;
    let (kind, missing) =
        if is_window { (Kind::Window(id), BAD_NATIVE_WINDOW) } else { (Kind::Pixmap(id), BAD_NATIVE_PIXMAP) };
    // A display with no window system gives this error whatever the other arguments are.
    ensure(session.x11.is_some(), missing)?;
    let mut config = EglConfig::find(&session, config)?;
    make_single(&mut config.buffers, !is_window);
    for (name, value) in list? {
        match (name, value) {
            (RENDER_BUFFER, BACK_BUFFER | SINGLE_BUFFER) if is_window => {
                make_single(&mut config.buffers, value == SINGLE_BUFFER)
            }
            _ => apply_common(&mut config.buffers, name, value)?,
        }
    }
    let canvas = canvas(&session, id, is_window, missing)?;
    let is_taken = handles::all::<EglSurface>().iter().any(|(_, other)| (other.display, other.kind) == (display, kind));
    ensure(!is_taken, BAD_ALLOC)?;
    Ok(register(display, config, kind, canvas.into_surface(config.buffers).map_err(code)?, TextureUse::default()))
}

#[unsafe(no_mangle)]
pub extern "C" fn eglCreateWindowSurface(display: Handle, config: Handle, window: Xid, list: AttributeList) -> Handle {
    entry(|| create_native(display, config, true, window, read_list(list)))
}

#[unsafe(no_mangle)]
pub extern "C" fn eglCreatePixmapSurface(display: Handle, config: Handle, pixmap: Xid, list: AttributeList) -> Handle {
    entry(|| create_native(display, config, false, pixmap, read_list(list)))
}

macro_rules! platform_surfaces {
    ($($name:ident($attribute:ty, $is_window:literal))+) => {$(
        #[unsafe(no_mangle)]
        pub extern "C" fn $name(
            display: Handle,
            config: Handle,
            native: Input<Xid>,
            list: AttributeList<$attribute>,
        ) -> Handle {
            entry(|| {
                let is_x11 = session(display)?.x11.is_some();
                // Only on X11 does `native` point to an id.
                let id = if is_x11 { native.get() } else { None };
                create_native(display, config, $is_window, id.unwrap_or(0), read_list(list))
            })
        }
    )+};
}

platform_surfaces! {
    eglCreatePlatformWindowSurface(Attribute, true)
    eglCreatePlatformWindowSurfaceEXT(i32, true)
    eglCreatePlatformPixmapSurface(Attribute, false)
    eglCreatePlatformPixmapSurfaceEXT(i32, false)
}

/// The only type of client buffer is an OpenVG image.
#[unsafe(no_mangle)]
pub extern "C" fn eglCreatePbufferFromClientBuffer(
    display: Handle,
    _kind: i32,
    _buffer: Handle,
    _config: Handle,
    _list: AttributeList,
) -> Handle {
    entry(|| session(display).and(Err(BAD_PARAMETER)))
}

#[unsafe(no_mangle)]
pub extern "C" fn eglDestroySurface(display: Handle, surface: Handle) -> Boolean {
    attempt(|| find_surface(display, surface).map(|_| drop(handles::remove::<EglSurface>(surface))))
}

#[unsafe(no_mangle)]
pub extern "C" fn eglQuerySurface(display: Handle, surface: Handle, name: i32, value: Place<i32>) -> Boolean {
    // Asking another surface for a pbuffer's attribute is no error, and leaves the value as it was.
    if matches!(name, LARGEST_PBUFFER | TEXTURE_FORMAT | TEXTURE_TARGET | MIPMAP_TEXTURE | MIPMAP_LEVEL)
        && find_surface(display, surface).is_ok_and(|found| !matches!(found.kind, Kind::Pbuffer { .. }))
    {
        return attempt(|| Ok(()));
    }
    let query = || {
        let found = find_surface(display, surface)?;
        Ok(match (name, found.kind) {
            (WIDTH | HEIGHT, _) => {
                let size = winsys::with_gl_on(&found.surface, |gl| found.surface.query_size(gl));
                size.unwrap_or_else(|_| found.surface.drawable.size())[usize::from(name == HEIGHT)] as i32
            }
            (CONFIG_ID, _) => found.config_id,
            (RENDER_BUFFER, _) => render_buffer(&found.surface),
            (SWAP_BEHAVIOR, _) => found.swap_behavior.load(Relaxed),
            (MULTISAMPLE_RESOLVE, _) => found.resolve.load(Relaxed),
            (GL_COLORSPACE, _) if found.surface.drawable.config().srgb => GL_COLORSPACE_SRGB,
            (GL_COLORSPACE, _) => GL_COLORSPACE_LINEAR,
            (VG_COLORSPACE, _) => GL_COLORSPACE_SRGB,
            (VG_ALPHA_FORMAT, _) => VG_ALPHA_FORMAT_NONPRE,
            (HORIZONTAL_RESOLUTION | VERTICAL_RESOLUTION | PIXEL_ASPECT_RATIO, _) => UNKNOWN,
            (LARGEST_PBUFFER, Kind::Pbuffer { is_largest }) => is_largest.into(),
            (TEXTURE_FORMAT, Kind::Pbuffer { .. }) => found.texture.format,
            (TEXTURE_TARGET, Kind::Pbuffer { .. }) => found.texture.target,
            (MIPMAP_TEXTURE, Kind::Pbuffer { .. }) => found.texture.has_mipmaps.into(),
            (MIPMAP_LEVEL, Kind::Pbuffer { .. }) => 0,
            _ => return Err(BAD_ATTRIBUTE),
        })
    };
    answer(value, query)
}

#[unsafe(no_mangle)]
pub extern "C" fn eglSurfaceAttrib(display: Handle, surface: Handle, name: i32, value: i32) -> Boolean {
    attempt(|| {
        let found = find_surface(display, surface)?;
        match (name, value) {
            (SWAP_BEHAVIOR, BUFFER_PRESERVED | BUFFER_DESTROYED) => found.swap_behavior.store(value, Relaxed),
            (MULTISAMPLE_RESOLVE, MULTISAMPLE_RESOLVE_DEFAULT | MULTISAMPLE_RESOLVE_BOX) => {
                found.resolve.store(value, Relaxed)
            }
            // Drawing always goes to the base level.
            (MIPMAP_LEVEL, _) => {}
            (SWAP_BEHAVIOR | MULTISAMPLE_RESOLVE, _) => return Err(BAD_PARAMETER),
            _ => return Err(BAD_ATTRIBUTE),
        }
        Ok(())
    })
}

fn current_draw(display: Handle, surface: Handle) -> Result<Arc<EglSurface>> {
    let found = find_surface(display, surface)?;
    ensure(current_names().draw == surface, BAD_SURFACE).map(|()| found)
}

#[unsafe(no_mangle)]
pub extern "C" fn eglSwapBuffers(display: Handle, surface: Handle) -> Boolean {
    attempt(|| winsys::swap_buffers(&current_draw(display, surface)?.surface).map_err(code))
}

#[unsafe(no_mangle)]
pub extern "C" fn eglCopyBuffers(display: Handle, surface: Handle, pixmap: Xid) -> Boolean {
    attempt(|| {
        let surface = &current_draw(display, surface)?.surface;
        let canvas = canvas(&*session(display)?, pixmap, false, BAD_NATIVE_PIXMAP)?;
        winsys::with_gl_on(surface, |gl| canvas.put_image(&surface.drawable, gl, ferrogl::Side::Back)).map_err(code)?;
        canvas.wait();
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn eglSwapInterval(display: Handle, interval: i32) -> Boolean {
    attempt(|| {
        session(display)?;
        ensure(current_names().context != 0, BAD_CONTEXT)?;
        let draw = winsys::current_surfaces().ok_or(BAD_SURFACE)?.draw;
        draw.set_swap_interval(interval.max(0) as u32);
        Ok(())
    })
}
