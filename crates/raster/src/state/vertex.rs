//! What happens to a vertex: transformation, lighting and coordinate generation.

use super::{Faces, IDENTITY, Matrix, Vec4};
use crate::state::UNITS;

#[derive(Clone, Debug, PartialEq)]
pub struct VertexState {
    pub projection: Matrix,
    /// The enabled planes, in eye coordinates. A shader with no clip vertex has its position tested.
    pub clip_planes: Vec<Vec4>,
    pub normals: NormalScaling,
    pub lighting: Option<Lighting>,
    pub coordinates: [TexCoordState; UNITS],
    pub fog_source: FogSource,
    /// Colour-index mode: the first component of a colour is an index.
    pub indexed: bool,
    pub clamps_colors: bool,
    /// Back faces take a shader's back colours.
    pub shader_two_sided: bool,
    /// A bit for each enabled plane. A shader that writes clip distances is clipped by these, not by the planes.
    pub clip_distances: u8,
}

impl Default for VertexState {
    fn default() -> Self {
        Self {
            projection: IDENTITY,
            clip_planes: Vec::new(),
            normals: NormalScaling::None,
            lighting: None,
            coordinates: Default::default(),
            fog_source: FogSource::AbsoluteEyePlane,
            indexed: false,
            clamps_colors: true,
            shader_two_sided: false,
            clip_distances: 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NormalScaling {
    None,
    Rescale,
    Normalize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FogSource {
    Coordinate,
    EyePlane,
    AbsoluteEyePlane,
    Radial,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct TexCoordState {
    /// For s, t, r and q.
    pub generate: [Option<TexGen>; 4],
    /// `None` stands for the identity.
    pub matrix: Option<Matrix>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TexGen {
    ObjectLinear(Vec4),
    /// The plane is in eye coordinates.
    EyeLinear(Vec4),
    SphereMap,
    NormalMap,
    ReflectionMap,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lighting {
    /// The enabled lights.
    pub lights: Vec<Light>,
    pub scene_ambient: Vec4,
    pub local_viewer: bool,
    pub two_sided: bool,
    pub separate_specular: bool,
    pub color_material: Option<(Faces, ColorMaterial)>,
}

impl Default for Lighting {
    fn default() -> Self {
        Self {
            lights: Vec::new(),
            scene_ambient: [0.2, 0.2, 0.2, 1.0],
            local_viewer: false,
            two_sided: false,
            separate_specular: false,
            color_material: None,
        }
    }
}

/// The part of a material that follows the vertex's colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColorMaterial {
    Emission,
    Ambient,
    Diffuse,
    Specular,
    AmbientAndDiffuse,
}

/// The position and direction are in eye coordinates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Light {
    pub ambient: Vec4,
    pub diffuse: Vec4,
    pub specular: Vec4,
    pub position: Vec4,
    pub spot_direction: [f32; 3],
    pub spot_exponent: f32,
    /// In degrees; 180 for no cone.
    pub spot_cutoff: f32,
    /// Constant, linear, quadratic.
    pub attenuation: [f32; 3],
}

impl Default for Light {
    /// The initial state of light 0.
    fn default() -> Self {
        Self {
            ambient: [0.0, 0.0, 0.0, 1.0],
            diffuse: [1.0; 4],
            specular: [1.0; 4],
            position: [0.0, 0.0, 1.0, 0.0],
            spot_direction: [0.0, 0.0, -1.0],
            spot_exponent: 0.0,
            spot_cutoff: 180.0,
            attenuation: [1.0, 0.0, 0.0],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Material {
    pub emission: Vec4,
    pub ambient: Vec4,
    pub diffuse: Vec4,
    pub specular: Vec4,
    pub shininess: f32,
    /// The ambient, diffuse and specular colour indices.
    pub indices: [f32; 3],
}

impl Default for Material {
    fn default() -> Self {
        Self {
            emission: [0.0, 0.0, 0.0, 1.0],
            ambient: [0.2, 0.2, 0.2, 1.0],
            diffuse: [0.8, 0.8, 0.8, 1.0],
            specular: [0.0, 0.0, 0.0, 1.0],
            shininess: 0.0,
            indices: [0.0, 1.0, 1.0],
        }
    }
}
