//! Internal formats: which components a texture or renderbuffer has, and how they are kept.

use super::Base;
use super::s3tc::Codec;
use crate::prelude::*;
use ferrogl_raster::{SurfaceFormat, TexelFormat};
use std::fmt;

/// How the texels of an internal format are kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Storage {
    Bytes,
    Shorts,
    /// Decoded to linear shorts, so that filtering is right.
    Srgb,
    /// As bytes for sampling, and as blocks for `glGetCompressedTexImage`.
    S3tc(Codec),
    SrgbS3tc(Codec),
    /// A generic compressed format, which stands for another.
    Generic,
    /// An index of this many bits in each word.
    Indices(u8),
    /// As floats, which resolve no more than 24 bits of fixed point.
    Fixed(u8),
    Float,
}

macro_rules! internal_formats {
    ($($base:ident { $($storage:expr => $($variant:ident = $value:expr),+;)+ })+) => {
        /// The components that a texture or renderbuffer keeps, and their least precision.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum InternalFormat {
            $($($(#[doc = concat!("`", stringify!($value), "`")] $variant,)+)+)+
        }

        impl crate::sealed::Sealed for InternalFormat {}

        impl GlEnum for InternalFormat {
            const ALL: &'static [Self] = &[$($($(Self::$variant,)+)+)+];

            fn to_gl(self) -> u32 {
                match self {
                    $($($(Self::$variant => $value,)+)+)+
                }
            }
        }

        impl fmt::Display for InternalFormat {
            fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                formatter.write_str(match self {
                    $($($(Self::$variant => stringify!($value),)+)+)+
                })
            }
        }

        impl InternalFormat {
            pub(crate) fn base(self) -> Base {
                match self {
                    $($($(Self::$variant)|+)|+ => Base::$base,)+
                }
            }

            pub(crate) fn storage(self) -> Storage {
                use {Codec::*, Storage::*};
                match self {
                    $($($(Self::$variant)|+ => $storage,)+)+
                }
            }
        }
    };
}

internal_formats! {
    Alpha {
        Bytes => Alpha = GL_ALPHA, Alpha4 = GL_ALPHA4, Alpha8 = GL_ALPHA8;
        Shorts => Alpha12 = GL_ALPHA12, Alpha16 = GL_ALPHA16;
        Generic => CompressedAlpha = GL_COMPRESSED_ALPHA;
    }
    Luminance {
        Bytes => OneComponent = 1, Luminance = GL_LUMINANCE, Luminance4 = GL_LUMINANCE4, Luminance8 = GL_LUMINANCE8;
        Shorts => Luminance12 = GL_LUMINANCE12, Luminance16 = GL_LUMINANCE16;
        Srgb => Sluminance = GL_SLUMINANCE_EXT, Sluminance8 = GL_SLUMINANCE8_EXT;
        Generic => CompressedLuminance = GL_COMPRESSED_LUMINANCE, CompressedSluminance = GL_COMPRESSED_SLUMINANCE_EXT;
    }
    LuminanceAlpha {
        Bytes => TwoComponents = 2, LuminanceAlpha = GL_LUMINANCE_ALPHA, Luminance4Alpha4 = GL_LUMINANCE4_ALPHA4,
            Luminance6Alpha2 = GL_LUMINANCE6_ALPHA2, Luminance8Alpha8 = GL_LUMINANCE8_ALPHA8;
        Shorts => Luminance12Alpha4 = GL_LUMINANCE12_ALPHA4, Luminance12Alpha12 = GL_LUMINANCE12_ALPHA12,
            Luminance16Alpha16 = GL_LUMINANCE16_ALPHA16;
        Srgb => SluminanceAlpha = GL_SLUMINANCE_ALPHA_EXT, Sluminance8Alpha8 = GL_SLUMINANCE8_ALPHA8_EXT;
        Generic => CompressedLuminanceAlpha = GL_COMPRESSED_LUMINANCE_ALPHA,
            CompressedSluminanceAlpha = GL_COMPRESSED_SLUMINANCE_ALPHA_EXT;
    }
    Intensity {
        Bytes => Intensity = GL_INTENSITY, Intensity4 = GL_INTENSITY4, Intensity8 = GL_INTENSITY8;
        Shorts => Intensity12 = GL_INTENSITY12, Intensity16 = GL_INTENSITY16;
        Generic => CompressedIntensity = GL_COMPRESSED_INTENSITY;
    }
    Rgb {
        Bytes => ThreeComponents = 3, Rgb = GL_RGB, R3G3B2 = GL_R3_G3_B2, Rgb4 = GL_RGB4, Rgb5 = GL_RGB5, Rgb8 = GL_RGB8;
        Shorts => Rgb10 = GL_RGB10, Rgb12 = GL_RGB12, Rgb16 = GL_RGB16;
        Srgb => Srgb = GL_SRGB_EXT, Srgb8 = GL_SRGB8_EXT;
        S3tc(Dxt1) => RgbDxt1 = GL_COMPRESSED_RGB_S3TC_DXT1_EXT;
        SrgbS3tc(Dxt1) => SrgbDxt1 = GL_COMPRESSED_SRGB_S3TC_DXT1_EXT;
        Generic => CompressedRgb = GL_COMPRESSED_RGB, CompressedSrgb = GL_COMPRESSED_SRGB_EXT;
    }
    Rgba {
        Bytes => FourComponents = 4, Rgba = GL_RGBA, Rgba2 = GL_RGBA2, Rgba4 = GL_RGBA4, Rgb5A1 = GL_RGB5_A1,
            Rgba8 = GL_RGBA8;
        Shorts => Rgb10A2 = GL_RGB10_A2, Rgba12 = GL_RGBA12, Rgba16 = GL_RGBA16;
        Srgb => SrgbAlpha = GL_SRGB_ALPHA_EXT, Srgb8Alpha8 = GL_SRGB8_ALPHA8_EXT;
        S3tc(Dxt1Alpha) => RgbaDxt1 = GL_COMPRESSED_RGBA_S3TC_DXT1_EXT;
        S3tc(Dxt3) => RgbaDxt3 = GL_COMPRESSED_RGBA_S3TC_DXT3_EXT;
        S3tc(Dxt5) => RgbaDxt5 = GL_COMPRESSED_RGBA_S3TC_DXT5_EXT;
        SrgbS3tc(Dxt1Alpha) => SrgbAlphaDxt1 = GL_COMPRESSED_SRGB_ALPHA_S3TC_DXT1_EXT;
        SrgbS3tc(Dxt3) => SrgbAlphaDxt3 = GL_COMPRESSED_SRGB_ALPHA_S3TC_DXT3_EXT;
        SrgbS3tc(Dxt5) => SrgbAlphaDxt5 = GL_COMPRESSED_SRGB_ALPHA_S3TC_DXT5_EXT;
        Generic => CompressedRgba = GL_COMPRESSED_RGBA, CompressedSrgbAlpha = GL_COMPRESSED_SRGB_ALPHA_EXT;
    }
    Index {
        Indices(1) => ColorIndex1 = GL_COLOR_INDEX1_EXT;
        Indices(2) => ColorIndex2 = GL_COLOR_INDEX2_EXT;
        Indices(4) => ColorIndex4 = GL_COLOR_INDEX4_EXT;
        Indices(8) => ColorIndex8 = GL_COLOR_INDEX8_EXT;
        Indices(12) => ColorIndex12 = GL_COLOR_INDEX12_EXT;
        Indices(16) => ColorIndex16 = GL_COLOR_INDEX16_EXT;
    }
    Depth {
        Fixed(16) => Depth16 = GL_DEPTH_COMPONENT16;
        Fixed(24) => Depth = GL_DEPTH_COMPONENT, Depth24 = GL_DEPTH_COMPONENT24, Depth32 = GL_DEPTH_COMPONENT32;
        Float => Depth32F = GL_DEPTH_COMPONENT32F;
    }
    DepthStencil {
        Fixed(24) => DepthStencil = GL_DEPTH_STENCIL, Depth24Stencil8 = GL_DEPTH24_STENCIL8;
        Float => Depth32FStencil8 = GL_DEPTH32F_STENCIL8;
    }
    Stencil {
        Bytes => Stencil = GL_STENCIL_INDEX, Stencil1 = GL_STENCIL_INDEX1, Stencil4 = GL_STENCIL_INDEX4,
            Stencil8 = GL_STENCIL_INDEX8, Stencil16 = GL_STENCIL_INDEX16;
    }
}

impl TryFrom<u32> for InternalFormat {
    type Error = Error;

    fn try_from(value: u32) -> Result<Self> {
        Self::find(value).ok_or_else(|| Error::bad_enum(value, "an internal format"))
    }
}

/// One component of an internal format, for size queries.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Component {
    Red,
    Green,
    Blue,
    Alpha,
    Luminance,
    Intensity,
    Index,
    Depth,
    Stencil,
}

