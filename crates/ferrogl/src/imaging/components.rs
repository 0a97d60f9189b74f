//! Which components a table or filter keeps.

use crate::InternalFormat;
use crate::prelude::*;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Components {
    Alpha,
    Luminance,
    LuminanceAlpha,
    Intensity,
    Rgb,
    #[default]
    Rgba,
}

impl Components {
    pub fn of(format: InternalFormat) -> Result<Self> {
        Ok(match format.to_gl() {
            GL_ALPHA | GL_ALPHA4..=GL_ALPHA16 => Self::Alpha,
            GL_LUMINANCE | GL_LUMINANCE4..=GL_LUMINANCE16 => Self::Luminance,
            GL_LUMINANCE_ALPHA | GL_LUMINANCE4_ALPHA4..=GL_LUMINANCE16_ALPHA16 => Self::LuminanceAlpha,
            GL_INTENSITY..=GL_INTENSITY16 => Self::Intensity,
            GL_RGB | GL_R3_G3_B2 | GL_RGB4..=GL_RGB16 => Self::Rgb,
            GL_RGBA | GL_RGBA2..=GL_RGBA16 => Self::Rgba,
            other => return Err(Error::bad_enum(other, "an internal format of tables and filters")),
        })
    }

    /// For the histogram and minmax, which have no intensity.
    pub fn of_statistic(format: InternalFormat) -> Result<Self> {
        let components = Self::of(format)?;
        ensure!(components != Self::Intensity, InvalidEnum, "a histogram or minmax cannot hold {format}");
        Ok(components)
    }

    /// A colour as it is stored: luminance and intensity are its red, in each channel that they act on.
    pub fn spread(self, [r, g, b, a]: [f32; 4]) -> [f32; 4] {
        match self {
            Self::Alpha => [0.0, 0.0, 0.0, a],
            Self::Luminance => [r, r, r, 1.0],
            Self::LuminanceAlpha => [r, r, r, a],
            Self::Intensity => [r; 4],
            Self::Rgb => [r, g, b, 1.0],
            Self::Rgba => [r, g, b, a],
        }
    }

    /// Whether a table or filter changes this channel of an image.
    pub fn acts_on(self, channel: usize) -> bool {
        match self {
            Self::Alpha => channel == 3,
            Self::Luminance | Self::Rgb => channel < 3,
            Self::LuminanceAlpha | Self::Intensity | Self::Rgba => true,
        }
    }

    /// An entry as a query returns it: luminance and intensity in red, and zero for what is not kept.
    pub fn queried<T: Copy + Default>(self, [r, g, b, a]: [T; 4]) -> [T; 4] {
        let zero = T::default();
        match self {
            Self::Alpha => [zero, zero, zero, a],
            Self::Luminance | Self::Intensity => [r, zero, zero, zero],
            Self::LuminanceAlpha => [r, zero, zero, a],
            Self::Rgb => [r, g, b, zero],
            Self::Rgba => [r, g, b, a],
        }
    }

    /// The bits of red, green, blue, alpha, luminance and intensity, in the order of the queries' names.
    /// Entries are floats or counters, of 32 bits.
    pub fn sizes(self) -> [u8; 6] {
        match self {
            Self::Alpha => [0, 0, 0, 32, 0, 0],
            Self::Luminance => [0, 0, 0, 0, 32, 0],
            Self::LuminanceAlpha => [0, 0, 0, 32, 32, 0],
            Self::Intensity => [0, 0, 0, 0, 0, 32],
            Self::Rgb => [32, 32, 32, 0, 0, 0],
            Self::Rgba => [32, 32, 32, 32, 0, 0],
        }
    }
}
