//! The configs on offer, and the matching of a program's wishes against them.

use ferrogl::{ColorFormat, Config};

use super::{Refusal, note_granted, note_refusal};

/// The longest side of a surface.
pub const MAX_SIDE: i32 = 16384;
/// The value that matches anything, in both EGL and GLX.
pub const DONT_CARE: i32 = -1;

/// Every combination of buffers for one colour format, the best equipped without multisampling first.
pub fn offered(color: ColorFormat) -> Vec<Config> {
    let is_index = color == ColorFormat::Index8;
    let mut configs = Vec::new();
    for &samples in if is_index { &[0][..] } else { &[0, 4] } {
        for (depth_bits, stencil_bits) in [(24, 8), (24, 0), (16, 0), (0, 0), (32, 8)] {
            for double_buffered in [true, false] {
                for has_extras in [true, false] {
                    let mut config = Config::default();
                    config.color = color;
                    config.samples = samples;
                    config.depth_bits = depth_bits;
                    config.stencil_bits = stencil_bits;
                    config.double_buffered = double_buffered;
                    config.accum_bits = if has_extras && !is_index { 16 } else { 0 };
                    config.aux_buffers = if has_extras { 4 } else { 0 };
                    configs.push(config);
                }
            }
        }
    }
    configs
}

/// The same with sRGB colours, for the formats that can have them. Lists put these last, for those who ask.
pub fn offered_in_srgb(color: ColorFormat) -> Vec<Config> {
    let mut configs = if matches!(color, ColorFormat::Rgba8 | ColorFormat::Rgb8) { offered(color) } else { Vec::new() };
    configs.iter_mut().for_each(|config| config.srgb = true);
    configs
}

/// The bits of a whole colour pixel.
pub fn buffer_bits(config: Config) -> i32 {
    if config.color == ColorFormat::Index8 { 8 } else { config.color.bits().map(i32::from).iter().sum() }
}

#[derive(Clone, Copy)]
pub enum Match {
    AtLeast,
    Exact,
    Mask,
    Ignored,
}

/// How a program's wish for one attribute is held against a config.
#[derive(Clone, Copy)]
pub struct Criterion {
    /// The attribute's name in the headers, without its prefix.
    pub label: &'static str,
    pub name: i32,
    pub rule: Match,
    /// Until the program states one, the default.
    pub wish: i32,
}

impl Criterion {
    fn allows(&self, has: i32) -> bool {
        match self.rule {
            _ if self.wish == DONT_CARE => true,
            Match::AtLeast => has >= self.wish,
            Match::Exact => has == self.wish,
            Match::Mask => has & self.wish == self.wish,
            Match::Ignored => true,
        }
    }
}

/// A table of [`Criterion`], from rows of an attribute, its rule and its default.
macro_rules! criteria {
    ($(($name:ident, $rule:ident, $wish:expr),)+) => {
        &[$($crate::winsys::configs::Criterion {
            label: stringify!($name),
            name: $name,
            rule: $crate::winsys::configs::Match::$rule,
            wish: $wish,
        }),+]
    };
}
pub(crate) use criteria;

/// What a program asked of a config.
pub struct Wishes(Vec<Criterion>);

impl Wishes {
    /// `None` if a name is not among the criteria.
    pub fn new(criteria: &[Criterion], list: &[(i32, i32)]) -> Option<Self> {
        let mut wishes = criteria.to_vec();
        for &(name, value) in list {
            wishes.iter_mut().find(|criterion| criterion.name == name)?.wish = value;
        }
        Some(Self(wishes))
    }

    pub fn get(&self, name: i32) -> i32 {
        self.0.iter().find(|criterion| criterion.name == name).map_or(DONT_CARE, |criterion| criterion.wish)
    }

    /// The configs that match, whose attributes `attribute` reads. A wish for the one whose `id_name` is given
    /// overrides all others.
    pub fn select<C>(&self, mut configs: Vec<C>, id_name: i32, attribute: impl Fn(&C, i32) -> Option<i32>) -> Vec<C> {
        let wants_one = self.get(id_name) != DONT_CARE;
        for criterion in self.0.iter().filter(|criterion| !wants_one || criterion.name == id_name) {
            configs.retain(|config| criterion.allows(attribute(config, criterion.name).unwrap_or(0)));
            if configs.is_empty() {
                let Criterion { label, wish, .. } = criterion;
                let cause = format!(
                    "it asked for a config with {label} {wish}, and none fits. Configs have up to 8 bits a channel \
                     and 4 samples, no stereo or overlays, and windows only on X11 and Windows: have it ask for less"
                );
                note_refusal(Refusal::Config, &cause);
                return configs;
            }
        }
        note_granted(Refusal::Config);
        configs
    }

    /// A sort key that puts first the config with the most bits in those of `names` that the program asked for.
    pub fn most_bits(&self, names: &[i32], attribute: impl Fn(i32) -> Option<i32>) -> i32 {
        -names.iter().filter(|&&name| self.get(name) > 0).filter_map(|&name| attribute(name)).sum::<i32>()
    }
}
