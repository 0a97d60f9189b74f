use super::*;
use ferrogl::TexGenParam;

pub fn tex_gen(gl: &mut Context, coord: u32, name: u32, params: Params) -> Result {
    let coord = coord.try_into()?;
    let param = match name {
        GL_TEXTURE_GEN_MODE => TexGenParam::Mode(params.enumerant()?),
        GL_OBJECT_PLANE => TexGenParam::ObjectPlane(params.floats()?),
        GL_EYE_PLANE => TexGenParam::EyePlane(params.floats()?),
        _ => return Err(Error::bad_enum(name, "a texture generation parameter")),
    };
    gl.tex_gen(coord, param)
}

pub fn get_tex_gen(gl: &mut Context, coord: u32, name: u32, out: Out) -> Result {
    out.write(gl.get_tex_gen(coord.try_into()?, name)?)
}
