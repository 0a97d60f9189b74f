//! The histogram of the colours that pass through pixel transfer.

use super::check_holds_colors;
use super::table::check_width;
use crate::pixel::table::Components;
use crate::pixel::{Extent, quantize};
use crate::prelude::*;
use crate::{InternalFormat, PixelsMut};

gl_enum! {
    /// The histogram, or its proxy, which only checks the arguments.
    pub enum HistogramTarget: "GL_HISTOGRAM or its proxy" {
        Histogram = GL_HISTOGRAM,
        Proxy = GL_PROXY_HISTOGRAM,
    }
}

pub(super) struct Histogram {
    /// `None` in a proxy that did not fit.
    format: Option<InternalFormat>,
    components: Components,
    sink: bool,
    counts: Vec<[u32; 4]>,
}

impl Default for Histogram {
    fn default() -> Self {
        Self { format: Some(InternalFormat::Rgba), components: Components::RGBA, sink: false, counts: Vec::new() }
    }
}

impl Context {
    /// `glHistogram`. `width` is 0 or a power of two, up to 65536. With `sink`, counted pixels go no further.
    pub fn histogram(&mut self, target: HistogramTarget, width: u32, format: InternalFormat, sink: bool) -> Result {
        let define = move |gl: &mut Self| {
            let components = Components::of_statistic(format)?;
            gl.imaging.histograms[target as usize] = match check_width(width) {
                Ok(()) => Histogram { format: Some(format), components, sink, counts: try_zeroed(width as usize)? },
                Err(error) if error.code() == ErrorCode::TableTooLarge && target == HistogramTarget::Proxy => {
                    Histogram { format: None, ..Default::default() }
                }
                Err(error) => return Err(error),
            };
            Ok(())
        };
        match target {
            HistogramTarget::Histogram => self.listed(define),
            HistogramTarget::Proxy => self.outside_begin().and_then(|()| define(self)).map_err(Error::immediate),
        }
    }

    /// `glResetHistogram`
    pub fn reset_histogram(&mut self) -> Result {
        self.listed(|gl| {
            gl.imaging.histograms[0].counts.fill([0; 4]);
            Ok(())
        })
    }

    /// `glGetHistogram`. A count is not scaled, and stops at the largest value of the type.
    pub fn get_histogram(&mut self, reset: bool, pixels: PixelsMut<'_>) -> Result {
        self.outside_begin()?;
        check_holds_colors(pixels.format)?;
        let Histogram { components, counts, .. } = &self.imaging.histograms[0];
        let counts = try_collected(counts.iter().map(|&count| components.queried(count)))?;
        self.pack(pixels, Extent::one(counts.len()), |writer| {
            writer.write_counts(&counts);
            Ok(())
        })?;
        if reset {
            self.imaging.histograms[0].counts.fill([0; 4]);
        }
        Ok(())
    }

    /// `glGetHistogramParameter`. `name` is one of [`consts`](crate::consts).
    pub fn get_histogram_parameter(&self, target: HistogramTarget, name: u32) -> Result<Value> {
        self.outside_begin()?;
        let histogram = &self.imaging.histograms[target as usize];
        Ok(match name {
            GL_HISTOGRAM_WIDTH => histogram.counts.len().into(),
            GL_HISTOGRAM_FORMAT => histogram.format.map_or(0, GlEnum::to_gl).into(),
            GL_HISTOGRAM_SINK => histogram.sink.into(),
            GL_HISTOGRAM_RED_SIZE..=GL_HISTOGRAM_LUMINANCE_SIZE => {
                let size = histogram.components.sizes()[(name - GL_HISTOGRAM_RED_SIZE) as usize];
                if histogram.counts.is_empty() { 0 } else { size }.into()
            }
            _ => return Err(Error::bad_enum(name, "a histogram parameter")),
        })
    }

    /// Counts the colours if the histogram is on, and tells whether they end here.
    pub(crate) fn sink_into_histogram(&mut self, colors: &[[f32; 4]]) -> bool {
        let is_on = self.enabled(Capability::Histogram);
        let Histogram { counts, sink, .. } = &mut self.imaging.histograms[0];
        if !is_on || counts.is_empty() {
            return false;
        }
        let last = counts.len() as u32 - 1;
        for color in colors {
            for (channel, &value) in color.iter().enumerate() {
                let count = &mut counts[quantize(value, last) as usize][channel];
                *count = count.saturating_add(1);
            }
        }
        *sink
    }
}
