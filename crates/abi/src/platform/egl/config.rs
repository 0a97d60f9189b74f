//! Configs: their attributes, and the choice among them.

use ferrogl::{ColorFormat, Config};

use super::*;
use crate::platform::x11::{self, ffi::VisualInfo};
use crate::winsys::configs::{self, Criterion, DONT_CARE, MAX_SIDE, Match::*, Wishes};

const CRITERIA: &[Criterion] = &[
    (BUFFER_SIZE, AtLeast, 0),
    (RED_SIZE, AtLeast, 0),
    (GREEN_SIZE, AtLeast, 0),
    (BLUE_SIZE, AtLeast, 0),
    (LUMINANCE_SIZE, AtLeast, 0),
    (ALPHA_SIZE, AtLeast, 0),
    (ALPHA_MASK_SIZE, AtLeast, 0),
    (BIND_TO_TEXTURE_RGB, Exact, DONT_CARE),
    (BIND_TO_TEXTURE_RGBA, Exact, DONT_CARE),
    (COLOR_BUFFER_TYPE, Exact, RGB_BUFFER),
    (CONFIG_CAVEAT, Exact, DONT_CARE),
    (CONFIG_ID, Exact, DONT_CARE),
    (CONFORMANT, Mask, 0),
    (DEPTH_SIZE, AtLeast, 0),
    (LEVEL, Exact, 0),
    (MATCH_NATIVE_PIXMAP, Ignored, NONE),
    (MAX_PBUFFER_WIDTH, Ignored, 0),
    (MAX_PBUFFER_HEIGHT, Ignored, 0),
    (MAX_PBUFFER_PIXELS, Ignored, 0),
    (MAX_SWAP_INTERVAL, Exact, DONT_CARE),
    (MIN_SWAP_INTERVAL, Exact, DONT_CARE),
    (NATIVE_RENDERABLE, Exact, DONT_CARE),
    (NATIVE_VISUAL_ID, Ignored, 0),
    (NATIVE_VISUAL_TYPE, Exact, DONT_CARE),
    (RENDERABLE_TYPE, Mask, OPENGL_ES_BIT),
    (SAMPLE_BUFFERS, AtLeast, 0),
    (SAMPLES, AtLeast, 0),
    (STENCIL_SIZE, AtLeast, 0),
    (SURFACE_TYPE, Mask, WINDOW_BIT),
    (TRANSPARENT_TYPE, Exact, NONE),
    (TRANSPARENT_RED_VALUE, Ignored, 0),
    (TRANSPARENT_GREEN_VALUE, Ignored, 0),
    (TRANSPARENT_BLUE_VALUE, Ignored, 0),
];

/// Its handle is its id.
#[derive(Clone, Copy)]
pub struct EglConfig {
    pub id: i32,
    pub buffers: Config,
    visual: Option<i32>,
}

impl EglConfig {
    pub fn offered(visual: Option<&VisualInfo>) -> Vec<Self> {
        let is_shallow = visual.and_then(x11::color_format) == Some(ColorFormat::Rgb565);
        let colors = [ColorFormat::Rgba8, if is_shallow { ColorFormat::Rgb565 } else { ColorFormat::Rgb8 }];
        // EGL has no names for the other buffers, and leaves single buffering to the surface.
        let plain = colors
            .into_iter()
            .flat_map(configs::offered)
            .filter(|config| config.double_buffered && config.aux_buffers == 0);
        plain
            .zip(1..)
            .map(|(buffers, id)| Self { id, buffers, visual: visual.map(|visual| visual.id as i32) })
            .collect()
    }

    pub fn find(session: &Session, handle: Handle) -> Result<Self> {
        session.configs.get(handle.wrapping_sub(1)).copied().ok_or(BAD_CONFIG)
    }

