//! The least and greatest components that pass through pixel transfer.

use crate::pixel::Extent;
use crate::pixel::table::Components;
use crate::prelude::*;
use crate::{InternalFormat, PixelsMut};

const NOTHING_SEEN: [[f32; 4]; 2] = [[f32::MAX; 4], [f32::MIN; 4]];

pub(super) struct Minmax {
    format: InternalFormat,
    components: Components,
    sink: bool,
    range: [[f32; 4]; 2],
}

impl Default for Minmax {
    fn default() -> Self {
        Self { format: InternalFormat::Rgba, components: Components::RGBA, sink: false, range: NOTHING_SEEN }
    }
}

impl Context {
    /// `glMinmax`. With `sink`, measured pixels go no further.
    pub fn minmax(&mut self, format: InternalFormat, sink: bool) -> Result {
        self.listed(move |gl| {
            gl.imaging.minmax =
                Minmax { format, components: Components::of_statistic(format)?, sink, range: NOTHING_SEEN };
            Ok(())
        })
    }

    /// `glResetMinmax`
    pub fn reset_minmax(&mut self) -> Result {
        self.set(Dirty::NONE, |gl| &mut gl.imaging.minmax.range, NOTHING_SEEN)
    }

    /// `glGetMinmax`: two pixels, the minimum and then the maximum.
    pub fn get_minmax(&mut self, reset: bool, pixels: PixelsMut<'_>) -> Result {
        self.outside_begin()?;
        let Minmax { components, range, .. } = self.imaging.minmax;
        self.pack_entries(pixels, Extent::one(2), range.into_iter().map(|bound| components.queried(bound)))?;
        if reset {
            self.imaging.minmax.range = NOTHING_SEEN;
        }
        Ok(())
    }

    /// `glGetMinmaxParameter`. `name` is one of [`consts`](crate::consts).
    pub fn get_minmax_parameter(&self, name: u32) -> Result<Value> {
        self.outside_begin()?;
        match name {
            GL_MINMAX_FORMAT => Ok(self.imaging.minmax.format.into()),
            GL_MINMAX_SINK => Ok(self.imaging.minmax.sink.into()),
            _ => Err(Error::bad_enum(name, "a minmax parameter")),
        }
    }

    /// Measures the colours if minmax is on, and tells whether they end here.
    pub(crate) fn sink_into_minmax(&mut self, colors: &[[f32; 4]]) -> bool {
        if !self.enabled(Capability::Minmax) {
            return false;
        }
        let [least, most] = &mut self.imaging.minmax.range;
        for color in colors {
            *least = std::array::from_fn(|c| if color[c] < least[c] { color[c] } else { least[c] });
            *most = std::array::from_fn(|c| if color[c] > most[c] { color[c] } else { most[c] });
        }
        self.imaging.minmax.sink
    }
}
