//! `glTexParameter`: how a texture is sampled.

use super::sampler::SamplerState;
use super::{DepthTextureMode, MinFilter, Swizzle, TexParam, TextureTarget, Wrap};
use crate::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Params {
    pub sampler: SamplerState,
    pub priority: f32,
    pub base_level: u32,
    pub max_level: u32,
    pub depth_mode: DepthTextureMode,
    pub compare_fail: f32,
    pub generate_mipmap: bool,
    pub swizzle: [Swizzle; 4],
    pub crop_rect: [i32; 4],
}

impl Params {
    pub fn new(target: TextureTarget) -> Self {
        let mut sampler = SamplerState::default();
        if target == TextureTarget::Rectangle {
            (sampler.min_filter, sampler.wrap) = (MinFilter::Linear, [Wrap::ClampToEdge; 3]);
        }
        Self {
            sampler,
            priority: 1.0,
            base_level: 0,
            max_level: 1000,
            depth_mode: DepthTextureMode::Luminance,
            compare_fail: 0.0,
            generate_mipmap: false,
            swizzle: [Swizzle::Red, Swizzle::Green, Swizzle::Blue, Swizzle::Alpha],
            crop_rect: [0; 4],
        }
    }

    fn set(&mut self, target: TextureTarget, param: TexParam) -> Result {
        match param {
            TexParam::Priority(priority) => self.priority = saturate(priority),
            TexParam::BaseLevel(level) => {
                ensure!(level == 0 || target.max_level() > 0, InvalidOperation, "{target} has no level {level}");
                self.base_level = level;
            }
            TexParam::MaxLevel(level) => self.max_level = level,
            TexParam::DepthMode(mode) => self.depth_mode = mode,
            TexParam::CompareFailValue(value) => self.compare_fail = saturate(value),
            TexParam::GenerateMipmap(is_on) => self.generate_mipmap = is_on,
            TexParam::Swizzle(swizzle) => self.swizzle = swizzle,
            TexParam::SwizzleRed(choice) => self.swizzle[0] = choice,
            TexParam::SwizzleGreen(choice) => self.swizzle[1] = choice,
            TexParam::SwizzleBlue(choice) => self.swizzle[2] = choice,
            TexParam::SwizzleAlpha(choice) => self.swizzle[3] = choice,
            TexParam::CropRect(rect) => self.crop_rect = rect,
            _ => {
                ensure!(!target.is_fetched(), InvalidEnum, "{target} is never filtered, so it refuses {param:?}");
                if target == TextureTarget::Rectangle {
                    check_for_rectangle(param)?;
                }
                self.sampler.set(param)?;
            }
        }
        Ok(())
    }

    fn get(&self, gl: &Context, name: u32) -> Option<Value> {
        Some(match name {
            GL_TEXTURE_PRIORITY => self.priority.into(),
            GL_TEXTURE_RESIDENT => true.into(),
            GL_TEXTURE_BASE_LEVEL => self.base_level.into(),
            GL_TEXTURE_MAX_LEVEL => self.max_level.into(),
            GL_DEPTH_TEXTURE_MODE => self.depth_mode.into(),
            GL_TEXTURE_COMPARE_FAIL_VALUE_ARB => self.compare_fail.into(),
            GL_GENERATE_MIPMAP => self.generate_mipmap.into(),
            GL_TEXTURE_SWIZZLE_RGBA => self.swizzle.into(),
            GL_TEXTURE_SWIZZLE_R..=GL_TEXTURE_SWIZZLE_A => self.swizzle[(name - GL_TEXTURE_SWIZZLE_R) as usize].into(),
            GL_TEXTURE_CROP_RECT_OES => self.crop_rect.into(),
            _ => return self.sampler.get(gl, name),
        })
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
        _ => {}
    }
    Ok(())
}

fn check_has_params(target: TextureTarget) -> Result {
    ensure!(target != TextureTarget::Buffer, InvalidEnum, "{target} has no parameters");
    Ok(())
}

impl Context {
    /// `glTexParameter`
    pub fn tex_parameter(&mut self, target: TextureTarget, param: TexParam) -> Result {
        self.listed(move |gl| {
            check_has_params(target)?;
            // OpenGL ES keeps levels outside immutable storage as they were given.
            let is_clamped = !gl.api().is_es();
            let mut texture = gl.texture.bound(target).lock();
            let before = texture.params;
            texture.params.set(target, param)?;
            match param {
                TexParam::BaseLevel(_) if is_clamped => texture.params.base_level = texture.base_level(),
                TexParam::MaxLevel(_) if is_clamped => texture.params.max_level = texture.max_level(),
                _ => {}
            }
            if texture.params != before {
                gl.dirty |= Dirty::TEXTURE;
            }
            Ok(())
        })
    }

    /// `glGetTexParameter`. `name` is one of [`consts`](crate::consts).
    pub fn get_tex_parameter(&self, target: TextureTarget, name: u32) -> Result<Value> {
        self.outside_begin()?;
        check_has_params(target)?;
        let texture = self.texture.bound(target).lock();
        let (params, immutable_levels) = (texture.params, texture.immutable_levels);
        // The border colour asks about the framebuffer, which may hold this texture.
        drop(texture);
        match name {
            GL_TEXTURE_IMMUTABLE_FORMAT => Ok(immutable_levels.is_some().into()),
            GL_TEXTURE_IMMUTABLE_LEVELS => Ok(immutable_levels.unwrap_or(0).into()),
            _ => params.get(self, name).ok_or_else(|| Error::bad_enum(name, "a texture parameter")),
        }
    }

    /// `glGetTexParameterI`, which gives the border colour of integers.
    pub fn get_tex_parameter_integers(&self, target: TextureTarget, name: u32) -> Result<Value> {
        let value = self.get_tex_parameter(target, name)?;
        let integers = self.texture.bound(target).lock().params.sampler.integer_border;
        Ok(if name == GL_TEXTURE_BORDER_COLOR { integers.into() } else { value })
    }
}