    fn attribute(&self, name: i32) -> Option<i32> {
        let [red, green, blue, alpha] = self.buffers.color.bits().map(i32::from);
        let native = if self.visual.is_some() { WINDOW_BIT | PIXMAP_BIT } else { 0 };
        Some(match name {
            CONFIG_ID => self.id,
            BUFFER_SIZE => configs::buffer_bits(self.buffers),
            RED_SIZE => red,
            GREEN_SIZE => green,
            BLUE_SIZE => blue,
            ALPHA_SIZE => alpha,
            DEPTH_SIZE => self.buffers.depth_bits.into(),
            STENCIL_SIZE => self.buffers.stencil_bits.into(),
            SAMPLES => self.buffers.samples.into(),
            SAMPLE_BUFFERS => (self.buffers.samples > 0).into(),
            COLOR_BUFFER_TYPE => RGB_BUFFER,
            CONFIG_CAVEAT | TRANSPARENT_TYPE => NONE,
            CONFORMANT => OPENGL_BIT,
            // The ES bit is the default wish, and programs leave it at that although they go on to bind OpenGL.
            RENDERABLE_TYPE => OPENGL_BIT | OPENGL_ES_BIT,
            SURFACE_TYPE => native | PBUFFER_BIT | SWAP_BEHAVIOR_PRESERVED_BIT | MULTISAMPLE_RESOLVE_BOX_BIT,
            MAX_PBUFFER_WIDTH | MAX_PBUFFER_HEIGHT => MAX_SIDE,
            MAX_PBUFFER_PIXELS => MAX_SIDE * MAX_SIDE,
            MAX_SWAP_INTERVAL => winsys::MAX_SWAP_INTERVAL as i32,
            NATIVE_RENDERABLE => self.visual.is_some().into(),
            NATIVE_VISUAL_ID => self.visual.unwrap_or(0),
            NATIVE_VISUAL_TYPE => self.visual.map_or(NONE, |_| x11::ffi::TRUE_COLOR),
            LUMINANCE_SIZE | ALPHA_MASK_SIZE | LEVEL | MIN_SWAP_INTERVAL | BIND_TO_TEXTURE_RGB
            | BIND_TO_TEXTURE_RGBA => 0,
            TRANSPARENT_RED_VALUE | TRANSPARENT_GREEN_VALUE | TRANSPARENT_BLUE_VALUE => 0,
            _ => return None,
        })
    }
}

fn choose(session: &Session, list: &[(i32, i32)]) -> Result<Vec<Handle>> {
    let wishes = Wishes::new(CRITERIA, list).map_err(|_| BAD_ATTRIBUTE)?;
    let is_size = |name| CRITERIA.iter().any(|criterion| matches!(criterion, (size, AtLeast, _) if *size == name));
    ensure(list.iter().all(|&(name, value)| value >= DONT_CARE || !is_size(name)), BAD_ATTRIBUTE)?;
    ensure(wishes.get(LEVEL) != DONT_CARE, BAD_ATTRIBUTE)?;
    if wishes.get(MATCH_NATIVE_PIXMAP) != NONE {
        let pixmap = wishes.get(MATCH_NATIVE_PIXMAP) as x11::ffi::Xid;
        ensure(session.x11.as_ref().is_some_and(|x11| x11.has_drawable(pixmap)), BAD_NATIVE_PIXMAP)?;
    }
    let mut chosen: Vec<_> =
        session.configs.iter().filter(|config| wishes.allow(CONFIG_ID, |name| config.attribute(name))).collect();
    chosen.sort_by_key(|config| {
        let colors = wishes.most_bits(&[RED_SIZE, GREEN_SIZE, BLUE_SIZE, ALPHA_SIZE], |name| config.attribute(name));
        (colors, [BUFFER_SIZE, SAMPLES, DEPTH_SIZE, STENCIL_SIZE, CONFIG_ID].map(|name| config.attribute(name)))
    });
    Ok(chosen.iter().map(|config| config.id as Handle).collect())
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn eglGetConfigs(display: Handle, configs: *mut Handle, room: i32, count: *mut i32) -> Boolean {
    attempt(|| {
        let all: Vec<_> = session(display)?.configs.iter().map(|config| config.id as Handle).collect();
        // SAFETY: the caller's promises.
        unsafe { put_list(&all, configs, room, count) }
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn eglChooseConfig(
    display: Handle,
    list: *const i32,
    configs: *mut Handle,
    room: i32,
    count: *mut i32,
) -> Boolean {
    // SAFETY: the caller's promises.
    attempt(|| unsafe { put_list(&choose(&*session(display)?, &read_list(list)?)?, configs, room, count) })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn eglGetConfigAttrib(display: Handle, config: Handle, name: i32, value: *mut i32) -> Boolean {
    // SAFETY: the caller's promise.
    unsafe { answer(value, || EglConfig::find(&*session(display)?, config)?.attribute(name).ok_or(BAD_ATTRIBUTE)) }
}
