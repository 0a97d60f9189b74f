//! Displays, and the one device.

use std::ffi::CStr;
use std::sync::Arc;

use super::*;
use crate::platform::x11::{self, NativeDisplay, OpenDisplay};

pub const PLATFORM_EXTENSIONS: &CStr =
    c"EGL_EXT_platform_device EGL_EXT_platform_x11 EGL_KHR_platform_x11 EGL_MESA_platform_surfaceless";
const CLIENT_EXTENSIONS: &CStr = c"EGL_EXT_client_extensions EGL_EXT_device_base EGL_EXT_device_enumeration \
    EGL_EXT_device_query EGL_EXT_platform_base EGL_KHR_client_get_all_proc_addresses EGL_EXT_platform_device \
    EGL_EXT_platform_x11 EGL_KHR_platform_x11 EGL_MESA_platform_surfaceless";
const DISPLAY_EXTENSIONS: &CStr = c"EGL_KHR_create_context EGL_KHR_get_all_proc_addresses EGL_KHR_no_config_context \
    EGL_KHR_gl_colorspace EGL_KHR_surfaceless_context";

// The same arguments must give the same display, so a display's handle is made from them.
const THE_DEVICE: Handle = 1;
const SURFACELESS_DISPLAY: Handle = 2;
const DEVICE_DISPLAY: Handle = 3;
const DEFAULT_DISPLAY: Handle = 4;
/// An X11 display's handle is this far into Xlib's struct, or further by one more than the screen asked for.
const X11_DISPLAYS: Handle = 8;
const MAX_SCREENS: i32 = 64;

#[derive(Clone, Copy)]
enum Platform {
    Headless,
    /// X11 if there is a server, and `EGL_PLATFORM` does not choose otherwise. Each `eglInitialize` looks afresh.
    Default,
    /// Null stands for the server that `DISPLAY` names.
    X11 {
        xlib: OpenDisplay,
        screen: Option<i32>,
    },
}

/// A display between `eglInitialize` and `eglTerminate`.
pub struct Session {
    pub x11: Option<Arc<x11::Display>>,
    pub configs: Vec<EglConfig>,
}

pub fn session(display: Handle) -> Result<Arc<Session>> {
    handles::get(display).ok_or_else(|| platform(display).err().unwrap_or(NOT_INITIALIZED))
}

pub fn ensure_display(display: Handle) -> Result {
    platform(display).map(drop)
}

fn platform(display: Handle) -> Result<Platform> {
    handles::get(display).map(|platform| *platform).ok_or(BAD_DISPLAY)
}

fn refuse_wayland() -> i32 {
    winsys::note_refusal(
        Refusal::Display,
        "it asked for a Wayland display, and windows open only on X11: unset WAYLAND_DISPLAY, so that it uses Xwayland",
    );
    BAD_PARAMETER
}

fn refuse_x11() -> i32 {
    winsys::note_refusal(
        Refusal::Display,
        "it asked for an X display, and DISPLAY names none: start it under `xvfb-run`",
    );
    NOT_INITIALIZED
}

fn get_display(platform: i32, native: NativeDisplay, list: &[(i32, i32)]) -> Result<Handle> {
    let (handle, platform) = match platform {
        PLATFORM_SURFACELESS_MESA | PLATFORM_DEVICE_EXT => {
            let is_device = platform == PLATFORM_DEVICE_EXT;
            ensure(native.address() == if is_device { THE_DEVICE } else { 0 }, BAD_PARAMETER)?;
            ensure(list.is_empty(), BAD_ATTRIBUTE)?;
            (if is_device { DEVICE_DISPLAY } else { SURFACELESS_DISPLAY }, Platform::Headless)
        }
        PLATFORM_X11_KHR => {
            let is_screen =
                |&(name, screen): &(i32, i32)| name == PLATFORM_X11_SCREEN_KHR && (0..MAX_SCREENS).contains(&screen);
            ensure(list.iter().all(is_screen), BAD_ATTRIBUTE)?;
            let screen = list.last().map(|&(_, screen)| screen);
            let xlib = native.as_xlib().ok_or_else(refuse_wayland)?;
            (
                native.address() + X11_DISPLAYS + screen.map_or(0, |screen| screen as usize + 1),
                Platform::X11 { xlib, screen },
            )
        }
        PLATFORM_WAYLAND_KHR => return Err(refuse_wayland()),
        PLATFORM_GBM_KHR => {
            winsys::note_refusal(
                Refusal::Display,
                "it asked for a GBM display, and there is no GPU: have it use EGL's device platform",
            );
            return Err(BAD_PARAMETER);
        }
        _ => return Err(BAD_PARAMETER),
    };
    handles::get_or_insert(handle, Arc::new(platform));
    Ok(handle)
}

