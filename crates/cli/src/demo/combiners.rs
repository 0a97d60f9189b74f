//! A planet in one pass over five texture units: bumps, ground, clouds, city lights and air.

use std::f32::consts::{PI, TAU};

use ferrogl::CombineOperand::{Alpha, Color, OneMinusAlpha};
use ferrogl::CombineSource::{Constant, Previous, PrimaryColor, Texture};
use ferrogl::*;

use super::math::*;
use super::mesh::{Mesh, record};
use super::stage::*;
use super::{Frame, with_state};

const MAP: [u32; 2] = [1536, 768];
const SUN: Vector = [-0.8, 0.42, 0.428];
const AIR: u32 = 0x4f9dff;
const GROUND: [(f32, u32); 8] = [
    (-0.25, 0x071f4a),
    (-0.04, 0x0f4a80),
    (0.0, 0x2a93a8),
    (0.006, 0xb8b079),
    (0.03, 0x3f7030),
    (0.16, 0x8b8a45),
    (0.3, 0xb08a58),
    (0.48, 0xf4f0ea),
];

fn direction([s, t]: [f32; 2]) -> Vector {
    on_sphere(TAU * s, PI * (t - 0.5))
}

/// Sets the active unit's colour combiner.
fn combine(gl: &mut Context, function: CombineFunc, arguments: &[(CombineSource, CombineOperand)]) -> Result {
    gl.tex_env(TexEnvParam::Mode(TexEnvMode::Combine))?;
    gl.tex_env(TexEnvParam::CombineRgb(function))?;
    for (index, &(source, operand)) in arguments.iter().enumerate() {
        gl.tex_env(TexEnvParam::SourceRgb(index, source))?;
        gl.tex_env(TexEnvParam::OperandRgb(index, operand))?;
    }
    Ok(())
}

/// A unit vector as the colour that dot products take.
fn as_color(vector: Vector) -> [f32; 4] {
    and(vector.map(|value| 0.5 + 0.5 * value), 1.0)
}

fn normal_map(heights: &[f32]) -> Vec<[f32; 4]> {
    let (directions, width) = (texels(MAP, direction), MAP[0] as usize);
    let point = |at: usize| scaled(directions[at], 1.0 + 0.07 * heights[at].max(0.0));
    let normal = |at: usize| {
        let east = at - at % width + (at + 1) % width;
        let north = if at + width < heights.len() {
            sub(point(at + width), point(at))
        } else {
            sub(point(at), point(at - width))
        };
        as_color(unit(cross(sub(point(east), point(at)), north)))
    };
    (0..heights.len()).map(normal).collect()
}

fn cloud_cover(point: Vector) -> f32 {
    let swirl = [1.3, 5.1].map(|seed| noise(add(scaled(point, 2.6), [seed; 3])));
    let stretched = [3.0 * point[0] + 1.6 * swirl[0], 6.0 * point[1] + 1.6 * swirl[1], 3.0 * point[2] + 8.0];
    0.95 * step(0.04, 0.5, fractal(stretched, 6))
}

