//! The table of internal formats. A row gives the storage and the kind of name, under its base format.

use super::{Base, Codec, PixelType};
use crate::prelude::*;
use ferrogl_raster as raster;
use std::fmt;

/// How the texels of an internal format are kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Storage {
    /// Expanded to four bytes, which samplers read fastest.
    Bytes,
    /// Expanded to four shorts.
    Shorts,
    /// As `Bytes`, which samplers decode before they filter.
    Srgb,
    /// A field of this many bits for each component of the base format.
    Each(raster::Number, u8),
    /// Fields of different sizes, for red, green, blue and alpha.
    Fields(raster::Number, [u8; 4]),
    /// Rounded to `GL_RGB9_E5`, and kept as halves, which hold every such value.
    SharedExponent,
    /// Decoded for sampling, and as blocks for `glGetCompressedTexImage`.
    Blocks(Codec),
    SrgbBlocks(Codec),
    /// OpenGL ES's indices of this many bits, into a palette of this type. They are looked up at once, to `Bytes`.
    Paletted(u8, PixelType),
    /// An index of this many bits in each word. The palette may change later.
    Indices(u8),
    /// As floats that are rounded to this many bits.
    FixedDepth(u8),
    FloatDepth,
    Stencil,
}

/// How much the name of an internal format says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Naming {
    /// OpenGL 1.0's 1, 2, 3 and 4, which only `glTexImage` takes.
    Count,
    /// The components, but not their precision.
    Unsized,
    /// Any compression or none. The row has the storage of an image that stays uncompressed.
    Generic,
    Sized,
}

macro_rules! internal_formats {
    ($($base:ident { $($storage:expr, $naming:ident => $($variant:ident = $value:tt),+;)+ })+) => {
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

            fn find(value: u32) -> Option<Self> {
                match value {
                    $($($($value => Some(Self::$variant),)+)+)+
                    _ => None,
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
                use PixelType::{UnsignedByte, UnsignedShort565, UnsignedShort4444, UnsignedShort5551};
                use raster::Number::{Float, Sint, Snorm, Uint, Unorm};
                use {Codec::*, Storage::*};
                match self {
                    $($($(Self::$variant)|+ => $storage,)+)+
                }
            }

            pub(crate) fn naming(self) -> Naming {
                match self {
                    $($($(Self::$variant)|+ => Naming::$naming,)+)+
                }
            }
        }
    };
}

