//! The formats, kinds of texture and render targets of OpenGL 2.0 to 3.3 and of OpenGL ES.

mod changes;
mod compressed;
mod es;
mod formats;
mod kinds;
mod targets;

use crate::picture::*;
use crate::program::{context, context_of, context_with_target, float_context, float_pixel, shade, use_fragment};
use crate::support::*;
use crate::textured::*;
use ferrogl::ErrorCode::{InvalidEnum, InvalidOperation, InvalidValue};
use ferrogl::InternalFormat as Format;
use ferrogl::consts::*;
use ferrogl::*;

const BOTH: FramebufferTarget = FramebufferTarget::Both;
const NEAREST: [TexParam; 2] = [TexParam::MinFilter(MinFilter::Nearest), TexParam::MagFilter(Filter::Nearest)];

fn absent(format: PixelFormat, kind: PixelType) -> Pixels<'static> {
    Pixels { format, kind, data: PixelData::Absent }
}

fn float_texels(gl: &mut Context, level: u32) -> Result<Vec<[f32; 4]>> {
    texels_as(gl, IMAGE, level, PixelFormat::Rgba, PixelType::Float)
}

/// Evaluates a GLSL expression in which `t` is a sampler on unit 0.
#[track_caller]
fn evaluate(gl: &mut Context, sampler: &str, expression: &str) -> Result<[f32; 4]> {
    let source = format!(
        "#version 150 compatibility\nuniform {sampler} t; void main() {{ gl_FragColor = vec4({expression}); }}"
    );
    let vertex = "#version 150 compatibility\nvoid main() { gl_Position = gl_Vertex; }";
    let program = gl.build_program(&[(ShaderType::Vertex, vertex), (ShaderType::Fragment, &source)])?;
    gl.use_program(program)?;
    shade(gl)
}

/// The sRGB curve of section 3.8.17.
fn linear(encoded: f64) -> f64 {
    if encoded <= 0.04045 { encoded / 12.92 } else { libm::pow((encoded + 0.055) / 1.055, 2.4) }
}