fn set_up_units(gl: &mut Context) -> Result {
    let heights = texels(MAP, |place| fractal(add(scaled(direction(place), 1.7), [5.2, 1.3, 2.8]), 8) - 0.02);
    let clouds = texels(MAP, |place| cloud_cover(direction(place)));

    texture(gl, MAP, Wrap::Repeat, &normal_map(&heights))?;
    gl.tex_env(TexEnvParam::Color(as_color(SUN)))?;
    combine(gl, CombineFunc::Dot3Rgb, &[(Texture, Color), (Constant, Color)])?;

    gl.active_texture(1)?;
    let ground: Vec<_> = heights.iter().map(|&height| and(scaled(ramp(&GROUND, height), 0.7), 1.0)).collect();
    texture(gl, MAP, Wrap::Repeat, &ground)?;
    combine(gl, CombineFunc::Modulate, &[(Texture, Color), (Previous, Color)])?;
    gl.tex_env(TexEnvParam::RgbScale(2.0))?;

    gl.active_texture(2)?;
    let cities = texels(MAP, |place| {
        let point = direction(place);
        step(0.12, 0.55, noise(scaled(point, 130.0)) + 0.8 * fractal(scaled(point, 14.0), 2))
    });
    let coasts = heights.iter().map(|&height| step(0.0, 0.006, height) * step(0.25, 0.02, height));
    let lights = cities.iter().zip(coasts).map(|(city, coast)| and(scaled(rgb(0xffc670), city * coast), 1.0));
    texture(gl, MAP, Wrap::Repeat, &lights.collect::<Vec<_>>())?;
    combine(gl, CombineFunc::ModulateAdd, &[(Texture, Color), (Previous, Color), (PrimaryColor, OneMinusAlpha)])?;

    gl.active_texture(3)?;
    texture(gl, MAP, Wrap::Repeat, &clouds.iter().map(|&cover| [cover; 4]).collect::<Vec<_>>())?;
    combine(gl, CombineFunc::Interpolate, &[(PrimaryColor, Color), (Previous, Color), (Texture, Alpha)])?;

    gl.active_texture(4)?;
    sphere_map(gl, 256, |[.., facing]| and(scaled(rgb(AIR), 0.06 + 0.9 * exp(-4.5 * facing)), 1.0))?;
    combine(gl, CombineFunc::ModulateAdd, &[(Texture, Color), (Previous, Color), (PrimaryColor, Alpha)])
}

fn daytime(up: Vector) -> f32 {
    step(-0.22, 0.25, dot(up, SUN))
}

/// The stars, and the glow of the air around the planet's rim.
fn draw_sky(gl: &mut Context) -> Result {
    gl.enable(Capability::Blend)?;
    gl.blend_func(BlendFactor::SourceAlpha, BlendFactor::One)?;
    gl.depth_mask(false)?;
    gl.point_size(1.6)?;
    gl.begin(Primitive::Points)?;
    for star in 1..1500 {
        let ([x, y, _], [brightness, hue, _]) = (hash([star, 1, 0]), hash([star, 2, 5]));
        gl.color(and(mix(rgb(0xffe0b8), rgb(0xb8d0ff), 0.5 + 0.5 * hue), exp(2.0 * (brightness - 1.0))))?;
        gl.vertex([9.0 * x, 6.0 * y, -10.0])?;
    }
    gl.end()?;
    let halo = Mesh::new(256, 24, |u, v| scaled([cos(TAU * u), sin(TAU * u), 0.0], 1.0 + 0.3 * v * v));
    let glow =
        |point: &Vector| and(rgb(AIR), exp(-26.0 * (length(*point) - 1.03)).min(1.0) * (0.04 + daytime(unit(*point))));
    gl.draw(Primitive::Triangles, &halo.vertices(0).colors(&halo.positions.iter().map(glow).collect::<Vec<_>>()))
}

pub fn prepare(gl: &mut Context) -> Result<Frame> {
    let sky = record(gl, draw_sky)?;
    let globe = Mesh::sphere([0.0; 3], 1.0, 96);
    // The colour is the sunlight on the clouds, and alpha is 1 by day.
    let daylight = |up: &Vector| {
        and(ramp(&[(-0.1, 0x04060c), (0.1, 0x4a3434), (0.35, 0xb5a9a4), (0.8, 0xffffff)], dot(*up, SUN)), daytime(*up))
    };
    let daylight: Vec<_> = globe.positions.iter().map(daylight).collect();
    let globe = record(gl, |gl| gl.draw(Primitive::Triangles, &globe.vertices(4).colors(&daylight)))?;
    set_up_units(gl)?;
    Ok(Box::new(move |gl| {
        Camera { target: [0.0; 3], distance: 4.65, yaw: 0.0, pitch: 0.0 }.shoot(gl, 0x020309)?;
        with_state(gl, |gl| {
            for unit in 0..5 {
                gl.active_texture(unit)?;
                gl.disable(Capability::Texture2D)?;
            }
            gl.call_list(sky)
        })?;
        gl.enable(Capability::CullFace)?;
        gl.call_list(globe)
    }))
}
