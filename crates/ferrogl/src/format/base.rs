//! Base formats, and how their components map to RGBA.

use ferrogl_raster::Swizzle;

/// The alpha byte of a word of four bytes.
const ALPHA: u32 = 0xff00_0000;

/// The components of an internal format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Base {
    Alpha,
    Luminance,
    LuminanceAlpha,
    Intensity,
    Red,
    Rg,
    Rgb,
    Rgba,
    Index,
    Depth,
    DepthStencil,
    Stencil,
}

impl Base {
    pub fn has_color(self) -> bool {
        self.keeps(0)
    }

    /// Whether sampling gives an alpha other than 1.
    pub fn has_alpha(self) -> bool {
        self.keeps(3) || self == Self::Intensity
    }

    pub fn has_depth(self) -> bool {
        matches!(self, Self::Depth | Self::DepthStencil)
    }

    pub fn has_stencil(self) -> bool {
        matches!(self, Self::Stencil | Self::DepthStencil)
    }

    /// Whether the core profile lacks it.
    pub fn is_legacy(self) -> bool {
        self.is_gray() || matches!(self, Self::Alpha | Self::Index)
    }

    /// Whether one stored value stands for red, green and blue.
    pub fn is_gray(self) -> bool {
        matches!(self, Self::Luminance | Self::LuminanceAlpha | Self::Intensity)
    }

    /// Whether a channel of an RGBA colour is stored. Luminance and intensity are stored as red.
    pub fn keeps(self, channel: usize) -> bool {
        let kept = match self {
            Self::Alpha => return channel == 3,
            Self::LuminanceAlpha => return channel == 0 || channel == 3,
            Self::Luminance | Self::Intensity | Self::Red => 1,
            Self::Rg => 2,
            Self::Rgb => 3,
            Self::Rgba => 4,
            Self::Index | Self::Depth | Self::DepthStencil | Self::Stencil => 0,
        };
        channel < kept
    }

    /// This many bits for each stored channel, and none for the others.
    pub fn channel_bits(self, bits: u8) -> [u8; 4] {
        std::array::from_fn(|channel| if self.keeps(channel) { bits } else { 0 })
    }

    /// What a sampler must do to texels that hold only the stored channels.
    pub fn swizzle(self) -> [Swizzle; 4] {
        use Swizzle::{Alpha, Blue, Green, Red};
        match self {
            Self::Intensity => [Red; 4],
            Self::Luminance | Self::LuminanceAlpha => [Red, Red, Red, Alpha],
            _ => [Red, Green, Blue, Alpha],
        }
    }

    /// Keeps the components that the format has, spread as sampling returns them.
    pub fn expand<T: Copy + Default>(self, colors: &mut [[T; 4]], one: T) {
        fn each<T: Copy>(colors: &mut [[T; 4]], convert: impl Fn([T; 4]) -> [T; 4]) {
            colors.iter_mut().for_each(|color| *color = convert(*color));
        }
        let zero = T::default();
        match self {
            Self::Alpha => each(colors, |[.., a]| [zero, zero, zero, a]),
            Self::Luminance => each(colors, |[l, ..]| [l, l, l, one]),
            Self::LuminanceAlpha => each(colors, |[l, .., a]| [l, l, l, a]),
            Self::Intensity => each(colors, |[i, ..]| [i; 4]),
            Self::Red => each(colors, |[r, ..]| [r, zero, zero, one]),
            Self::Rg => each(colors, |[r, g, ..]| [r, g, zero, one]),
            Self::Rgb => each(colors, |[r, g, b, _]| [r, g, b, one]),
            _ => {}
        }
    }

    /// [`Self::expand`] for bytes, on whole words, which the compiler vectorises.
    pub fn expand_words(self, words: &mut [u32]) {
        fn each(words: &mut [u32], convert: impl Fn(u32) -> u32) {
            words.iter_mut().for_each(|word| *word = convert(*word));
        }
        let gray = |word: u32| (word & 0xff) * 0x01_0101;
        match self {
            Self::Alpha => each(words, |word| word & ALPHA),
            Self::Luminance => each(words, |word| gray(word) | ALPHA),
            Self::LuminanceAlpha => each(words, |word| gray(word) | word & ALPHA),
            Self::Intensity => each(words, |word| gray(word) | word << 24),
            Self::Red => each(words, |word| word & 0xff | ALPHA),
            Self::Rg => each(words, |word| word & 0xffff | ALPHA),
            Self::Rgb => each(words, |word| word | ALPHA),
            _ => {}
        }
    }

    /// Turns expanded texels into what `glGetTexImage` returns, where luminance and intensity are red alone.
    pub fn contract<T: Copy + Default>(self, colors: &mut [[T; 4]], one: T) {
        if self.is_gray() {
            for color in colors {
                *color = [color[0], T::default(), T::default(), if self == Self::Intensity { one } else { color[3] }];
            }
        }
    }
}
