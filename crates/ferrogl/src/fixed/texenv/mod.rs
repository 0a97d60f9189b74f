//! The texture environment: how each unit's texel combines with the colour so far.

mod combiner;
mod enums;

pub use enums::{CombineFunc, CombineOperand, CombineSource, TexEnvMode, TexEnvTarget};

use crate::prelude::*;

/// A parameter of [`Context::tex_env`], with its value. An argument's number is 0 to 3.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum TexEnvParam {
    /// `GL_TEXTURE_ENV_MODE`
    Mode(TexEnvMode),
    /// `GL_TEXTURE_ENV_COLOR`
    Color([f32; 4]),
    /// `GL_COMBINE_RGB`
    CombineRgb(CombineFunc),
    /// `GL_COMBINE_ALPHA`
    CombineAlpha(CombineFunc),
    /// `GL_SRCn_RGB`
    SourceRgb(usize, CombineSource),
    /// `GL_SRCn_ALPHA`
    SourceAlpha(usize, CombineSource),
    /// `GL_OPERANDn_RGB`
    OperandRgb(usize, CombineOperand),
    /// `GL_OPERANDn_ALPHA`
    OperandAlpha(usize, CombineOperand),
    /// `GL_RGB_SCALE`
    RgbScale(f32),
    /// `GL_ALPHA_SCALE`
    AlphaScale(f32),
    /// `GL_TEXTURE_LOD_BIAS`. Of the target `GL_TEXTURE_FILTER_CONTROL`.
    LodBias(f32),
    /// `GL_COORD_REPLACE_ARB`. Of the target `GL_POINT_SPRITE`.
    CoordReplace(bool),
}

/// The combiner's settings for colour, or for alpha.
#[derive(Clone, Copy, PartialEq)]
struct Channel {
    function: CombineFunc,
    sources: [CombineSource; 4],
    operands: [CombineOperand; 4],
    scale_log2: u8,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Environment {
    mode: TexEnvMode,
    pub color: [f32; 4],
    rgb: Channel,
    alpha: Channel,
    pub lod_bias: f32,
}

impl Default for Environment {
    fn default() -> Self {
        use CombineOperand::*;
        let channel = |operands| Channel {
            function: CombineFunc::Modulate,
            sources: [CombineSource::Texture, CombineSource::Previous, CombineSource::Constant, CombineSource::Zero],
            operands,
            scale_log2: 0,
        };
        Self {
            mode: TexEnvMode::Modulate,
            color: [0.0; 4],
            rgb: channel([Color, Color, Alpha, OneMinusColor]),
            alpha: channel([Alpha, Alpha, Alpha, OneMinusAlpha]),
            lod_bias: 0.0,
        }
    }
}

pub(crate) struct TexEnv {
    /// Of those past fixed function, only the bias counts.
    pub units: [Environment; MAX_IMAGE_UNITS],
    /// Which units take their coordinates from point sprites.
    pub coord_replace: [bool; MAX_TEXTURE_UNITS],
}

impl Default for TexEnv {
    fn default() -> Self {
        Self { units: [Environment::default(); _], coord_replace: Default::default() }
    }
}

impl Topic for TexEnv {
    fn save(gl: &mut Context, saved: &mut Saved) {
        saved.field(gl, Attrib::TEXTURE, |gl| &mut gl.texenv.units);
        saved.field(gl, Attrib::POINT, |gl| &mut gl.texenv.coord_replace);
    }
}

fn argument<T>(arguments: &mut [T; 4], number: usize) -> Result<&mut T> {
    arguments.get_mut(number).ok_or_else(|| gl_error!(InvalidEnum, "a combiner has no argument {number}"))
}

fn scale_log2(scale: f32) -> Result<u8> {
    (0..3)
        .find(|log2| f32::from(1_u8 << log2) == scale)
        .ok_or_else(|| gl_error!(InvalidValue, "the scale is {scale}, but must be 1, 2 or 4"))
}

impl Environment {
    fn set(&mut self, param: TexEnvParam) -> Result {
        match param {
            TexEnvParam::Mode(mode) => self.mode = mode,
            TexEnvParam::Color(color) => self.color = color,
            TexEnvParam::CombineRgb(function) => self.rgb.function = function,
            TexEnvParam::CombineAlpha(function) => {
                ensure!(!function.is_dot3(), InvalidEnum, "{function} works only for GL_COMBINE_RGB");
                self.alpha.function = function;
            }
            TexEnvParam::SourceRgb(number, source) => *argument(&mut self.rgb.sources, number)? = source,
            TexEnvParam::SourceAlpha(number, source) => *argument(&mut self.alpha.sources, number)? = source,
            TexEnvParam::OperandRgb(number, operand) => *argument(&mut self.rgb.operands, number)? = operand,
            TexEnvParam::OperandAlpha(number, operand) => {
                ensure!(operand.takes_alpha(), InvalidEnum, "{operand} works only for the operands of GL_COMBINE_RGB");
                *argument(&mut self.alpha.operands, number)? = operand;
            }
            TexEnvParam::RgbScale(scale) => self.rgb.scale_log2 = scale_log2(scale)?,
            TexEnvParam::AlphaScale(scale) => self.alpha.scale_log2 = scale_log2(scale)?,
            TexEnvParam::LodBias(bias) => self.lod_bias = bias,
            TexEnvParam::CoordReplace(_) => {}
        }
        Ok(())
    }

