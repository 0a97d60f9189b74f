use super::*;
use ferrogl::{TexEnvParam, TexEnvTarget};

pub fn tex_env(gl: &mut Context, target: u32, name: u32, params: Params) -> Result {
    let number = |first: u32| (name - first) as usize;
    let target = TexEnvTarget::try_from(target)?;
    gl.tex_env(match (target, name) {
        (TexEnvTarget::FilterControl, GL_TEXTURE_LOD_BIAS) => TexEnvParam::LodBias(params.float()?),
        (TexEnvTarget::PointSprite, GL_COORD_REPLACE_ARB) => {
            let value = params.constant()?;
            ensure!(value <= GL_TRUE, InvalidValue, "GL_COORD_REPLACE is {value}, not GL_TRUE or GL_FALSE");
            TexEnvParam::CoordReplace(value == GL_TRUE)
        }
        _ if target != TexEnvTarget::Environment => return Err(target.refuse(name)),
        (_, GL_TEXTURE_ENV_MODE) => TexEnvParam::Mode(match params.constant()? {
            // `GL_EXT_texture` has a number of its own for it.
            GL_REPLACE_EXT => ferrogl::TexEnvMode::Replace,
            _ => params.enumerant(gl)?,
        }),
        (_, GL_TEXTURE_ENV_COLOR) => TexEnvParam::Color(params.color()?),
        (_, GL_COMBINE_RGB) => TexEnvParam::CombineRgb(params.enumerant(gl)?),
        (_, GL_COMBINE_ALPHA) => TexEnvParam::CombineAlpha(params.enumerant(gl)?),
        (_, GL_SOURCE0_RGB..=GL_SOURCE3_RGB_NV) => {
            TexEnvParam::SourceRgb(number(GL_SOURCE0_RGB), params.enumerant(gl)?)
        }
        (_, GL_SOURCE0_ALPHA..=GL_SOURCE3_ALPHA_NV) => {
            TexEnvParam::SourceAlpha(number(GL_SOURCE0_ALPHA), params.enumerant(gl)?)
        }
        (_, GL_OPERAND0_RGB..=GL_OPERAND3_RGB_NV) => {
            TexEnvParam::OperandRgb(number(GL_OPERAND0_RGB), params.enumerant(gl)?)
        }
        (_, GL_OPERAND0_ALPHA..=GL_OPERAND3_ALPHA_NV) => {
            TexEnvParam::OperandAlpha(number(GL_OPERAND0_ALPHA), params.enumerant(gl)?)
        }
        (_, GL_RGB_SCALE) => TexEnvParam::RgbScale(params.float()?),
        (_, GL_ALPHA_SCALE) => TexEnvParam::AlphaScale(params.float()?),
        _ => return Err(target.refuse(name)),
    })
}

pub fn get_tex_env(gl: &mut Context, target: u32, name: u32, out: Out) -> Result {
    out.write(gl.get_tex_env(target.try_into()?, name)?)
}
