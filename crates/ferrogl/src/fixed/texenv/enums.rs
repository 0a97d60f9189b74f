//! The choices of the texture environment.

use crate::prelude::*;

gl_enum! {
    /// The group of parameters that [`Context::get_tex_env`] reads.
    pub enum TexEnvTarget: "a target of the texture environment" {
        Environment = GL_TEXTURE_ENV,
        FilterControl = GL_TEXTURE_FILTER_CONTROL,
        PointSprite = GL_POINT_SPRITE_ARB,
    }
}

impl TexEnvTarget {
    /// The error for a parameter that the target lacks.
    pub(crate) fn refuse(self, name: u32) -> Error {
        gl_error!(InvalidEnum, "{} is not a parameter of {self}", EnumName(name))
    }
}

gl_enum! {
    /// How a texel combines with the fragment's colour.
    pub enum TexEnvMode: "a mode of the texture environment" {
        Replace = GL_REPLACE,
        Modulate = GL_MODULATE,
        Decal = GL_DECAL,
        Blend = GL_BLEND,
        Add = GL_ADD,
        Combine = GL_COMBINE,
        /// Like `Combine`, but `Add` and `AddSigned` add two products of four arguments.
        Combine4 = GL_COMBINE4_NV,
    }
}

gl_enum! {
    /// What a combiner computes from its arguments.
    pub enum CombineFunc: "a combiner function" {
        Replace = GL_REPLACE,
        Modulate = GL_MODULATE,
        Add = GL_ADD,
        AddSigned = GL_ADD_SIGNED,
        Interpolate = GL_INTERPOLATE,
        Subtract = GL_SUBTRACT,
        ModulateAdd = GL_MODULATE_ADD_ATI,
        ModulateSignedAdd = GL_MODULATE_SIGNED_ADD_ATI,
        ModulateSubtract = GL_MODULATE_SUBTRACT_ATI,
        Dot3Rgb = GL_DOT3_RGB,
        Dot3Rgba = GL_DOT3_RGBA,
        /// Ignores the scale.
        Dot3RgbUnscaled = GL_DOT3_RGB_EXT,
        /// Ignores the scale.
        Dot3RgbaUnscaled = GL_DOT3_RGBA_EXT,
    }
}

impl CombineFunc {
    pub(super) fn is_dot3(self) -> bool {
        self >= Self::Dot3Rgb
    }
}

gl_enum! {
    /// Where a combiner's argument comes from.
    pub enum CombineSource: "a combiner source" {
        Texture0 = GL_TEXTURE0,
        Texture1 = GL_TEXTURE1,
        Texture2 = GL_TEXTURE2,
        Texture3 = GL_TEXTURE3,
        Texture4 = GL_TEXTURE4,
        Texture5 = GL_TEXTURE5,
        Texture6 = GL_TEXTURE6,
        Texture7 = GL_TEXTURE7,
        /// The unit's own texture.
        Texture = GL_TEXTURE,
        Constant = GL_CONSTANT,
        PrimaryColor = GL_PRIMARY_COLOR,
        Previous = GL_PREVIOUS,
        Zero = GL_ZERO,
        One = GL_ONE,
    }
}

gl_enum! {
    /// The part of its source that a combiner takes.
    pub enum CombineOperand: "a combiner operand" {
        Color = GL_SRC_COLOR,
        OneMinusColor = GL_ONE_MINUS_SRC_COLOR,
        Alpha = GL_SRC_ALPHA,
        OneMinusAlpha = GL_ONE_MINUS_SRC_ALPHA,
    }
}

impl CombineOperand {
    pub(super) fn takes_alpha(self) -> bool {
        matches!(self, Self::Alpha | Self::OneMinusAlpha)
    }

    pub(super) fn inverts(self) -> bool {
        matches!(self, Self::OneMinusColor | Self::OneMinusAlpha)
    }
}
