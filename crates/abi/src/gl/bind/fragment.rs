use super::*;
use ferrogl::FogParam;

pub fn active_stencil_face_ext(gl: &mut Context, face: u32) -> Result {
    gl.active_stencil_face(face.try_into()?)
}

pub fn alpha_func(gl: &mut Context, func: u32, reference: f32) -> Result {
    gl.alpha_func(func.try_into()?, reference)
}

pub fn blend_color(gl: &mut Context, red: f32, green: f32, blue: f32, alpha: f32) -> Result {
    gl.blend_color([red, green, blue, alpha])
}

pub fn blend_equation(gl: &mut Context, mode: u32) -> Result {
    gl.blend_equation(mode.try_into()?)
}

pub fn blend_equation_separate(gl: &mut Context, mode_rgb: u32, mode_alpha: u32) -> Result {
    gl.blend_equation_separate(mode_rgb.try_into()?, mode_alpha.try_into()?)
}

pub fn blend_func(gl: &mut Context, sfactor: u32, dfactor: u32) -> Result {
    gl.blend_func(sfactor.try_into()?, dfactor.try_into()?)
}

pub fn blend_func_separate(
    gl: &mut Context,
    sfactor_rgb: u32,
    dfactor_rgb: u32,
    sfactor_alpha: u32,
    dfactor_alpha: u32,
) -> Result {
    gl.blend_func_separate(
        sfactor_rgb.try_into()?,
        dfactor_rgb.try_into()?,
        sfactor_alpha.try_into()?,
        dfactor_alpha.try_into()?,
    )
}

pub fn color_mask(gl: &mut Context, red: u8, green: u8, blue: u8, alpha: u8) -> Result {
    gl.color_mask([red, green, blue, alpha].map(|flag| flag != 0))
}

pub fn depth_func(gl: &mut Context, func: u32) -> Result {
    gl.depth_func(func.try_into()?)
}

pub fn depth_mask(gl: &mut Context, flag: u8) -> Result {
    gl.depth_mask(flag != 0)
}

pub fn fog(gl: &mut Context, pname: u32, params: Params) -> Result {
    gl.fog(match pname {
        GL_FOG_MODE => FogParam::Mode(params.enumerant(gl)?),
        GL_FOG_DENSITY => FogParam::Density(params.float()?),
        GL_FOG_START => FogParam::Start(params.float()?),
        GL_FOG_END => FogParam::End(params.float()?),
        GL_FOG_COLOR => FogParam::Color(params.color()?),
        GL_FOG_INDEX => FogParam::Index(params.float()?),
        GL_FOG_COORD_SRC => FogParam::Source(params.enumerant(gl)?),
        GL_FOG_DISTANCE_MODE_NV => FogParam::Distance(params.enumerant(gl)?),
        _ => return Err(Error::bad_enum(pname, "a fog parameter")),
    })
}

pub fn index_mask(gl: &mut Context, mask: u32) -> Result {
    gl.index_mask(mask)
}

pub fn logic_op(gl: &mut Context, opcode: u32) -> Result {
    gl.logic_op(opcode.try_into()?)
}

pub fn sample_coverage(gl: &mut Context, value: f32, invert: u8) -> Result {
    gl.sample_coverage(value, invert != 0)
}

pub fn scissor(gl: &mut Context, x: i32, y: i32, width: i32, height: i32) -> Result {
    gl.scissor(x, y, side("the width", width)?, side("the height", height)?)
}

pub fn stencil_func(gl: &mut Context, func: u32, reference: i32, mask: u32) -> Result {
    gl.stencil_func(func.try_into()?, reference, mask)
}

pub fn stencil_mask(gl: &mut Context, mask: u32) -> Result {
    gl.stencil_mask(mask)
}

pub fn stencil_op(gl: &mut Context, fail: u32, zfail: u32, zpass: u32) -> Result {
    gl.stencil_op(fail.try_into()?, zfail.try_into()?, zpass.try_into()?)
}

pub fn stencil_func_separate(gl: &mut Context, face: u32, func: u32, reference: i32, mask: u32) -> Result {
    gl.stencil_func_separate(face.try_into()?, func.try_into()?, reference, mask)
}

pub fn stencil_mask_separate(gl: &mut Context, face: u32, mask: u32) -> Result {
    gl.stencil_mask_separate(face.try_into()?, mask)
}

pub fn stencil_op_separate(gl: &mut Context, face: u32, fail: u32, zfail: u32, zpass: u32) -> Result {
    gl.stencil_op_separate(face.try_into()?, fail.try_into()?, zfail.try_into()?, zpass.try_into()?)
}

pub fn color_maski(gl: &mut Context, index: u32, red: u8, green: u8, blue: u8, alpha: u8) -> Result {
    gl.color_mask_at(index as usize, [red, green, blue, alpha].map(|flag| flag != 0))
}

pub fn clamp_color(gl: &mut Context, target: u32, mode: u32) -> Result {
    gl.clamp_color(target.try_into()?, mode.try_into()?)
}

pub fn sample_maski(gl: &mut Context, word: u32, mask: u32) -> Result {
    gl.sample_mask(word as usize, mask)
}

pub unsafe fn get_multisamplefv(gl: &mut Context, name: u32, index: u32, position: *mut f32) -> Result {
    only(name, GL_SAMPLE_POSITION)?;
    // SAFETY: the program has room for the two coordinates.
    unsafe { write(position, gl.get_sample_position(index as usize)?) }
}
