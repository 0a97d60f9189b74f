//! Framebuffer configs and visuals: their attributes, and the choice among them.

use ferrogl::{ColorFormat, Config};

use super::*;
use crate::platform::x11;
use crate::winsys::configs::{self, Criterion, DONT_CARE, MAX_SIDE, Wishes, criteria};

const CRITERIA: &[Criterion] = criteria![
    (FBCONFIG_ID, Exact, DONT_CARE),
    (BUFFER_SIZE, AtLeast, 0),
    (LEVEL, Exact, 0),
    (DOUBLEBUFFER, Exact, DONT_CARE),
    (STEREO, Exact, 0),
    (AUX_BUFFERS, AtLeast, 0),
    (RED_SIZE, AtLeast, 0),
    (GREEN_SIZE, AtLeast, 0),
    (BLUE_SIZE, AtLeast, 0),
    (ALPHA_SIZE, AtLeast, 0),
    (DEPTH_SIZE, AtLeast, 0),
    (STENCIL_SIZE, AtLeast, 0),
    (ACCUM_RED_SIZE, AtLeast, 0),
    (ACCUM_GREEN_SIZE, AtLeast, 0),
    (ACCUM_BLUE_SIZE, AtLeast, 0),
    (ACCUM_ALPHA_SIZE, AtLeast, 0),
    (SAMPLE_BUFFERS, AtLeast, 0),
    (SAMPLES, AtLeast, 0),
    (FRAMEBUFFER_SRGB_CAPABLE_ARB, Exact, DONT_CARE),
    (RENDER_TYPE, Mask, RGBA_BIT),
    (DRAWABLE_TYPE, Mask, WINDOW_BIT),
    (X_RENDERABLE, Exact, DONT_CARE),
    (X_VISUAL_TYPE, Exact, DONT_CARE),
    (CONFIG_CAVEAT, Exact, DONT_CARE),
    (TRANSPARENT_TYPE, Exact, NONE),
    (TRANSPARENT_INDEX_VALUE, Ignored, 0),
    (TRANSPARENT_RED_VALUE, Ignored, 0),
    (TRANSPARENT_GREEN_VALUE, Ignored, 0),
    (TRANSPARENT_BLUE_VALUE, Ignored, 0),
    (TRANSPARENT_ALPHA_VALUE, Ignored, 0),
    (MAX_PBUFFER_WIDTH, Ignored, 0),
    (MAX_PBUFFER_HEIGHT, Ignored, 0),
    (MAX_PBUFFER_PIXELS, Ignored, 0),
    (VISUAL_ID, Ignored, 0),
    // These are no attributes of a config, but other libraries let programs pass them.
    (SCREEN, Ignored, 0),
    (PBUFFER_WIDTH, Ignored, 0),
    (PBUFFER_HEIGHT, Ignored, 0),
    (LARGEST_PBUFFER, Ignored, 0),
    (PRESERVED_CONTENTS, Ignored, 0),
    (USE_GL, Ignored, 0),
    (RGBA, Ignored, 0),
];

#[derive(Clone, Copy)]
pub struct FbConfig {
    pub handle: Handle,
    pub id: c_int,
    pub buffers: Config,
    pub visual: VisualInfo,
}

impl FbConfig {
    pub fn is_index(&self) -> bool {
        self.buffers.color == ColorFormat::Index8
    }

    fn attribute(&self, name: c_int) -> Option<c_int> {
        let buffers = self.buffers;
        let [red, green, blue, alpha] = buffers.color.bits().map(c_int::from);
        let by_mode = |rgba, index| if self.is_index() { index } else { rgba };
        Some(match name {
            FBCONFIG_ID => self.id,
            VISUAL_ID => self.visual.id as c_int,
            SCREEN => self.visual.screen,
            BUFFER_SIZE => configs::buffer_bits(buffers),
            RED_SIZE => red,
            GREEN_SIZE => green,
            BLUE_SIZE => blue,
            ALPHA_SIZE => alpha,
            DEPTH_SIZE => buffers.depth_bits.into(),
            STENCIL_SIZE => buffers.stencil_bits.into(),
            ACCUM_RED_SIZE | ACCUM_GREEN_SIZE | ACCUM_BLUE_SIZE | ACCUM_ALPHA_SIZE => buffers.accum_bits.into(),
            AUX_BUFFERS => buffers.aux_buffers.into(),
            DOUBLEBUFFER => buffers.double_buffered.into(),
            SAMPLES => buffers.samples.into(),
            SAMPLE_BUFFERS => (buffers.samples > 0).into(),
            RGBA => by_mode(1, 0),
            RENDER_TYPE => by_mode(RGBA_BIT, COLOR_INDEX_BIT),
            X_VISUAL_TYPE => by_mode(TRUE_COLOR, PSEUDO_COLOR),
            DRAWABLE_TYPE => WINDOW_BIT | PIXMAP_BIT | PBUFFER_BIT,
            MAX_PBUFFER_WIDTH | MAX_PBUFFER_HEIGHT => MAX_SIDE,
            MAX_PBUFFER_PIXELS => MAX_SIDE * MAX_SIDE,
            CONFIG_CAVEAT | TRANSPARENT_TYPE => NONE,
            USE_GL | X_RENDERABLE => 1,
            FRAMEBUFFER_SRGB_CAPABLE_ARB => buffers.srgb.into(),
            LEVEL | STEREO | TRANSPARENT_INDEX_VALUE..=TRANSPARENT_ALPHA_VALUE => 0,
            _ => return None,
        })
    }
}

