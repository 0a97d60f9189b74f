use super::*;
use ferrogl::{TexCoord, TexGenParam};

/// OpenGL ES has one name for three coordinates, and none for each.
fn coordinates(coord: u32) -> Result<&'static [TexCoord]> {
    if coord == GL_TEXTURE_GEN_STR_OES {
        return Ok(&[TexCoord::S, TexCoord::T, TexCoord::R]);
    }
    Ok(std::slice::from_ref(&TexCoord::ALL[TexCoord::try_from(coord)? as usize]))
}

pub fn tex_gen(gl: &mut Context, coord: u32, name: u32, params: Params) -> Result {
    let coordinates = coordinates(coord)?;
    let param = match name {
        GL_TEXTURE_GEN_MODE => TexGenParam::Mode(params.enumerant(gl)?),
        GL_OBJECT_PLANE => TexGenParam::ObjectPlane(params.floats()?),
        GL_EYE_PLANE => TexGenParam::EyePlane(params.floats()?),
        _ => return Err(Error::bad_enum(name, "a texture generation parameter")),
    };
    coordinates.iter().try_for_each(|coord| gl.tex_gen(*coord, param))
}

pub fn get_tex_gen(gl: &mut Context, coord: u32, name: u32, out: Out) -> Result {
    out.write(gl.get_tex_gen(coordinates(coord)?[0], name)?)
}
