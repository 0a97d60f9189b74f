//! Sections 2.11 to 2.14: transformation, coordinate generation, the clip volume and lighting.

use std::array::from_fn;

use ferrogl_raster::{ColorMaterial, DrawState, FogSource, Lighting, NormalScaling, TexCoordState, TexGen};

use super::super::algebra::*;
use super::super::scene::{self, UNITS};

/// Nearer than this to a jump in a formula, rounding decides.
const NEAR_A_JUMP: f64 = 1e-4;

#[derive(Clone, Copy)]
pub struct Vertex {
    pub eye: Vec4,
    /// Window x, y and z, each times w; then w.
    pub window: Vec4,
    pub clip: Vec4,
    /// For the front and the back, the primary and the secondary colour.
    pub colors: [[Vec4; 2]; 2],
    pub fog_coord: f64,
    pub tex_coords: [Vec4; UNITS],
    /// Its colours or texture coordinates lie at a jump or a pole of their formula.
    pub is_doubtful: bool,
}

impl Vertex {
    pub fn new(given: &scene::Vertex, state: &DrawState) -> Self {
        let object = wide(given.position);
        let eye = transform(&state.modelview, object);
        let clip = transform(&state.vertex.projection, eye);
        let normal = eye_normal(wide(given.normal), state);
        let mut is_doubtful = false;
        let colors = [0, 1].map(|side| match &state.vertex.lighting {
            Some(model) => light(state, model, side == 1 && model.two_sided, given, eye, normal, &mut is_doubtful),
            None => [wide(given.color), from_fn(|c| given.secondary_color.get(c).map_or(0.0, |&v| v.into()))],
        });
        let tex_coords = from_fn(|unit| {
            let given = wide(given.tex_coords[unit]);
            tex_coords(&state.vertex.coordinates[unit], given, object, eye, normal, &mut is_doubtful)
        });
        Self {
            eye,
            window: to_window(clip, state),
            clip,
            colors: colors.map(|side| side.map(|color| color.map(|c| c.clamp(0.0, 1.0)))),
            fog_coord: match state.vertex.fog_source {
                FogSource::Coordinate => given.fog_coord.into(),
                FogSource::EyePlane | FogSource::AbsoluteEyePlane => eye[2],
                FogSource::Radial => length(xyz(eye)),
            },
            tex_coords,
            is_doubtful,
        }
    }

    pub fn place(&self) -> [f64; 2] {
        [0, 1].map(|axis| self.window[axis] / self.window[3])
    }

    /// Where snapping to 8 bits below the pixel puts it, unless single precision could put it elsewhere.
    pub fn snapped(&self) -> Option<[f64; 2]> {
        let snapped = self.place().map(|v| (v * 256.0).round() / 256.0);
        let is_sure = |axis: usize| (snapped[axis] - self.place()[axis]).abs() < 0.001 && snapped[axis].abs() < 800.0;
        (self.window[3] > 0.4 && is_sure(0) && is_sure(1)).then_some(snapped)
    }

    /// The position of a point on the way to `other`.
    pub fn towards(&self, other: &Self, share: f64) -> Self {
        Self {
            eye: mix(self.eye, other.eye, share),
            window: mix(self.window, other.window, share),
            clip: mix(self.clip, other.clip, share),
            ..*self
        }
    }
}

fn to_window([x, y, z, w]: Vec4, state: &DrawState) -> Vec4 {
    let raster = &state.raster;
    let (view, [near, far]) = (raster.viewport, wide(raster.depth_range));
    let y = if raster.upper_left_origin { -y } else { y };
    let z = if raster.zero_to_one_depth { z } else { (z + w) / 2.0 };
    [
        (x + w) / 2.0 * f64::from(view.width) + f64::from(view.x) * w,
        (y + w) / 2.0 * f64::from(view.height) + f64::from(view.y) * w,
        z * (far - near) + near * w,
        w,
    ]
}

/// A boundary of the clip volume.
#[derive(Clone, Copy)]
pub enum Plane {
    Clip(Vec4),
    Eye(Vec4),
}

impl Plane {
    /// The near, far and user planes.
    pub fn ends(state: &DrawState) -> Vec<Self> {
        let near = Self::Clip([0.0, 0.0, 1.0, f64::from(!state.raster.zero_to_one_depth)]);
        let depth = [near, Self::Clip([0.0, 0.0, -1.0, 1.0])].into_iter().filter(|_| !state.raster.depth_clamp);
        depth.chain(state.vertex.clip_planes.iter().map(|plane| Self::Eye(wide(*plane)))).collect()
    }

    /// The left, right, bottom and top of a view that is `scale` times as large.
    pub fn sides(scale: [f64; 2]) -> [Self; 4] {
        let [x, y] = scale;
        [[1.0, 0.0, 0.0, x], [-1.0, 0.0, 0.0, x], [0.0, 1.0, 0.0, y], [0.0, -1.0, 0.0, y]].map(Self::Clip)
    }