impl InternalFormat {
    /// OpenGL 1.0's 1, 2, 3 and 4, which only `glTexImage` takes.
    pub(crate) fn is_component_count(self) -> bool {
        self.to_gl() <= 4
    }

    /// The name that a count of components stands for. Other formats stay.
    pub(crate) fn symbolic(self) -> Self {
        match self {
            Self::OneComponent => Self::Luminance,
            Self::TwoComponents => Self::LuminanceAlpha,
            Self::ThreeComponents => Self::Rgb,
            Self::FourComponents => Self::Rgba,
            symbolic => symbolic,
        }
    }

    pub(crate) fn codec(self) -> Option<Codec> {
        match self.storage() {
            Storage::S3tc(codec) | Storage::SrgbS3tc(codec) => Some(codec),
            _ => None,
        }
    }

    pub(crate) fn is_srgb(self) -> bool {
        matches!(self.storage(), Storage::Srgb | Storage::SrgbS3tc(_))
    }

    /// What a generic compressed format stands for, and what replaces one that the image cannot have.
    pub(crate) fn specific(self, can_compress: bool) -> Self {
        let choose = |compressed, plain| if can_compress { compressed } else { plain };
        match self {
            Self::CompressedAlpha => Self::Alpha,
            Self::CompressedLuminance => Self::Luminance,
            Self::CompressedLuminanceAlpha => Self::LuminanceAlpha,
            Self::CompressedIntensity => Self::Intensity,
            Self::CompressedSluminance => Self::Sluminance,
            Self::CompressedSluminanceAlpha => Self::SluminanceAlpha,
            Self::CompressedRgb => choose(Self::RgbDxt1, Self::Rgb),
            Self::CompressedRgba => choose(Self::RgbaDxt5, Self::Rgba),
            Self::CompressedSrgb => choose(Self::SrgbDxt1, Self::Srgb),
            Self::CompressedSrgbAlpha => choose(Self::SrgbAlphaDxt5, Self::SrgbAlpha),
            Self::RgbDxt1 => choose(self, Self::Rgb),
            Self::RgbaDxt1 | Self::RgbaDxt3 | Self::RgbaDxt5 => choose(self, Self::Rgba),
            Self::SrgbDxt1 => choose(self, Self::Srgb),
            Self::SrgbAlphaDxt1 | Self::SrgbAlphaDxt3 | Self::SrgbAlphaDxt5 => choose(self, Self::SrgbAlpha),
            specific => specific,
        }
    }

