//! A ring of fur: a geometry shader grows a lit strand from each point of a mesh, on a fixed-function stage.

use std::f32::consts::TAU;

use ferrogl::*;

use super::Frame;
use super::math::*;
use super::mesh::Mesh;
use super::stage::*;

const VERTEX: &str = "#version 330 compatibility
out vec3 outwards;
void main() {
    gl_Position = gl_Vertex;
    outwards = gl_Normal;
}";

const FRAGMENT: &str = "#version 330
in vec3 shade;
out vec4 color;
void main() {
    color = vec4(sqrt(shade), 1.0);
}";

fn ring(along: f32, around: f32) -> Vector {
    let radius = 0.95 + 0.24 * cos(TAU * around);
    [radius * cos(TAU * along), 1.55 + radius * sin(TAU * along), 0.24 * sin(TAU * around)]
}

pub fn prepare(gl: &mut Context) -> Result<Frame> {
    let program = gl.build_program(&[
        (ShaderType::Vertex, VERTEX),
        (ShaderType::Geometry, include_str!("fur.geom")),
        (ShaderType::Fragment, FRAGMENT),
    ])?;
    let skin = Mesh::new(300, 90, ring);
    let camera = Camera { target: [0.0, 1.33, 0.0], distance: 8.6, yaw: 28.0, pitch: 12.0 };
    Studio { camera, background: 0x10141f, floor: 0x66718c, gloss: 0.25 }.show(gl, move |gl| {
        gl.color(rgb(0x1c0c10))?;
        skin.draw(gl)?;
        gl.use_program(program)?;
        gl.draw(Primitive::Points, &Vertices::new(&skin.positions).normals(&skin.normals))?;
        gl.use_program(0)
    })
}