/// The configs that match, the best first.
fn choose(server: &Server, screen: c_int, list: &[(c_int, c_int)]) -> Option<Vec<FbConfig>> {
    let Some(wishes) = Wishes::new(CRITERIA, list) else {
        let cause =
            "it asked for a config with an attribute of a GLX extension that is not on offer: have it ask for less";
        winsys::note_refusal(winsys::Refusal::Config, cause);
        return None;
    };
    let mut chosen = wishes.select(server.configs_of(screen), FBCONFIG_ID, FbConfig::attribute);
    chosen.sort_by_cached_key(|config| {
        let most = |names: &[c_int]| wishes.most_bits(names, |name| config.attribute(name));
        let least = |name| config.attribute(name).unwrap_or(0);
        [
            most(&[RED_SIZE, GREEN_SIZE, BLUE_SIZE, ALPHA_SIZE]),
            least(BUFFER_SIZE),
            least(DOUBLEBUFFER),
            least(AUX_BUFFERS),
            least(SAMPLES),
            // Whoever asks for some depth is served best by 24 bits, which can have a stencil buffer.
            most(&[DEPTH_SIZE]).max(-24),
            least(DEPTH_SIZE),
            least(STENCIL_SIZE),
        ]
    });
    Some(chosen)
}

/// An array for the program to free with `XFree`, or null if it would be empty.
fn hand_out(configs: Option<Vec<FbConfig>>, count: Place<c_int>) -> *mut Handle {
    let handles: Vec<_> = configs.iter().flatten().map(|config| config.handle).collect();
    let array = x11::copy_for_xfree(&handles);
    count.put(if array.is_null() { 0 } else { handles.len() as c_int });
    array
}

#[unsafe(no_mangle)]
pub extern "C" fn glXGetFBConfigs(display: OpenDisplay, screen: c_int, count: Place<c_int>) -> *mut Handle {
    glXChooseFBConfig(display, screen, AttributeList::NULL, count)
}

#[unsafe(no_mangle)]
pub extern "C" fn glXChooseFBConfig(
    display: OpenDisplay,
    screen: c_int,
    list: AttributeList,
    count: Place<c_int>,
) -> *mut Handle {
    let choose = |server: &Server| {
        if list.is_null() {
            return Some(server.configs_of(screen));
        }
        choose(server, screen, &read_list(list).ok()?)
    };
    hand_out(query(display, choose), count)
}

#[unsafe(no_mangle)]
pub extern "C" fn glXChooseVisual(display: OpenDisplay, screen: c_int, list: AttributeList) -> *mut VisualInfo {
    let choose = |server: &Server| {
        let is_flag = |name| matches!(name, USE_GL | RGBA | DOUBLEBUFFER | STEREO);
        let given = list.read_with_flags(0, is_flag).ok()?;
        let is_rgba = given.iter().any(|&(name, _)| name == RGBA);
        let mut list = vec![(DOUBLEBUFFER, 0), (RENDER_TYPE, if is_rgba { RGBA_BIT } else { COLOR_INDEX_BIT })];
        list.extend(given);
        Some(server.hand_out_visual(*choose(server, screen, &list)?.first()?))
    };
    query(display, choose).unwrap_or_default()
}

#[unsafe(no_mangle)]
pub extern "C" fn glXGetVisualFromFBConfig(display: OpenDisplay, config: Handle) -> *mut VisualInfo {
    query(display, |server| Some(server.hand_out_visual(server.config(config).ok()?))).unwrap_or_default()
}

/// Stores an attribute's value, and returns 0, or else returns the reason.
pub fn answer(value: Option<std::result::Result<c_int, c_int>>, place: Place<c_int>) -> c_int {
    value.unwrap_or(Err(NO_EXTENSION)).map(|value| place.put(value)).err().unwrap_or(0)
}

#[unsafe(no_mangle)]
pub extern "C" fn glXGetFBConfigAttrib(
    display: OpenDisplay,
    config: Handle,
    name: c_int,
    value: Place<c_int>,
) -> c_int {
    let read = |server: &Server| server.config(config).map_err(|_| BAD_VISUAL)?.attribute(name).ok_or(BAD_ATTRIBUTE);
    answer(query(display, |server| Some(read(server))), value)
}

#[unsafe(no_mangle)]
pub extern "C" fn glXGetConfig(
    display: OpenDisplay,
    visual: Input<VisualInfo>,
    name: c_int,
    value: Place<c_int>,
) -> c_int {
    let read = |server: &Server| match server.config_of_info(&visual) {
        Some(config) => config.attribute(name).ok_or(BAD_ATTRIBUTE),
        None if name == USE_GL => Ok(0),
        None => Err(BAD_VISUAL),
    };
    answer(query(display, |server| Some(read(server))), value)
}
