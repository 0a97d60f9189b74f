//! The commands that define convolution filters.

use super::colors_or_zeros;
use crate::pixel::Extent;
use crate::pixel::table::Components;
use crate::pixel::transfer::ScaleBias;
use crate::prelude::*;
use crate::{InternalFormat, PixelData, PixelDataMut, Pixels, PixelsMut};

const MAX_FILTER_SIDE: u32 = 31;

gl_enum! {
    /// One of the convolution filters of the pixel path.
    pub enum FilterTarget: "a convolution filter" {
        Convolution1D = GL_CONVOLUTION_1D,
        Convolution2D = GL_CONVOLUTION_2D,
        Separable2D = GL_SEPARABLE_2D,
    }
}

gl_enum! {
    /// What convolution does at the edges of an image.
    pub enum BorderMode: "a convolution border mode" {
        Reduce = GL_REDUCE,
        Constant = GL_CONSTANT_BORDER,
        Replicate = GL_REPLICATE_BORDER,
    }
}

/// A parameter of [`Context::convolution_parameter`], with its value.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum ConvolutionParam {
    /// `GL_CONVOLUTION_BORDER_MODE`
    BorderMode(BorderMode),
    /// `GL_CONVOLUTION_BORDER_COLOR`
    BorderColor([f32; 4]),
    /// `GL_CONVOLUTION_FILTER_SCALE`. Applies to weights as they are loaded.
    FilterScale([f32; 4]),
    /// `GL_CONVOLUTION_FILTER_BIAS`. Applies to weights as they are loaded.
    FilterBias([f32; 4]),
}

#[derive(Clone, Copy)]
pub(super) struct FilterModes {
    pub border: BorderMode,
    pub border_color: [f32; 4],
    weights: ScaleBias,
}

impl Default for FilterModes {
    fn default() -> Self {
        Self { border: BorderMode::Reduce, border_color: [0.0; 4], weights: ScaleBias::default() }
    }
}

pub(super) struct Filter {
    format: InternalFormat,
    pub components: Components,
    pub extent: Extent,
    /// Row after row. A separable filter has its row, then its column.
    pub weights: Vec<[f32; 4]>,
}

impl Default for Filter {
    fn default() -> Self {
        Self {
            format: InternalFormat::Rgba,
            components: Components::RGBA,
            extent: Extent::two(0, 0),
            weights: Vec::new(),
        }
    }
}

fn filter_extent(target: FilterTarget, width: u32, height: u32) -> Result<Extent> {
    let side = width.max(height);
    ensure!(side <= MAX_FILTER_SIDE, InvalidValue, "a side of the filter is {side}, and the most is {MAX_FILTER_SIDE}");
    Ok(if target == FilterTarget::Convolution1D { Extent::one(width as usize) } else { Extent::of(width, height) })
}

impl Context {
    /// `glConvolutionFilter1D`. A filter has up to 31 weights a side.
    pub fn convolution_filter_1d(&mut self, format: InternalFormat, width: u32, pixels: Pixels<'_>) -> Result {
        self.load_filter(FilterTarget::Convolution1D, format, [width, 1], pixels)
    }

    /// `glConvolutionFilter2D`
    pub fn convolution_filter_2d(
        &mut self,
        format: InternalFormat,
        width: u32,
        height: u32,
        pixels: Pixels<'_>,
    ) -> Result {
        self.load_filter(FilterTarget::Convolution2D, format, [width, height], pixels)
    }

    /// `glSeparableFilter2D`. The column has the row's format and type.
    pub fn separable_filter_2d(
        &mut self,
        format: InternalFormat,
        width: u32,
        height: u32,
        row: Pixels<'_>,
        column: PixelData<'_>,
    ) -> Result {
        let extent = filter_extent(FilterTarget::Separable2D, width, height)?;
        let mut weights = self.unpack_weights(row, Extent::one(extent.width))?;
        weights.extend(self.unpack_weights(Pixels { data: column, ..row }, Extent::one(extent.height))?);
        self.listed(move |gl| gl.define_filter(FilterTarget::Separable2D, format, extent, weights.clone()))
    }

    /// `glCopyConvolutionFilter1D`
    pub fn copy_convolution_filter_1d(&mut self, format: InternalFormat, x: i32, y: i32, width: u32) -> Result {
        self.copy_filter(FilterTarget::Convolution1D, format, [x, y], [width, 1])
    }

    /// `glCopyConvolutionFilter2D`
    pub fn copy_convolution_filter_2d(
        &mut self,
        format: InternalFormat,
        x: i32,
        y: i32,
        width: u32,
        height: u32,
    ) -> Result {
        self.copy_filter(FilterTarget::Convolution2D, format, [x, y], [width, height])
    }

