//! Pixel transfer: the arithmetic and look-ups between unpacking an image and using it.

mod maps;
mod pipeline;

pub use maps::PixelMap;
pub(crate) use maps::PixelMaps;

use crate::prelude::*;

gl_enum! {
    /// A mode of [`Context::pixel_transfer`].
    pub enum TransferMode: "a pixel transfer mode" {
        RedScale = GL_RED_SCALE,
        GreenScale = GL_GREEN_SCALE,
        BlueScale = GL_BLUE_SCALE,
        AlphaScale = GL_ALPHA_SCALE,
        RedBias = GL_RED_BIAS,
        GreenBias = GL_GREEN_BIAS,
        BlueBias = GL_BLUE_BIAS,
        AlphaBias = GL_ALPHA_BIAS,
        PostConvolutionRedScale = GL_POST_CONVOLUTION_RED_SCALE,
        PostConvolutionGreenScale = GL_POST_CONVOLUTION_GREEN_SCALE,
        PostConvolutionBlueScale = GL_POST_CONVOLUTION_BLUE_SCALE,
        PostConvolutionAlphaScale = GL_POST_CONVOLUTION_ALPHA_SCALE,
        PostConvolutionRedBias = GL_POST_CONVOLUTION_RED_BIAS,
        PostConvolutionGreenBias = GL_POST_CONVOLUTION_GREEN_BIAS,
        PostConvolutionBlueBias = GL_POST_CONVOLUTION_BLUE_BIAS,
        PostConvolutionAlphaBias = GL_POST_CONVOLUTION_ALPHA_BIAS,
        PostColorMatrixRedScale = GL_POST_COLOR_MATRIX_RED_SCALE,
        PostColorMatrixGreenScale = GL_POST_COLOR_MATRIX_GREEN_SCALE,
        PostColorMatrixBlueScale = GL_POST_COLOR_MATRIX_BLUE_SCALE,
        PostColorMatrixAlphaScale = GL_POST_COLOR_MATRIX_ALPHA_SCALE,
        PostColorMatrixRedBias = GL_POST_COLOR_MATRIX_RED_BIAS,
        PostColorMatrixGreenBias = GL_POST_COLOR_MATRIX_GREEN_BIAS,
        PostColorMatrixBlueBias = GL_POST_COLOR_MATRIX_BLUE_BIAS,
        PostColorMatrixAlphaBias = GL_POST_COLOR_MATRIX_ALPHA_BIAS,
        DepthScale = GL_DEPTH_SCALE,
        DepthBias = GL_DEPTH_BIAS,
        IndexShift = GL_INDEX_SHIFT,
        IndexOffset = GL_INDEX_OFFSET,
        MapColor = GL_MAP_COLOR,
        MapStencil = GL_MAP_STENCIL,
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ScaleBias {
    pub scale: [f32; 4],
    pub bias: [f32; 4],
}

impl Default for ScaleBias {
    fn default() -> Self {
        Self { scale: [1.0; 4], bias: [0.0; 4] }
    }
}

impl ScaleBias {
    pub fn is_identity(&self) -> bool {
        *self == Self::default()
    }

    pub fn apply(&self, colors: &mut [[f32; 4]]) {
        if !self.is_identity() {
            for color in colors {
                *color = std::array::from_fn(|c| color[c] * self.scale[c] + self.bias[c]);
            }
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Transfer {
    color: ScaleBias,
    pub after_convolution: ScaleBias,
    pub after_color_matrix: ScaleBias,
    depth_scale: f32,
    depth_bias: f32,
    index_shift: i32,
    index_offset: i32,
    map_color: bool,
    map_stencil: bool,
}

impl Default for Transfer {
    fn default() -> Self {
        Self {
            color: ScaleBias::default(),
            after_convolution: ScaleBias::default(),
            after_color_matrix: ScaleBias::default(),
            depth_scale: 1.0,
            depth_bias: 0.0,
            index_shift: 0,
            index_offset: 0,
            map_color: false,
            map_stencil: false,
        }
    }
}

impl Transfer {
    /// Each stage has its four scales and then its four biases, in the order of [`TransferMode`].
    fn color_mode(&mut self, mode: TransferMode) -> &mut f32 {
        use TransferMode::{PostColorMatrixRedScale, PostConvolutionRedScale, RedScale};
        let (stage, first) = match mode {
            _ if mode >= PostColorMatrixRedScale => (&mut self.after_color_matrix, PostColorMatrixRedScale),
            _ if mode >= PostConvolutionRedScale => (&mut self.after_convolution, PostConvolutionRedScale),
            _ => (&mut self.color, RedScale),
        };
        let place = mode as usize - first as usize;
        if place < 4 { &mut stage.scale[place] } else { &mut stage.bias[place - 4] }
    }
}

impl Topic for Transfer {
    fn query(gl: &Context, name: u32) -> Option<Value> {
        let mut modes = gl.transfer;
        Some(match TransferMode::find(name)? {
            TransferMode::DepthScale => modes.depth_scale.into(),
            TransferMode::DepthBias => modes.depth_bias.into(),
            TransferMode::IndexShift => modes.index_shift.into(),
            TransferMode::IndexOffset => modes.index_offset.into(),
            TransferMode::MapColor => modes.map_color.into(),
            TransferMode::MapStencil => modes.map_stencil.into(),
            mode => (*modes.color_mode(mode)).into(),
        })
    }

    fn save(gl: &mut Context, saved: &mut Saved) {
        saved.field(gl, Attrib::PIXEL_MODE, |gl| &mut gl.transfer);
    }
}

impl Context {
    /// `glPixelTransfer`. The index modes are rounded to whole numbers, and a map is on unless `value` is 0.
    pub fn pixel_transfer(&mut self, mode: TransferMode, value: f64) -> Result {
        self.listed(move |gl| {
            let modes = &mut gl.transfer;
            match mode {
                TransferMode::DepthScale => modes.depth_scale = value as f32,
                TransferMode::DepthBias => modes.depth_bias = value as f32,
                TransferMode::IndexShift => modes.index_shift = libm::round(value) as i32,
                TransferMode::IndexOffset => modes.index_offset = libm::round(value) as i32,
                TransferMode::MapColor => modes.map_color = value != 0.0,
                TransferMode::MapStencil => modes.map_stencil = value != 0.0,
                _ => *modes.color_mode(mode) = value as f32,
            }
            Ok(())
        })
    }
}