    pub(crate) fn texel_format(self) -> TexelFormat {
        match self.storage() {
            Storage::Shorts | Storage::Srgb | Storage::SrgbS3tc(_) => TexelFormat::Rgba16,
            Storage::Fixed(_) | Storage::Float => TexelFormat::Depth,
            Storage::Bytes | Storage::S3tc(_) | Storage::Generic | Storage::Indices(_) => TexelFormat::Rgba8,
        }
    }

    /// The resolution of a component, or 0 if the format lacks it.
    pub(crate) fn bits(self, component: Component) -> u8 {
        let base = self.base();
        let is_present = match component {
            Component::Red | Component::Green | Component::Blue => matches!(base, Base::Rgb | Base::Rgba),
            Component::Alpha => base.has_alpha() && base != Base::Intensity,
            Component::Luminance => matches!(base, Base::Luminance | Base::LuminanceAlpha),
            Component::Intensity => base == Base::Intensity,
            Component::Index => base == Base::Index,
            Component::Depth => base.has_depth(),
            Component::Stencil => base.has_stencil(),
        };
        match (self.storage(), component) {
            _ if !is_present => 0,
            (_, Component::Stencil) => 8,
            (Storage::Shorts, _) => 16,
            (Storage::Indices(bits) | Storage::Fixed(bits), _) => bits,
            (Storage::Float, _) => 32,
            (Storage::S3tc(codec) | Storage::SrgbS3tc(codec), _) => match (component, codec) {
                (Component::Alpha, Codec::Dxt3) => 4,
                (Component::Alpha, Codec::Dxt5) => 8,
                (Component::Alpha, _) => 1,
                (Component::Green, _) => 6,
                _ => 5,
            },
            _ => 8,
        }
    }

    /// Whether the specification lets it be a colour attachment.
    pub(crate) fn is_color_renderable(self) -> bool {
        let is_plain = matches!(self.storage(), Storage::Bytes | Storage::Shorts | Storage::Srgb);
        is_plain && self.base() != Base::Stencil
    }

    /// The surface that takes the colours or depths drawn to it, if the renderer has one. sRGB is drawn encoded.
    pub(crate) fn surface_format(self) -> Option<SurfaceFormat> {
        Some(match (self.storage(), self.base()) {
            (Storage::Fixed(bits), _) => SurfaceFormat::Depth { bits: Some(bits) },
            (Storage::Float, _) => SurfaceFormat::Depth { bits: None },
            (Storage::Shorts, base @ (Base::Rgb | Base::Rgba)) => SurfaceFormat::DeepColor { alpha: base.has_alpha() },
            (Storage::Bytes | Storage::Srgb, base) => SurfaceFormat::Color {
                bits: match base {
                    Base::Alpha => [0, 0, 0, 8],
                    Base::Luminance => [8, 0, 0, 0],
                    Base::LuminanceAlpha => [8, 0, 0, 8],
                    Base::Rgb => [8, 8, 8, 0],
                    Base::Rgba => [8; 4],
                    _ => return None,
                },
            },
            _ => return None,
        })
    }
}
