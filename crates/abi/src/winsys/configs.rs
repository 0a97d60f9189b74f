//! The configs on offer, and the matching of a program's wishes against them.

use ferrogl::{ColorFormat, Config};

/// The longest side of a surface.
pub const MAX_SIDE: i32 = 16384;
/// The value that matches anything, in both EGL and GLX.
pub const DONT_CARE: i32 = -1;

/// Every combination of buffers for one colour format, the best equipped without multisampling first.
pub fn offered(color: ColorFormat) -> impl Iterator<Item = Config> {
    let extras = [true, false].into_iter().flat_map(|double| [(double, true), (double, false)]);
    let combinations = [0, 4].into_iter().flat_map(move |samples| {
        let depths = [(24, 8), (24, 0), (16, 0), (0, 0)].into_iter();
        let extras = extras.clone();
        depths.flat_map(move |depth| extras.clone().map(move |extra| (samples, depth, extra)))
    });
    let is_index = color == ColorFormat::Index8;
    combinations.filter(move |&(samples, ..)| !is_index || samples == 0).map(
        move |(samples, (depth_bits, stencil_bits), (double_buffered, has_extras))| {
            let mut config = Config::default();
            config.color = color;
            config.samples = samples;
            config.depth_bits = depth_bits;
            config.stencil_bits = stencil_bits;
            config.double_buffered = double_buffered;
            config.accum_bits = if has_extras && !is_index { 16 } else { 0 };
            config.aux_buffers = if has_extras { 4 } else { 0 };
            config
        },
    )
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

/// An attribute's name, how it matches, and the wish when the program states none.
pub type Criterion = (i32, Match, i32);

/// What a program asked of a config.
pub struct Wishes(Vec<Criterion>);

impl Wishes {
    /// Fails with the first name that is not among the criteria.
    pub fn new(criteria: &[Criterion], list: &[(i32, i32)]) -> Result<Self, i32> {
        let mut wishes = criteria.to_vec();
        for &(name, value) in list {
            wishes.iter_mut().find(|wish| wish.0 == name).ok_or(name)?.2 = value;
        }
        Ok(Self(wishes))
    }

    pub fn get(&self, name: i32) -> i32 {
        self.0.iter().find(|wish| wish.0 == name).map_or(DONT_CARE, |wish| wish.2)
    }

    /// `attribute` reads a config. A wish for the config whose `id_name` is given overrides all others.
    pub fn allow(&self, id_name: i32, attribute: impl Fn(i32) -> Option<i32>) -> bool {
        if self.get(id_name) != DONT_CARE {
            return attribute(id_name) == Some(self.get(id_name));
        }
        self.0.iter().filter(|wish| wish.2 != DONT_CARE).all(|&(name, rule, wish)| {
            let has = attribute(name).unwrap_or(0);
            match rule {
                Match::AtLeast => has >= wish,
                Match::Exact => has == wish,
                Match::Mask => has & wish == wish,
                Match::Ignored => true,
            }
        })
    }

    /// A sort key that puts first the config with the most bits in those of `names` that the program asked for.
    pub fn most_bits(&self, names: &[i32], attribute: impl Fn(i32) -> Option<i32>) -> i32 {
        -names.iter().filter(|&&name| self.get(name) > 0).filter_map(|&name| attribute(name)).sum::<i32>()
    }
}
