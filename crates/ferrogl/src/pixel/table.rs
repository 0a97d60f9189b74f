//! Colour tables, and which components a table or filter keeps.

use crate::InternalFormat;
use crate::format::{Base, Naming, Storage};
use crate::prelude::*;

/// A table of the imaging subset, or the palette of a texture.
#[derive(Debug)]
pub(crate) struct ColorTable {
    /// Luminance and intensity are in each channel that they stand for.
    pub entries: Vec<[f32; 4]>,
    /// `None` in a proxy that did not fit.
    pub format: Option<InternalFormat>,
    pub components: Components,
}

impl Default for ColorTable {
    fn default() -> Self {
        Self { entries: Vec::new(), format: Some(InternalFormat::Rgba), components: Components::RGBA }
    }
}

/// One of the six base formats of colours.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Components(Base);

impl Components {
    pub const RGBA: Self = Self(Base::Rgba);

    pub fn of(format: InternalFormat) -> Result<Self> {
        let is_plain =
            matches!(format.storage(), Storage::Bytes | Storage::Shorts) || format == InternalFormat::Rgb10A2;
        let is_old = !matches!(format.base(), Base::Red | Base::Rg) && format != InternalFormat::Bgra;
        ensure!(
            is_plain && is_old && matches!(format.naming(), Naming::Sized | Naming::Unsized),
            InvalidEnum,
            "{format} is not an internal format of tables and filters"
        );
        Ok(Self(format.base()))
    }

    /// For the histogram and minmax, which have no intensity.
    pub fn of_statistic(format: InternalFormat) -> Result<Self> {
        ensure!(format.base() != Base::Intensity, InvalidEnum, "a histogram or minmax cannot hold {format}");
        Self::of(format)
    }

    /// A colour as it is stored: luminance and intensity are its red, in each channel that they act on.
    pub fn spread(self, mut color: [f32; 4]) -> [f32; 4] {
        self.0.expand(std::slice::from_mut(&mut color), 1.0);
        color
    }

    /// Whether a table or filter changes this channel of an image.
    pub fn acts_on(self, channel: usize) -> bool {
        if channel == 3 { self.0.has_alpha() } else { self.0.has_color() }
    }

    /// An entry as a query returns it: luminance and intensity in red, and zero for what is not kept.
    pub fn queried<T: Copy + Default>(self, entry: [T; 4]) -> [T; 4] {
        let mut entries = [entry];
        self.0.expand(&mut entries, T::default());
        self.0.contract(&mut entries, T::default());
        entries[0]
    }

    /// The bits of red, green, blue, alpha, luminance and intensity, in the order of the queries' names.
    /// Entries are floats or counters, of 32 bits.
    pub fn sizes(self) -> [u8; 6] {
        match self.0 {
            Base::Alpha => [0, 0, 0, 32, 0, 0],
            Base::Luminance => [0, 0, 0, 0, 32, 0],
            Base::LuminanceAlpha => [0, 0, 0, 32, 32, 0],
            Base::Intensity => [0, 0, 0, 0, 0, 32],
            Base::Rgb => [32, 32, 32, 0, 0, 0],
            _ => [32, 32, 32, 32, 0, 0],
        }
    }
}
