//! Texture objects and their parameters.

use super::*;
use ferrogl::{Swizzle, TexParam};

pub fn active_texture(gl: &mut Context, texture: u32) -> Result {
    gl.active_texture(offset_from(GL_TEXTURE0, texture))
}

pub unsafe fn gen_textures(gl: &mut Context, n: i32, textures: *mut u32) -> Result {
    // SAFETY: the array has room for `n` names.
    gl.gen_textures(unsafe { slice_mut(textures, size("n", n)?) }?)
}

pub unsafe fn delete_textures(gl: &mut Context, n: i32, textures: *const u32) -> Result {
    // SAFETY: the array holds `n` names.
    gl.delete_textures(unsafe { slice(textures, size("n", n)?) }?)
}

pub fn is_texture(gl: &mut Context, texture: u32) -> Result<u8> {
    gl.is_texture(texture).map(u8::from)
}

pub fn bind_texture(gl: &mut Context, target: u32, texture: u32) -> Result {
    gl.bind_texture(target.try_into()?, texture)
}

pub unsafe fn prioritize_textures(gl: &mut Context, n: i32, textures: *const u32, priorities: *const f32) -> Result {
    let count = size("n", n)?;
    // SAFETY: each array holds `n` values.
    let (names, priorities) = unsafe { (slice(textures, count)?, slice(priorities, count)?) };
    gl.prioritize_textures(names.iter().copied().zip(priorities.iter().copied()))
}

/// When all textures are resident, the specification leaves `residences` as it is.
pub unsafe fn are_textures_resident(
    gl: &mut Context,
    n: i32,
    textures: *const u32,
    _residences: *mut u8,
) -> Result<u8> {
    // SAFETY: the array holds `n` names.
    gl.are_textures_resident(unsafe { slice(textures, size("n", n)?) }?).map(u8::from)
}

pub fn generate_mipmap(gl: &mut Context, target: u32) -> Result {
    gl.generate_mipmap(target.try_into()?)
}

/// A value that is a constant, which the context's API must have.
fn choice<E: TryFrom<u32, Error = Error>>(gl: &Context, params: Params) -> Result<E> {
    gl.check_constant(params.constant()?)?;
    params.enumerant(gl)
}

fn swizzles(params: Params) -> Result<[Swizzle; 4]> {
    let [red, green, blue, alpha] = params.doubles()?.map(|value| Swizzle::try_from(value as u32));
    Ok([red?, green?, blue?, alpha?])
}

/// For the `I` forms, which differ only in the border colour.
pub(super) fn integer_param(gl: &Context, name: u32, params: Params) -> Result<TexParam> {
    match name {
        GL_TEXTURE_BORDER_COLOR => Ok(TexParam::IntegerBorderColor(params.doubles()?.map(|value| value as i64 as u32))),
        _ => param(gl, name, params),
    }
}

pub(super) fn param(gl: &Context, name: u32, params: Params) -> Result<TexParam> {
    Ok(match name {
        GL_TEXTURE_MIN_FILTER => TexParam::MinFilter(params.enumerant(gl)?),
        GL_TEXTURE_MAG_FILTER => TexParam::MagFilter(params.enumerant(gl)?),
        GL_TEXTURE_WRAP_S => TexParam::WrapS(choice(gl, params)?),
        GL_TEXTURE_WRAP_T => TexParam::WrapT(choice(gl, params)?),
        GL_TEXTURE_WRAP_R => TexParam::WrapR(choice(gl, params)?),
        GL_TEXTURE_BORDER_COLOR => TexParam::BorderColor(params.color()?),
        GL_TEXTURE_PRIORITY => TexParam::Priority(params.float()?),
        GL_TEXTURE_MIN_LOD => TexParam::MinLod(params.float()?),
        GL_TEXTURE_MAX_LOD => TexParam::MaxLod(params.float()?),
        GL_TEXTURE_BASE_LEVEL => TexParam::BaseLevel(side("GL_TEXTURE_BASE_LEVEL", params.int()?)?),
        GL_TEXTURE_MAX_LEVEL => TexParam::MaxLevel(side("GL_TEXTURE_MAX_LEVEL", params.int()?)?),
        GL_TEXTURE_LOD_BIAS => TexParam::LodBias(params.float()?),
        GL_TEXTURE_MAX_ANISOTROPY_EXT => TexParam::MaxAnisotropy(params.float()?),
        GL_DEPTH_TEXTURE_MODE => TexParam::DepthMode(params.enumerant(gl)?),
        GL_TEXTURE_COMPARE_MODE => TexParam::CompareMode(params.enumerant(gl)?),
        GL_TEXTURE_COMPARE_FUNC => TexParam::CompareFunc(params.enumerant(gl)?),
        GL_TEXTURE_COMPARE_FAIL_VALUE_ARB => TexParam::CompareFailValue(params.float()?),
        GL_GENERATE_MIPMAP => TexParam::GenerateMipmap(params.boolean()?),
        GL_TEXTURE_SWIZZLE_RGBA => TexParam::Swizzle(swizzles(params)?),
        GL_TEXTURE_SWIZZLE_R => TexParam::SwizzleRed(params.enumerant(gl)?),
        GL_TEXTURE_SWIZZLE_G => TexParam::SwizzleGreen(params.enumerant(gl)?),
        GL_TEXTURE_SWIZZLE_B => TexParam::SwizzleBlue(params.enumerant(gl)?),
        GL_TEXTURE_SWIZZLE_A => TexParam::SwizzleAlpha(params.enumerant(gl)?),
        GL_TEXTURE_SRGB_DECODE_EXT => TexParam::SrgbDecode(params.enumerant(gl)?),
        GL_TEXTURE_CROP_RECT_OES => TexParam::CropRect(params.doubles()?.map(|value| value.round() as i32)),
        _ => return Err(Error::bad_enum(name, "a texture parameter that can be set")),
    })
}

pub fn tex_parameter(gl: &mut Context, target: u32, name: u32, params: Params) -> Result {
    gl.tex_parameter(target.try_into()?, param(gl, name, params)?)
}

pub fn tex_parameter_i(gl: &mut Context, target: u32, name: u32, params: Params) -> Result {
    gl.tex_parameter(target.try_into()?, integer_param(gl, name, params)?)
}

pub fn get_tex_parameter_i(gl: &mut Context, target: u32, name: u32, out: Out) -> Result {
    out.write(gl.get_tex_parameter_integers(target.try_into()?, name)?)
}

pub fn get_tex_parameter(gl: &mut Context, target: u32, name: u32, out: Out) -> Result {
    out.write(gl.get_tex_parameter(target.try_into()?, name)?)
}

pub fn get_tex_level_parameter(gl: &mut Context, target: u32, level: i32, name: u32, out: Out) -> Result {
    out.write(gl.get_tex_level_parameter(target.try_into()?, side("the level", level)?, name)?)
}
