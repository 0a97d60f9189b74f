//! Ribbons that wind from pole to pole. Each is one surface, with a material for its front and one for its back.

use std::f32::consts::{PI, TAU};

use ferrogl::*;

use super::math::*;
use super::mesh::{Mesh, record};
use super::stage::*;
use super::{Frame, with_state};

const RIBBONS: u32 = 5;

fn ribbons(gl: &mut Context) -> Result {
    (0..RIBBONS).try_for_each(|ribbon| {
        let point = |across: f32, along: f32| {
            let turn = (ribbon as f32 + 0.5 * across) / RIBBONS as f32 + 1.1 * along;
            on_sphere(TAU * turn, PI * (along - 0.5))
        };
        Mesh::new(16, 240, point).draw(gl)
    })
}

pub fn prepare(gl: &mut Context) -> Result<Frame> {
    let ribbons = record(gl, ribbons)?;
    for param in
        [LightModelParam::TwoSide(true), LightModelParam::LocalViewer(true), LightModelParam::Ambient(opaque(0x3c3844))]
    {
        gl.light_model(param)?;
    }
    gl.enable(Capability::Normalize)?;

    // Each has a place on the floor, a radius, a tilt, and the colours of its outside and inside.
    let balls = [
        ([0.0, 0.0], 1.45, -32.0, [0x12a5b8, 0xffa62b]),
        ([2.05, 0.8], 0.56, 40.0, [0xf4efe6, 0xe8384f]),
        ([-1.95, 0.9], 0.46, 15.0, [0xe8384f, 0xf4efe6]),
    ];
    let camera = Camera { target: [0.0, 1.12, 0.0], distance: 8.2, yaw: 0.0, pitch: 14.0 };
    Studio { camera, background: 0x151322, floor: 0x6f6890, gloss: 0.25 }.show(gl, move |gl| {
        sun(gl, 0, [-0.6, 0.7, 0.55], 0xf0e8dc)?;
        sun(gl, 1, [0.9, 0.05, 0.35], 0x505a78)?;
        balls.iter().try_for_each(|&([x, z], radius, tilt, [outside, inside])| {
            with_state(gl, |gl| {
                material(gl, Face::Front, outside, 0.7)?;
                material(gl, Face::Back, inside, 0.4)?;
                gl.translate(x, radius, z)?;
                gl.scale(radius, radius, radius)?;
                gl.rotate(tilt, 0.0, 0.0, 1.0)?;
                gl.rotate(30.0, 1.0, 0.0, 0.0)?;
                gl.call_list(ribbons)
            })
        })
    })
}
