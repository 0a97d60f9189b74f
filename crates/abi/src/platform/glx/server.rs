//! What an X server's GLX extension would keep for a display: its configs and drawables.

use std::collections::BTreeMap;
use std::sync::Mutex;

use ferrogl::ColorFormat;

use super::*;
use crate::platform::x11::{self, Display};
use crate::winsys::configs;

pub struct Server {
    pub display: Arc<Display>,
    pub configs: Vec<FbConfig>,
    pub drawables: Mutex<BTreeMap<Xid, Arc<GlxDrawable>>>,
    /// A server without GLX has one or two visuals for all our configs. So a visual means the config that it was last
    /// handed out for: by the address of that `XVisualInfo`, or else, under address 0, by its id alone.
    handed_out: Mutex<BTreeMap<(Xid, usize), FbConfig>>,
}

/// Addresses of `XVisualInfo` that are remembered. We do not see them freed.
const MAX_HANDED_OUT: usize = 4096;

impl Server {
    pub unsafe fn of(handle: XlibDisplay) -> Option<Arc<Self>> {
        if let Some(known) = handles::get(handle as Handle) {
            return Some(known);
        }
        // SAFETY: the entry point's caller promises an open display.
        let display = unsafe { Display::of(handle) }?;
        display.on_close(|handle| drop(handles::remove::<Self>(handle)));
        let offers = (0..display.screen_count()).flat_map(|screen| offers(display.visuals(screen)));
        let configs =
            offers.zip(1..).map(|((buffers, visual), id)| FbConfig { handle: handles::fresh(), id, buffers, visual });
        let server =
            Self { configs: configs.collect(), display, drawables: Mutex::default(), handed_out: Mutex::default() };
        Some(handles::get_or_insert(handle as Handle, Arc::new(server)))
    }

    /// Programs also use a config with another connection than the one that it came from.
    pub fn config(&self, handle: Handle) -> Result<FbConfig> {
        let among = |server: &Self| server.configs.iter().find(|config| config.handle == handle).copied();
        among(self)
            .or_else(|| handles::all::<Self>().iter().find_map(|(_, server)| among(server)))
            .ok_or(Error::GlxFbConfig)
    }

    /// `address` is that of the program's `XVisualInfo`, or 0.
    pub fn config_of_visual(&self, id: Xid, address: usize) -> Option<FbConfig> {
        let handed_out = lock(&self.handed_out);
        let remembered = handed_out.get(&(id, address)).or_else(|| handed_out.get(&(id, 0)));
        remembered.or_else(|| self.configs.iter().find(|config| config.visual.id == id)).copied().or_else(|| {
            // There are more visuals than configs.
            let visual = *self.display.visual(id)?;
            let is_alike =
                |config: &&FbConfig| (config.visual.screen, config.visual.class) == (visual.screen, visual.class);
            Some(FbConfig { visual, ..*self.configs.iter().find(is_alike)? })
        })
    }

    /// The config's visual, for the program to free with `XFree`.
    pub fn hand_out_visual(&self, config: FbConfig) -> *mut VisualInfo {
        let visual = x11::copy_for_xfree(&[config.visual]);
        let mut handed_out = lock(&self.handed_out);
        if handed_out.len() >= MAX_HANDED_OUT {
            handed_out.retain(|&(_, address), _| address == 0);
        }
        handed_out.extend([((config.visual.id, visual as usize), config), ((config.visual.id, 0), config)]);
        visual
    }
}

/// Deals a screen's visuals out to the configs. The default visual gets the best equipped one.
fn offers(visuals: &[VisualInfo]) -> Vec<(ferrogl::Config, VisualInfo)> {
    let mut offers = Vec::new();
    for class in [x11::ffi::TRUE_COLOR, x11::ffi::PSEUDO_COLOR] {
        let Some(first) = visuals.iter().find(|visual| visual.class == class) else { continue };
        let alike = visuals.iter().filter(|visual| (visual.class, visual.depth) == (class, first.depth));
        let colors = match x11::color_format(first) {
            Some(ColorFormat::Index8) => &[ColorFormat::Index8][..],
            Some(ColorFormat::Rgb565) => &[ColorFormat::Rgb565, ColorFormat::Rgba8],
            _ => &[ColorFormat::Rgba8, ColorFormat::Rgb8],
        };
        offers.extend(colors.iter().copied().flat_map(configs::offered).zip(alike.copied().cycle()));
    }
    offers
}
