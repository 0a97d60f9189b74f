//! A molecule of sixty carbon atoms. Each frame draws its depths from the lamp into a texture, and then compares
//! against them through eye-linear texture coordinates.

use std::f32::consts::TAU;

use ferrogl::*;

use super::math::*;
use super::mesh::{Mesh, record};
use super::stage::*;
use super::{Frame, with_state};

/// About a texel to a pixel, so that the filter smooths the edges of the shadows.
const MAP_SIDE: u32 = 512;
const BACKGROUND: u32 = 0xe9e2d6;
const CENTRE: Vector = [0.0, 1.42, 0.0];
const LAMP: Camera = Camera { target: CENTRE, distance: 6.0, yaw: -70.0, pitch: 40.0 };
/// The length of a bond where the icosahedron's edges are 2 long.
const BOND: f32 = 2.0 / 3.0;

/// The corners of a truncated icosahedron: the thirds of an icosahedron's edges. Five share each `usize`.
fn atoms() -> Vec<(Vector, usize)> {
    let golden = (1.0 + 5f32.sqrt()) / 2.0;
    let rectangles = [(1.0, golden), (1.0, -golden), (-1.0, golden), (-1.0, -golden)];
    let corners: Vec<Vector> =
        rectangles.into_iter().flat_map(|(a, b)| [[0.0, a, b], [a, b, 0.0], [b, 0.0, a]]).collect();
    let edges = corners.iter().enumerate().flat_map(|(ring, &from)| corners.iter().map(move |&to| (ring, from, to)));
    edges
        .filter(|&(_, from, to)| (length(sub(from, to)) - 2.0).abs() < 0.01)
        .map(|(ring, from, to)| (mix(from, to, 1.0 / 3.0), ring))
        .collect()
}

fn draw_molecule(gl: &mut Context) -> Result {
    let (atoms, place) = (atoms(), |atom: Vector| add(CENTRE, scaled(atom, 0.78)));
    for (index, &(atom, ring)) in atoms.iter().enumerate() {
        material(gl, Face::Front, [0xe4572e, 0x17a2b0, 0xffb627][ring % 3], 0.8)?;
        Mesh::sphere(place(atom), 0.16, 20).draw(gl)?;
        material(gl, Face::Front, 0x596070, 0.5)?;
        for &(other, _) in atoms[..index].iter().filter(|(other, _)| length(sub(atom, *other)) < 1.01 * BOND) {
            let side = unit(cross(atom, other));
            let up = unit(cross(sub(other, atom), side));
            let outwards = |u: f32| add(scaled(side, cos(TAU * u)), scaled(up, sin(TAU * u)));
            Mesh::new(20, 1, |u, v| add(place(mix(atom, other, v)), scaled(outwards(u), 0.05))).draw(gl)?;
        }
    }
    Ok(())
}

fn lamp_projection(gl: &mut Context) -> Result {
    gl.ortho(-1.6, 1.6, -1.6, 1.6, 4.0, 12.0)
}

/// Binds a depth texture, and returns a framebuffer object that draws into it.
fn shadow_map(gl: &mut Context) -> Result<u32> {
    let (name, target, mut framebuffer) = (gl.gen_texture()?, TextureTarget::Texture2D, [0]);
    gl.bind_texture(target, name)?;
    let nothing = Pixels { format: PixelFormat::DepthComponent, kind: PixelType::Float, data: PixelData::Absent };
    gl.tex_image(ImageTarget::Texture2D, 0, InternalFormat::Depth24, [MAP_SIDE; 2], false, nothing)?;
    for param in [
        TexParam::MinFilter(MinFilter::Linear),
        TexParam::WrapS(Wrap::ClampToEdge),
        TexParam::WrapT(Wrap::ClampToEdge),
        TexParam::CompareMode(CompareMode::RToTexture),
    ] {
        gl.tex_parameter(target, param)?;
    }
    gl.gen_framebuffers(&mut framebuffer)?;
    gl.bind_framebuffer(FramebufferTarget::Both, framebuffer[0])?;
    gl.framebuffer_texture(FramebufferTarget::Both, AttachmentPoint::Depth, ImageTarget::Texture2D, name, 0, 0)?;
    gl.draw_buffer(ColorBufferName::None)?;
    gl.read_buffer(ColorBufferName::None)?;
    gl.bind_framebuffer(FramebufferTarget::Both, 0)?;
    Ok(framebuffer[0])
}

pub fn prepare(gl: &mut Context) -> Result<Frame> {
    let (framebuffer, molecule) = (shadow_map(gl)?, record(gl, draw_molecule)?);
    let floor = Mesh::new(64, 32, |u, v| scaled(on_sphere(-TAU * u, 0.0), 30.0 * v * v));
    let scene = record(gl, |gl| {
        gl.call_list(molecule)?;
        material(gl, Face::Front, BACKGROUND, 0.0)?;
        floor.draw(gl)
    })?;
    gl.enable(Capability::CullFace)?;

    // From the scene's coordinates to the shadow map's.
    gl.matrix_mode(MatrixMode::Texture)?;
    gl.translate(0.5, 0.5, 0.5)?;
    gl.scale(0.5, 0.5, 0.5)?;
    lamp_projection(gl)?;
    LAMP.look(gl)?;
    gl.matrix_mode(MatrixMode::Modelview)?;

    Ok(Box::new(move |gl| {
        gl.bind_framebuffer(FramebufferTarget::Both, framebuffer)?;
        with_state(gl, |gl| {
            gl.viewport(0, 0, MAP_SIDE, MAP_SIDE)?;
            project(gl, lamp_projection)?;
            LAMP.look(gl)?;
            gl.clear(ClearMask::DEPTH)?;
            gl.enable(Capability::DepthTest)?;
            gl.cull_face(Face::Front)?;
            gl.call_list(molecule)
        })?;
        gl.bind_framebuffer(FramebufferTarget::Both, 0)?;

        // First the light of the sky, which reaches everywhere.
        Camera { target: [0.7, 1.15, 0.0], distance: 7.9, yaw: 0.0, pitch: 30.0 }.shoot(gl, BACKGROUND)?;
        with_state(gl, |gl| {
            gl.light_model(LightModelParam::Ambient(opaque(0x585c6c)))?;
            sun(gl, 0, [0.6, 0.6, 0.6], 0x484e5c)?;
            gl.call_list(scene)
        })?;

        // Then the lamp's, added wherever the shadow map lets it through.
        gl.light_model(LightModelParam::Ambient([0.0; 4]))?;
        sun(gl, 0, on_sphere(LAMP.yaw.to_radians(), LAMP.pitch.to_radians()), 0xb8a688)?;
        linear_coordinates(
            gl,
            TexGenMode::EyeLinear,
            &[[1., 0., 0., 0.], [0., 1., 0., 0.], [0., 0., 1., 0.], [0., 0., 0., 1.]],
        )?;
        gl.enable(Capability::Texture2D)?;
        gl.enable(Capability::Blend)?;
        gl.blend_func(BlendFactor::One, BlendFactor::One)?;
        gl.depth_func(CompareFunc::Equal)?;
        gl.call_list(scene)
    }))
}
