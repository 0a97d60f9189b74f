//! Base formats, and how their components map to RGBA.

/// The components of an internal format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Base {
    Alpha,
    Luminance,
    LuminanceAlpha,
    Intensity,
    Rgb,
    Rgba,
    Index,
    Depth,
    DepthStencil,
    Stencil,
}

impl Base {
    pub fn has_color(self) -> bool {
        matches!(self, Self::Luminance | Self::LuminanceAlpha | Self::Intensity | Self::Rgb | Self::Rgba)
    }

    /// Whether sampling gives an alpha other than 1.
    pub fn has_alpha(self) -> bool {
        matches!(self, Self::Alpha | Self::LuminanceAlpha | Self::Intensity | Self::Rgba)
    }

    pub fn has_depth(self) -> bool {
        matches!(self, Self::Depth | Self::DepthStencil)
    }

    pub fn has_stencil(self) -> bool {
        matches!(self, Self::Stencil | Self::DepthStencil)
    }

    /// Keeps the components that the format has (table 3.15), spread as sampling returns them (table 3.21).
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
            Self::Rgb => each(colors, |[r, g, b, _]| [r, g, b, one]),
            _ => {}
        }
    }

    /// [`Self::expand`] for bytes, on whole words, which the compiler vectorises.
    pub fn expand_words(self, words: &mut [u32]) {
        fn each(words: &mut [u32], convert: impl Fn(u32) -> u32) {
            words.iter_mut().for_each(|word| *word = convert(*word));
        }
        const ALPHA: u32 = 0xff00_0000;
        match self {
            Self::Alpha => each(words, |word| word & ALPHA),
            Self::Luminance => each(words, |word| ((word & 0xff) * 0x01_0101) | ALPHA),
            Self::LuminanceAlpha => each(words, |word| ((word & 0xff) * 0x01_0101) | word & ALPHA),
            Self::Intensity => each(words, |word| (word & 0xff) * 0x0101_0101),
            Self::Rgb => each(words, |word| word | ALPHA),
            _ => {}
        }
    }

    /// Turns expanded texels into what `glGetTexImage` returns (table 6.1).
    pub fn contract<T: Copy + Default>(self, colors: &mut [[T; 4]], one: T) {
        if matches!(self, Self::Luminance | Self::LuminanceAlpha | Self::Intensity) {
            for color in colors {
                *color = [color[0], T::default(), T::default(), if self == Self::Intensity { one } else { color[3] }];
            }
        }
    }
}
