//! What an X server's GLX extension would keep for a display: its configs and drawables.

use std::collections::BTreeMap;
use std::sync::Mutex;

use ferrogl::{ColorFormat, Config};

use super::*;
use crate::platform::x11::{self, Display};
use crate::winsys::configs;

pub struct Server {
    pub display: Arc<Display>,
    pub configs: Vec<FbConfig>,
    pub drawables: Mutex<BTreeMap<Xid, Arc<GlxDrawable>>>,
    /// A server without GLX has one or two visuals for all our configs. For each, this has the buffers of all the
    /// configs that it was handed out for.
    promised: Mutex<BTreeMap<Xid, Config>>,
}

/// Tells a config's id in an `XVisualInfo` from whatever else the padding may hold.
const TAG_MARK: c_int = 0x6667_0000;

impl Server {
    pub fn of(display: OpenDisplay) -> Option<Arc<Self>> {
        let handle = display.address();
        if let Some(known) = handles::get(handle) {
            return Some(known);
        }
        let display = Display::of(display)?;
        display.on_close(|handle| drop(handles::remove::<Self>(handle)));
        let offers = (0..display.screen_count()).flat_map(|screen| offers(display.visuals(screen)));
        let configs =
            offers.zip(1..).map(|((buffers, visual), id)| FbConfig { handle: handles::fresh(), id, buffers, visual });
        let server =
            Self { configs: configs.collect(), display, drawables: Mutex::default(), promised: Mutex::default() };
        Some(handles::get_or_insert(handle, Arc::new(server)))
    }

    /// Programs also use a config with another connection than the one that it came from.
    pub fn config(&self, handle: Handle) -> Result<FbConfig> {
        let among = |server: &Self| server.configs.iter().find(|config| config.handle == handle).copied();
        among(self)
            .or_else(|| handles::all::<Self>().iter().find_map(|(_, server)| among(server)))
            .ok_or(Error::GlxFbConfig)
    }

    pub fn configs_of(&self, screen: c_int) -> Vec<FbConfig> {
        self.configs.iter().filter(|config| config.visual.screen == screen).copied().collect()
    }

    /// All the program's connections to this X server.
    pub fn connections(&self) -> Vec<Arc<Self>> {
        let all = handles::all::<Self>().into_iter().map(|(_, server)| server);
        all.filter(|other| other.display.has_same_server(&self.display)).collect()
    }

    /// The config that an `XVisualInfo`, or the one that it is a copy of, was handed out for.
    pub fn config_of_info(&self, info: &Input<VisualInfo>) -> Option<FbConfig> {
        let info = info.get()?;
        let is_tagged = |config: &&FbConfig| config.visual.id == info.id && TAG_MARK + config.id == info.tag;
        self.configs.iter().find(is_tagged).copied().or_else(|| self.config_of_visual(info.id))
    }

    /// A config with all that was promised of this visual.
    pub fn config_of_visual(&self, id: Xid) -> Option<FbConfig> {
        let visual = *self.display.visual(id)?;
        let alike = || {
            let is_alike = |other: VisualInfo| (other.screen, other.class) == (visual.screen, visual.class);
            self.configs.iter().filter(move |config| is_alike(config.visual))
        };
        let found = match lock(&self.promised).get(&id) {
            Some(&promised) => alike().find(|config| config.buffers == promised),
            None => self.configs.iter().find(|config| config.visual.id == id),
        };
        // There may be more visuals than configs. The first config is the best equipped.
        Some(FbConfig { visual, ..*found.or(alike().next())? })
    }

    /// The config's visual, for the program to free with `XFree`.
    pub fn hand_out_visual(&self, config: FbConfig) -> *mut VisualInfo {
        let mut promised = lock(&self.promised);
        let promised = promised.entry(config.visual.id).or_insert(config.buffers);
        *promised = with_buffers_of(config.buffers, *promised);
        x11::copy_for_xfree(&[VisualInfo { tag: TAG_MARK + config.id, ..config.visual }])
    }
}

fn with_buffers_of(mut config: Config, other: Config) -> Config {
    config.color = std::cmp::max_by_key(config, other, |&config| configs::buffer_bits(config)).color;
    config.depth_bits = config.depth_bits.max(other.depth_bits);
    config.stencil_bits = config.stencil_bits.max(other.stencil_bits);
    config.accum_bits = config.accum_bits.max(other.accum_bits);
    config.aux_buffers = config.aux_buffers.max(other.aux_buffers);
    config.double_buffered |= other.double_buffered;
    config.srgb |= other.srgb;
    config
}

/// Deals a screen's visuals out to the configs. The default visual gets the best equipped one.
fn offers(visuals: &[VisualInfo]) -> Vec<(Config, VisualInfo)> {
    const TRANSLUCENT_DEPTH: c_int = 32;
    let first_of = |class| visuals.iter().find(|visual| visual.class == class);
    let opaque = first_of(x11::ffi::TRUE_COLOR);
    let translucent = visuals.iter().find(|visual| visual.depth == TRANSLUCENT_DEPTH);
    let translucent = translucent.filter(|_| opaque.is_some_and(|opaque| opaque.depth != TRANSLUCENT_DEPTH));
    let mut offers = Vec::new();
    for first in [opaque, first_of(x11::ffi::PSEUDO_COLOR), translucent].into_iter().flatten() {
        let alike = visuals.iter().filter(|visual| (visual.class, visual.depth) == (first.class, first.depth));
        let colors = match x11::color_format(first) {
            Some(ColorFormat::Index8) => &[ColorFormat::Index8][..],
            Some(ColorFormat::Rgb565) => &[ColorFormat::Rgb565, ColorFormat::Rgba8],
            _ if first.depth == TRANSLUCENT_DEPTH => &[ColorFormat::Rgba8],
            _ => &[ColorFormat::Rgba8, ColorFormat::Rgb8],
        };
        let in_srgb = colors.iter().copied().flat_map(configs::offered_in_srgb);
        offers.extend(colors.iter().copied().flat_map(configs::offered).chain(in_srgb).zip(alike.copied().cycle()));
    }
    offers
}
