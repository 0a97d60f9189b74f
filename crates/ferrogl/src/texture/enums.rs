//! The parameters of textures and samplers, and the values that they take.

use crate::CompareFunc;
#[cfg(doc)]
use crate::Context;
use crate::format::Base;
use ferrogl_raster as raster;

gl_enum! {
    /// How an image is magnified, and how a blit stretches.
    pub enum Filter as raster::Filter: "GL_NEAREST or GL_LINEAR" {
        Nearest = GL_NEAREST,
        Linear = GL_LINEAR,
    }
}

gl_enum! {
    /// The filter where a pixel covers more than a texel.
    pub enum MinFilter: "a minification filter" {
        Nearest = GL_NEAREST,
        Linear = GL_LINEAR,
        NearestMipmapNearest = GL_NEAREST_MIPMAP_NEAREST,
        LinearMipmapNearest = GL_LINEAR_MIPMAP_NEAREST,
        NearestMipmapLinear = GL_NEAREST_MIPMAP_LINEAR,
        LinearMipmapLinear = GL_LINEAR_MIPMAP_LINEAR,
    }
}

gl_enum! {
    /// What a texture gives outside 0 to 1.
    pub enum Wrap as raster::Wrap: "a wrap mode" {
        Repeat = GL_REPEAT,
        MirroredRepeat = GL_MIRRORED_REPEAT,
        Clamp = GL_CLAMP,
        ClampToEdge = GL_CLAMP_TO_EDGE,
        ClampToBorder = GL_CLAMP_TO_BORDER,
    }
}

gl_enum! {
    /// The colour that the value of a depth texture becomes.
    pub enum DepthTextureMode as raster::DepthMode: "a depth texture mode" {
        Luminance = GL_LUMINANCE,
        Intensity = GL_INTENSITY,
        Alpha = GL_ALPHA,
        Red = GL_RED,
    }
}

gl_enum! {
    /// Whether a depth texture gives depths, or the result of comparing them with r.
    pub enum CompareMode: "GL_NONE or GL_COMPARE_R_TO_TEXTURE" {
        None = GL_NONE,
        RToTexture = GL_COMPARE_R_TO_TEXTURE,
    }
}

gl_enum! {
    /// What one channel of a sampled colour is: a channel of the texel, or a constant.
    pub enum Swizzle as raster::Swizzle: "a channel, GL_ZERO or GL_ONE" {
        Red = GL_RED,
        Green = GL_GREEN,
        Blue = GL_BLUE,
        Alpha = GL_ALPHA,
        Zero = GL_ZERO,
        One = GL_ONE,
    }
}

gl_enum! {
    /// Whether the texels of an sRGB format become linear when they are sampled.
    pub enum SrgbDecode: "GL_DECODE_EXT or GL_SKIP_DECODE_EXT" {
        Decode = GL_DECODE_EXT,
        Skip = GL_SKIP_DECODE_EXT,
    }
}

/// A parameter of [`Context::tex_parameter`] or [`Context::sampler_parameter`], with its value.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum TexParam {
    /// `GL_TEXTURE_MIN_FILTER`
    MinFilter(MinFilter),
    /// `GL_TEXTURE_MAG_FILTER`
    MagFilter(Filter),
    /// `GL_TEXTURE_WRAP_S`
    WrapS(Wrap),
    /// `GL_TEXTURE_WRAP_T`
    WrapT(Wrap),
    /// `GL_TEXTURE_WRAP_R`
    WrapR(Wrap),
    /// `GL_TEXTURE_BORDER_COLOR`
    BorderColor([f32; 4]),
    /// `GL_TEXTURE_PRIORITY`
    Priority(f32),
    /// `GL_TEXTURE_MIN_LOD`
    MinLod(f32),
    /// `GL_TEXTURE_MAX_LOD`
    MaxLod(f32),
    /// `GL_TEXTURE_BASE_LEVEL`
    BaseLevel(u32),
    /// `GL_TEXTURE_MAX_LEVEL`
    MaxLevel(u32),
    /// `GL_TEXTURE_LOD_BIAS`
    LodBias(f32),
    /// `GL_TEXTURE_MAX_ANISOTROPY_EXT`
    MaxAnisotropy(f32),
    /// `GL_DEPTH_TEXTURE_MODE`
    DepthMode(DepthTextureMode),
    /// `GL_TEXTURE_COMPARE_MODE`
    CompareMode(CompareMode),
    /// `GL_TEXTURE_COMPARE_FUNC`
    CompareFunc(CompareFunc),
    /// `GL_TEXTURE_COMPARE_FAIL_VALUE_ARB`
    CompareFailValue(f32),
    /// `GL_GENERATE_MIPMAP`
    GenerateMipmap(bool),
    /// `GL_TEXTURE_BORDER_COLOR` for a texture of integers. Signed ones are in two's complement.
    IntegerBorderColor([u32; 4]),
    /// `GL_TEXTURE_SWIZZLE_RGBA`
    Swizzle([Swizzle; 4]),
    /// `GL_TEXTURE_SWIZZLE_R`
    SwizzleRed(Swizzle),
    /// `GL_TEXTURE_SWIZZLE_G`
    SwizzleGreen(Swizzle),
    /// `GL_TEXTURE_SWIZZLE_B`
    SwizzleBlue(Swizzle),
    /// `GL_TEXTURE_SWIZZLE_A`
    SwizzleAlpha(Swizzle),
    /// `GL_TEXTURE_SRGB_DECODE_EXT`
    SrgbDecode(SrgbDecode),
    /// `GL_TEXTURE_CROP_RECT_OES`: x, y, width and height.
    CropRect([i32; 4]),
}

impl MinFilter {
    pub(super) fn within_level(self) -> raster::Filter {
        match self {
            Self::Nearest | Self::NearestMipmapNearest | Self::NearestMipmapLinear => raster::Filter::Nearest,
            Self::Linear | Self::LinearMipmapNearest | Self::LinearMipmapLinear => raster::Filter::Linear,
        }
    }

    pub(super) fn between_levels(self) -> Option<raster::Filter> {
        match self {
            Self::Nearest | Self::Linear => None,
            Self::NearestMipmapNearest | Self::LinearMipmapNearest => Some(raster::Filter::Nearest),
            Self::NearestMipmapLinear | Self::LinearMipmapLinear => Some(raster::Filter::Linear),
        }
    }

    pub(super) fn needs_mipmaps(self) -> bool {
        self.between_levels().is_some()
    }
}

impl DepthTextureMode {
    /// The base format as which the texture environment sees a depth texture.
    pub(super) fn base(self) -> Base {
        match self {
            Self::Luminance => Base::Luminance,
            Self::Intensity => Base::Intensity,
            Self::Alpha => Base::Alpha,
            Self::Red => Base::Rgb,
        }
    }
}
