//! A Menger sponge with no geometry: a fragment shader marches a ray from each pixel.

use ferrogl::*;

use super::Frame;
use super::stage::Camera;

const VERTEX: &str = "#version 330 compatibility
out vec3 direction;
void main() {
    gl_Position = gl_Vertex;
    vec4 far = gl_ModelViewProjectionMatrixInverse * vec4(gl_Vertex.xy, 0.0, 1.0);
    direction = far.xyz / far.w - gl_ModelViewMatrixInverse[3].xyz;
}";

pub fn prepare(gl: &mut Context) -> Result<Frame> {
    let program =
        gl.build_program(&[(ShaderType::Vertex, VERTEX), (ShaderType::Fragment, include_str!("sponge.frag"))])?;
    gl.use_program(program)?;
    let camera = Camera { target: [0.0, -0.15, 0.0], distance: 7.6, yaw: 33.0, pitch: 21.0 };
    Ok(Box::new(move |gl| {
        camera.shoot(gl, 0)?;
        gl.rect(-1.0, -1.0, 1.0, 1.0)
    }))
}
