//! `glTexParameter`: how a texture is sampled.

use super::{Base, TextureTarget};
use crate::CompareFunc;
use crate::prelude::*;
use ferrogl_raster::{self as raster, MAX_ANISOTROPY};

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
    pub enum DepthTextureMode as raster::DepthMode: "GL_LUMINANCE, GL_INTENSITY or GL_ALPHA" {
        Luminance = GL_LUMINANCE,
        Intensity = GL_INTENSITY,
        Alpha = GL_ALPHA,
    }
}

gl_enum! {
    /// Whether a depth texture gives depths, or the result of comparing them with r.
    pub enum CompareMode: "GL_NONE or GL_COMPARE_R_TO_TEXTURE" {
        None = GL_NONE,
        RToTexture = GL_COMPARE_R_TO_TEXTURE,
    }
}

/// A parameter of [`Context::tex_parameter`], with its value.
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
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Params {
    pub min_filter: MinFilter,
    mag_filter: Filter,
    wrap: [Wrap; 3],
    border_color: [f32; 4],
    pub priority: f32,
    min_lod: f32,
    max_lod: f32,
    pub base_level: u32,
    pub max_level: u32,
    pub lod_bias: f32,
    max_anisotropy: f32,
    depth_mode: DepthTextureMode,
    compare_mode: CompareMode,
    compare_func: CompareFunc,
    compare_fail: f32,
    pub generate_mipmap: bool,
}

impl MinFilter {
    /// The filter within a level, and the one between levels.
    fn parts(self) -> (raster::Filter, Option<raster::Filter>) {
        use raster::Filter::{Linear, Nearest};
        match self {
            Self::Nearest => (Nearest, None),
            Self::Linear => (Linear, None),
            Self::NearestMipmapNearest => (Nearest, Some(Nearest)),
            Self::LinearMipmapNearest => (Linear, Some(Nearest)),
            Self::NearestMipmapLinear => (Nearest, Some(Linear)),
            Self::LinearMipmapLinear => (Linear, Some(Linear)),
        }
    }

    pub(super) fn needs_mipmaps(self) -> bool {
        self.parts().1.is_some()
    }
}

impl Params {
    pub fn new(target: TextureTarget) -> Self {
        let is_rectangle = target == TextureTarget::Rectangle;
        Self {
            min_filter: if is_rectangle { MinFilter::Linear } else { MinFilter::NearestMipmapLinear },
            mag_filter: Filter::Linear,
            wrap: [if is_rectangle { Wrap::ClampToEdge } else { Wrap::Repeat }; 3],
            border_color: [0.0; 4],
            priority: 1.0,
            min_lod: -1000.0,
            max_lod: 1000.0,
            base_level: 0,
            max_level: 1000,
            lod_bias: 0.0,
            max_anisotropy: 1.0,
            depth_mode: DepthTextureMode::Luminance,
            compare_mode: CompareMode::None,
            compare_func: CompareFunc::LessEqual,
            compare_fail: 0.0,
            generate_mipmap: false,
        }
    }

    fn set(&mut self, param: TexParam) -> Result {
        match param {
            TexParam::MinFilter(filter) => self.min_filter = filter,
            TexParam::MagFilter(filter) => self.mag_filter = filter,
            TexParam::WrapS(wrap) => self.wrap[0] = wrap,
            TexParam::WrapT(wrap) => self.wrap[1] = wrap,
            TexParam::WrapR(wrap) => self.wrap[2] = wrap,
            TexParam::BorderColor(color) => self.border_color = color.map(saturate),
            TexParam::Priority(priority) => self.priority = saturate(priority),
            TexParam::MinLod(lod) => self.min_lod = lod,
            TexParam::MaxLod(lod) => self.max_lod = lod,
            TexParam::BaseLevel(level) => self.base_level = level,
            TexParam::MaxLevel(level) => self.max_level = level,
            TexParam::LodBias(bias) => self.lod_bias = bias,
            TexParam::MaxAnisotropy(degree) => {
                ensure!(
                    degree >= 1.0,
                    InvalidValue,
                    "GL_TEXTURE_MAX_ANISOTROPY_EXT is {degree}, but must be 1 or more"
                );
                self.max_anisotropy = degree.min(MAX_ANISOTROPY);
            }
            TexParam::DepthMode(mode) => self.depth_mode = mode,
            TexParam::CompareMode(mode) => self.compare_mode = mode,
            TexParam::CompareFunc(func) => self.compare_func = func,
            TexParam::CompareFailValue(value) => self.compare_fail = saturate(value),
            TexParam::GenerateMipmap(is_on) => self.generate_mipmap = is_on,
        }
        Ok(())
    }

