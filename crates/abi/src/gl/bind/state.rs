use super::*;
use ferrogl::{Attrib, Capability, ClientAttrib, VertexArray};

/// What `GL_TEXTURE_GEN_STR_OES` stands for.
const GENERATED_STR: [Capability; 3] = [Capability::TextureGenS, Capability::TextureGenT, Capability::TextureGenR];

/// `GL_EXT_vertex_array` switches arrays with `glEnable`, which a display list then does not record.
fn is_array(gl: &Context, cap: u32) -> bool {
    (VertexArray::find(cap).is_some() || cap == GL_PRIMITIVE_RESTART_NV) && gl.api().has_fixed_function()
}

pub fn disable(gl: &mut Context, cap: u32) -> Result {
    if is_array(gl, cap) {
        return disable_client_state(gl, cap).map_err(Error::immediate);
    }
    if cap == GL_TEXTURE_GEN_STR_OES {
        return GENERATED_STR.into_iter().try_for_each(|each| gl.disable(each));
    }
    gl.disable(cap.try_into()?)
}

pub fn enable(gl: &mut Context, cap: u32) -> Result {
    if is_array(gl, cap) {
        return enable_client_state(gl, cap).map_err(Error::immediate);
    }
    if cap == GL_TEXTURE_GEN_STR_OES {
        return GENERATED_STR.into_iter().try_for_each(|each| gl.enable(each));
    }
    gl.enable(cap.try_into()?)
}

pub fn enablei(gl: &mut Context, cap: u32, index: u32) -> Result {
    gl.enable_at(cap.try_into()?, index as usize)
}

pub fn disablei(gl: &mut Context, cap: u32, index: u32) -> Result {
    gl.disable_at(cap.try_into()?, index as usize)
}

pub fn is_enabledi(gl: &mut Context, cap: u32, index: u32) -> Result<u8> {
    gl.is_enabled_at(cap.try_into()?, index as usize).map(u8::from)
}

pub fn finish(gl: &mut Context) -> Result {
    gl.finish()?;
    crate::winsys::after_finish(gl);
    Ok(())
}

pub fn flush(gl: &mut Context) -> Result {
    gl.flush()?;
    crate::winsys::after_flush(gl);
    Ok(())
}

pub fn get(gl: &mut Context, pname: u32, out: Out) -> Result {
    out.write(gl.get(pname)?)
}

pub fn get_error(gl: &mut Context) -> Result<u32> {
    Ok(gl.take_error()?.map_or(GL_NO_ERROR, GlEnum::to_gl))
}

pub fn get_indexed(gl: &mut Context, pname: u32, index: u32, out: Out) -> Result {
    out.write(gl.get_indexed(pname, index as usize)?)
}

pub fn get_stringi(gl: &mut Context, name: u32, index: u32) -> Result<*const u8> {
    gl.outside_begin()?;
    only(name, GL_EXTENSIONS)?;
    let extension = gl.extensions().nth(index as usize);
    Ok(extension.ok_or_else(|| gl_error!(InvalidValue, "there is no extension number {index}"))?.as_ptr().cast())
}

pub fn get_string(gl: &mut Context, name: u32) -> Result<*const u8> {
    let is_error = name == GL_PROGRAM_ERROR_STRING_ARB;
    Ok(if is_error { gl.assembly_program_error()? } else { gl.get_string(name.try_into()?)? }.as_ptr().cast())
}

pub fn hint(gl: &mut Context, target: u32, mode: u32) -> Result {
    gl.hint(target.try_into()?, mode.try_into()?)
}

pub fn is_enabled(gl: &mut Context, cap: u32) -> Result<u8> {
    let is_state = is_array(gl, cap) || cap == GL_TEXTURE_GEN_STR_OES;
    let is_on = if is_state { gl.get(cap)?.booleans().all(|on| on) } else { gl.is_enabled(cap.try_into()?)? };
    Ok(is_on.into())
}

pub fn pop_attrib(gl: &mut Context) -> Result {
    gl.pop_attrib()
}

pub fn pop_client_attrib(gl: &mut Context) -> Result {
    gl.pop_client_attrib()
}

pub fn push_attrib(gl: &mut Context, mask: u32) -> Result {
    gl.push_attrib(Attrib::from_bits(mask))
}

pub fn push_client_attrib(gl: &mut Context, mask: u32) -> Result {
    gl.push_client_attrib(ClientAttrib::from_bits(mask))
}
