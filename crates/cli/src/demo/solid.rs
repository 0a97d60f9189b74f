//! Shapes carved from a block of agate. Their positions are their coordinates in a 3D texture, so the bands run
//! through every cut.

use std::f32::consts::{PI, TAU};

use ferrogl::*;

use super::math::*;
use super::mesh::{Mesh, record};
use super::stage::*;
use super::{Frame, with_state};

const SIDE: u32 = 160;
/// From the heart of the stone outwards.
const BANDS: [(f32, u32); 16] = [
    (0.08, 0xfff6e6),
    (0.17, 0xf2b84b),
    (0.26, 0xc2451e),
    (0.3, 0xfbe9d0),
    (0.36, 0xe07a2c),
    (0.45, 0x6e1c1c),
    (0.49, 0xfff6e6),
    (0.56, 0x6cc3c4),
    (0.66, 0x0e5470),
    (0.7, 0xe6f4f0),
    (0.76, 0x2a8fa3),
    (0.88, 0x0a2a4d),
    (0.93, 0xcfe9e6),
    (0.99, 0x1f7d99),
    (1.1, 0x0b2747),
    (1.2, 0xe0a040),
];

fn agate(place: Vector) -> [f32; 4] {
    let point = place.map(|value| 2.0 * value - 1.0);
    let depth = length(point) + 0.3 * fractal(add(scaled(point, 1.5), [4.2; 3]), 3);
    and(scaled(ramp(&BANDS, depth), 0.94 + 0.06 * sin(130.0 * depth)), 1.0)
}

/// The unit ball with the quarter between +y and +z cut away.
fn cut_ball(gl: &mut Context) -> Result {
    let point = |around: f32, along: f32| {
        let [y, x, z] = on_sphere(around, PI * (along - 0.5));
        [x, y, z]
    };
    Mesh::new(64, 96, |u, v| point(PI / 2.0 + 1.5 * PI * v, u)).draw(gl)?;
    Mesh::new(64, 8, |u, v| scaled(point(0.0, 1.0 - u), v)).draw(gl)?;
    Mesh::new(64, 8, |u, v| scaled(point(PI / 2.0, u), v)).draw(gl)
}

fn ring(gl: &mut Context) -> Result {
    let point = |u: f32, v: f32| add(scaled(on_sphere(TAU * u, 0.0), 0.66), scaled(on_sphere(TAU * u, TAU * v), 0.3));
    Mesh::new(128, 64, point).draw(gl)
}

/// A slice from the middle of the stone.
fn slab(gl: &mut Context) -> Result {
    let profile = |v: f32| (0.97 * (3.0 * v).min(3.0 - 3.0 * v).min(1.0), 0.09 * (6.0 * v - 3.0).clamp(-1.0, 1.0));
    Mesh::new(128, 48, |u, v| add(scaled(on_sphere(TAU * u, 0.0), profile(v).0), [0.0, profile(v).1, 0.0])).draw(gl)
}

pub fn prepare(gl: &mut Context) -> Result<Frame> {
    texture(gl, [SIDE; 3], Wrap::ClampToEdge, &texels([SIDE; 3], agate))?;
    gl.tex_parameter(TextureTarget::Texture3D, TexParam::MinFilter(MinFilter::Linear))?;
    linear_coordinates(
        gl,
        TexGenMode::ObjectLinear,
        &[[0.5, 0.0, 0.0, 0.5], [0.0, 0.5, 0.0, 0.5], [0.0, 0.0, 0.5, 0.5]],
    )?;
    varnish(gl, 0.45)?;
    material(gl, Face::Front, 0xffffff, 0.0)?;
    gl.light_model(LightModelParam::Ambient(opaque(0x484a54)))?;
    gl.enable(Capability::Normalize)?;

    // Each has a place, a size, and a turn about the vertical.
    let pieces = [
        (record(gl, cut_ball)?, [-0.1, 1.25, -0.3], 1.25, 38.0),
        (record(gl, ring)?, [1.75, 0.24, 0.9], 0.8, 0.0),
        (record(gl, slab)?, [-1.7, 0.075, 1.0], 0.8, 0.0),
    ];
    let camera = Camera { target: [0.0, 0.8, 0.2], distance: 7.9, yaw: 0.0, pitch: 22.0 };
    Studio { camera, background: 0x17120f, floor: 0x9a8672, gloss: 0.22 }.show(gl, move |gl| {
        sun(gl, 0, [-0.35, 0.75, 0.6], 0xe6dccb)?;
        sun(gl, 1, [0.9, 0.2, 0.1], 0x39424f)?;
        pieces.iter().try_for_each(|&(shape, [x, y, z], size, turn)| {
            with_state(gl, |gl| {
                gl.translate(x, y, z)?;
                gl.scale(size, size, size)?;
                gl.rotate(turn, 0.0, 1.0, 0.0)?;
                gl.call_list(shape)
            })
        })
    })
}