    fn get(&self, name: u32) -> Option<Value> {
        let number = |first: u32| (name - first) as usize;
        Some(match name {
            GL_TEXTURE_ENV_MODE => self.mode.into(),
            GL_COMBINE_RGB => self.rgb.function.into(),
            GL_COMBINE_ALPHA => self.alpha.function.into(),
            GL_SOURCE0_RGB..=GL_SOURCE3_RGB_NV => self.rgb.sources[number(GL_SOURCE0_RGB)].into(),
            GL_SOURCE0_ALPHA..=GL_SOURCE3_ALPHA_NV => self.alpha.sources[number(GL_SOURCE0_ALPHA)].into(),
            GL_OPERAND0_RGB..=GL_OPERAND3_RGB_NV => self.rgb.operands[number(GL_OPERAND0_RGB)].into(),
            GL_OPERAND0_ALPHA..=GL_OPERAND3_ALPHA_NV => self.alpha.operands[number(GL_OPERAND0_ALPHA)].into(),
            GL_RGB_SCALE => (1 << self.rgb.scale_log2).into(),
            GL_ALPHA_SCALE => (1 << self.alpha.scale_log2).into(),
            _ => return None,
        })
    }
}

impl Context {
    /// `glTexEnv`, for the active unit.
    pub fn tex_env(&mut self, param: TexEnvParam) -> Result {
        self.listed(move |gl| {
            let unit = gl.active_unit();
            if let TexEnvParam::CoordReplace(is_on) = param {
                gl.texenv.coord_replace[gl.fixed_unit()?] = is_on;
                gl.dirty |= Dirty::RASTER;
            }
            let old = gl.texenv.units[unit];
            gl.texenv.units[unit].set(param)?;
            if gl.texenv.units[unit] != old {
                gl.dirty |= Dirty::TEXTURE;
            }
            Ok(())
        })
    }

    /// `glGetTexEnv`. `name` is one of [`consts`](crate::consts).
    pub fn get_tex_env(&self, target: TexEnvTarget, name: u32) -> Result<Value> {
        self.outside_begin()?;
        let unit = self.active_unit();
        let value = match target {
            TexEnvTarget::Environment if name == GL_TEXTURE_ENV_COLOR => {
                Some(Value::normalized(self.fragment_color(self.texenv.units[unit].color)))
            }
            TexEnvTarget::Environment => self.texenv.units[unit].get(name),
            TexEnvTarget::FilterControl => {
                (name == GL_TEXTURE_LOD_BIAS).then(|| self.texenv.units[unit].lod_bias.into())
            }
            TexEnvTarget::PointSprite => {
                (name == GL_COORD_REPLACE_ARB).then_some(self.texenv.coord_replace[self.fixed_unit()?].into())
            }
        };
        value.ok_or_else(|| target.refuse(name))
    }
}
