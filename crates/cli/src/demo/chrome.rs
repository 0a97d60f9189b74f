//! A knot and three balls with no lighting at all: a sphere map supplies every reflection.

use std::f32::consts::TAU;

use ferrogl::*;

use super::Frame;
use super::math::*;
use super::mesh::{Mesh, record};
use super::stage::*;

/// A desert at sunset, from straight down to straight up.
const SKY: [(f32, u32); 8] = [
    (-1.0, 0x2c3446),
    (-0.45, 0x8a6a52),
    (-0.12, 0x3a2018),
    (-0.01, 0x0c0810),
    (0.01, 0xfff0d0),
    (0.14, 0xffc9a0),
    (0.42, 0x8fc4f4),
    (1.0, 0x1c3f8c),
];

fn knot(along: f32) -> Vector {
    let angle = TAU * along;
    let radius = 1.0 + 0.36 * cos(5.0 * angle);
    [radius * sin(2.0 * angle), 1.62 + radius * cos(2.0 * angle), 0.4 * sin(5.0 * angle)]
}

fn tube(along: f32, around: f32) -> Vector {
    let tangent = unit(sub(knot(along + 0.001), knot(along - 0.001)));
    let side = unit(cross(tangent, [0.0, 0.0, 1.0]));
    let outwards = add(scaled(side, cos(TAU * around)), scaled(cross(side, tangent), sin(TAU * around)));
    add(knot(along), scaled(outwards, 0.21))
}

pub fn prepare(gl: &mut Context) -> Result<Frame> {
    sphere_map(gl, 512, |normal| {
        let direction = reflected(normal);
        let hills = 0.12 * fractal([2.5 * direction[0], 0.5, 2.5 * direction[2]], 4);
        let clouds = step(0.0, 0.5, fractal([2.0 * direction[0], 7.0 * direction[1], 2.0 * direction[2]], 4))
            * step(0.1, 0.4, direction[1]);
        and(mix(ramp(&SKY, direction[1] + hills), [1.0; 3], (0.45 * clouds + lamps(direction)).min(1.0)), 1.0)
    })?;
    gl.enable(Capability::CullFace)?;
    let objects = record(gl, |gl| {
        gl.color([1.0f32; 3])?;
        Mesh::new(640, 48, tube).draw(gl)?;
        for (x, z, radius, metal) in
            [(1.85, 0.7, 0.55, 0xffdca0), (-1.9, 0.3, 0.42, 0xffb8b0), (-1.15, 1.3, 0.24, 0xffffff)]
        {
            gl.color(rgb(metal))?;
            Mesh::sphere([x, radius, z], radius, 48).draw(gl)?;
        }
        Ok(())
    })?;
    let camera = Camera { target: [0.0, 1.33, 0.0], distance: 8.9, yaw: 14.0, pitch: 11.0 };
    Studio { camera, background: 0x10141f, floor: 0x66718c, gloss: 0.3 }.show(gl, move |gl| gl.call_list(objects))
}