    /// `glConvolutionParameter`
    pub fn convolution_parameter(&mut self, target: FilterTarget, param: ConvolutionParam) -> Result {
        self.listed(move |gl| {
            let modes = &mut gl.imaging.filter_modes[target as usize];
            match param {
                ConvolutionParam::BorderMode(mode) => modes.border = mode,
                ConvolutionParam::BorderColor(color) => modes.border_color = color.map(saturate),
                ConvolutionParam::FilterScale(scale) => modes.weights.scale = scale,
                ConvolutionParam::FilterBias(bias) => modes.weights.bias = bias,
            }
            Ok(())
        })
    }

    /// `glGetConvolutionFilter`
    pub fn get_convolution_filter(&self, target: FilterTarget, pixels: PixelsMut<'_>) -> Result {
        self.outside_begin()?;
        ensure!(target != FilterTarget::Separable2D, InvalidEnum, "{target} is read with glGetSeparableFilter");
        let filter = &self.imaging.filters[target as usize];
        self.pack_entries(pixels, filter.extent, filter.weights.iter().map(|&weight| filter.components.queried(weight)))
    }

    /// `glGetSeparableFilter`. The column has the row's format and type.
    pub fn get_separable_filter(&self, row: PixelsMut<'_>, column: PixelDataMut<'_>) -> Result {
        self.outside_begin()?;
        let Filter { components, extent, weights, .. } = &self.imaging.filters[FilterTarget::Separable2D as usize];
        let weights = weights.iter().map(|&weight| components.queried(weight));
        let column = PixelsMut { data: column, ..row };
        self.pack_entries(row, Extent::one(extent.width), weights.clone().take(extent.width))?;
        self.pack_entries(column, Extent::one(extent.height), weights.skip(extent.width))
    }

    /// `glGetConvolutionParameter`. `name` is one of [`consts`](crate::consts).
    pub fn get_convolution_parameter(&self, target: FilterTarget, name: u32) -> Result<Value> {
        self.outside_begin()?;
        let (filter, modes) = (&self.imaging.filters[target as usize], &self.imaging.filter_modes[target as usize]);
        Ok(match name {
            GL_CONVOLUTION_BORDER_MODE => modes.border.into(),
            GL_CONVOLUTION_BORDER_COLOR => Value::normalized(modes.border_color),
            GL_CONVOLUTION_FILTER_SCALE => modes.weights.scale.into(),
            GL_CONVOLUTION_FILTER_BIAS => modes.weights.bias.into(),
            GL_CONVOLUTION_FORMAT => filter.format.into(),
            GL_CONVOLUTION_WIDTH => filter.extent.width.into(),
            GL_CONVOLUTION_HEIGHT => filter.extent.height.into(),
            GL_MAX_CONVOLUTION_WIDTH | GL_MAX_CONVOLUTION_HEIGHT => MAX_FILTER_SIDE.into(),
            _ => return Err(Error::bad_enum(name, "a convolution parameter")),
        })
    }

    pub(crate) fn filter_extent(&self, target: FilterTarget) -> Extent {
        self.imaging.filters[target as usize].extent
    }

    fn unpack_weights(&self, pixels: Pixels<'_>, extent: Extent) -> Result<Vec<[f32; 4]>> {
        colors_or_zeros(self.unpack_entries(pixels, extent)?.as_ref(), extent)
    }

    fn load_filter(
        &mut self,
        target: FilterTarget,
        format: InternalFormat,
        [width, height]: [u32; 2],
        pixels: Pixels<'_>,
    ) -> Result {
        let extent = filter_extent(target, width, height)?;
        let weights = self.unpack_weights(pixels, extent)?;
        self.listed(move |gl| gl.define_filter(target, format, extent, weights.clone()))
    }

    fn copy_filter(
        &mut self,
        target: FilterTarget,
        format: InternalFormat,
        [x, y]: [i32; 2],
        [width, height]: [u32; 2],
    ) -> Result {
        self.listed(move |gl| {
            let extent = filter_extent(target, width, height)?;
            let weights = gl.copy_entries(x, y, extent)?.colors()?;
            gl.define_filter(target, format, extent, weights)
        })
    }

    fn define_filter(
        &mut self,
        target: FilterTarget,
        format: InternalFormat,
        extent: Extent,
        mut weights: Vec<[f32; 4]>,
    ) -> Result {
        let components = Components::of(format)?;
        self.imaging.filter_modes[target as usize].weights.apply(&mut weights);
        weights.iter_mut().for_each(|weight| *weight = components.spread(*weight));
        self.imaging.filters[target as usize] = Filter { format, components, extent, weights };
        Ok(())
    }
}