#[unsafe(no_mangle)]
pub extern "C" fn eglGetDisplay(native: NativeDisplay) -> Handle {
    entry(|| {
        if native.address() != 0 {
            // A display of another window system is no error.
            return Ok(get_display(PLATFORM_X11_KHR, native, &[]).unwrap_or(0));
        }
        handles::get_or_insert(DEFAULT_DISPLAY, Arc::new(Platform::Default));
        Ok(DEFAULT_DISPLAY)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn eglGetPlatformDisplay(
    platform: i32,
    native: NativeDisplay,
    list: AttributeList<Attribute>,
) -> Handle {
    entry(|| get_display(platform, native, &read_list(list)?))
}

#[unsafe(no_mangle)]
pub extern "C" fn eglGetPlatformDisplayEXT(platform: i32, native: NativeDisplay, list: AttributeList) -> Handle {
    entry(|| get_display(platform, native, &read_list(list)?))
}

fn prefers_headless() -> bool {
    let chosen = std::env::var("EGL_PLATFORM").unwrap_or_default();
    ["surfaceless", "device"].iter().any(|name| chosen.trim().eq_ignore_ascii_case(name))
}

fn start_session(platform: Platform) -> Result<Session> {
    let (x11, screen) = match platform {
        Platform::Headless => (None, None),
        Platform::Default if prefers_headless() => (None, None),
        Platform::Default => (x11::Display::open(), None),
        Platform::X11 { xlib, screen } if xlib.is_null() => {
            (Some(x11::Display::open().ok_or_else(refuse_x11)?), screen)
        }
        Platform::X11 { xlib, screen } => (Some(x11::Display::of(xlib).ok_or(NOT_INITIALIZED)?), screen),
    };
    let visual = x11.as_ref().map(|x11| {
        let mut visuals = x11.visuals(screen.unwrap_or_else(|| x11.default_screen())).iter();
        visuals.find(|visual| visual.class == x11::ffi::TRUE_COLOR).ok_or(NOT_INITIALIZED)
    });
    Ok(Session { configs: EglConfig::offered(visual.transpose()?), x11 })
}

#[unsafe(no_mangle)]
pub extern "C" fn eglInitialize(display: Handle, major: Place<i32>, minor: Place<i32>) -> Boolean {
    attempt(|| {
        let platform = platform(display)?;
        // A new X display can have the address of one that was closed with no `eglTerminate`.
        if session(display).is_ok_and(|session| session.x11.as_ref().is_some_and(|x11| !x11.is_open())) {
            terminate(display);
        }
        if session(display).is_err() {
            handles::get_or_insert(display, Arc::new(start_session(platform)?));
        }
        winsys::note_granted(Refusal::Display);
        major.put(1);
        minor.put(5);
        Ok(())
    })
}

fn terminate(display: Handle) {
    handles::remove::<Session>(display);
    handles::remove_where(|context: &EglContext| context.display == display);
    handles::remove_where(|surface: &EglSurface| surface.display == display);
    handles::remove_where(|fence: &Fence| fence.display == display);
}

#[unsafe(no_mangle)]
pub extern "C" fn eglTerminate(display: Handle) -> Boolean {
    attempt(|| ensure_display(display).map(|()| terminate(display)))
}

#[unsafe(no_mangle)]
pub extern "C" fn eglQueryString(display: Handle, name: i32) -> *const c_char {
    const VERSION_TEXT: &str = concat!("1.5 ferrogl ", env!("CARGO_PKG_VERSION"), "\0");
    entry(|| {
        if display != 0 || !matches!(name, EXTENSIONS | VERSION) {
            session(display)?;
        }
        Ok(match name {
            EXTENSIONS if display == 0 => CLIENT_EXTENSIONS.as_ptr(),
            EXTENSIONS => DISPLAY_EXTENSIONS.as_ptr(),
            VERSION => VERSION_TEXT.as_ptr().cast(),
            VENDOR => c"ferrogl".as_ptr(),
            CLIENT_APIS => c"OpenGL OpenGL_ES".as_ptr(),
            _ => return Err(BAD_PARAMETER),
        })
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn eglQueryDevicesEXT(room: i32, devices: Place<Handle>, count: Place<i32>) -> Boolean {
    attempt(|| {
        ensure(devices.is_null() || room > 0, BAD_PARAMETER)?;
        put_list(&[THE_DEVICE], devices, room, count)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn eglQueryDeviceStringEXT(device: Handle, name: i32) -> *const c_char {
    entry(|| {
        ensure(device == THE_DEVICE, BAD_DEVICE_EXT)?;
        match name {
            EXTENSIONS => Ok(c"EGL_EXT_device_query_name EGL_MESA_device_software".as_ptr()),
            VENDOR | RENDERER_EXT => Ok(c"ferrogl".as_ptr()),
            _ => Err(BAD_PARAMETER),
        }
    })
}

/// Only other extensions give a device attributes.
#[unsafe(no_mangle)]
pub extern "C" fn eglQueryDeviceAttribEXT(device: Handle, _name: i32, _value: Place<Attribute>) -> Boolean {
    attempt(|| Err(if device == THE_DEVICE { BAD_ATTRIBUTE } else { BAD_DEVICE_EXT }))
}

#[unsafe(no_mangle)]
pub extern "C" fn eglQueryDisplayAttribEXT(display: Handle, name: i32, value: Place<Attribute>) -> Boolean {
    let query = || session(display).and(ensure(name == DEVICE_EXT, BAD_ATTRIBUTE)).map(|()| THE_DEVICE as Attribute);
    answer(value, query)
}