internal_formats! {
    Alpha {
        Bytes, Unsized => Alpha = GL_ALPHA;
        Bytes, Generic => CompressedAlpha = GL_COMPRESSED_ALPHA;
        Bytes, Sized => Alpha4 = GL_ALPHA4, Alpha8 = GL_ALPHA8;
        Shorts, Sized => Alpha12 = GL_ALPHA12, Alpha16 = GL_ALPHA16;
        Each(Snorm, 8), Unsized => AlphaSnorm = GL_ALPHA_SNORM;
        Each(Snorm, 8), Sized => Alpha8Snorm = GL_ALPHA8_SNORM;
        Each(Snorm, 16), Sized => Alpha16Snorm = GL_ALPHA16_SNORM;
        Each(Float, 16), Sized => Alpha16F = GL_ALPHA16F_ARB;
        Each(Float, 32), Sized => Alpha32F = GL_ALPHA32F_ARB;
        Each(Sint, 8), Sized => Alpha8I = GL_ALPHA8I_EXT;
        Each(Sint, 16), Sized => Alpha16I = GL_ALPHA16I_EXT;
        Each(Sint, 32), Sized => Alpha32I = GL_ALPHA32I_EXT;
        Each(Uint, 8), Sized => Alpha8Ui = GL_ALPHA8UI_EXT;
        Each(Uint, 16), Sized => Alpha16Ui = GL_ALPHA16UI_EXT;
        Each(Uint, 32), Sized => Alpha32Ui = GL_ALPHA32UI_EXT;
    }
    Luminance {
        Bytes, Count => OneComponent = 1;
        Bytes, Unsized => Luminance = GL_LUMINANCE;
        Bytes, Generic => CompressedLuminance = GL_COMPRESSED_LUMINANCE;
        Bytes, Sized => Luminance4 = GL_LUMINANCE4, Luminance8 = GL_LUMINANCE8;
        Shorts, Sized => Luminance12 = GL_LUMINANCE12, Luminance16 = GL_LUMINANCE16;
        Srgb, Unsized => Sluminance = GL_SLUMINANCE;
        Srgb, Generic => CompressedSluminance = GL_COMPRESSED_SLUMINANCE;
        Srgb, Sized => Sluminance8 = GL_SLUMINANCE8;
        Each(Snorm, 8), Unsized => LuminanceSnorm = GL_LUMINANCE_SNORM;
        Each(Snorm, 8), Sized => Luminance8Snorm = GL_LUMINANCE8_SNORM;
        Each(Snorm, 16), Sized => Luminance16Snorm = GL_LUMINANCE16_SNORM;
        Each(Float, 16), Sized => Luminance16F = GL_LUMINANCE16F_ARB;
        Each(Float, 32), Sized => Luminance32F = GL_LUMINANCE32F_ARB;
        Each(Sint, 8), Sized => Luminance8I = GL_LUMINANCE8I_EXT;
        Each(Sint, 16), Sized => Luminance16I = GL_LUMINANCE16I_EXT;
        Each(Sint, 32), Sized => Luminance32I = GL_LUMINANCE32I_EXT;
        Each(Uint, 8), Sized => Luminance8Ui = GL_LUMINANCE8UI_EXT;
        Each(Uint, 16), Sized => Luminance16Ui = GL_LUMINANCE16UI_EXT;
        Each(Uint, 32), Sized => Luminance32Ui = GL_LUMINANCE32UI_EXT;
    }
    LuminanceAlpha {
        Bytes, Count => TwoComponents = 2;
        Bytes, Unsized => LuminanceAlpha = GL_LUMINANCE_ALPHA;
        Bytes, Generic => CompressedLuminanceAlpha = GL_COMPRESSED_LUMINANCE_ALPHA;
        Bytes, Sized => Luminance4Alpha4 = GL_LUMINANCE4_ALPHA4, Luminance6Alpha2 = GL_LUMINANCE6_ALPHA2,
            Luminance8Alpha8 = GL_LUMINANCE8_ALPHA8;
        Shorts, Sized => Luminance12Alpha4 = GL_LUMINANCE12_ALPHA4, Luminance12Alpha12 = GL_LUMINANCE12_ALPHA12,
            Luminance16Alpha16 = GL_LUMINANCE16_ALPHA16;
        Srgb, Unsized => SluminanceAlpha = GL_SLUMINANCE_ALPHA;
        Srgb, Generic => CompressedSluminanceAlpha = GL_COMPRESSED_SLUMINANCE_ALPHA;
        Srgb, Sized => Sluminance8Alpha8 = GL_SLUMINANCE8_ALPHA8;
        Each(Snorm, 8), Unsized => LuminanceAlphaSnorm = GL_LUMINANCE_ALPHA_SNORM;
        Each(Snorm, 8), Sized => LuminanceAlpha8Snorm = GL_LUMINANCE8_ALPHA8_SNORM;
        Each(Snorm, 16), Sized => LuminanceAlpha16Snorm = GL_LUMINANCE16_ALPHA16_SNORM;
        Each(Float, 16), Sized => LuminanceAlpha16F = GL_LUMINANCE_ALPHA16F_ARB;
        Each(Float, 32), Sized => LuminanceAlpha32F = GL_LUMINANCE_ALPHA32F_ARB;
        Each(Sint, 8), Sized => LuminanceAlpha8I = GL_LUMINANCE_ALPHA8I_EXT;
        Each(Sint, 16), Sized => LuminanceAlpha16I = GL_LUMINANCE_ALPHA16I_EXT;
        Each(Sint, 32), Sized => LuminanceAlpha32I = GL_LUMINANCE_ALPHA32I_EXT;
        Each(Uint, 8), Sized => LuminanceAlpha8Ui = GL_LUMINANCE_ALPHA8UI_EXT;
        Each(Uint, 16), Sized => LuminanceAlpha16Ui = GL_LUMINANCE_ALPHA16UI_EXT;
        Each(Uint, 32), Sized => LuminanceAlpha32Ui = GL_LUMINANCE_ALPHA32UI_EXT;
    }
    Intensity {
        Bytes, Unsized => Intensity = GL_INTENSITY;
        Bytes, Generic => CompressedIntensity = GL_COMPRESSED_INTENSITY;
        Bytes, Sized => Intensity4 = GL_INTENSITY4, Intensity8 = GL_INTENSITY8;
        Shorts, Sized => Intensity12 = GL_INTENSITY12, Intensity16 = GL_INTENSITY16;
        Each(Snorm, 8), Unsized => IntensitySnorm = GL_INTENSITY_SNORM;
        Each(Snorm, 8), Sized => Intensity8Snorm = GL_INTENSITY8_SNORM;
        Each(Snorm, 16), Sized => Intensity16Snorm = GL_INTENSITY16_SNORM;
        Each(Float, 16), Sized => Intensity16F = GL_INTENSITY16F_ARB;
        Each(Float, 32), Sized => Intensity32F = GL_INTENSITY32F_ARB;
        Each(Sint, 8), Sized => Intensity8I = GL_INTENSITY8I_EXT;
        Each(Sint, 16), Sized => Intensity16I = GL_INTENSITY16I_EXT;
        Each(Sint, 32), Sized => Intensity32I = GL_INTENSITY32I_EXT;
        Each(Uint, 8), Sized => Intensity8Ui = GL_INTENSITY8UI_EXT;
        Each(Uint, 16), Sized => Intensity16Ui = GL_INTENSITY16UI_EXT;
        Each(Uint, 32), Sized => Intensity32Ui = GL_INTENSITY32UI_EXT;
    }
    Red {
        Each(Unorm, 8), Unsized => Red = GL_RED;
        Each(Unorm, 8), Generic => CompressedRed = GL_COMPRESSED_RED;
        Each(Unorm, 8), Sized => R8 = GL_R8;
        Each(Unorm, 16), Sized => R16 = GL_R16;
        Each(Snorm, 8), Unsized => RedSnorm = GL_RED_SNORM;
        Each(Snorm, 8), Sized => R8Snorm = GL_R8_SNORM;
        Each(Snorm, 16), Sized => R16Snorm = GL_R16_SNORM;
        Each(Float, 16), Sized => R16F = GL_R16F;
        Each(Float, 32), Sized => R32F = GL_R32F;
        Each(Sint, 8), Sized => R8I = GL_R8I;
        Each(Sint, 16), Sized => R16I = GL_R16I;
        Each(Sint, 32), Sized => R32I = GL_R32I;
        Each(Uint, 8), Sized => R8Ui = GL_R8UI;
        Each(Uint, 16), Sized => R16Ui = GL_R16UI;
        Each(Uint, 32), Sized => R32Ui = GL_R32UI;
        Blocks(Rgtc1), Sized => RedRgtc = GL_COMPRESSED_RED_RGTC1;
        Blocks(SignedRgtc1), Sized => SignedRedRgtc = GL_COMPRESSED_SIGNED_RED_RGTC1;
        Blocks(Eac1), Sized => R11Eac = GL_COMPRESSED_R11_EAC;
        Blocks(SignedEac1), Sized => SignedR11Eac = GL_COMPRESSED_SIGNED_R11_EAC;
    }
    Rg {
        Bytes, Unsized => Rg = GL_RG;
        Bytes, Generic => CompressedRg = GL_COMPRESSED_RG;
        Bytes, Sized => Rg8 = GL_RG8;
        Each(Unorm, 16), Sized => Rg16 = GL_RG16;
        Each(Snorm, 8), Unsized => RgSnorm = GL_RG_SNORM;
        Each(Snorm, 8), Sized => Rg8Snorm = GL_RG8_SNORM;
        Each(Snorm, 16), Sized => Rg16Snorm = GL_RG16_SNORM;
        Each(Float, 16), Sized => Rg16F = GL_RG16F;
        Each(Float, 32), Sized => Rg32F = GL_RG32F;
        Each(Sint, 8), Sized => Rg8I = GL_RG8I;
        Each(Sint, 16), Sized => Rg16I = GL_RG16I;
        Each(Sint, 32), Sized => Rg32I = GL_RG32I;
        Each(Uint, 8), Sized => Rg8Ui = GL_RG8UI;
        Each(Uint, 16), Sized => Rg16Ui = GL_RG16UI;
        Each(Uint, 32), Sized => Rg32Ui = GL_RG32UI;
        Blocks(Rgtc2), Sized => RgRgtc = GL_COMPRESSED_RG_RGTC2;
        Blocks(SignedRgtc2), Sized => SignedRgRgtc = GL_COMPRESSED_SIGNED_RG_RGTC2;
        Blocks(Eac2), Sized => Rg11Eac = GL_COMPRESSED_RG11_EAC;
        Blocks(SignedEac2), Sized => SignedRg11Eac = GL_COMPRESSED_SIGNED_RG11_EAC;
    }
    Rgb {
        Bytes, Count => ThreeComponents = 3;
        Bytes, Unsized => Rgb = GL_RGB;
        Bytes, Generic => CompressedRgb = GL_COMPRESSED_RGB;
        Bytes, Sized => R3G3B2 = GL_R3_G3_B2, Rgb4 = GL_RGB4, Rgb5 = GL_RGB5, Rgb565 = GL_RGB565, Rgb8 = GL_RGB8;
        Shorts, Sized => Rgb10 = GL_RGB10, Rgb12 = GL_RGB12, Rgb16 = GL_RGB16;
        Srgb, Unsized => Srgb = GL_SRGB;
        Srgb, Generic => CompressedSrgb = GL_COMPRESSED_SRGB;
        Srgb, Sized => Srgb8 = GL_SRGB8;
        Each(Snorm, 8), Unsized => RgbSnorm = GL_RGB_SNORM;
        Each(Snorm, 8), Sized => Rgb8Snorm = GL_RGB8_SNORM;
        Each(Snorm, 16), Sized => Rgb16Snorm = GL_RGB16_SNORM;
        Each(Float, 16), Sized => Rgb16F = GL_RGB16F;
        Each(Float, 32), Sized => Rgb32F = GL_RGB32F;
        Each(Sint, 8), Sized => Rgb8I = GL_RGB8I;
        Each(Sint, 16), Sized => Rgb16I = GL_RGB16I;
        Each(Sint, 32), Sized => Rgb32I = GL_RGB32I;
        Each(Uint, 8), Sized => Rgb8Ui = GL_RGB8UI;
        Each(Uint, 16), Sized => Rgb16Ui = GL_RGB16UI;
        Each(Uint, 32), Sized => Rgb32Ui = GL_RGB32UI;
        Fields(Float, [11, 11, 10, 0]), Sized => R11FG11FB10F = GL_R11F_G11F_B10F;
        SharedExponent, Sized => Rgb9E5 = GL_RGB9_E5;
        Blocks(Dxt1), Sized => RgbDxt1 = GL_COMPRESSED_RGB_S3TC_DXT1_EXT;
        SrgbBlocks(Dxt1), Sized => SrgbDxt1 = GL_COMPRESSED_SRGB_S3TC_DXT1_EXT;
        Blocks(Etc2), Sized => RgbEtc1 = GL_ETC1_RGB8_OES, RgbEtc2 = GL_COMPRESSED_RGB8_ETC2;
        SrgbBlocks(Etc2), Sized => SrgbEtc2 = GL_COMPRESSED_SRGB8_ETC2;
        Paletted(4, UnsignedByte), Sized => Palette4Rgb8 = GL_PALETTE4_RGB8_OES;
        Paletted(4, UnsignedShort565), Sized => Palette4Rgb565 = GL_PALETTE4_R5_G6_B5_OES;
        Paletted(8, UnsignedByte), Sized => Palette8Rgb8 = GL_PALETTE8_RGB8_OES;
        Paletted(8, UnsignedShort565), Sized => Palette8Rgb565 = GL_PALETTE8_R5_G6_B5_OES;
    }
    Rgba {
        Bytes, Count => FourComponents = 4;
        Bytes, Unsized => Rgba = GL_RGBA, Bgra = GL_BGRA;
        Bytes, Generic => CompressedRgba = GL_COMPRESSED_RGBA;
        Bytes, Sized => Rgba2 = GL_RGBA2, Rgba4 = GL_RGBA4, Rgb5A1 = GL_RGB5_A1, Rgba8 = GL_RGBA8;
        Shorts, Sized => Rgba12 = GL_RGBA12, Rgba16 = GL_RGBA16;
        Srgb, Unsized => SrgbAlpha = GL_SRGB_ALPHA;
        Srgb, Generic => CompressedSrgbAlpha = GL_COMPRESSED_SRGB_ALPHA;
        Srgb, Sized => Srgb8Alpha8 = GL_SRGB8_ALPHA8;
        Each(Snorm, 8), Unsized => RgbaSnorm = GL_RGBA_SNORM;
        Each(Snorm, 8), Sized => Rgba8Snorm = GL_RGBA8_SNORM;
        Each(Snorm, 16), Sized => Rgba16Snorm = GL_RGBA16_SNORM;
        Each(Float, 16), Sized => Rgba16F = GL_RGBA16F;
        Each(Float, 32), Sized => Rgba32F = GL_RGBA32F;
        Each(Sint, 8), Sized => Rgba8I = GL_RGBA8I;
        Each(Sint, 16), Sized => Rgba16I = GL_RGBA16I;
        Each(Sint, 32), Sized => Rgba32I = GL_RGBA32I;
        Each(Uint, 8), Sized => Rgba8Ui = GL_RGBA8UI;
        Each(Uint, 16), Sized => Rgba16Ui = GL_RGBA16UI;
        Each(Uint, 32), Sized => Rgba32Ui = GL_RGBA32UI;
        Fields(Unorm, [10, 10, 10, 2]), Sized => Rgb10A2 = GL_RGB10_A2;
        Fields(Uint, [10, 10, 10, 2]), Sized => Rgb10A2Ui = GL_RGB10_A2UI;
        Blocks(Dxt1Alpha), Sized => RgbaDxt1 = GL_COMPRESSED_RGBA_S3TC_DXT1_EXT;
        SrgbBlocks(Dxt1Alpha), Sized => SrgbAlphaDxt1 = GL_COMPRESSED_SRGB_ALPHA_S3TC_DXT1_EXT;
        Blocks(Dxt3), Sized => RgbaDxt3 = GL_COMPRESSED_RGBA_S3TC_DXT3_EXT;
        SrgbBlocks(Dxt3), Sized => SrgbAlphaDxt3 = GL_COMPRESSED_SRGB_ALPHA_S3TC_DXT3_EXT;
        Blocks(Dxt5), Sized => RgbaDxt5 = GL_COMPRESSED_RGBA_S3TC_DXT5_EXT;
        SrgbBlocks(Dxt5), Sized => SrgbAlphaDxt5 = GL_COMPRESSED_SRGB_ALPHA_S3TC_DXT5_EXT;
        Blocks(Etc2Holes), Sized => RgbAlpha1Etc2 = GL_COMPRESSED_RGB8_PUNCHTHROUGH_ALPHA1_ETC2;
        SrgbBlocks(Etc2Holes), Sized => SrgbAlpha1Etc2 = GL_COMPRESSED_SRGB8_PUNCHTHROUGH_ALPHA1_ETC2;
        Blocks(Etc2Alpha), Sized => RgbaEtc2 = GL_COMPRESSED_RGBA8_ETC2_EAC;
        SrgbBlocks(Etc2Alpha), Sized => SrgbAlphaEtc2 = GL_COMPRESSED_SRGB8_ALPHA8_ETC2_EAC;
        Paletted(4, UnsignedByte), Sized => Palette4Rgba8 = GL_PALETTE4_RGBA8_OES;
        Paletted(4, UnsignedShort4444), Sized => Palette4Rgba4 = GL_PALETTE4_RGBA4_OES;
        Paletted(4, UnsignedShort5551), Sized => Palette4Rgb5A1 = GL_PALETTE4_RGB5_A1_OES;
        Paletted(8, UnsignedByte), Sized => Palette8Rgba8 = GL_PALETTE8_RGBA8_OES;
        Paletted(8, UnsignedShort4444), Sized => Palette8Rgba4 = GL_PALETTE8_RGBA4_OES;
        Paletted(8, UnsignedShort5551), Sized => Palette8Rgb5A1 = GL_PALETTE8_RGB5_A1_OES;
    }
    Index {
        Indices(1), Sized => ColorIndex1 = GL_COLOR_INDEX1_EXT;
        Indices(2), Sized => ColorIndex2 = GL_COLOR_INDEX2_EXT;
        Indices(4), Sized => ColorIndex4 = GL_COLOR_INDEX4_EXT;
        Indices(8), Sized => ColorIndex8 = GL_COLOR_INDEX8_EXT;
        Indices(12), Sized => ColorIndex12 = GL_COLOR_INDEX12_EXT;
        Indices(16), Sized => ColorIndex16 = GL_COLOR_INDEX16_EXT;
    }
    Depth {
        FixedDepth(24), Unsized => Depth = GL_DEPTH_COMPONENT;
        FixedDepth(16), Sized => Depth16 = GL_DEPTH_COMPONENT16;
        FixedDepth(24), Sized => Depth24 = GL_DEPTH_COMPONENT24, Depth32 = GL_DEPTH_COMPONENT32;
        FloatDepth, Sized => Depth32F = GL_DEPTH_COMPONENT32F;
    }
    DepthStencil {
        FixedDepth(24), Unsized => DepthStencil = GL_DEPTH_STENCIL;
        FixedDepth(24), Sized => Depth24Stencil8 = GL_DEPTH24_STENCIL8;
        FloatDepth, Sized => Depth32FStencil8 = GL_DEPTH32F_STENCIL8;
    }
    Stencil {
        Stencil, Unsized => Stencil = GL_STENCIL_INDEX;
        Stencil, Sized => Stencil1 = GL_STENCIL_INDEX1, Stencil4 = GL_STENCIL_INDEX4, Stencil8 = GL_STENCIL_INDEX8,
            Stencil16 = GL_STENCIL_INDEX16;
    }
}

impl TryFrom<u32> for InternalFormat {
    type Error = Error;

    fn try_from(value: u32) -> Result<Self> {
        Self::find(value).ok_or_else(|| Error::bad_enum(value, "an internal format"))
    }
}