    pub fn distance(&self, vertex: &Vertex) -> f64 {
        match *self {
            Self::Clip(plane) => dot(plane, vertex.clip),
            Self::Eye(plane) => dot(plane, vertex.eye),
        }
    }

    /// Of a distance, in single precision.
    pub fn error(&self, vertex: &Vertex) -> f64 {
        2e-6 * (length(vertex.clip) + length(vertex.eye))
    }

    pub fn surely_keeps(&self, vertex: &Vertex) -> bool {
        self.distance(vertex) > self.error(vertex)
    }
}

fn eye_normal(normal: Vec3, state: &DrawState) -> Vec3 {
    let inverse = inverse_rows(&state.modelview);
    let normal = from_fn(|column| dot(normal, inverse.map(|row| row[column])));
    match state.vertex.normals {
        NormalScaling::None => normal,
        NormalScaling::Rescale => normal.map(|component| component / length(inverse[2])),
        NormalScaling::Normalize => unit(normal),
    }
}

fn tex_coords(state: &TexCoordState, given: Vec4, object: Vec4, eye: Vec4, n: Vec3, is_doubtful: &mut bool) -> Vec4 {
    let u = unit(xyz(eye));
    let r: Vec3 = from_fn(|axis| u[axis] - 2.0 * n[axis] * dot(n, u));
    let m = 2.0 * length([r[0], r[1], r[2] + 1.0]);
    *is_doubtful |= m < 0.5 && state.generate.contains(&Some(TexGen::SphereMap));
    let generated = from_fn(|c| match state.generate[c] {
        None => given[c],
        Some(TexGen::ObjectLinear(plane)) => dot(wide(plane), object),
        Some(TexGen::EyeLinear(plane)) => dot(wide(plane), eye),
        Some(TexGen::SphereMap) => r[c] / m + 0.5,
        Some(TexGen::NormalMap) => n[c],
        Some(TexGen::ReflectionMap) => r[c],
    });
    state.matrix.map_or(generated, |matrix| transform(&matrix, generated))
}

fn light(
    state: &DrawState,
    model: &Lighting,
    back: bool,
    given: &scene::Vertex,
    eye: Vec4,
    normal: Vec3,
    is_doubtful: &mut bool,
) -> [Vec4; 2] {
    let mut material = state.materials[usize::from(back)];
    match model.color_material.filter(|(faces, _)| if back { faces.back } else { faces.front }) {
        Some((_, ColorMaterial::Emission)) => material.emission = given.color,
        Some((_, ColorMaterial::Ambient)) => material.ambient = given.color,
        Some((_, ColorMaterial::Diffuse)) => material.diffuse = given.color,
        Some((_, ColorMaterial::Specular)) => material.specular = given.color,
        Some((_, ColorMaterial::AmbientAndDiffuse)) => [material.ambient, material.diffuse] = [given.color; 2],
        None => {}
    }
    let (vertex, normal) = (xyz(eye).map(|v| v / eye[3]), normal.map(|n| if back { -n } else { n }));
    let to_eye = if model.local_viewer { unit(vertex).map(|v| -v) } else { [0.0, 0.0, 1.0] };
    let mut colors = [wide(material.emission), [0.0; 4]];
    let mut add = |color: usize, factor: f64, reflects: [f32; 4], shines: [f32; 4]| {
        (0..3).for_each(|c| colors[color][c] += factor * f64::from(reflects[c]) * f64::from(shines[c]));
    };
    add(0, 1.0, material.ambient, model.scene_ambient);
    for light in &model.lights {
        let position = wide(light.position);
        let is_local = position[3] != 0.0;
        let to_light = if is_local { minus(xyz(position).map(|v| v / position[3]), vertex) } else { xyz(position) };
        let (distance, to_light) = (length(to_light), unit(to_light));
        let mut strength = 1.0;
        if is_local {
            strength /= dot(wide(light.attenuation), [1.0, distance, distance * distance]);
        }
        if light.spot_cutoff != 180.0 {
            let along = -dot(to_light, unit(wide(light.spot_direction)));
            let rim = libm::cos(f64::from(light.spot_cutoff).to_radians());
            *is_doubtful |= (along - rim).abs() < NEAR_A_JUMP;
            strength *= if along < rim { 0.0 } else { libm::pow(along, light.spot_exponent.into()) };
        }
        let (facing, halfway) = (dot(normal, to_light), from_fn(|axis| to_light[axis] + to_eye[axis]));
        *is_doubtful |= facing.abs() < NEAR_A_JUMP || length(halfway) < 0.05 || is_local && distance < 0.05;
        let highlight = libm::pow(dot(normal, unit(halfway)).max(0.0), material.shininess.into());
        let specular = if facing > 0.0 { highlight } else { 0.0 };
        add(0, strength, material.ambient, light.ambient);
        add(0, strength * facing.max(0.0), material.diffuse, light.diffuse);
        add(model.separate_specular.into(), strength * specular, material.specular, light.specular);
    }
    colors[0][3] = material.diffuse[3].into();
    colors
}
