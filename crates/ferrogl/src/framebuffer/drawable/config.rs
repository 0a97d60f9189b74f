//! Which buffers a drawable has.

use ferrogl_raster::{Number, Packing, SAMPLES, SurfaceFormat};

use crate::format::InternalFormat;
use crate::prelude::*;

/// The most auxiliary colour buffers that a drawable can have.
pub(crate) const MAX_AUX_BUFFERS: u8 = 4;

/// What each pixel of a drawable's colour buffers holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum ColorFormat {
    /// 8 bits each of red, green, blue and alpha.
    #[default]
    Rgba8,
    /// The same without alpha, which reads as one.
    Rgb8,
    /// 5 bits of red, 6 of green and 5 of blue.
    Rgb565,
    /// 16 bits each of red, green, blue and alpha.
    Rgba16,
    /// A colour index. A context that draws here is in colour-index mode.
    Index8,
    /// 16 bits each of red, green and blue.
    Rgb16,
    /// An `f32` each of red, green, blue and alpha, which is neither clamped nor rounded.
    Rgba32F,
    /// The same without alpha.
    Rgb32F,
}

impl ColorFormat {
    /// The bits of red, green, blue and alpha. An index has none.
    pub fn bits(self) -> [u8; 4] {
        match self {
            Self::Rgba8 => [8; 4],
            Self::Rgb8 => [8, 8, 8, 0],
            Self::Rgb565 => [5, 6, 5, 0],
            Self::Rgba16 => [16; 4],
            Self::Index8 => [0; 4],
            Self::Rgb16 => [16, 16, 16, 0],
            Self::Rgba32F => [32; 4],
            Self::Rgb32F => [32, 32, 32, 0],
        }
    }

    /// Whether it holds floats.
    pub fn is_float(self) -> bool {
        matches!(self, Self::Rgba32F | Self::Rgb32F)
    }

    pub(super) fn surface_format(self) -> SurfaceFormat {
        match self {
            Self::Rgba16 | Self::Rgb16 => SurfaceFormat::DeepColor { alpha: self == Self::Rgba16 },
            Self::Rgba32F | Self::Rgb32F => SurfaceFormat::Packed(Packing { number: Number::Float, bits: self.bits() }),
            Self::Index8 => SurfaceFormat::Color { bits: [8, 0, 0, 0] },
            _ => SurfaceFormat::Color { bits: self.bits() },
        }
    }
}

/// The buffers of a [`Drawable`](crate::Drawable). Each number is a least value, and 0 leaves the buffer out.
///
/// The default is one 8-bit RGBA colour buffer, 24 bits of depth and 8 of stencil.
///
/// ```
/// let mut config = ferrogl::Config::default();
/// config.samples = 2;
/// assert_eq!(ferrogl::Drawable::new(config, 64, 64)?.config().samples, 4);
/// # Ok::<(), ferrogl::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Config {
    /// The format of every colour buffer.
    pub color: ColorFormat,
    /// 16, 24 or 32.
    pub depth_bits: u8,
    /// 8.
    pub stencil_bits: u8,
    /// 16, for each channel of the accumulation buffer.
    pub accum_bits: u8,
    /// 4. Both 0 and 1 mean no multisampling.
    pub samples: u8,
    /// Up to 4.
    pub aux_buffers: u8,
    /// Adds a back buffer, which draws then go to until [`Drawable::swap`](crate::Drawable::swap).
    pub double_buffered: bool,
    /// Without double buffering, the one colour buffer is `GL_BACK` as well as `GL_FRONT`, as in an EGL pbuffer.
    pub back_is_front: bool,
    /// The colours are sRGB, so [`Capability::FramebufferSrgb`] encodes them. They must have 8 bits a channel.
    pub srgb: bool,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            color: ColorFormat::Rgba8,
            depth_bits: 24,
            stencil_bits: 8,
            accum_bits: 0,
            samples: 0,
            aux_buffers: 0,
            double_buffered: false,
            back_is_front: false,
            srgb: false,
        }
    }
}

impl Config {
    /// The nearest format of textures to that of the colour buffers.
    pub(in crate::framebuffer) fn internal_format(self) -> InternalFormat {
        match self.color {
            ColorFormat::Rgba8 if self.srgb => InternalFormat::Srgb8Alpha8,
            ColorFormat::Rgb8 if self.srgb => InternalFormat::Srgb8,
            ColorFormat::Rgba8 => InternalFormat::Rgba8,
            ColorFormat::Rgb8 => InternalFormat::Rgb8,
            ColorFormat::Rgb565 => InternalFormat::Rgb565,
            ColorFormat::Rgba16 => InternalFormat::Rgba16,
            ColorFormat::Rgb16 => InternalFormat::Rgb16,
            ColorFormat::Rgba32F => InternalFormat::Rgba32F,
            ColorFormat::Rgb32F => InternalFormat::Rgb32F,
            ColorFormat::Index8 => InternalFormat::R8,
        }
    }

    /// The smallest config on offer that has all that this one asks for.
    pub(super) fn rounded_up(self) -> Result<Self> {
        let round = |name: &str, wanted: u8, offered: &[u8]| {
            offered.iter().copied().find(|&size| size >= wanted).ok_or_else(|| {
                gl_error!(InvalidValue, "{name} is {wanted}, and the most is {}", offered[offered.len() - 1])
            })
        };
        ensure!(
            self.color != ColorFormat::Index8 || self.accum_bits == 0,
            InvalidValue,
            "a colour-index drawable cannot have an accumulation buffer"
        );
        let has_bytes = matches!(self.color, ColorFormat::Rgba8 | ColorFormat::Rgb8);
        ensure!(has_bytes || !self.srgb, InvalidValue, "an sRGB drawable needs 8 bits a channel");
        round("aux_buffers", self.aux_buffers, &[MAX_AUX_BUFFERS])?;
        Ok(Self {
            depth_bits: round("depth_bits", self.depth_bits, &[0, 16, 24, 32])?,
            stencil_bits: round("stencil_bits", self.stencil_bits, &[0, 8])?,
            accum_bits: round("accum_bits", self.accum_bits, &[0, 16])?,
            samples: if self.samples > 1 { round("samples", self.samples, &[SAMPLES as u8])? } else { 0 },
            ..self
        })
    }
}
