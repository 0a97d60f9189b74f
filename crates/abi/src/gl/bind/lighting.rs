use super::*;
use ferrogl::{LightModelParam, LightParam, MaterialParam};

pub fn light(gl: &mut Context, light: u32, name: u32, params: Params) -> Result {
    let param = match name {
        GL_AMBIENT => LightParam::Ambient(params.color()?),
        GL_DIFFUSE => LightParam::Diffuse(params.color()?),
        GL_SPECULAR => LightParam::Specular(params.color()?),
        GL_POSITION => LightParam::Position(params.floats()?),
        GL_SPOT_DIRECTION => LightParam::SpotDirection(params.floats()?),
        GL_SPOT_EXPONENT => LightParam::SpotExponent(params.float()?),
        GL_SPOT_CUTOFF => LightParam::SpotCutoff(params.float()?),
        GL_CONSTANT_ATTENUATION => LightParam::ConstantAttenuation(params.float()?),
        GL_LINEAR_ATTENUATION => LightParam::LinearAttenuation(params.float()?),
        GL_QUADRATIC_ATTENUATION => LightParam::QuadraticAttenuation(params.float()?),
        _ => return Err(Error::bad_enum(name, "a light parameter")),
    };
    gl.light(offset_from(GL_LIGHT0, light), param)
}

pub fn get_light(gl: &mut Context, light: u32, name: u32, out: Out) -> Result {
    out.write(gl.get_light(offset_from(GL_LIGHT0, light), name)?)
}

pub fn light_model(gl: &mut Context, name: u32, params: Params) -> Result {
    gl.light_model(match name {
        GL_LIGHT_MODEL_AMBIENT => LightModelParam::Ambient(params.color()?),
        GL_LIGHT_MODEL_LOCAL_VIEWER => LightModelParam::LocalViewer(params.boolean()?),
        GL_LIGHT_MODEL_TWO_SIDE => LightModelParam::TwoSide(params.boolean()?),
        GL_LIGHT_MODEL_COLOR_CONTROL => LightModelParam::ColorControl(params.enumerant(gl)?),
        _ => return Err(Error::bad_enum(name, "a light model parameter")),
    })
}

#[inline]
pub fn material(gl: &mut Context, face: u32, name: u32, params: Params) -> Result {
    let face = face.try_into()?;
    let param = match name {
        GL_EMISSION => MaterialParam::Emission(params.color()?),
        GL_AMBIENT => MaterialParam::Ambient(params.color()?),
        GL_DIFFUSE => MaterialParam::Diffuse(params.color()?),
        GL_SPECULAR => MaterialParam::Specular(params.color()?),
        GL_AMBIENT_AND_DIFFUSE => MaterialParam::AmbientAndDiffuse(params.color()?),
        GL_SHININESS => MaterialParam::Shininess(params.float()?),
        GL_COLOR_INDEXES => MaterialParam::ColorIndexes(params.floats()?),
        _ => return Err(Error::bad_enum(name, "a material parameter")),
    };
    gl.material(face, param)
}

pub fn get_material(gl: &mut Context, face: u32, name: u32, out: Out) -> Result {
    out.write(gl.get_material(face.try_into()?, name)?)
}

pub fn color_material(gl: &mut Context, face: u32, mode: u32) -> Result {
    gl.color_material(face.try_into()?, mode.try_into()?)
}

pub fn shade_model(gl: &mut Context, model: u32) -> Result {
    gl.shade_model(model.try_into()?)
}
