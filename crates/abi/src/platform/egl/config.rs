//! Configs: their attributes, and the choice among them.

use ferrogl::{Api, ColorFormat, Config, Profile};

use super::*;
use crate::platform::x11::{self, ffi::VisualInfo};
use crate::winsys::configs::{self, Criterion, DONT_CARE, MAX_SIDE, Match, Wishes, criteria};

const CRITERIA: &[Criterion] = criteria![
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
    /// The bits of `EGL_RENDERABLE_TYPE`.
    apis: i32,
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
        let es_bits = [(1, OPENGL_ES_BIT), (2, OPENGL_ES2_BIT), (3, OPENGL_ES3_BIT)];
        let on_offer = es_bits.into_iter().filter(|&(major, _)| Api::new(Profile::Es, major, 0).granted().is_ok());
        let apis = on_offer.fold(OPENGL_BIT, |apis, (_, bit)| apis | bit);
        plain
            .zip(1..)
            .map(|(buffers, id)| Self { id, buffers, apis, visual: visual.map(|visual| visual.id as i32) })
            .collect()
    }

    pub fn find(session: &Session, handle: Handle) -> Result<Self> {
        session.configs.get(handle.wrapping_sub(1)).copied().ok_or(BAD_CONFIG)
    }

    /// Whether its pbuffers can be textures. An alpha that they lack reads as one.
    pub fn binds_to_textures(&self) -> bool {
        self.buffers.samples == 0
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
            CONFORMANT | RENDERABLE_TYPE => self.apis,
            SURFACE_TYPE => native | PBUFFER_BIT | SWAP_BEHAVIOR_PRESERVED_BIT | MULTISAMPLE_RESOLVE_BOX_BIT,
            MAX_PBUFFER_WIDTH | MAX_PBUFFER_HEIGHT => MAX_SIDE,
            MAX_PBUFFER_PIXELS => MAX_SIDE * MAX_SIDE,
            MAX_SWAP_INTERVAL => winsys::MAX_SWAP_INTERVAL as i32,
            NATIVE_RENDERABLE => self.visual.is_some().into(),
            NATIVE_VISUAL_ID => self.visual.unwrap_or(0),
            NATIVE_VISUAL_TYPE => self.visual.map_or(NONE, |_| x11::ffi::TRUE_COLOR),
            BIND_TO_TEXTURE_RGB | BIND_TO_TEXTURE_RGBA => self.binds_to_textures().into(),
            LUMINANCE_SIZE | ALPHA_MASK_SIZE | LEVEL | MIN_SWAP_INTERVAL => 0,
            TRANSPARENT_RED_VALUE | TRANSPARENT_GREEN_VALUE | TRANSPARENT_BLUE_VALUE => 0,
            _ => return None,
        })
    }
}

/// Whether EGL defines this value for the attribute, whatever our configs have.
fn is_defined(name: i32, value: i32) -> bool {
    const API_BITS: i32 = OPENGL_ES_BIT | OPENVG_BIT | OPENGL_ES2_BIT | OPENGL_BIT | OPENGL_ES3_BIT;
    let is_size = CRITERIA.iter().any(|criterion| criterion.name == name && matches!(criterion.rule, Match::AtLeast));
    match name {
        LEVEL | MATCH_NATIVE_PIXMAP => value != DONT_CARE,
        _ if value == DONT_CARE => true,
        BIND_TO_TEXTURE_RGB | BIND_TO_TEXTURE_RGBA | NATIVE_RENDERABLE => matches!(value, 0 | 1),
        COLOR_BUFFER_TYPE => matches!(value, RGB_BUFFER | LUMINANCE_BUFFER),
        CONFIG_CAVEAT => matches!(value, NONE | SLOW_CONFIG | NON_CONFORMANT_CONFIG),
        TRANSPARENT_TYPE => matches!(value, NONE | TRANSPARENT_RGB),
        CONFORMANT | RENDERABLE_TYPE => value & !API_BITS == 0,
        _ => value >= 0 || !is_size,
    }
}

fn choose(session: &Session, list: &[(i32, i32)]) -> Result<Vec<Handle>> {
    let wishes = Wishes::new(CRITERIA, list).ok_or(BAD_ATTRIBUTE)?;
    ensure(list.iter().all(|&(name, value)| is_defined(name, value)), BAD_ATTRIBUTE)?;
    if wishes.get(MATCH_NATIVE_PIXMAP) != NONE {
        let pixmap = wishes.get(MATCH_NATIVE_PIXMAP) as x11::ffi::Xid;
        ensure(session.x11.as_ref().is_some_and(|x11| x11.has_drawable(pixmap)), BAD_NATIVE_PIXMAP)?;
    }
    let mut chosen = wishes.select(session.configs.clone(), CONFIG_ID, EglConfig::attribute);
    chosen.sort_by_key(|config| {
        let colors = wishes.most_bits(&[RED_SIZE, GREEN_SIZE, BLUE_SIZE, ALPHA_SIZE], |name| config.attribute(name));
        (colors, [BUFFER_SIZE, SAMPLES, DEPTH_SIZE, STENCIL_SIZE, CONFIG_ID].map(|name| config.attribute(name)))
    });
    Ok(chosen.iter().map(|config| config.id as Handle).collect())
}

#[unsafe(no_mangle)]
pub extern "C" fn eglGetConfigs(display: Handle, configs: Place<Handle>, room: i32, count: Place<i32>) -> Boolean {
    attempt(|| {
        let all: Vec<_> = session(display)?.configs.iter().map(|config| config.id as Handle).collect();
        put_list(&all, configs, room, count)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn eglChooseConfig(
    display: Handle,
    list: AttributeList,
    configs: Place<Handle>,
    room: i32,
    count: Place<i32>,
) -> Boolean {
    attempt(|| put_list(&choose(&*session(display)?, &read_list(list)?)?, configs, room, count))
}

#[unsafe(no_mangle)]
pub extern "C" fn eglGetConfigAttrib(display: Handle, config: Handle, name: i32, value: Place<i32>) -> Boolean {
    answer(value, || EglConfig::find(&*session(display)?, config)?.attribute(name).ok_or(BAD_ATTRIBUTE))
}
