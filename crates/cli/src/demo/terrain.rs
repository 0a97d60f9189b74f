//! Mountains whose tints and contour lines are two 1D textures, with the height as their generated coordinate.

use ferrogl::*;

use super::Frame;
use super::math::*;
use super::mesh::{Mesh, record};
use super::stage::*;

const CELLS: usize = 512;
const SIDE: f32 = 12.0;
const SUN: Vector = [-0.8, 0.52, -0.05];
const HAZE: u32 = 0xcfe0ea;
const CONTOUR_INTERVAL: f32 = 0.05;
/// From the sea bed to the summits.
const TINTS: [(f32, u32); 10] = [
    (-0.5, 0x0b3358),
    (-0.2, 0x14688f),
    (-0.05, 0x3fb4bd),
    (-0.004, 0xa9e6d8),
    (0.012, 0xf1e3b0),
    (0.06, 0x7cb262),
    (0.3, 0xc9cf7a),
    (0.5, 0xdba867),
    (0.72, 0xb98462),
    (0.92, 0xffffff),
];

fn height(x: f32, z: f32) -> f32 {
    let land = 0.62 - 0.075 * (x * x + 1.3 * z * z) + 0.8 * fractal([0.42 * x + 3.3, 0.5, 0.42 * z], 3);
    let (mut ridges, mut weight, mut point) = (0.0, 1.0, [0.6 * x, 7.3, 0.6 * z]);
    for _ in 0..6 {
        let slope = noise(point);
        let ridge = 1.0 - 1.9 * (slope * slope + 0.0004).sqrt();
        ridges += weight * (ridge * ridge - 0.5);
        (point, weight) = (add(scaled(point, 2.1), [3.1, 0.7, 5.9]), weight * (0.26 + 0.24 * ridge));
    }
    let land = land.max(-0.9);
    land * (0.45 + 0.45 * step(0.0, 0.9, land)) + ridges * (0.12 + 0.42 * step(0.0, 0.7, land))
}

/// How much of the sun each vertex sees. It shines along the rows, so one sweep of each finds the horizon.
fn sunlight(positions: &[Vector]) -> Vec<f32> {
    let fall = SUN[1] / -SUN[0] * SIDE / CELLS as f32;
    let sweep = |row: &[Vector]| {
        let shaded = row.iter().scan(f32::MIN, |shadow, point| {
            *shadow = (*shadow - fall).max(point[1]);
            Some(step(0.06, 0.0, *shadow - point[1]))
        });
        shaded.collect::<Vec<_>>()
    };
    positions.chunks(CELLS + 1).flat_map(sweep).collect()
}

pub fn prepare(gl: &mut Context) -> Result<Frame> {
    let ground = Mesh::new(CELLS as u32, CELLS as u32, |u, v| {
        let (x, z) = (SIDE * (u - 0.5), SIDE * (0.5 - v));
        [x, height(x, z), z]
    });
    let light: Vec<_> = sunlight(&ground.positions).into_iter().map(|share| [share; 3]).collect();
    let ground = record(gl, |gl| gl.draw(Primitive::Triangles, &ground.vertices(0).colors(&light)))?;

    let (low, high) = (TINTS[0].0, TINTS[TINTS.len() - 1].0);
    let tints = texels([1024], |[s]| and(ramp(&TINTS, low + s * (high - low)), 1.0));
    texture(gl, [1024], Wrap::ClampToEdge, &tints)?;
    linear_coordinates(gl, TexGenMode::ObjectLinear, &[[0.0, 1.0 / (high - low), 0.0, -low / (high - low)]])?;

    // Five lines to a repeat, the first of them bolder.
    let contours = texels([512], |[s]| {
        let nearest = (5.0 * s).round();
        let half_width = if nearest % 5.0 == 0.0 { 0.08 } else { 0.04 };
        and(mix([1.0; 3], rgb(0x8f7562), step(half_width + 0.015, half_width - 0.015, (5.0 * s - nearest).abs())), 1.0)
    });
    gl.active_texture(1)?;
    texture(gl, [512], Wrap::Repeat, &contours)?;
    linear_coordinates(gl, TexGenMode::ObjectLinear, &[[0.0, 0.2 / CONTOUR_INTERVAL, 0.0, 0.3]])?;

    gl.light_model(LightModelParam::Ambient(opaque(0x7d8fb3)))?;
    gl.material(Face::Front, MaterialParam::Ambient([1.0; 4]))?;
    gl.color_material(Face::Front, ColorMaterialMode::Diffuse)?;
    for param in
        [FogParam::Mode(FogMode::Linear), FogParam::Start(9.5), FogParam::End(14.0), FogParam::Color(opaque(HAZE))]
    {
        gl.fog(param)?;
    }
    for capability in [Capability::ColorMaterial, Capability::Fog, Capability::CullFace] {
        gl.enable(capability)?;
    }
    Ok(Box::new(move |gl| {
        Camera { target: [0.0, 0.0, 0.45], distance: 9.4, yaw: -8.0, pitch: 37.0 }.shoot(gl, HAZE)?;
        sun(gl, 0, SUN, 0xd0ac78)?;
        gl.call_list(ground)
    }))
}
