//! The state of fixed function, in the rows of four floats that shaders and assembly programs read.

use crate::fixed::matrix::math::{Matrix, dot};
use crate::prelude::*;
use ferrogl_glsl::{Face, LightProperty, MaterialProperty, MatrixKind, State};
use ferrogl_raster::{Light, Material, Vec4};
use std::array::from_fn;

/// Reads rows one after another. Those of one matrix come together, so it keeps the last.
pub(super) struct StateReader<'a> {
    pub gl: &'a Context,
    target_height: u32,
    last_matrix: Option<(MatrixKey, Matrix)>,
}

#[derive(Clone, Copy, PartialEq)]
struct MatrixKey {
    kind: MatrixKind,
    is_inverse: bool,
}

impl<'a> StateReader<'a> {
    pub fn new(gl: &'a Context, target_height: u32) -> Self {
        Self { gl, target_height, last_matrix: None }
    }

    pub fn row(&mut self, state: State) -> Vec4 {
        let gl = self.gl;
        let light = |number: u8| &gl.lighting.lights[usize::from(number)];
        let material =
            |face: Face| gl.draw.shading.materials_at_begin.unwrap_or_else(|| gl.settled_materials())[face as usize];
        match state {
            State::Matrix { kind, inverse, transpose, row } => {
                let (columns, row) = (&self.matrix(MatrixKey { kind, is_inverse: inverse }).0, usize::from(row));
                if transpose { columns[row] } else { from_fn(|column| columns[column][row]) }
            }
            State::NormalScale => {
                let inverse = self.matrix(MatrixKey { kind: MatrixKind::ModelView, is_inverse: true });
                let third_row = from_fn(|column| inverse.0[column][2].into());
                [(1.0 / dot(third_row, third_row).sqrt()) as f32, 0.0, 0.0, 1.0]
            }
            State::DepthRange => {
                let [near, far] = gl.transform.depth_range.map(|depth| depth as f32);
                [near, far, far - near, 1.0]
            }
            State::ClipPlane(plane) => gl.clip_planes.equations[usize::from(plane)],
            State::PointSize => {
                let point = &gl.point.state;
                [point.size, point.min_size, point.max_size, point.fade_threshold]
            }
            State::PointAttenuation => extended(gl.point.state.attenuation, 1.0),
            State::Material { face, property } => material_row(&material(face), property),
            State::Light { light: number, property } => light_row(light(number), property),
            State::LightModelAmbient => gl.lighting.scene_ambient,
            State::SceneColor(face) => {
                let Material { emission, ambient, diffuse, .. } = material(face);
                extended(from_fn(|at| emission[at] + ambient[at] * gl.lighting.scene_ambient[at]), diffuse[3])
            }
            State::LightProduct { light: number, face, property } => {
                let (light, reflected) = (light(number), material_row(&material(face), property));
                let given = match property {
                    MaterialProperty::Ambient => light.ambient,
                    MaterialProperty::Diffuse => light.diffuse,
                    _ => light.specular,
                };
                extended(from_fn(|at| given[at] * reflected[at]), reflected[3])
            }
            State::TextureEnvColor(unit) => gl.fragment_color(gl.texenv.units[usize::from(unit)].color),
            State::EyePlane { unit, coordinate } => {
                gl.texgen.units[usize::from(unit)][usize::from(coordinate)].eye_plane
            }
            State::ObjectPlane { unit, coordinate } => {
                gl.texgen.units[usize::from(unit)][usize::from(coordinate)].object_plane
            }
            State::FogColor => gl.fragment_color(gl.fog.color),
            State::FogParameters => [gl.fog.density, gl.fog.start, gl.fog.end, 1.0 / (gl.fog.end - gl.fog.start)],
            State::FramebufferHeight => [self.target_height as f32, 0.0, 0.0, 1.0],
        }
    }

    fn matrix(&mut self, key: MatrixKey) -> &Matrix {
        let stacks = &self.gl.matrix;
        self.last_matrix.take_if(|(last, _)| *last != key);
        let compute = || {
            let matrix = match key.kind {
                MatrixKind::ModelView => stacks.modelview.top,
                MatrixKind::Projection => stacks.projection.top,
                MatrixKind::ModelViewProjection => &stacks.projection.top * &stacks.modelview.top,
                MatrixKind::Texture(unit) => stacks.texture[usize::from(unit)].top,
                MatrixKind::Program(number) => stacks.program[usize::from(number)].top,
            };
            (key, if key.is_inverse { matrix.inverted() } else { matrix })
        };
        &self.last_matrix.get_or_insert_with(compute).1
    }
}

/// Whether the row changes with the current colour while `GL_COLOR_MATERIAL` is on.
pub(super) fn reads_material(state: &State) -> bool {
    matches!(state, State::Material { .. } | State::SceneColor(_) | State::LightProduct { .. })
}

fn extended([x, y, z]: [f32; 3], w: f32) -> Vec4 {
    [x, y, z, w]
}

fn material_row(material: &Material, property: MaterialProperty) -> Vec4 {
    match property {
        MaterialProperty::Emission => material.emission,
        MaterialProperty::Ambient => material.ambient,
        MaterialProperty::Diffuse => material.diffuse,
        MaterialProperty::Specular => material.specular,
        MaterialProperty::Shininess => [material.shininess, 0.0, 0.0, 1.0],
    }
}

fn light_row(light: &Light, property: LightProperty) -> Vec4 {
    match property {
        LightProperty::Ambient => light.ambient,
        LightProperty::Diffuse => light.diffuse,
        LightProperty::Specular => light.specular,
        LightProperty::Position => light.position,
        LightProperty::HalfVector => {
            let [x, y, z] = normalized(from_fn(|at| light.position[at].into()));
            extended(normalized([x, y, z + 1.0]).map(|part| part as f32), 1.0)
        }
        LightProperty::SpotDirection => {
            extended(light.spot_direction, libm::cos(f64::from(light.spot_cutoff).to_radians()) as f32)
        }
        LightProperty::SpotCutoff => [light.spot_cutoff, 0.0, 0.0, 1.0],
        LightProperty::Attenuation => extended(light.attenuation, light.spot_exponent),
    }
}

/// A vector of no length stays as it is.
fn normalized(vector: [f64; 3]) -> [f64; 3] {
    let length = dot(vector, vector).sqrt();
    if length == 0.0 { vector } else { vector.map(|part| part / length) }
}
