//! Shaders, programs and transform feedback.

mod assembly;
mod binary;
mod blocks;
mod built_in_state;
mod capture;
mod explanations;
mod geometry;
mod language;
mod objects;
mod uniforms;
mod with_fixed_function;

use crate::picture::*;
use crate::support::*;
use ferrogl::consts::*;
use ferrogl::*;

const PASS_POSITION: &str = "void main() { gl_Position = gl_Vertex; }";

/// A context of exactly this API, which draws on a picture of 8 bits a channel.
pub fn context_of(api: Api, width: u32, height: u32) -> Result<Context> {
    let mut gl = Context::with_api(api, ShareGroup::default());
    let drawable = Drawable::new(Config::default(), width, height)?;
    gl.bind_drawables(Some((&drawable, &drawable)));
    Ok(gl)
}

pub fn context(width: u32, height: u32) -> Result<Context> {
    context_of(Api::new(Profile::Compatibility, 3, 3), width, height)
}

/// A context that draws on one pixel of a framebuffer object.
pub fn context_with_target(format: InternalFormat) -> Result<Context> {
    let mut gl = context(1, 1)?;
    gl.bind_renderbuffer(1)?;
    gl.renderbuffer_storage(format, [1, 1], 0)?;
    gl.bind_framebuffer(FramebufferTarget::Both, 1)?;
    gl.framebuffer_renderbuffer(FramebufferTarget::Both, AttachmentPoint::Color0, 1)?;
    Ok(gl)
}

pub fn float_context() -> Result<Context> {
    context_with_target(InternalFormat::Rgba32F)
}

/// Builds a program and puts it to use.
#[track_caller]
fn use_stages(gl: &mut Context, stages: &[(ShaderType, &str)]) -> Result<u32> {
    let program = gl.build_program(stages).unwrap_or_else(|error| panic!("{error}"));
    gl.use_program(program)?;
    Ok(program)
}

#[track_caller]
fn use_both(gl: &mut Context, vertex: &str, fragment: &str) -> Result<u32> {
    use_stages(gl, &[(ShaderType::Vertex, vertex), (ShaderType::Fragment, fragment)])
}

#[track_caller]
pub fn use_fragment(gl: &mut Context, fragment: &str) -> Result<u32> {
    use_both(gl, PASS_POSITION, fragment)
}

fn fill(gl: &mut Context) -> Result {
    gl.rect(-1.0, -1.0, 1.0, 1.0)
}

pub fn float_pixel(gl: &mut Context) -> Result<[f32; 4]> {
    let mut pixel = [[0.0; 4]];
    gl.read_pixels(0, 0, 1, 1, float_room(&mut pixel))?;
    Ok(pixel[0])
}

/// Fills the picture, and reads its first pixel.
pub fn shade(gl: &mut Context) -> Result<[f32; 4]> {
    fill(gl)?;
    float_pixel(gl)
}

/// Gives the active unit a new texture of one texel.
fn plain_texture(gl: &mut Context, texel: [u8; 4]) -> Result {
    let name = gl.gen_texture()?;
    gl.bind_texture(TextureTarget::Texture2D, name)?;
    gl.tex_image(ImageTarget::Texture2D, 0, InternalFormat::Rgba8, [1, 1], false, Pixels::rgba8(&[texel]))
}

#[track_caller]
fn integer(value: Result<Value>) -> i32 {
    value.unwrap().integers().next().unwrap()
}
