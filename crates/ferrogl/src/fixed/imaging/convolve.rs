//! Applies the enabled convolution filter to an image.

use super::convolution::{BorderMode, FilterTarget};
use crate::pixel::Extent;
use crate::prelude::*;

type Color = [f32; 4];

impl Context {
    /// The filter for images of these dimensions. An empty one does nothing.
    fn active_filter(&self, extent: Extent) -> Option<FilterTarget> {
        let target = match extent.dimensions {
            1 if self.enabled(Capability::Convolution1D) => FilterTarget::Convolution1D,
            2 if self.enabled(Capability::Convolution2D) => FilterTarget::Convolution2D,
            2 if self.enabled(Capability::Separable2D) => FilterTarget::Separable2D,
            _ => return None,
        };
        (!self.filter_extent(target).is_empty()).then_some(target)
    }

    pub(crate) fn convolves(&self, extent: Extent) -> bool {
        self.active_filter(extent).is_some()
    }

    /// The size of an image of colours after pixel transfer.
    pub(crate) fn convolved_extent(&self, extent: Extent) -> Extent {
        self.active_filter(extent).map_or(extent, |target| {
            output_extent(extent, self.filter_extent(target), self.imaging.filter_modes[target as usize].border)
        })
    }

    /// `None` if no filter applies.
    pub(crate) fn convolve(&self, colors: &[Color], extent: Extent) -> Result<Option<Vec<Color>>> {
        let Some(target) = self.active_filter(extent) else { return Ok(None) };
        let (filter, modes) = (&self.imaging.filters[target as usize], &self.imaging.filter_modes[target as usize]);
        let acts = std::array::from_fn(|channel| filter.components.acts_on(channel));
        let whole = Pass {
            weights: &filter.weights,
            size: filter.extent,
            acts,
            border: modes.border,
            outside: modes.border_color,
        };
        if target != FilterTarget::Separable2D {
            return whole.run(colors, extent).map(Some);
        }
        let (row, column) = filter.weights.split_at(filter.extent.width);
        let across = Pass { weights: row, size: Extent::two(row.len(), 1), ..whole };
        // The rows beyond the image have been through the first pass too.
        let outside = across.filtered(|_, _| modes.border_color);
        let up = Pass { weights: column, size: Extent::two(1, column.len()), outside, ..whole };
        up.run(&across.run(colors, extent)?, output_extent(extent, across.size, modes.border)).map(Some)
    }
}

fn output_extent(image: Extent, filter: Extent, border: BorderMode) -> Extent {
    match border {
        BorderMode::Reduce => Extent {
            width: image.width.saturating_sub(filter.width - 1),
            height: image.height.saturating_sub(filter.height - 1),
            ..image
        },
        BorderMode::Constant | BorderMode::Replicate => image,
    }
}

#[derive(Clone, Copy)]
struct Pass<'a> {
    weights: &'a [Color],
    size: Extent,
    /// The other channels take the value under the filter's centre.
    acts: [bool; 4],
    border: BorderMode,
    outside: Color,
}

impl Pass<'_> {
    fn run(&self, colors: &[Color], extent: Extent) -> Result<Vec<Color>> {
        let output = output_extent(extent, self.size, self.border);
        let [left, below] = match self.border {
            BorderMode::Reduce => [0, 0],
            _ => [self.size.width / 2, self.size.height / 2],
        };
        let source = |x: usize, y: usize| {
            let (inner_x, inner_y) =
                (x.saturating_sub(left).min(extent.width - 1), y.saturating_sub(below).min(extent.height - 1));
            let is_outside = (inner_x + left, inner_y + below) != (x, y);
            if is_outside && self.border == BorderMode::Constant {
                self.outside
            } else {
                colors[inner_y * extent.width + inner_x]
            }
        };
        let mut result = try_image(output.pixels())?;
        for (y, row) in result.chunks_mut(output.width.max(1)).enumerate() {
            for (x, color) in row.iter_mut().enumerate() {
                *color = self.filtered(|n, m| source(x + n, y + m));
            }
        }
        Ok(result)
    }

    fn filtered(&self, source: impl Fn(usize, usize) -> Color) -> Color {
        let mut sum = [0.0; 4];
        for (m, row) in self.weights.chunks(self.size.width).enumerate() {
            for (n, weight) in row.iter().enumerate() {
                let color = source(n, m);
                sum = std::array::from_fn(|c| sum[c] + color[c] * weight[c]);
            }
        }
        let centre = source(self.size.width / 2, self.size.height / 2);
        std::array::from_fn(|c| if self.acts[c] { sum[c] } else { centre[c] })
    }
}