    fn get(&self, name: u32) -> Option<Value> {
        Some(match name {
            GL_TEXTURE_MIN_FILTER => self.min_filter.into(),
            GL_TEXTURE_MAG_FILTER => self.mag_filter.into(),
            GL_TEXTURE_WRAP_S => self.wrap[0].into(),
            GL_TEXTURE_WRAP_T => self.wrap[1].into(),
            GL_TEXTURE_WRAP_R => self.wrap[2].into(),
            GL_TEXTURE_BORDER_COLOR => Value::normalized(self.border_color),
            GL_TEXTURE_PRIORITY => self.priority.into(),
            GL_TEXTURE_RESIDENT => true.into(),
            GL_TEXTURE_MIN_LOD => self.min_lod.into(),
            GL_TEXTURE_MAX_LOD => self.max_lod.into(),
            GL_TEXTURE_BASE_LEVEL => self.base_level.into(),
            GL_TEXTURE_MAX_LEVEL => self.max_level.into(),
            GL_TEXTURE_LOD_BIAS => self.lod_bias.into(),
            GL_TEXTURE_MAX_ANISOTROPY_EXT => self.max_anisotropy.into(),
            GL_DEPTH_TEXTURE_MODE => self.depth_mode.into(),
            GL_TEXTURE_COMPARE_MODE => self.compare_mode.into(),
            GL_TEXTURE_COMPARE_FUNC => self.compare_func.into(),
            GL_TEXTURE_COMPARE_FAIL_VALUE_ARB => self.compare_fail.into(),
            GL_GENERATE_MIPMAP => self.generate_mipmap.into(),
            _ => return None,
        })
    }

    /// The base format as which the texture environment sees a depth texture.
    pub fn depth_base(&self) -> Base {
        match self.depth_mode {
            DepthTextureMode::Luminance => Base::Luminance,
            DepthTextureMode::Intensity => Base::Intensity,
            DepthTextureMode::Alpha => Base::Alpha,
        }
    }

    pub fn sampler(&self, base: Base) -> raster::Sampler {
        let (minify, mipmap) = self.min_filter.parts();
        let mut border_color = [self.border_color];
        base.expand(&mut border_color, 1.0);
        raster::Sampler {
            magnify: self.mag_filter.to_raster(),
            minify,
            mipmap,
            wrap: self.wrap.map(Wrap::to_raster),
            border_color: border_color[0],
            min_lod: self.min_lod,
            max_lod: self.max_lod,
            max_anisotropy: self.max_anisotropy,
            compare: (base.has_depth() && self.compare_mode == CompareMode::RToTexture)
                .then(|| self.compare_func.to_raster()),
            compare_fail: self.compare_fail,
            depth_mode: self.depth_mode.to_raster(),
            ..raster::Sampler::default()
        }
    }
}

fn check_for_rectangle(param: TexParam) -> Result {
    match param {
        TexParam::MinFilter(filter) => {
            ensure!(!filter.needs_mipmaps(), InvalidEnum, "a rectangle texture has no mipmaps for {filter}");
        }
        TexParam::WrapS(wrap) | TexParam::WrapT(wrap) | TexParam::WrapR(wrap) => {
            let repeats = matches!(wrap, Wrap::Repeat | Wrap::MirroredRepeat);
            ensure!(!repeats, InvalidEnum, "a rectangle texture can only clamp, so it refuses {wrap}");
        }
        TexParam::BaseLevel(level) => {
            ensure!(level == 0, InvalidOperation, "a rectangle texture has no level {level}");
        }
        _ => {}
    }
    Ok(())
}

impl Context {
    /// `glTexParameter`
    pub fn tex_parameter(&mut self, target: TextureTarget, param: TexParam) -> Result {
        self.listed(move |gl| {
            if target == TextureTarget::Rectangle {
                check_for_rectangle(param)?;
            }
            let mut texture = gl.texture.bound(target).lock();
            let mut params = texture.params;
            params.set(param)?;
            if texture.set_params(params) {
                gl.dirty |= Dirty::TEXTURE;
            }
            Ok(())
        })
    }

    /// `glGetTexParameter`. `name` is one of [`consts`](crate::consts).
    pub fn get_tex_parameter(&self, target: TextureTarget, name: u32) -> Result<Value> {
        self.outside_begin()?;
        self.texture.bound(target).lock().params.get(name).ok_or_else(|| Error::bad_enum(name, "a texture parameter"))
    }
}
